import asyncio
from unittest.mock import patch

import pytest

from bot.problem import Problem
from bot.store.backends.interface import Unreachable
from bot.store.transaction import Transaction
from tests.kit.evening import evening
from tests.kit.stores import away, delete

pytestmark = pytest.mark.usefixtures("each_backend")
HANDS = ["2H 3H 4C", "9H 6H 2D"]


async def key_of(night, player):
    return f"4242:table:{(await night.table(player)).id}"


async def test_while_redis_is_away_players_are_told_to_try_again_and_lose_no_time():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        with away(night.store):
            assert "Try again" in (await kari.taps("2♥️")).toast
            await ola.says("/hand")
            assert ola.sees("Try again")
            await asyncio.sleep(100)
        await asyncio.sleep(40)
        await kari.taps("2♥️")
        assert ola.on_turn and kari.cards == ["3H", "4C"]


async def test_a_commit_whose_reply_is_lost_counts_once_and_is_answered_truly():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        commit, lose = Transaction.commit, iter([True, False] * 50)

        async def forgetful(tx):
            if (committed := await commit(tx)) and next(lose):
                raise Unreachable
            return committed

        with patch.object(Transaction, "commit", forgetful):
            assert (await kari.taps("2♥️", pause=10)).toast == "You played 2♥️."
        assert ola.on_turn and "Top card: 2♥️" in ola.board.text


async def test_a_redelivered_update_is_not_applied_again():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        ola.tap(ola.board, ola.button("Join")[1]["callback_data"])
        ((join, _),) = night.world.delivery.pending.values()
        await asyncio.sleep(1)
        await ola.taps("Leave")
        await night.stop()
        night.world.delivery.enqueue(join)
        await night.start()
        assert len((await night.table(kari)).seats) == 1


async def test_an_update_that_cannot_be_parsed_affects_only_itself():
    async with evening() as night:
        (kari,) = night.people(1)
        night.world.delivery.push("callback_query", {"id": "1"})
        night.world.delivery.push("message", {"message_id": 1, "chat": None})
        await kari.says("/new")
        assert kari.board and len(night.made("getUpdates")) < 4 and len(night.errors) == 2
        night.errors.clear(), night.calls.clear()


async def test_tables_live_for_an_hour_a_week_and_a_day():
    async with evening() as night:
        players = night.people(2)

        async def hours():
            return round((await night.keys())[await key_of(night, players[0])] / 3600)

        await players[0].says("/new")
        assert await hours() == 1
        await night.dealt("5H", HANDS, players=players)
        assert await hours() == 7 * 24
        await players[0].stops()
        assert await hours() == 24


async def test_a_button_of_an_expired_table_says_how_to_start_again():
    async with evening() as night:
        kari, _ = await night.dealt("5H", HANDS)
        await delete(night.store, await key_of(night, kari))
        assert "/new" in (await kari.taps("2♥️", pause=20)).toast
        assert await night.store.due(float("inf"), 9) == []


async def test_polling_refuses_to_take_over_a_live_webhook():
    async with evening() as night:
        await night.stop()
        night.world.delivery.set_webhook(hook := "http://127.0.0.1:1/hook")
        await night.start()
        with pytest.raises(Problem, match="off the air"):
            await night.bot
        assert night.world.delivery.url == hook
        night.world.delivery.set_webhook("")
        await night.start()


async def test_a_second_poller_is_explained(caplog):
    async with evening() as night:
        first = night.bot
        await night.start()
        done, (survivor,) = await asyncio.wait([first, night.bot], return_when="FIRST_COMPLETED")
        assert "Another program is polling" in str(done.pop().exception())
        assert "Another program is polling" in caplog.text
        survivor.cancel()
        await asyncio.wait([survivor])
        await night.start()


async def test_a_fault_in_painting_costs_no_move():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        with patch("bot.painting.claims.plan", side_effect=ZeroDivisionError):
            assert (await kari.taps("2♥️")).toast == "You played 2♥️."
        await asyncio.sleep(65)  # the due loop may be resting
        assert ola.on_turn and "ZeroDivisionError" in night.errors.pop()
