import pytest
from msgspec import to_builtins

from bot.table.act import TAKING_PART
from bot.table.actions import SURE, Actor, Notice, Verb
from bot.table.model import DAY
from bot.table.permissions import ALLOWED
from tests.kit.sitting import ADMIN, INGRID, KARI, OLA, PER, Sitting

OPEN_TO_A_BYSTANDER = (Verb.NEW, Verb.PANEL, Verb.BRING_DOWN, Verb.HOW_TO, *TAKING_PART)


def test_every_verb_has_its_row():
    assert set(ALLOWED) == set(Verb)


@pytest.mark.parametrize("verb", [verb for verb in [*Verb, "w"] if verb not in OPEN_TO_A_BYSTANDER])
@pytest.mark.parametrize("actor", [PER, Actor(None)])
def test_a_bystander_changes_nothing_in_a_running_game(verb, actor):
    sitting = Sitting(KARI, OLA)
    before = to_builtins(sitting.table)
    for arg in ("", "1", "clock=20", "sure"):
        assert sitting.does(actor, verb, arg) is not Notice.NOTHING
    assert to_builtins(sitting.table) == before


def test_an_admin_stops_alone_but_is_asked_first():
    sitting = Sitting(KARI, OLA, PER)
    assert sitting.does(ADMIN, Verb.STOP) is Notice.CONFIRM_STOPPING and sitting.table.running
    assert sitting.does(ADMIN, Verb.STOP, SURE) is Notice.STOPPED


def test_players_stop_by_majority():
    sitting = Sitting(KARI, OLA, PER)
    votes = [sitting.does(actor, Verb.STOP) for actor in (OLA, OLA, PER)]
    assert votes == [Notice.VOTED, Notice.VOTED, Notice.STOPPED]


def test_anyone_stops_a_table_that_has_been_idle_for_a_day():
    sitting = Sitting(KARI, OLA, clock=0)
    assert sitting.does(INGRID, Verb.STOP) is Notice.MAY_NOT_STOP
    sitting.wait(DAY)
    assert sitting.does(INGRID, Verb.STOP, SURE) is Notice.STOPPED


def test_rules_are_fixed_in_a_game_and_a_leaver_sets_nothing():
    sitting = Sitting(KARI, OLA, PER)
    sitting.does(PER, Verb.LEAVE)
    assert sitting.does(KARI, Verb.SET, "highest=5") is Notice.RULES_FIXED
    assert sitting.does(PER, Verb.SET, "clock=20") is Notice.MAY_NOT_SET
    assert sitting.does(ADMIN, Verb.SET, "clock=20") is Notice.SAVED
