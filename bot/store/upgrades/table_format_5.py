"""From table format 4 to format 5."""

from bot.store.upgrades.house_rules import name_games
from bot.store.upgrades.tables import Json


def to_format_5(document: Json) -> Json:
    """Uses `document` up. Whatever is not moved or dropped here means the same in both formats."""
    _use_the_generic_round(document["table"])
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


def _use_the_generic_round(table: Json) -> None:
    """What each game had its own name for is now in every round."""
    name_games(table.get("settings"))
    name_games(table.get("played_with"))
    game = table.get("round") or {}
    names = {"turned_at": "urgent_at", "calls_itself": "unhurried"}
    names |= {"knocks": "special_moves", "burns": "special_moves"}
    for record in (game, *game.get("players", ())):
        for old in names.keys() & record.keys():
            record[names[old]] = record.pop(old)
