"""Whoever is removed stays out for the rest of the evening, unless they are let back in."""

import pytest

from bot.store.codec import encode
from bot.table.actions import SURE, Notice, Verb
from bot.table.forgetting import forget
from bot.table.lobby import EVENING
from bot.table.model import Phase, fingerprint_of
from bot.table.venue import NO_CHAT
from tests.kit.sitting import ADMIN, INGRID, KARI, OLA, PER, Sitting

WAYS_IN = (Verb.JOIN, Verb.AGAIN, Verb.QUEUE, Verb.NEW)


@pytest.fixture(params=[-1, NO_CHAT], ids=["group", "link"])
def chat(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["lobby", "game"])
def sitting(request, chat):
    sitting = Sitting(KARI, OLA, PER, INGRID, dealt=request.param, clock=0)
    sitting.table.chat = chat
    return sitting


def is_kept_out(sitting, actor):
    return {sitting.does(actor, verb) for verb in WAYS_IN} == {Notice.BARRED}


def lets_per_back(sitting, actor):
    return sitting.does(actor, Verb.LET_BACK, fingerprint_of(sitting.table.id, PER.user))


def test_a_removal_lasts_through_a_stopped_game_play_again_and_new(sitting):
    sitting.does(ADMIN, Verb.REMOVE, "3")
    assert is_kept_out(sitting, PER)
    for verb in (Verb.AGAIN, Verb.NEW):
        assert sitting.does(ADMIN, Verb.STOP, SURE) is Notice.STOPPED
        assert is_kept_out(sitting, PER) and sitting.table.phase is Phase.OVER
        sitting.does(KARI, verb)
        assert is_kept_out(sitting, PER)
        assert "Per" not in [each.name for each in sitting.table.awaited()]


def test_a_removal_ends_after_a_break_and_not_while_the_others_play_on(sitting):
    sitting.does(ADMIN, Verb.REMOVE, "3")
    sitting.wait(EVENING - 1)
    sitting.does(ADMIN, Verb.STOP, SURE)
    sitting.wait(EVENING - 1)
    assert is_kept_out(sitting, PER)
    sitting.wait(2)
    assert sitting.does(PER, Verb.AGAIN) is Notice.JOINED


def test_somebody_who_leaves_during_the_vote_is_removed(sitting):
    assert sitting.does(OLA, Verb.REMOVE, "3") is Notice.VOTED
    assert sitting.does(PER, Verb.LEAVE) is Notice.LEFT
    assert is_kept_out(sitting, PER) and not sitting.table.votes


def test_somebody_who_leaves_after_the_vote_is_withdrawn_may_come_back(sitting):
    sitting.does(OLA, Verb.REMOVE, "3")
    sitting.does(OLA, Verb.WITHDRAW, "X3")
    sitting.does(PER, Verb.LEAVE)
    assert sitting.does(PER, Verb.QUEUE) in (Notice.JOINED, Notice.QUEUED)


def test_dealing_does_not_end_the_vote():
    sitting = Sitting(KARI, OLA, PER, dealt=False)
    sitting.does(OLA, Verb.REMOVE, "3")
    sitting.does(PER, Verb.DEAL)
    assert sitting.does(KARI, Verb.VOTE, "X3") is Notice.REMOVED


@pytest.mark.parametrize("remover", [KARI, ADMIN])
@pytest.mark.parametrize("stopped", [False, True])
def test_the_host_or_an_admin_lets_somebody_back_at_once(sitting, remover, stopped):
    sitting.does(ADMIN, Verb.REMOVE, "3")
    if stopped:
        sitting.does(ADMIN, Verb.STOP, SURE)
        assert lets_per_back(sitting, OLA) is Notice.MAY_NOT_LET_BACK
    assert lets_per_back(sitting, PER) is Notice.BARRED
    assert lets_per_back(sitting, remover) is Notice.LET_BACK
    assert lets_per_back(sitting, ADMIN) in (Notice.NOBODY_THERE, Notice.NO_TABLE)
    assert sitting.does(PER, Verb.QUEUE) in (Notice.JOINED, Notice.QUEUED)


def test_other_players_let_somebody_back_by_majority(sitting):
    sitting.does(ADMIN, Verb.REMOVE, "3")
    assert lets_per_back(sitting, OLA) is Notice.VOTED
    assert is_kept_out(sitting, PER)
    assert lets_per_back(sitting, INGRID) is Notice.LET_BACK
    assert not sitting.table.bars(PER.user)


def test_a_removed_player_changes_no_setting_after_the_game(chat):
    sitting = Sitting(KARI, OLA)
    sitting.table.chat = chat
    sitting.does(ADMIN, Verb.REMOVE, "2")
    assert sitting.does(OLA, Verb.SET, "clock=20") is Notice.BARRED


def test_forgetting_keeps_the_removal_and_neither_id_nor_name(chat):
    per = PER._replace(user=7654321)
    sitting = Sitting(KARI, OLA, per)
    sitting.table.chat = chat
    sitting.does(ADMIN, Verb.REMOVE, str(per.user))
    forget(sitting.table, per.user)
    assert is_kept_out(sitting, per)
    stored = encode(sitting.table)
    assert b"Per" not in stored and b"7654321" not in stored
    assert sitting.does(KARI, Verb.LET_BACK, *sitting.table.barred) is Notice.LET_BACK
    assert sitting.does(per, Verb.QUEUE) is Notice.QUEUED
