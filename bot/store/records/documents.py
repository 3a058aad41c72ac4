"""What is stored beside the tables. Fields may be added, with a default, but never changed."""

from typing import ClassVar

from msgspec import field

from bot.scores.month import Month, MonthScore
from bot.scores.score import Score
from bot.table.model import DAY, Record
from bot.table.settings import Settings

YEAR = 365 * DAY
KINDS: dict[str, type["Document"]] = {}  # an older format that extends a kind takes its place


class Document(Record):
    """Stored at ``<bot id>:<KIND>:<name>``. A missing one reads as the defaults."""

    KIND: ClassVar[str]

    def __init_subclass__(cls) -> None:
        KINDS[cls.KIND] = cls

    def lifetime(self, now: float) -> float:
        return YEAR


class Group(Document):
    KIND = "group"

    settings: Settings = Settings()


class Person(Document):
    KIND = "person"

    private: bool = False
    tables: list[str] = []  # oldest first
    chats: list[int] = []  # the groups and circles of friends that they have played in
    scores: dict[str, Score] = {}  # by game
    language: str | None = None  # their own choice
    lessons_seen: list[str] = []
    nudges: bool = True
    knows_of_nudges: bool = False  # They have made that choice, so a slow game does not ask.
    unasked: bool = False  # about rematches
    steps: dict[str, int] = {}  # on each game's ladder
    until: float = 0  # they are forgotten, and it only leads to seats that last until then
    salt: str = ""  # The ids of their circles are made from this random text.
    earlier_circles: dict[int, int] = {}  # Buttons sent at format 2 find their circle through this.

    def lifetime(self, now: float) -> float:
        return self.until - now if self.until and not self.language else 2 * YEAR


class Member(Document):
    """A person in a group. Its name is ``<chat>:<user>``, and ``members:<chat>`` lists it."""

    KIND = "member"

    name: str = ""  # numbered, if it looked like another's
    at: float = 0  # their latest seat or result
    month: MonthScore | None = None  # their latest, which ``ranks:<chat>`` lists
    crowned: bool = False  # as the `Season` has it, so that seating need not read that
    skeleton: str = field(default="", name="look")  # leads to their `TakenName`
    scores: dict[str, Score] = {}  # by game
    # Somebody who has left the group is out of its month until they sit down again.
    has_left: bool = False

    def lifetime(self, now: float) -> float:
        return self.at + YEAR - now if self.at else YEAR

    def recent_scores(self, now: float) -> dict[str, Score]:
        return {game: score for game, score in self.scores.items() if score.at > now - YEAR}


class Season(Document):
    """A group's, or that of a circle of friends. The scores are with its members."""

    KIND = "month"

    month: Month = field(default_factory=Month)


class TakenName(Document):
    """Who in a group is called something that looks so. Its name is ``<chat>:<look>``."""

    KIND = "taken-name"

    user: int = 0
    at: float = 0

    def lifetime(self, now: float) -> float:
        return self.at + YEAR - now


class ChatTables(Document):
    """All of a group's tables. A place leads only to the one that was last touched there."""

    KIND = "tables"

    tables: list[str] = []
