"""Whoever is removed stays out for the rest of the evening, unless they are let back in.

The rule is the same at every kind of table. `votes.py` decides, and `permissions.py` enforces.
"""

from bot.table import flow, lobby
from bot.table.forgetting import NO_NAME, NOBODY
from bot.table.model import Phase, Seat, Standing, Table, mark_of


def take_out(table: Table, seat: Seat, now: float) -> None:
    """Nobody wins by removing the last other person."""
    mark = mark_of(table.id, seat.user)
    table.barred.append(mark)
    table.barred_people[mark] = Standing(seat.user, seat.name)
    table.queue = [each for each in table.queue if each.user != seat.user]
    table.touched = now
    if table.venue.by_invitation:
        table.stayers = 0
    if table.phase is Phase.LOBBY:
        lobby.leave(table, seat.user, now)
        return
    with flow.playing(table, now) as game:
        seat.removed = True
        seat.away = False
        flow.leave(table, game, seat, now)
        has_a_winner = game.progress.out and not table.match
        table.unranked |= not has_a_winner and len(table.people_still_here()) < 2


def let_back(table: Table, mark: str) -> None:
    """The person may join again like anybody else. They do not get their cards back."""
    table.barred = [other for other in table.barred if other != mark]
    table.barred_people.pop(mark, None)


def person_marked(table: Table, mark: str) -> Standing:
    """Somebody who has asked to be forgotten has no id or name here."""
    return table.barred_people.get(mark) or Standing(NOBODY, NO_NAME)


def end_at(table: Table) -> float | None:
    """When every removal ends, unless somebody plays before then."""
    return lobby.evening_ends_at(table) if table.barred else None


def end_all(table: Table) -> None:
    table.barred = []
    table.barred_people = {}
