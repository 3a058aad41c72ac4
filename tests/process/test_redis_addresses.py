"""Addresses as Redis providers hand them out."""

import time

import pytest

from bot.app import open_store
from bot.config import load
from bot.store.backends.interface import Enter
from bot.store.backends.redis import connect
from tests.kit.processes import RedisProcess

pytestmark = pytest.mark.real_time


async def test_a_protocol_or_a_fragment_does_no_harm(tmp_path):
    async with RedisProcess(tmp_path) as redis:
        for ending in ("?protocol=2", "?protocol=3", "#insecure", "?protocol=2#insecure"):
            config = load({"TELEGRAM_BOT_TOKEN": "1:abc", "REDIS_URL": redis.url + ending})
            async with open_store(config, time.time) as store, store.session() as session:
                assert await session.commit([Enter(ending, "table", 7, 60)])
                assert await session.between(ending, 0, 9) == [("table", 7)]


def test_a_fragment_does_not_switch_off_the_check_of_the_certificate():
    pool = connect("rediss://127.0.0.1:1/#insecure").client.connection_pool
    assert pool.make_connection().check_hostname
