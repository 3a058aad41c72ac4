"""The due loop. Every process runs one, and waking a table twice is harmless.

It is alert while anything is going on, and otherwise sends Redis under three commands a minute.
"""

import asyncio
import logging
from contextlib import suppress
from math import inf

from bot.monitoring.report import TELEGRAM_HEALTH, Report
from bot.painting.painter import Painter
from bot.store.codec import Unreadable, decode
from bot.store.store import CALL_EVERY, TIMEOUT, Store, StoreUnavailable
from bot.table.model import DAY

log = logging.getLogger(__name__)

SHORTEST, AWAY, ALERT, IDLE = 0.03, 0.25, 1, 31  # seconds between looks
LINGER = CALL_EVERY + 5  # how long it stays alert after a sign of life
NEAR = 360  # a turn's clock is set at most this far ahead, and a table's expiry much further
BATCH = 100
SUSPENDED = 10  # a gap this long means that the machine slept
PROBE = 1  # how often to ask whether Redis takes writes, which another process may have met first
REPORT_EVERY = 2 * IDLE - 1
ALERT_REPORT_EVERY = 3  # since the next process takes the last report for when this one stopped
CATCH_UP_ALONE, CATCH_UP_BESIDE_PLAY = 8, 2  # tables at a time
CATCH_UP_EVERY = 0.1
CALM = 3  # a Redis at the edge of its memory comes and goes, and that is one outage in the log

Due = list[tuple[str, float]]


async def work(store: Store, painter: Painter) -> None:
    worker = _Worker(store, painter)
    store.watchers.append(worker.stir)
    listening = asyncio.create_task(store.follow_work())
    try:
        await worker.run()
    finally:
        store.watchers.remove(worker.stir)
        listening.cancel()
        await asyncio.wait([listening])


class _Worker:
    def __init__(self, store: Store, painter: Painter) -> None:
        self._store = store
        self._painter = painter
        self._alarm = inf
        self._alarm_moved = asyncio.Event()
        self._alert_until = self._probed = self._reported = self._logged_until = 0.0
        self._away = False
        self._lapses = store.lapses
        self._awake_at = store.now()
        self._commits = store.commits
        self._distant: set[tuple[str, float]] = set()  # set long before they came near
        self._horizon = inf  # how far ahead the last wide look saw
        self._outages = painter.outages
        self._has_taken_over = False
        self._catching_up: set[str] = set()

    def stir(self, due: float) -> None:
        now = self._store.now()
        self._alert_until = now + LINGER
        if (at := min(due + 0.001, now + ALERT)) < self._alarm:
            self._alarm = at
            self._alarm_moved.set()

    async def run(self) -> None:
        while True:
            self._alarm = inf
            due = await self._look()
            now = self._store.now()
            late = [table_id for table_id, at in due if at < self._outages.last_ended]
            due = due[len(late) :]
            for table_id, at in due:
                if at <= now:
                    self._painter.wake(table_id)
            self._catch_up(late)
            pause = AWAY if self._away else ALERT if now < self._alert_until else IDLE
            pause = CATCH_UP_EVERY if late else pause
            self._alarm = min(self._alarm, now + pause, *(at + 0.001 for _, at in due[:1]))
            await asyncio.sleep(SHORTEST)
            await self._sleep()

    def _catch_up(self, late: list[str]) -> None:
        """What fell due during an outage goes a few tables at a time, behind those in play."""
        busy = self._painter.busy_with
        self._catching_up &= busy
        most = CATCH_UP_BESIDE_PLAY if busy - self._catching_up else CATCH_UP_ALONE
        waiting = [table_id for table_id in late if table_id not in busy]
        for table_id in waiting[: max(most - len(self._catching_up), 0)]:
            self._catching_up.add(table_id)
            self._painter.wake(table_id)

    async def _sleep(self) -> None:
        """In short naps, since the loop's own clock stands still while the machine sleeps."""
        while 0 < (left := self._alarm - self._note_time()) <= IDLE:  # or the clock was set back
            self._alarm_moved.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(min(max(left, 0.001), ALERT)):
                    await self._alarm_moved.wait()

    def _note_time(self) -> float:
        now = self._store.now()
        if now - self._awake_at > SUSPENDED:
            self._outages.add(self._awake_at, now)
        self._awake_at = now
        return now

    async def _look(self) -> Due:
        store = self._store
        was_away = self._away
        began = store.now()
        try:
            await self._take_over()
            await self._probe(was_away or store.lapses != self._lapses)
            due = await self._coming()
            self._away = False
        except StoreUnavailable as error:
            if not self._logged_until:
                log.warning("%s Play resumes by itself when that is over.", error.sentence)
            due = []
            self._away = True
            self._logged_until = store.now() + CALM
            self._alarm = inf  # the failure itself has rung it
        now = self._note_time()
        if self._logged_until and now > self._logged_until:
            log.info("%s is back.", store.backend.name)
            self._logged_until = 0
        if self._away:
            self._outages.begin("store", now - began)
        elif was_away:
            self._outages.end("store")
        elif store.lapses != self._lapses:
            self._outages.add(now - TIMEOUT, now)
        self._lapses = store.lapses
        return due

    async def _take_over(self) -> None:
        if not self._has_taken_over:
            last = Report(0)
            with suppress(Unreadable):
                last = decode(await self._store.last_report(), Report)
            self._outages.take_over(last.outages, last.at)
            self._has_taken_over = True

    async def _probe(self, in_doubt: bool) -> None:
        now = self._store.now()
        if self._commits != self._store.commits:  # it has just taken one of ours
            self._commits = self._store.commits
            self._probed = now
        every = ALERT_REPORT_EVERY if now < self._alert_until else REPORT_EVERY
        if abs(now - self._reported) >= every:
            await self._store.ping(TELEGRAM_HEALTH.report(now, self._outages.since(now - 2 * DAY)))
            self._probed = self._reported = now
        elif in_doubt or (now < self._alert_until and abs(now - self._probed) >= PROBE):
            await self._store.ping()
            self._probed = now

    async def _coming(self) -> Due:
        now = self._store.now()
        skipped = self._painter.skipped
        alert = now < self._alert_until
        limit = BATCH + len(skipped)
        until = now + (ALERT if alert else NEAR)
        listed = await self._store.due(until, limit)
        if len(listed) == limit and listed[-1][1] < (back := self._outages.last_ended):
            listed += await self._store.due(until, limit, since=back)
        due = [(table_id, at) for table_id, at in listed if table_id not in skipped]
        if not alert:
            self._distant = {e for e in due if e in self._distant or e[1] > self._horizon}
            self._horizon = listed[-1][1] if len(listed) >= limit else until
            if any(at > now for _, at in set(due) - self._distant):
                self._alert_until = now + LINGER  # a clock is running, here or elsewhere
        return due
