"""Takes an update as far as its commit, and leaves the talking to tasks of their own."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot import metrics
from bot.chat.api import Api
from bot.chat.commands import command
from bot.chat.faults import Failed
from bot.chat.painter import Painter
from bot.chat.plays import Repeat, tap
from bot.chat.responder import Responder
from bot.chat.tasks import Tasks
from bot.chat.updates import Migrated, Orphan, Quit, Request, read
from bot.chat.visit import Response, Setup, Visit
from bot.screens.screen import Screen
from bot.screens.texts import TEXTS
from bot.store.codec import TooNew, Unreadable
from bot.store.documents import Person
from bot.store.migration import migrate
from bot.store.store import Away, Store
from bot.store.transaction import Transaction
from bot.table.act import act
from bot.table.actions import Action, Said, Verb, Who

log = logging.getLogger(__name__)


class Intake:
    def __init__(
        self, api: Api, store: Store, painter: Painter, tasks: Tasks, setup: Setup
    ) -> None:
        self._api, self._store, self._painter = api, store, painter
        self._tasks, self._setup = tasks, setup
        self._responder = Responder(api, store, painter, setup.budget)

    async def handle(self, raw: Any) -> bool:
        """False if the update should come again. It waits for Redis only, never for Telegram."""
        outcome = "handled"
        try:
            with metrics.COMMIT_SECONDS.time():
                await self._route(raw)
        except Away:
            outcome = "deferred"
        except Exception as error:
            outcome = "failed"
            log.error("An update could not be handled", exc_info=error)
            with suppress(LookupError, TypeError):
                self._tasks.start(self._responder.toast(raw["callback_query"]["id"], Response()))
        metrics.UPDATES.labels(outcome).inc()
        return outcome != "deferred"

    async def _route(self, raw: Any) -> None:
        match incoming := read(raw, self._setup.bot):
            case Request():
                self._tasks.start(self._follow_up(incoming, await self._commit(incoming)))
            case Orphan():
                response = Response(TEXTS[self._setup.language].said[Said.BAD_BUTTON])
                self._tasks.start(self._responder.toast(incoming.tap, response))
            case Migrated(old, new):
                if table := await self._store.update(lambda tx: migrate(tx, old, new)):
                    self._painter.wake(table)
            case Quit():
                for table in await self._store.update(partial(_quit, incoming)):
                    self._painter.wake(table)

    async def _commit(self, request: Request) -> Response:
        earlier: list[Response] = []

        async def attempt(tx: Transaction) -> Response:
            visit = Visit(tx, request, self._setup)
            try:
                await (tap if request.tap else command)(visit)
            except Repeat as repeat:
                # Our own commit, whose reply was lost, or else a second delivery.
                return earlier[-1] if earlier else Response(table=repeat.table, paint=True)
            except Unreadable:
                await self._set_aside(visit)
            earlier.append(visit.response)
            return visit.response

        try:
            response = await self._store.update(attempt)
        except (Away, TooNew) as error:
            language = "nb" if request.norwegian else self._setup.language
            text = TEXTS[language].said[Said.TRY_AGAIN if type(error) is Away else Said.UPGRADING]
            discreet = not request.tap and (request.private or request.ephemeral)
            if not (request.tap or discreet) and type(error) is Away:
                raise
            return Response(text, screen=Screen(text) if discreet else None)
        if response.paint:
            self._painter.wake(response.table, min(request.chat, 0))
        return response

    async def _set_aside(self, visit: Visit) -> None:
        log.error("Table %s is unreadable and has been set aside", visit.tx.set_aside())
        text = TEXTS[(await visit.settings(None))[1]].said[Said.BROKEN]
        visit.response.toast = text
        await visit.reply(Screen(text), public=True)

    async def _follow_up(self, request: Request, response: Response) -> None:
        if response.ask_admin and request.user and not request.admin:
            with suppress(Failed, Away):
                if await self._api.is_admin(request.chat, request.user):
                    request = replace(request, id=-request.id, admin=True)
                    response = await self._commit(request)
        await self._responder.respond(request, response)


async def _quit(who: Quit, tx: Transaction) -> list[str]:
    """Someone who leaves the group leaves its tables, in whatever topic they are."""
    left = []
    listed = (await tx.load(Person, who.user)).tables
    for table_id in {*listed, await tx.table_id(who.chat, 0)}:
        with suppress(Unreadable, TooNew):
            table = await tx.table(table_id)
            if table and table.chat == who.chat and table.seat_of(who.user):
                act(table, Who(who.user), Action(Verb.LEAVE), tx.now)
                table.display.due = tx.now
                left.append(table_id)
    return left
