"""Removing a player, who stays out for the rest of the evening unless they are let back in.

The rule is the same at every kind of table. `votes.py` decides on a removal, and `permissions.py`
enforces it.
"""

from bot.table import flow, lobby
from bot.table.model import Seat, Standing, Table, fingerprint_of


def take_out(table: Table, seat: Seat, now: float) -> None:
    """Removes the player. If only one person is left and nobody has won, the game has no places."""
    table.barred[fingerprint_of(table.id, seat.user)] = Standing(seat.user, seat.name)
    table.queue = [each for each in table.queue if each.user != seat.user]
    table.touched = now
    if table.venue.by_invitation:
        table.evening.stayers = 0
    if not (state := table.playing):
        lobby.leave(table, seat.user, now)
        return
    with flow.playing(table, now) as game:
        seat.removed = True
        seat.away = False
        flow.leave(table, game, seat, now)
        has_a_winner = game.progress.out and not table.match
        state.unranked |= not has_a_winner and len(table.people_still_here()) < 2


def end_at(table: Table) -> float | None:
    """Returns when the removals expire, unless somebody plays before then."""
    return lobby.evening_ends_at(table) if table.barred else None
