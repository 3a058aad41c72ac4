"""What people ask of a table, and what it answers."""

from collections.abc import Mapping
from enum import Flag, StrEnum, auto
from typing import NamedTuple

from bot.table.languages import Locale
from bot.table.preferences import Preferences


class Verb(StrEnum):
    """The values are in buttons already sent, so they never change. A game may add its own letters,
    and `plug_in` refuses a clash."""

    NEW = "n"
    JOIN = "j"
    LEAVE = "l"
    DEAL = "d"
    MOVE = "m"
    CHOOSE = "c"  # a step towards a move
    MY_CARDS = "h"
    REFRESH = "r"
    TO_PRIVATE = "p"
    TO_GROUP = "g"
    BRING_DOWN = "b"
    SET = "s"
    PANEL = "e"
    STOP = "x"
    AGAIN = "a"
    COMPUTER = "u"
    PICK = "z"  # the winner's, for the next game
    FORGET = "f"
    QUEUE = "q"  # for the next game
    BACK = "i"
    PAUSE = "P"
    RESUME = "R"
    SKIP = "S"
    REMOVE = "X"
    LET_BACK = "B"  # Its argument is the fingerprint of somebody who was removed.
    HOW_TO = "H"
    LANGUAGE = "L"  # one's own
    VOTE = "v"  # in one that is open
    WITHDRAW = "V"
    NUDGES = "N"  # in the private chat
    FRIENDS = "F"  # opens a table by invitation
    WAIT = "W"  # for more of them, in place of dealing by itself
    SCORES = "T"
    ASKING = "A"  # whether one is asked to a rematch


class Motion(StrEnum):
    """What a table can vote on. The values are in buttons too."""

    SKIP = "S"
    REMOVE = "X"
    LET_BACK = "B"
    STOP = "x"
    FINISH = "F"  # once somebody has won


SURE = "sure"  # the argument of a button that confirms, or picks a game for, a command
FOR_GOOD = "for good"  # the argument of a `TO_PRIVATE` that holds for later games too
AS_A_MATCH = "match=True"  # a wish, which holds for one table and its rematches


class Action(NamedTuple):
    """A button names the `game` and the seat's count of `moves` it was made for."""

    verb: str
    arg: str = ""
    table: str = ""
    game: int | None = None
    moves: int = 0


class Actor(NamedTuple):
    """`user` is None for an anonymous admin or a channel."""

    user: int | None
    name: str = ""
    admin: bool = False
    preferences: Preferences = Preferences()
    outsider: bool = False  # not a member of the group
    message: int = 0  # the one they tapped
    screen_moved: bool = False  # it has just moved under their finger
    crowned: bool = False
    label: int = 0
    steps: Mapping[str, int] = {}  # on each game's ladder
    locale: Locale | None = None


class Role(Flag):
    NOBODY = 0
    ANYONE = auto()
    MEMBER = auto()  # of the group, and not anonymous
    AWAITED = auto()  # by a rematch
    QUEUED = auto()
    SEATED = auto()
    IN_GAME = auto()  # seated and has not left, though perhaps out of cards
    PLAYING = auto()  # and not out of cards
    CHOOSER = auto()  # the last winner, with something to pick for the next game
    HOST = auto()
    ADMIN = auto()
    PASSER_BY = auto()  # anyone, at a table that nobody sits at or that has been abandoned


class Notice(StrEnum):
    """What a person is told of their action."""

    NOTHING = auto()
    JOINED = auto()
    LEFT = auto()
    DEALT = auto()
    MOVED = auto()
    CARDS = auto()
    SAVED = auto()
    STOPPED = auto()
    VOTED = auto()
    WITHDRAWN = auto()
    BACK_IN_GROUP = auto()
    TABLE_OPEN = auto()
    FORGOTTEN = auto()
    SECRET_CHOSEN = auto()
    DEAL_WAITS = auto()
    QUEUED = auto()
    QUEUED_AT_FULL_TABLE = auto()
    QUEUED_TOO_LATE = auto()
    UNQUEUED = auto()
    WELCOME_BACK = auto()
    PAUSED = auto()
    RESUMED = auto()
    SKIPPED = auto()
    REMOVED = auto()
    WHOM_TO_REMOVE = auto()
    LET_BACK = auto()
    LANGUAGE_CHOSEN = auto()
    MODE_CHANGED = auto()
    NUDGES_ON = auto()
    NUDGES_OFF = auto()
    ASKING_ON = auto()
    ASKING_OFF = auto()
    WAITING = auto()

    NO_TABLE = auto()
    BAD_BUTTON = auto()
    OLD_GAME = auto()
    STALE = auto()
    ANONYMOUS = auto()
    NOT_SEATED = auto()
    JOIN_FIRST = auto()
    ALREADY_SEATED = auto()
    FULL = auto()
    STARTED = auto()
    CONFIRM_LEAVING = auto()
    CONFIRM_STOPPING = auto()
    VOTE_OVER = auto()
    NOT_VOTED = auto()
    ADMINS_ONLY = auto()
    ADMINS_START = auto()
    OTHER_TOPIC = auto()
    QUEUE_FULL = auto()
    NOT_AWAY = auto()
    IS_PAUSED = auto()
    NOT_PAUSED = auto()
    NO_MORE_PAUSES = auto()
    NOBODY_THERE = auto()
    SCREEN_MOVED = auto()
    NOT_STARTED = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    OTHER_GAME = auto()
    GAME_OVER = auto()
    ROUND_OVER = auto()
    NEXT_ROUND = auto()
    NOT_PLAYING = auto()
    NOT_YOUR_TURN = auto()
    NO_COMPUTER = auto()
    RULES_FIXED = auto()
    NO_OFFER = auto()
    ALREADY_DEALT = auto()
    MAY_NOT_STOP = auto()
    MAY_NOT_SET = auto()
    CHANGED_MEANWHILE = auto()
    OUTSIDER = auto()
    BARRED = auto()
    MAY_NOT_LET_BACK = auto()
    ONLY_A_GUEST = auto()
    TOO_MANY_TABLES = auto()
    LINK_FULL = auto()
    LINK_RUNNING = auto()
    LINK_FINISHED = auto()
    LINK_EXPIRED = auto()
    LINK_MISTYPED = auto()
    MEMBERSHIP_UNKNOWN = auto()
    UNSEEN = auto()
    NOT_HERE = auto()
    SLOW_DOWN = auto()
    TRY_AGAIN = auto()
    UPGRADING = auto()
    BROKEN = auto()


class Reply(NamedTuple):
    """`detail` is the game's own account. Its screens word it, in place of the notice."""

    notice: Notice = Notice.NOTHING
    detail: object = None
    refused: bool = False


class Refused(Exception):
    def __init__(self, notice: Notice = Notice.NOTHING, detail: object = None) -> None:
        self.reply = Reply(notice, detail, refused=True)
