"""More than six in one group."""

import asyncio

from tests.kit.anywhere import TWELVE, gather_twelve, table_of
from tests.kit.evening import evening
from tests.kit.players import play_on


async def full_lobby(night, more):
    people = night.people(6 + more, names=TWELVE)
    await people[0].says("/new")
    for each in people[1:6]:
        await each.taps("Join")
    return people[0].board, people[:6], people[6:]


def data(board, label):
    return next(button["callback_data"] for button in board.buttons if label in button["text"])


async def test_the_seventh_starts_a_second_table_and_the_eighth_may_wait_instead():
    async with evening() as night:
        board, six, (seventh, eighth) = await full_lobby(night, 2)
        assert len(board.buttons) <= 6
        tap = await seventh.presses(board, data(board, "Join"))
        assert tap.url and not tap.toast
        private = seventh.follow(tap.url)
        await eighth.presses(board, data(board, "Next game"))
        await asyncio.sleep(120)
        assert "Table 1" in board.text and f"Next game: {eighth.user.name}" in board.text
        assert "Table 2" in seventh.board.text and private.sees("(1 of 6)")

        await six[5].taps("Join")  # on the second board, which is lower
        first, second = await table_of(night, six[0]), await table_of(night, seventh)
        assert [seat.name for seat in second.seats] == [seventh.user.name, six[5].user.name]
        assert first.seat_of(eighth.user.id) and not first.seat_of(six[5].user.id)
        assert not (first.running or second.running)


async def test_nobody_plays_at_both_tables():
    async with evening() as night:
        board, six, (seventh,) = await full_lobby(night, 1)
        await seventh.presses(board, data(board, "Join"))
        await six[0].presses(board, data(board, "Deal"))
        await asyncio.sleep(8)
        assert "still playing at the other table" in (await six[1].taps("Join")).toast


async def test_somebody_who_never_opens_the_private_chat_gets_their_hand_in_the_group():
    async with evening() as night:
        board, _, late = await full_lobby(night, 2)
        for each in late:
            each.private().chat.bot_status = "unstarted"
            await each.presses(board, data(board, "Join"))
        await asyncio.sleep(8)
        await late[0].taps("Deal")
        await late[1].taps("My cards")
        assert len(late[1].cards) == 6


async def test_twelve_play_at_once_on_a_shared_budget_and_both_tables_play_again():
    async with evening("shared", seed=1, shared_budget=True) as night:
        first, second = await gather_twelve(night)
        dealt = len(night.calls)
        await play_on(second)
        to_the_group = [c for c in night.calls[dealt:] if "Table 2" in c.fields.get("text", "")]
        assert sum(call.fields["chat_id"] < 0 for call in to_the_group) <= 2
        assert second[0].sees("Hytta · Table 2")
        for each in second:
            await each.taps("Play again")
        tables = [await table_of(night, each) for each in (first[0], second[0])]
        assert all(table.running and len(table.seats) == 6 for table in tables)
        assert not any(call.status == 429 for call in night.calls)
