"""Our shortcuts through redis-py, on a real Redis."""

import asyncio
import time

import pytest

from bot.store.store import CONNECTIONS, Store, StoreUnavailable, connect
from tests.kit.processes import RedisProcess


@pytest.mark.real_time
async def test_each_caller_gets_its_own_replies_through_errors_cancelling_and_a_restart(tmp_path):
    async with RedisProcess(tmp_path) as redis:
        store = Store(connect(redis.url), 4242, time.time)

        async def everybody_is_echoed():
            words = [b"%d," % number * 30_000 for number in range(3 * CONNECTIONS)]
            asked = (store.ask([("ECHO", word), ("MGET", "none")]) for word in words)
            return await asyncio.gather(*asked) == [[word, [None]] for word in words]

        assert await everybody_is_echoed()
        assert len(await store.redis.client_list()) == CONNECTIONS
        with pytest.raises(StoreUnavailable):
            await store.ask([("NONSENSE",), ("ECHO", "left over")])
        with pytest.raises(StoreUnavailable):
            await store.ask([("BLPOP", "none", 0.2)], patience=0.05)
        assert await everybody_is_echoed()
        await redis.end()
        await redis.start()
        assert await everybody_is_echoed()
        await store.close()
