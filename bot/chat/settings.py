"""The settings panel, and a group's remembered choices."""

from bot.chat.visit import Visit
from bot.screens.panel import panel
from bot.store.documents import Group
from bot.table.actions import Action, Said
from bot.table.model import Table


async def remember(visit: Visit, chat: int, choice: str) -> bool:
    """False if there is no such choice."""
    group = await visit.tx.load(Group, chat)
    if changed := group.settings.changed(choice):
        group.settings = changed
    return bool(changed)


async def between_games(visit: Visit, finished: Table | None, action: Action) -> None:
    """With no table open, the panel changes what the next one, or a rematch, starts from."""
    if action.arg:
        if not await remember(visit, visit.request.chat, action.arg):
            return await visit.say(Said.BAD_BUTTON, finished)
        if finished:
            finished.settings = finished.settings.changed(action.arg) or finished.settings
        await visit.say(Said.SAVED, finished)
    return await show_panel(visit, finished, action)


async def show_panel(visit: Visit, table: Table | None, action: Action) -> None:
    """The panel's own buttons name no table, and change it in place."""
    own = bool(visit.request.tap and not action.table)
    screen = panel(*await visit.settings(table), action.moves * own, solo=visit.request.private)
    await visit.reply(screen, in_place=own)
