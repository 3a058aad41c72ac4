"""From Telegram's update to the few things the bot cares about."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from telegram import Chat, ChatMember, ChatMemberUpdated, Message, Update, User

from bot.chat.api import Trigger
from bot.screens.pages import NORWEGIAN_COMMANDS
from bot.screens.texts import TEXTS

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_COMMANDS = {name: name for name in TEXTS["en"].commands} | {
    alias: name for name, alias in NORWEGIAN_COMMANDS.items()
}
_PHRASES = {
    **dict.fromkeys(("ett kort igjen", "one card left", "olsen"), "olsen"),
    **dict.fromkeys(("bank i bordet", "knock"), "knock"),
}
_UNREAD = ("reply_markup", "entities", "reply_to_message")


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Request:
    """A tap or a command. `user` is None for an anonymous admin or a channel."""

    id: int
    chat: int
    topic: int = 0
    title: str = ""
    user: int | None
    name: str = ""
    norwegian: bool = False
    admin: bool = False
    tap: str = ""  # the callback query's id
    command: str = ""
    text: str = ""  # a button's data, or what follows the command
    overheard: bool = False  # a phrase in the chat, perhaps not meant for the bot
    message: int = 0  # the ordinary message that was tapped or sent
    ephemeral: int = 0  # or the ephemeral one

    @property
    def private(self) -> bool:
        return self.chat > 0

    @property
    def trigger(self) -> Trigger | None:
        if self.private or self.user is None or not (self.tap or self.ephemeral):
            return None
        return Trigger(
            self.chat, self.topic, self.user, self.tap, 0 if self.tap else self.ephemeral
        )


class Migrated(NamedTuple):
    old: int
    new: int


class Quit(NamedTuple):
    chat: int
    user: int


class Orphan(NamedTuple):
    """A tap that names no message, or one in a channel."""

    tap: str


def read(raw: dict[str, Any], bot: str) -> Request | Migrated | Quit | Orphan | None:
    """Raises whatever python-telegram-bot raises for an update that it cannot parse."""
    tapped = raw.get("callback_query", {}).get("message", {})
    for name in _UNREAD:  # parsing a keyboard costs more than playing the move
        tapped.pop(name, None)
    update = Update.de_json(raw)
    if query := update.callback_query:
        if not isinstance(query.message, Message) or query.message.chat.type == Chat.CHANNEL:
            return Orphan(query.id)
        return _request(update, query.message, query.from_user, tap=query.id, text=query.data or "")
    if change := update.my_chat_member:
        return _greeting(update, change)
    return _message(update, update.message, bot) if update.message else None


def _message(update: Update, message: Message, bot: str) -> Request | Migrated | Quit | None:
    if message.migrate_to_chat_id:
        return Migrated(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return Migrated(message.migrate_from_chat_id, message.chat_id)
    if message.left_chat_member:
        return Quit(message.chat_id, message.left_chat_member.id)
    if not message.text or message.forward_origin or message.is_automatic_forward:
        return None
    user = None if message.sender_chat else message.from_user
    if match := _COMMAND.fullmatch(message.text.strip()):
        name, addressee, rest = match.groups("")
        if addressee.lower() not in ("", bot.lower()):
            return None
        command = _COMMANDS.get(name.lower())
    else:
        command, rest = _PHRASES.get(message.text.lower().strip(" !.")), ""
    if not command and message.chat_id < 0:
        return None
    overheard = not match and bool(command)
    return _request(
        update, message, user, command=command or "help", text=rest, overheard=overheard
    )


def _request(update: Update, message: Message, user: User | None, **more: Any) -> Request:
    return Request(
        id=update.update_id,
        chat=message.chat_id,
        topic=(message.is_topic_message and message.chat_id < 0 and message.message_thread_id) or 0,
        title=message.chat.title or "",
        user=user.id if user else None,
        name=user.first_name if user else "",
        norwegian=_norwegian(user),
        admin=not user and message.sender_chat == message.chat,
        message=message.message_id,
        ephemeral=int(message.api_kwargs.get("ephemeral_message_id", 0)),
        **more,
    )


def _greeting(update: Update, change: ChatMemberUpdated) -> Request | None:
    was_out = change.old_chat_member.status in (ChatMember.LEFT, ChatMember.BANNED)
    is_in = change.new_chat_member.status in (ChatMember.MEMBER, ChatMember.ADMINISTRATOR)
    if not (was_out and is_in and change.chat.type in (Chat.GROUP, Chat.SUPERGROUP)):
        return None
    norwegian = _norwegian(change.from_user)
    return Request(
        id=update.update_id, chat=change.chat.id, user=None, norwegian=norwegian, command="greet"
    )


def _norwegian(user: User | None) -> bool:
    return bool(user and (user.language_code or "").lower().split("-")[0] in ("nb", "no", "nn"))
