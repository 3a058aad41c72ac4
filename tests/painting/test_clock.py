import asyncio
from statistics import median
from unittest.mock import patch

import pytest

from bot.sim.telegram.errors import ApiError
from bot.sim.telegram.methods import METHODS
from tests.bench import patience
from tests.kit.evening import evening
from tests.kit.players import CLOCK, LANGUAGE, until

HANDS = ["8C 2H 3H", "9H 6H 2D", "JH QH 3D"]


def reminders(player):
    return [message for message in player.from_bot() if "⏳" in message.text]


async def test_a_reminder_is_silent_until_the_last_call_and_goes_when_the_turn_ends():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS)
        await asyncio.sleep(10)
        assert not reminders(ola)
        for wait, left, silent in ((15, 30, True), (10, 10, False)):
            await asyncio.sleep(wait)
            (reminder,) = reminders(ola)
            assert reminder.mentioned == {kari.user.id} and reminder.silent == silent
            assert ola.screen()[-1] is reminder
            assert reminder.text == f"⏳ Kari, it's your turn. {left} s left."
        await kari.taps("2♥️")
        assert not reminders(ola)


async def test_idle_at_the_suit_choice_plays_the_eight_and_the_hand_says_so():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS)
        await kari.taps("8♣︎")
        await asyncio.sleep(35)
        assert kari.on_turn
        await asyncio.sleep(6)
        assert kari.cards == ["2H", "3H"] and ola.on_turn
        await ola.taps("9♥️")
        assert "so I played for you" in kari.hand.text and "8♣︎" in kari.hand.text


async def test_a_slow_player_is_not_nagged_and_one_who_looks_away_is_soon_mentioned():
    figures = await patience.measure(games=3)
    assert figures.timeouts == 0 and median(figures.reminders) <= 1
    assert len(figures.mentioned_after) == 3 and max(figures.mentioned_after) <= 20


async def test_someone_who_walks_away_costs_the_rest_two_timeouts():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await ola.taps("9♥️")
        await per.taps("J♥️")
        await until(ola.chat, lambda: ola.on_turn)
        await asyncio.sleep(4)
        assert "Kari (away) 🤖" in ola.board.text and "is playing for you" in kari.hand.text


async def test_any_tap_between_two_timeouts_keeps_the_seat():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await ola.taps("9♥️")
        await kari.taps("Knock!")
        await per.taps("J♥️")
        await until(ola.chat, lambda: ola.on_turn)
        assert not (await night.table(kari)).seats[0].away


async def test_with_the_clock_off_a_day_passes_and_nobody_is_skipped():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS)
        await kari.sets(CLOCK, "No clock")
        await asyncio.sleep(200)
        asyncio.get_running_loop().jump(24 * 3600)
        await asyncio.sleep(200)
        assert kari.on_turn and len(kari.cards) == 3 and len(reminders(ola)) == 1
        await kari.taps("2♥️")
        assert ola.labels[:2] == ["6♥️", "9♥️"]  # untouched for a day, and usable


async def test_a_restart_gives_back_the_time_that_it_took_and_no_more():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS)
        await asyncio.sleep(26)
        await night.stop()
        await asyncio.sleep(300)
        await night.start()
        await asyncio.sleep(13)
        assert kari.on_turn
        await asyncio.sleep(5)
        assert ola.on_turn


def poll_fails_every(seconds):
    """Each poll that has been open for so long is cut, as by a proxy or a restarting server."""
    poll = METHODS["getupdates"]

    async def cut_short(world, fields):
        try:
            return await asyncio.wait_for(poll(world, fields), seconds)
        except TimeoutError:
            raise ApiError(502, "Bad Gateway") from None

    return patch.dict(METHODS, getupdates=cut_short)


@pytest.mark.parametrize("seconds", [5, 20])
async def test_polls_that_keep_failing_do_not_keep_a_turn_open(seconds):
    async with evening() as night:
        with poll_fails_every(seconds):
            kari, ola, _ = await night.dealt("5H", HANDS)
            await asyncio.sleep(40)
            assert kari.on_turn
            await asyncio.sleep(8)
            assert ola.on_turn


async def test_the_clock_stands_still_while_no_poll_gets_through():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS)
        night.server.mishap = lambda call: "502" if call.method == "getUpdates" else None
        await ola.says("/help")  # which ends the poll that is open
        await asyncio.sleep(200)
        night.server.mishap = lambda call: None
        await asyncio.sleep(39)
        assert kari.on_turn
        await asyncio.sleep(9)
        assert ola.on_turn


@pytest.mark.parametrize("hand", ["8C", "8C 8S"])
async def test_a_last_eight_that_ends_the_game_asks_for_no_suit(hand):
    async with evening() as night:
        kari, _ = await night.dealt("5H", [hand, "9H 6H"])
        await kari.taps("8♣︎" if hand == "8C" else "8♠︎ 8♣︎")
        assert kari.sees_result()


async def test_nobody_draws_three_for_not_naming_a_suit_with_their_last_card():
    async with evening() as night:
        kari, _, _ = await night.dealt("5H", ["8C", "9H 6H", "JH QH"])
        await kari.taps("8♣︎")
        await asyncio.sleep(45)
        assert kari.sees("You won")


async def test_the_clock_waits_while_the_bot_waits_on_telegram():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        back = night.world.clock() + 50
        night.server.mishap = lambda call: (
            "502" if "edit" in call.method and call.at < back else None
        )
        await kari.taps("2♥️")
        await until(ola.chat, lambda: ola.on_turn, 200)
        await asyncio.sleep(44)
        assert ola.on_turn
        await asyncio.sleep(2)
        assert per.on_turn


async def test_there_is_no_timeout_until_the_reminder_has_gone_out():
    async with evening() as night:
        kari, _, _ = await night.dealt("5H", HANDS)
        night.server.mishap = lambda call: "502" if call.method == "sendMessage" else None
        await asyncio.sleep(200)
        assert kari.on_turn and len(kari.cards) == 3


async def test_two_groups_keep_their_own_clock_and_language():
    async with evening() as night:
        (kari,), (ola,) = night.people(1), night.people(1, night.world.group("Jobben"))
        await kari.says("/new")
        await kari.taps("Settings")
        await kari.turns_to(CLOCK), await kari.taps("20 s")
        assert kari.button("✓ 20 s")
        await kari.sets(LANGUAGE, "Norsk")
        await ola.sets(CLOCK, "2 min")
        await kari.stops()
        for player in (kari, ola):
            await player.says("/new")
        assert "20 sek per tur" in kari.board.text and "2 min a turn" in ola.board.text


async def test_a_bystander_cannot_change_an_open_tables_settings():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        await ola.taps("Settings"), await ola.turns_to(CLOCK)
        assert "Join first" in (await ola.taps("20 s")).toast
        assert "45 s" in kari.board.text
