import signal
from random import Random

import pytest

from tests.kit.idiot_players import idiots
from tests.kit.players import Autopilot, gather_round, play_on, until
from tests.kit.processes import BotProcess, RedisProcess, dealing, eventually, telegram

pytestmark = pytest.mark.real_time
FEW_CARDS = dealing(
    "stacking_idiot(['4C', '6C'], up=['JS', 'QS'], down=['KS KH KD', 'AS AH AD'], swapping=True)"
)


async def test_a_game_survives_kill_9_during_the_swap_and_during_a_blind_play(tmp_path):
    async with (
        telegram(limits=False) as server,
        RedisProcess(tmp_path) as redis,
        BotProcess(server.url, tmp_path, command=FEW_CARDS, REDIS_URL=redis.url) as bot,
    ):
        await bot.ready()
        chat = server.world.group("Hytta")
        players = idiots(server.world, chat, 2)
        pilots = [Autopilot(player) for player in players]
        await gather_round(players, "/new idiot")

        async def killed_during_a_tap(player):
            hand, shown = player.hand, player.hand.shown
            tap = player.tap(hand, player.pick(Random(0))["callback_data"])
            await bot.end(signal.SIGKILL)
            await bot.start()
            await until(chat, lambda: hand.shown != shown)
            return tap

        await until(chat, lambda: all(player.on_turn for player in players))
        await pilots[0].move()
        await killed_during_a_tap(players[1])
        while True:
            pilot = await until(chat, lambda: next((p for p in pilots if p.has_a_move()), None))
            if any("?" in label for label in pilot.player.labels):
                break
            await pilot.move()
        hidden = sum("?" in label for label in pilot.player.labels)
        await killed_during_a_tap(pilot.player)
        await eventually(lambda: hidden == 1 or f"{hidden - 1} hidden" in pilot.player.hand.text)
        assert "turned a hidden card" in pilot.player.hand.text
        await play_on(players, seconds=90, think=0, patience=2)
