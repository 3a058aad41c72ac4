"""A request's own transaction claims the calls that paint its change."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from bot.painting.claims import LEASE
from bot.painting.painter import Painter
from bot.store.backends.interface import Unreachable
from bot.store.transaction import Transaction
from tests.kit.evening import evening

pytestmark = pytest.mark.usefixtures("each_backend")
HANDS = ["2H 3H 4C", "9H 6H 2D"]
EDIT = "editEphemeralMessageText"


@contextmanager
def after_the_next_commit(action):
    """Awaits `action` between that commit and the moment when its caller hears of it."""
    commit = Transaction.commit
    waiting = [action]

    async def interrupted(tx):
        committed = await commit(tx)
        if waiting:
            await waiting.pop()(tx)
        return committed

    with patch.object(Transaction, "commit", interrupted):
        yield


async def test_a_move_commits_once_before_its_calls_and_once_after():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        await asyncio.sleep(5)
        before = night.store.commits
        await kari.taps("2♥️", pause=1)
        assert ola.on_turn and "Top card: 2♥️" in ola.board.text
        assert night.store.commits - before == 2


async def test_calls_that_were_claimed_by_a_commit_with_a_lost_reply_go_out_at_once():
    async def lose_the_reply(_):
        raise Unreachable

    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        since = len(night.calls)
        with after_the_next_commit(lose_the_reply):
            await kari.taps("2♥️", pause=0.5)
        assert ola.on_turn
        await asyncio.sleep(2 * LEASE)
        assert len(night.made(EDIT, since)) == 2


@pytest.mark.parametrize("head_start", [0, 0.2])
async def test_a_painter_that_is_woken_during_the_commit_repeats_no_call(head_start):
    painters = []
    create = Painter.__init__

    def noted(painter, *arguments):
        painters.append(painter)
        create(painter, *arguments)

    async def wake(tx):
        painters[0].wake(tx.painting)
        if head_start:
            await asyncio.sleep(head_start)

    with patch.object(Painter, "__init__", noted):
        async with evening(latency=0.05) as night:
            kari, ola = await night.dealt("5H", HANDS)
            since = len(night.calls)
            with after_the_next_commit(wake):
                await kari.taps("2♥️", pause=0.5)
            assert ola.on_turn and not painters[0].busy_with
            await asyncio.sleep(2 * LEASE)
            assert len(night.made(EDIT, since)) == 2


async def test_a_move_made_while_calls_are_under_way_is_painted_too():
    async with evening(latency=0.4) as night:
        kari, ola, per = await night.dealt("5H", [*HANDS, "7H KS QS"])
        await kari.taps("2♥️", pause=0)
        await ola.taps("9♥️", pause=2)
        assert per.on_turn
        assert all("Top card: 9♥️" in player.hand.text for player in (kari, ola, per))


async def test_calls_that_were_claimed_by_a_process_that_died_are_made_when_its_lease_ends():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        with patch.object(Painter, "_begin"):
            await kari.taps("2♥️", pause=1)
        assert not ola.on_turn
        await asyncio.sleep(LEASE)
        assert ola.on_turn and kari.cards == ["3H", "4C"]
