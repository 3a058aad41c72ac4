"""From table format 4 to format 5."""

from bot.store.upgrades.tables import Json


def to_format_5(document: Json) -> Json:
    """Uses `document` up. Whatever is not moved or dropped here means the same in both formats."""
    return document | {"format": 5}
