"""Release 2.0 stored most house rules without their game, and each round in words of its own."""

import json

import pytest

from bot.invitations.records import Terms
from bot.ops.backup_file import damaged_keys
from bot.store.codec import decode
from bot.store.records.documents import Group
from bot.store.records.snapshot import Snapshot
from bot.store.table_codec import decode_table
from tests.kit.stores import on_fakeredis
from tests.kit.virtual_time import now
from tests.store.test_earlier_releases import FIXTURES, read

OLD = {"jack": 1, "seven_down": 1, "auto_draw": 0, "idiot.play_on": 0}
NEW = {"vri.jack": 1, "idiot.seven_down": 1, "idiot.play_on": 0}
NEW |= {"vri.auto_draw": 0, "idiot.auto_draw": 0}
RECORD = json.dumps({"settings": {"house": OLD}})


@pytest.mark.parametrize(
    ("key", "kind"), [("4242:group:-1", Group), ("4242:terms:abcdefgh", Terms)]
)
async def test_a_record_is_converted_and_keeps_its_lifetime(key, kind):
    store = on_fakeredis(4242, now)
    client = store.backend.client
    await client.set(key, RECORD, ex=1000)
    for _ in range(2):  # A restored backup is upgraded again.
        await client.set("4242:format", 2, ex=1000)
        await store.upgrade()
        assert decode(await client.get(key), kind).settings.house == NEW
        assert 990 < await client.ttl(key) <= 1000


def test_a_backup_with_such_a_record_is_not_damaged():
    assert not damaged_keys(Snapshot({"4242:group:-1": (RECORD, 0)}), strict=True)


def test_a_table_keeps_its_rules_and_what_its_round_has_counted():
    stored = read(FIXTURES / "release-2.0/redis.json")["values"]
    documents = [json.loads(value) for key, (value, _) in stored.items() if ":table:" in key]
    old = next(each for each in documents if each["table"].get("round", {}).get("game") == "vri")
    old["table"]["settings"]["house"] = old["table"]["played_with"]["house"] = OLD
    old["table"]["round"]["calls_itself"] = True
    old["table"]["round"]["players"][0]["knocks"] = 2
    table = decode_table(json.dumps(old).encode()).table
    assert table.settings.house == table.state.played_with.house == NEW
    assert table.round.unhurried and table.round.players[0].special_moves == 2
