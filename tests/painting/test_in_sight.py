"""A player's turn is in sight, and their hand stays put while they move."""

import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.lively import SCREEN_LINES, chatter, live_boards
from tests.kit.players import CLOCK, until
from tests.kit.stacking import stacking

HANDS = ["2H 2S 3H 4C", "9H 6H 7H 2D", "JH QH KH 3D"]


@pytest.mark.parametrize("lines", [0, 1])
async def test_the_deal_brings_the_board_down_if_anything_came_after_the_lobby(lines):
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new"), await ola.taps("Join")
        lobby = ola.board
        for _ in range(lines):
            await ola.says("Ready when you are")
        with stacking("5H", HANDS[:2]):
            await kari.taps("Deal", pause=8)
        assert (ola.board is lobby) == (not lines) and live_boards(night.group) == 1
        assert kari.on_turn and "Top card" in ola.board.text


async def test_a_reminder_in_a_quiet_chat_leaves_every_hand_below_the_board():
    async with evening() as night:
        players = await night.dealt("5H", HANDS)
        board = players[0].board
        await asyncio.sleep(35)
        await players[0].taps("3♥️")
        assert all(each.screen()[-2:] == [board, each.hand] for each in players)


async def test_a_hand_is_not_sent_again_in_the_middle_of_a_move_but_the_board_comes_down():
    async with evening() as night:
        night.group.bot_status = "administrator"  # which could send it at any time
        kari, _, per = await night.dealt("5H", ["8H 3H 4C", *HANDS[1:]])
        hand = kari.hand
        await kari.taps("8♥️", pause=0)
        talk = asyncio.create_task(chatter(per, every=0.5))
        await asyncio.sleep(10)
        talk.cancel()
        assert kari.hand is hand and "♣︎ Clubs (1)" in kari.labels
        assert hand not in kari.screen()[-SCREEN_LINES:]
        assert kari.screen().index(kari.board) > kari.screen().index(hand)


async def test_on_a_shared_budget_a_hand_moves_ahead_of_its_turn_and_saves_the_cue():
    async with evening("shared", shared_budget=True) as night:
        night.every_tap_is_answered = False
        hands = ["2H 3H 4H 4C", "9H 6H 7H 2D", "JH QH KH 3D"]
        kari, ola, per = await night.dealt("5H", hands)
        talk = asyncio.create_task(chatter(night.people(1, names=["Talker"])[0]))
        await asyncio.sleep(25)
        await kari.taps("2♥️")
        await until(kari.chat, lambda: kari.last.text == "Waiting for the others", 13)
        stand_in = kari.last
        await ola.taps("9♥️", pause=0), await per.taps("J♥️", pause=0)
        since = len(night.calls)
        await until(kari.chat, lambda: kari.hand is stand_in and kari.on_turn, 6)
        talk.cancel()
        assert not any("Kari</a>" in call.fields["text"] for call in night.public_sends(since))


async def test_the_board_still_comes_down_if_the_first_turn_is_over_before_its_cue_could_go():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new"), await ola.taps("Join"), await ola.says("Ready when you are")
        lobby = ola.board
        night.fail_next_send("429")
        with stacking("5H", HANDS[:2]):
            await kari.taps("Deal", pause=0.1)
        await kari.taps("3♥️", pause=10)
        assert ola.board is not lobby and live_boards(night.group) == 1


@pytest.mark.parametrize("lines", [0, 6])
async def test_after_one_line_of_talk_a_cue_finds_out_whether_more_has_followed(lines):
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.sets(CLOCK, "No clock")
        await kari.says("/new"), await ola.taps("Join"), await ola.says("Ready when you are")
        with stacking("5H", HANDS[:2]):
            await kari.taps("Deal", pause=20)
        for line in range(lines):
            ola.say(f"Line {line}")
        board = ola.board
        await kari.taps("3♥️")
        assert (ola.board is board) == (not lines) and ola.last.mentioned == {ola.user.id}
        await ola.taps("9♥️")
        assert kari.sees("⏳") == bool(lines)


async def test_on_a_shared_budget_one_cue_also_fetches_the_next_players_hand():
    async with evening("shared", shared_budget=True) as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        talk = asyncio.create_task(chatter(night.people(1, names=["Talker"])[0]))
        await asyncio.sleep(30)
        await kari.taps("3♥️")
        assert "Per: tap My cards" in per.board.text and per.board.mentioned == {ola.user.id}
        assert (await per.taps("My cards", pause=0)).toast.startswith("Your cards: J♥️")
        since = len(night.calls)
        await ola.taps("9♥️", pause=0)
        await until(per.chat, lambda: per.on_turn and per.hand in per.screen()[-3:], 6)
        talk.cancel()
        assert not night.public_sends(since)
