"""Which messages are behind the table, and in what order they matter."""

from dataclasses import dataclass
from enum import Enum, auto
from hashlib import blake2b

from bot.screens.announcements import announcement, reminder
from bot.screens.board import board
from bot.screens.hand import hand
from bot.screens.screen import Screen
from bot.screens.solo import solo
from bot.table.model import Seat, Shown, Table
from bot.table.scene import Scene, lacks_hand, scene

# Under a shared budget an old board goes ahead of the hand on turn. If that turn has already been
# kept waiting, only the oldest does. An off-turn hand waits until the budget is spare.
OLD_BOARD, OLDEST_BOARD, KEPT_WAITING, SPARE = 20, 25, 2.5, 3
UNSURE = "?"


class Kind(Enum):
    BOARD = auto()
    HAND = auto()
    REMINDER = auto()
    ANNOUNCEMENT = auto()
    DELETE = auto()


@dataclass(slots=True, repr=False)
class Job:
    """One call. It sends when `message` is 0, and edits or deletes that message otherwise."""

    kind: Kind
    subject: object  # whose hand, which turn, which result or which litter
    chat: int
    screen: Screen
    mark: str = ""
    message: int = 0
    topic: int = 0
    user: int = 0  # set for an ephemeral message
    quiet: bool = False
    on_turn: bool = False
    delay: float = 0
    started: float = 0
    crowded: bool = False  # it would be over the limit if ephemeral calls count

    @property
    def key(self) -> tuple[Kind, object]:
        return self.kind, self.subject


def digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=5).hexdigest()


class Sketches:
    """The screens last drawn for a table. Most of the painter's steps find them unchanged."""

    def __init__(self, bot: str) -> None:
        self._bot = bot
        self._drawn: dict[tuple[int, bool], tuple[Scene, Screen, str]] = {}

    def of(self, table: Table, seat: Seat | None) -> tuple[Screen, str]:
        """A seat's hand or else the board, with the mark that tells whether it needs painting."""
        key, seen = (seat.user, seat.private) if seat else (0, False), scene(table, seat)
        if key not in self._drawn or self._drawn[key][0] != seen:
            if not seat:
                screen = board(seen, self._bot)
            else:
                screen = solo(seen) if table.solo else hand(seen, private=seat.private)
            if seen.view and seen.view.on_turn(seen.view.seat):
                # What others do meanwhile must not move the buttons under the player's finger.
                mark = digest(turn_id(table), seen.view.hand, screen.keyboard)
            else:
                mark = digest(screen)
            self._drawn[key] = seen, screen, mark
        return self._drawn[key][1:]


def plan(table: Table, sketches: Sketches, now: float, *, shared: bool) -> list[Job]:
    display, turn = table.display, table.turn
    news = [
        Job(Kind.ANNOUNCEMENT, (r.number, r.ending), table.chat, announcement(scene(table), r))
        for r in display.outbox[:1]  # one at a time keeps them in order
    ]
    if (seat := table.on_turn) and turn.reminder and not turn.reminder.message:
        screen = reminder(scene(table), seat.user, seat.name)
        news.append(Job(Kind.REMINDER, turn_id(table), table.chat, screen))
    boards = []
    if not table.solo and (display.board.message or table.is_open):
        boards = _behind(display.board, Job(Kind.BOARD, 0, table.chat, *sketches.of(table, None)))
    for job in (*news, *boards):
        job.topic = table.topic

    first, blank, movers, others = list[Job](), list[Job](), list[Job](), list[Job]()
    mover = table.game.history[-1].seat if table.game and table.game.history else None
    for at, seat in enumerate(table.seats):
        for job in _hand(table, seat, sketches):
            unknown = not seat.hand.mark or seat.hand.mark.startswith(UNSURE)
            group = (
                first if job.on_turn else blank if unknown else movers if at == mover else others
            )
            group.append(job)
    if not shared:
        return [*first, *blank, *movers, *news, *boards, *others]
    for job in (*movers, *others):
        job.delay = SPARE if job.user and table.running else 0
    down_to_one = any(seat.down_at > display.board_at for seat in table.seats)
    age = now - display.board_at
    if down_to_one or age > (OLDEST_BOARD if now - turn.began > KEPT_WAITING else OLD_BOARD):
        return [*news, *boards, *first, *blank, *movers, *others]
    return [*news, *first, *blank, *boards, *movers, *others]


def turn_id(table: Table) -> tuple[int, int | None]:
    return table.number, table.game.turns if table.game else None


def turn_is_shown(table: Table, behind: list[Job]) -> bool:
    seat = table.on_turn
    if not seat or seat.level or seat.opening_until:
        return False
    if any(job.on_turn or job.kind is Kind.REMINDER for job in behind):
        return False
    if lacks_hand(seat):
        current = all(job.kind is not Kind.BOARD for job in behind)
        return current or table.display.board_at >= table.turn.began
    return True


def _hand(table: Table, seat: Seat, sketches: Sketches) -> list[Job]:
    if seat.opening_until or not (seat.hand.message or (seat.private and table.is_open)):
        return []
    (screen, mark), on_turn = sketches.of(table, seat), seat is table.on_turn
    chat, user = (seat.user, 0) if seat.private else (table.chat, seat.user)
    job = Job(Kind.HAND, seat.user, chat, screen, mark, user=user, on_turn=on_turn)
    return _behind(seat.hand, job)


def _behind(shown: Shown, job: Job) -> list[Job]:
    job.message, job.quiet = (0, True) if shown.renew else (shown.message, False)
    return [] if job.message and shown.mark == job.mark else [job]
