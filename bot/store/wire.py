"""Several commands in one round trip, on a bare connection."""

from typing import Any

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection

Command = tuple[str | bytes | int | float, ...]


class Batching:
    """A connection that has a cheaper way than reading one reply at a time."""

    async def exchange(self, commands: list[Command]) -> list[Any]:
        """Raises the first reply that is an error."""
        raise NotImplementedError


def packed(commands: list[Command]) -> bytes:
    return b"".join(map(pack_command, commands))  # type: ignore[arg-type]  # its stub says 1-tuple


async def send(connection: AbstractConnection, commands: list[Command]) -> list[Any]:
    try:
        if isinstance(connection, Batching):
            return await connection.exchange(commands)
        await connection.send_packed_command(packed(commands))
        return [await connection.read_response() for _ in commands]
    except BaseException:
        await connection.disconnect(nowait=True)  # unread replies would reach its next user
        raise
