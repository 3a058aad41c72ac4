from msgspec import json

from bot.store.codec import encode
from bot.store.table_codec import decode_table
from bot.table.actions import Verb
from tests.kit.sitting import KARI, OLA, PER, Sitting


def test_a_table_with_the_nudge_offers_of_format_4_opens():
    sitting = Sitting(KARI, OLA, mode="standard")
    sitting.does(PER, Verb.QUEUE)
    table = json.decode(encode(sitting.table))
    table["seats"][0]["nudge_offer"] = "shown"
    table["queue"][0]["nudge_offer"] = "past"
    stored = json.encode({"format": 4, "table": table, "display": {"chat": -1}})
    assert encode(decode_table(stored).table.seats) == encode(sitting.table.seats)
