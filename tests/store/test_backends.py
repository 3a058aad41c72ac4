"""The contract that every backend keeps, on a real Redis and on SQLite in a folder."""

import asyncio
import time
from contextlib import asynccontextmanager
from math import inf

import pytest

from bot.store.backends.interface import Delete, Enter, Increment, Put, Renew, Trim, Withdraw
from bot.store.backends.redis import connect
from bot.store.opening import embedded
from tests.kit.processes import RedisProcess, eventually

pytestmark = pytest.mark.real_time
HOUR = 3600


@asynccontextmanager
async def redis(folder):
    async with RedisProcess(folder) as server:
        backend = connect(server.url)
        async with backend.client:
            yield backend


@asynccontextmanager
async def sqlite(folder):
    async with embedded(folder, 1, time.time) as store:
        yield store.backend


@pytest.fixture(params=[redis, sqlite])
def opening(request, tmp_path):
    return request.param(tmp_path)


async def ask(backend, method, *arguments):
    """In a session of its own."""
    async with backend.session() as session:
        return await getattr(session, method)(*arguments)


async def commit(backend, *writes):
    assert await ask(backend, "commit", writes)


async def test_values_are_bytes_and_writes_apply_in_their_order(opening):
    async with opening as backend:
        await commit(backend, Put("å", b"\0\xff", HOUR), Put("empty", b"", HOUR))
        await commit(backend, Put("gone", b"1", HOUR), Delete("gone"), Delete("never"))
        await commit(backend, Delete("back"), Put("back", b"1", HOUR), Put("back", b"2", HOUR))
        await commit(backend, Increment("count", HOUR), Increment("count", HOUR))
        keys = ["å", "empty", "gone", "back", "count"]
        for method in ("read", "peek"):
            assert await ask(backend, method, keys) == [b"\0\xff", b"", None, b"2", b"2"]
        assert await ask(backend, "peek", []) == []


async def test_each_key_has_a_lifetime_which_only_a_live_one_can_renew(opening):
    async def has_expired():
        return await ask(backend, "read", ["brief"]) == [None]

    async with opening as backend:
        await commit(backend, Put("brief", b"7", 0.01), Put("kept", b"", HOUR))
        await commit(backend, Increment("count", 2 * HOUR), Enter("index", "a", 0, 3 * HOUR))
        await eventually(has_expired)
        await commit(backend, Renew("kept", 4 * HOUR), Renew("brief", HOUR), Renew("never", HOUR))
        left = await ask(backend, "lifetimes", ["count", "index", "kept", "brief", "never"])
        assert [seconds and round(seconds / HOUR) for seconds in left] == [2, 3, 4, None, None]
        assert await ask(backend, "scan", "") == {"count", "index", "kept"}
        await commit(backend, Increment("brief", HOUR))
        assert await ask(backend, "read", ["brief"]) == [b"1"]


async def test_an_index_is_sorted_by_score_and_then_by_name(opening):
    async def entries(low=-inf, high=inf, limit=-1):
        return await ask(backend, "between", "index", low, high, limit)

    async with opening as backend:
        scores = {"d": 1, "c": 2.5, "b": 2.5, "a": 0}
        await commit(backend, *(Enter("index", *entry, HOUR) for entry in scores.items()))
        await commit(backend, Enter("index", "a", 4, HOUR), Enter("other", "e", 2, HOUR))
        assert await entries() == [("d", 1), ("b", 2.5), ("c", 2.5), ("a", 4)]
        assert await entries(2.5, 4, 2) == await entries(2, 2.5) == [("b", 2.5), ("c", 2.5)]
        await commit(backend, Trim("index", 1), Withdraw("index", "c"), Withdraw("index", "e"))
        assert await entries() == [("b", 2.5), ("a", 4)]
        await commit(backend, Delete("index"))
        assert await entries() == [] and await ask(backend, "scan", "") == {"other"}


async def test_a_scan_finds_the_values_and_indexes_under_one_prefix(opening):
    async with opening as backend:
        ours = {f"1:{number}" for number in range(12_000)}
        await commit(backend, *(Put(key, b"", HOUR) for key in [*ours, "11:a", "1", "2:1:"]))
        await commit(backend, Enter("1:index", "a", 0, HOUR))
        await ask(backend, "probe", "1:probe")
        assert await ask(backend, "scan", "1:") == ours | {"1:index"}


@pytest.mark.parametrize(
    "theirs", [Put("old", b"2", HOUR), Delete("old"), Increment("old", HOUR), Put("new", b"", HOUR)]
)
async def test_a_commit_does_nothing_once_another_has_written_what_it_read(opening, theirs):
    async with opening as backend:
        await commit(backend, Put("old", b"1", HOUR))
        async with backend.session() as session:
            await session.read(["old"])
            await session.read(["new"])
            await commit(backend, theirs)
            await session.publish("channel", "")
            assert not await session.commit([Put("a", b"", HOUR), Enter("ai", "a", 0, HOUR)])
        assert await ask(backend, "scan", "a") == set()


async def test_a_commit_depends_on_nothing_but_its_own_sessions_reads(opening):
    async with opening as backend:
        await ask(backend, "read", ["earlier"])
        async with backend.session() as session:
            await session.peek(["peeked"])
            await session.read(["mine"])
            await commit(backend, *(Put(key, b"", HOUR) for key in ("earlier", "peeked", "other")))
            assert await session.commit([Put("mine", b"1", HOUR)])
        assert await ask(backend, "read", ["mine"]) == [b"1"]


async def test_no_update_is_lost_among_many_at_once(opening):
    async def add_one():
        while True:
            async with backend.session() as session:
                (count,) = await session.read(["count"])
                await asyncio.sleep(0)
                if await session.commit([Put("count", b"%d" % (int(count or 0) + 1), HOUR)]):
                    return

    async with opening as backend:
        await asyncio.gather(*(add_one() for _ in range(30)))
        assert await ask(backend, "peek", ["count"]) == [b"30"]


async def test_a_cancelled_commit_is_whole_or_absent_and_misleads_no_later_read(opening):
    async with opening as backend:
        for steps in range(12):
            writes = [Put(key, b"%d" % steps, HOUR) for key in "ab"]
            writing = asyncio.create_task(commit(backend, *writes))
            for _ in range(steps):
                await asyncio.sleep(0)
            writing.cancel()
            await asyncio.wait([writing])
            first, second = await ask(backend, "read", ["a", "b"])
            assert first == second
            await commit(backend, Delete("a"), Delete("b"))
            assert await ask(backend, "read", ["a", "b"]) == [None, None]


async def test_a_listener_hears_its_own_channel_and_is_counted_until_it_is_cancelled(opening):
    async def nobody_listens():
        return await ask(backend, "publish", "ours", "") == 0

    async with opening as backend:
        heard, subscribed = asyncio.Queue(), asyncio.Event()
        listening = asyncio.create_task(backend.listen("ours", heard.put_nowait, subscribed.set))
        await subscribed.wait()
        assert await ask(backend, "publish", "theirs", "no") == 0
        assert await ask(backend, "publish", "ours", "blå") == 1
        assert await heard.get() == "blå"
        listening.cancel()
        await eventually(nobody_listens)


async def test_sqlite_reads_from_its_cache_after_commits_that_overlap_in_an_index(tmp_path):
    async with sqlite(tmp_path) as backend:
        await asyncio.gather(
            *(commit(backend, Put(key, b"1", HOUR), Enter("due", key, 1, HOUR)) for key in "ab")
        )
        assert {"a", "b"} <= backend.cache.keys()
