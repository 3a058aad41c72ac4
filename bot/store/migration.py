"""A group that becomes a supergroup gets a new chat id, and its messages stay behind."""

from bot.store.documents import Group, Leaderboard, Person
from bot.store.transaction import Transaction
from bot.table.model import Shown, Turn


async def migrate(tx: Transaction, old: int, new: int) -> str:
    """Moves everything over, however often it is asked to. Returns the id of any table moved."""
    before, after = await tx.load(Group, old), await tx.load(Group, new)
    if after == Group():
        after.settings = before.settings
    tx.delete(Group.KIND, old)
    board = await tx.load(Leaderboard, new)
    for user, score in (await tx.load(Leaderboard, old)).scores.items():
        board.scores.setdefault(user, score)
        person = await tx.load(Person, user)
        person.chats = sorted({*person.chats, new} - {old})
    tx.delete(Leaderboard.KIND, old)
    table = await tx.table(await tx.table_id(old, 0))
    if not table or table.chat != old:
        return ""
    tx.delete("place", f"{old}:0")
    table.chat, table.asleep, table.turn = new, False, Turn(began=tx.now)
    table.display.board, table.display.due = Shown(), tx.now
    for seat in table.seats:
        if not seat.private:
            seat.hand, seat.opening_until = Shown(), None
    return table.id
