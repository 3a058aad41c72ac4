"""Opening a table, taking seats and dealing."""

from bot.table.actions import Refused, Said, Who
from bot.table.model import Phase, Seat, Shown, Table, Turn
from bot.table.names import distinct
from engine import MAX_PLAYERS, MIN_PLAYERS, deal


def reopen(table: Table) -> None:
    """Turns a finished table into an empty lobby with a new board."""
    table.discard(table.display.board)
    for seat in table.seats:
        table.discard_hand(seat)
    table.display.board = Shown()
    table.phase, table.number = Phase.LOBBY, table.number + 1
    table.seats, table.host, table.game = [], None, None


def seat(table: Table, who: Who) -> None:
    if who.user is None:
        raise Refused(Said.ANONYMOUS)
    if table.seat_of(who.user):
        raise Refused(Said.ALREADY_SEATED)
    require_lobby(table)
    if len(table.seats) >= MAX_PLAYERS:
        raise Refused(Said.FULL)
    name = distinct(who.name, [seat.name for seat in table.seats])
    table.seats.append(Seat(who.user, name, private=who.prefers_private))
    table.host = table.host or who.user


def unseat(table: Table, leaver: Seat) -> None:
    table.discard_hand(leaver)
    table.seats.remove(leaver)
    if table.host == leaver.user:
        table.host = next((seat.user for seat in table.seats), None)
    if table.host is None:
        table.phase = Phase.OVER


def start(table: Table, now: float) -> None:
    require_lobby(table)
    if len(table.seats) < MIN_PLAYERS:
        raise Refused(Said.TOO_FEW)
    for seat in table.seats:
        seat.wants_stop, seat.looks = False, 0
    table.game = deal(len(table.seats), table.settings.rules)
    table.phase, table.turn = Phase.PLAYING, Turn(began=now)


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refused(Said.STARTED if table.running else Said.NO_TABLE)
