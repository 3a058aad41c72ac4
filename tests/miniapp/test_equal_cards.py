"""Two copies of a card in the real page."""

import asyncio

import pytest

from tests.kit.players import gather_round
from tests.kit.stacking import stacking, stacking_idiot
from tests.miniapp.browser import CORNER, DOUBLE_TAP
from tests.miniapp.kit import mini_app_evening
from tests.miniapp.room import room

OTHERS = ["3C 4C", "5C 6C", "7C JC", "QC KC", "3D 4D"]
# Notes what the page shows each time a card takes off, and where across the page it starts.
WATCH_FLIGHTS = """() => {
  window.flights = [];
  const count = (selector) => document.querySelectorAll(selector).length;
  new MutationObserver((changes) => changes.flatMap((change) => [...change.addedNodes])
    .filter((node) => node.matches('.flying'))
    .forEach((node) => flights.push({
      x: new DOMMatrix(node.getAnimations()[0].effect.getKeyframes()[0].transform
        .split(') ')[0] + ')').e,
      faceUp: count('[data-seat="1"] .laid .card:not(.back)'),
    }))).observe(document.querySelector('#air'), {childList: true});
}"""


async def cards(screen, selector):
    found = screen.page.locator(selector)
    return await found.evaluate_all("(all) => all.map((each) => each.dataset.card)")


async def middle_of(card):
    box = await card.bounding_box()
    return box["x"] + box["width"] / 2


@pytest.mark.real_time
@pytest.mark.usefixtures("shared_browser")
async def test_equal_cards_are_picked_one_by_one_and_a_big_set_in_any_order():
    deck = stacking("5H", ["9S 9H 9H 9D 9D 9C 2C 2C", "9C 6D", *OTHERS])
    async with room() as at:
        screen, ola, *_ = await at.table(deck, "/new", 7, width=390)
        assert len(await cards(screen, ".held")) == 8
        await screen.picks("2C", 1)
        await screen.sees("That card doesn't fit")
        await screen.picks("9H", 1)
        nines = screen.page.locator('[data-card="9H"]')
        pressed = [await nines.nth(copy).get_attribute("aria-pressed") for copy in (0, 1)]
        assert pressed == ["false", "true"]
        for card, copy in (("9C", 0), ("9D", 1), ("9H", 0), ("9D", 0), ("9S", 0)):
            await screen.picks(card, copy)
        await ola.until(lambda: ola.view.get("on_turn"))
        pile = (await at.night.game(at.players[0])).pile
        assert (pile[1], sorted(pile[2:-1]), pile[-1]) == ("9H", ["9C", "9D", "9D", "9H"], "9S")
        await screen.settles()
        assert await cards(screen, ".held") == ["2C", "2C"]
        assert await screen.page.locator("#pile .card").count() == 4


@pytest.mark.real_time
@pytest.mark.usefixtures("shared_browser")
@pytest.mark.parametrize("copy", [0, pytest.param(1, marks=pytest.mark.long_case)])
async def test_the_copy_that_is_dragged_flies_and_its_twins_stay(copy):
    deck = stacking_idiot(["9H 9H KS", "JH 6D", *OTHERS[:4]], pile="5D", up=["", "JH AS"])
    async with room() as at:
        screen, ola, *_ = await at.table(deck, "/new idiot", 6, motion=True)
        page = screen.page
        await page.evaluate(WATCH_FLIGHTS)
        nines = page.locator('[data-card="9H"]')
        twin = await nines.nth(1 - copy).element_handle()
        await nines.nth(copy).drag_to(page.locator("#pile"), source_position=CORNER, steps=3)
        await ola.until(lambda: ola.view.get("on_turn"))
        await ola.plays("JH")
        await page.get_by_label("Pile: jack of hearts, 3").wait_for()
        await screen.settles()
        assert await cards(screen, ".held:not(.dropped)") == ["9H", "KS"]
        assert await twin.evaluate("(card) => card.isConnected")
        own, olas = await page.evaluate("flights")
        assert own["x"] > await middle_of(page.locator("#pile"))  # It starts where it was dropped.
        assert olas["faceUp"] == 2


@pytest.mark.real_time
@pytest.mark.usefixtures("shared_browser")
async def test_a_swap_tells_a_card_in_the_hand_from_its_twin_on_the_table():
    deck = stacking_idiot(["9H KS AS", *OTHERS], up=["9H QS QS"], swapping=True)
    async with room() as at:
        screen, *_ = await at.table(deck, "/new idiot", 6)
        assert await cards(screen, "#laid .held") == ["9H", "QS", "QS"]
        await screen.picks("9H", 0)  # The cards on the table come first in the page.
        await screen.picks("QS", 1)
        assert await cards(screen, "#laid [aria-pressed=true]") == ["QS"]
        assert await cards(screen, "#hand [aria-pressed=true]") == []
        await asyncio.sleep(DOUBLE_TAP)
        await screen.picks("9H", 1)
        await screen.page.locator('#laid [data-card="9H"]').nth(1).wait_for()
        assert await cards(screen, "#hand .held") == ["QS", "KS", "AS"]


async def test_a_page_is_sent_one_order_of_each_set_of_eight_cards():
    async with mini_app_evening() as night:
        players = night.people(6)
        with stacking_idiot(["9S 9S 9H 9H 9D 9D 9C 9C", *OTHERS]):
            await gather_round(players, "/new idiot")
            await asyncio.sleep(1)
        page = await night.pages.open(players[0])
        whole = [move for move in page.layout["moves"] if len(move["taps"]) == 8]
        assert len(whole) == len({(move["taps"][0], move["taps"][-1]) for move in whole}) == 16
        assert not (await page.sends(whole[-1]["data"]))["refused"]
        assert (await night.game(players[0])).hands[0] == ()
