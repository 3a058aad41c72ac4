"""People are told what happened, and who did it."""

import asyncio

from tests.kit.evening import evening
from tests.kit.players import CLOCK

HANDS = ["2H 3H 4C", "9H 6H 2D", "JH QH 3D"]


async def test_finish_now_announces_every_place_and_opens_a_rematch_that_mentions_the_rest():
    async with evening() as night:
        players = kari, ola, per = await night.dealt("5H", ["2H", "9H 6H 2D", "JH QH"])
        await kari.taps("2♥️")
        won = per.last
        assert all("Finish now" in player.labels for player in players)
        await ola.taps("Finish now")
        assert [each["text"] for each in won.buttons] == [
            "Withdraw my vote",
            "Finish now (1/2)",
        ]
        await per.taps("Finish now (1/2)", pause=20)
        assert kari.sees("🥇 Kari\n🥈 Per · 2 cards\n🙈 Loser: Ola · 3 cards")
        assert kari.sees("Ola, Per ended the game")
        assert won in kari.screen() and not won.buttons
        assert kari.board.mentioned == {player.user.id for player in players}
        for player in players:
            await player.taps("Join")
        assert "Top card" in kari.board.text


async def test_a_vote_has_a_message_that_goes_when_the_vote_is_withdrawn_or_lapses():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS)
        await kari.sets(CLOCK, "No clock")
        for ending in (lambda: ola.taps("Withdraw my vote"), lambda: asyncio.sleep(120)):
            await ola.taps_under_more("Stop the game")
            assert kari.sees("For stopping the game: Ola\nIt takes 2 votes within 2 min.")
            await ending()
            assert not kari.sees("For stopping") and kari.on_turn
        assert kari.last.text == "✋ Too few voted for “Stop the game”, so nothing changes."


async def test_a_skip_is_told_with_a_mention_and_the_minders_move_as_the_computers():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS, turn=1)
        await kari.says("/skip")
        await per.taps("Skip Ola (1/2)", pause=6)
        assert per.last.text.startswith("⏭ Kari, Per skipped Ola") and per.last.mentioned == {
            ola.user.id
        }
        assert "Ola's computer played" in per.board.text


async def test_a_removal_a_new_clock_and_a_stop_each_get_a_new_message():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        night.group.admins.add(kari.user.id)
        await kari.taps_under_more("Remove a player"), await kari.taps("Remove Per")
        assert per.sees("🚪 Kari removed Per from the table.")
        await ola.sets(CLOCK, "2 min")
        assert per.last.text == "⏱ Ola changed the clock: 2 min a turn."
        await kari.taps_under_more("Stop the game")
        assert kari.on_turn and kari.sees("Stop the game?") and not per.sees("Stop the game?")
        assert not per.sees("For stopping")
        await kari.taps("Stop the game")
        assert per.last.text == "⏹ Kari ended the game."
        assert not any("For " in call.fields["text"] for call in night.public_sends())


async def test_the_host_is_named_in_the_lobby_and_under_more():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new"), await ola.taps("Join")
        assert "host: Kari" in ola.board.text
        await ola.taps("Deal"), await ola.taps("More")
        assert ola.last.receiver and "host: Kari" in ola.last.text
