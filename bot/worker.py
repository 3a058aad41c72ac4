"""The due loop. Every process runs one, and waking a table twice is harmless."""

import asyncio
import logging

from bot.chat.painter import Painter
from bot.store.store import Away, Store

log = logging.getLogger(__name__)

SHORTEST, LONGEST = 0.03, 0.25
BATCH = 100
SUSPENDED = 10  # a gap this long means that the machine slept


async def work(store: Store, painter: Painter) -> None:
    away, last = False, store.now()
    while True:
        try:
            due = await store.due(store.now() + LONGEST, BATCH)
            if away:
                log.info("Redis is back.")
            was_away, away = away, False
        except Away as error:
            if not away:
                log.warning("Redis is not answering (%s). Play resumes when it does.", error)
            due, was_away, away = [], True, True
        now = store.now()
        if was_away or now - last > SUSPENDED:
            painter.excuse()
        last = now
        for table_id, at in due:
            if at <= now:
                painter.wake(table_id)
        sleep = min((at - now for _, at in due), default=LONGEST)
        await asyncio.sleep(max(sleep + 0.001, SHORTEST))
