"""Compare-and-set on Redis, with bounded retries."""

import asyncio
from collections.abc import Awaitable, Callable
from random import random
from typing import TypeVar, cast

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from bot import metrics
from bot.store.transaction import Transaction

T = TypeVar("T")
Clock = Callable[[], float]

CONNECTIONS = 8
TIMEOUT = 3
CONFLICTS = 30
OUTAGES = 2


class Away(Exception):
    """Redis did not take the change, or did not say whether it had."""


def connect(url: str, *, verify_tls: bool = True) -> Redis:
    """Raises ValueError for a URL that redis-py cannot read."""
    unverified = {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=CONNECTIONS,
        timeout=None,
        socket_timeout=None,  # one timer for a whole transaction costs less than one for each reply
        socket_connect_timeout=TIMEOUT,
        protocol=2,
        **(unverified if url.startswith("rediss:") and not verify_tls else {}),
    )
    return Redis.from_pool(pool)


class Store:
    def __init__(self, redis: Redis, bot_id: int, clock: Clock) -> None:
        self.redis, self.prefix, self._clock = redis, str(bot_id), clock
        self.commits = 0

    def now(self) -> float:
        return round(self._clock(), 3)

    async def update(self, change: Callable[[Transaction], Awaitable[T]]) -> T:
        """Runs `change` until its writes commit. It may run again after a commit whose reply was
        lost, so it must recognise its own work, and it must call nothing outside the store."""
        outages = 0
        for attempt in range(CONFLICTS):
            try:
                async with asyncio.timeout(TIMEOUT):
                    result, committed = await self._attempt(change)
            except (RedisError, OSError) as error:
                metrics.STORE_RETRIES.labels("outage").inc()
                if (outages := outages + 1) > OUTAGES:
                    raise Away(type(error).__name__) from None
                continue
            if committed is not False:
                self.commits += bool(committed)
                return result
            metrics.STORE_RETRIES.labels("conflict").inc()
            await asyncio.sleep(random() * attempt * 0.002)
        raise Away("too many conflicts")

    async def _attempt(
        self, change: Callable[[Transaction], Awaitable[T]]
    ) -> tuple[T, bool | None]:
        pool = self.redis.connection_pool
        connection = await pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            transaction = Transaction(connection, self.prefix, self.now())
            return await change(transaction), await transaction.commit()
        finally:
            await pool.release(connection)

    async def due(self, until: float, limit: int) -> list[tuple[str, float]]:
        """The tables with something to do by then, earliest first. They stay listed until done."""
        try:
            async with asyncio.timeout(TIMEOUT):
                found = await self.redis.zrangebyscore(
                    f"{self.prefix}:due", "-inf", until, start=0, num=limit, withscores=True
                )
        except (RedisError, OSError) as error:
            raise Away(type(error).__name__) from None
        return [(name.decode(), at) for name, at in cast(list[tuple[bytes, float]], found)]

    async def ping(self) -> None:
        await self.due(0, 1)

    async def durable(self) -> bool | None:
        """Whether Redis syncs each write to disk, or None if it will not say."""
        try:
            config = await asyncio.wait_for(self.redis.config_get("append*"), TIMEOUT)
        except (RedisError, OSError):
            return None
        return (config.get("appendonly"), config.get("appendfsync")) == ("yes", "always")

    async def close(self) -> None:
        await self.redis.aclose()
