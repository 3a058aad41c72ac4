"""Computer players. Each sees one seat's view, with its public history, and nothing more."""

from enum import StrEnum, auto
from random import Random

from engine.computers.hard import hard
from engine.computers.simple import easy, normal
from engine.moves import Move
from engine.state import View


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


_PLAYERS = {Level.EASY: easy, Level.NORMAL: normal, Level.HARD: hard}


def choose(view: View, level: Level, rng: Random) -> Move:
    """A play, draw or pass for the viewer, who must be on turn. Calling is left to the caller."""
    if not view.on_turn(view.seat):
        raise ValueError("it is not this seat's turn")
    return _PLAYERS[level](view, rng)
