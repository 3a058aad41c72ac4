"""What an earlier release stored or sent must keep working. Never edit a fixture: add one."""

import asyncio
import json
import shutil
from itertools import count
from pathlib import Path

import pytest

from bot.problem import Problem
from bot.screens.buttons import linked_table, pack, unpack
from bot.store.embedded import _load, embedded, read_snapshot
from bot.table.actions import Action, Verb
from engine import Rules
from tests.kit.evening import evening
from tests.kit.players import play_on

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("number", [1, 2])
async def test_a_stored_table_opens_whole_and_plays_on(number, tmp_path):
    shutil.copy(FIXTURES / f"snapshot-with-table-format-{number}.json", tmp_path / "4242.json")
    async with evening() as night:
        players = kari, ola, per = night.people(3)  # the same people, in an emptied chat
        asyncio.get_running_loop().jump(3600)
        night.world.delivery.ids = count(1)  # not those that the table has already seen
        await _load(night.store, read_snapshot(tmp_path, 4242))
        for player in players:
            await player.says("/hand")
        assert (kari.cards, ola.cards) == (["3C"], ["6H", "9H"])
        assert "Top card: 8♠️ → ♥️\nKari · 1 card ☝️" in kari.board.text
        assert per.labels[:2] == ["Play J♥️", "+ J♠️"]
        assert (await night.game(kari)).rules == Rules()
        await play_on(players)
        await kari.says("/new")
        assert "2 min a turn" in kari.board.text


def test_every_button_ever_sent_still_means_the_same():
    for data, (verb, *rest) in json.loads((FIXTURES / "buttons-1.json").read_text()).items():
        assert unpack(data) == Action(Verb[verb], *rest)
        assert pack(unpack(data)) == data
    assert linked_table("tAb3_x-9Z") == "Ab3_x-9Z"


@pytest.mark.parametrize(("saved", "why"), [("{", "damaged"), ('{"format": 2}', "later release")])
async def test_a_snapshot_that_cannot_be_read_is_not_overwritten(saved, why, tmp_path):
    (tmp_path / "1.json").write_text(saved)
    with pytest.raises(Problem, match=why):
        async with embedded(tmp_path, 1, lambda: 0):
            pass
    assert (tmp_path / "1.json").read_text() == saved
