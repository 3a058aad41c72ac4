"""Taking a person out of a table's records."""

from bot.table import lobby
from bot.table.model import Phase, Shown, Table

NOBODY = -100  # below every computer's id
NO_NAME = "?"


def forget(table: Table, user: int) -> None:
    """Someone still playing is only marked, and is forgotten when that game is over."""
    seat = table.seat_of(user)
    if seat and table.running and seat in table.people_playing():
        seat.forget = True
        return
    if seat and table.phase is Phase.LOBBY:
        lobby.unseat(table, seat)
    elif seat:
        seat.user, seat.name = NOBODY - table.seats.index(seat), NO_NAME
        seat.hand, seat.private, seat.forget = Shown(), False, False
    display = table.display
    for result in filter(None, [table.result, *display.outbox]):
        for standing in result.places:
            if standing.user == user:
                standing.user, standing.name = NOBODY, NO_NAME
    display.litter = [litter for litter in display.litter if user not in (litter.chat, litter.user)]
    table.wins.pop(user, None)
    table.order = [other for other in table.order if other != user]
    if table.host == user:
        table.host = next((other.user for other in table.people_playing()), None)
