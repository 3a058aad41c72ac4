"""The second tap lands on whatever the answer to the first has put under the finger."""

import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.idiot_players import dealt

pytestmark = pytest.mark.parametrize("gap", [0.15, 0.3])


async def double_taps(player, label, gap):
    message, button = player.button(label)
    rows = message.shown.keyboard[::-1]
    row = next(at for at, buttons in enumerate(rows) if button in buttons)
    across = (rows[row].index(button) + 0.25) / len(rows[row])
    was_lowest = message is player.screen()[-1]
    player.tap(message, button["callback_data"])
    await asyncio.sleep(gap)
    if was_lowest:
        message = next(each for each in reversed(player.screen()) if each.buttons)
    buttons = message.shown.keyboard[::-1][row]
    player.tap(message, buttons[int(across * len(buttons))]["callback_data"])
    await asyncio.sleep(4)


async def test_draw_takes_one_card_and_the_third_does_not_pass(gap):
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H 3C", "9H 6H"], stock="KS QS JS 10S")
        for held in (3, 4, 5):
            await double_taps(kari, "Draw", gap)
            assert len(kari.cards) == held and kari.on_turn


async def test_add_computer_adds_one(gap):
    async with evening() as night:
        (kari,) = night.people(1)
        await kari.says("/new")
        await double_taps(kari, "Add computer", gap)
        assert "(2 of 10)" in kari.board.text


async def test_play_again_does_not_deal_without_those_awaited(gap):
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H", "9H", "4C 4D"], computers=1)
        await kari.taps("2♥️"), await ola.taps("9♥️")
        await asyncio.sleep(60)
        await double_taps(kari, "Play again", gap)
        assert not (await night.table(kari)).running


async def test_a_house_rule_is_switched_once(gap):
    async with evening() as night:
        (kari,) = night.people(1)
        await kari.says("/new"), await kari.taps("Settings"), await kari.taps("House rules")
        jack = next(b["text"] for b in kari.last.buttons if b["text"].startswith("Jack"))
        await double_taps(kari, jack, gap)
        assert (await night.table(kari)).settings.house == {"vri.jack": 1}


async def test_a_ten_does_not_play_the_card_that_it_draws(gap):
    async with evening() as night:
        players = await dealt(night, ["10H QD KC", "4D 5D 6D"], stock="KS QS JS AS")
        await double_taps(players[0], "10♥️", gap)
        assert (await night.table(players[0])).round.moves(0) == 1


@pytest.mark.parametrize("label", ["8♣︎", "8♠︎ 8♣︎", "Other sets…"])
async def test_a_button_that_opens_others_plays_nothing(gap, label):
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H 2S 2D 8S 8C", "9H 6H"])
        await double_taps(kari, label, gap)
        assert len(kari.cards) == 5 and kari.on_turn


async def test_a_suit_can_be_named_as_fast_as_a_finger_moves(gap):
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["8H 8S 3C 4C", "9H 6H"])
        for label in ("8♠︎ 8♥️", "Clubs (2)"):
            await kari.taps(label, pause=gap)
        assert kari.cards == ["3C", "4C"]
