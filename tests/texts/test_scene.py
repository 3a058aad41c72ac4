"""What a scene holds, and what it must not."""

import gc

import pytest

from bot.miniapp.view import view_from
from bot.screens.board import board
from bot.screens.buttons import NO_LINKS
from bot.screens.hand import hand
from bot.screens.scene import Scene, Stage, common_to_all, scene
from bot.table.actions import SURE, Verb
from bot.table.model import Rematch, Result, Standing, Table
from bot.table.round import Round
from engine.cards import Card
from tests.kit.sitting import ADMIN, KARI, OLA, Sitting


def reachable(root):
    """Returns every value that can be reached from the root without going through code."""
    found = {}
    waiting = [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not callable(each):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found.values()


def cards_in(root):
    return {each for each in reachable(root) if isinstance(each, Card)}


def test_a_scene_stays_small():
    assert len(Scene.__struct_fields__) <= 28


@pytest.mark.parametrize("mode", ["standard", "mao", "idiot"])
def test_no_hidden_card_can_be_reached_from_a_scene(mode):
    table = Sitting(KARI, OLA, mode=mode).table
    public = cards_in(scene(table))
    karis, olas = (cards_in(scene(table, seat)) - public for seat in table.seats)
    assert karis and olas and not karis & olas
    assert len(cards_in(table) - public - karis - olas) > 20
    assert not cards_in(common_to_all(table))
    assert not any(isinstance(each, Table | Round) for each in reachable(scene(table)))


def test_only_the_last_winner_has_the_offer():
    table = Sitting(KARI, OLA, dealt=False, mode="mao").table
    table.result = Result(0, "mao", [Standing(KARI.user, KARI.name)])
    table.state.rematch = Rematch(offer=("J:skip:1",))
    common = common_to_all(table)
    offers = [scene(table, seat, common=common).lobby.offer for seat in (*table.seats, None)]
    assert offers == [("J:skip:1",), (), ()]


@pytest.mark.parametrize(
    ("dealt", "stopped", "stage", "line"),
    [
        (False, False, Stage.LOBBY, "Deal"),
        (False, True, Stage.CLOSED, "closed"),
        (True, False, Stage.PLAYING, "Ola"),
        (True, True, Stage.STOPPED, "stopped"),
    ],
)
def test_every_window_draws_the_same_stage(dealt, stopped, stage, line):
    sitting = Sitting(KARI, OLA, dealt=dealt, mode="standard")
    if stopped:
        sitting.does(ADMIN, Verb.STOP, SURE)
    table = sitting.table
    seen = scene(table, table.seat_of(KARI.user))
    assert seen.stage is stage
    windows = [board(scene(table), NO_LINKS), hand(seen), view_from(seen, table, KARI.user)]
    assert all(line.lower() in str(window).lower() for window in windows)
