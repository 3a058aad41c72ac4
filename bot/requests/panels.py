"""Opening the settings panel and turning its pages. The painter keeps it current."""

from bot.painting import display_changes
from bot.requests.context import Context
from bot.requests.replies import reply
from bot.screens.buttons import Page
from bot.screens.panel import panel
from bot.store.lookup import list_for_person
from bot.store.records.display import Panel
from bot.store.records.table import TableDocument
from bot.table.actions import Action, Verb
from bot.table.languages import UNKNOWN_LOCALE
from bot.table.model import Table


async def show_panel(context: Context, document: TableDocument, action: Action) -> None:
    request, owner = context.request, _owner(context, document)
    is_own = request.private or (
        request.ephemeral if request.tap and not action.table else await context.ephemeral_works()
    )
    locale = await context.locale() if is_own else UNKNOWN_LOCALE
    if request.user and (request.private or request.trigger):
        await list_for_person(context.tx, request.user, document.table)  # for /forgetme
    if _is_on_panel(context, action) and action.moves == Page.CLOSED:
        display_changes.close(document.display, owner, request.tapped)
    elif _is_on_panel(context, action):
        display_changes.turn_page(document.display, owner, request.tapped, action.moves, locale)
    else:
        page = action.moves if action.moves in (Page.GAMES, Page.MORE) else Page.SETTINGS
        page = Page.HOW_TO if action.verb == Verb.HOW_TO else page
        user = (request.user or 0) if is_own else 0
        screen = panel(document.table, page, locale, user, context.setup.links)
        await reply(context, screen)
        if context.response.screen is screen:
            context.response.panel = Panel(page=page, locale=locale)


async def may_be_shown(context: Context, table: Table, action: Action) -> bool:
    """A change is refused if the game cannot spare the call that would show it."""
    request = context.request
    if request.private:
        return True
    if action.verb == Verb.WITHDRAW or (table.running and action.arg.startswith("clock=")):
        return await context.afford(counted=1)  # the whole group is told
    if not (_is_on_panel(context, action) and table.running) or action.moves == Page.CLOSED:
        return True
    is_free = not await context.counts(ephemeral=bool(request.ephemeral))
    return is_free or await context.afford(counted=1)


def tapped_panel(context: Context, document: TableDocument) -> Panel | None:
    request = context.request
    tapped = (_owner(context, document), request.tapped) if request.tap else None
    return next((p for p in document.display.panels if (p.user, p.message) == tapped), None)


def _owner(context: Context, document: TableDocument) -> int:
    """Of the tapped message, as the display knows it."""
    return context.request.chat if document.table.venue.by_invitation else context.request.receiver


def _is_on_panel(context: Context, action: Action) -> bool:
    """The panel's own buttons name no table."""
    return action.verb == Verb.PANEL and bool(context.request.tap) and not action.table
