"""Scoring a match: a set number of rounds, with points for places."""

from engine.idiot.state import Game
from engine.match import Goal, Length

_ROUNDS = {Length.SHORT: 2, Length.NORMAL: 3, Length.LONG: 5}  # A round is about 80 turns.


def match_goal(length: Length = Length.NORMAL) -> Goal:
    return Goal(rounds=_ROUNDS[length])


def round_points(game: Game) -> tuple[int, ...]:
    """Returns each seat's points: one for every player behind it, once the game has places."""
    points = [0] * len(game.hands)
    for behind, seat in enumerate(reversed(game.places)):
        points[seat] = behind
    return tuple(points)
