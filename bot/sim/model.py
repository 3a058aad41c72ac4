"""Users, chats and messages, and how the Bot API writes them."""

import asyncio
from dataclasses import dataclass, field

from bot.sim.content import Content, Json
from bot.sim.limits import Bucket


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str = ""
    username: str = ""
    is_bot: bool = False

    def json(self) -> Json:
        optional = {"language_code": self.language, "username": self.username}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name} | given(optional)


@dataclass(eq=False)
class Chat:
    id: int
    type: str
    title: str = ""
    members: set[int] = field(default_factory=set)
    admins: set[int] = field(default_factory=set)
    topics: dict[int, str] = field(default_factory=dict)  # id: open, closed or deleted
    bot_status: str = "member"  # or administrator, restricted, left, kicked, unstarted
    bot_spoke_last: bool = False  # of all the bots here
    migrated_to: int = 0
    messages: list["Message"] = field(default_factory=list)
    last_id: int = 0
    sending: asyncio.Lock = field(default_factory=asyncio.Lock)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.bucket = Bucket(private=self.id > 0)

    def json(self) -> Json:
        name = "first_name" if self.id > 0 else "title"
        optional = {name: self.title, "is_forum": bool(self.topics)}
        return {"id": self.id, "type": self.type} | given(optional)

    def find(self, message: int, receiver: int = 0) -> "Message | None":
        matches = (
            m for m in reversed(self.messages) if (m.id, m.receiver_id) == (message, receiver)
        )
        return next(matches, None)

    def touch(self) -> None:
        """Wakes whoever is waiting for this chat to change."""
        self.changed.set()
        self.changed = asyncio.Event()


@dataclass(eq=False)
class Message:
    """`content` is what the server holds. `shown` is what reached the screen, if anything did."""

    chat: Chat
    id: int
    sender: User
    date: float
    content: Content
    shown: Content | None = None
    topic: int = 0
    receiver: User | None = None  # set for an ephemeral message
    extra: Json = field(default_factory=dict)

    @property
    def receiver_id(self) -> int:
        return self.receiver.id if self.receiver else 0

    @property
    def text(self) -> str:
        return self.shown.text if self.shown else ""

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.shown.keyboard for button in row] if self.shown else []

    def visible_to(self, user: int) -> bool:
        return bool(self.shown) and (
            not self.receiver or user in (self.receiver.id, self.sender.id)
        )

    def json(self) -> Json:
        text, entities, keyboard = self.content
        optional = {
            "ephemeral_message_id": self.receiver and self.id,
            "receiver_user": self.receiver and self.receiver.json(),
            "message_thread_id": self.topic,
            "is_topic_message": bool(self.topic),
            "text": text,
            "entities": entities,
            "reply_markup": keyboard and {"inline_keyboard": keyboard},
        }
        return {
            "message_id": 0 if self.receiver else self.id,
            "from": self.sender.json(),
            "chat": self.chat.json(),
            "date": int(self.date),
            **given(optional),
            **self.extra,
        }


@dataclass(eq=False)
class Tap:
    id: str
    user: User
    chat: Chat
    data: str
    at: float
    on_ephemeral: bool = False
    toast: str = ""
    alert: bool = False
    url: str = ""
    answered_at: float | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)


def given(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}
