from datetime import datetime

import pytest

from bot.table import clock
from bot.table.actions import Verb
from bot.table.model import HOUR
from engine import Step
from tests.kit.sitting import KARI, OLA, PER, Sitting
from tests.kit.stacking import stacking, stacking_idiot


def dealt(stack, mode="standard", **settings):
    sitting = Sitting(KARI, OLA, dealt=False, mode=mode, **settings)
    with stack:
        sitting.does(KARI, Verb.DEAL)
    return sitting


def picks(sitting, cards):
    sitting.does(KARI, Verb.CHOOSE, cards, moves=sitting.table.round.moves(0))


def test_one_clock_serves_all_who_are_acting_and_times_out_those_who_are_late():
    sitting = Sitting(KARI, OLA, PER)
    sitting.wait(30)
    sitting.lays(OLA, 2)
    sitting.wait(14)
    assert sitting.waiting_for == ["Kari", "Per"] and sitting.table.turn.reminded
    sitting.wait(2)
    assert sitting.places == ["Ola", "Kari", "Per"]


def test_the_clock_stands_still_while_the_turn_is_not_shown():
    sitting = Sitting(KARI, OLA)
    sitting.wait(10)
    clock.run(sitting.table, sitting.now, shown=False)
    sitting.now += 500
    sitting.wait(34)
    assert sitting.table.round.trick == 0
    sitting.wait(2)
    assert sitting.table.round.trick == 1


def test_nobody_pays_for_an_outage():
    sitting = Sitting(KARI, OLA)
    sitting.wait(40)
    sitting.now += 100
    for _ in range(2):
        clock.give_back(sitting.table, sitting.now - 100, sitting.now)
    sitting.wait(4)
    assert not sitting.table.seats[0].since_tap.strikes
    sitting.wait(2)
    assert sitting.table.seats[0].since_tap.strikes


def test_a_computer_thinks_for_a_moment():
    sitting = Sitting(KARI, dealt=False)
    sitting.does(KARI, Verb.COMPUTER), sitting.does(KARI, Verb.DEAL)
    sitting.wait(1)
    assert len(sitting.waiting_for) == 2
    sitting.wait(1)
    assert sitting.waiting_for == ["Kari"]


def test_the_shortest_clock_has_a_last_call_and_no_reminder_before_it():
    sitting = Sitting(KARI, OLA, clock=20)
    sitting.wait(9)
    assert not sitting.table.turn.reminded
    sitting.wait(2)
    assert sitting.table.turn.warned
    sitting.wait(10)
    assert sitting.table.round.trick == 1


def test_a_late_player_gets_a_move_and_no_cards_and_is_told_until_their_next_move():
    sitting = dealt(stacking("5H", ["2H 3H 4C", "9H 6H 7C"]))
    sitting.wait(46)
    (played,) = {"2H", "3H"} - set(sitting.table.round.position.hands[0])
    assert len(sitting.table.round.position.hands[0]) == 2
    sitting.lays(OLA, "9H")
    assert f"so I played for you.\n🤖 Kari's computer played {played[0]}♥" in sitting.sees(KARI)
    sitting.lays(KARI, "draw")
    assert "so I played" not in sitting.sees(KARI)


def test_the_whole_turn_is_played_though_it_takes_several_draws():
    sitting = dealt(stacking("5H", ["2C 3C", "9H 6H"], stock="4S 6S 7S"))
    sitting.wait(46)
    assert sitting.waiting_for == ["Ola"] and sitting.table.seats[0].since_tap.strikes == 1
    assert len(sitting.table.round.position.hands[0]) == 5


def test_a_begun_move_is_finished_and_earns_no_extra_time():
    sitting = dealt(stacking("5H", ["8C 2H 3S 4S", "9H 6H"]))
    sitting.wait(40)
    picks(sitting, "8C")
    sitting.wait(6)
    game = sitting.table.round.position
    assert (game.pile[-1], game.suit, len(game.hands[0])) == ("8C", "S", 3)


def test_a_rank_that_was_picked_in_idiot_is_played():
    sitting = dealt(stacking_idiot(["4C KH KS", "5C 6C 7C"]), "idiot")
    picks(sitting, "KH+KS")
    sitting.wait(46)
    assert set(sitting.table.round.position.pile[-2:]) == {"KH", "KS"}


@pytest.mark.parametrize("timeouts", [1, 2])
def test_the_call_is_made_for_somebody_who_had_no_chance_to(timeouts, monkeypatch):
    monkeypatch.setattr("bot.games.vri.round.COMPUTERS_CALL", {"normal": 0})
    sitting = dealt(stacking("5H", ["2H 4C", "9H 6H"]))
    sitting.table.seats[0].since_tap.strikes = timeouts - 1
    sitting.wait(48)
    game = sitting.table.round.position
    assert game.hands[0] == ("4C",) and not game.exposed


def test_a_timeout_makes_no_call_for_anybody_else():
    sitting = dealt(stacking("5H", ["2H 4C", "9H 6H 7C"]))
    sitting.lays(KARI, "2H")
    sitting.wait(46)
    assert sitting.table.seats[1].since_tap.strikes and not sitting.table.round.position.called


def test_a_timeout_that_an_earlier_release_stored_is_still_told():
    sitting = dealt(stacking("5H", ["2H 4C", "9H 6H"]))
    sitting.table.round.make(0, Step.TIME_OUT, sitting.now)
    assert "Kari ran out of time, drew 3 and passed" in sitting.sees(KARI)


@pytest.mark.parametrize(
    ("turns", "after"), [([], 15), ([4, 4], 15), ([4, 34], 15), ([8], 24), ([20, 3, 25], 35)]
)
def test_a_reminder_comes_when_a_player_is_late_by_their_own_pace(turns, after):
    sitting = Sitting(KARI, OLA)
    for seconds in turns:
        sitting.lays(OLA, 1)
        sitting.wait(seconds)
        sitting.lays(KARI, 1)
    sitting.lays(OLA, 1)
    sitting.wait(after - 1)
    assert not sitting.table.turn.reminded
    sitting.wait(2)
    assert sitting.table.turn.reminded


def slow_from(start):
    sitting = Sitting(KARI, OLA, dealt=False, clock=8 * HOUR)
    sitting.now = datetime.fromisoformat(start).timestamp()
    sitting.does(KARI, Verb.DEAL)
    return sitting


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("2027-01-15 09:00+01", "2027-01-15 17:00+01"),
        ("2027-01-15 22:00+01", "2027-01-16 15:00+01"),
        ("2027-01-15 23:30+01", "2027-01-16 16:00+01"),
        ("2027-01-16 03:00+01", "2027-01-16 16:00+01"),
        ("2027-03-27 22:00+01", "2027-03-28 15:00+02"),
        ("2027-10-30 22:00+02", "2027-10-31 15:00+01"),
    ],
)
def test_a_slow_clock_rests_at_night_in_the_hosts_zone(start, end, in_oslo):
    sitting = slow_from(start)
    sitting.wait(datetime.fromisoformat(end).timestamp() - sitting.now - 1)
    assert not sitting.table.seats[0].since_tap.strikes
    sitting.wait(2)
    assert sitting.table.seats[0].since_tap.strikes


def test_a_clock_that_is_made_quick_at_night_does_not_wait_for_the_morning():
    sitting = slow_from("2027-01-16 01:00+00")
    sitting.wait(60)
    sitting.does(KARI, Verb.SET, "clock=45")
    sitting.wait(46)
    assert sitting.table.seats[0].since_tap.strikes
