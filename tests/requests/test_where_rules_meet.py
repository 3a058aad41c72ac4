"""The clock, the votes and the queue keep their promises when they meet."""

import asyncio

from tests.kit.anywhere import listen
from tests.kit.evening import evening
from tests.kit.players import CARD, CLOCK, until
from tests.kit.stacking import stacking

HOUR = 3600


async def slow_game(night, hands, *, opens_the_private_chat, **more):
    kari, *guests = players = night.people(len(hands))
    await kari.says("/new")
    await kari.sets(CLOCK, "8 hours")
    for guest in guests:
        tap = await guest.taps("Join")
        if opens_the_private_chat:
            guest.follow(tap.url)
            await asyncio.sleep(4)
    with stacking("5H", hands, **more):
        await kari.taps("Deal")
    return players


async def test_turning_the_clock_off_is_no_way_to_skip_the_leader_alone():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3C", "8H KD QD"])
        await ola.says("/settings")
        await ola.turns_to(CLOCK)
        await until(ola.chat, lambda: ola.sees("Kari, it's your turn. 30"))
        await ola.taps("No clock")
        await ola.says("/skip")
        assert not (await night.table(kari)).seats[0].away


async def test_a_slow_turn_rings_also_after_a_timeout():
    async with evening() as night:
        hands = ["6H 7H", "2H 3H 9H", "4H JH QH"]
        players = kari, ola, _ = await slow_game(night, hands, opens_the_private_chat=False, turn=2)
        await asyncio.sleep(8.1 * HOUR)
        for player in (kari, ola):
            heard = listen(night, players)
            await player.taps("My cards")
            await player.taps(next(filter(CARD.search, player.labels)), pause=30)
        assert heard()["Per"] == 1


async def test_a_slow_rematch_asks_its_players_and_outlasts_the_night():
    async with evening() as night:
        hands = ["6H", "2C 3C", "4C 4D"]
        kari, ola, per = await slow_game(night, hands, opens_the_private_chat=True)
        await kari.taps("6♥️")
        heard = listen(night, [per])
        for player in (kari, ola):
            await player.says("/stop")
        await kari.taps("Play again")
        await ola.taps("Join")
        await asyncio.sleep(10 * HOUR)
        assert heard() == {"Per": 1}
        await per.private().taps("Play again")
        table = await night.table(kari)
        assert table.running and len(table.seats) == 3


async def test_the_queue_outlasts_a_lobby_that_is_stopped():
    async with evening() as night:
        kari, ola, per = night.people(3)
        await night.dealt("5H", ["6H", "2C 3C"], players=[kari, ola])
        await per.taps("Next game")
        assert "You're in the next game" in (await per.taps("My cards")).toast
        await kari.taps("6♥️")
        await kari.taps("Play again")
        await kari.says("/stop")
        await kari.says("/new")
        assert "Per, Kari (2 of 10)" in kari.board.text


async def test_the_winner_has_no_last_card_to_call():
    async with evening() as night:
        kari, *_ = await night.dealt("5H", ["6H", "2C 3C", "4C 4D"])
        await kari.taps("6♥️")
        assert "You won" in kari.hand.text
        assert not kari.button("One card left!")
