"""The month's leaderboard and champion, and a result that leads on."""

import asyncio
from datetime import UTC, datetime

import pytest

from bot.scores.counting import count_game, month_of
from bot.store.copying import load, take
from bot.table.model import HighlightKind, Result, Standing, Table
from bot.table.settings import Settings
from tests.kit.evening import evening
from tests.kit.stacking import stacking
from tests.kit.virtual_time import days_pass

QUICK = "5H", ["6H", "9C 9D"]


async def wins(night, winner, loser, command="/new"):
    """Returns the result."""
    await night.dealt(*QUICK, players=[winner, loser], command=command)
    await winner.taps("6♥️", pause=8)
    return winner.last


async def until_the_month_has(night, seconds):
    """Left of it."""
    now = night.world.clock()
    midnights = range(int(now) // 86400 * 86400, int(now) + 32 * 86400, 86400)
    end = next(each for each in midnights if month_of(each) > month_of(now))
    await days_pass((end - now - seconds - 60) / 86400)


async def test_the_leaderboard_opens_on_this_month_with_all_time_one_tap_away():
    async with evening() as night:
        kari, ola = night.people(2)
        await wins(night, kari, ola)
        await ola.taps("Leaderboard")
        assert ola.last.receiver and not kari.sees("One point for each")
        assert ola.last.text.splitlines()[:4] == [
            "🏆 Leaderboard · January",
            "",
            "🥇 Kari · 1 point",
            "🥈 Ola · 0 points",
        ]
        await ola.taps("All time")
        assert "Won 1 of 1" in ola.last.text
        await ola.taps("Close")
        await kari.says("/stats")
        await ola.taps("All time")
        assert not ola.last.receiver and "Won 1 of 1" in kari.last.text
        await kari.taps("This month")
        assert "January" in ola.last.text


async def test_the_first_result_of_a_month_crowns_the_last_ones_leader_until_they_are_forgotten():
    async with evening() as night:
        kari, ola, per = night.people(3)
        await wins(night, kari, ola)
        sent = len(night.public_sends())
        await days_pass(20)
        assert len(night.public_sends()) == sent
        assert (await wins(night, per, ola)).text.endswith("👑 Champion of January: Kari")
        second = await wins(night, per, kari)
        assert "Champion" not in second.text and "Kari 👑" in second.text
        await kari.says("/new")
        assert "Kari 👑" in kari.board.text
        await kari.says("/leave")
        await kari.asks_to_be_forgotten()
        await ola.says("/stats")
        assert "Per" in ola.last.text and "Kari" not in ola.last.text and "👑" not in ola.last.text


async def test_a_match_that_crosses_midnight_counts_once_in_the_month_that_it_ends_in():
    async with evening() as night:
        kari, ola = night.people(2)
        await wins(night, ola, kari)
        await until_the_month_has(night, 25)
        with stacking("5H", ["6H", "8C 9D"]):
            await night.dealt("5H", ["6H", "8C 9D"], players=[kari, ola], command="/new match")
            await kari.taps("6♥️", pause=25)
            await ola.taps("6♥️", pause=15)
            assert "Kari 59" in kari.board.text and not kari.sees("Champion")
            await kari.taps("6♥️", pause=8)
        assert kari.last.text.endswith("👑 Champion of January: Ola")
        await kari.says("/stats")
        assert "February" in kari.last.text and "Kari · 1 point" in kari.last.text


def test_the_month_ends_at_midnight_where_the_host_is(in_oslo):
    midnight = datetime(2027, 1, 31, 23, tzinfo=UTC).timestamp()
    assert [month_of(midnight - 1) % 12, month_of(midnight) % 12] == [0, 1]


async def test_equal_points_share_the_medal_and_the_crown():
    async with evening() as night:
        kari, ola, per = night.people(3)
        for winner in (ola, kari):
            await wins(night, winner, per)
        await per.says("/stats")
        lines = set(per.last.text.splitlines())
        assert {"🥇 Kari · 1 point", "🥇 Ola · 1 point", "🥉 Per · 0 points"} < lines
        await per.taps("All time")
        assert {"🥇 Kari", "🥇 Ola", "🥉 Per"} < set(per.last.text.splitlines())
        await days_pass(20)
        result = await wins(night, kari, ola)
        assert "Kari 👑" in result.text and "Ola 👑" in result.text
        assert result.text.endswith("👑 Champions of January: Kari, Ola")
        await per.says("/stats")
        assert "– Per · 0 points" in per.last.text


async def test_one_who_shared_the_lead_and_left_unheard_is_not_crowned():
    async with evening() as night:
        kari, ola, per = night.people(3)
        for winner in (kari, ola):
            await wins(night, winner, per)
        night.group.members.remove(ola.user.id)
        await days_pass(20)
        assert (await wins(night, per, kari)).text.endswith("👑 Champion of January: Kari")


async def test_a_third_win_in_a_row_is_news():
    async with evening() as night:
        kari, ola = night.people(2)
        results = [(await wins(night, kari, ola)).text for _ in range(3)]
        assert "🔥" not in results[1] and results[2].endswith("🔥 Kari has won 3 in a row.")


@pytest.mark.parametrize("listed_first", ["Kari", "Ola"])
async def test_a_shared_third_win_in_a_row_is_news_whoever_is_listed_first(listed_first):
    async with evening() as night:
        kari, ola = night.people(2)
        for _ in range(2):
            await wins(night, kari, ola)
        places = [Standing(kari.user.id, "Kari"), Standing(ola.user.id, "Ola")]
        places.sort(key=lambda each: each.name != listed_first)
        places[1].tied = True
        table = Table("Ab3_x-9Z", night.group.id, 0, "", Settings(), "en", night.world.clock())
        table.result = Result(3, "standard", places)
        await night.store.update(lambda tx: count_game(tx, table))
        news = table.result.highlight
        assert news and news.kind is HighlightKind.STREAK
        assert [each.name for each in news.who] == ["Kari"] and news.numbers == (3,)


async def test_play_again_outlives_its_table():
    async with evening() as night:
        kari, ola = night.people(2)
        result = await wins(night, kari, ola)
        asyncio.get_running_loop().jump(86400 - 120)
        await asyncio.sleep(180)
        await days_pass(60)
        for each in (ola, kari):
            await each.presses(result, result.buttons[0]["callback_data"])
            await asyncio.sleep(4)
        assert "Ola, Kari (2 of 10)" in kari.board.text


async def test_the_ladder_goes_up_with_a_win_stays_with_a_loss_and_is_remembered():
    async with evening() as night:
        alone = night.people(1)[0].private()

        async def levels():
            return [seat.level for seat in (await night.table(alone)).seats if seat.level]

        with stacking(*QUICK):
            await alone.says("/start")
            await alone.taps("Play against computers")
            assert await levels() == ["easy"] and "step 1 of 6" in alone.last.text
            await alone.taps("6♥️")
        assert alone.last.text.endswith("On to step 2 of 6: 1 × Normal.")
        with stacking(*QUICK):  # the computer now leads
            await alone.taps("Play again")
        assert alone.last.text.endswith("Try step 2 of 6 again: 1 × Normal.")
        await alone.taps("Choose opponents and rules")
        assert await levels() == ["normal", "normal"]
        await alone.says("/new")
        assert await levels() == ["normal"] and "step 2" in alone.last.text
        await days_pass(30)
        await alone.says("/new")
        assert await levels() == ["normal"]
        await alone.says("/stop")
        await alone.says("/new idiot")
        assert await levels() == ["easy"]


@pytest.mark.parametrize("how", ["heard", "heard before a backup", "unheard"])
async def test_somebody_who_has_left_the_group_is_not_crowned(how):
    async with evening() as night:
        kari, ola, per = night.people(3)
        for winner in (kari, kari, ola):
            await wins(night, winner, per)
        if how == "unheard":
            night.group.members.remove(kari.user.id)
        else:
            kari.quit()
        await asyncio.sleep(1)
        await days_pass(20)
        if how == "heard before a backup":
            await load(night.store, await take(night.store), replace=True)
        if how != "unheard":
            await ola.says("/stats")
            assert "Champion of January: Ola" in ola.last.text
        assert (await wins(night, per, ola)).text.endswith("👑 Champion of January: Ola")


async def test_a_champion_who_leaves_the_group_leaves_the_crown():
    async with evening() as night:
        kari, ola, per = night.people(3)
        await wins(night, kari, ola)
        await days_pass(20)
        assert (await wins(night, per, ola)).text.endswith("Champion of January: Kari")
        kari.quit()
        await ola.says("/stats")
        assert "Per" in ola.last.text and "Kari" not in ola.last.text


async def test_a_game_that_ends_after_its_winner_has_left_the_group_does_not_make_them_lead():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", ["6H", "7H", "9C 9D"])
        await kari.taps("6♥️")
        kari.quit()
        await ola.taps("7♥️", pause=8)
        await ola.says("/stats")
        assert "🥇 Ola" in ola.last.text and "Kari" not in ola.last.text


async def test_somebody_who_comes_back_and_sits_down_has_their_month_again():
    async with evening() as night:
        kari, ola = night.people(2)
        await wins(night, kari, ola)
        kari.quit()
        await ola.says("/stats")
        assert "Kari" not in ola.last.text
        night.group.members.add(kari.user.id)
        await kari.says("/new")
        await ola.says("/stats")
        assert "🥇 Kari" in ola.last.text


async def test_an_asker_who_has_never_played_has_a_line_on_both_boards():
    async with evening() as night:
        *players, per = night.people(3)
        await night.dealt("5H", ["6H", "9C 9D"], players=players)
        await players[0].taps("6♥️")
        await per.says("/stats")
        assert "– Per · 0 points" in per.last.text
        await per.taps("All time")
        assert "– Per" in per.last.text and "All time" in per.last.text
