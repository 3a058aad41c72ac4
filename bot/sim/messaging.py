"""The Bot API methods that send, edit and delete, and the answer to a tap."""

from bot.sim.content import Json, content, units
from bot.sim.errors import NOT_MODIFIED, OLD_QUERY, bad, forbidden
from bot.sim.model import Chat, Message, User
from bot.sim.world import TRIGGER_LIFETIME, World

LONG_SEND = 2110  # from about here a send costs much more; five is a guess
DELETABLE_FOR = 48 * 3600


async def send_message(world: World, fields: Json) -> Json:
    chat, topic = find_chat(world, fields, follow=True), int(fields.get("message_thread_id", 0))
    if chat.bot_status == "restricted":
        raise bad("not enough rights to send text messages to the chat")
    if not chat.topics:
        topic = 0
    elif topic and topic not in chat.topics:
        raise bad("message thread not found")
    elif topic and chat.topics[topic] != "open":
        raise bad(f"TOPIC_{chat.topics[topic].upper()}")
    body = content(fields)
    async with chat.sending:  # a send held by flood control holds up those behind it
        receiver = _receiver(world, chat, fields)
        await _spend(world, chat, bool(receiver), 5 if len(body.text) >= LONG_SEND else 1)
        _receiver(world, chat, fields)
    chat.bot_spoke_last |= not receiver
    return world.post(chat, world.bot, body, topic, receiver).json()


async def edit_message_text(world: World, fields: Json) -> Json:
    chat, body = find_chat(world, fields), content(fields)
    if not (message := chat.find(int(fields.get("message_id", 0)))):
        raise bad("message to edit not found")
    if message.sender != world.bot:
        raise bad("message can't be edited")
    if message.content == body:
        raise bad(NOT_MODIFIED)
    await _spend(world, chat, ephemeral=False)
    message.content = body
    world.show(message)
    return message.json()


async def delete_message(world: World, fields: Json) -> bool:
    chat = find_chat(world, fields, follow=True)
    if not (message := chat.find(int(fields.get("message_id", 0)))):
        raise bad("message to delete not found")
    may = message.sender == world.bot or chat.id > 0 or chat.bot_status == "administrator"
    if not may or world.clock() > message.date + DELETABLE_FOR:
        raise bad("message can't be deleted")
    world.delete(message)
    return True


async def edit_ephemeral_message_text(world: World, fields: Json) -> bool:
    message, body = _ephemeral(world, fields), content(fields)
    if not message:
        raise bad("MESSAGE_NOT_FOUND")
    if world.switches.long_edits_refused and units(body.text) > 1024:
        raise bad("MEDIA_CAPTION_TOO_LONG")
    await _spend(world, message.chat, ephemeral=True)
    message.content = body
    idle = world.clock() - world.last_acted.get((message.chat.id, message.receiver_id), 0)
    if message.shown and not (world.switches.unprompted_edits_lost and idle > TRIGGER_LIFETIME):
        world.show(message)
    return True


async def delete_ephemeral_message(world: World, fields: Json) -> bool:
    if message := _ephemeral(world, fields):
        world.delete(message)
    return True


async def answer_callback_query(world: World, fields: Json) -> bool:
    tap, text = world.taps.get(fields.get("callback_query_id", "")), fields.get("text", "")
    if not tap or tap.answered.is_set() or world.clock() > tap.at + TRIGGER_LIFETIME:
        raise bad(OLD_QUERY)
    if units(text) > 200:
        raise bad("MESSAGE_TOO_LONG")
    url = fields.get("url", "")
    if url and not url.startswith(f"https://t.me/{world.bot.username}?start="):
        raise bad("URL_INVALID")
    tap.toast, tap.url, tap.alert = text, url, bool(fields.get("show_alert"))
    tap.answered_at = world.clock()
    tap.answered.set()
    return True


def find_chat(world: World, fields: Json, *, follow: bool = False) -> Chat:
    """Only sends and deletes, which `follow`, learn that a group has been upgraded."""
    if not (chat := world.chats.get(int(fields.get("chat_id", 0)))):
        raise bad("chat not found")
    if follow and chat.migrated_to:
        raise bad(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to
        )
    if chat.bot_status == "unstarted":
        raise forbidden("bot can't initiate conversation with a user")
    if chat.bot_status == "left":
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    if chat.bot_status == "kicked":
        how = "blocked by the user" if chat.id > 0 else f"kicked from the {chat.type} chat"
        raise forbidden(f"bot was {how}")
    return chat


def _receiver(world: World, chat: Chat, fields: Json) -> User | None:
    """Whom an ephemeral send is for. None, as after several small mistakes, makes it public."""
    if not world.switches.ephemeral_support:
        return None
    asked = fields.get("ephemeral_message_parameters")
    if asked and "receiver_user_id" not in asked:
        raise bad("can't parse ephemeral message parameters: Can't find field \"receiver_user_id\"")
    asked = fields if asked is None else asked or {}
    if not (user := int(asked.get("receiver_user_id", 0))):
        return None
    if chat.id > 0:
        raise bad("BOT_NOT_ADMIN")
    since = world.clock() - TRIGGER_LIFETIME
    if query := asked.get("callback_query_id"):
        tap = world.taps.get(str(query))
        if not tap or tap.at < since or tap.chat is not chat:
            raise bad(OLD_QUERY)
        if tap.on_ephemeral and asked.get("replace_callback_query_message"):
            raise bad(OLD_QUERY)
        actor = tap.user.id
    elif replied := fields.get("reply_parameters", {}).get("ephemeral_message_id"):
        command = chat.find(replied, world.bot.id)
        if not command or command.date < since:
            raise bad("REPLY_TO_INVALID")
        actor = command.sender.id
    elif chat.bot_status != "administrator":
        raise bad("BOT_NOT_ADMIN")
    elif user not in chat.members:
        raise bad("USER_NOT_PARTICIPANT")
    else:
        actor = user
    if actor != user:
        raise bad("RECEIVER_ID_INVALID")
    return world.users[user]


def _ephemeral(world: World, fields: Json) -> Message | None:
    chat, user = find_chat(world, fields), int(fields.get("receiver_user_id", 0))
    if user <= 0:
        raise bad("invalid receiver_user_id specified")
    return chat.find(int(fields.get("ephemeral_message_id", 0)), user)


async def _spend(world: World, chat: Chat, ephemeral: bool, cost: int = 1) -> None:
    if world.switches.limits and (world.switches.shared_budget or not ephemeral):
        await chat.bucket.take(world.clock, cost)
