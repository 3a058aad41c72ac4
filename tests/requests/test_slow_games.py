import asyncio
from math import inf
from unittest.mock import patch

from bot.screens.screen import face
from bot.sim.telegram.sounds import Sounds
from engine import Card
from tests.kit.evening import evening
from tests.kit.players import CLOCK, gather_round
from tests.kit.stacking import stacking

HOUR = 3600
NIGHT = 9  # The tests begin at 08:00, so the clock rests for these hours after the first 15.


async def hours_pass(hours):
    """The bot is not to take the jump for a sleeping machine."""
    await asyncio.sleep(2)
    with patch("bot.worker.SUSPENDED", inf):
        asyncio.get_running_loop().jump(hours * HOUR)
        await asyncio.sleep(5)


async def slow_game(night, hands):
    players = night.people(len(hands))
    await players[0].sets(CLOCK, "24 hours")
    return await night.dealt("5H", hands, players=players)


def mentions(night, player):
    return sum(f"user?id={player.user.id}" in call.fields["text"] for call in night.public_sends())


async def test_a_turn_is_announced_once_privately_if_it_can_be_with_one_nudge():
    async with evening() as night:
        kari, ola = await slow_game(night, ["2H 3H 4C", "9H 6H 2D"])
        alone = ola.private()
        await alone.says("/start")
        await hours_pass(20 + NIGHT)
        assert mentions(night, kari) == 1
        await hours_pass(1.5)
        assert mentions(night, kari) == 2 and "3 hours left" in kari.board.text
        await kari.taps("2♥️")
        assert alone.last.text == "⏳ It's your turn in Hytta. 24 hours left."
        assert mentions(night, ola) == 0 and not alone.last.silent
        await alone.taps("My cards")
        await alone.taps("9♥️")
        assert not alone.sees("It's your turn in") and kari.on_turn


async def test_joining_leads_to_the_private_chat_once_and_the_turn_rings_there():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.sets(CLOCK, "8 hours")
        with stacking("5H", ["2H 3H 4C", "9H 6H 2D"]):
            await kari.says("/new")
            tap = await ola.taps("Join")
            assert tap.url and not tap.toast
            alone = ola.follow(tap.url)
            assert (await kari.taps("Deal")).url
        sounds = Sounds(night.world)
        await kari.taps("2♥️")
        assert sounds.heard_by(ola.user) == [alone.last] and "your turn" in alone.last.text
        assert not sounds.heard_by(kari.user) and ola.on_turn
        await kari.stops(), await kari.says("/new")
        assert not (await ola.taps("Join")).url


async def test_joining_a_quick_game_leads_nowhere():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        assert not (await ola.taps("Join")).url


async def test_without_a_private_chat_the_turn_rings_once_in_the_group():
    async with evening() as night:
        kari, ola = await slow_game(night, ["2H 3H 4C", "9H 6H 2D"])
        sounds = Sounds(night.world)
        await kari.taps("2♥️")
        assert [message.mentioned for message in sounds.heard_by(ola.user)] == [{ola.user.id}]
        await hours_pass(22 + NIGHT)
        assert mentions(night, ola) == 2 and len(sounds.heard_by(ola.user)) == 1
        assert ola.button("Tell me when it's my turn")


async def test_the_call_is_automatic():
    async with evening() as night:
        kari, ola = await slow_game(night, ["2H 3H", "9H 6H 2D"])
        await kari.taps("2♥️")
        assert "Kari · 1 card ☝️" in ola.board.text and not ola.button("Knock!")


async def test_a_quick_game_is_played_beside_it_and_a_stop_asks_which():
    async with evening() as night:
        players = kari, ola = await slow_game(night, ["2H 3H 4C", "9H 6H 2D"])
        slow = await night.table(kari)
        await kari.says("/new")
        assert "45 s a turn" in kari.board.text
        await night.dealt("5S", ["2S 3S", "9S 3C"], players=players)
        for player in players:
            await player.says("/stop")
            await player.taps("Vri åtter · Table 2")
        await ola.says("/hand")
        assert ola.cards == ["6H", "9H", "2D"]
        await kari.taps("2♥️")
        assert (await night.table(kari)).id == slow.id and ola.on_turn


async def test_a_day_long_clock_runs_for_two_weeks_across_restarts():
    async with evening() as night:
        hands = ["2H 4H 7H 10H QH AH 2S 4S 9D 10D", "3H 6H 9H JH KH AS 3S 6S JD QD"]
        kari, ola = await slow_game(night, hands)
        plays = "2H 3H 4H 6H 7H 9H 10H JH QH KH AH AS 2S 3S 4S 6S"
        began = night.world.clock()
        for turn, card in enumerate(plays.split()):
            for _ in range(2):
                await night.stop()
                await hours_pass(0.1)
                await night.start()
                await hours_pass(11)
            player = (kari, ola)[turn % 2]
            await player.taps("My cards")
            await player.taps(face(Card(card)))
        await hours_pass(24 + 2 * NIGHT - 2)
        await hours_pass(4)
        assert (await night.table(kari)).seats[0].since_tap.strikes == 1
        assert night.world.clock() - began > 14 * 24 * HOUR
        assert (await night.game(kari)).turns == 17 and (await night.table(kari)).running


async def test_a_slow_lobby_waits_for_longer_than_an_hour():
    async with evening() as night:
        players = kari, _ = night.people(2)
        await kari.says("/new"), await kari.sets(CLOCK, "8 hours")
        await hours_pass(20)
        await gather_round(players, "/table")
        await asyncio.sleep(5)
        assert "8 hours a turn" in kari.board.text and "Top card" in kari.board.text


async def test_the_hand_says_how_much_time_is_really_left():
    async with evening() as night:
        kari, _ = await slow_game(night, ["2H 3H 4C", "9H 6H 2D"])
        assert "24 hours" in kari.hand.text
        await hours_pass(21.1 + NIGHT)
        assert "3 hours" in kari.hand.text and "3 hours left" in kari.board.text
        await hours_pass(2.9 - 1 / 6)
        assert "10 min" in kari.hand.text and "10 min left" in kari.board.text


async def test_my_cards_on_a_turn_note_moves_the_hand_of_that_game_only():
    async with evening() as night:
        players = kari, ola = await slow_game(night, ["2H 3H 4C", "9H 6H 2D"])
        await ola.private().says("/start")
        await kari.taps("2♥️")
        await ola.private().taps("My cards")
        await kari.stops()
        await night.dealt("5S", ["2S 3S", "9S 3C"], players=players)
        assert ola.cards == ["9S", "3C"]


async def test_two_tables_are_named_and_a_command_asks_which():
    async with evening() as night:
        players = kari, ola = await slow_game(night, ["2H 3H 4C", "9H 6H 2D"])
        slow, quick = "Vri åtter · Table 1 · 24 hours", "Vri åtter · Table 2"
        await night.dealt("5S", ["2S 3S", "9S 3C"], players=players)
        named = {m.text.count("♥️") > 1: m.text for m in kari.from_bot() if "Your cards" in m.text}
        assert slow in named[True] and quick in named[False]
        await ola.says("/hand"), await ola.taps(slow)
        assert ola.cards == ["6H", "9H", "2D"] and not ola.sees("Which game")
        await kari.says("/table"), await kari.taps(slow)
        assert kari.board.text.startswith(f"🎴 {slow}")
        await kari.says("/settings"), await kari.taps(slow)
        assert kari.button("⏱ 24 hours") and not kari.sees("Which game")
        await ola.says("/pause"), await ola.taps(slow)
        paused = [m.text for m in ola.from_bot() if "Ola paused" in m.text]
        assert len(paused) == 1 and slow in paused[0]
