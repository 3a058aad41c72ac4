"""The way in for the Mini App. Its actions go down the same path as taps."""

from secrets import randbits

from msgspec import structs

from bot.painting.interface import follow_table, note_watching, wake
from bot.requests.commands import tap
from bot.requests.context import Context, locale_of
from bot.requests.intake import Intake
from bot.screens.buttons import pack
from bot.store.lookup import tables_in
from bot.store.records.table import TableDocument
from bot.store.transaction import Transaction
from bot.table.act import act, as_wished
from bot.table.actions import SURE, Action, Actor, Verb
from bot.telegram.updates import Request
from bot.texts import SOURCE, Language

ABOVE_UPDATE_IDS = 2**52
ON_THE_WAY = 15  # seconds for the page to reach a table that it has opened


class MiniAppRequests:
    """Its caller has checked who the person is, and that they may see the table."""

    def __init__(self, intake: Intake) -> None:
        self._intake = intake
        self.links = intake.setup.links

    async def act(
        self, table_id: str, user: int, name: str, app_language: Language | None, action: Action
    ) -> tuple[str, bool]:
        """What a toast would have said, and whether the action was refused."""
        document = await self._intake.store.update(lambda tx: tx.table(table_id))
        table = document.table if document else None
        request = _request(user, name, app_language, action._replace(table=table_id))
        if table and not table.venue.by_invitation:
            request = structs.replace(request, chat=table.chat, topic=table.topic)
        receipt = await self._intake.commit(request, tap)
        return receipt.outbox.toast, not receipt.accepted

    async def open(
        self, user: int, name: str, app_language: Language | None, action: Action
    ) -> tuple[str, str]:
        """A table as from their private chat. Returns its id, or else why there is none."""

        async def open_and_watch(context: Context) -> None:
            running = await game_in_the_way(context.tx, user, action)
            if running and SURE in action.arg.split(","):
                act(running.table, Actor(user), Action(Verb.STOP), context.tx.now)
                follow_table(running)
            await tap(context)
            if document := await context.tx.table(context.receipt.table):
                note_watching(document, user, context.tx.now + ON_THE_WAY)

        request = _request(user, name, app_language, action)
        receipt = await self._intake.commit(request, open_and_watch)
        why_not = "" if receipt.accepted else receipt.outbox.toast
        return "" if why_not else receipt.table, why_not

    async def watch(self, table_id: str, user: int, seconds: float) -> None:
        """For that long the chat sends them no cue and no hand. 0 ends it."""

        async def note(tx: Transaction) -> None:
            if document := await tx.table(table_id):
                until = tx.now + seconds if seconds else None
                note_watching(document, user, until)
                if document.table.venue.solo and until:  # the page needs no open private chat
                    wake(document, tx.now)

        await self._intake.store.update(note)
        self._intake.painter.wake(table_id)

    async def language(self, table_id: str, user: int, app_language: Language | None) -> Language:
        async def find(tx: Transaction) -> Language:
            locale = await locale_of(tx, user, app_language)
            document = await tx.table(table_id)
            if document:
                return document.table.language_for(locale)
            return locale.within(None, SOURCE, alone=False)

        return await self._intake.store.update(find)


async def game_in_the_way(tx: Transaction, user: int, action: Action) -> TableDocument | None:
    """Returns the person's running solo game, if the action asks for a different one."""
    if action.verb != Verb.NEW:
        return None
    for document in await tables_in(tx, user):
        table = document.table
        if table.running and as_wished(table.settings, action.arg) != table.settings:
            return document
    return None


def _request(user: int, name: str, app_language: Language | None, action: Action) -> Request:
    return Request(
        id=ABOVE_UPDATE_IDS + randbits(48),
        chat=user,
        user=user,
        name=name,
        app_language=app_language,
        member=True,
        tap="page",
        text=pack(action),
        message_is_gone=True,
        from_page=True,
    )
