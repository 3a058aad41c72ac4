"""Seeded matches, with people who stray, leave in mid-round and come or go between rounds."""

from itertools import count
from random import Random
from statistics import median

import pytest

import engine as vri
from engine import Effect, Law, Level, Rules, idiot
from engine.cards import without
from engine.match import Length, is_over, round_score, standings, totals
from engine.vri.rules import all_cards
from tests.bench.matches import play_match, vri_round
from tests.kit.idiot_playouts import playout
from tests.kit.playouts import play_out

MODES = [
    Rules(),
    Rules(wild="A", sets=False, wild_finish=False),
    Rules(laws=(Law("2", Effect.STACK, 2), Law("Q", Effect.SKIP), Law("K", Effect.DRAW, 1))),
    Rules(mao=True),
]
WORTH = dict(
    zip(
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"],
        [*range(1, 11), 10, 10, 10],
        strict=True,
    )
)


def check_match(play_round, players, most_players, goal, rng):
    """`play_round` gives the finished game and its points, for a number of players."""
    seated, newcomers = list(range(players)), count(players)
    rounds, left, scored = [], [], dict.fromkeys(seated, 0)
    while not is_over(rounds, goal):
        assert len(rounds) < goal.rounds
        if len(seated) > 2 and rounds and rng.random() < 0.1:
            left.append(seated.pop(rng.randrange(len(seated))))
        if len(seated) < 2 or (len(seated) < most_players and rng.random() < 0.1):
            seated.append(next(newcomers))
        game, points = play_round(len(seated))
        rounds.append(round_score(seated, game.places, points))
        for player, won in zip(seated, points, strict=True):
            scored[player] = scored.get(player, 0) + won
        left += [seated[seat] for seat in game.left]
        seated = [player for player in seated if player not in left]
        assert totals(rounds) == scored
    places = standings(rounds, left)
    assert places[len(seated) :] == tuple(reversed(left))
    assert sorted(places[: len(seated)]) == sorted(seated)
    in_order = [scored[player] for player in places[: len(seated)]]
    assert in_order == sorted(in_order, reverse=True)
    if len(rounds) < goal.rounds:
        assert [player for player in places if scored[player] >= goal.points] == [places[0]]


@pytest.mark.parametrize("players", range(2, 7))
def test_vri_matches_end_and_the_winners_score_every_card_left_in_a_hand(players, long):
    def play_round(seats):
        dealt = vri.deal(seats, rules, seed=str(rng.random()))
        # These players never say a phrase, so a Mao that wants one for most cards takes them long.
        game = play_out(dealt, check=lambda *_: None, limit=50_000)
        held = without(all_cards(seats), (*game.stock, *game.pile, *game.hands[game.places[0]]))
        worth = sum(50 if card.rank == rules.wild else WORTH[card.rank] for card in held)
        points = vri.round_points(game)
        assert points[game.places[0]] == sum(points) == worth
        assert len(game.out) <= 1
        return game, points

    for number in range(40 if long else 4):
        rng, rules = Random(f"{players} {number}"), vri.match_rules(MODES[number % len(MODES)])
        goal = vri.match_goal(players, rng.choice(list(Length)))
        check_match(play_round, players, vri.MAX_PLAYERS, goal, rng)


@pytest.mark.parametrize("players", range(2, 6))
def test_idiot_matches_end_and_each_round_gives_a_point_for_every_pair(players, long):
    def play_round(seats):
        game = playout(seats, rng.random())
        points = idiot.round_points(game)
        assert [points[seat] for seat in game.places] == list(reversed(range(seats)))
        return game, points

    for number in range(30 if long else 1):
        rng = Random(f"{players} {number}")
        check_match(play_round, players, idiot.MAX_PLAYERS, idiot.match_goal(Length.SHORT), rng)


@pytest.mark.parametrize("rules", MODES)
def test_hard_computers_finish_a_round_for_points_in_every_mode(rules):
    def hard(game, rng):
        return game.turn, vri.choose(game.view(game.turn), Level.HARD, rng)

    for players in (2, 4):
        dealt = vri.deal(players, vri.match_rules(rules), seed="hard")
        assert sum(vri.round_points(play_out(dealt, hard, check=lambda *_: None))) > 0


@pytest.mark.parametrize("players", range(3, 7))
def test_the_median_match_is_three_to_five_rounds(players):
    goal = vri.match_goal(players)
    played = (play_match(vri_round, players, goal, f"median {number}") for number in range(15))
    assert 3 <= median(len(rounds) for rounds, _ in played) <= 5
