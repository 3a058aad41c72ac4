"""The store for a host without Redis: fakeredis, saved to a JSON snapshot."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryFile

from fakeredis import FakeAsyncRedis, FakeServer
from filelock import FileLock, Timeout
from msgspec import Struct
from redis.asyncio import BlockingConnectionPool

from bot.problem import Problem
from bot.store.codec import TooNew, Unreadable, decode_versioned, encode
from bot.store.store import CONNECTIONS, Clock, Store
from bot.store.transaction import Transaction
from bot.table.model import Shown

log = logging.getLogger(__name__)

FORMAT = 1
INTERVAL = 1


class Snapshot(Struct):
    """Each key with its value and when it expires. Due times are worked out again on loading."""

    format: int
    keys: dict[str, tuple[str, float]]


def in_memory(bot_id: int, clock: Clock) -> Store:
    redis = FakeAsyncRedis(
        server=FakeServer(),
        connection_pool_class=BlockingConnectionPool,
        max_connections=CONNECTIONS,
        protocol=2,
    )
    return Store(redis, bot_id, clock)


def read_snapshot(folder: Path, bot_id: int) -> Snapshot:
    """Also makes sure that the folder can take the next one."""
    path = folder / f"{bot_id}.json"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        if not path.exists():
            return Snapshot(FORMAT, {})
        return decode_versioned(path.read_bytes(), Snapshot, FORMAT)
    except OSError as error:
        raise Problem(f"DATA_DIR: cannot use {folder} ({error.strerror}).") from None
    except TooNew:
        raise Problem(f"{path} was saved by a later release. Upgrade vri-atter.") from None
    except Unreadable:
        raise Problem(f"{path} is damaged. Restore it, or move it away to start afresh.") from None


@asynccontextmanager
async def embedded(folder: Path, bot_id: int, clock: Clock) -> AsyncIterator[Store]:
    path, lock = folder / f"{bot_id}.json", FileLock(folder / f"{bot_id}.lock")
    store = in_memory(bot_id, clock)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Problem(f"Another vri-atter is using {folder}. Stop it, or set REDIS_URL.") from None
    except OSError as error:
        raise Problem(f"DATA_DIR: cannot use {folder} ({error.strerror}).") from None
    await _load(store, read_snapshot(folder, bot_id))
    closing = asyncio.Event()
    saver = asyncio.create_task(_keep_saved(store, path, closing))
    try:
        yield store
    finally:
        closing.set()
        await saver
        lock.release()


async def _keep_saved(store: Store, path: Path, closing: asyncio.Event) -> None:
    saved, last = 0, False
    while not last:
        try:
            last = await asyncio.wait_for(closing.wait(), INTERVAL)
        except TimeoutError:
            last = False
        if (commits := store.commits) != saved:
            try:
                await asyncio.to_thread(_write, path, encode(await _take(store)))
                saved = commits
            except OSError as error:
                log.error("Cannot save %s: %s", path, error.strerror)


async def _take(store: Store) -> Snapshot:
    keys = [key async for key in store.redis.scan_iter(count=10**9, _type="string")]
    async with store.redis.pipeline() as pipeline:
        for key in keys:
            pipeline.get(key)
            pipeline.pttl(key)
        replies = await pipeline.execute()
    now = store.now()
    entries = zip(keys, replies[::2], replies[1::2], strict=True)
    return Snapshot(
        FORMAT,
        {
            key.decode(): (value.decode(errors="replace"), now + left / 1000)
            for key, value, left in entries
            if value is not None
        },
    )


def _write(path: Path, content: bytes) -> None:
    draft = path.with_suffix(".tmp")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


async def _load(store: Store, snapshot: Snapshot) -> None:
    for key, (value, expires) in snapshot.keys.items():
        if (left := int((expires - store.now()) * 1000)) > 0:
            await store.redis.set(key, value, px=left)
    tables = f"{store.prefix}:table:"
    ids = [key.removeprefix(tables) for key in snapshot.keys if key.startswith(tables)]

    async def repaint(tx: Transaction) -> None:
        """The chat may be up to two seconds ahead of the snapshot."""
        for table_id in ids:
            try:
                table = await tx.table(table_id)
            except (Unreadable, TooNew):
                continue
            if table:
                shown: list[Shown] = [table.display.board, *(seat.hand for seat in table.seats)]
                for message in shown:
                    message.mark = ""
                table.display.due, table.display.lease_until = tx.now, 0

    await store.update(repaint)
