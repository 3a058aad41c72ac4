from bot.table.actions import Notice, Verb
from bot.table.forgetting import forget, ready_to_forget
from bot.table.model import Phase
from tests.kit.sitting import INGRID, KARI, NILS, OLA, PER, Sitting


def finished(*actors):
    sitting = Sitting(*actors)
    for number, actor in enumerate(actors):
        sitting.lays(actor, 3 - number)
    return sitting


def test_the_game_decides_how_many_may_sit():
    sitting = Sitting(KARI, dealt=False)
    assert sitting.does(KARI, Verb.DEAL) is Notice.TOO_FEW
    joins = [sitting.does(actor, Verb.JOIN) for actor in (OLA, PER, INGRID, NILS)]
    assert joins == [Notice.JOINED] * 3 + [Notice.QUEUED_AT_FULL_TABLE]


def test_a_change_to_a_smaller_game_cannot_deal_to_too_many():
    sitting = Sitting(KARI, OLA, PER, INGRID, NILS, dealt=False, mode="standard")
    sitting.does(KARI, Verb.SET, "mode=showdown")
    assert sitting.does(KARI, Verb.DEAL) is Notice.TOO_MANY


def test_the_next_person_hosts_when_the_host_leaves_and_an_empty_lobby_closes():
    sitting = Sitting(KARI, OLA, dealt=False)
    sitting.does(KARI, Verb.COMPUTER)
    sitting.does(KARI, Verb.LEAVE)
    assert sitting.table.host == OLA.user
    sitting.does(OLA, Verb.LEAVE)
    assert sitting.table.phase is Phase.OVER


def test_a_rematch_deals_itself_and_moves_the_start_on():
    sitting = finished(KARI, OLA, PER)
    assert sitting.places == ["Kari", "Ola", "Per"]
    backs = [sitting.does(actor, Verb.AGAIN) for actor in (PER, KARI, OLA)]
    assert backs == [Notice.JOINED, Notice.JOINED, Notice.DEALT]
    assert sitting.names == ["Ola", "Per", "Kari"]


def test_a_button_of_an_earlier_game_or_move_is_refused():
    sitting = Sitting(KARI, OLA)
    assert sitting.does(KARI, Verb.MOVE, "1", game=7) is Notice.OLD_GAME
    assert sitting.does(KARI, Verb.MOVE, "1", moves=3) is Notice.STALE
    assert sitting.waiting_for == ["Kari", "Ola"]


def test_somebody_seated_is_forgotten_once_the_game_is_over():
    sitting = Sitting(KARI, OLA)
    forget(sitting.table, KARI.user)
    assert sitting.names == ["Kari", "Ola"] and not ready_to_forget(sitting.table)
    sitting.lays(KARI, 3), sitting.lays(OLA, 1)
    assert ready_to_forget(sitting.table) == [KARI.user]
    forget(sitting.table, KARI.user)
    assert sitting.places == sitting.names == ["?", "Ola"] and not sitting.table.evening.winners
