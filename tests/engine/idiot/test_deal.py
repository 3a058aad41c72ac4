"""The deal, the swap and who starts."""

import pytest

from engine.cards import DECK
from engine.idiot import Refusal, deal, legal_moves, suggestion
from tests.kit.idiot_positions import after, attempt, cards, position, refusal, told


def swapping():
    return position(["3H AS 10D", "4C 5C 2C"], up=["4S KD 6H", "9C JC QC"], swapping=True)


def starter(*hands, first=0):
    game = position(hands, swapping=True, turn=first)
    return after(game, *["ready"] * len(hands)).starter


@pytest.mark.parametrize("players", range(2, 6))
def test_three_down_three_up_three_in_hand_and_the_rest_is_the_stock(players):
    game = deal(players)
    rows = game.face_down + game.face_up + game.hands
    assert [len(row) for row in rows] == [3] * 3 * players
    assert sorted(sum(rows, game.stock)) == sorted(DECK)


@pytest.mark.parametrize(("players", "first"), [(1, None), (11, None), (3, 3), (3, -1)])
def test_two_to_ten_play_and_the_first_is_one_of_them(players, first):
    with pytest.raises(ValueError):
        deal(players, first=first)


def test_the_seed_decides_the_deal():
    assert deal(3, seed="a") == deal(3, seed="a") != deal(3, seed="b")
    assert deal(3).stock != deal(3).stock


def test_everybody_swaps_at_the_same_time():
    game = after(swapping(), "1:2C/9C", "0:AS/4S")
    assert game.acting == (0, 1)
    assert game.hands == (cards("3H 4S 10D"), cards("4C 5C 9C"))
    assert game.face_up == (cards("6H KD AS"), cards("JC QC 2C"))


@pytest.mark.parametrize("move", ["AS/9C", "4C/4S", "4S/AS", "AS/3H"])
def test_a_swap_is_between_ones_own_hand_and_face_up_cards(move):
    assert refusal(swapping(), move) is Refusal.NOT_HELD


@pytest.mark.parametrize("move", ["AS/4S", "accept", "time_out"])
def test_the_events_of_a_swap_name_no_card(move):
    assert {event.cards for event in attempt(swapping(), move).events} == {()}


def test_ready_ends_a_players_swapping():
    game = after(swapping(), "0:ready")
    assert game.acting == (1,) and game.hands == swapping().hands
    assert refusal(game, "0:AS/4S") is refusal(game, "0:ready") is Refusal.ALREADY_READY
    assert legal_moves(game.view(0)) == [] and suggestion(game.view(0)) == ()


def test_nobody_plays_during_the_swap_or_swaps_after_it():
    assert refusal(swapping(), "3H") is Refusal.STILL_SWAPPING
    assert refusal(after(swapping(), "ready", "ready"), "AS/4S") is Refusal.SWAP_OVER


@pytest.mark.parametrize("move", ["accept", "time_out"])
def test_one_tap_or_the_clock_puts_the_best_cards_up_and_is_ready(move):
    assert suggestion(swapping().view(0)) == cards("KD AS 10D")
    game = after(swapping(), move)
    assert (game.face_up[0], game.hands[0]) == (cards("KD AS 10D"), cards("3H 4S 6H"))
    assert game.acting == (1,)


def test_the_suggestion_swaps_no_card_for_its_equal():
    game = position(["KC 3H 4H", "5S"], up=["KS AS 2S"], swapping=True)
    assert suggestion(game.view(0)) == game.face_up[0]


def test_turns_stand_still_until_the_swap_is_over():
    game = after(swapping(), "AS/4S", "0:ready", "2C/9C")
    assert game.turns == 0
    assert told(game, "ready") == "ready start"
    assert after(game, "ready").turns == 1


def test_the_lowest_ordinary_card_in_hand_starts():
    assert starter("2H 10H JH", "QS KS 9S", "AD KD QD") == 1


def test_the_starter_is_judged_after_the_swap_and_may_lead_anything():
    game = after(swapping(), "3H/KD", "ready", "ready")
    assert game.acting == (1,)
    assert after(game, "5C").pile == cards("5C")


@pytest.mark.parametrize(("first", "starts"), [(0, 0), (1, 2), (2, 2), (3, 0)])
def test_a_tie_goes_to_the_first_in_seat_order(first, starts):
    assert starter("3H", "4H", "3S", "5H", first=first) == starts
    assert deal(4, first=first).turn == first


def test_hands_without_an_ordinary_card_tie():
    assert starter("2H 2S 2D", "10H 10S 10D", first=1) == 1


def test_play_starts_when_the_last_one_swapping_leaves():
    game = after(position(["5H", "4H", "3H"], swapping=True), "ready", "ready", "2:leave")
    assert (game.acting, game.turns) == ((1,), 1)
