"""When nothing fits, the bot draws, and passes if it must."""

import pytest

from bot.table import clock
from bot.table.actions import Notice, Verb
from bot.table.game import GAMES
from bot.table.settings import Settings
from tests.kit.evening import evening
from tests.kit.sitting import KARI, OLA, PER, Sitting
from tests.kit.stacking import stacking

CALL, KNOCK = GAMES["vri"].verbs
NOTHING_FITS = "2S 3S 4S 6S 7S 9S"


def dealt(hands, stock, mode="standard", **settings):
    with stacking("5H", hands, stock=stock, auto_draw=True):
        return Sitting(*(KARI, OLA, PER)[: len(hands)], mode=mode, **settings)


def sizes(sitting):
    return [len(hand) for hand in sitting.table.round.position.hands]


def test_it_draws_until_a_card_fits_and_the_hand_tells_that_and_the_last_move():
    sitting = dealt(["KH 2C 3C", "9D 2D"], "2S 7H 4S")
    sitting.lays(KARI, "KH"), sitting.wait(0)
    assert sizes(sitting) == [2, 4] and sitting.waiting_for == ["Ola"]
    lines = sitting.sees(OLA).splitlines()
    assert lines[0].startswith("Your turn")
    assert lines[3] == "Kari played K♥️"
    assert lines[4] == "🃏 Nothing fitted, so I drew 2♠︎ 7♥️. Now you can play."


def test_it_passes_after_a_beat_and_the_turn_never_reaches_the_player():
    sitting = dealt(["KH 2H 3C", "9D 2D"], NOTHING_FITS)
    sitting.lays(KARI, "KH"), sitting.wait(0.5)
    assert sitting.waiting_for == ["Ola"] and not sitting.table.people_on_turn
    assert sitting.sees(OLA).startswith("No choice this turn")
    sitting.wait(0.6)
    assert sitting.waiting_for == ["Kari"] and "Ola drew 3 and passed" in sitting.sees(KARI)
    assert "Nothing fitted, so I drew 2♠︎ 3♠︎ 4♠︎ and passed." in sitting.sees(OLA)


def test_it_never_merges_two_turns():
    sitting = dealt(["KH 2H 3C 4C", "9D JD"], "3S 4S 6S 7S 9H")
    sitting.lays(KARI, "KH"), sitting.wait(2)
    sitting.lays(KARI, "2H"), sitting.wait(2)
    assert "Nothing fitted, so I drew 7♠︎ 9♥️. Now you can play." in sitting.sees(OLA)


@pytest.mark.parametrize(
    ("held", "why"),
    [("8D 2D", "with no wild card"), ("KD 2D", "with no wild card"), ("9D 2D", "Nothing fitted")],
)
def test_it_names_the_first_turn_ban_only_when_that_was_the_reason(held, why):
    with stacking("5H", ["KH 2H 3C", held], stock=NOTHING_FITS, auto_draw=True, first_turn=True):
        sitting = Sitting(KARI, OLA, mode="standard")
    sitting.lays(KARI, "KH"), sitting.wait(2)
    assert f"{why}, so I drew 2♠︎ 3♠︎ 4♠︎ and passed." in sitting.sees(OLA)


def test_it_names_a_drawn_card_that_equals_a_held_one():
    sitting = dealt(["KH 2H 3C", "2S 2D"], "2S 3S 3S 4S")
    sitting.lays(KARI, "KH"), sitting.wait(2)
    assert "I drew 2♠︎ 3♠︎ 3♠︎ and passed." in sitting.sees(OLA)


def test_it_takes_a_penalty_that_cannot_be_answered():
    sitting = dealt(["2H 3H 4C", "9H 3D"], NOTHING_FITS, house={"vri.twos": 2})
    sitting.lays(KARI, "2H"), sitting.wait(2)
    assert sizes(sitting) == [2, 4] and sitting.waiting_for == ["Kari"]
    assert "Kari played 2♥️, so you drew 2 cards." in sitting.sees(OLA)
    assert "You couldn't answer, so I drew 2♠︎ 3♠︎ and passed." in sitting.sees(OLA)


@pytest.mark.parametrize(("verb", "actor", "held"), [(CALL, KARI, 1), (KNOCK, OLA, 4)])
def test_it_leaves_time_to_call_and_to_knock(verb, actor, held):
    sitting = dealt(["KH 3H", "9D 2D"], f"{NOTHING_FITS} 10S")
    sitting.lays(KARI, "KH"), sitting.wait(5)
    assert sitting.waiting_for == ["Ola"]
    sitting.does(actor, verb), sitting.wait(1)
    assert sizes(sitting) == [held, 5] and sitting.waiting_for == ["Kari"]


def test_it_does_not_draw_somebody_out_of_reach_of_a_knock():
    sitting = dealt(["KH 3C", "9H 2D 3D"], f"{NOTHING_FITS} 10S")
    sitting.lays(KARI, "KH"), sitting.lays(OLA, "9H"), sitting.wait(5)
    assert sizes(sitting) == [1, 2]
    sitting.does(OLA, KNOCK)
    assert sizes(sitting) == [4, 2]


@pytest.mark.parametrize("strikes", [0, 1])
def test_it_counts_neither_as_being_there_nor_as_being_away(strikes):
    sitting = dealt(["KH 2H 3C", "9D 2D"], NOTHING_FITS)
    ola = sitting.table.seats[1]
    ola.since_tap.strikes = strikes
    sitting.lays(KARI, "KH"), sitting.wait(2)
    assert sitting.waiting_for == ["Kari"]
    assert (ola.since_tap.strikes, ola.away, ola.turns.own, ola.turns.minded) == (
        strikes,
        False,
        0,
        0,
    )


def test_an_outage_gives_back_the_time_to_knock_but_frequent_ones_do_not_stop_the_game():
    sitting = dealt(["KH 3H", "9D 2D"], f"{NOTHING_FITS} 10S")
    sitting.lays(KARI, "KH")
    waited_for = []
    for outage in (60, 1):
        sitting.now += outage
        clock.give_back(sitting.table, sitting.now - outage, sitting.now)
        sitting.wait(3.5)
        waited_for += sitting.waiting_for
    assert waited_for == ["Ola", "Kari"]


def test_it_waits_through_a_pause():
    sitting = dealt(["KH 2H 3C", "9D 2D"], NOTHING_FITS)
    sitting.lays(KARI, "KH")
    assert sitting.does(KARI, Verb.PAUSE) is Notice.PAUSED
    sitting.wait(60)
    assert sitting.waiting_for == ["Ola"]
    sitting.does(KARI, Verb.RESUME), sitting.wait(2)
    assert sitting.waiting_for == ["Kari"]


def test_it_is_on_in_every_mode_but_mao():
    modes = [mode for name in ("vri", "idiot") for mode in GAMES[name].modes]
    assert [m for m in modes if not Settings(mode=m).options.house["auto_draw"]] == ["mao"]


async def test_a_group_can_turn_it_off():
    async with evening() as night:
        players = kari, _ = night.people(2)
        await kari.says("/settings"), await kari.taps("House rules")
        await kari.taps("Nothing fits: I draw for you")
        await night.dealt("5H", ["2C 3C", "9H"], players=players, auto_draw=True)
        assert kari.on_turn and kari.cards == ["2C", "3C"] and "Draw" in kari.labels
