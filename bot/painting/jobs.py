"""One call that would bring the chat closer to the table."""

from dataclasses import dataclass
from enum import Enum, auto
from hashlib import blake2b
from math import inf

from msgspec import msgpack

from bot.screens.screen import Screen
from bot.store.records.display import MAIN_THREAD, SentMessage, Thread
from bot.store.records.table import TableDocument

UNSURE = "?"  # goes before a digest while its call is under way
REFUSED = "refused"  # in place of the digest of a message that is not tried again
DAMAGE = "damage"  # the subject of that announcement
NO_SCREEN = Screen("")


class Kind(Enum):
    BOARD = auto()
    HAND = auto()
    MOVE_HAND = auto()  # a placeholder at the bottom of the chat, which the hand then fills
    NOTE = auto()  # of a turn
    VOTE = auto()
    ASKING = auto()  # for a rematch, in a private chat
    INLINE = auto()  # its subject is the message
    ANNOUNCEMENT = auto()
    PANEL = auto()
    DELETE = auto()
    RETIRE = auto()  # an edit that makes a dead message look dead


class Need(Enum):
    """Why a job matters, the most first. A budget may move some ahead."""

    TURN = auto()  # a hand that its player cannot move without
    BLANK = auto()  # a hand that shows no cards, or that is in a state which we do not know
    INVOLVED = auto()  # the hand of a player in the last move or the next
    NEWS = auto()
    BOARD = auto()
    OTHER = auto()  # any other hand
    CHORE = auto()


@dataclass(slots=True, repr=False)
class Job:
    """It sends when `message` is 0, and edits or deletes that message otherwise."""

    kind: Kind
    subject: object  # whose hand, or which result, vote, panel or dead message
    chat: int
    screen: Screen = NO_SCREEN
    digest: str = ""
    need: Need = Need.CHORE
    message: int = 0
    thread: Thread = MAIN_THREAD
    user: int = 0  # set for an ephemeral message
    loud: bool = False  # if it is a new message
    replaces: int = 0  # a message to delete first, so that there are never two
    tap: str = ""
    cue: tuple[int, bool, bool] | None = None  # the one that it gives
    turn: int | None = None  # the one that a hand offers moves for
    not_before: float = 0
    not_after: float = inf  # the pace may be broken to make this
    blocks_turn: bool = False  # the player cannot move until this is shown
    goes_alone: bool = False  # what follows it is planned only once it has landed
    choices: str = ""
    started: float = 0
    follows: int = 0  # This was the bot's latest known message in the group when the call started.
    crowded: bool = False  # it would be over the limit if ephemeral calls count

    @property
    def key(self) -> tuple[Kind, object]:
        return self.kind, self.subject


def in_order(jobs: list[Job], *first: Need) -> list[Job]:
    order = [*first, *Need]
    return sorted(jobs, key=lambda job: order.index(job.need))


def board_is_urgent(document: TableDocument) -> bool:
    game = document.table.round
    is_news = game and game.progress.urgent_at > document.display.board_at
    return bool(is_news) or document.table.between_rounds


def digest(*parts: object) -> str:
    return blake2b(msgpack.encode(parts), digest_size=5).hexdigest()


def target(document: TableDocument, job: Job) -> SentMessage | None:
    """Where the display keeps track of the job's message, if it still wants that message."""
    display = document.display
    if job.kind is Kind.HAND:
        assert isinstance(job.subject, int)
        hand = display.hands.get(job.subject)
        return (
            hand if hand and job.chat == (job.subject if hand.private else display.chat) else None
        )
    if job.kind is Kind.ASKING:
        return display.asked.get(job.chat)
    if job.chat != display.chat and not document.table.venue.by_invitation:
        return None
    match job.kind:
        case Kind.BOARD:
            return display.board
        case Kind.VOTE:
            return display.votes.get(str(job.subject))
        case Kind.PANEL:
            return next((p for p in display.panels if (p.user, p.message) == job.subject), None)
    return None


def if_behind(sent: SentMessage, job: Job) -> list[Job]:
    job.message = 0 if sent.renew else sent.message
    return [] if job.message and sent.digest == job.digest else [job]
