"""What an earlier release stored or sent must keep working. Never edit a fixture: add one."""

import asyncio
import json
import shutil
from itertools import count
from pathlib import Path

import pytest

from bot.games.vri.modes import law_to_text
from bot.games.vri.replies import CALL, KNOCK
from bot.problem import Problem
from bot.screens.buttons import linked_table, pack, unpack
from bot.sim.telegram.content import content
from bot.sim.telegram.model import Place
from bot.store.copying import load
from bot.store.opening import embedded
from bot.store.records.snapshot import Snapshot
from bot.store.upgrades.folder import parse_snapshot
from bot.table.actions import Action, Verb
from engine import Rules
from tests.kit.anywhere import friends
from tests.kit.evening import evening
from tests.kit.idiot_players import IdiotPlayer
from tests.kit.players import NAMES, Player, play_on
from tests.kit.stores import delete, put
from tests.kit.virtual_time import EPOCH

FIXTURES = Path(__file__).parents[1] / "fixtures"
VERBS = {**Verb.__members__, "CALL": CALL, "KNOCK": KNOCK, "SECRET": Verb.PICK}
VERBS["LOOK"] = Verb.MY_CARDS


def read_snapshot(folder, bot_id):
    file = folder / f"{bot_id}.json"
    return parse_snapshot(file.read_bytes(), file)


async def _load(store, snapshot):
    await load(store, snapshot)
    await store.upgrade()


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
        assert "Top card: 8♠︎ → ♥️\nKari · 1 card ☝️" in kari.board.text
        assert (await night.table(kari)).round.choice == "JH" and "J♥️ J♠︎" in per.labels
        assert (await night.game(kari)).rules == Rules()
        await play_on(players)
        await kari.says("/new")
        assert "2 min a turn" in kari.board.text


async def test_a_paused_game_with_a_queue_and_a_swap_in_idiot_open_at_format_3(tmp_path):
    shutil.copy(FIXTURES / "snapshot-with-table-format-3.json", tmp_path / "4242.json")
    async with evening() as night:
        players = kari, ola, per = night.people(3)
        night.world.user("Liv")  # so that the next id is the stored group's
        second = night.world.group("Idiot")
        idiots = [IdiotPlayer(night.world, each.user, second) for each in (kari, ola)]
        asyncio.get_running_loop().jump(EPOCH + 22 - night.world.clock())
        night.world.delivery.ids = count(1)
        await _load(night.store, read_snapshot(tmp_path, 4242))
        for player in players + idiots:
            await player.says("/hand")
        assert sorted(per.cards) == ["4D", "JH", "JS"]
        assert "Next game: Liv\n⏸ Ola paused the game" in kari.board.text
        assert "8♥️ Q♥️ 10♣︎" in idiots[1].hand.text
        await idiots[1].presses(idiots[1].hand, "1|m|BNb0gcx8|1|0|accept")
        await asyncio.sleep(4)
        assert "Swapping cards" not in idiots[1].board.text
        await ola.taps("Resume")
        await play_on(players)


@pytest.mark.parametrize("number", [4, 5])
async def test_a_match_a_month_an_inline_table_and_a_ladder_open(number):
    stored = json.loads((FIXTURES / f"store-with-table-format-{number}.json").read_text())
    async with evening() as night:
        players = kari, ola = night.people(2)
        alone, _ = [await each.starts() for each in friends(night, names=["Ingrid", "Nils"])]
        asyncio.get_running_loop().jump(stored["at"] - night.world.clock())
        night.world.delivery.ids = count(1)
        await _load(night.store, Snapshot(stored["keys"]))
        await asyncio.sleep(10)
        for player in players:
            await player.says("/hand")
        assert "Total points: Kari 59 · Ola 0" in ola.board.text and "Kari 👑" in ola.board.text
        await ola.says("/stats")
        assert "· 1 point" in ola.last.text and "Champion of January: Kari" in ola.last.text
        await alone.says("/hand")
        assert alone.cards == ["6H"] and "with Nils" in alone.hand.text
        await kari.private().says("/new")
        assert kari.private().sees("step 2 of 6")


@pytest.mark.parametrize("fixture", ["buttons-1.json", "buttons-1-more-verbs.json"])
def test_every_button_ever_sent_still_means_the_same(fixture):
    for data, (verb, *rest) in json.loads((FIXTURES / fixture).read_text()).items():
        assert unpack(data) == Action(VERBS[verb], *rest)
        assert pack(unpack(data)) == data
    assert linked_table("tAb3_x-9Z") == "Ab3_x-9Z"


@pytest.mark.parametrize(("saved", "why"), [("{", "damaged"), ('{"format": 2}', "later release")])
@pytest.mark.real_time
async def test_a_snapshot_that_cannot_be_read_is_not_overwritten(saved, why, tmp_path):
    (tmp_path / "1.json").write_text(saved)
    with pytest.raises(Problem, match=why):
        async with embedded(tmp_path, 1, lambda: 0):
            pass
    assert (tmp_path / "1.json").read_text() == saved


@pytest.mark.parametrize("store", ["snapshot", "redis"])
async def test_games_that_release_1_left_in_mid_move_play_on_by_its_buttons(store, tmp_path):
    """A held knock in a forum topic, a Mao winner's choice, and a solo game."""
    shutil.copy(FIXTURES / "snapshot-in-mid-game-from-1.0.json", tmp_path / "4242.json")
    snapshot = read_snapshot(tmp_path, 4242)
    async with evening() as night:
        world = night.world
        users = [world.user(name) for name in NAMES[:3]]
        mao, forum = world.group("Mao"), world.group("Forum", topics=(7,))
        world.chats[users[2].id].bot_status = "member"
        world.delivery.ids = count(1)
        asyncio.get_running_loop().jump(EPOCH + 26 - world.clock())
        await delete(night.store, "4242:format")
        if store == "snapshot":
            await _load(night.store, snapshot)
        else:
            for key, (value, _) in snapshot.keys.items():
                await put(night.store, key, value, 3600)
            await night.store.upgrade()

        async def presses(player, data):
            text = content({"text": "From before"})
            message = world.post(player.chat, world.bot, text, Place(player.topic))
            return (await player.presses(message, data)).toast

        ola = Player(world, users[1], forum, 7)
        assert await presses(ola, "1|c|YgUXkiBU|1|0|9H") == ""
        assert await presses(ola, "1|m|YgUXkiBU|1|0|9H") == "You played 9♥️."
        await asyncio.sleep(8)
        assert "Kari · 4 cards" in ola.board.text
        assert Player(world, users[2], forum).private().on_turn

        kari = Player(world, users[0], mao)
        offer = (await night.table(kari)).rematch.offer
        assert "straight face" in await presses(kari, "1|z|ABSniD7m|2|0|2")
        assert law_to_text((await night.game(kari)).secrets[0]) == offer[1]
        assert (await night.table(kari)).evening.winners[0].name == "Kari"

        alone = Player(world, users[2], forum).private()
        assert len((await night.game(alone)).hands) == 3
