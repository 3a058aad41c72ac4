from random import Random

import pytest

from engine import (
    DECK,
    Card,
    Ending,
    Level,
    Rules,
    card_points,
    choose,
    hand_points,
    match_goal,
    match_rules,
    round_points,
    stop,
)
from engine.match import Length
from tests.kit.positions import after, position

MATCH = match_rules(Rules())


@pytest.mark.parametrize(
    ("card", "points"),
    {"8H": 50, "KS": 10, "QD": 10, "JC": 10, "10H": 10, "7S": 7, "AD": 1}.items(),
)
def test_what_a_card_is_worth(card, points):
    assert card_points(Card(card), MATCH) == points


def test_fifty_points_go_with_whichever_rank_is_wild():
    aces_wild = Rules(wild="A")
    assert [card_points(Card(card), aces_wild) for card in ("AD", "8D")] == [50, 8]
    assert hand_points(DECK, aces_wild) == 4 * (50 + sum(range(2, 11)) + 30)


def test_a_round_ends_at_the_first_winner_who_scores_the_other_hands():
    game = position("5H", ["9D 3C", "2H", "8S KD AC"], turn=1, rules=MATCH)
    assert round_points(game) == (0, 0, 0)
    game = after(game, "2H")
    assert game.places == (1, 0, 2)
    assert round_points(game) == (0, 12 + 61, 0)


def test_a_blocked_round_goes_to_the_fewest_cards_which_count_for_nothing():
    game = position("5H", ["9D 3C", "KS"], stock="", rules=MATCH)
    game = after(game, "pass", "pass", "pass", "pass")
    assert game.ending is Ending.STALLED
    assert round_points(game) == (0, 12)


def test_a_leavers_cards_count_for_nothing():
    game = position("5H", ["2H", "8S", "4C"], rules=MATCH)
    assert round_points(after(game, "1:leave", "2H")) == (4, 0, 0)
    assert round_points(after(game, "1:leave", "2:leave")) == (0, 0, 0)


def test_a_round_that_is_stopped_scores_nothing():
    assert round_points(stop(position("5H", ["2H", "8S"], rules=MATCH))) == (0, 0)


def test_a_match_keeps_the_house_rules():
    assert match_rules(Rules(wild="J", mao=True)) == Rules(
        wild="J", mao=True, play_on=False, for_points=True
    )


def test_two_play_to_a_hundred_and_every_table_has_a_shorter_and_a_longer_match():
    assert match_goal(2).points == 100
    for players in range(2, 7):
        short, normal, long = (match_goal(players, length).points for length in Length)
        assert 0 < short < normal < long


@pytest.mark.parametrize("players", [1, 11])
def test_a_match_takes_as_many_players_as_a_game(players):
    with pytest.raises(ValueError, match="players"):
        match_goal(players)


def test_hard_goes_out_when_it_can():
    game = position("5H", ["8C 8D", "9D KD QD JD 10D 8S"], rules=MATCH)
    assert len(choose(game.view(0), Level.HARD, Random()).cards) == 2


def test_hard_sheds_the_dearer_card_when_its_one_rival_is_about_to_go_out():
    def choice(rules):
        game = position("5H", ["KH 2H 4S", "9D"], rules=rules)
        return str(choose(game.view(0), Level.HARD, Random()))

    assert (choice(Rules()), choice(MATCH)) == ("2H", "KH")
