"""What is stored beside the tables. Fields may be added, with a default, but never changed."""

from typing import ClassVar

from msgspec import field

from bot.table.model import DAY, Record
from bot.table.score import Score
from bot.table.settings import Settings

YEAR = 365 * DAY


class Document(Record):
    """Stored at ``<bot id>:<KIND>:<name>``. A missing one reads as the defaults."""

    KIND: ClassVar[str]

    def lifetime(self, now: float) -> float:
        return YEAR


class Group(Document):
    KIND = "group"

    settings: Settings = Settings()


class Person(Document):
    KIND = "person"

    private: bool = False
    tables: list[str] = []  # oldest first
    chats: list[int] = []  # whose leaderboards they are on
    score: Score = field(default_factory=Score)


class Leaderboard(Document):
    KIND = "leaderboard"

    scores: dict[int, Score] = {}
