"""Everything the simulated Telegram knows, and what can happen to a group."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import Random

from bot.sim.content import Content, Json
from bot.sim.delivery import Delivery
from bot.sim.model import Chat, Message, Tap, User

TOKEN = "4242:simulated-token-that-opens-nothing"
TRIGGER_LIFETIME = 15


@dataclass
class Switches:
    """The limits, and one switch for each thing about Telegram that nobody has published."""

    limits: bool = True
    latency: float = 0  # a round trip, in seconds
    shared_budget: bool = False  # ephemeral calls count against the group's 20 a minute
    ephemeral_support: bool = True
    dropped_ephemerals: float = 0  # the share of sends that succeed and are never shown
    unprompted_edits_lost: bool = False  # unless the receiver acted in the last 15 seconds
    long_edits_refused: bool = False  # above 1,024 characters


class World:
    def __init__(
        self, switches: Switches | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.switches, self.clock = switches or Switches(), clock
        self.bot = User(int(TOKEN.partition(":")[0]), "Vri åtter", "", "vri_sim_bot", is_bot=True)
        self.delivery = Delivery(clock, lambda: self.switches.latency)
        self.random = Random(0)
        self.chats: dict[int, Chat] = {}
        self.users: dict[int, User] = {}
        self.taps: dict[str, Tap] = {}
        self.last_acted: dict[tuple[int, int], float] = {}
        self.commands: dict[tuple[str, str], list[Json]] = {}  # by scope and language
        self.watchers: list[Callable[[Message], None]] = []  # told whenever a screen changes
        self._ids = count(81_000_001)

    def user(self, name: str, language: str = "en") -> User:
        user = User(next(self._ids), name, language)
        self.users[user.id] = user
        self.chats[user.id] = Chat(user.id, "private", name, {user.id}, bot_status="unstarted")
        return user

    def group(self, title: str, *, basic: bool = False, topics: tuple[int, ...] = ()) -> Chat:
        """A group that the bot is in, without admin rights, and has spoken in before."""
        number = -next(self._ids) - (0 if basic else 10**12)
        chat = Chat(number, "group" if basic else "supergroup", title, bot_spoke_last=True)
        chat.topics = dict.fromkeys(topics, "open")
        self.chats[number] = chat
        return chat

    def post(
        self, chat: Chat, sender: User, content: Content, topic: int = 0, to: User | None = None
    ) -> Message:
        chat.last_id += not to
        number = self.random.randrange(1, 2**31) if to else chat.last_id
        message = Message(chat, number, sender, self.clock(), content, topic=topic, receiver=to)
        chat.messages.append(message)
        if not (to and sender.is_bot and self.random.random() < self.switches.dropped_ephemerals):
            self.show(message)
        return message

    def show(self, message: Message) -> None:
        message.shown = message.content
        for watcher in self.watchers:
            watcher(message)
        message.chat.touch()

    def delete(self, message: Message) -> None:
        message.chat.messages.remove(message)
        message.chat.touch()

    def service(self, chat: Chat, by: User, **what: object) -> None:
        chat.last_id += 1
        notice = Message(chat, chat.last_id, by, self.clock(), Content("", [], []), extra=what)
        self.delivery.push("message", notice.json())

    def set_bot_status(self, chat: Chat, by: User, status: str) -> None:
        """Adds, kicks or, in a private chat, blocks the bot."""

        def member(status: str) -> Json:
            banned = {"until_date": 0} if status == "kicked" else {}
            return {"user": self.bot.json(), "status": status, **banned}

        change = {"old_chat_member": member(chat.bot_status), "new_chat_member": member(status)}
        chat.bot_status = status
        where = {"chat": chat.json(), "from": by.json(), "date": int(self.clock())}
        self.delivery.push("my_chat_member", where | change)

    def upgrade(self, old: Chat, by: User, *, announced: bool = True) -> Chat:
        new = self.group(old.title)
        new.members, new.admins, old.migrated_to = old.members, old.admins, new.id
        if announced:
            self.service(old, by, migrate_to_chat_id=new.id)
            self.service(new, by, migrate_from_chat_id=old.id)
        return new
