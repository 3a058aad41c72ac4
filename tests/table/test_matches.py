"""Matches at a table on its own. People play as computers would, and the clock is the test's."""

import re
from random import Random

import pytest

from bot.invitations.inline_board import inline_board
from bot.screens.board import board
from bot.screens.buttons import NO_LINKS
from bot.screens.hand import hand
from bot.screens.scene import scene
from bot.store.codec import encode
from bot.store.records.table import new_document
from bot.store.table_codec import decode_table
from bot.table import clock, flow
from bot.table.actions import SURE, Motion, Notice, Verb
from bot.table.forgetting import forget
from bot.table.match import SCORE_SHOWN_FOR
from bot.table.model import HOUR
from engine import Level
from engine.match import Length, totals
from tests.kit.evening import seeded
from tests.kit.players import cards_in
from tests.kit.showdown import Showdown
from tests.kit.sitting import ADMIN, INGRID, KARI, NILS, OLA, PER, Sitting
from tests.kit.stacking import stacking

EVERYONE = KARI, OLA, PER, INGRID, NILS


def match_of(*people, mode="standard", **settings):
    return Sitting(*people, mode=mode, match=True, **settings)


def move(sitting):
    table = sitting.table
    with flow.playing(table, sitting.now) as game:
        game.computer_move(game.progress.acting[0], Level.NORMAL, sitting.now)


def play_round(sitting):
    while sitting.table.acting:
        move(sitting)


def play_out(sitting):
    while sitting.table.is_open:
        play_round(sitting)
        sitting.wait(SCORE_SHOWN_FOR)


def after_one_round(*people, **settings):
    """Kari has won 6 + 50 + 10 + 1, and 5 from a third."""
    with stacking("5H", ["6H", "6C 8D KS AS", "2C 3C"][: len(people)]):
        sitting = match_of(*people, **settings)
    play_round(sitting)
    return sitting


def shown(sitting):
    return re.sub("<.*?>|[\ufe0e\ufe0f]", "", board(scene(sitting.table), NO_LINKS).text)


def test_a_round_ends_at_the_first_winner_and_shows_what_it_gave():
    sitting = after_one_round(KARI, OLA, PER)
    assert shown(sitting).splitlines()[2:] == [
        "🏁 Kari takes round 1: 72 points.",
        "Per: 2♣ 3♣ = 5",
        "Ola: K♠ A♠ 8♦ 6♣ = 67",
        "",
        "🏅 Round 1 · first to 100 points",
        "Total points: Kari 72 · Per 0 · Ola 0",
        "Dealing in 10 s.",
    ]
    assert not cards_in(inline_board(scene(sitting.table), NO_LINKS).text)
    assert sitting.does(OLA, Verb.MOVE, "draw") is Notice.ROUND_OVER
    sitting.wait(SCORE_SHOWN_FOR)
    assert sitting.waiting_for == ["Ola"] and "Round 2" in shown(sitting)
    assert not sitting.table.result


def test_a_pause_holds_the_next_round_and_the_length_cannot_change():
    sitting = after_one_round(KARI, OLA)
    sitting.does(OLA, Verb.PAUSE)
    sitting.wait(120)
    assert sitting.table.between_rounds
    assert sitting.does(KARI, Verb.SET, "length=short") is Notice.RULES_FIXED
    sitting.does(KARI, Verb.RESUME)
    sitting.wait(0)
    assert sitting.table.acting


def test_the_last_rounds_board_still_works_but_not_its_moves():
    sitting = after_one_round(KARI, OLA)
    first = sitting.table.number
    sitting.wait(SCORE_SHOWN_FOR)
    assert sitting.does(OLA, Verb.MOVE, "draw", game=first) is Notice.OLD_GAME
    assert sitting.does(OLA, Verb.PAUSE, game=first - 1) is Notice.OLD_GAME
    assert sitting.does(OLA, Verb.PAUSE, game=first) is Notice.PAUSED


def test_a_latecomer_starts_at_nothing_and_a_leaver_comes_last_whatever_their_points():
    sitting = after_one_round(KARI, OLA, PER)
    assert sitting.does(INGRID, Verb.QUEUE) is Notice.NEXT_ROUND
    assert sitting.does(KARI, Verb.LEAVE, game=sitting.table.number) is Notice.CONFIRM_LEAVING
    sitting.does(KARI, Verb.LEAVE)
    sitting.wait(SCORE_SHOWN_FOR)
    assert sitting.names == ["Ola", "Per", "Ingrid"]
    play_out(sitting)
    last = sitting.table.result.places[-1]
    assert (last.name, last.points, last.left) == ("Kari", 72, True)


@pytest.mark.parametrize("verb", [Verb.LEAVE, Verb.REMOVE])
def test_somebody_who_has_gone_waits_for_the_next_match(verb):
    with stacking("5H", ["6H", "6C 8D", "2C 3C"]):
        sitting = match_of(KARI, OLA, PER)
    sitting.does(OLA if verb == Verb.LEAVE else ADMIN, verb, str(OLA.user))
    if verb == Verb.REMOVE:
        sitting.does(KARI, Verb.LET_BACK, *sitting.table.barred)
    assert sitting.does(OLA, Verb.QUEUE) is Notice.QUEUED
    play_round(sitting)
    sitting.wait(SCORE_SHOWN_FOR)
    assert sitting.names == ["Per", "Kari"] and sitting.table.queued(OLA.user)


def test_the_last_one_left_is_champion_but_not_by_removing_or_stopping():
    sitting = after_one_round(KARI, OLA)
    sitting.does(KARI, Verb.LEAVE)
    assert sitting.places == ["Ola", "Kari"]
    for verb, arg in ((Verb.STOP, SURE), (Verb.REMOVE, str(OLA.user))):
        sitting = after_one_round(KARI, OLA)
        sitting.wait(SCORE_SHOWN_FOR)
        sitting.does(ADMIN, verb, arg)
        assert not (sitting.table.is_open or sitting.table.result)
        assert "Total points: Kari 67 · Ola 0" in shown(sitting)


def test_finish_now_ends_only_the_round_of_idiot():
    with seeded(1):
        sitting = match_of(KARI, OLA, PER, mode="idiot")
    while not sitting.table.round.progress.out:
        move(sitting)
    for actor in (KARI, OLA):
        sitting.does(actor, Verb.VOTE, Motion.FINISH)
    assert sitting.table.between_rounds
    assert sitting.table.match.rounds[0].points == (2, 1, 0)


def test_a_match_that_everybody_has_walked_away_from_ends_without_a_result():
    sitting = match_of(KARI, OLA)
    sitting.wait(3 * HOUR)
    assert not (sitting.table.is_open or sitting.table.result)


@pytest.mark.parametrize("mode", ["standard", "action", "mao", "idiot"])
def test_every_match_ends_and_adds_up_whoever_comes_and_goes(mode, long):
    for seed in range(60 if long else 4):
        rng = Random(seed)
        with seeded(seed):
            people = EVERYONE[: rng.randint(2, 4)]
            sitting = match_of(
                *people, mode=mode, length=Length.SHORT, clock=rng.choice([45, 8 * HOUR])
            )
            while sitting.table.is_open:
                _anything_happens(sitting, rng)
        table = sitting.table
        if table.result:
            stayed = [each.points for each in table.result.places if not each.left]
            assert stayed == sorted(stayed, reverse=True)
            assert sum(each.points for each in table.result.places) == sum(
                totals(table.match.rounds).values()
            )
            assert len(table.result.places) == len(table.match.players)


def _anything_happens(sitting, rng):
    table, actor = sitting.table, rng.choice(EVERYONE)
    if rng.random() < (0.4 if table.between_rounds else 0.02):
        verb = rng.choice([Verb.QUEUE, Verb.QUEUE, Verb.LEAVE, Verb.SKIP, Verb.BACK, Verb.FORGET])
        forget(table, actor.user) if verb == Verb.FORGET else sitting.does(actor, verb)
    elif table.acting:
        move(sitting)
        if table.acting:
            return
    else:
        sitting.wait(SCORE_SHOWN_FOR)
    sitting.table = table = decode_table(encode(new_document(table))).table
    assert board(scene(table), NO_LINKS).text
    assert all(hand(scene(table, seat), private=True).text for seat in table.seats if seat.human)


@pytest.mark.parametrize("between_rounds", [False, True])
def test_a_match_ends_when_too_few_are_left_for_its_game(monkeypatch, between_rounds):
    monkeypatch.setattr(Showdown, "seats", range(3, 5))
    sitting = match_of(KARI, OLA, PER, mode="showdown")
    sitting.lays(KARI, 3)
    if between_rounds:
        sitting.lays(PER, 1)
        sitting.lays(OLA, 2)
    sitting.does(PER, Verb.LEAVE)
    if not between_rounds:
        sitting.lays(OLA, 2)
    sitting.wait(SCORE_SHOWN_FOR)
    assert not sitting.table.is_open and sitting.places == ["Kari", "Ola", "Per"]


def test_going_out_of_a_round_does_not_end_a_vote_on_ones_removal():
    with stacking("5H", ["7H 2C", "6H", "2D 3D"]):
        sitting = match_of(KARI, OLA, PER)
    sitting.lays(KARI, "7H")
    sitting.does(PER, Verb.REMOVE, str(OLA.user))
    sitting.lays(OLA, "6H")
    clock.tick(sitting.table, sitting.now)
    assert sitting.does(KARI, Verb.VOTE, f"X{OLA.user}") is Notice.REMOVED
    play_round(sitting)
    sitting.wait(SCORE_SHOWN_FOR)
    assert sorted(sitting.names) == ["Kari", "Per"]
