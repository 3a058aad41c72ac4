"""A month that was stored as shares of opponents beaten opens as points."""

import asyncio
import json

import pytest

from bot.scores.counting import month_in, month_of
from bot.store.backends.interface import Enter, Put
from bot.store.copying import load
from bot.store.opening import in_memory
from bot.store.records.snapshot import Snapshot
from tests.kit.stores import on_fakeredis

NOW = 1801728161.0
MONTH = month_of(NOW)
LIFETIME = 5000
TALLIES = {1: (9, 10), 2: (20, 60), 3: (9, 30), 4: (0, 4), 5: (50, 50)}  # beaten, and faced
GONE = 5


def at_format_2():
    season = {"month": {"number": MONTH, "champion": 3, "champion_of": MONTH - 1}}
    documents = {"1:month:-7": season}
    for user, (beaten, faced) in TALLIES.items():
        month = {
            "number": MONTH,
            "tally": {"beaten": beaten, "faced": faced},
            "games": 4,
            "wins": 1,
        }
        member = {"name": f"Player {user}", "at": NOW, "month": month, "has_left": user == GONE}
        documents[f"1:member:-7:{user}"] = member
    return {key: json.dumps(document) for key, document in documents.items()}


async def as_a_store(store):
    async def write(tx):
        tx.writes += [Put(key, text.encode(), LIFETIME) for key, text in at_format_2().items()]
        tx.writes.append(Put("1:format", b"2", LIFETIME))
        for user, (beaten, faced) in TALLIES.items():
            rank = 3 * MONTH + 2 - beaten / max(faced, 10)
            tx.writes += [] if user == GONE else [Enter("1:ranks:-7", str(user), rank, LIFETIME)]

    await store.update(write)


async def as_a_backup(store):
    await load(
        store, Snapshot({key: (text, NOW + LIFETIME) for key, text in at_format_2().items()})
    )


@pytest.mark.parametrize("opening", [in_memory, on_fakeredis])
@pytest.mark.parametrize("fill", [as_a_store, as_a_backup])
async def test_each_opponent_beaten_becomes_a_point_however_often_it_is_converted(opening, fill):
    store = opening(1, lambda: NOW)
    await fill(store)
    for _ in range(2):
        await asyncio.gather(store.upgrade(), store.upgrade())
        month, names = await store.update(lambda tx: month_in(tx, -7, 12))
        assert list(month.points.items()) == [(2, 20), (1, 9), (3, 9), (4, 0)]
        assert (month.champions, month.champion_of, names[3]) == ([3], MONTH - 1, "Player 3")
        lifetimes = await store.update(lambda tx: tx.session.lifetimes(list(at_format_2())))
        assert lifetimes == pytest.approx([LIFETIME] * 6, abs=60)
        await load(store, Snapshot({}))  # Any restore makes the next start convert again.
