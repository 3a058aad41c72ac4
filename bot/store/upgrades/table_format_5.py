"""From table format 4 to format 5."""

from bot.store.upgrades.tables import Json


def to_format_5(document: Json) -> Json:
    """Uses `document` up. Whatever is not moved or dropped here means the same in both formats."""
    _drop_nudge_offers(document["table"])
    return document | {"format": 5}


def _drop_nudge_offers(table: Json) -> None:
    for seat in (*table.get("seats", ()), *table.get("queue", ())):
        seat.pop("nudge_offer", None)
