"""A circle's id says nothing of who is in it, and outlasts upgrades, backups and tokens."""

import asyncio
import json
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest

from bot.scores.counting import count_game, scores_in
from bot.screens.announcements import result_buttons
from bot.screens.scene import scene
from bot.sim.telegram.content import content
from bot.sim.telegram.model import Place
from bot.store.copying import load, take
from bot.store.forgetting import forget_person
from bot.store.opening import in_memory
from bot.store.records.documents import YEAR, Person
from bot.store.records.snapshot import Snapshot, kind_of
from bot.table.model import DAY, Result, Standing, Table
from bot.table.settings import Settings
from bot.table.venue import NO_CHAT
from tests.kit.anywhere import friends, gather_by_link, table_of
from tests.kit.evening import evening
from tests.kit.stacking import stacking
from tests.kit.stores import everything, get
from tests.kit.virtual_time import days_pass

# Kari won a game with Ola and Per, Per was forgotten, and then Kari won one with Ola alone.
FIXTURE = Path(__file__).parents[1] / "fixtures/circles-at-record-format-2.json"
AT_FORMAT_2 = json.loads(FIXTURE.read_text())


async def plays(store, *users):
    """Returns the first player's circles."""

    async def change(tx):
        result = Result(1, "standard", [Standing(user, f"Player {user}") for user in users])
        await count_game(tx, Table("t", NO_CHAT, 0, "", Settings(), "en", 0, result=result))
        return (await tx.load(Person, users[0])).chats

    return await store.update(change)


async def test_nothing_that_is_left_after_forgetme_leads_from_an_id_to_its_circle():
    store = in_memory(1, lambda: YEAR)
    (circle,) = await plays(store, 1, 2)
    assert await plays(store, 2, 1) == [circle]
    await store.update(lambda tx: forget_person(tx, 2))
    assert len(await plays(store, 1, 2)) == 2


async def test_a_backup_carries_all_that_the_same_friends_need_to_find_their_tally():
    store = in_memory(1, lambda: YEAR)
    (circle,) = await plays(store, 1, 2)
    restored = in_memory(1, lambda: YEAR)
    await load(restored, await take(store))
    await restored.upgrade()
    assert await plays(restored, 1, 2) == [circle]
    assert (await restored.update(lambda tx: scores_in(tx, circle)))["vri"][1].wins == 2


async def test_a_persons_record_drops_the_circles_that_have_expired():
    now = YEAR
    store = in_memory(1, lambda: now)
    (expiring,) = await plays(store, 1, 2)
    now += 0.6 * YEAR
    await plays(store, 1, 3)
    now += 0.6 * YEAR
    circles = await plays(store, 1, 4)
    assert len(circles) == 2 and expiring not in circles


async def upgraded(night):
    """Returns Kari, Ola and Per, in a bot that has started on the stored records."""
    people = friends(night, 3)
    for each in people:
        await each.starts()
    await night.stop()
    asyncio.get_running_loop().jump(AT_FORMAT_2["at"] - night.world.clock())
    await load(night.store, Snapshot(AT_FORMAT_2["keys"]), replace=True)
    night.world.delivery.ids = count(10_000)
    await night.start()
    return people


async def presses(night, phone, data):
    message = night.world.post(phone.chat, night.world.bot, content({"text": "Old"}), Place(0))
    await phone.presses(message, data)
    await asyncio.sleep(4)


async def presses_old(night, phone, company, label):
    await presses(night, phone, AT_FORMAT_2["buttons"][company][label])


@pytest.mark.usefixtures("each_backend")
async def test_the_upgrade_leaves_no_hash_of_ids_and_keeps_tallies_and_leaderboard_buttons():
    async with evening() as night:
        kari, ola, per = await upgraded(night)
        stored = repr(await everything(night.store))
        for company in ([kari, ola], [kari, ola, per]):
            digest = sha256(str([each.user.id for each in company]).encode()).digest()
            earlier = str(2**56 + int.from_bytes(digest[:7]))
            assert earlier in FIXTURE.read_text() and earlier not in stored
        assert await get(night.store, "4242:format") == b"3"

        with stacking("5H", ["6H", "9C 9D"]):
            host, guest = await gather_by_link([kari, ola])
        await host.taps("6♥️")
        assert guest.sees("Wins so far: Kari 2")
        await presses_old(night, guest, "Kari and Ola", "Leaderboard")
        assert "Kari · 2 points" in guest.last.text
        await presses_old(night, guest, "Kari, Ola and Per", "Leaderboard")
        assert "Ola · 1 point" in guest.last.text
        await host.asks_to_be_forgotten()
        await presses_old(night, guest, "Kari and Ola", "Leaderboard")
        assert "Ola · 0 points" in guest.last.text and "Kari" not in guest.last.text


async def test_a_result_from_before_the_upgrade_is_drawn_again_with_its_leaderboard():
    async with evening() as night:
        _, ola, _ = await upgraded(night)
        table = await table_of(night, ola)
        _, leaderboard = result_buttons(scene(table), table.result)
        await presses(night, ola.private(), leaderboard.callback_data)
        assert "Kari · 1 point" in ola.private().last.text


async def test_play_again_from_before_the_upgrade_asks_the_same_friend():
    async with evening() as night:
        kari, ola, _ = await upgraded(night)
        await days_pass(3)
        await presses_old(night, ola.private(), "Kari and Ola", "Play again")
        assert kari.private().button("No, thanks")


async def test_the_upgrade_prolongs_no_record_and_can_run_twice_at_once_and_again():
    store = in_memory(4242, lambda: AT_FORMAT_2["at"] + 100 * DAY)

    async def expiries():
        keys = (await take(store)).keys
        return sorted((kind_of(key), round(expires)) for key, (_, expires) in keys.items())

    await load(store, Snapshot(AT_FORMAT_2["keys"]))
    before = await expiries()
    await asyncio.gather(store.upgrade(), store.upgrade())
    assert await expiries() == before
    once = await everything(store)
    await load(store, await take(store), replace=True)
    await store.upgrade()
    assert await everything(store) == once
