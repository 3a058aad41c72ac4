"""The game follows the conversation."""

import asyncio

import pytest

from tests.bench import lively
from tests.kit.evening import evening
from tests.kit.lively import live_boards
from tests.kit.players import CLOCK, until

HANDS = ["2H 3H 4H 4C", "9H 6H 7H 2D", "JH QH KH 3D"]


def mentions(message):
    return [entity["user"]["id"] for entity in message.content.entities if "user" in entity]


async def talk(player, lines):
    for number in range(lines):
        player.say(f"Line {number}")
        await asyncio.sleep(1)


@pytest.mark.parametrize("kind", ["supergroup", "basic", "admin"])
async def test_in_a_lively_group_nearly_every_turn_is_at_hand_at_once(kind):
    figures = await lively.measure(shared=False, games=1, think=2, kind=kind)
    late = [wait for wait, taps in figures.turns if wait > 3.6 or taps > 1]
    assert len(figures.turns) > 15 and len(late) <= 2  # while it learns that the chat is lively
    assert (figures.most_boards, figures.refused) == (1, 0)


async def test_once_it_has_seen_a_gap_it_cues_at_once_and_falls_silent_again_after():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await talk(per, 12)
        await kari.taps("2♥️")
        assert mentions(ola.board) == [ola.user.id] and ola.screen()[-1] is ola.board
        assert ola.board.silent and live_boards(night.group) == 1
        asyncio.get_running_loop().jump(200)
        await ola.taps("My cards"), await per.taps("My cards")
        await ola.taps("9♥️")
        await per.taps("My cards")
        sent = len(night.public_sends())
        await per.taps("J♥️")
        assert kari.on_turn and len(night.public_sends()) <= sent + 1


async def test_a_tap_lets_the_hand_move_below_the_talk():
    async with evening() as night:
        kari, _, per = await night.dealt("5H", HANDS)
        await talk(per, 12)
        first = kari.hand
        await kari.taps("2♥️", pause=13)
        assert kari.hand is kari.screen()[-1] and first not in kari.screen() and kari.cards


async def test_an_admin_bot_moves_the_hand_with_no_tap():
    async with evening() as night:
        night.group.bot_status = "administrator"
        kari, ola, per = await night.dealt("5H", HANDS)
        await talk(per, 9)
        await kari.taps("2♥️")
        assert ola.on_turn and ola.hand is ola.screen()[-1]


async def test_a_bot_that_hears_a_reply_but_is_no_admin_tries_that_only_once():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await talk(per, 6)
        per.say("Nice", reply_to=per.board)
        night.world.delivery.push("message", per.screen()[-1].json())
        await asyncio.sleep(1)
        await kari.taps("2♥️"), await ola.taps("9♥️")
        assert per.on_turn and sum(call.status == 400 for call in night.calls) == 1


async def test_in_the_private_chat_a_turn_is_a_new_message_and_the_end_offers_a_rematch():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3H", "9H"])
        alone = await ola.goes_private()
        await asyncio.sleep(3)
        waiting = alone.hand
        await kari.taps("2♥️")
        assert alone.on_turn and not alone.hand.silent and waiting not in alone.screen()
        await alone.taps("9♥️")
        assert alone.sees("Loser: Kari")
        await kari.taps("Play again")
        await alone.taps("Play again")
        assert len(alone.cards) >= 6 and not alone.button("Play again")


async def test_a_tap_that_the_board_has_just_jolted_costs_nothing():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS)
        await until(ola.chat, lambda: ola.sees("⏳"))
        await asyncio.sleep(0.2)
        hand = kari.hand
        for _, button in kari.button("Draw"), kari.button("Knock!"):
            assert "just moved" in (await kari.presses(hand, button["callback_data"])).toast
        await asyncio.sleep(2)
        assert (await kari.taps("Draw")).toast.startswith("You drew")


async def test_impatient_taps_on_my_cards_do_not_make_a_quiet_table_noisy():
    async with evening() as night:
        players = await night.dealt("5H", HANDS)
        await players[0].sets(CLOCK, "No clock", pause=20)
        for player, card in zip(players * 2, ["2♥️", "9♥️", "J♥️", "3♥️", "6♥️", "Q♥️"], strict=True):
            await player.presses(player.board, player.board.buttons[-2]["callback_data"])
            await asyncio.sleep(2)
            await player.taps(card, pause=2)
        assert len(night.public_sends()) <= 3  # the board, the new clock and one reminder
