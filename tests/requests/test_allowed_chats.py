import asyncio

import pytest

from bot.config import load
from bot.problem import Problem
from bot.sim.telegram.world import TOKEN
from tests.kit.anywhere import friends, gather_by_link, invites, table_of
from tests.kit.evening import evening
from tests.kit.stacking import stacking
from tests.kit.virtual_time import days_pass


async def test_other_chats_get_one_polite_line_and_players_keep_their_private_chat():
    async with evening() as night:
        await night.stop()
        await night.start(allowed_chats=frozenset({night.group.id}))
        (stranger,) = night.people(1, night.world.group("Elsewhere"))
        for phone in (stranger, stranger.private()):
            await phone.says("/new"), await phone.says("/help")
            (line,) = phone.from_bot()
            assert f"This chat's id is {phone.chat.id}" in line.text
        (kari,) = night.people(1)
        await kari.says("/new"), await kari.private().says("/new")
        assert kari.button("Deal") and kari.private().cards


@pytest.mark.parametrize("typed", ["-100123,45", "-100123, 45", "-100123,45,"])
def test_the_list_is_taken_as_people_type_it(typed):
    assert load({"TELEGRAM_BOT_TOKEN": TOKEN, "ALLOWED_CHATS": typed}).allowed_chats == {
        -100123,
        45,
    }


def test_a_groups_name_is_no_id():
    with pytest.raises(Problem, match="chat ids"):
        load({"TELEGRAM_BOT_TOKEN": TOKEN, "ALLOWED_CHATS": "@hytta"})


async def admit_only(night, person):
    await night.stop()
    await night.start(allowed_chats=frozenset({person.user.id}))


async def test_guests_who_ask_to_be_forgotten_get_no_new_first_game():
    async with evening() as night:
        kari, ola, per = friends(night, 3)
        await admit_only(night, kari)
        host, link = await invites(kari)
        guests = [await ola.opens(link), await per.opens(link)]
        await host.taps("Leave")
        with stacking("5H", ["6H", "9C 9D"]):
            await guests[0].taps("Deal")
        await guests[0].taps("6♥️")
        for guest in guests:
            await guest.says("/forgetme please")
            await guest.presses(guest.last, "1|f|||0|sure")
            await asyncio.sleep(2)
        await ola.opens(link)
        assert "This bot is private" in (await guests[0].taps("Next game")).toast


@pytest.mark.parametrize("answer", ["question", "old result", "No, thanks", "Stop asking"])
async def test_a_guest_can_answer_a_rematch_after_the_table_has_gone(answer):
    async with evening() as night:
        kari, ola = friends(night)
        await admit_only(night, kari)
        with stacking("5H", ["6H", "9C 9D"]):
            host, guest = await gather_by_link([kari, ola])
        await host.taps("6♥️")
        result, button = guest.button("Play again")
        await days_pass(10)
        assert "is private" in (await guest.presses(result, button["callback_data"])).toast
        await host.taps("Play again")
        assert host.sees("Waiting for Ola")
        if answer == "old result":
            await guest.presses(result, button["callback_data"])
        else:
            await guest.taps("Play again" if answer == "question" else answer)
        await asyncio.sleep(4)
        table = await table_of(night, host)
        assert table.awaited() == []
        assert bool(table.running) == (answer in ("question", "old result"))
