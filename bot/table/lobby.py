"""Opening a table, taking seats and dealing."""

from bot.table.actions import Refused, Said, Who
from bot.table.model import HOUR, Phase, Seat, Shown, Table, Turn
from bot.table.names import distinct
from engine import MAX_PLAYERS, MIN_PLAYERS, deal

EVENING = 6 * HOUR  # a longer break starts a new tally


def reopen(table: Table, now: float, *, rematch: bool) -> None:
    """Turns a finished table into a lobby with a new board. A rematch keeps the computers."""
    table.discard(table.display.board)
    for seat in table.seats:
        table.discard_hand(seat)
    if now - table.touched > EVENING:
        table.wins = {}
    table.seats = [Seat(s.user, s.name, s.level) for s in table.seats if s.level and rematch]
    table.display.board, table.rematch = Shown(), rematch
    table.phase, table.number = Phase.LOBBY, table.number + 1
    table.host, table.game = None, None


def seat(table: Table, who: Who) -> None:
    if who.user is None:
        raise Refused(Said.ANONYMOUS)
    if table.seat_of(who.user):
        raise Refused(Said.ALREADY_SEATED)
    require_lobby(table)
    if len(table.seats) >= MAX_PLAYERS:
        raise Refused(Said.FULL)
    name = distinct(who.name, [seat.name for seat in table.seats])
    table.seats.append(Seat(who.user, name, private=who.prefers_private or table.solo))
    table.host = table.host or who.user


def unseat(table: Table, leaver: Seat) -> None:
    table.discard_hand(leaver)
    table.seats.remove(leaver)
    if table.host == leaver.user:
        table.host = next((seat.user for seat in table.seats if seat.human), None)
    if table.host is None:
        table.phase = Phase.OVER


def start(table: Table, now: float) -> None:
    require_lobby(table)
    if len(table.seats) < MIN_PLAYERS:
        raise Refused(Said.TOO_FEW)
    for seat in table.seats:
        seat.wants_stop, seat.looks = False, 0
    if table.rematch:
        rotated = table.order[1:] + table.order[:1] + [seat.user for seat in table.seats]
        table.seats.sort(key=lambda seat: rotated.index(seat.user))
    game = deal(len(table.seats), table.settings.rules, first=0 if table.rematch else None)
    users = [seat.user for seat in table.seats]
    table.game, table.order = game, users[game.turn :] + users[: game.turn]
    table.phase, table.turn = Phase.PLAYING, Turn(began=now)


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refused(Said.STARTED if table.running else Said.NO_TABLE)
