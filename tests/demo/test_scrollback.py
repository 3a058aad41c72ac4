import pytest

from bot.sim.demo.site import SCROLLBACK, Demo
from bot.sim.telegram.world import World
from bot.web import serving
from tests.demo.browser import Visitor, chromium

pytestmark = [pytest.mark.real_time, pytest.mark.usefixtures("shared_browser")]


async def test_an_old_message_that_comes_back_into_view_stays_at_the_top():
    room = Demo(World())
    lines = [f"Line {number}." for number in range(SCROLLBACK + 1)]
    *_, newest = [room.phones[0].say(line) for line in lines]
    async with serving(room.site(), "127.0.0.1", 0) as port, chromium() as browser:
        page = await browser.new_page()
        await page.goto(f"http://127.0.0.1:{port}/")
        kari = Visitor(page, "Kari")
        await kari.sees(lines[-1])
        room.world.delete(newest)
        await kari.sees(lines[0])
        assert await kari.messages.all_inner_texts() == lines[:-1]
