"""Carries out a response: the toast, and any message that must follow within the tap's time."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bot.painting import display_changes, strays
from bot.painting.budgets import BudgetSetting, obey_flood_wait
from bot.painting.pace import Pace
from bot.painting.painter import Painter
from bot.requests.response import BOARD_PATIENCE, LONGEST_WAIT, Response
from bot.screens.screen import Screen
from bot.store.records.display import Disposal
from bot.store.store import Store, StoreUnavailable
from bot.store.transaction import Transaction
from bot.telegram.api import Api, is_about_the_chat
from bot.telegram.faults import CallFailed, Fault
from bot.telegram.updates import Request

log = logging.getLogger(__name__)

TRIES = 3
TOAST_PATIENCE = 3


class Responder:
    def __init__(self, api: Api, store: Store, painter: Painter, budget: BudgetSetting) -> None:
        self._api, self._store, self._painter, self._budget = api, store, painter, budget

    async def respond(self, request: Request, response: Response) -> None:
        if request.query:
            with suppress(CallFailed):
                await self._api.offer(request.query, response.offers, response.toast)
            return None
        if not response.screen:
            await self.toast(request.tap, response)
            return await self._dispose(request, response)
        showing = asyncio.ensure_future(self._show(request, response, response.screen))
        if response.fallback_url and not response.wait:
            # Only the tap's answer can lead to the private chat, so it waits to hear if it should.
            await asyncio.wait([showing], timeout=TOAST_PATIENCE)
        await asyncio.gather(self.toast(request.tap, response), showing)
        return await self._dispose(request, response)

    async def toast(self, tap: str, response: Response) -> None:
        for _ in range(TRIES if tap else 0):
            started = self._store.now()
            try:
                if response.url:
                    await self._api.lead(tap, response.url)
                else:
                    await self._api.answer(tap, response.toast, alert=response.alert)
            except CallFailed as failed:
                if failed.fault not in (Fault.FLAKY, Fault.WAIT) or failed.number > LONGEST_WAIT:
                    return
                await asyncio.sleep(failed.number or 0.2)
            else:
                self._painter.steps.round_trip = self._store.now() - started
                return

    async def _dispose(self, request: Request, response: Response) -> None:
        with suppress(CallFailed):
            if response.edit:
                await asyncio.sleep(response.wait)
                await self._api.edit(
                    request.chat, request.tapped, response.edit, user=request.receiver
                )
            elif response.dispose is Disposal.STRIP:
                await asyncio.sleep(response.wait)
                await self._api.remove_buttons(request.chat, request.message)
            elif response.dispose:
                await self._api.delete(request.chat, request.tapped, user=request.receiver)

    async def _show(self, request: Request, response: Response, screen: Screen) -> None:
        wait, deadline = response.wait, self._store.now() + LONGEST_WAIT
        with suppress(StoreUnavailable):
            if response.below_board:
                await asyncio.gather(asyncio.sleep(wait), self._board_sent(response.table))
                wait = 0
            await asyncio.sleep(wait)
            message = await self._send(request, response, screen, deadline)
            if message and response.public and screen.keyboard and not request.private:
                await self._store.update(partial(strays.note_reply, request.chat, message))
            if response.is_hand or (response.panel and message):
                await self._store.update(partial(_hand_over, request, response, screen, message))
                self._painter.wake(response.table, request.chat)

    async def _board_sent(self, table_id: str) -> None:
        """A hand above the board would move under the finger whenever the board grew."""

        async def sent(tx: Transaction) -> bool:
            document = await tx.table(table_id)
            return not document or bool(document.display.board.message)

        for _ in range(BOARD_PATIENCE * 10):
            await asyncio.sleep(0.1)
            if await self._store.update(sent):
                return

    async def _send(
        self, request: Request, response: Response, screen: Screen, until: float
    ) -> int:
        """The message's id, or 0 if it could not be sent."""
        for _ in range(TRIES):
            try:
                if not response.public and (trigger := request.trigger):
                    return await self._api.send_ephemeral(trigger, screen)
                return await self._api.send(request.chat, request.thread, screen, quiet=True)
            except CallFailed as failed:
                await self._learn(request, response, failed)
                wait, passing = failed.number + 1, failed.fault in (Fault.FLAKY, Fault.WAIT)
                if not passing or self._store.now() + wait > until:
                    break
                await asyncio.sleep(wait)
        return 0

    async def _learn(self, request: Request, response: Response, failed: CallFailed) -> None:
        log.debug("An answer in chat %s failed: %s", request.chat, failed)
        if failed.fault is Fault.WAIT:
            wait, budget = failed.number, self._budget
            await self._store.update(lambda tx: obey_flood_wait(tx, request.chat, wait, budget))
        elif failed.fault in (Fault.REFUSED, Fault.NO_RECEIVER) and not response.public:
            response.url = response.fallback_url
            await self._store.update(partial(_ephemeral_refused, request, failed))


async def _hand_over(
    request: Request, response: Response, screen: Screen, message: int, tx: Transaction
) -> None:
    """From here on the painter keeps the message current."""
    if not (document := await tx.table(response.table)):
        return
    user = 0 if response.public else request.user or 0
    if response.is_hand:
        display_changes.hand_opened(document, request.chat, user, screen, message, tx.now)
    elif response.panel and document.table.venue.by_invitation:
        display_changes.panel_opened(
            document.display, request.chat, screen, message, response.panel
        )
    elif response.panel and document.table.chat == request.chat:
        display_changes.panel_opened(document.display, user, screen, message, response.panel)


async def _ephemeral_refused(request: Request, failed: CallFailed, tx: Transaction) -> None:
    pace, whole_chat = await tx.load(Pace, request.chat), is_about_the_chat(failed)
    pace.note_refusal(request.user or 0, tx.now, whole_chat=whole_chat)
    if whole_chat:
        pace.spend(tx.now)  # it may have gone out as a public message
