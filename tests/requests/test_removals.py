"""A removal in the chat: what each person is offered, and whom Play again asks."""

import asyncio

import pytest

from bot.store.codec import encode
from tests.kit.anywhere import friends, gather_by_link, invites, stop_together, table_of
from tests.kit.evening import evening
from tests.kit.stacking import stacking
from tests.kit.virtual_time import days_pass

HANDS = ["6H", "9C 9D 4S", "KC KD"]
REMOVED = "You were removed for the rest of the evening"


async def three_by_link(night):
    with stacking("5H", HANDS):
        return await gather_by_link(friends(night, 3))


async def removes(host, name, *, agreed_by=None):
    await host.says("/remove")
    await host.taps(f"Remove {name}")
    if agreed_by:
        await agreed_by.taps(f"Remove {name} (1/2)")


async def test_in_a_group_it_holds_until_the_host_takes_it_back_under_more():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await removes(ola, "Per", agreed_by=kari)
        assert kari.button("Let Per back in") and not per.button("Let Per back in")
        await kari.taps("Close")
        hand = next(message for message in per.from_bot() if message.receiver)
        assert REMOVED in hand.text and not hand.buttons
        assert REMOVED in (await per.taps("Next game")).toast
        await per.taps("More")
        assert [each["text"] for each in per.last.buttons] == ["How to play", "Settings", "Close"]
        await kari.taps_under_more("Let Per back in")
        (news,) = [each for each in ola.from_bot() if each.text == "👋 Kari let Per back in."]
        assert news.mentioned == {per.user.id}
        await per.taps("Next game")
        assert [seat.name for seat in (await night.table(kari)).queue] == ["Per"]


async def test_in_a_group_it_outlasts_a_lobby_that_closes_but_not_the_evening():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        await ola.taps("Join")
        await removes(kari, "Ola")
        await days_pass(0.1)
        assert not kari.button("Join")
        await ola.says("/new")
        assert REMOVED in ola.last.text and not kari.button("Join")
        await days_pass(0.2)
        await ola.says("/new")
        assert "host: Ola" in kari.board.text


async def test_remove_lists_the_way_back_after_a_game_that_the_removal_ended():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS[:2])
        night.group.admins.add(kari.user.id)
        await removes(kari, "Ola")
        await kari.taps("Close")
        await kari.says("/remove")
        assert kari.last.text == "Who should be let back in?"
        await kari.taps("Let Ola back in")
        assert not kari.button("Let Ola back in")
        await ola.says("/new")
        assert "host: Ola" in kari.board.text


async def test_an_admin_who_was_removed_can_let_themselves_back_in():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        night.group.admins.add(ola.user.id)
        await removes(kari, "Ola", agreed_by=per)
        assert (await night.table(kari)).bars(ola.user.id)
        await ola.says("/remove")
        await ola.taps("Let Ola back in")
        assert not (await night.table(kari)).bars(ola.user.id)


async def test_by_link_the_lobby_has_the_way_back_and_the_friend_is_sent_a_join():
    async with evening() as night:
        kari, ola = friends(night)
        host, link = await invites(kari)
        guest = await ola.opens(link)
        await removes(host, "Ola")
        await host.taps("Close")
        lobby = host.button("Let Ola back in")[0]
        await host.taps("Let Ola back in")
        assert lobby in host.screen() and guest.last.text == "👋 Kari let Ola back in."
        await guest.taps("Join")
        assert [seat.name for seat in (await table_of(night, guest)).seats] == ["Kari", "Ola"]


async def test_by_link_a_finished_hand_offers_the_host_the_way_back_and_the_removed_nothing():
    async with evening() as night:
        with stacking("5H", HANDS[:2]):
            host, guest = await gather_by_link(friends(night))
        await removes(host, "Ola")
        await guest.taps("Remove Ola (1/2)")
        assert REMOVED in guest.last.text and not guest.last.buttons
        await host.taps("Let Ola back in")
        assert host.button("Play again") and guest.button("Play again")


async def test_on_an_inline_board_leaving_during_the_vote_is_no_way_back_in():
    async with evening() as night:
        kari, ola, per = friends(night, 3)
        await kari.posts()
        host, guest, heckler = [await each.goes_by("Join") for each in (kari, ola, per)]
        await removes(guest, "Per")
        await heckler.taps("Leave")
        assert REMOVED in (await per.taps("Join")).toast
        assert not (await table_of(night, host)).seat_of(per.user.id)


@pytest.mark.parametrize("ending", ["won", "stopped", "stopped after a game of three"])
async def test_play_again_days_later_asks_the_friend_who_stayed_and_not_the_removed(ending):
    async with evening() as night:
        host, ola, per = await three_by_link(night)
        if ending == "stopped after a game of three":
            await host.taps("6♥️")
            await stop_together(host, ola)
            for each in (host, ola, per):
                await each.taps("Play again")
        await removes(host, "Per", agreed_by=ola)
        await (host.taps("6♥️") if ending == "won" else stop_together(host, ola))
        await days_pass(3)
        heard = len(per.screen())
        await host.taps("Play again")
        assert ola.last.text == "🔁 One more game of Vri åtter? At the table: Kari."
        assert len(per.screen()) == heard


async def test_play_again_days_later_does_not_ask_the_last_opponent_who_was_removed():
    async with evening() as night:
        with stacking("5H", HANDS[:2]):
            host, guest = await gather_by_link(friends(night))
        await host.taps("6♥️")
        for each in (host, guest):
            await each.taps("Play again")
        await removes(host, "Ola", agreed_by=guest)
        await days_pass(3)
        await host.taps("Play again")
        await asyncio.sleep(4)
        assert host.button("Deal") and not guest.sees("One more game")


async def test_forgetme_in_a_group_leaves_the_removal_and_no_trace_in_the_table():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        await ola.taps("Join")
        await removes(kari, "Ola")
        await kari.taps("Close")
        await ola.says("/forgetme please")
        await ola.taps("Forget me")
        stored = encode(await night.table(kari)).decode()
        assert "Ola" not in stored and str(ola.user.id) not in stored
        assert REMOVED in (await ola.taps("Join")).toast
        await kari.says("/remove")
        await kari.taps("Let ? back in")
        await ola.taps("Join")
        assert "Kari, Ola" in kari.board.text
