"""From table format 4 to format 5."""

from bot.store.upgrades.tables import Json


def to_format_5(document: Json) -> Json:
    """Uses `document` up. Whatever is not moved or dropped here means the same in both formats."""
    _drop_nudge_offers(document["table"])
    _seat_everybody_alike(document["table"])
    return document | {"format": 5}


def _seat_everybody_alike(table: Json) -> None:
    """A second table becomes an ordinary one, whose seats already say that their hands are private.
    Somebody from the queue is dealt in without answering, and is minded at their first timeout."""
    table.pop("sidelined", None)
    for seat in table.get("queue", []):
        seat["strikes"] = 1
    for seat in (*table.get("seats", []), *table.get("queue", [])):
        seat.pop("heard_at", None)
        if seat.pop("unanswered", False):
            seat["strikes"] = 1


def _drop_nudge_offers(table: Json) -> None:
    for seat in (*table.get("seats", ()), *table.get("queue", ())):
        seat.pop("nudge_offer", None)
