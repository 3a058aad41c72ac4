"""The game's own verbs, and what it tells a player of their action."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine import Card, Event

# These letters are in buttons that have been sent, so they cannot change.
CALL = "o"
KNOCK = "k"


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
    """What a player's tap did, for the toast that answers it."""

    played: tuple[Card, ...] = ()
    drawn: tuple[Card, ...] = ()
    passed: bool = False
    says: tuple[int, ...] = ()
    breach: Event | None = None
