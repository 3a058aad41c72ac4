"""The embedded store when its folder or its files are not as they were left."""

import asyncio
import errno
import json
import shutil
import sqlite3
import threading
import time
from pathlib import Path
from unittest.mock import patch

import aiohttp
import pytest

from bot import web
from bot.problem import Problem
from bot.store.backends.interface import Put
from bot.store.opening import embedded, looking_in
from bot.store.store import StoreUnavailable
from bot.store.upgrades.folder import parse_snapshot
from tests.kit.processes import eventually
from tests.kit.stores import get, put, write
from tests.kit.virtual_time import EPOCH

pytestmark = pytest.mark.real_time
FIXTURE = Path(__file__).parents[1] / "fixtures/snapshot-with-table-format-2.json"


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.backends.upkeep.INTERVAL", 0.02)
    return tmp_path / "data"


async def change(store, value):
    await put(store, "1:move", value, 60)


async def saved(data):
    async with looking_in(data, 1, time.time) as store:
        return await get(store, "1:move")


async def sql(store, statement):
    backend = store.backend
    return await backend.run(lambda: backend.database.sql.execute(statement).fetchone())


async def health(store):
    site = web.Site(store, metrics_token="").app
    async with (
        web.serving(site, "127.0.0.1", 0) as port,
        aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as reply,
    ):
        return reply.status


async def test_a_full_disk_refuses_the_change_and_is_unhealthy_until_there_is_room(data):
    async def is_healthy():
        return await health(store) == 200

    async with embedded(data, 1, time.time) as store:
        await change(store, "first")
        await sql(store, "PRAGMA max_page_count = 1")
        with pytest.raises(StoreUnavailable) as refused:
            await change(store, "second" * 9999)
        assert "embedded store refuses writes" in refused.value.sentence
        assert "disk is full" in refused.value.sentence
        store._back_off_until = 0
        assert await health(store) == 503 and await saved(data) == b"first"
        await sql(store, "PRAGMA max_page_count = 9999")
        await eventually(is_healthy)
        await change(store, "third")
    assert await saved(data) == b"third"


async def test_a_torn_write_costs_only_the_change_that_was_being_written(tmp_path):
    async with embedded(tmp_path / "data", 1, time.time) as store:
        await change(store, "first")
        whole = (tmp_path / "data/1.sqlite3-wal").stat().st_size
        await change(store, "second" * 3000)
        files = {path.name: path.read_bytes() for path in tmp_path.glob("data/1.sqlite3*")}
    log = files["1.sqlite3-wal"]
    for number, torn in enumerate([log[: whole + 9], log[:-1], log[:-99] + b"?" * 99, log]):
        (copy := tmp_path / str(number)).mkdir()
        (copy / "1.sqlite3").write_bytes(files["1.sqlite3"])
        (copy / "1.sqlite3-wal").write_bytes(torn)
        assert await saved(copy) == (b"second" * 3000 if torn is log else b"first")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda raw: b"", "is damaged"),
        (lambda raw: b"?" * len(raw), "is damaged"),
        (lambda raw: raw[:4096] + b"?" * (len(raw) - 4096), "is damaged"),
        (lambda raw: raw[:63] + b"\x04" + raw[64:], "later release"),
    ],
)
async def test_a_database_that_cannot_be_read_is_explained_and_left_alone(data, spoil, why):
    async with embedded(data, 1, time.time) as store:
        await change(store, "first")
    (data / "1.sqlite3").write_bytes(spoilt := spoil((data / "1.sqlite3").read_bytes()))
    with pytest.raises(Problem, match=why):
        async with embedded(data, 1, time.time):
            pass
    assert (data / "1.sqlite3").read_bytes() == spoilt


@pytest.mark.parametrize("name", ["", "1.sqlite3", "1.sqlite3-wal", "1.lock"])
async def test_what_was_deleted_is_saved_and_locked_again_without_another_move(data, name):
    async with embedded(data, 1, time.time) as store:
        await change(store, "first")
        file, old = data / "1.sqlite3", (data / "1.sqlite3").stat().st_ino
        (data / name).unlink() if name else shutil.rmtree(data)
        await eventually(lambda: file.exists() and file.stat().st_ino != old, 10)
        assert await saved(data) == b"first"
        await change(store, "second")
        assert await saved(data) == b"second"
        with pytest.raises(Problem, match="Another vri-atter"):
            async with embedded(data, 1, time.time):
                pass
    assert data.stat().st_mode & 0o777 == 0o700


async def test_a_deleted_folder_that_another_process_has_taken_is_not_overwritten(data):
    first = embedded(data, 1, time.time)
    await change(store := await first.__aenter__(), "ours")
    # The first store's thread is kept busy, so that it cannot make the folder again first.
    deleted = threading.Event()
    taken = threading.Event()

    def delete_and_wait():
        shutil.rmtree(data)
        deleted.set()
        taken.wait(30)

    busy = asyncio.ensure_future(store.backend.run(delete_and_wait))
    await eventually(deleted.is_set)
    async with embedded(data, 1, time.time) as second:
        taken.set()
        await busy
        await change(second, "theirs")
        await eventually(lambda: store.backend.unsaved)
        with pytest.raises(StoreUnavailable):
            await change(store, "more")
        with pytest.raises(Problem, match=r"Another vri-atter.*lost"):
            await first.__aexit__(None, None, None)
        assert await saved(data) == b"theirs"


async def test_what_has_expired_leaves_the_disk(data):
    now = time.time()
    async with embedded(data, 1, lambda: now) as store:
        await write(store, *(Put(f"1:{n}", b"Kari", 9 + n % 2 * 99) for n in range(300)))
        now += 10
        await eventually(lambda: sql(store, "SELECT 1 WHERE (SELECT count(*) FROM keys) = 150"))


SNAPSHOT = '{"format": 1, "keys": {"1:move": ["first", 4e9]}}'


@pytest.mark.parametrize(
    "step", ["pathlib.Path.touch", "pathlib.Path.replace", "bot.store.upgrades.folder.logs_of"]
)
async def test_a_conversion_that_fails_at_any_step_is_finished_by_the_next_start(step, tmp_path):
    (tmp_path / "1.json").write_text(SNAPSHOT)
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch(step, side_effect=full), pytest.raises(Problem, match="No space left"):
        async with embedded(tmp_path, 1, time.time):
            pass
    assert await saved(tmp_path) == b"first"
    async with embedded(tmp_path, 1, time.time):
        assert not (tmp_path / "1.json").exists()
    assert await saved(tmp_path) == b"first"


async def test_the_note_that_format_2_left_in_the_snapshots_place_is_cleared_away(data):
    async with embedded(data, 1, time.time) as store:
        await change(store, "first")
    note = '{"format": 2, "note": "The games are in the .sqlite3 file beside this one."}\n'
    (data / "1.json").write_text(note)
    async with embedded(data, 1, time.time):
        assert await saved(data) == b"first" and not (data / "1.json").exists()


async def test_the_event_loop_opens_no_connection_from_a_conversion_to_the_stop(data):
    """sqlite3 lets only the thread that opened a connection use it."""
    threads = set()
    connect = sqlite3.connect

    def noted(*arguments, **options):
        assert options.get("check_same_thread", True)
        threads.add(threading.current_thread())
        return connect(*arguments, **options)

    async def forget(tx):
        tx.delete("person", 7)

    data.mkdir()
    (data / "1.json").write_text(SNAPSHOT)
    with patch("sqlite3.connect", noted):
        async with embedded(data, 1, time.time) as store:
            await put(store, "1:person:7", "{}")
            await store.update(forget)
            await eventually(lambda: not store.backend.database.to_shred)
            shutil.rmtree(data)
            await eventually((data / "1.sqlite3").exists)
    assert threads and threading.current_thread() not in threads
    assert await saved(data) == b"first"


async def test_the_event_loop_goes_on_while_a_commit_waits_for_the_disk(data):
    stalled, disk = threading.Event(), threading.Event()

    def stall(statement):
        if statement == "COMMIT":
            stalled.set()
            disk.wait(30)

    async with embedded(data, 1, time.time) as store:
        await store.backend.run(store.backend.database.sql.set_trace_callback, stall)
        moving = asyncio.create_task(change(store, "first"))
        await eventually(stalled.is_set)
        before = await saved(data)
        was_answered = moving.done()
        disk.set()
        await moving
    assert (before, was_answered, await saved(data)) == (None, False, b"first")


async def test_a_snapshot_put_beside_the_database_replaces_nothing(data):
    async with embedded(data, 1, time.time):
        (data / "1.json").write_text(SNAPSHOT)
    with pytest.raises(Problem, match="Both"):
        async with embedded(data, 1, time.time):
            pass


async def test_a_database_at_format_2_keeps_opening(tmp_path):
    shutil.copy(FIXTURE.with_name("database-format-2.sqlite3"), tmp_path / "4242.sqlite3")
    async with embedded(tmp_path, 4242, lambda: EPOCH + 26) as store:
        due = [name for name, _ in await store.due(EPOCH + 26, 9)]
        assert len(await store.update(lambda tx: tx.readable_tables(due))) == 3


@pytest.mark.parametrize(
    "text",
    [
        '{"format": 1, "keys": {"1:a": ["b", 1e300]}}',
        '{"format": 1, "keys": {"1:a": ["b", -1e308]}}',
        '{"format": 1, "keys": {"1:due": ["b", 4e9]}}',
        '{"format": -1, "keys": {}}',
        '{"deep": ' + "[" * 10**5,
    ],
    ids=range(5),
)
def test_an_absurd_snapshot_is_called_damaged(text, tmp_path):
    with pytest.raises(Problem, match="is damaged"):
        parse_snapshot(text.encode(), tmp_path / "1.json")


@pytest.mark.parametrize(
    "damage",
    [
        lambda table: json.dumps(table | {"touched": 1e300}),
        lambda table: json.dumps(table | {"seats": []}),
        lambda table: '{"deep": ' + "[" * 10**5,
    ],
)
async def test_an_absurd_table_does_not_stop_the_start_and_is_left_to_the_painter(damage, tmp_path):
    snapshot = json.loads(FIXTURE.read_text())
    (key,) = (key for key in snapshot["keys"] if ":table:" in key)
    value, expires = snapshot["keys"][key]
    snapshot["keys"]["4242:table:bad"] = damage(json.loads(value) | {"id": "bad"}), expires
    (tmp_path / "4242.json").write_text(json.dumps(snapshot))
    async with embedded(tmp_path, 4242, lambda: expires - 60) as store:
        assert {name for name, _ in await store.due(expires, 9)} == {"bad", key.split(":")[2]}
