"""redis-py's connections, without its bookkeeping for each loan and each reply.

redis-py still reads the URL, connects, signs in and names the errors.
"""

import asyncio
from typing import Any

from hiredis import Reader
from redis.asyncio import BlockingConnectionPool
from redis.asyncio.connection import AbstractConnection, DefaultParser
from redis.exceptions import ConnectionError, InvalidResponse

from bot.store.wire import Batching, Command, packed

CHUNK = 2**16


class _OnStreams(Batching, AbstractConnection):
    _replies: Reader | None = None

    @property
    def is_ready(self) -> bool:
        stream = self._reader
        return stream is not None and not stream.at_eof() and not stream.exception()

    async def exchange(self, commands: list[Command]) -> list[Any]:
        if not self.is_connected:
            await self.connect()  # type: ignore[no-untyped-call]
        await self.check_health()  # type: ignore[no-untyped-call]
        stream, writer = self._reader, self._writer
        assert stream and writer
        parser = self._replies or Reader(InvalidResponse, DefaultParser.parse_error)
        self._replies = None  # it may be left in the middle of a reply
        writer.write(packed(commands))
        replies: list[Any] = []
        while len(replies) < len(commands):
            if not (chunk := await stream.read(CHUNK)):
                raise ConnectionError("Connection closed by server.")
            parser.feed(chunk)
            while (reply := parser.gets()) is not False:
                if isinstance(reply, Exception):
                    raise reply
                replies.append(reply)
        self._replies = parser
        return replies


class Pool(BlockingConnectionPool):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        kind = self.connection_class  # for TCP, TLS or a Unix socket
        self.connection_class = type(kind.__name__, (_OnStreams, kind), {})
        self._free = asyncio.Semaphore(self.max_connections)

    async def get_connection(self, *_: object, **__: object) -> Any:
        await self._free.acquire()
        connection = self.get_available_connection()  # type: ignore[no-untyped-call]
        try:
            if not connection.is_ready:
                await self.ensure_connection(connection)
        except BaseException:
            await self.release(connection)
            raise
        return connection

    async def release(self, connection: AbstractConnection) -> None:
        self._in_use_connections.remove(connection)
        self._available_connections.append(connection)
        self._free.release()
