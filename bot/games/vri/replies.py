"""The game's own verbs, and what it tells a player of their action."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine import Card, Event

CALL, KNOCK = "o", "k"  # in buttons already sent


class VriNotice(StrEnum):
    CALLED = auto()
    KNOCKED = auto()
    ALREADY_CAUGHT = auto()
    KNOCK_BARRED = auto()
    DECIDE = auto()


class Stuck(StrEnum):
    """Why the bot drew for a player."""

    NO_FIT = auto()
    FIRST_TURN = auto()
    NO_ANSWER = auto()


class Lesson(StrEnum):
    FIRST = auto()
    SET = auto()
    WILD = auto()
    CALL = auto()


class Deeds(NamedTuple):
    played: tuple[Card, ...] = ()
    drawn: tuple[Card, ...] = ()
    passed: bool = False
    says: tuple[int, ...] = ()
    breach: Event | None = None
