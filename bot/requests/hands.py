"""Getting a hand onto its player's screen."""

from bot.painting import activity, display_changes
from bot.requests.context import Context
from bot.requests.response import BOARD_PATIENCE
from bot.screens.buttons import private_link
from bot.screens.hand import placeholder
from bot.screens.scene import scene
from bot.screens.texts import Texts
from bot.store.records.display import Disposal
from bot.store.records.table import TableDocument
from bot.table.actions import Action, Notice, Reply, Verb
from bot.table.model import Seat, Table

_OUT_OF_DATE = (Notice.STALE, Notice.OLD_GAME, Notice.NOT_YOUR_TURN)
OPENING_MARGIN = 3


async def show_hand(
    context: Context, document: TableDocument, seat: Seat, action: Action, reply: Reply
) -> str:
    """Opens, renews or repaints the hand as the request calls for. Returns a tip for the toast."""
    request, table, hand = context.request, document.table, document.display.hands[seat.user]
    texts, asked = Texts.of(table.language_for(seat.locale)), _asks_for_hand(table, action, reply)
    display_changes.note_watching(document, seat.user, None)  # they are in the chat now
    is_opened = request.private and not (request.inline or table.venue.solo)
    if is_opened and (hand.shut_out or not request.tap):
        display_changes.note_private_chat(document.display, seat.user, context.tx.now)
    if request.tap and not (request.private or seat.private):
        display_changes.note_tap(document.display, seat.user, request.tap, context.tx.now)
    turn_was_shown = table.running and hand.turn == table.running.progress.turn
    if asked and action.verb == Verb.LOOK and turn_was_shown and not seat.private:
        activity.note_search(document.display, hand, context.tx.now, overdue=table.turn.reminded)
    tapped = request.message if request.private else request.ephemeral
    if request.tap and tapped and tapped == hand.message:
        counted = not seat.private and await context.counts(ephemeral=True)
        # Under a shared budget an off-turn hand is expected to be out of date.
        suspect = reply.notice in _OUT_OF_DATE and not counted
        if (asked or suspect) and await context.afford(counted=1 if counted else 0):
            display_changes.repaint(hand)
        return ""
    is_a_move = action.verb in (Verb.MOVE, Verb.CHOOSE)
    if request.private and request.tap and is_a_move and reply.notice in _OUT_OF_DATE:
        context.response.dispose = Disposal.DELETE  # a send that timed out has left it there
    if seat.private:
        if asked and hand.message and await context.afford(counted=0):
            display_changes.bring_down(hand)
        return texts.hand_is_private if asked and not request.private else ""
    if not request.trigger or hand.opening_until or not (asked or hand.is_missing):
        return ""
    cue = document.display.cue
    if request.tap and cue and seat.user in cue.ahead and hand.tap == request.tap:
        return ""  # the painter uses this tap, when the budget has room
    just_sent = not hand.message or context.tx.now - hand.sent_at < activity.SETTLED_HAND
    await _open_in_group(context, document, seat, asked=asked)
    return texts.try_private if asked and seat.since_move.searches > 1 and just_sent else ""


def _asks_for_hand(table: Table, action: Action, reply: Reply) -> bool:
    if table.venue.solo and (action.verb == Verb.BRING_DOWN or reply.notice is Notice.TABLE_OPEN):
        return True
    if table.venue.solo and (action.verb, reply.notice) == (Verb.NEW, Notice.DEALT):
        return True
    if table.venue.by_invitation and reply.notice is Notice.ALREADY_SEATED:
        return True
    return action.verb in (Verb.LOOK, Verb.REFRESH, Verb.TO_PRIVATE) and not reply.refused


async def _open_in_group(
    context: Context, document: TableDocument, seat: Seat, *, asked: bool
) -> None:
    display, response = document.display, context.response
    link = private_link(context.setup.links.bot, document.table.id) if asked else ""
    if not await context.ephemeral_works():
        response.url = link
        return
    calls = 1 if display.hands[seat.user].is_missing else 2  # a first hand's edit was due anyway
    was_cued = (
        display.cue and seat in document.table.people_on_turn and seat.since_move.searches <= 1
    )
    affordable = await context.afford(
        counted=calls if await context.counts(ephemeral=True) and not was_cued else 0
    )
    if affordable and await context.book(ephemeral=True):
        response.screen, response.is_hand = placeholder(scene(document.table, seat)), True
        response.fallback_url, response.below_board = link, not display.board.message
        patience = max(response.wait, BOARD_PATIENCE) + OPENING_MARGIN
        display_changes.expect_hand(display, seat.user, context.tx.now + patience)
