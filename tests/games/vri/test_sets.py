"""One tap is one move, with one deck and with two."""

from random import Random

import pytest

from bot.games.vri.choices import choices
from bot.screens.buttons import unpack
from bot.screens.keyboard import choice_rows
from bot.screens.scene import scene
from bot.table.actions import Notice, Verb
from engine import DECK, Play, legal_moves, parse_move
from tests.kit.players import cards_in
from tests.kit.sitting import KARI, OLA, Sitting
from tests.kit.stacking import stacking


def dealt(held, top="5H", mode="standard", **more):
    with stacking(top, [held, "JD QC"], **more):
        return Sitting(KARI, OLA, mode=mode)


def offered(sitting):
    return choices(scene(sitting.table, sitting.table.seats[0]))


def buttons(sitting):
    seen = scene(sitting.table, sitting.table.seats[0])
    return [button for row in choice_rows(seen, choices(seen)) for button in row]


def labels(sitting):
    return [" ".join(cards_in(button.text)) or button.text for button in buttons(sitting)]


def outcome(play):
    return tuple(sorted(play.cards)), play.suit or play.cards[-1].suit


def reachable(sitting):
    """Every play that some series of taps leads to."""
    state, found, tried = sitting.table.round, set(), set()
    waiting = [("", False)]
    while waiting:
        state.choice, state.shows_other_sets = before = waiting.pop()
        keyboard = buttons(sitting)
        assert len(keyboard) <= 100 and all(len(b.callback_data) <= 64 for b in keyboard)
        for action in (unpack(button.callback_data) for button in keyboard):
            if action.verb == Verb.MOVE:
                found.add(parse_move(action.arg))
            elif (action.arg, before[1]) not in tried:
                tried.add((action.arg, before[1]))
                state.choice, state.shows_other_sets = before
                state.act(0, action.verb, action.arg, 0)
                waiting.append((state.choice, state.shows_other_sets))
    return {outcome(move) for move in found if isinstance(move, Play)}


@pytest.mark.parametrize(
    ("held", "top", "expected"),
    [
        ("9H 9S 2C", "5H", ["9H", "9H 9S"]),
        ("9H 9S 2C", "9D", ["9S", "9H", "9S 9H", "9H 9S"]),
        ("9H 9H 2C", "5H", ["9H", "9H 9H"]),
        ("9H 9H 9S 2C", "5H", ["9H", "9H 9S 9H", "9H 9H 9S", "Other sets…"]),
        ("8H 8H 2C", "5S", ["8H", "8H 8H"]),
    ],
)
def test_a_whole_set_has_a_button_for_each_suit_that_it_could_end_on(held, top, expected):
    assert labels(dealt(held, top)) == [*expected, "Draw"]


@pytest.mark.parametrize(
    "held",
    [
        "9S 9H 9D 9C 2C",
        "9S 9H 9H 9D 9C 2C",
        "9S 9S 9H 9H 9D 9D 9C 2C",
        "8S 8H 8D 8C 2C",
        "8S 8S 8H 8D 8C 2C",
        *(" ".join(Random(seed).sample(DECK * 2, 30)) for seed in range(3)),
    ],
)
def test_every_legal_outcome_can_be_reached_in_the_chat_and_no_other(held):
    sitting = dealt(held, top="9H")
    moves = legal_moves(sitting.table.round.position.view(0))
    assert reachable(sitting) == {outcome(move) for move in moves if isinstance(move, Play)}


def test_the_page_may_pick_the_cards_in_any_legal_order():
    sitting = dealt("9S 9H 9D 9C 8S 8C 2C")
    moves = [each.move for option in offered(sitting).options for each in (option, *option.alike)]
    legal = [m for m in legal_moves(sitting.table.round.position.view(0)) if isinstance(m, Play)]
    assert sorted(map(str, moves)) == sorted(map(str, legal))


def test_maos_buttons_do_not_depend_on_what_fits():
    keyboards = []
    for top in ("5H", "5S", "9C"):
        sitting = dealt("9S 9H 9D 2C 2H", top, "mao")
        sitting.does(KARI, Verb.CHOOSE, "sets")
        keyboards.append(labels(sitting))
    assert keyboards[0] == keyboards[1] == keyboards[2]
    assert {"9S 9H 9D", "9H 9S 9D", "9D 9S", "2C"} <= {*keyboards[0]}


def test_a_set_that_was_begun_card_by_card_plays_on():
    sitting = dealt("9H 9S 2C")
    sitting.does(KARI, Verb.CHOOSE, "9H")
    assert labels(sitting) == ["9H", "9H 9S", "Draw"]
    assert sitting.lays(KARI, "9H+9S") is Notice.MOVED


def test_eights_that_were_picked_in_another_order_still_ask_for_the_suit():
    sitting = dealt("8S 8H 8C 2C")
    sitting.does(KARI, Verb.CHOOSE, "8C+8S")
    assert buttons(sitting)[0].callback_data.endswith("|8C+8S>S")


def test_the_suit_counts_the_copy_that_stays_in_the_hand():
    sitting = dealt("8H 8H 2C")
    sitting.does(KARI, Verb.CHOOSE, "8H")
    assert "♥️ Hearts (1)" in labels(sitting)


@pytest.mark.parametrize(("mode", "move"), [("standard", "draw"), ("mao", "9H!0")])
def test_the_toast_names_a_drawn_card_that_equals_another(mode, move):
    sitting = dealt("9H 2C", mode=mode, stock="9H 3C")
    assert sitting.table.round.act(0, Verb.MOVE, move, 0).detail.drawn == ("9H",)
