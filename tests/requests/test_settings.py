import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.players import CLOCK

HANDS = ["2H 3H 4C", "9H 6H 2D"]


def ticked(player):
    panel = next(m for m in reversed(player.from_bot()) if m.text.startswith(f"{CLOCK} Time"))
    return [button["text"][2:] for button in panel.buttons if button["text"][0] == "✓"]


async def test_two_panels_show_the_same_and_a_stale_button_overwrites_nothing():
    async with evening() as night:
        kari, ola = night.people(2)
        for player in (kari, ola):
            await player.says("/settings"), await player.turns_to(CLOCK)
        panel, stale = ola.button("2 min")
        await kari.taps("20 s")
        assert ticked(kari) == ticked(ola) == ["20 s"]
        assert "Somebody else" in (await ola.presses(panel, stale["callback_data"])).toast
        assert (await ola.taps("2 min")).toast == "Saved."
        assert ticked(kari)[0] == "2 min"


@pytest.mark.parametrize("budget", ["separate", "shared"])
async def test_after_many_quick_taps_the_panel_shows_the_last(budget):
    async with evening(budget, shared_budget=budget == "shared") as night:
        (kari,) = night.people(1)
        await kari.says("/settings"), await kari.turns_to(CLOCK)
        panel, short = kari.button("20 s")
        _, long = kari.button("2 min")
        for button in [short, long] * 14:
            assert (await kari.presses(panel, button["callback_data"])).toast == "Saved."
            await asyncio.sleep(0.2)
        await asyncio.sleep(10)
        assert ticked(kari)[0] == "2 min"


async def test_changing_the_clock_buys_the_player_on_turn_no_time():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        await kari.says("/settings"), await kari.turns_to(CLOCK)
        for clock in ("20 s", "45 s", "No clock", "20 s", "45 s"):
            await kari.taps(clock, pause=9)
        assert ola.on_turn


async def test_a_new_clock_leaves_the_player_on_turn_a_moment():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        await ola.sets(CLOCK, "No clock", pause=70)
        await ola.taps("20 s", pause=12)
        assert kari.on_turn
        await asyncio.sleep(6)
        assert ola.on_turn


@pytest.mark.parametrize("public", [False, True])
async def test_a_mode_named_at_an_open_lobby_is_answered(public):
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        await ola.says("/new olsen", public=public)
        assert ola.sees("Tap Join first") and "Vri åtter" in kari.board.text
        await kari.says("/new olsen", public=public)
        assert kari.sees("Switched to Olsen") and "Olsen" in kari.board.text
