"""Whether a person wants to hear of their turn in the private chat."""

from bot.requests.context import Context
from bot.requests.replies import tell
from bot.screens.buttons import nudge_link
from bot.store.lookup import tables_of
from bot.store.records.display import Disposal
from bot.store.records.documents import Person
from bot.table.actions import Notice
from bot.table.changes import change_nudges
from bot.table.model import Table

_TAKING_PART = (Notice.JOINED, Notice.DEALT, Notice.QUEUED, Notice.QUEUED_TOO_LATE)


async def lead_to_nudges(context: Context, table: Table, notice: Notice) -> None:
    """A slow game's turn rings in the private chat, which only the player can open."""
    request = context.request
    seat = table.seat_of(request.user) or table.queued(request.user)
    if not (table.slow and notice in _TAKING_PART and seat) or seat.private:
        return
    in_the_group = request.tap and not (request.private or request.from_page)
    if in_the_group and not (await context.tx.load(Person, seat.user)).knows_of_nudges:
        context.response.url = nudge_link(context.setup.links.bot)


async def choose_nudges(context: Context, *, wanted: bool) -> None:
    if not context.request.private:
        return await tell(context, Notice.BAD_BUTTON)
    user = context.request.chat
    person = await context.tx.load(Person, user)
    person.nudges, person.knows_of_nudges = wanted, True
    for document in await tables_of(context.tx, user):
        change_nudges(document.table, user, wanted=wanted)
    if context.request.tap:
        context.response.dispose = Disposal.DELETE
    return await tell(context, Notice.NUDGES_ON if wanted else Notice.NUDGES_OFF)
