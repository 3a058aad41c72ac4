from statistics import median, quantiles

import pytest

from engine import EventKind, Level, apply, choose, deal, leads
from tests.kit.playouts import play_out

ONLY_IN_THE_LONG_RUN = [pytest.param(players, marks=pytest.mark.long_case) for players in (8, 9)]


@pytest.mark.parametrize("players", [*range(2, 8), *ONLY_IN_THE_LONG_RUN, 10])
def test_every_invariant_holds_at_every_step(players, long):
    for seed in range(12 if long else 1):
        play_out(deal(players, seed=f"playout {players} {seed}"))


@pytest.mark.parametrize(
    ("players", "middle", "p95", "stuck", "reshuffled"),
    [
        (2, 16, 44, 0.31, 0.05),
        pytest.param(3, 32, 73, 0.34, 0.28, marks=pytest.mark.long_case),
        pytest.param(4, 50, 102, 0.35, 0.63, marks=pytest.mark.long_case),
        pytest.param(6, 88, 158, 0.36, 0.99, marks=pytest.mark.long_case),
    ],
)
def test_game_lengths_agree_with_an_independent_simulator(players, middle, p95, stuck, reshuffled):
    games, lengths, stuck_turns, reshuffles = 3000 // players, [], 0, 0
    for seed in range(games):
        game, seen = deal(players, seed=str(seed)), set()
        while not game.ending:
            view = game.view(game.turn)
            stuck_turns += not view.drawn and not leads(view)
            game, events = apply(game, game.turn, choose(view, Level.NORMAL, None))
            seen.update(event.did for event in events)
        lengths.append(game.turns)
        reshuffles += EventKind.RESHUFFLE in seen
    assert median(lengths) == pytest.approx(middle, rel=0.07)
    assert quantiles(lengths, n=20)[-1] == pytest.approx(p95, rel=0.1)
    assert stuck_turns / sum(lengths) == pytest.approx(stuck, abs=0.015)
    assert reshuffles / games == pytest.approx(reshuffled, abs=0.04)
