"""The one way through for a tap or command at a table: find it, act, and say what happened."""

from secrets import token_urlsafe

from bot.chat.hands import show_hand
from bot.chat.pace import read_ahead
from bot.chat.settings import between_games, remember, show_panel
from bot.chat.visit import Visit
from bot.screens.announcements import with_my_cards
from bot.screens.buttons import unpack
from bot.screens.screen import Screen, plain
from bot.screens.texts import TEXTS
from bot.screens.toasts import toast
from bot.store.documents import Group, Person
from bot.store.statistics import settle
from bot.table.act import act
from bot.table.actions import Action, Reply, Said, Verb, Who
from bot.table.model import FORMAT, Litter, Table
from bot.table.names import tidy
from bot.table.scene import scene
from engine import Card

RECOVERY = 1  # if this process dies before it paints, another takes over after this long
_SELF_EVIDENT = (Said.JOINED, Said.DEALT, Said.TABLE_OPEN, Said.CARDS)
_ON_THE_BOARD = (Verb.JOIN, Verb.LEAVE, Verb.DEAL, Verb.CALL, Verb.KNOCK, Verb.LOOK, Verb.SET)


class Repeat(Exception):
    """The table has already seen this update."""

    def __init__(self, table: str) -> None:
        self.table = table


async def tap(visit: Visit) -> None:
    if action := unpack(visit.request.text):
        await read_ahead(visit.tx, action.table, visit.request.chat)
        await at_table(visit, action)
    else:
        await visit.say(Said.BAD_BUTTON, await visit.table_here())


async def at_table(visit: Visit, action: Action) -> None:
    tx, request = visit.tx, visit.request
    table = await tx.table(action.table) if action.table else await visit.table_here()
    if table and request.id in table.seen:
        raise Repeat(table.id)
    if (
        table
        and table.chat != request.chat
        and not (request.private and table.seat_of(request.chat))
    ):
        # From the group as it was before an upgrade, from somebody's deep link, or made up.
        return await visit.say(Said.NOT_SEATED if request.private else Said.BAD_BUTTON)
    if action.verb is Verb.PANEL and not (table and table.is_open):
        return await between_games(visit, table, action)
    if action.verb is Verb.NEW and not (table and table.is_open):
        table = await _prepare(visit, table)
    if not table:
        return await visit.say(Said.NO_TABLE)

    if action.verb in (Verb.NEW, Verb.AGAIN) and not table.solo:
        await settle(tx, table)
    was_seated = table.seat_of(request.user)
    reply = act(table, await _who(visit, table, action), action, tx.now)
    await _remember(visit, table, action, reply, joined=not was_seated)
    await _place_board(visit, table, action, reply)
    await _respond(visit, table, action, reply)
    if tx.changed(table):
        table.note_action(request.id)
        table.display.due = min(table.display.due or tx.now + RECOVERY, tx.now + RECOVERY)
        visit.response.paint = True
    visit.response.table = table.id
    return None


async def _prepare(visit: Visit, table: Table | None) -> Table:
    """A new table, or the finished one made ready, with what the group has chosen."""
    request, tx, language = visit.request, visit.tx, visit.home_language
    settings = (await tx.load(Group, request.chat)).settings
    tx.keep(Group, request.chat)
    title = tidy(request.title, 24)
    if table:
        table.settings, table.home_language, table.title = settings, language, title
        return table
    table = Table(
        FORMAT, token_urlsafe(6), request.chat, request.topic, title, settings, language, tx.now
    )
    tx.add(table)
    return table


async def _who(visit: Visit, table: Table, action: Action) -> Who:
    request = visit.request
    if request.user is None or action.verb not in (Verb.NEW, Verb.JOIN, Verb.AGAIN):
        return Who(request.user, admin=request.admin)
    name = tidy(request.name) or TEXTS[table.language].nameless
    person = await visit.tx.load(Person, request.user)
    return Who(request.user, name, prefers_private=person.private)


async def _remember(
    visit: Visit, table: Table, action: Action, reply: Reply, *, joined: bool
) -> None:
    """What outlasts the table: the group's settings, and where a person sits and keeps a hand."""
    tx, seat = visit.tx, table.seat_of(visit.request.user)
    in_force = table.settings.changed(action.arg) == table.settings
    if reply.said is Said.SAVED or (action.verb is Verb.NEW and in_force):
        await remember(visit, table.chat, action.arg)
    moving = action.verb in (Verb.TO_PRIVATE, Verb.TO_GROUP)
    seated = joined or action.verb in (Verb.NEW, Verb.AGAIN)
    if seat and not (reply.refused or seat.forget) and (moving or seated):
        person = await tx.load(Person, seat.user)
        person.private = seat.private if moving else person.private
        await tx.note_table(person, table.id)
        tx.keep(Person, seat.user)


async def _place_board(visit: Visit, table: Table, action: Action, reply: Reply) -> None:
    request, board = visit.request, table.display.board
    if reply.said is Said.TABLE_OPEN or (action.verb is Verb.BRING_DOWN and not reply.refused):
        if board.message and not board.renew:
            board.renew = await visit.afford(counted=1)
    elif request.tap and action.verb in _ON_THE_BOARD and action.arg != "aside":
        # A send that timed out may have arrived all the same, and left a second board.
        stray = request.message if request.chat == table.chat and not request.ephemeral else 0
        if stray and board.message and stray < board.message and not reply.refused:
            table.display.litter.append(Litter(table.chat, stray))


async def _respond(visit: Visit, table: Table, action: Action, reply: Reply) -> None:
    request, response, texts = visit.request, visit.response, TEXTS[table.language]
    seat, tip = table.seat_of(request.user), ""
    hand: tuple[Card, ...] = ()
    if action.verb is Verb.PANEL and not reply.refused:
        await show_panel(visit, table, action)
    elif seat and table.is_open and reply.said is not Said.LEFT:
        tip = await show_hand(visit, table, seat, action, reply)
    stale = reply.said is Said.MOVED and seat and not seat.private and await visit.shared()
    if seat and table.game and (reply.said is Said.CARDS or (stale and seat is not table.on_turn)):
        hand = table.game.view(table.seats.index(seat)).hand
    response.ask_admin = reply.said in (Said.VOTED, Said.MAY_NOT_STOP) and not request.private
    if request.tap:
        response.toast = toast(texts, reply, hand, tip)
        response.alert = bool(tip)
    elif response.screen or (request.overheard and (reply.refused or not request.ephemeral)):
        return
    elif reply.said is Said.CARDS and seat and not seat.private:
        await visit.reply(with_my_cards(scene(table), texts.use_the_button))
    elif reply.refused or reply.said is Said.VOTED or request.ephemeral or request.private:
        text = "" if reply.said in _SELF_EVIDENT else toast(texts, reply)
        if tip or text:
            await visit.reply(Screen(plain(tip or text)))
