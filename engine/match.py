"""A match of any game: what its rounds add up to, when it is over, and who is champion.

A player is any key that stays the same from round to round, since seat numbers may change.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Generic, TypeVar

Player = TypeVar("Player", bound=Hashable)


class Length(StrEnum):
    SHORT = auto()
    NORMAL = auto()
    LONG = auto()


@dataclass(frozen=True, slots=True)
class Goal:
    """A match ends after `rounds`, or as soon as somebody has `points`, unless that is zero."""

    rounds: int
    points: int = 0

    def __post_init__(self) -> None:
        if self.rounds < 1 or self.points < 0:
            raise ValueError("a goal has at least one round, and no negative points")


@dataclass(frozen=True, slots=True)
class RoundScore(Generic[Player]):
    """Those who played one round, best first, and their points in the same order."""

    places: tuple[Player, ...]
    points: tuple[int, ...]

    def __post_init__(self) -> None:
        if not 0 < len(self.places) == len(set(self.places)) == len(self.points):
            raise ValueError("a round has players, each with one place and one score")


def round_score(
    seated: Sequence[Player], places: Sequence[int], points: Sequence[int]
) -> RoundScore[Player]:
    """Builds a round's score from each seat's player and points, and the game's `places`."""
    return RoundScore(
        places=tuple(seated[seat] for seat in places),
        points=tuple(points[seat] for seat in places),
    )


def totals(rounds: Sequence[RoundScore[Player]]) -> dict[Player, int]:
    """The points of everyone who has played a round."""
    total: dict[Player, int] = {}
    for played in rounds:
        for player, points in zip(played.places, played.points, strict=True):
            total[player] = total.get(player, 0) + points
    return total


def is_over(rounds: Sequence[RoundScore[Player]], goal: Goal) -> bool:
    most = max(totals(rounds).values(), default=0)
    return 0 < goal.points <= most or goal.rounds <= len(rounds)


def standings(
    rounds: Sequence[RoundScore[Player]], left: Sequence[Player] = ()
) -> tuple[Player, ...]:
    """Returns the players by points, champion first. The latest round's places break ties.

    Missing a round is worse than any place in it, so no tie remains. `left` lists those who have
    quit the match, in the order of leaving. Each of them takes the worst place still open.
    """
    total = totals(rounds)
    by_latest_place = dict.fromkeys(
        player for played in reversed(rounds) for player in played.places
    )
    stayed = [player for player in by_latest_place if player not in left]
    stayed.sort(key=lambda player: -total[player])
    gone = dict.fromkeys(player for player in reversed(left) if player in total)
    return (*stayed, *gone)
