"""Tables by invitation: opening one, following its link, and being asked to play again."""

from secrets import token_urlsafe

from msgspec import structs

from bot.requests.context import Context
from bot.requests.finding import AlreadyHandled, has_too_many
from bot.requests.guest_list import may_open
from bot.requests.replies import reply, tell
from bot.requests.table_actions import at_table
from bot.screens import friends
from bot.screens.buttons import button
from bot.screens.scene import scene
from bot.screens.texts import Texts
from bot.screens.tickets import code, invited_to
from bot.store.circles import chat_meant
from bot.store.lookup import invitations_of, list_for_person, tables_of
from bot.store.members import users_in
from bot.store.records.display import Disposal
from bot.store.records.documents import Group, Member, Person
from bot.store.records.table import new_document
from bot.table import lobby
from bot.table.act import as_wished
from bot.table.actions import Action, Notice, Verb
from bot.table.changes import change_asking
from bot.table.languages import Locale
from bot.table.model import NO_CHAT, Phase, Standing, Table, mark_of

SAME_WISH = 3  # seconds in which a second tap on Play with friends opens no second table


async def open_table(context: Context, wish: str = "", circle: int = 0) -> None:
    """The friends of a `circle` are asked, as for a rematch."""
    tx, request, user = context.tx, context.request, context.request.chat
    if not request.private:
        return await tell(context, Notice.BAD_BUTTON)
    if not await may_open(context, user):
        return await tell(context, Notice.ONLY_A_GUEST)
    for document in await invitations_of(tx, user):
        table = document.table
        is_fresh = table.phase is Phase.LOBBY and tx.now < table.touched + SAME_WISH
        if request.id in document.seen or (is_fresh and table.host == user and not table.result):
            raise AlreadyHandled(table.id)
    if await has_too_many(context):
        return await tell(context, Notice.TOO_MANY_TABLES)
    own = (await tx.load(Group, user)).settings
    settings = as_wished(structs.replace(own, language=None), wish)
    table = Table(token_urlsafe(6), NO_CHAT, 0, "", settings, await context.language(None), tx.now)
    table.poster = mark_of(table.id, user)
    tx.add(new_document(table))
    await at_table(context, Action(Verb.NEW, code(context.setup.links, table.id), table.id))
    for friend in await users_in(tx, circle) if circle else ():
        if friend != user:
            await _ask(context, table, circle, friend)
    return None


async def _ask(context: Context, table: Table, circle: int, friend: int) -> None:
    person = await context.tx.load(Person, friend)
    name = (await context.tx.load(Member, f"{circle}:{friend}")).name
    language = None if person.unasked else table.language_for(Locale(person.language))
    lobby.expect(table, Standing(friend, name, ask_in=language))
    await list_for_person(context.tx, friend, table)


async def meet_again(context: Context, company: str, wish: str) -> None:
    """Play again, once its table is gone. One of the friends may have opened another already."""
    tx, user = context.tx, context.request.chat
    circle = max(chat_meant(await tx.load(Person, user), company, base=16), 0)
    friends_then = await users_in(tx, circle) if circle else []
    for table in (each.table for each in await invitations_of(tx, user)):
        if table.is_open and table.order and {*table.order, table.host} == set(friends_then):
            return await at_table(context, Action(Verb.AGAIN, table=table.id))
    return await open_table(context, wish, circle)


async def follow_link(context: Context) -> None:
    links, user = context.setup.links, context.request.chat
    table_id = invited_to(links, context.request.text)
    document = await context.tx.table(table_id) if table_id else None
    table = document.table if document and document.table.by_invitation else None
    why = _why_no_seat(table, user) if table_id else Notice.LINK_MISTYPED
    if table and not why:
        return await at_table(context, Action(Verb.JOIN, code(links, table.id), table.id))

    texts, offers = Texts.of(await context.language(document)), []
    if table and why in (Notice.LINK_FULL, Notice.LINK_RUNNING, Notice.LINK_FINISHED):
        offers.append(friends.queue_button(scene(table, language=texts.language), links))
    if table and why in (Notice.QUEUED, Notice.QUEUED_AT_FULL_TABLE, Notice.NEXT_ROUND):
        offers.append(button(scene(table), texts.leave, Verb.LEAVE))
    elif await may_open(context, user):
        offers.append(friends.friends_button(texts))
    return await reply(context, friends.no_seat(texts, why or Notice.LINK_EXPIRED, *offers))


def _why_no_seat(table: Table | None, user: int) -> Notice | None:
    if not table or table.expired or not (table.is_open or table.round):
        return Notice.LINK_EXPIRED
    if table.bars(user):
        return Notice.BARRED
    if table.is_in_game(user):
        return None
    if table.queued(user) and table.is_open:
        return lobby.queue_notice(table, user)
    if table.phase is Phase.LOBBY:
        return None if table.room_for_people else Notice.LINK_FULL
    return Notice.LINK_RUNNING if table.is_open else Notice.LINK_FINISHED


async def choose_asking(context: Context, action: Action) -> None:
    """Saying no also declines the rematch that asked."""
    request, wanted = context.request, action.arg == friends.ASK_ME
    if not request.private:
        return await tell(context, Notice.BAD_BUTTON)
    (await context.tx.load(Person, request.chat)).unasked = not wanted
    for document in await tables_of(context.tx, request.chat):
        table = document.table
        change_asking(table, request.chat, wanted=wanted)
        if (
            table.id == action.table
            and table.phase is Phase.LOBBY
            and not table.seat_of(request.chat)
        ):
            await at_table(context, Action(Verb.LEAVE, table=table.id))
    context.response.dispose = None if wanted else Disposal.DELETE
    return await tell(context, Notice.ASKING_ON if wanted else Notice.ASKING_OFF)
