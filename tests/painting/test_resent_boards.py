"""A board is sent again, and the send goes wrong."""

import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.lively import live_boards
from tests.kit.players import until


async def test_a_game_that_ends_between_two_boards_leaves_only_its_result():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H", "9H 3C"])
        for line in range(8):
            ola.say(f"Line {line}")
        await until(ola.chat, lambda: ola.sees("⏳"))
        night.fail_next_send("429")
        while kari.board:  # until the reminder has deleted it
            await night.group.changed.wait()
        await kari.taps("2♥️", pause=10)
        assert ola.sees_result() and ola.button("Play again") and not ola.board


@pytest.mark.parametrize("label", ["My cards", "Knock!", "More"])
async def test_a_stray_board_goes_when_anybody_taps_it(label):
    async with evening() as night:
        kari, _, per = (*await night.dealt("5H", ["2H 3H 4C", "9H 6H 2D"]), *night.people(1))
        night.server.hang = 1
        night.fail_next_send("lost")
        await kari.says("/table")
        stray, board = (each for each in night.group.messages if each.text.startswith("🎴"))
        await per.presses(
            stray, next(b for b in board.buttons if label in b["text"])["callback_data"]
        )
        await asyncio.sleep(1)
        assert live_boards(night.group) == 1 and kari.board is board
        assert stray not in night.group.messages


def with_buttons(chat):
    return [each for each in chat.messages if each.buttons and not each.receiver]


@pytest.mark.parametrize("basic", [False, True])
@pytest.mark.parametrize("ends_after", [1, 30])  # The bot waits 20 seconds for a reply.
async def test_a_stray_board_that_nobody_taps_has_no_buttons_after_the_game(basic, ends_after):
    async with evening() as night:
        players = kari, ola = night.people(2, night.world.group("Hytta", basic=basic))
        await night.dealt("5H", ["2H", "9H 3C"], players=players)
        night.fail_next_send("lost")
        await kari.says("/table")
        ola.say("Good luck")
        await asyncio.sleep(ends_after - 1)
        await kari.taps("2♥️", pause=60)
        (result,) = with_buttons(kari.chat)
        assert "Loser" in result.text


async def test_a_stray_lobby_loses_its_buttons():
    async with evening() as night:
        (kari,) = night.people(1)
        night.fail_next_send("lost")
        await kari.says("/new")
        await asyncio.sleep(30)
        assert len(kari.from_bot()) > 1 and with_buttons(night.group) == [kari.board]


@pytest.mark.parametrize("mishap", ["lost", "timeout"])
async def test_looking_for_a_stray_harms_no_other_message(mishap):
    async with evening() as night:
        night.group.bot_status = "administrator"
        night.group.other_bots_commands = {"/stats"}
        players = kari, ola = await night.dealt("5H", ["2H", "9H 3C"])
        await kari.taps("2♥️", pause=10)
        await night.dealt("5H", ["2H 3H", "9H 3C"], players=players)
        night.fail_next_send(mishap)
        await kari.says("/table")
        line = ola.say("Good luck")
        await ola.says("/stats")
        leaderboard = ola.last
        await asyncio.sleep(40)
        assert line in night.group.messages and "Leaderboard" in leaderboard.text
        assert leaderboard in with_buttons(night.group) and live_boards(night.group) == 1
