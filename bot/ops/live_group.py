"""The live check asks its questions in one public message, and the host answers by tapping."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from secrets import token_hex

from bot.screens.screen import Button, Screen
from bot.store.records.display import MAIN_THREAD
from bot.telegram.api import Api, Trigger
from bot.telegram.faults import CallFailed, Fault
from bot.telegram.updates import Request, read_raw

PATIENCE = 900
TRIES = 3


class NoAnswer(Exception):
    """The host did not answer in time."""


class LiveGroup:
    def __init__(self, api: Api) -> None:
        self.chat = self.user = 0
        self.round_trip = 0.0
        self._api = api
        self._thread = MAIN_THREAD
        self._code = token_hex(3)  # Only somebody who sees the terminal can start the check.
        self._offset = self._message = self._hand = self._asked = 0
        self._tap = ""

    @property
    def command(self) -> str:
        return f"/help@{self._api.username} {self._code}"

    async def find(self) -> None:
        sent = await self._next(lambda r: r.text == self._code and bool(r.user) and not r.private)
        self.chat = sent.chat
        self.user = sent.user or 0
        self._thread = sent.thread

    def data(self, answer: str) -> str:
        """Returns the data for a button that can answer only the next question."""
        return f"{self._code}|{self._asked}|{answer}"

    async def ask(self, question: str, *answers: str, also: str = "") -> str:
        wanted = {self.data(answer): answer for answer in (*answers, also) if answer}
        await self.tell(question, *(Button(answer, self.data(answer)) for answer in answers))
        tap = await self._next(lambda r: bool(r.tap) and r.user == self.user and r.text in wanted)
        self._asked = self._asked + 1
        self._tap = tap.tap
        clock = asyncio.get_running_loop().time
        started = clock()
        with suppress(CallFailed):
            await self._api.answer(tap.tap, "")
            self.round_trip = clock() - started
        return wanted[tap.text]

    async def tell(self, text: str, *buttons: Button) -> None:
        screen = Screen(f"<b>Live check</b>\n{text}", [buttons] if buttons else [])
        for tries_left in reversed(range(TRIES)):
            try:
                return await self.edit(screen)
            except CallFailed as failed:
                if failed.fault not in (Fault.WAIT, Fault.FLAKY) or not tries_left:
                    raise
                await asyncio.sleep(failed.number + 1)
        return None

    async def edit(self, screen: Screen) -> None:
        if self._message:
            await self._api.edit(self.chat, self._message, screen)
        else:
            self._message = await self._api.send(self.chat, self._thread, screen)

    async def send_hand(self, screen: Screen) -> int:
        """Sends a test hand in answer to the last tap, and deletes the previous one."""
        trigger = Trigger(self.chat, self._thread, self.user, self._tap)
        hand = await self._api.send_ephemeral(trigger, screen)
        await self._delete(self._hand, self.user)
        self._hand = hand
        return hand

    async def clear_up(self) -> None:
        await self._delete(self._hand, self.user)
        await self._delete(self._message)
        if self._offset:
            with suppress(CallFailed):
                await self._api.updates(self._offset, 0)

    async def _delete(self, message: int, user: int = 0) -> None:
        if message:
            with suppress(CallFailed):
                await self._api.delete(self.chat, message, user=user)

    async def _next(self, is_wanted: Callable[[Request], bool]) -> Request:
        clock = asyncio.get_running_loop().time
        deadline = clock() + PATIENCE
        while clock() < deadline:
            try:
                updates = await self._api.updates(self._offset)
            except CallFailed as failed:
                if failed.fault not in (Fault.WAIT, Fault.FLAKY):
                    raise
                await asyncio.sleep(failed.number + 1)
                continue
            for update in updates:
                self._offset = update["update_id"] + 1
                if (request := read_raw(update)) and is_wanted(request):
                    return request
        raise NoAnswer
