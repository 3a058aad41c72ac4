"""Telegram allows few writes to a bot's menus and descriptions."""

import asyncio

import pytest

from tests.kit.evening import evening

pytestmark = pytest.mark.every_menu


def profile(night):
    return dict(night.world.commands), dict(night.world.descriptions)


def writes(night, since):
    return [call.method for call in night.calls[since:] if call.method.startswith("setMy")]


async def test_a_restart_writes_only_what_differs():
    async with evening() as night:
        whole, since = profile(night), len(night.calls)
        await night.stop()
        await night.start()
        assert writes(night, since) == []

        await night.stop()
        world = night.world
        world.descriptions["short", "sv"] = "Something else"
        world.commands["all_group_chats", "nb"] = world.commands["default", "nb"]  # not ephemeral
        await night.start()
        assert writes(night, since) == ["setMyCommands", "setMyShortDescription"]
        assert profile(night) == whole


async def test_after_a_429_the_rest_is_written_when_telegram_allows():
    async with evening() as night:
        whole = profile(night)
    async with evening(profile_writes=15) as night:
        assert night.world.supports_inline_queries and len(night.world.commands) == 14
        await asyncio.sleep(1010)
        assert profile(night) == whole
        assert [call.status for call in night.calls].count(429) == 2


async def test_after_an_outage_the_rest_is_written():
    async with evening() as night:
        whole = profile(night)
        await night.stop()
        night.world.descriptions.clear()
        night.server.mishap = lambda call: "502" if "Description" in call.method else None
        await night.start()
        await asyncio.sleep(600)
        night.server.mishap = lambda call: None
        await asyncio.sleep(310)
        assert profile(night) == whole


async def test_a_stop_does_not_wait_for_it():
    async with evening(profile_writes=1) as night:
        before = night.world.clock()
        await night.stop()
        assert night.world.clock() - before < 5


async def test_inline_mode_stays_off_once_the_host_has_switched_it_off():
    async with evening() as night:
        assert night.world.supports_inline_queries
        await night.stop()
        night.world.supports_inline_queries = False
        await night.start()
        assert not night.world.supports_inline_queries

        await night.stop()
        night.store = night.new_store(night.config.bot_id, night.world.clock)
        await night.start()
        assert not night.world.supports_inline_queries


async def test_inline_mode_is_switched_on_at_an_upgrade_from_a_release_that_had_none():
    async with evening() as night:
        await night.stop()
        night.world.supports_inline_queries = False
        night.world.commands["default", ""] = [{"command": "new", "description": "Open a table"}]
        await night.start()
        assert night.world.supports_inline_queries
