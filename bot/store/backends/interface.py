"""What the store needs of a backend: values that expire, sorted indexes, and messages."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from msgspec import Struct

Clock = Callable[[], float]


class Unreachable(Exception):
    """The backend did not answer, so a commit may or may not have been made."""


class Refused(Exception):
    """The backend answers but takes no writes. The message says why, and quotes no stored value."""


class Put(Struct):
    key: str
    value: bytes
    lifetime: float


class Renew(Struct):
    """Gives a key a new lifetime. A missing key stays missing."""

    key: str
    lifetime: float


class Increment(Struct):
    key: str
    lifetime: float


class Delete(Struct):
    """Deletes a value or a whole index."""

    key: str
    shred: bool = False  # SQLite should rewrite its file soon, so that no trace is left.


class Enter(Struct):
    """Adds or moves an entry of the index at `key`. It lasts for `lifetime` at least."""

    key: str
    entry: str
    score: float
    lifetime: float


class Withdraw(Struct):
    key: str
    entry: str


class Trim(Struct):
    """Removes every entry of the index whose score is at most `score`."""

    key: str
    score: float


Write = Put | Renew | Increment | Delete | Enter | Withdraw | Trim


class Session(Protocol):
    """One transaction, with any number of reads and then at most one commit."""

    async def read(self, keys: Sequence[str]) -> list[bytes | None]:
        """Returns the values. The commit fails if somebody else writes one of the keys first."""

    async def peek(self, keys: Sequence[str]) -> list[bytes | None]:
        """Returns the values as they were at one moment, without watching them for conflicts."""

    async def lifetimes(self, keys: Sequence[str]) -> list[float | None]:
        """Returns the seconds that each key has left, or None if it is missing or never expires."""

    async def scan(self, prefix: str) -> set[str]:
        """Returns the keys of values and indexes with this prefix. It may walk the whole store."""

    async def between(
        self, key: str, low: float, high: float, limit: int = -1
    ) -> list[tuple[str, float]]:
        """Returns the index's entries and scores from `low` to `high`, lowest first."""

    async def commit(self, writes: Sequence[Write]) -> bool:
        """Makes all the writes or none. Returns False if somebody else wrote first."""

    async def probe(self, key: str) -> None:
        """Fails if a write would be refused, but stores nothing. The key must be unused."""

    async def publish(self, channel: str, message: str) -> int | None:
        """Sends the message and returns the number of listeners, or None without pub/sub."""


class Backend(Protocol):
    name: str
    unsaved: str  # This says why the data cannot be saved to disk. It is empty when all is well.

    def session(self) -> AbstractAsyncContextManager[Session]:
        """Opens a session. A failure inside it is raised as `Unreachable` or `Refused`."""

    async def listen(
        self, channel: str, heard: Callable[[str], None], subscribed: Callable[[], None]
    ) -> None:
        """Calls `heard` with each message on the channel, until it is cancelled.

        It calls `subscribed` each time it connects. Messages sent before that may have been lost.
        """
