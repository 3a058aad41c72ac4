"""The Bot API methods by name, with those that set a bot up."""

import re
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from bot.sim import messaging
from bot.sim.content import Json
from bot.sim.errors import bad
from bot.sim.world import World

Method = Callable[[World, Json], Awaitable[object]]


async def get_me(world: World, fields: Json) -> Json:
    return world.bot.json() | {"can_join_groups": True, "can_read_all_group_messages": False}


async def get_updates(world: World, fields: Json) -> list[Json]:
    world.delivery.allowed = fields.get("allowed_updates", world.delivery.allowed)
    offset, limit = int(fields.get("offset", 0)), int(fields.get("limit", 100))
    return await world.delivery.poll(offset, limit, float(fields.get("timeout", 0)))


async def set_webhook(world: World, fields: Json) -> bool:
    """Unlike Telegram it takes plain HTTP, as a self-hosted server does, and only on loopback."""
    url, secret = fields.get("url", ""), fields.get("secret_token", "")
    if url and urlsplit(url).hostname != "127.0.0.1":
        raise bad("bad webhook: Failed to resolve host: Name or service not known")
    if not re.fullmatch("[A-Za-z0-9_-]{0,256}", secret):
        raise bad("secret token contains unallowed characters")
    world.delivery.allowed = fields.get("allowed_updates", world.delivery.allowed)
    if fields.get("drop_pending_updates"):
        world.delivery.pending.clear()
    world.delivery.set_webhook(url, secret)
    return True


async def get_webhook_info(world: World, fields: Json) -> Json:
    delivery = world.delivery
    info = {"url": delivery.url, "pending_update_count": len(delivery.pending)}
    if delivery.url and (error := delivery.last_error):
        info |= {"last_error_date": int(error[0]), "last_error_message": error[1]}
    return info | {"has_custom_certificate": False}


async def set_my_commands(world: World, fields: Json) -> bool:
    language = fields.get("language_code", "")
    if not re.fullmatch("([a-z]{2})?", language):
        raise bad("invalid language code specified")
    for command in fields["commands"]:
        if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
            raise bad("BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"]) <= 256:
            raise bad("BOT_COMMAND_DESCRIPTION_INVALID")
    world.commands[fields.get("scope", {}).get("type", "default"), language] = fields["commands"]
    return True


async def get_chat_member(world: World, fields: Json) -> Json:
    chat = messaging.find_chat(world, fields)
    if not (user := world.users.get(int(fields["user_id"]))):
        raise bad("PARTICIPANT_ID_INVALID")
    if user.id in chat.admins:
        return {"user": user.json(), "status": "creator", "is_anonymous": False}
    return {"user": user.json(), "status": "member" if user.id in chat.members else "left"}


METHODS: dict[str, Method] = {
    "getme": get_me,
    "getupdates": get_updates,
    "setwebhook": set_webhook,
    "deletewebhook": set_webhook,
    "getwebhookinfo": get_webhook_info,
    "setmycommands": set_my_commands,
    "getchatmember": get_chat_member,
    "sendmessage": messaging.send_message,
    "editmessagetext": messaging.edit_message_text,
    "deletemessage": messaging.delete_message,
    "editephemeralmessagetext": messaging.edit_ephemeral_message_text,
    "deleteephemeralmessage": messaging.delete_ephemeral_message,
    "answercallbackquery": messaging.answer_callback_query,
}
