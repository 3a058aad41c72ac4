"""Everybody sits at one table, and nobody is left out without a word."""

import asyncio

import pytest

from tests.kit.anywhere import friends, gather_by_link, invites, stop_together, table_of
from tests.kit.evening import evening
from tests.kit.stacking import stacking

ONE_MOVE = "5H", ["6H", "9C 9D 4S", "KC KD"]
MISSED = "🙋 This game was dealt without Per. Tap Next game to be in the next one."


@pytest.mark.parametrize("command", ["/new", "/new idiot"])
async def test_ten_sit_at_one_table_and_the_eleventh_queues(command):
    async with evening() as night:
        kari, *others, nora = night.people(11)
        await kari.says(command)
        for player in others:
            await player.taps("Join")
        assert "in the queue" in (await nora.taps("Join", pause=10)).toast
        assert "(10 of 10)" in kari.board.text and "Next game: Nora" in kari.board.text
        await kari.taps("Deal")
        table = await night.table(kari)
        assert table.running and len(table.seats) == 10 and table.queued(nora.user.id)


async def test_one_person_can_seat_and_change_nine_computers():
    async with evening() as night:
        (kari,) = night.people(1)
        await kari.says("/new")
        for _ in range(9):
            await kari.taps("Add computer")
        assert "full" in (await kari.taps("Add computer")).toast
        for label in ("Settings", "Computers", "Njord: Normal"):
            await kari.taps(label)
        await asyncio.sleep(10)
        assert "Njord (Hard) (10 of 10)" in kari.board.text


async def test_an_inline_board_seats_and_lists_ten():
    async with evening() as night:
        people = friends(night, 10)
        board = await people[0].posts("Vri")
        for each in people:
            await each.goes_by("Join")
        await asyncio.sleep(10)
        assert board.text.count(" cards") == 10


async def rematch_without_per(kari, ola):
    await kari.taps("6♥️")
    await stop_together(kari, ola)
    for player in (kari, ola):
        await player.taps("Play again")
    await asyncio.sleep(50)


async def test_in_a_group_whoever_misses_a_rematch_is_mentioned_and_can_queue():
    async with evening() as night:
        kari, ola, per = await night.dealt(*ONE_MOVE)
        await rematch_without_per(kari, ola)
        (told,) = [message for message in per.from_bot() if message.text == MISSED]
        assert told.mentioned == {per.user.id}
        tap = await per.presses(told, told.buttons[0]["callback_data"])
        assert "You're in the next game" in tap.toast and told in per.screen()


async def test_by_link_whoever_misses_a_rematch_is_told_and_can_queue():
    async with evening() as night:
        with stacking(*ONE_MOVE):
            kari, ola, per = await gather_by_link(friends(night, 3))
        await rematch_without_per(kari, ola)
        assert per.last.text == MISSED and not kari.sees("dealt without")
        await per.taps("Next game")
        assert (await table_of(night, kari)).queued(per.user.id)


async def test_by_link_a_vote_that_fails_in_the_lobby_says_so():
    async with evening() as night:
        kari, ola = friends(night)
        host, link = await invites(kari)
        guest = await ola.opens(link)
        await guest.taps("Wait for more")
        await guest.says("/remove")
        await guest.taps("Remove Kari", pause=125)
        assert host.sees("Too few voted for “Remove Kari”") and guest.sees("Too few voted")
