"""When people are not there: coming back, and pausing."""

from bot.table import clock, flow
from bot.table.actions import Motion, Notice, Refused
from bot.table.model import Pause, Seat, Table, Turn

PAUSES_EACH = 2  # in a game
PAUSE = 600


def come_back(table: Table, seat: Seat, now: float) -> bool:
    """Any tap shows that its player is there. True if a computer was minding the seat."""
    was_away = seat.away
    seat.strikes = 0
    seat.away = False
    seat.rung = False
    table.votes = [v for v in table.votes if (v.motion, v.about) != (Motion.SKIP, seat.user)]
    if was_away and table.running:
        if table.deserted_at is not None or table.acting == [seat]:
            table.turn = Turn(began=now)
        flow.note_presence(table, now)
        flow.note_forced_move(table)
    return was_away


def pause_length(table: Table) -> int:
    return 2 * table.settings.clock if table.slow else PAUSE


def pause(table: Table, seat: Seat, now: float) -> None:
    if table.pause:
        raise Refused(Notice.IS_PAUSED)
    if seat.pauses >= PAUSES_EACH:
        raise Refused(Notice.NO_MORE_PAUSES)
    seat.pauses += 1
    clock.run(table, now, shown=False)
    table.pause = Pause(seat.name, now, now + pause_length(table))


def resume(table: Table, now: float) -> None:
    if not table.pause:
        raise Refused(Notice.NOT_PAUSED)
    clock.resume(table, now)
