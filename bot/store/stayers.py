"""Whom Play again asks once a table by invitation is gone, if somebody was removed from it."""

from bot.store.members import renew
from bot.store.records.documents import Person
from bot.store.transaction import Transaction
from bot.table.model import Result, Standing, Table
from bot.table.score import circle_of


async def note_who_stayed(tx: Transaction, table: Table) -> None:
    """Makes a circle of the friends who stayed, since a button has room for one id and no more.

    The circle of the table's last result will not do, because the removed person may be in it.
    """
    if table.stayers != 0 or table.is_open or not table.round:
        return
    seats = [seat for seat in table.seats if seat.human and not (seat.removed or seat.forget)]
    friends = [Standing(seat.user, seat.name) for seat in seats]
    if len(friends) < 2:
        return
    table.stayers = circle_of(Result(table.number, table.settings.mode, friends))
    for friend in friends:
        await renew(tx, table.stayers, friend.user, friend.name, tx.now)
        person = await tx.load(Person, friend.user)
        person.chats = sorted({*person.chats, table.stayers})
