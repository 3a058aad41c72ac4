"""One request inside one transaction: what it finds, and the response it is building."""

from dataclasses import dataclass

from bot.chat.pace import Budget, Pace, Quota, is_shared
from bot.chat.updates import Request
from bot.screens.screen import Screen, plain
from bot.screens.texts import TEXTS
from bot.store.documents import Group
from bot.store.transaction import Transaction
from bot.table.actions import Said
from bot.table.model import Table
from bot.table.settings import Language, Settings

BOARD_PATIENCE = 4
LONGEST_WAIT = 11  # an ephemeral answer must go out within 15 seconds


@dataclass(frozen=True, slots=True)
class Setup:
    bot: str
    budget: Budget
    language: Language


@dataclass(slots=True, repr=False)
class Response:
    """What to do once the transaction has committed."""

    toast: str = ""
    alert: bool = False
    url: str = ""
    screen: Screen | None = None
    public: bool = False
    in_place: bool = False  # edit the tapped message
    is_hand: bool = False  # the screen is a hand's placeholder
    below_board: bool = False  # and a new board is on its way, which should come first
    fallback_url: str = ""  # where to send the player if that is refused
    wait: float = 0
    table: str = ""
    paint: bool = False
    ask_admin: bool = False  # try again with an admin's rights, if they have them


class Visit:
    def __init__(self, tx: Transaction, request: Request, setup: Setup) -> None:
        self.tx, self.request, self.setup = tx, request, setup
        self.response = Response()

    @property
    def home_language(self) -> Language:
        return "nb" if self.request.norwegian else self.setup.language

    async def table_here(self) -> Table | None:
        return await self.tx.table(await self.tx.table_id(self.request.chat, self.request.topic))

    async def settings(self, table: Table | None) -> tuple[Settings, Language]:
        if table and table.is_open:
            return table.settings, table.language
        settings = (await self.tx.load(Group, self.request.chat)).settings
        return settings, settings.language or (table.language if table else self.home_language)

    async def shared(self) -> bool:
        return await is_shared(self.tx, self.request.chat, self.setup.budget)

    async def ephemeral_works(self) -> bool:
        pace = await self.tx.load(Pace, self.request.chat)
        return bool(self.request.trigger) and pace.no_ephemeral_until <= self.tx.now

    async def afford(self, *, counted: int) -> bool:
        """Charges the person's quota, so that nobody can flood a table out of its budget."""
        quota = await self.tx.load(Quota, self.request.user or self.request.chat)
        return quota.take(self.request.chat, self.tx.now, counted=counted)

    async def say(self, said: Said, table: Table | None = None) -> None:
        text = TEXTS[(await self.settings(table))[1]].said[said]
        if self.request.tap:
            self.response.toast = text
        elif not self.request.overheard:
            await self.reply(Screen(plain(text)))

    async def reply(self, screen: Screen, *, public: bool = False, in_place: bool = False) -> None:
        """Answers as privately as the request allows, unless somebody is flooding."""
        request, now = self.request, self.tx.now
        ephemeral = bool(request.ephemeral) if in_place else await self.ephemeral_works()
        ephemeral = ephemeral and not public
        counts = not request.private and (not ephemeral or await self.shared())
        table = await self.table_here() if counts else None
        in_play = counts and bool(request.topic or (table and table.running))
        if not await self.afford(counted=in_play):
            return
        if counts and not in_place and not (await self.tx.load(Pace, request.chat)).take_reply(now):
            return
        if await self.book(ephemeral=ephemeral):
            response = self.response
            response.screen, response.public, response.in_place = screen, not ephemeral, in_place

    async def book(self, *, ephemeral: bool) -> bool:
        """Takes the chat's next free call for the response, if that comes soon enough."""
        chat, now = self.request.chat, self.tx.now
        pace, shared = await self.tx.load(Pace, chat), await self.shared()
        ready = pace.allowed(chat, shared=shared) if shared or not ephemeral else pace.wait_until
        if ready > now + LONGEST_WAIT:
            return False
        self.response.wait = max(ready - now, 0)
        pace.spend(max(ready, now), ephemeral=ephemeral)
        return True
