from bot.scores.score import Score
from bot.table.actions import SURE, Actor, Notice, Verb
from tests.kit.sitting import ADMIN, INGRID, KARI, NILS, OLA, PER, Sitting


def finish(sitting, *actors):
    for actor, number in zip(actors, (3, 1, 1, 2), strict=False):
        sitting.lays(actor, number)


def test_the_rematch_seats_the_queue_first_and_queues_whoever_is_left_over():
    players = KARI, OLA, PER, INGRID
    sitting = Sitting(*players)
    assert sitting.does(NILS, Verb.QUEUE) is Notice.QUEUED
    finish(sitting, *players)
    notices = [sitting.does(actor, Verb.AGAIN) for actor in players]
    assert notices == [Notice.JOINED, Notice.JOINED, Notice.DEALT, Notice.QUEUED_TOO_LATE]
    assert sorted(sitting.names) == ["Kari", "Nils", "Ola", "Per"]


def test_a_computer_gives_up_its_seat_for_the_queue():
    sitting = Sitting(KARI, dealt=False)
    for verb in (*[Verb.COMPUTER] * 3, Verb.DEAL):
        sitting.does(KARI, verb)
    sitting.does(NILS, Verb.QUEUE)
    sitting.wait(2), sitting.lays(KARI, 3)
    sitting.does(KARI, Verb.AGAIN)
    assert {"Kari", "Nils"} < set(sitting.names) and sitting.table.running


def test_leave_takes_a_person_off_the_queue():
    sitting = Sitting(KARI, OLA)
    sitting.does(NILS, Verb.QUEUE)
    assert sitting.does(NILS, Verb.LEAVE) is Notice.UNQUEUED and not sitting.table.queue


def test_a_rematch_deals_without_somebody_who_does_not_come_back():
    sitting = Sitting(KARI, OLA, PER)
    finish(sitting, KARI, OLA, PER)
    sitting.does(KARI, Verb.AGAIN)
    sitting.wait(300)
    sitting.does(OLA, Verb.AGAIN)
    sitting.wait(44)
    assert not sitting.table.running
    sitting.wait(2)
    assert sitting.table.running and sitting.names == ["Ola", "Kari"]


def test_it_does_not_wait_at_all_for_somebody_who_was_away_at_the_end():
    sitting = Sitting(KARI, OLA, PER)
    sitting.does(ADMIN, Verb.SKIP, str(PER.user))
    sitting.wait(2), finish(sitting, KARI, OLA)
    sitting.does(KARI, Verb.AGAIN)
    assert sitting.does(OLA, Verb.AGAIN) is Notice.DEALT


def test_a_seat_that_comes_free_in_the_lobby_goes_to_the_queue():
    sitting = Sitting(KARI, OLA, PER, INGRID, NILS, dealt=False)
    assert "Nils" not in sitting.names
    sitting.does(KARI, Verb.SET, "mode=standard")
    assert sitting.names[-1] == "Nils" and not sitting.table.queue


def test_the_wait_follows_a_new_clock_and_ends_when_too_few_are_left():
    sitting = Sitting(KARI, OLA, PER)
    finish(sitting, KARI, OLA, PER)
    sitting.does(KARI, Verb.AGAIN), sitting.does(OLA, Verb.AGAIN)
    sitting.does(KARI, Verb.SET, "clock=28800")
    assert sitting.table.rematch.wait_until == sitting.now + 24 * 3600
    sitting.does(OLA, Verb.LEAVE)
    assert sitting.table.rematch.wait_until is None


def test_after_a_stopped_game_nobody_from_the_one_before_is_awaited():
    sitting = Sitting(KARI, OLA, PER)
    finish(sitting, KARI, OLA, PER)
    for actor, verb in [(KARI, Verb.NEW), (NILS, Verb.JOIN), (KARI, Verb.DEAL)]:
        sitting.does(actor, verb)
    sitting.does(ADMIN, Verb.STOP, SURE)
    sitting.does(KARI, Verb.AGAIN)
    assert [each.name for each in sitting.table.awaited()] == ["Nils"]


def test_the_last_winner_gets_no_seat_ahead_of_the_queue():
    sitting = Sitting(KARI, OLA)
    waiting = [PER, INGRID, NILS, Actor(6, "Liv")]
    for actor in waiting:
        sitting.does(actor, Verb.QUEUE)
    finish(sitting, KARI, OLA)
    assert sitting.does(KARI, Verb.AGAIN) is Notice.QUEUED_AT_FULL_TABLE
    assert sitting.names == [actor.name for actor in waiting] and sitting.table.running


def test_a_rematch_waits_for_no_more_people_than_it_has_seats_for():
    players = KARI, OLA, PER, INGRID
    sitting = Sitting(*players)
    sitting.does(NILS, Verb.QUEUE), sitting.does(Actor(6, "Liv"), Verb.QUEUE)
    finish(sitting, *players)
    sitting.does(KARI, Verb.AGAIN)
    assert len(sitting.table.awaited()) == 1


def test_a_rematch_does_not_wait_for_somebody_who_left_a_game_that_was_then_stopped():
    players = KARI, OLA, PER
    sitting = Sitting(*players)
    finish(sitting, *players)
    for actor in players:
        sitting.does(actor, Verb.AGAIN)
    sitting.does(PER, Verb.LEAVE), sitting.does(ADMIN, Verb.STOP, SURE)
    assert sitting.does(KARI, Verb.AGAIN) is Notice.JOINED
    assert sitting.does(OLA, Verb.AGAIN) is Notice.DEALT


def test_a_seat_that_was_minded_gets_no_loss():
    sitting = Sitting(KARI, OLA)
    finish(sitting, KARI, OLA)
    result, score = sitting.table.result, Score()
    result.places[-1].minded = True
    score.add(result, result.places[-1], sitting.now)
    assert (score.games, score.losses) == (1, 0)


def dealt_in_from_the_queue():
    sitting = Sitting(KARI, OLA, clock=0)
    sitting.does(NILS, Verb.QUEUE)
    sitting.wait(300)
    finish(sitting, KARI, OLA)
    sitting.does(KARI, Verb.SET, "clock=45")
    sitting.does(KARI, Verb.AGAIN)
    assert sitting.does(OLA, Verb.AGAIN) is Notice.DEALT
    assert "Nils" in sitting.names
    return sitting


def test_the_queue_is_dealt_in_without_a_second_tap_and_minded_at_its_first_timeout():
    sitting = dealt_in_from_the_queue()
    sitting.wait(46)
    assert [seat.name for seat in sitting.table.seats if seat.away] == ["Nils"]


def test_somebody_from_the_queue_who_has_looked_at_their_cards_is_like_anybody_else():
    sitting = dealt_in_from_the_queue()
    sitting.does(NILS, Verb.MY_CARDS)
    sitting.wait(46)
    assert not any(seat.away for seat in sitting.table.seats)


def test_the_queue_takes_nobody_for_whom_the_next_game_has_no_seat():
    sitting = Sitting(KARI, OLA)
    notices = [sitting.does(Actor(user, "Liv"), Verb.QUEUE) for user in range(10, 15)]
    assert notices == [Notice.QUEUED] * 4 + [Notice.QUEUE_FULL]


def test_somebody_who_has_declined_a_rematch_is_not_told_that_they_missed_it():
    sitting = Sitting(KARI, OLA, PER, INGRID)
    finish(sitting, KARI, OLA, PER, INGRID)
    sitting.does(KARI, Verb.AGAIN)
    sitting.does(OLA, Verb.AGAIN)
    sitting.does(PER, Verb.LEAVE)
    sitting.wait(46)
    assert [each.name for each in sitting.table.news[-1].missed] == ["Ingrid"]
