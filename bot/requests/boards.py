"""What a request tells of where the board should be, and of messages that should be gone."""

from bot.painting import activity, display_changes
from bot.requests.context import Context
from bot.requests.panels import tapped_panel
from bot.requests.replies import retire_tapped
from bot.screens.buttons import ASIDE, Page
from bot.store.records.display import MAIN_THREAD, Disposal
from bot.store.records.table import TableDocument
from bot.table.actions import Action, Notice, Reply, Verb

_REMOVING = (Verb.REMOVE, Verb.LET_BACK)
_ELSEWHERE = (Verb.AGAIN, *_REMOVING, Verb.SKIP, Verb.STOP, Verb.VOTE, Verb.WITHDRAW)


async def place_board(
    context: Context, document: TableDocument, action: Action, reply: Reply
) -> None:
    request, table, display = context.request, document.table, document.display
    here = request.chat == table.chat
    if here and display.thread.topic and not (request.forum or request.private):
        display_changes.post_in(display, MAIN_THREAD)  # topics have been switched off
    if here and request.message and not request.tap:
        activity.note_message(display, request.message, context.tx.now, in_topic=request.forum)
    asked_for = reply.notice in (Notice.TABLE_OPEN, Notice.MODE_CHANGED)
    if panel := tapped_panel(context, document):
        if panel.page == Page.MORE and action.verb != Verb.PANEL:
            display_changes.close(display, panel.user, panel.message)
        return
    hand = display.hands.get(request.chat)
    is_on_hand = hand and hand.message == request.message
    chose_whom = request.tap and action.verb in _REMOVING and action.arg and not is_on_hand
    if context.is_answer or chose_whom:
        context.response.dispose = None if reply.refused else Disposal.DELETE
    if asked_for or (action.verb == Verb.BRING_DOWN and not reply.refused):
        if here and table.topic == request.topic:
            display_changes.post_in(display, request.thread)
        if display.board.message and not display.board.renew and await context.afford(counted=1):
            display_changes.bring_down(display.board)
    elif request.tap and here and not (request.ephemeral or table.venue.solo or context.is_answer):
        await _clear_away(context, document, action, reply)


async def _clear_away(
    context: Context, document: TableDocument, action: Action, reply: Reply
) -> None:
    """Whatever left it there: a send that timed out may have arrived all the same."""
    display = document.display
    tapped = context.request.message
    just_sent = tapped > display.board.message and display.lease  # and not written down yet
    if tapped == display.board.message or just_sent or context.request.message_is_gone:
        return
    if _is_on_a_board(action) and reply.notice is not Notice.NO_TABLE:
        display_changes.delete_spare(display, tapped)
    elif reply.notice in (Notice.OLD_GAME, Notice.NO_TABLE) or (
        action.verb == Verb.AGAIN and document.table.running and reply.notice is not Notice.DEALT
    ):
        await retire_tapped(context)


def _is_on_a_board(action: Action) -> bool:
    on_a_panel = not action.table or (action.verb == Verb.COMPUTER and action.arg)
    return not (on_a_panel or action.verb in _ELSEWHERE or action.arg == ASIDE)
