"""A button is shown once where the board is in sight, and on the hand too where it may not be."""

import asyncio
from collections import Counter

import pytest

from tests.kit.evening import evening
from tests.kit.idiot_players import dealt
from tests.kit.lively import chatter
from tests.kit.players import label_of

HANDS = ["2H 3H 4C", "9H 6H KS", "7H JH QS"]
CALL_AND_KNOCK = ["One card left!", "Knock!"]


def in_sight(player):
    return Counter(label_of(each) for message in player.screen() for each in message.buttons)


async def test_a_quiet_table_shows_no_button_twice_even_with_a_reminder():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await asyncio.sleep(32)
        assert ola.sees("⏳ Kari")
        once = ["Knock!", "Next game", "My cards", "More", "One card left!"]
        assert in_sight(ola) == in_sight(per) == Counter(once)
        assert in_sight(kari) == Counter([*once, "2♥️", "3♥️", "Draw"])


async def test_in_a_lively_chat_a_hand_does_without_the_board():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        talk = asyncio.create_task(chatter(per, every=2))
        await asyncio.sleep(12)
        await ola.says("/table")
        await kari.taps("2♥️", pause=10)
        await ola.taps("9♥️", pause=10)
        talk.cancel()
        assert kari.labels == ["My cards", *CALL_AND_KNOCK]
        assert per.on_turn and per.labels[-2:] == CALL_AND_KNOCK


async def test_on_a_shared_budget_a_hand_does_without_the_board():
    async with evening("shared") as night:
        _, ola, _ = await night.dealt("5H", HANDS)
        await asyncio.sleep(20)
        assert ola.labels == ["My cards", *CALL_AND_KNOCK]


async def test_a_private_hand_can_knock():
    async with evening() as night:
        _, ola, _ = await night.dealt("5H", HANDS)
        alone = await ola.goes_private()
        assert alone.labels[-3:] == ["My cards", *CALL_AND_KNOCK]


async def test_a_reminder_has_my_cards_where_talk_could_bury_the_board_unnoticed():
    async with evening() as night:
        players = night.people(3, night.world.group("Family", basic=True))
        kari, _, _ = await night.dealt("5H", HANDS, players=players)
        await asyncio.sleep(32)
        assert "⏳ Kari" in kari.last.text
        assert [label_of(each) for each in kari.last.buttons] == ["My cards"]


@pytest.mark.parametrize("gap", [0.15, 0.3])
async def test_a_doubled_tap_on_the_last_card_does_not_press_what_takes_its_place(gap):
    async with evening() as night:
        hands = ["4H", "5D 6D 7D", "8D 9D JD"]
        players = night.people(3)
        kari, _, _ = await dealt(night, hands, players=players)
        message, card = kari.button("4♥️")
        row = next(at for at, each in enumerate(message.shown.keyboard[::-1]) if card in each)
        kari.tap(message, card["callback_data"])
        await asyncio.sleep(gap)
        kari.tap(message, message.shown.keyboard[::-1][row][0]["callback_data"])
        await asyncio.sleep(4)
        table = await night.table(kari)
        assert table.running and not table.queue and not any(table.count(v)[0] for v in table.votes)
