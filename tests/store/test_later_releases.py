"""What a later release has stored is kept, and what is damaged or absurd goes no further."""

import asyncio
import json

import pytest

from tests.kit.evening import evening
from tests.kit.players import Player
from tests.kit.stores import get, put

HANDS = ["2H 3H 4C", "9H 6H 2D"]


async def rewrite(night, key, change):
    document = json.loads(await get(night.store, f"4242:{key}") or "{}")
    change(document)
    await put(night.store, f"4242:{key}", raw := json.dumps(document).encode())
    return raw


async def stored(night, key):
    return json.loads(await get(night.store, f"4242:{key}"))


async def test_a_groups_unknown_settings_are_left_alone_and_follow_an_upgrade():
    async with evening() as night:
        old = night.world.group("Hytta", basic=True)
        (kari,) = night.people(1, old)
        later = {"language": "fi", "house": {"nine": 1, "ace": 2}, "theme": "dark"}
        await rewrite(night, f"group:{old.id}", lambda d: d.update(settings=later, paid=True))
        await kari.says("/new olsen")
        new = night.world.upgrade(old, kari.user)
        await asyncio.sleep(4)
        assert await stored(night, f"group:{new.id}") == {"settings": later, "paid": True}
        assert f"group:{old.id} is damaged or from a later release" in night.errors[0]
        night.errors.clear()


@pytest.mark.parametrize(
    ("found", "changed"), [(b'{"name"', b'["name"'), (b'"wins"', b'"wint"'), (b":1,", b":x,")]
)
async def test_a_damaged_leaderboard_is_reported_and_never_written_over(found, changed):
    async with evening() as night:
        players = kari, _ = night.people(2)
        key = f"4242:member:{night.group.id}:{kari.user.id}"

        async def kari_wins():
            await night.dealt("5H", ["2H", "9H 3C"], players=players)
            await kari.taps("2♥️")

        await kari_wins()
        whole = await get(night.store, key)
        await put(night.store, key, damaged := whole.replace(found, changed, 1))
        await kari_wins()
        await kari.says("/stats")
        assert "damaged" in kari.last.text and await get(night.store, key) == damaged != whole
        await put(night.store, key, whole)
        await kari.says("/stats"), await kari.taps("All time")
        assert "Kari\nWon 1 of 1" in kari.last.text and "Ola\nWon 0 of 2" in kari.last.text
        await kari.private().says("/stats")
        assert kari.private().sees("Won 2 of 2")
        night.errors.clear()


@pytest.mark.parametrize(
    "change",
    [
        lambda stored: stored.update(format=99, table="new"),
        lambda stored: stored.update(sponsor="x"),
        lambda stored: stored["table"]["seats"][0].update(mood="x"),
        lambda stored: stored["table"].update(home_language="fi"),
        lambda stored: stored["table"]["settings"].update(mode="poker"),
        lambda stored: stored["table"]["settings"].update(house={"vri.nine": 1}),
        lambda stored: stored["table"]["state"].update(phase="bidding"),
        lambda stored: stored["table"]["state"].update(round={"game": "poker"}),
        lambda stored: stored["table"]["state"]["round"]["position"]["rules"].update(jokers=2),
    ],
)
async def test_a_later_releases_table_is_left_alone_and_stays_due(change):
    async with evening() as night:
        kari, _ = await night.dealt("5H", HANDS)
        table = (await night.table(kari)).id
        raw = await rewrite(night, f"table:{table}", change)
        due = await night.store.due(float("inf"), 9)
        assert "being updated" in (await kari.taps("2♥️")).toast
        await kari.says("/new", public=True)
        assert "being updated" in kari.last.text
        await asyncio.sleep(70)
        assert await get(night.store, f"4242:table:{table}") == raw
        assert await night.store.due(float("inf"), 9) == due


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw[:99],
        lambda raw: raw.replace(b'"4C"', b'"1X"'),
        lambda raw: raw.replace(b'"turn":0', b'"turn":7'),
    ],
)
async def test_a_damaged_table_is_set_aside_and_the_group_is_told_without_a_tap(damage):
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        key = f"4242:table:{(await night.table(kari)).id}"
        board, button = kari.button("My cards")
        await put(night.store, key, damaged := damage(await get(night.store, key)))
        await asyncio.sleep(20)
        assert sum("damaged" in message.text for message in ola.screen()) == 1
        assert await get(night.store, key.replace("table", "aside")) == damaged
        assert "damaged" in (await kari.presses(kari.last, button["callback_data"])).toast
        await kari.says("/new")
        assert "(1 of 10)" in kari.board.text and kari.board is not board
        assert len(night.errors) == 1 and "1X" not in night.errors.pop()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda tap: tap["message"].update(message_id=1.5),
        lambda tap: tap["from"].update(id="x"),
        lambda tap: tap["from"].update(id=10**30),
        lambda tap: tap["from"].update(id=-2),
        lambda tap: tap["from"].update(first_name=["Ola"]),
        lambda tap: tap["message"].update(ephemeral_message_id=True),
    ],
)
async def test_an_update_with_an_impossible_value_is_turned_away(spoil):
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        board, join = ola.button("Join")
        tap = {"id": "7", "from": ola.user.json(), "chat_instance": "1", "message": board.json()}
        spoil(tap)
        night.world.delivery.push("callback_query", tap | {"data": join["callback_data"]})
        await asyncio.sleep(4)
        assert "Kari (1 of 10)" in kari.board.text and len(night.errors) == 1
        night.errors.clear(), night.calls.clear()
        await ola.taps("Join")
        assert "Kari, Ola (2 of 10)" in kari.board.text


async def test_a_command_from_an_impossible_user_opens_no_table():
    async with evening() as night:
        message = {"message_id": 1, "date": 1, "chat": night.group.json(), "text": "/new"}
        sender = {"id": "x", "is_bot": False, "first_name": "X"}
        night.world.delivery.push("message", message | {"from": sender})
        await asyncio.sleep(4)
        assert await night.keys() == {} and len(night.errors) == 1
        night.errors.clear(), night.calls.clear()


async def test_only_the_start_of_an_endless_name_is_read():
    async with evening() as night:
        name = "\u0301\u0316" * 20_000 + "Kari"
        player = Player(night.world, night.world.user(name), night.group)
        await player.says("/new")
        assert "Player (1 of 10)" in player.board.text
