"""Typing the bot's name in any chat, and the taps on what that posts."""

from secrets import token_urlsafe

from bot.requests.access import has_too_many, may_open
from bot.requests.context import Context
from bot.requests.table_actions import at_table
from bot.screens.inline import offer
from bot.screens.texts import Texts
from bot.screens.tickets import Ticket, code, invitation_link, is_code, unsealed
from bot.store.records.display import Display, InlineBoard
from bot.store.records.table import TableDocument, new_document
from bot.table import lobby
from bot.table.act import TAKING_PART
from bot.table.actions import Action, Notice, Verb
from bot.table.game import GAMES, modes
from bot.table.model import HOUR, Table, mark_of
from bot.table.settings import Settings
from bot.table.venue import NO_CHAT
from bot.texts import languages

MOST_BOARDS = 10  # Further copies of one result stay as they were posted, and their Join works.
TIME_TO_EDIT = 3  # After so many seconds, a board's first edit has reached everybody's phone.


async def offer_tables(context: Context) -> None:
    """One for each game, after any mode that has been typed. It only reads the store."""
    request, language = context.request, await context.language(None)
    if not await may_open(context, request.chat):
        context.outbox.toast = Texts.of(language).inline_refusals[Notice.ONLY_A_GUEST]
        return
    if await has_too_many(context):
        context.outbox.toast = Texts.of(language).inline_refusals[Notice.TOO_MANY_TABLES]
        return
    named = map(context.setup.words.mode, [request.text, *request.text.split()])
    typed, offers = next(filter(None, named), None), []
    usual = [next(iter(game.modes)) for game in GAMES.values()]
    for mode in dict.fromkeys([typed, *usual] if typed else usual):
        table, hour = token_urlsafe(6), int(context.tx.now // HOUR)
        ticket = Ticket(mode, language, hour, mark_of(table, request.chat))
        offers.append(offer(context.setup.links, table, ticket))
    context.outbox.offers = offers


async def tap(context: Context, action: Action) -> None:
    """Its answer opens the private chat, where the hand is and where the link says the rest."""
    links, user = context.setup.links, context.request.chat
    ticket = unsealed(links, action.table, action.arg)
    document = await context.tx.table(action.table)
    given_out = document.display.codes if document else []
    if not (ticket or is_code(links, action.table, action.arg, given_out)):
        context.outbox.toast = Texts.of(await context.language(None)).inline_outdated
        return None
    if not document and ticket and ticket.can_make_its_table(context.tx.now):
        if await has_too_many(context):
            return await context.tell(Notice.TOO_MANY_TABLES)
        document = _make_table(context, action.table, ticket)
    if document and not document.table.expired:
        table = document.table
        if _is_a_new_board(context, document.display, is_unedited=ticket is not None):
            _follow_board(context, document)
        if action.verb in TAKING_PART and not table.is_in_game(user):
            verb = action.verb if table.is_open else Verb.AGAIN
            await at_table(context, Action(verb, code(links, table.id), table.id))
            if not context.receipt.accepted:
                return None
    context.outbox.url = invitation_link(links, action.table)
    return None


def _is_a_new_board(context: Context, display: Display, *, is_unedited: bool) -> bool:
    """Each person's tap may give the same message another id, so the id alone cannot tell.

    A board is new if its chat is, or if it has not been edited although those in its chat have.
    """
    request = context.request
    boards = display.inline_boards
    if display.inline_board(request.inline) or len(boards) >= MOST_BOARDS:
        return False
    in_this_chat = [board for board in boards if board.chat in (request.chat_instance, "")]
    if is_unedited:
        return all(context.tx.now > board.found_at + TIME_TO_EDIT for board in in_this_chat)
    return not in_this_chat


def _follow_board(context: Context, document: TableDocument) -> None:
    request = context.request
    board = InlineBoard(request.inline, chat=request.chat_instance, found_at=context.tx.now)
    document.display.set_inline_boards([*document.display.inline_boards, board])
    context.receipt.table = document.table.id
    context.receipt.paint = True


def _make_table(context: Context, table_id: str, ticket: Ticket) -> TableDocument:
    now = context.tx.now
    settings = Settings(mode=ticket.mode) if ticket.mode in modes() else Settings()
    language = ticket.language if ticket.language in languages() else context.home_language
    table = Table(table_id, NO_CHAT, 0, "", settings, language, now, poster=ticket.poster)
    lobby.reopen(table, now, rematch=True)
    context.tx.add(document := new_document(table))
    return document
