"""Tracks who has a table's page open, and their reactions. Neither is stored or sent to the chat.

Each process tells the others of its own visitors, in messages that may be lost."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from math import inf
from secrets import token_hex

from msgspec import Struct, json

from bot.store.store import Store, StoreUnavailable

REPEAT_AFTER = 30  # A process repeats its notice after this many seconds.
BELIEVED_FOR = 45  # Another process's notice is forgotten after this many seconds.
REACTIONS_KEPT = 8


class Reaction(StrEnum):
    """These emoji differ from those of Mao's phrases, so that the two cannot be confused."""

    GOOD = "👍"
    FUNNY = "😂"
    WOW = "😮"
    OUCH = "😭"


class Notice(Struct, omit_defaults=True):
    table: str
    sender: str
    present: frozenset[int]
    reaction: tuple[int, Reaction] | None = None  # The number is the id of the user who reacted.


class Company:
    def __init__(self, store: Store, table_id: str, changed: Callable[[], None]) -> None:
        self._store = store
        self._table_id = table_id
        self._changed = changed
        self._name = token_hex(4)
        self._here: dict[object, int] = {}  # Maps each visible page to its user.
        # Maps each other process to its visitors and the time when that list expires.
        self._elsewhere: dict[str, tuple[frozenset[int], float]] = {}
        self._repeat_at = inf
        self._reactions: deque[tuple[int, Reaction]] = deque(maxlen=REACTIONS_KEPT)
        self.reacted = 0

    @property
    def present(self) -> set[int]:
        return set(self._here.values()).union(*(users for users, _ in self._elsewhere.values()))

    def reactions_since(self, reacted: int) -> list[tuple[int, Reaction]]:
        return list(self._reactions)[reacted - self.reacted :] if reacted < self.reacted else []

    async def note(self, page: object, user: int, *, looking: bool) -> None:
        before = set(self._here.values())
        if looking:
            self._here[page] = user
        else:
            self._here.pop(page, None)
        if set(self._here.values()) != before:
            self._changed()
            await self._tell()

    async def react(self, user: int, reaction: Reaction) -> None:
        self._add((user, reaction))
        await self._tell((user, reaction))

    def hear(self, notice: Notice) -> bool:
        """Takes in a notice. Returns True if its sender is new and must be told who is here."""
        if notice.sender == self._name:
            return False
        before = self.present
        is_new = notice.sender not in self._elsewhere
        self._elsewhere[notice.sender] = notice.present, self._store.now() + BELIEVED_FOR
        if notice.reaction:
            self._add(notice.reaction)
        elif self.present != before:
            self._changed()
        if must_answer := is_new and bool(self._here):
            self._repeat_at = -inf
        return must_answer

    async def keep_up(self) -> None:
        """Forgets the visitors of a process that has gone silent, and repeats our own notice."""
        now = self._store.now()
        before = self.present
        self._elsewhere = {name: told for name, told in self._elsewhere.items() if told[1] > now}
        if self.present != before:
            self._changed()
        if now >= self._repeat_at:
            await self._tell()

    def _add(self, reaction: tuple[int, Reaction]) -> None:
        self._reactions.append(reaction)
        self.reacted += 1
        self._changed()

    async def _tell(self, reaction: tuple[int, Reaction] | None = None) -> None:
        self._repeat_at = self._store.now() + REPEAT_AFTER if self._here else inf
        notice = Notice(self._table_id, self._name, frozenset(self._here.values()), reaction)
        with suppress(StoreUnavailable):
            await self._store.tell_followers(json.encode(notice).decode())
