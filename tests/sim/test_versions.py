"""What Bot API 10.4 and 10.5 changed."""

import pytest

from bot.sim.telegram.errors import ApiError
from tests.sim.client import api, checked_api


async def test_a_reply_to_a_tap_must_name_its_receiver_as_older_servers_demand():
    async with api() as call:
        to = {"callback_query_id": (await call.trigger())["callback_query_id"]}
        assert "receiver_user_id" in await call.send("secret", ephemeral_message_parameters=to)
        assert not call.kari.sees("secret") and not call.ola.sees("secret")


@pytest.mark.parametrize("old", [False, True])
async def test_a_reply_to_a_tap_works_in_a_private_chat(old):
    async with checked_api(api_10_3=old) as call:
        kari = call.kari.private()
        to = {"receiver_user_id": kari.user.id}
        tap = kari.tap(kari.say("/start"), "x")
        assert "NOT_ADMIN" in await call.send(chat_id=kari.chat.id, ephemeral_message_parameters=to)
        to["callback_query_id"] = tap.id
        await call.send(chat_id=kari.chat.id, ephemeral_message_parameters=to)
        assert kari.sees("hi") != old


@pytest.mark.parametrize("ignored", [False, True])
async def test_the_names_of_10_2_may_make_a_message_public(ignored):
    async with api(old_names_ignored=ignored) as call:
        await call.send("secret", **await call.trigger())
        assert call.kari.sees("secret") and call.ola.sees("secret") == ignored


async def test_settings_that_are_not_simulated_are_refused():
    async with checked_api(api_10_3=True) as call:
        assert "method not found" in await call("setMySettings", supports_inline_queries=True)
        call.world.switches.api_10_3 = False
        assert "does not have" in await call("setMySettings", callback_query_mode="inline")
        assert "does not have" in await call("setMySettings", can_join_groups=False)


async def test_a_bot_that_may_not_join_groups_cannot_be_added():
    async with checked_api() as call:
        call.world.can_join_groups = False
        call.group.bot_status = "left"
        assert (await call("getMe"))["can_join_groups"] is False
        with pytest.raises(ApiError, match="BOT_GROUPS_BLOCKED"):
            call.world.set_bot_status(call.group, call.kari.user, "member")
