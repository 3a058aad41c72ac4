"""Makes the chat match the newest state of a table: a step, its calls, and so on until done."""

import asyncio
import logging
from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.monitoring import metrics
from bot.monitoring.outages import Outages
from bot.painting.budgets import BudgetSetting
from bot.painting.jobs import Job, Kind
from bot.painting.outcomes import Outcome, carry_out
from bot.painting.screen_cache import ScreenCache
from bot.painting.step import Holder, Steps
from bot.screens.buttons import Links
from bot.store.codec import TooNew
from bot.store.store import Store, StoreUnavailable
from bot.tasks import Tasks
from bot.telegram.api import Api
from bot.texts import Language

log = logging.getLogger(__name__)

HEARTBEAT = 1
HELD = 2  # seconds longer than a toast takes
PATIENCE = 120  # how long the ids of sent messages wait in memory for the store to come back
BACKOFF = 30


@dataclass
class _Run(Holder):
    poked: asyncio.Event = field(default_factory=asyncio.Event)
    flying: set[object] = field(default_factory=set)
    landed: list[Outcome] = field(default_factory=list)


class Painter:
    def __init__(
        self,
        api: Api,
        store: Store,
        tasks: Tasks,
        budget: BudgetSetting,
        language: Language,
        links: Links,
    ) -> None:
        self.outages = Outages(store.now)
        self.steps = Steps(budget, language, ScreenCache(links), self.outages)
        self._api = api
        self._store = store
        self._tasks = tasks
        self._runs: dict[str, _Run] = {}
        self._skipped: dict[str, float] = {}  # until when

    @property
    def skipped(self) -> list[str]:
        """Tables that this process cannot paint. They stay due, for a process that can."""
        now = self._store.now()
        self._skipped = {table: at for table, at in self._skipped.items() if at > now - BACKOFF}
        return [table for table, until in self._skipped.items() if until > now]

    @property
    def busy_with(self) -> Set[str]:
        return self._runs.keys()

    def wake(self, table_id: str, chat: int = 0) -> None:
        if table_id in self._runs:
            self._runs[table_id].poked.set()
        else:
            self._runs[table_id] = _Run(table_id, chat)
            self._tasks.start(self._paint(self._runs[table_id]))

    async def _paint(self, run: _Run) -> None:
        stepped = self._store.now()
        try:
            while True:
                if run.flying and not run.must_look_again:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(HEARTBEAT):
                            await run.poked.wait()
                run.poked.clear()
                run.claimed, run.must_look_again = None, False
                landed = list(run.landed)
                step = partial(self.steps.take, run, landed, set(run.flying))
                try:
                    jobs = await self._store.update(step)
                except StoreUnavailable:
                    if not (run.flying or run.landed) or self._store.now() > stepped + PATIENCE:
                        return
                    await asyncio.sleep(HEARTBEAT / 2)
                    continue
                stepped = self._store.now()
                del run.landed[: len(landed)]
                self._start(run, jobs)
                if not (run.flying or run.must_look_again or run.poked.is_set()):
                    return
        except Exception as error:
            self._skip(run.table, error)
        finally:
            del self._runs[run.table]

    def _skip(self, table_id: str, error: Exception) -> None:
        metrics.TABLE_ERRORS.labels(type(error).__name__).inc()
        if not isinstance(error, TooNew):
            log.error("Table %s cannot be painted", table_id, exc_info=error)
        elif table_id not in self._skipped:
            log.warning("Table %s is from a later release, and is left for it", table_id)
        self._skipped[table_id] = self._store.now() + BACKOFF

    def _start(self, run: _Run, jobs: list[Job]) -> None:
        """Nothing may get ahead of a hand that a turn is waiting for."""
        ahead = None
        for job in jobs:
            run.flying.add(job.key)
            call = self._tasks.start(self._call(run, job, None if job.blocks_turn else ahead))
            ahead = ahead or (call if job.blocks_turn else None)

    async def _call(self, run: _Run, job: Job, ahead: asyncio.Task[None] | None) -> None:
        try:
            if ahead:
                await asyncio.wait([ahead], timeout=HEARTBEAT)
            started = self._store.now()
            outcome = await carry_out(self._api, job)
        finally:
            run.flying.remove(job.key)
            if not run.flying or job.kind is Kind.MOVE_HAND or job.goes_alone:
                run.poked.set()
        round_trips = 2 if job.replaces else 1
        slow = self._store.now() - started > round_trips * self.steps.round_trip + HELD
        run.landed.append(outcome._replace(held=slow and not outcome.failed))
