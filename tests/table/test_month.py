"""A group's month, from results alone."""

from bot.scores.month import Month, highlight_in
from bot.table.model import HighlightKind, Result, Standing


def played(month, *users, minded=(), tied=(), streak=0):
    places = [Standing(user, str(user), minded=user in minded, tied=user in tied) for user in users]
    result, led_before = Result(1, "standard", places), month.leaders
    month.add(result, [user for user in users if user > 0])
    return highlight_in(month, result, led_before, {users[0]: streak})


def test_there_is_one_point_for_each_person_you_finish_ahead_of():
    month = Month()
    played(month, 1, 2)
    played(month, 3, 1, 4, 2)
    assert month.points == {1: 3, 2: 0, 3: 3, 4: 1}
    assert month.leaders == [1, 3]


def test_nobody_finishes_ahead_of_somebody_whose_place_they_share():
    month = Month()
    played(month, 1, 2, -1, 3, 4, 5, tied=[-1, 3, 5])
    assert month.points == {1: 4, 2: 2, 3: 2, 4: 0, 5: 0}


def test_a_drawn_duel_has_no_leader_and_no_win():
    month = Month()
    played(month, 1, 2, tied=[2])
    assert not (month.leaders or month.duels or month.turn_to(1))


def test_computers_give_no_points_and_a_minded_seat_gets_none():
    month = Month()
    played(month, -1, 1, -2, 2, 3, minded=[3])
    assert month.points == {1: 2, 2: 1}


def test_champions_reign_until_a_later_month_has_one():
    month = Month(number=5)
    played(month, 2, 3)
    played(month, 1, 3)
    assert not month.turn_to(5) and not month.turn_to(4)
    assert month.turn_to(8) and not month.turn_to(9)
    assert (month.champions, month.champion_of, month.scores) == ([1, 2], 5, {})
    month.forget(1)
    assert (month.champions, month.champion_of) == ([2], 5)


def test_news_waits_for_a_few_games_and_picks_the_best():
    month = Month()
    assert [played(month, 1, 2), played(month, 2, 1)] == [None, None]
    assert played(month, 2, 1, streak=3) == (HighlightKind.LEADER, [2], ())
    assert played(month, 2, 1, streak=3) == (HighlightKind.STREAK, [2], (3,))
    assert played(month, 1, 2) == (HighlightKind.RIVALS, [1, 2], (2, 3))
    assert played(month, 2, 1, 3) is None
