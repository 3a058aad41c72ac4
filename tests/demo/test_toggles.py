import asyncio

import aiohttp
import pytest

from bot.sim.demo.chatter import LINES
from bot.sim.demo.site import EXAMPLE_PEOPLE, Demo, Wish, demo
from bot.sim.telegram.world import World


def updates(world, kind):
    return [update[kind] for update, _ in world.delivery.pending.values() if kind in update]


async def test_people_take_turns_to_talk_until_chatty_is_off():
    room = Demo(World())
    await room.grant(Wish(chatty=True))
    await room.grant(Wish(chatty=True))
    await asyncio.sleep(10)
    await room.grant(Wish(chatty=False))
    await asyncio.sleep(60)
    said = [(message.sender.name, message.text) for message in room.group.messages]
    assert said == list(zip(EXAMPLE_PEOPLE, LINES[:3], strict=True))


async def test_the_bot_hears_small_talk_only_as_an_admin():
    room = Demo(world := World())
    await room.grant(Wish(chatty=True))
    await asyncio.sleep(4 * len(LINES) - 2)
    assert len(room.group.messages) == len(LINES) and not updates(world, "message")
    for admin in (True, True, False):
        await room.grant(Wish(admin=admin))
        await asyncio.sleep(4)
    await room.grant(Wish(chatty=False))
    assert [message["text"] for message in updates(world, "message")] == list(LINES[:2])
    statuses = [change["new_chat_member"]["status"] for change in updates(world, "my_chat_member")]
    assert statuses == ["member", "administrator", "member"]


@pytest.mark.real_time
async def test_pages_share_the_toggles_and_the_talk_ends_with_the_demo():
    async with asyncio.timeout(60), demo(0) as url, aiohttp.ClientSession(url) as http:
        async with http.ws_connect("/shared") as one, http.ws_connect("/shared") as other:
            assert not (await other.receive_json())["chatty"]
            await one.send_str("nonsense")
            await one.send_json({"opened": {"person": 9, "private": True}})
            await one.send_json({"chatty": True, "admin": True})
            while not (state := await other.receive_json())["chatty"]:
                pass
            assert state["admin"]
        assert talking()
    assert not talking()


def talking():
    return any(task.get_coro().__qualname__ == "Chatter._talk" for task in asyncio.all_tasks())
