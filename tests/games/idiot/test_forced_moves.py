"""Where there is one thing to do and no suspense in it, the bot does it."""

import asyncio

import pytest

from tests.kit import idiot_players
from tests.kit.evening import evening
from tests.kit.sitting import KARI, OLA, Sitting
from tests.kit.stacking import stacking_idiot


def dealt(held, house=None, **more):
    with stacking_idiot([held, "3C 5C KC"], auto_draw=True, **more):
        return Sitting(KARI, OLA, mode="idiot", house=house or {})


def test_the_pile_is_picked_up_after_a_beat_and_the_hand_says_so_once():
    sitting = dealt("4H 5H", pile="3D 9D")
    sitting.wait(0.5)
    assert sitting.waiting_for == ["Kari"] and not sitting.table.people_on_turn
    sitting.wait(1)
    assert sitting.waiting_for == ["Ola"] and "Kari picked up 2 cards" in sitting.sees(OLA)
    told = [line for line in sitting.sees(KARI).splitlines() if "picked up" in line]
    assert told == ["Nothing fitted, so I picked up the pile for you: 2 cards."]


def test_an_only_card_opens_an_empty_pile():
    sitting = dealt("4H", up=["9S"])
    sitting.wait(2)
    assert sitting.table.round.position.pile == ("4H",)
    assert "You could only play 4♥️, so I played it for you.\n" in sitting.sees(KARI)


def test_a_forced_ten_says_that_it_burned():
    sitting = dealt("10H", up=["9S KS"])
    sitting.wait(2)
    assert "so I played it for you. 🔥 The pile is burned." in sitting.sees(KARI)


@pytest.mark.parametrize(
    "position",
    [
        {"held": "4H 5H", "pile": "9D", "stock": "2S"},
        {"held": "KH 5H", "pile": "9D"},
        {"held": "", "down": ["AS"]},
        {"held": "4H 5H", "pile": "9D", "house": {"idiot.auto_draw": 0}},
    ],
    ids=["a chance to take", "a card that fits", "a last blind card", "switched off"],
)
def test_the_player_is_asked(position):
    sitting = dealt(**position)
    sitting.wait(10)
    assert sitting.table.round.moves(0) == 0 and sitting.sees(KARI).startswith("Your turn")


async def test_a_timeout_keeps_the_swap_that_a_player_has_made():
    async with evening() as night:
        kari, _ = await idiot_players.dealt(
            night, ["3S AS", "4D 5D"], up=["KH", "6D"], swapping=True
        )
        await kari.taps("3♠︎")
        await kari.taps("K♥️")
        await asyncio.sleep(50)
        game = await night.game(kari)
        assert not game.swapping and game.face_up[0] == ("3S",)
