"""Whom Play again asks once a table by invitation is gone, if somebody was removed from it."""

from bot.store.circles import circle_for, list_chat
from bot.store.members import renew
from bot.store.transaction import Transaction
from bot.table.model import Table


async def note_who_stayed(tx: Transaction, table: Table) -> None:
    """Makes a circle of the friends who stayed, since a button has room for one id and no more.

    The circle of the table's last result will not do, because the removed person may be in it.
    """
    if table.evening.stayers != 0 or table.is_open or not table.round:
        return
    friends = [seat for seat in table.seats if seat.human and not seat.removed]
    friends = [seat for seat in friends if seat.user not in table.forgetting]
    if len(friends) < 2:
        return
    users = [friend.user for friend in friends]
    table.evening.stayers = await circle_for(tx, users, users)
    for friend in friends:
        await list_chat(tx, friend.user, table.evening.stayers)
        await renew(tx, table.evening.stayers, friend.user, friend.name, tx.now)
