"""Table format 4 kept the fields of every phase side by side, and a seat's in one flat object."""

import json
from pathlib import Path

import pytest
from msgspec import structs

import bot.app  # noqa: F401  (plugs the games in)
from bot.store.table_codec import decode_table
from bot.table.actions import Motion, Notice, Verb
from bot.table.model import (
    Lobby,
    Over,
    Pause,
    Rematch,
    SinceMove,
    SinceTap,
    Standing,
    Turns,
    Vote,
    fingerprint_of,
)
from bot.table.preferences import Preferences
from tests.kit.sitting import KARI, NILS, PER, Sitting

STORE = Path(__file__).parents[1] / "fixtures" / "store-with-table-format-4.json"
ID = "Ab3_x-9Z"
SEATS = [{"user": 1, "name": "Kari"}, {"user": 2, "name": "Ola"}]
STOP = {"motion": "x", "voters": [1]}


def opened(**fields):
    table = {"id": ID, "chat": -1, "topic": 0, "title": "", "settings": {}, "home_language": "en"}
    table |= {"touched": 1000.0, "seats": SEATS, "host": 1, **fields}
    document = {"format": 4, "table": table, "display": {"chat": table["chat"]}}
    return decode_table(json.dumps(document).encode()).table


def sitting_at(table):
    sitting = Sitting(KARI, dealt=False, mode="standard")
    sitting.table = table
    return sitting


def stored_match():
    keys = json.loads(STORE.read_text())["keys"]
    tables = [json.loads(value)["table"] for key, (value, _) in keys.items() if ":table:" in key]
    return next(table for table in tables if "match" in table)


def test_every_field_of_a_seat_finds_its_place():
    old = {"private": True, "nudges": False, "unasked": True, "lessons_seen": ["vri.twist"]}
    old |= {"looks": 1, "strikes": 2, "own_turns": 3, "minded_turns": 4, "missed_turns": 5}
    old |= {"pauses": 6, "away": True, "forget": True, "nudge_offer": "shown"}
    table = opened(phase="lobby", seats=[SEATS[0] | old], forgetting=[7])
    (seat,) = table.seats
    assert seat.preferences == Preferences(True, False, True, ["vri.twist"])
    assert seat.turns == Turns(own=3, minded=4, pauses=6)
    assert seat.since_tap == SinceTap(strikes=2)
    assert seat.since_move == SinceMove(searches=1, missed_turns=5)
    assert seat.away and table.forgetting == [7, 1]


def test_a_lobby_drops_what_the_last_game_left_behind():
    left_behind = {"turn": {"began": 5.0}, "forced_at": 6.0, "played_with": {}}
    table = opened(phase="lobby", rematch={"waited": True}, votes=[STOP], label=2, **left_behind)
    assert table.state == Lobby(Rematch(waited=True), [Vote(Motion.STOP, voters=[1])], label=2)


def test_a_match_between_rounds_keeps_its_pause_its_vote_and_its_next_deal():
    old = stored_match() | {"pause": {"by": "Ola", "at": 1, "until": 2}, "deserted_at": 3}
    state = opened(**old | {"votes": [STOP]}).state
    assert state.next_round_at == old["match"]["next_at"]
    assert state.turn.began == old["turn"]["began"]
    assert (state.pause, state.deserted_at) == (Pause("Ola", 1, 2), 3)
    assert len(state.votes) == len(state.match.rounds) == 1


@pytest.mark.parametrize("field", ["unranked", "damaged", "expired"])
def test_a_closed_table_keeps_how_it_ended_and_the_tally(field):
    winners = [{"user": 1, "name": "Kari", "wins": 2}]
    changes = {"revision": 3, "changes": {"clock": [3, 9], "mode": [1, 9]}}
    table = opened(reopens_at=9, rematch={}, winners=winners, **changes, **{field: True})
    assert structs.asdict(table.state) == structs.asdict(Over(reopens_at=9, **{field: True}))
    assert table.evening.winners == [Standing(1, "Kari", wins=2)]
    assert table.revision == 3


def test_a_removal_without_a_name_holds_and_can_be_taken_back():
    key = fingerprint_of(ID, PER.user)
    sitting = sitting_at(opened(phase="lobby", chat=0, barred=[key]))
    ways_in = (Verb.JOIN, Verb.AGAIN, Verb.QUEUE, Verb.NEW)
    assert {sitting.does(PER, verb) for verb in ways_in} == {Notice.BARRED}
    assert sitting.does(KARI, Verb.LET_BACK, key) is Notice.LET_BACK
    assert sitting.does(PER, Verb.JOIN) is Notice.JOINED


def test_a_second_table_opens_as_an_ordinary_one_and_deals_in_its_queue():
    seats = [seat | {"private": True} for seat in SEATS]
    seats[1] |= {"from_queue": True, "heard_at": 900.0, "unanswered": True}
    waiting = {"user": NILS.user, "name": "Nils", "from_queue": True, "nudge_offer": "past"}
    sitting = sitting_at(opened(phase="lobby", sidelined=True, seats=seats, queue=[waiting]))
    sitting.does(KARI, Verb.REFRESH)
    sitting.does(KARI, Verb.DEAL)

    assert sitting.table.running
    seats = [(seat.name, seat.private, seat.since_tap.strikes) for seat in sitting.table.seats]
    assert seats == [("Kari", True, 0), ("Ola", True, 1), ("Nils", False, 1)]
