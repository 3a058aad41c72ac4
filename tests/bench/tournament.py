"""Computer players against each other: ``python -m tests.bench.tournament [games]``.

One challenger meets a table of another level, from each seat in turn. Everyone calls, so only the
card play is compared. The deals are not those that Hard was tuned on.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random

from engine import Level, apply, choose, deal
from tests.bench.report import Report, percentile


def contest(challenger, rest, players, number):
    """Whether the challenger went out first, and the CPU seconds of each of its moves."""
    game, seat = deal(players, seed=f"tournament {number}", first=0), number % players
    rng, thinking = Random(number), []
    while not (game.out or game.ending):
        started = time.process_time()
        move = choose(game.view(game.turn), challenger if game.turn == seat else rest, rng)
        thinking += [time.process_time() - started] * (game.turn == seat)
        game = apply(game, game.turn, move).game
    return (game.out or game.places)[0] == seat, thinking


def main(report, games):
    for challenger, rest, players, target in [
        (Level.NORMAL, Level.EASY, 2, 68),
        (Level.HARD, Level.NORMAL, 2, 58),
        (Level.HARD, Level.NORMAL, 4, 27),
    ]:
        with ProcessPoolExecutor() as pool:
            play = partial(contest, challenger, rest, players)
            results = list(pool.map(play, range(games), chunksize=100))
        share = sum(won for won, _ in results) / games
        ms = [1000 * seconds for _, thinking in results for seconds in thinking]
        margin = f"± {196 * sqrt(share * (1 - share) / games):.1f}"
        match = f"{challenger} against {rest}, {players} players"
        report.line(f"{match}: wins, %", 100 * share, at_least=target, note=margin)
        slowest = f"p99 {percentile(ms, 0.99):.1f}"
        report.line(f"{match}: CPU a move, ms", sum(ms) / len(ms), at_most=50, note=slowest)


if __name__ == "__main__":
    report = Report()
    main(report, int(sys.argv[1]) if sys.argv[1:] else 4000)
    report.finish()
