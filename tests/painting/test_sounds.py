"""Those who are not playing hear a new lobby. A player is told, but aloud only at the last."""

import asyncio

from bot.sim.telegram.sounds import Sounds
from tests.kit.evening import evening
from tests.kit.lively import chatter
from tests.kit.players import until

HANDS = ["2H 3H 4H 4C", "9H 6H 7H 2D"]


async def test_a_bystander_hears_the_lobby_and_no_cue_winner_result_or_rematch():
    async with evening() as night:
        *players, bystander = kari, ola, per, _ = night.people(4)
        sounds, talk = Sounds(night.world), asyncio.create_task(chatter(bystander, every=1))
        await night.dealt("5H", ["2H", "9H", "4C 6C"], players=players)
        await asyncio.sleep(20)
        await kari.taps("2♥️"), await ola.taps("9♥️", pause=10)
        for player in players:
            await player.taps("Play again")
        talk.cancel()
        sent = "".join(call.fields["text"] for call in night.public_sends())
        assert all(words in sent for words in ("⏳", "wins!", "Loser", "Waiting for")) and per.cards
        assert [message.id for message in sounds.heard_by(bystander.user)] == [1]


async def test_a_player_who_has_opened_the_private_chat_hears_it_there_first():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        await (alone := kari.private()).says("/start")
        sounds = Sounds(night.world)
        await asyncio.sleep(15)
        assert sounds.heard_by(kari.user) == [alone.last] and not sounds.heard_by(ola.user)
        assert "It's your turn in Hytta" in alone.last.text
        await asyncio.sleep(15)
        assert [message.text for message in sounds.heard_by(ola.user)] == [
            "⏳ Kari, it's your turn. 10 s left."
        ]


async def test_one_absence_rings_the_group_once_however_long_it_lasts():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3H 4H 10C", "9H 6H 7H 2D"])
        sounds = Sounds(night.world)
        await asyncio.sleep(33)
        await ola.says("/pause"), await ola.taps("Resume")
        await until(ola.chat, lambda: ola.on_turn)
        await ola.taps("9♥️")
        await until(ola.chat, lambda: ola.on_turn)
        assert (await night.table(kari)).seats[0].away
        assert len([each for each in sounds.heard_by(ola.user) if "⏳" in each.text]) == 1


async def test_a_new_absence_rings_again():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        sounds = Sounds(night.world)
        await asyncio.sleep(33)
        await kari.taps("2♥️"), await ola.taps("9♥️", pause=40)
        assert len(sounds.heard_by(ola.user)) == 2


async def test_nudges_can_be_stopped_from_the_nudge():
    async with evening() as night:
        kari, _ = await night.dealt("5H", HANDS)
        await (alone := kari.private()).says("/start")
        await alone.taps("Stop these", pause=25)
        assert kari.sees("10 s left") and not alone.sees("It's your turn")
