"""The one way through for a tap or command at a table: find it, act, and say what happened."""

from bot.chat.painting import tracking
from bot.chat.requests.boards import place_board
from bot.chat.requests.context import Context
from bot.chat.requests.feedback import answer
from bot.chat.requests.finding import find_table
from bot.chat.requests.panels import may_repaint_panel
from bot.chat.requests.replies import tell
from bot.screens.texts import Texts
from bot.store.documents import Group, Person, Profile
from bot.store.lookup import list_for_person, list_in_chat, read_ahead_for_seating
from bot.store.roster import enrol, name_at
from bot.store.statistics import settle
from bot.store.table_document import TableDocument
from bot.table.act import TAKING_PART, act
from bot.table.actions import Action, Actor, Notice, Reply, Verb
from bot.table.model import Table
from bot.table.names import tidy

_SEATING = (Verb.NEW, *TAKING_PART)
JOLT = 1.5  # for how long after a new board a tap may have been aimed where the hand was
GAMES_TO_KNOW_IT = 3


async def at_table(context: Context, action: Action) -> None:
    tx, request, response = context.tx, context.request, context.response
    if not (document := await find_table(context, action)):
        return
    table = document.table
    if _may_be_an_outsider(context, document, action):
        response.ask_member = True
        return
    if not await may_repaint_panel(context, table, action):
        await tell(context, Notice.SLOW_DOWN, document)
        return
    if action.verb in _SEATING and request.user:
        await read_ahead_for_seating(tx, table.chat, request.user)
    if action.verb in _SEATING and not (table.solo or table.is_open):
        await settle(tx, table)
    seat = table.seat_of(request.user)
    lessons = seat.lessons_seen if seat else None
    tracking.wake(document, tx.now)
    reply = act(table, await _actor(context, document, action), action, tx.now)
    tracking.follow_table(document)
    await _remember_settings(context, table, action, reply)
    if not reply.refused:
        await _remember_person(context, table, action, lessons)
    response.accepted = not reply.refused
    if not request.from_window:
        await place_board(context, document, action, reply)
    await answer(context, document, action, reply)
    if reply.notice is Notice.MOVED or tx.changed(document):
        document.note_update(request.id)
        if action.verb in (*_SEATING, Verb.SET, Verb.PANEL):
            await list_in_chat(tx, table)
        response.paint, response.minor = True, reply.minor
    response.table = table.id


def _may_be_an_outsider(context: Context, document: TableDocument, action: Action) -> bool:
    """A forwarded board keeps its buttons, and a tap on it looks like one made in the group.

    Comments on a channel's post are open to people who have not joined its group.
    """
    request, table = context.request, document.table
    if request.member is not None or request.private or document.display.thread.reply_to:
        return False
    on_public_message = bool(request.tap and not request.ephemeral)
    known = table.seat_of(request.user) or table.queued(request.user) or request.user in table.order
    return on_public_message and action.verb in _SEATING and not known


async def _actor(context: Context, document: TableDocument, action: Action) -> Actor:
    request, table, display = context.request, document.table, document.display
    user, hand = request.user, display.hands.get(request.user or 0)
    lifted = hand and request.ephemeral and 0 < hand.sent_at < display.board_sent_at
    actor = Actor(
        user,
        admin=request.admin,
        outsider=request.member is False,
        message=request.tapped,
        tongue=await context.tongue(),
        jolted=bool(lifted and request.tap and context.tx.now < display.board_sent_at + JOLT),
    )
    if user is None or action.verb not in _SEATING:
        return actor
    name, person = (
        tidy(request.name) or Texts.of(table.language).nameless,
        await context.tx.load(Person, user),
    )
    knows_it = person.score.games >= GAMES_TO_KNOW_IT and not person.lessons_seen
    return actor._replace(
        name=await name_at(context.tx, table, user, name),
        prefers_private=person.private,
        lessons_seen=None if knows_it else person.lessons_seen,
    )


async def _remember_settings(context: Context, table: Table, action: Action, reply: Reply) -> None:
    """The group's next table starts from them."""
    named_mode = action.verb == Verb.NEW and table.settings.changed(action.arg) == table.settings
    if reply.notice is Notice.SAVED or named_mode:
        group = await context.tx.load(Group, table.chat)
        group.settings = group.settings.changed(action.arg.partition("@")[0]) or group.settings


async def _remember_person(
    context: Context, table: Table, action: Action, lessons_before: list[str] | None
) -> None:
    """Where they sit, what they are called there, where they like their hand, and their hints."""
    tx, user = context.tx, context.request.user
    if not (seat := table.seat_of(user) or table.queued(user)) or seat.forget:
        return
    moving, seated = action.verb in (Verb.TO_PRIVATE, Verb.TO_GROUP), action.verb in _SEATING
    if moving:
        (await tx.load(Person, seat.user)).private = seat.private
    if moving or seated:
        await list_for_person(tx, seat.user, table)
    if seated:
        await enrol(tx, table, seat.user, seat.name)
        tx.keep(Profile, seat.user)
    elif seat.lessons_seen and seat.lessons_seen != lessons_before:
        person = await tx.load(Person, seat.user)
        person.lessons_seen = sorted({*person.lessons_seen, *seat.lessons_seen})
