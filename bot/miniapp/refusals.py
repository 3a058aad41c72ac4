"""Why a page is turned away."""

from enum import StrEnum, auto


class Reason(StrEnum):
    FORGED = auto()  # or another bot's, or opened outside Telegram
    EXPIRED = auto()
    NO_TABLE = auto()
    OUTSIDER = auto()
    REMOVED = auto()
    UNCONFIRMED = auto()  # Telegram would not say whether they are in the group
    MALFORMED = auto()
    FLOOD = auto()
    TOO_MANY_PAGES = auto()
    BUSY = auto()

    @property
    def passes(self) -> bool:
        """Whether the page should try again by itself."""
        return self in (Reason.FLOOD, Reason.BUSY, Reason.UNCONFIRMED)


class TurnedAway(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class HasLeft(Exception):
    """The visitor has given up their place at a table by link, so their page goes home."""
