"""Finds the table that an action is for."""

from bot.painting.interface import tapped_panel
from bot.requests.context import Context
from bot.store.lookup import invitations_of
from bot.store.records.table import TableDocument
from bot.table.actions import Action, Verb
from bot.table.lifetime import blocks_a_new_game

MOST_TABLES = 3  # This many tables can be open in one chat or topic.


class AlreadyHandled(Exception):
    """The table has seen this update before."""

    def __init__(self, table: str) -> None:
        self.table = table


async def find_table(context: Context, action: Action) -> TableDocument | None:
    request = context.request
    if action.table:
        found = await context.tx.table(action.table)
    else:
        found = await _implied_table(context, action)
    if found and (request.id in found.seen or -abs(request.id) in found.seen):
        raise AlreadyHandled(found.table.id)
    return found


async def _implied_table(context: Context, action: Action) -> TableDocument | None:
    """Works out which table is meant by a command, or by a button that names none."""
    request = context.request
    games = await context.tables_here()
    if request.tap and action.verb == Verb.PANEL:
        elsewhere = await invitations_of(context.tx, request.chat) if request.private else []
        for each in (*games, *elsewhere):
            if tapped_panel(each, request):
                return each
    if action.verb == Verb.JOIN and (blocking := await blocking_table(context)):
        return blocking
    if action.verb != Verb.NEW or len(games) >= MOST_TABLES:
        return await context.table_here()
    last = await context.last_table()
    return await blocking_table(context) or (last if last and not last.table.is_open else None)


async def blocking_table(context: Context) -> TableDocument | None:
    """Returns the open table here that keeps a new game from starting, if there is one."""
    games = await context.tables_here()
    return next((each for each in games if blocks_a_new_game(each.table, context.tx.now)), None)
