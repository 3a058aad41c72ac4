"""The one way through for a tap or command at a table: find it, act, and say what happened."""

from itertools import count

from bot.painting import display_changes, tracking
from bot.requests import double_taps
from bot.requests.boards import place_board
from bot.requests.context import Context
from bot.requests.feedback import answer
from bot.requests.finding import find_table
from bot.requests.nudges import lead_to_nudges
from bot.requests.panels import may_be_shown
from bot.requests.replies import tell
from bot.requests.ringing import may_ring
from bot.screens.texts import Texts
from bot.store.forgetting import settle
from bot.store.lookup import (
    invitations_of,
    list_for_person,
    list_in_chat,
    read_ahead_for_seating,
    tables_in,
)
from bot.store.members import enrol, name_at
from bot.store.records.documents import Group, Member, Person
from bot.store.records.table import TableDocument
from bot.store.scores import count_game
from bot.table.act import TAKING_PART, act, wishes_in
from bot.table.actions import FOR_GOOD, Action, Actor, Notice, Reply, Verb
from bot.table.changes import tell_apart
from bot.table.game import GAMES
from bot.table.model import Table
from bot.table.names import tidy
from bot.table.preferences import Preferences
from bot.table.score import Score

_SEATING = (Verb.NEW, *TAKING_PART)
JOLT = 1.5  # for how long after a new message a tap may have been aimed where the hand was
GAMES_TO_KNOW_IT = 3


async def at_table(context: Context, action: Action) -> None:
    tx, request, response = context.tx, context.request, context.response
    if not (document := await find_table(context, action)):
        return
    table = document.table
    if double_taps.is_doubled(document, request, action, tx.now):
        return
    if _may_be_an_outsider(context, document, action):
        response.ask_member_of = table.chat
        await tell(context, Notice.MEMBERSHIP_UNKNOWN, document)  # unless Telegram answers
        return
    if not await may_be_shown(context, table, action):
        await tell(context, Notice.SLOW_DOWN, document)
        return
    if action.verb in _SEATING and request.user:
        await read_ahead_for_seating(tx, table.chat, request.user)
    if action.verb in _SEATING and not table.is_open:
        await (count_game(tx, table) if table.venue.solo else settle(tx, document))
    seat = table.seat_of(request.user)
    lessons = seat.preferences.lessons_seen if seat else None
    turn = table.running.progress.turn if table.running else None
    tracking.wake(document, tx.now)
    reply = act(table, await _actor(context, document, action), action, tx.now)
    tracking.follow_table(document)
    if reply.notice is Notice.JOINED and request.user:
        await _tell_the_host(context, document, request.user)
    await _remember_settings(context, table, action, reply)
    if not reply.refused:
        await _remember_person(context, table, action, lessons)
    response.accepted = not reply.refused
    if action.verb in _SEATING and table.venue.in_group and not reply.refused:
        await _tell_apart(context, table)
        response.seated_in = table.chat
    if request.from_page:
        display_changes.note_tap_in_page(document, request.user or 0, tx.now)
    else:
        await place_board(context, document, action, reply)
    await answer(context, document, action, reply)
    await lead_to_nudges(context, table, reply.notice)
    if reply.notice is Notice.MOVED or tx.changed(document):
        document.note_update(request.id)
        ended_turn = bool(table.running and table.running.progress.turn != turn)
        double_taps.note_tap(document, request, action, tx.now, ended_turn=ended_turn)
        if action.verb in (*_SEATING, Verb.SET, Verb.PANEL):
            await list_in_chat(tx, table)
        response.paint = True
    response.table = table.id


def _may_be_an_outsider(context: Context, document: TableDocument, action: Action) -> bool:
    """A forwarded board keeps its buttons, and a tap on it looks like one made in the group.
    So does a Play again in the private chat of somebody who has been removed since.

    Comments on a channel's post are open to people who have not joined its group.
    """
    request, table = context.request, document.table
    if request.member is not None or not table.venue.in_group or document.display.thread.reply_to:
        return False
    from_anywhere = bool(request.tap) and not request.ephemeral
    return from_anywhere and action.verb in _SEATING and not table.is_in_game(request.user)


async def _tell_the_host(context: Context, document: TableDocument, guest: int) -> None:
    """Somebody who has sent an invitation is looking at another chat when it is first taken up."""
    table, hands = document.table, document.display.hands
    is_first_guest = table.venue.by_invitation and not table.order and len(hands) == 2
    if is_first_guest and await may_ring(context, f"arrival:{table.id}"):
        display_changes.ring(next(hand for user, hand in hands.items() if user != guest))


async def _tell_apart(context: Context, table: Table) -> None:
    listed = {each.table.id: each.table for each in await tables_in(context.tx, table.chat)}
    tables = (listed | {table.id: table}).values()
    tell_apart([each for each in tables if each.is_open and each.topic == table.topic])


async def _actor(context: Context, document: TableDocument, action: Action) -> Actor:
    request, table, display = context.request, document.table, document.display
    user, hand = request.user, display.hands.get(request.user or 0)
    lifted = hand and request.ephemeral and 0 < hand.sent_at < display.pushed_at
    actor = Actor(
        user,
        admin=request.admin,
        outsider=request.member is False,
        message=request.tapped,
        locale=await context.locale(),
        jolted=bool(lifted and request.tap and context.tx.now < display.pushed_at + JOLT),
    )
    if user is None or action.verb not in _SEATING:
        return actor
    name, person = (
        tidy(request.name) or Texts.of(table.language).nameless,
        await context.tx.load(Person, user),
    )
    played = person.scores.get(next(iter(GAMES)), Score()).games
    knows_it = played >= GAMES_TO_KNOW_IT and not person.lessons_seen
    lessons = None if knows_it else person.lessons_seen
    return actor._replace(
        name=await name_at(context.tx, table, user, name),
        preferences=Preferences(person.private, person.nudges, person.unasked, lessons),
        crowned=(await context.tx.load(Member, f"{table.chat}:{user}")).crowned,
        steps=person.steps,
        label=await _free_label(context, user) if table.venue.by_invitation else 0,
    )


async def _free_label(context: Context, user: int) -> int:
    own = [each.table for each in await invitations_of(context.tx, user)]
    taken = {seat.label for table in own if table.is_open and (seat := table.seat_of(user))}
    return next(label for label in count(1) if label not in taken)


async def _remember_settings(context: Context, table: Table, action: Action, reply: Reply) -> None:
    """The next table that is opened from this chat starts from them."""
    choices = [action.arg.partition("@")[0]] if reply.notice is Notice.SAVED else []
    if action.verb == Verb.NEW:
        choices = [e for e in wishes_in(action.arg) if table.settings.changed(e) == table.settings]
    for choice in choices:
        group = await context.tx.load(Group, table.chat or context.request.chat)
        group.settings = group.settings.following(choice, table.settings.mode)


async def _remember_person(
    context: Context, table: Table, action: Action, lessons_before: list[str] | None
) -> None:
    """Where they sit, what they are called there, where they like their hand, and their hints."""
    tx, user = context.tx, context.request.user
    if not (seat := table.seat_of(user) or table.queued(user)):
        return
    if seat.user in table.forgetting:
        await list_for_person(tx, seat.user, table)
        return
    moving, seated = action.verb in (Verb.TO_PRIVATE, Verb.TO_GROUP), action.verb in _SEATING
    if (action.verb == Verb.TO_GROUP or action.arg == FOR_GOOD) and not table.venue.by_invitation:
        (await tx.load(Person, seat.user)).private = seat.private
    if moving or seated:
        await list_for_person(tx, seat.user, table)
    if seated:
        await enrol(tx, table, seat.user, seat.name)
    elif seat.preferences.lessons_seen and seat.preferences.lessons_seen != lessons_before:
        person = await tx.load(Person, seat.user)
        person.lessons_seen = sorted({*person.lessons_seen, *seat.preferences.lessons_seen})
