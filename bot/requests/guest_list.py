"""ALLOWED_CHATS: a bot that is meant for its host's own groups."""

from bot.requests.context import Context
from bot.requests.replies import reply, tell
from bot.screens.buttons import unpack
from bot.screens.screen import Screen
from bot.screens.texts import Texts
from bot.screens.tickets import looks_like_an_invitation
from bot.store.lookup import invitations_of
from bot.store.records.documents import Document, Person
from bot.table.actions import Notice, Verb
from bot.table.model import DAY

_ALWAYS = ("privacy", "forgetme")


class TurnedAway(Document):
    KIND = "turned-away"

    told: bool = False

    def lifetime(self, now: float) -> float:
        return DAY


async def is_welcome(context: Context) -> bool:
    """A guest may do anything at a friend's table. `may_open` keeps them from their own."""
    request, allowed = context.request, context.setup.allowed_chats
    if request.thread.direct and not request.tap:
        await tell(context, Notice.NOT_HERE)
        return False
    if not allowed or request.chat in allowed or request.from_page:
        return True
    if request.private:
        action = unpack(request.text) if request.tap else None
        is_forgetting = action and action.verb == Verb.FORGET
        is_harmless = request.command in _ALWAYS or request.query or is_forgetting
        if is_harmless or await may_open(context, request.chat) or await _is_a_guest(context):
            return True
    text = Texts.of(await context.language(None)).private_bot(request.chat)
    if request.tap:
        context.response.toast = text
    elif (
        not request.overheard and not (chat := await context.tx.load(TurnedAway, request.chat)).told
    ):
        chat.told = True
        await reply(context, Screen(text), public=True)
    return False


async def may_open(context: Context, user: int) -> bool:
    """A table of their own: if they are listed, or have had a seat in a group that is."""
    allowed = context.setup.allowed_chats
    if not allowed or user in allowed:
        return True
    return not allowed.isdisjoint((await context.tx.load(Person, user)).chats)


async def _is_a_guest(context: Context) -> bool:
    request = context.request
    if request.inline or (request.command == "start" and looks_like_an_invitation(request.text)):
        return True
    action = unpack(request.text) if request.tap else None
    if action and action.table:
        # A table by invitation checks for itself whom it lets in. The Play again of one that has
        # gone may lead to a friend's new table.
        document = await context.tx.table(action.table)
        if document.table.venue.by_invitation if document else action.verb == Verb.AGAIN:
            return True
    return bool(await invitations_of(context.tx, request.chat))
