"""A finger on the real page. Chromium makes its own gestures and clicks of these touches."""

import asyncio
import time

import pytest

from tests.kit.stacking import stacking
from tests.miniapp.browser import CORNER, DOUBLE_TAP
from tests.miniapp.room import room

pytestmark = [pytest.mark.real_time, pytest.mark.usefixtures("shared_browser")]
KING = '[data-card="KH"]'
CALL = '#keys .key:has-text("One card left")'
FLICK = [(0, -30 * step) for step in range(1, 7)]
FRAME = 0.012  # seconds


class Finger:
    def __init__(self, page, cdp):
        self.page = page
        self.cdp = cdp

    @classmethod
    async def on(cls, page):
        cdp = await page.context.new_cdp_session(page)
        await cdp.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        return cls(page, cdp)

    async def touches(self, box, path=()):
        """Each event carries its own time, so that a busy machine cannot slow the finger down."""
        x = box["x"] + CORNER["x"]
        y = box["y"] + CORNER["y"]
        events = [
            ("touchStart", [{"x": x, "y": y}]),
            *(("touchMove", [{"x": x + right, "y": y + down}]) for right, down in path),
            ("touchEnd", []),
        ]
        start = time.time()
        for number, (kind, points) in enumerate(events):
            event = {"type": kind, "touchPoints": points, "timestamp": start + number * FRAME}
            await self.cdp.send("Input.dispatchTouchEvent", event)


async def test_the_last_card_can_be_called_straight_after_a_flick():
    async with room() as at:
        screen, _ = await at.table(stacking("5H", ["KH 2C", "9H 3C 4S"]), "/new", 2)
        finger = await Finger.on(screen.page)
        call = await screen.page.locator(CALL).bounding_box()
        await finger.touches(await screen.page.locator(KING).bounding_box(), FLICK)
        await screen.page.locator("main:not(.on-turn)[aria-busy=false]").wait_for()
        await finger.touches(call)
        await screen.page.locator("#own-seat .badge").wait_for(timeout=5000)


async def test_a_call_does_not_wait_for_the_answer_to_the_move_before_it():
    async with room() as at:
        screen, _ = await at.table(stacking("5H", ["KH 2C", "9H 3C 4S"]), "/new", 2)
        await screen.page.locator(f"{KING}, {CALL}").evaluate_all(
            "(both) => both.forEach((each) => each.click())"
        )
        await screen.page.locator("#own-seat .badge").wait_for(timeout=5000)


async def test_a_press_on_the_call_outlasts_a_new_view():
    async with room() as at:
        screen, ola = await at.table(stacking("5H", ["KH 2C", "9H 3C 4S"]), "/new", 2)
        await screen.picks("KH")
        await ola.until(lambda: ola.view.get("on_turn"))
        await screen.settles()
        await screen.page.locator(CALL).hover()
        await screen.page.mouse.down()
        await ola.plays("9H")
        await screen.page.locator("main.on-turn").wait_for()
        answers = sum('"answer"' in frame for frame in screen.frames)
        await screen.page.mouse.up()
        await screen.settles()
        assert sum('"answer"' in frame for frame in screen.frames) == answers + 1


async def test_a_shaky_tap_picks_its_card_once():
    async with room() as at:
        screen, _ = await at.table(stacking("5H", ["KH KS 2C", "9H 3C 4S"]), "/new", 2)
        finger = await Finger.on(screen.page)
        card = screen.page.locator(KING)
        for picked, shake in (("true", 4), ("false", 13), ("true", 19)):
            await finger.touches(await card.bounding_box(), [(shake / 2, 0), (shake, 0)])
            await asyncio.sleep(DOUBLE_TAP + 0.1)
            assert await card.get_attribute("aria-pressed") == picked, shake
