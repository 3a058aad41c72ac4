"""Somebody who sits at several tables reaches the one that they meant."""

from tests.kit.anywhere import friends, invites
from tests.kit.evening import evening
from tests.kit.players import gather_round


async def idiot_by_link(host, guest):
    """Returns the guest's private chat, with a hand of Idiot at the bottom."""
    own, link = await invites(host)
    await own.taps("Vri åtter ▾")
    await own.taps("Idiot")
    alone = await guest.opens(link)
    await own.taps("Deal")
    return alone


async def solo_and_idiot(night):
    kari, ola = friends(night)
    solo = await ola.starts()
    await solo.says("/new")
    return await idiot_by_link(kari, ola)


async def test_the_rules_are_those_of_the_hand_that_is_lowest_in_the_chat():
    async with evening() as night:
        ola = await solo_and_idiot(night)
        await ola.says("/rules")
        assert ola.last.text.startswith("🎴 Idiot")

        await ola.says("/tables")
        await ola.taps(next(b["text"] for b in ola.last.buttons if "Vri åtter" in b["text"]))
        await ola.says("/rules")
        assert ola.last.text.startswith("🎴 Vri åtter")


async def test_a_knock_goes_to_the_only_game_that_has_knocks():
    async with evening() as night:
        ola = await solo_and_idiot(night)
        await ola.says("/knock")
        assert not ola.sees("Which game")
        assert ola.sees("🎴 Vri åtter · step 1 of 6: ")


async def test_a_pause_is_not_offered_for_a_lobby():
    async with evening() as night:
        _, ola = friends(night)
        await (await ola.starts()).says("/new")
        alone, _ = await invites(ola)
        await alone.says("/pause")
        assert (await night.table(alone)).pause


async def test_a_list_names_the_kind_of_a_solo_game():
    async with evening() as night:
        _, ola = friends(night)
        alone = await ola.starts()
        await alone.says("/new idiot")
        await alone.says("/tables")
        assert "🎴 Idiot · " in alone.last.text


async def test_a_queue_is_listed_and_can_be_left_from_the_private_chat():
    async with evening() as night:
        *players, late = night.people(3)
        await gather_round(players)
        await late.taps("Next game")
        alone = late.private()
        alone.start()
        await alone.says("/tables")
        assert "Hytta: You're in the next game" in alone.last.text

        await alone.says("/leave")
        assert (await night.table(late)).queue == []


async def test_nobody_is_named_as_their_own_opponent():
    async with evening() as night:
        ola = await idiot_by_link(*friends(night))
        await ola.says("/stop")
        assert ola.last.text.startswith("🎴 Idiot · with Kari:")
