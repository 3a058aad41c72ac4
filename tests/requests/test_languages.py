"""Everybody plays in their own language, and the group keeps its own."""

import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.players import LANGUAGE, Player

HANDS = ["2H 3H 4C", "9H 6H 2D"]


def speaking(night, *codes):
    names = ("Kari", "Ola", "Per", "Ingrid")
    return [
        Player(night.world, night.world.user(n, c), night.group)
        for n, c in zip(names, codes, strict=False)
    ]


@pytest.mark.parametrize(
    ("app", "group_chose", "own"),
    [
        ("en", False, "Your turn"),
        ("en", True, "Din tur"),
        ("fi", False, "Din tur"),
        ("nn", True, "Din tur"),
    ],
)
async def test_the_app_decides_unless_it_is_english_and_the_group_has_chosen(app, group_chose, own):
    async with evening() as night:
        kari, ola = speaking(night, "nb", app)
        if group_chose:
            await kari.sets(LANGUAGE, "✓ Norsk")
        await night.dealt("5H", HANDS, players=[kari, ola], turn=1)
        assert ola.hand.text.startswith(own) and "Øverste kort" in ola.board.text


async def test_a_choice_covers_hand_toasts_and_replies_is_remembered_and_can_be_forgotten():
    async with evening() as night:
        players = kari, ola = await night.dealt("5H", HANDS)
        await kari.says("/language")
        assert (await kari.taps("Norsk")).toast == "Da snakker jeg norsk med deg."
        assert kari.hand.text.startswith("Din tur") and "Top card" in ola.hand.text
        assert (await kari.taps("2♥️")).toast == "Du la 2♥️." and "Kari played" in kari.board.text
        await kari.says("/help"), await kari.says("/settings")
        assert kari.sees("/regler") and kari.button("🌐 English") and kari.button("Lukk")
        await kari.says("/help", public=True)
        assert ola.sees("Start a game")
        await kari.stops()
        await night.dealt("5H", HANDS, players=players)
        assert kari.hand.text.startswith("Din tur")
        await kari.stops(), await kari.asks_to_be_forgotten(), await kari.says("/help")
        assert "Start a game" in kari.last.text


async def test_alone_the_latest_choice_holds_whichever_way_it_was_made():
    async with evening() as night:
        alone = speaking(night, "nb")[0].private()
        await alone.says("/ny"), await alone.sets(LANGUAGE, "English")
        assert alone.sees("Your cards")
        await alone.says("/language norsk")
        assert alone.sees("Kortene dine") and not alone.sees("Your cards")


async def test_maos_phrases_carry_the_same_signs_in_every_language_and_any_call_counts():
    async with evening() as night:
        night.group.bot_status = "administrator"
        players = speaking(night, "en", "nb")
        kari, ola = await night.dealt(
            "5H", ["2H 3H", "9H 6H 2D"], players=players, command="/new mao"
        )
        await kari.taps("🥂 Cheers!"), await kari.taps("2♥️")
        await asyncio.sleep(4)
        assert "“🥂 Cheers!”" in ola.board.text and "🥂 Skål!" in ola.labels
        await ola.taps("9♥️"), await kari.says("ett kort igjen")
        assert kari.sees("You have called")
