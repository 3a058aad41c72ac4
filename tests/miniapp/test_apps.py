"""The page in Telegram's apps as they are: their web views and their launch data."""

import re
from unittest.mock import patch

import pytest

from tests.demo.browser import chromium
from tests.kit.players import gather_round, until
from tests.kit.stacking import stacking
from tests.miniapp.browser import Screen
from tests.miniapp.kit import mini_app_evening, open_table
from tests.miniapp.room import room

pytestmark = [pytest.mark.real_time, pytest.mark.usefixtures("shared_browser")]
HANDS = ["KH KS 8C 2C", "9H 3C 4S"]
WITHOUT_NEWER_SCRIPT = """
delete Array.prototype.at;
delete Array.prototype.findLast;
delete HTMLDialogElement.prototype.showModal;
"""


async def as_on_ios_15(page):
    """What it lacks is misspelt, so that Chromium drops the same rules."""

    async def restyle(route):
        sheet = await (await route.fetch()).text()
        older = re.sub("cqh|:has|@container", r"\g<0>-unknown", sheet)
        await route.fulfill(body=older, content_type="text/css")

    await page.add_init_script(WITHOUT_NEWER_SCRIPT)
    await page.route("**/*.css", restyle)


async def test_the_oldest_web_view_shows_the_pile_and_plays():
    async with room() as at:
        screen, _ = await at.table(stacking("5H", HANDS), "/new", 2, before=as_on_ios_15)
        assert screen.errors == []
        for heap in ("#pile", "#stock"):
            box = await screen.page.locator(f"{heap} .card").last.bounding_box()
            assert 40 <= box["width"] < box["height"] < 150
        for label in ("Menu", "Close"):
            await screen.taps(label)
        for card in ("KH", "KS"):
            await screen.picks(card)
        await screen.page.get_by_label("Pile: king of spades").wait_for()
        assert screen.errors == [] and await screen.faults() == []


async def test_day_old_launch_data_leads_to_the_hand_in_the_private_chat():
    async with mini_app_evening(limits=False) as night, chromium() as browser:
        with stacking("5H", HANDS):
            await gather_round(players := night.people(2))
        kari = players[0]
        with patch.object(night.world, "clock", lambda now=night.world.clock: now() - 25 * 3600):
            url = await open_table(kari)
        screen = await Screen.open(browser, url)
        await screen.page.get_by_role("button", name="Private chat").click(timeout=3000)
        posted = dict(await screen.page.evaluate("posted"))
        assert "web_app_close" in posted
        private = kari.follow(f"https://t.me{posted['web_app_open_tg_link']['path_full']}")
        await until(private.chat, lambda: private.on_turn)
        assert (await night.pages.open(private)).layout["hand"]
