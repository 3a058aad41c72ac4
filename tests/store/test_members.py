"""A group's past players cost a game nothing, and /forgetme still finds every one of them."""

from collections import Counter
from random import Random
from unittest.mock import patch

from bot.scores.counting import count_game, month_in, scores_in
from bot.scores.members import enrol, users_in
from bot.scores.screens import SHOWN, all_time_board, month_board
from bot.store.backends.sqlite import SqliteSession
from bot.store.copying import load, take
from bot.store.forgetting import forget_person
from bot.store.opening import in_memory
from bot.store.records.documents import YEAR
from bot.store.supergroups import migrate
from tests.bench.store import CHAT, finished_table
from tests.kit.stores import everything


class Group:
    def __init__(self):
        self.now = 10 * YEAR
        self.store = in_memory(1, lambda: self.now)

    async def plays(self, *users):
        async def change(tx):
            table = finished_table(users)
            for user in users:
                await enrol(tx, table, user, f"Player {user}")
            await count_game(tx, table)

        await self.store.update(change)

    async def forgets(self, user):
        await self.store.update(lambda tx: forget_person(tx, user))

    async def listed(self):
        return await self.store.update(lambda tx: users_in(tx, CHAT))

    async def scores(self, chat=CHAT):
        return (await self.store.update(lambda tx: scores_in(tx, chat)))["vri"]


def spying_on(method):
    real = getattr(SqliteSession, method)
    return patch.object(SqliteSession, method, autospec=True, side_effect=real)


async def test_a_game_reads_and_writes_the_same_whatever_the_number_of_past_players():
    async def work(past):
        group = Group()
        await group.plays(*range(1, past))
        with spying_on("read") as read, spying_on("commit") as commit:
            await group.plays(101, 102)
        return [call.args[1] for call in (*read.call_args_list, *commit.call_args_list)]

    assert await work(5) == await work(60) != []


async def test_the_months_points_are_those_of_all_its_results_also_after_a_restore():
    group, rng, points = Group(), Random(0), Counter()
    for _ in range(60):
        await group.plays(*(users := rng.sample(range(1, 31), rng.randint(2, 10))))
        for place, user in enumerate(users, 1):
            points[user] += len(users) - place
    for _ in range(2):
        month, _ = await group.store.update(lambda tx: month_in(tx, CHAT, 5))
        assert month.points == dict(points)
        await load(group.store, await take(group.store), replace=True)


async def test_the_askers_own_line_is_there_however_far_down_it_is():
    group = Group()
    await group.plays(*range(1, 21))
    found = await group.store.update(lambda tx: month_in(tx, CHAT, SHOWN, 18))
    text = month_board(*found, 18, "en")
    assert "12th <b>Player 12</b> · 8 points\n18th <b>Player 18</b> · 2 points\n\n" in text
    text = all_time_board({"vri": await group.scores()}, 18, "", "en")
    assert "Player 18" in text and "Player 17" not in text


async def test_a_member_is_gone_a_year_after_their_last_game_although_others_play_on():
    group = Group()
    await group.plays(1, 2, 3)
    group.now += 0.99 * YEAR
    await group.plays(2, 3)
    assert set(await group.scores()) == {1, 2, 3}
    group.now += 0.02 * YEAR
    assert set(await group.scores()) == {2, 3}
    assert await group.listed() == [2, 3]
    holding = [key for key, raw in (await everything(group.store)).items() if b"Player 1" in raw]
    assert holding == ["1:person:1"]


async def test_somebody_who_last_played_long_ago_is_still_found_by_forgetme():
    group = Group()
    await group.plays(1, 2, 3)
    group.now += 0.99 * YEAR
    await group.plays(2, 3)
    await group.forgets(1)
    assert await group.listed() == [2, 3]
    assert b"Player 1" not in b"".join((await everything(group.store)).values())


async def test_scores_follow_an_upgraded_group_and_are_forgotten_with_their_person():
    group = Group()
    await group.plays(1, 2, 3)
    await group.plays(1, 2)
    await group.store.update(lambda tx: migrate(tx, CHAT, -200))
    await group.forgets(2)
    moved = await group.scores(-200)
    assert {user: score.wins for user, score in moved.items()} == {1: 2, 3: 0}
    assert await group.scores() == {}
