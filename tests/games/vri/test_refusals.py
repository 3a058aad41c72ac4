"""Bad input gets a private reason and changes nothing."""

import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.lively import live_boards
from tests.kit.players import until


def data(player, label):
    message, button = player.button(label)
    return message, button["callback_data"]


async def test_late_doubled_and_reordered_taps_play_only_the_labelled_card_once():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3H 4H 9C", "9H 6H 2D"])
        two, three = data(kari, "2♥️"), data(kari, "3♥️")
        taps = await asyncio.gather(*(kari.presses(*button) for button in (two, two, three)))
        assert [tap.toast[:18] for tap in taps] == ["You played 2♥️.", "", "It's not your turn"]
        await ola.taps("9♥️")
        assert "out of date" in (await kari.presses(*three)).toast
        assert (await night.game(kari)).pile == ("5H", "2H", "9H")


async def test_a_doubled_draw_draws_once():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H 3H", "9H"])
        await asyncio.gather(*(kari.presses(*data(kari, "Draw")) for _ in range(2)))
        assert len((await night.game(kari)).hands[0]) == 3


async def test_a_tap_counts_for_whoever_made_it():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3H", "9H 2D"])
        (per,), before = night.people(1), await night.game(kari)
        _, karis = data(kari, "2♥️")
        assert "not your turn" in (await ola.presses(ola.board, karis)).toast
        for label in ("My cards", "Knock!"):
            assert "not in this game" in (await per.taps(label)).toast
        _, call = data(kari, "One card left!")
        assert "not in this game" in (await per.presses(per.board, call)).toast
        assert await night.game(kari) == before and not per.hand


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9C", "same suit"),
        ("KH", "don't hold"),
        ("pass", "can't pass"),
        ("2H+9C", "one rank"),
        ("time_out", "doesn't work"),
        ("1X", "doesn't work"),
    ],
)
async def test_an_illegal_move_is_told_which_rule_applies(move, reason):
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H 9C", "9H 2D"])
        before, (hand, two) = await night.game(kari), data(kari, "2♥️")
        assert reason in (await kari.presses(hand, two.removesuffix("2H") + move)).toast
        assert await night.game(kari) == before


async def test_a_button_does_not_work_from_another_group():
    async with evening() as night:
        (kari,), (ola,) = night.people(1), night.people(1, night.world.group("Other"))
        await kari.says("/new")
        await ola.says("/new")
        assert "doesn't work" in (await ola.presses(ola.board, data(kari, "Join")[1])).toast
        assert "(1 of 10)" in kari.board.text


async def test_the_lobby_refuses_a_lone_deal_and_queues_an_eleventh_player():
    async with evening() as night:
        kari, *others, eleventh = night.people(11)
        await kari.says("/new")
        assert "takes two" in (await kari.taps("Deal")).toast
        assert "already have a seat" in (await kari.taps("Join")).toast
        for player in others:
            await player.taps("Join")
        join, leave = data(eleventh, "Join"), data(kari, "Leave")
        assert "table is full" in (await eleventh.taps("Next game")).toast
        assert "Join first" in (await eleventh.taps("Deal")).toast
        await others[0].taps("Deal")
        assert "in the queue" in (await eleventh.presses(*join)).toast
        await kari.presses(*leave)
        await until(kari.chat, lambda: kari.sees("Leave the table?"))
        assert (await night.game(kari)).left == () and live_boards(night.group) == 1


async def test_a_button_from_an_earlier_game_is_refused():
    async with evening() as night:
        players = kari, _ = await night.dealt("5H", ["2H 3H", "9H 2D"])
        _, old = data(kari, "2♥️")
        await kari.stops()
        await night.dealt("5H", ["2H 3H", "9H 2D"], players=players)
        assert "earlier game" in (await kari.presses(kari.hand, old)).toast
        assert kari.cards == ["2H", "3H"]
