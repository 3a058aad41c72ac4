"""Which table an action is for."""

from secrets import token_urlsafe

from msgspec import structs

from bot.painting import display_changes
from bot.requests.context import Context
from bot.requests.guest_list import may_open
from bot.requests.panels import tapped_panel
from bot.requests.replies import retire_tapped, tell
from bot.screens.tickets import code, is_code
from bot.store.lookup import invitations_of
from bot.store.records.documents import Group
from bot.store.records.table import TableDocument, new_document
from bot.table.act import TAKING_PART
from bot.table.actions import Action, Notice, Verb
from bot.table.changes import adopt_chat, adopt_settings
from bot.table.lifetime import blocks_a_new_game
from bot.table.lobby import EVENING
from bot.table.model import Table
from bot.table.names import tidy
from bot.table.settings import Settings

TITLE_WIDTH = 24
MOST_TABLES = 3  # open in one place
MOST_INVITATIONS = 5  # open tables by invitation that one person sits at


class AlreadyHandled(Exception):
    """The table has seen this update before."""

    def __init__(self, table: str) -> None:
        self.table = table


async def find_table(context: Context, action: Action) -> TableDocument | None:
    """If there is none, the person has been told."""
    request = context.request
    found = await context.tx.table(action.table) if action.table else await _meant(context, action)
    if found and (request.id in found.seen or -abs(request.id) in found.seen):
        raise AlreadyHandled(found.table.id)
    if found and not _is_within_reach(context, found, action):
        # From the group as it was before an upgrade, from somebody's deep link, or made up.
        why = Notice.NOT_SEATED if request.private else Notice.BAD_BUTTON
        await tell(context, Notice.BARRED if found.table.bars(request.chat) else why)
        return None
    is_damaged = found and found.table.over and found.table.over.damaged
    usable = found if found and not (is_damaged or found.table.expired) else None
    if usable and usable.table.venue.by_invitation:
        _note_code(context, usable)
        return usable if await _may_sit_down(context, usable, action) else None
    if usable and usable.table.is_open:
        return usable
    if action.verb in (Verb.NEW, *TAKING_PART) and not await _may_start(context, usable, action):
        return None
    if action.verb in (Verb.NEW, Verb.PANEL):
        return await _prepare(context, usable, action)
    if not usable:
        await tell(context, Notice.BROKEN if is_damaged else Notice.NO_TABLE, found)
        await retire_tapped(context)
    elif action.verb in TAKING_PART and not (request.private or usable.table.slow):
        return await _blocking(context) or usable
    return usable


async def _may_start(context: Context, closed: TableDocument | None, action: Action) -> bool:
    """As the admins have decided. Those who were let in may play on for the evening."""
    request, tx = context.request, context.tx
    if request.private and not await may_open(context, request.chat):
        await tell(context, Notice.ONLY_A_GUEST)
        return False
    if request.private or (action.verb != Verb.NEW and not closed):
        return True
    plays_on = action.verb != Verb.NEW and closed and tx.now < closed.table.touched + EVENING
    if await context.is_in_wrong_topic():
        await tell(context, Notice.OTHER_TOPIC, closed)
    elif (await tx.load(Group, request.chat)).settings.admins_start and not (
        request.admin or plays_on
    ):
        context.response.ask_admin = True
        await tell(context, Notice.ADMINS_START, closed)
    else:
        return True
    return False


async def _may_sit_down(context: Context, document: TableDocument, action: Action) -> bool:
    """At a table by invitation. Guests cannot keep one going on a private bot by themselves."""
    table, user = document.table, context.request.chat
    if action.verb not in (Verb.NEW, *TAKING_PART):
        return True
    if not (table.is_in_game(user) or table.queued(user)) and await has_too_many(context):
        await tell(context, Notice.TOO_MANY_TABLES, document)
        return False
    people = [each for each in (user, *table.order, *(s.user for s in table.seats)) if each > 0]
    is_first_game = not (table.order or table.result)
    if is_first_game or any([await may_open(context, each) for each in people]):
        return True
    await tell(context, Notice.ONLY_A_GUEST, document)
    return False


async def has_too_many(context: Context) -> bool:
    user = context.request.chat
    tables = [each.table for each in await invitations_of(context.tx, user)]
    return sum(table.is_in_game(user) for table in tables) >= MOST_INVITATIONS


async def _meant(context: Context, action: Action) -> TableDocument | None:
    """For a command, or a button that names no table."""
    request, games = context.request, await context.tables_here()
    if request.tap and action.verb == Verb.PANEL:
        elsewhere = await invitations_of(context.tx, request.chat) if request.private else []
        for each in (*games, *elsewhere):
            if tapped_panel(context, each):
                return each
    if action.verb == Verb.JOIN and (blocking := await _blocking(context)):
        return blocking
    if action.verb != Verb.NEW or len(games) >= MOST_TABLES:
        return await context.table_here()
    last = await context.last_table()
    return await _blocking(context) or (last if last and not last.table.is_open else None)


async def _blocking(context: Context) -> TableDocument | None:
    games = await context.tables_here()
    return next((each for each in games if blocks_a_new_game(each.table, context.tx.now)), None)


def _note_code(context: Context, document: TableDocument) -> None:
    """The links that the table shows now must go on working if the bot gets a new token."""
    current = code(context.setup.links, document.table.id)
    if current not in document.display.codes:
        document.display.codes.append(current)


def _is_within_reach(context: Context, document: TableDocument, action: Action) -> bool:
    table = document.table
    chat = context.request.chat
    if not context.request.private or table.chat == chat:
        return table.chat == chat
    has_code = is_code(context.setup.links, table.id, action.arg, document.display.codes)
    is_invited = table.venue.by_invitation and has_code
    return table.knows(chat) or (is_invited and not table.bars(chat))


async def _prepare(context: Context, closed: TableDocument | None, action: Action) -> TableDocument:
    """The closed table or else a new one, with what the group has chosen."""
    request, tx, language = context.request, context.tx, context.home_language
    settings, title = (
        (await tx.load(Group, request.chat)).settings,
        tidy(request.title, TITLE_WIDTH),
    )
    tx.keep(Group, request.chat)
    if settings.slow and await context.tables_here():  # beside a slow game, a quick one is meant
        settings = structs.replace(settings, clock=Settings().clock)
    if not closed:
        table = Table(
            token_urlsafe(6), request.chat, request.topic, title, settings, language, tx.now
        )
        tx.add(closed := new_document(table))
    if action.verb != Verb.NEW:  # Play again is still for a match
        settings = structs.replace(settings, match=closed.table.settings.match)
    adopt_settings(closed.table, settings)
    closed.table.forum = request.forum
    if action.verb == Verb.NEW:
        adopt_chat(closed.table, title, language)
        display_changes.post_in(closed.display, request.thread)
    return closed
