from bot.table.actions import Notice, Verb
from bot.table.forgetting import forget
from bot.table.model import HOUR, Phase
from tests.kit.sitting import ADMIN, INGRID, KARI, OLA, PER, Sitting
from tests.kit.stacking import stacking


def away(sitting):
    return [seat.name for seat in sitting.table.seats if seat.away]


def test_a_game_that_everybody_is_away_from_waits_and_goes_on_when_one_is_back():
    sitting = Sitting(KARI, OLA)
    sitting.wait(600)
    assert away(sitting) == ["Kari", "Ola"] and sitting.table.round.trick == 1
    assert sitting.does(OLA, Verb.BACK) is Notice.WELCOME_BACK
    sitting.wait(40)
    assert sitting.waiting_for == ["Ola"] and away(sitting) == ["Kari"]


def test_it_ends_unranked_if_nobody_comes():
    sitting = Sitting(KARI, OLA)
    sitting.wait(2 * HOUR)
    assert sitting.table.phase is Phase.OVER and not sitting.table.result


def test_a_seat_that_was_mostly_minded_earns_no_win():
    sitting = Sitting(KARI, OLA)
    sitting.does(ADMIN, Verb.SKIP, str(OLA.user))
    sitting.wait(2)
    sitting.lays(KARI, 1)
    sitting.wait(2)
    sitting.lays(KARI, 1)
    assert sitting.places == ["Ola", "Kari"] and sitting.table.result.places[0].minded
    assert sitting.table.evening.winners == []


def test_a_pause_stops_the_clock_ends_by_itself_and_is_limited():
    sitting = Sitting(KARI, OLA)
    sitting.wait(44)
    assert sitting.does(OLA, Verb.PAUSE) is Notice.PAUSED
    assert sitting.lays(KARI, 1) is Notice.IS_PAUSED
    sitting.wait(614)
    assert not sitting.table.pause and sitting.table.round.trick == 0
    sitting.does(OLA, Verb.PAUSE)
    sitting.wait(1)
    assert sitting.does(KARI, Verb.RESUME) is Notice.RESUMED
    assert sitting.does(OLA, Verb.PAUSE) is Notice.NO_MORE_PAUSES


def test_most_of_the_players_can_skip_somebody_and_a_tap_of_theirs_clears_the_votes():
    sitting, kari = Sitting(KARI, OLA, PER, clock=0), str(KARI.user)
    assert sitting.does(OLA, Verb.SKIP, kari) is Notice.VOTED
    sitting.does(KARI, Verb.REFRESH)
    assert sitting.does(PER, Verb.SKIP, kari) is Notice.VOTED
    assert sitting.does(OLA, Verb.SKIP, kari) is Notice.SKIPPED and away(sitting) == ["Kari"]


def test_one_of_two_can_skip_the_host_only_once_the_turn_is_overdue():
    sitting = Sitting(KARI, OLA, clock=0)
    assert sitting.does(OLA, Verb.SKIP) is Notice.VOTED
    sitting.wait(59)
    assert away(sitting) == []
    sitting.wait(2)
    assert away(sitting) == ["Kari"]


def test_removing_takes_an_admin_or_a_majority_and_wins_nothing():
    sitting = Sitting(KARI, OLA, PER, INGRID)
    assert sitting.does(ADMIN, Verb.REMOVE, str(INGRID.user)) is Notice.REMOVED
    assert sitting.does(OLA, Verb.REMOVE, str(KARI.user)) is Notice.VOTED
    assert sitting.does(PER, Verb.REMOVE, str(KARI.user)) is Notice.REMOVED
    assert sitting.does(ADMIN, Verb.REMOVE, str(PER.user)) is Notice.REMOVED
    assert sitting.table.phase is Phase.OVER and not sitting.table.result


def vri(*actors, computers=0):
    sitting = Sitting(*actors, dealt=False, mode="standard", clock=0)
    for _ in range(computers):
        sitting.does(actors[0], Verb.COMPUTER)
    with stacking("5H", ["2H", "9H 3C", "4C 6C"]):
        sitting.does(actors[0], Verb.DEAL)
    return sitting


def test_a_host_who_has_finished_and_gone_home_no_longer_counts():
    sitting = vri(KARI, OLA, PER)
    sitting.lays(KARI, "2H"), sitting.does(KARI, Verb.LEAVE)
    sitting.wait(61)
    assert sitting.table.host == OLA.user and sitting.does(PER, Verb.SKIP) is Notice.SKIPPED


def test_removing_the_only_other_person_wins_nothing_against_a_computer_either():
    sitting = vri(KARI, OLA, computers=1)
    sitting.does(ADMIN, Verb.REMOVE, str(OLA.user)), sitting.lays(KARI, "2H")
    assert sitting.table.phase is Phase.OVER and not sitting.table.result


def test_somebody_who_never_moved_gets_no_win_when_the_other_leaves():
    sitting = Sitting(KARI, OLA)
    sitting.does(ADMIN, Verb.SKIP, str(OLA.user)), sitting.does(KARI, Verb.LEAVE)
    assert sitting.places == ["Ola", "Kari"] and sitting.table.evening.winners == []


def test_a_pause_keeps_no_name_that_is_to_be_forgotten():
    sitting = Sitting(KARI, OLA, PER)
    sitting.does(KARI, Verb.PAUSE), sitting.does(KARI, Verb.LEAVE)
    forget(sitting.table, KARI.user)
    assert sitting.table.pause.by == "?"
