"""Moves a group's data to the new chat id that it gets when it becomes a supergroup."""

from msgspec import convert, to_builtins

from bot.scores.members import move_scores
from bot.store.lookup import list_in_chat, tables_in
from bot.store.records.documents import ChatTables, Group
from bot.store.transaction import Transaction
from bot.table.changes import move_to_chat
from bot.table.settings import Settings


async def migrate(tx: Transaction, old: int, new: int) -> list[str]:
    """Moves scores, settings and tables, and returns the tables' ids. It is safe to repeat."""
    await move_scores(tx, old, new)
    await _move_settings(tx, old, new)
    tables = [document.table for document in await tables_in(tx, old)]
    for table in tables:
        move_to_chat(table, new, tx.now)
        await list_in_chat(tx, table)
    tx.delete("place", f"{old}:0")
    tx.delete(ChatTables.KIND, old)
    return [table.id for table in tables]


async def _move_settings(tx: Transaction, old: int, new: int) -> None:
    """Merges the settings. Where both chats have made a choice, the supergroup's wins."""
    if await tx.move(Group, old, new):
        return
    if (earlier := await tx.copy_of(Group, old)) and await tx.is_readable(Group, new):
        group = await tx.load(Group, new)
        chosen = to_builtins(earlier.settings) | to_builtins(group.settings)
        group.settings = convert(chosen, Settings)
        tx.delete(Group.KIND, old)
