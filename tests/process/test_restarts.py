import shutil
import signal
import stat
from contextlib import AsyncExitStack
from random import Random

import pytest

from tests.kit.players import Autopilot, gather_round, play_on, until
from tests.kit.processes import BotProcess, RedisProcess, eventually, friends, telegram

pytestmark = pytest.mark.real_time


async def make_moves(players, count):
    """Returns the player who is then on turn."""
    pilots, chat = [Autopilot(player) for player in players], players[0].chat
    for left in reversed(range(count + 1)):
        pilot = await until(chat, lambda: next((p for p in pilots if p.has_a_move()), None))
        if left:
            await pilot.move()
    return pilot.player


@pytest.mark.parametrize("store", ["redis", "embedded"])
async def test_after_kill_9_the_game_goes_on_from_the_same_buttons(store, tmp_path):
    async with AsyncExitStack() as stack:
        server, variables = await stack.enter_async_context(telegram()), {}
        if store == "redis":
            variables["REDIS_URL"] = (await stack.enter_async_context(RedisProcess(tmp_path))).url
        bot = await stack.enter_async_context(BotProcess(server.url, tmp_path, **variables))
        await bot.ready()
        players = friends(server.world, 4)
        await gather_round(players)
        player = await make_moves(players, 10)
        hand, button = player.hand, player.pick(Random(0))
        if store == "embedded":
            files = (tmp_path / "data").glob("*.sqlite3*")
            assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}

        await bot.end(signal.SIGKILL)
        shown, tap = hand.shown, player.tap(hand, button["callback_data"])
        await bot.start()
        await bot.ready()

        await eventually(tap.answered.is_set)
        assert tap.toast == "" or tap.toast.startswith(("You played", "You drew"))
        await until(player.chat, lambda: hand.shown != shown)
        await play_on(players, seconds=90, think=0, patience=2)
        assert sum(m.text.startswith("🎴") for m in player.from_bot()) == 1


async def test_a_second_process_cannot_share_the_embedded_store(tmp_path):
    async with telegram() as server, BotProcess(server.url, tmp_path) as first:
        await first.ready()
        async with BotProcess(server.url, tmp_path) as second:
            assert await second.exit_code() == 2
            assert "Another vri-atter" in second.output


async def test_sigterm_with_moves_unsaved_is_no_clean_exit(tmp_path):
    async with telegram() as server, BotProcess(server.url, tmp_path) as bot:
        await bot.ready()
        (kari,) = friends(server.world, 1)
        kari.say("/new@vri_sim_bot")
        await until(kari.chat, lambda: kari.board)
        shutil.rmtree(data := tmp_path / "data")
        data.write_text("in the folder's way")
        assert await bot.end(signal.SIGTERM) == 2
        assert "are lost" in bot.output and "Traceback" not in bot.output
