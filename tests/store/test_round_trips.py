"""A long history makes a person's commands read more, but not wait more often."""

import pytest

from bot.requests.intake import Intake
from bot.scores.counting import count_game
from bot.store.backends.interface import Put
from bot.store.codec import encode
from bot.store.records.documents import Person
from bot.store.records.table import new_document
from bot.table.model import DAY, Result, Seat, Standing, Table
from bot.table.settings import Settings
from bot.table.venue import NO_CHAT
from tests.kit.evening import evening
from tests.kit.stores import everything


class CountingSession:
    def __init__(self, session, trips):
        self._session = session
        self._trips = trips

    def __getattr__(self, method):
        self._trips.append(method)
        return getattr(self._session, method)


async def has_played(night, user, games):
    """Each game was with another friend, and its table is still stored."""

    async def play(tx):
        for friend in range(1, games + 1):
            names = {user.id: user.name, friend: f"Friend {friend}"}
            table = Table(f"{friend:08}", NO_CHAT, 0, "", Settings(), "en", tx.now)
            table.seats = [Seat(*each) for each in names.items()]
            table.result = Result(1, "standard", [Standing(*each) for each in names.items()])
            await count_game(tx, table)
            tx.writes.append(Put(tx.key("table", table.id), encode(new_document(table)), DAY))
            (await tx.load(Person, user.id)).tables.append(table.id)

    await night.store.update(play)


@pytest.mark.parametrize("command", ["/start", "/tables", "/forgetme"])
async def test_ten_times_the_circles_and_tables_take_no_more_round_trips(command, monkeypatch):
    trips = []
    attempt = Intake._attempt

    async def counted_attempt(intake, request, answer, earlier, tx):
        tx.session = CountingSession(tx.session, trips)
        return await attempt(intake, request, answer, earlier, tx)

    monkeypatch.setattr(Intake, "_attempt", counted_attempt)

    async def round_trips(games):
        async with evening() as night:
            alone = night.people(1)[0].private()
            await has_played(night, alone.user, games)
            trips.clear()
            if command == "/forgetme":
                await alone.asks_to_be_forgotten()
                assert b"Kari" not in b"".join((await everything(night.store)).values())
            else:
                await alone.says(command)
            return len(trips)

    assert 0 < await round_trips(400) <= await round_trips(40) < 25
