"""Table format 4 had second tables, and a queue that had to answer before it was dealt in."""

import json

import bot.app  # noqa: F401  (plugs the games in)
from bot.store.codec import encode
from bot.store.records.table import new_document
from bot.store.table_codec import decode_table
from bot.table.actions import Verb
from tests.kit.sitting import KARI, NILS, OLA, Sitting


def test_a_second_table_opens_as_an_ordinary_one_and_deals_in_its_queue():
    sitting = Sitting(KARI, OLA, dealt=False, mode="standard")
    stored = json.loads(encode(new_document(sitting.table))) | {"format": 4}
    table = stored["table"]
    table["sidelined"] = True
    for seat in table["seats"]:
        seat["private"] = True
    table["seats"][1] |= {"from_queue": True, "heard_at": 900.0, "unanswered": True}
    table["queue"] = [{"user": NILS.user, "name": "Nils", "from_queue": True, "heard_at": 950.0}]

    sitting.table = decode_table(json.dumps(stored).encode()).table
    sitting.does(KARI, Verb.REFRESH)
    sitting.does(KARI, Verb.DEAL)

    assert sitting.table.running
    seats = [(seat.name, seat.private, seat.strikes) for seat in sitting.table.seats]
    assert seats == [("Kari", True, 0), ("Ola", True, 1), ("Nils", False, 1)]
