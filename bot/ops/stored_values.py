"""Whether each value of a snapshot is what its key says that it is."""

import re

from bot.store.codec import TooNew, Unreadable, decode, read_document
from bot.store.records.documents import KINDS
from bot.store.records.snapshot import Snapshot, kind_of
from bot.store.scores import GAMES_A_DAY
from bot.store.table_codec import decode_table
from bot.store.upgrades.house_rules import with_games_named

SHOWN = 5
_PLAIN = {"place": r"[\w-]+", GAMES_A_DAY: "[0-9]+", "aside": "(?s).*"}


def damaged_keys(snapshot: Snapshot, *, strict: bool = False) -> list[str]:
    """With `strict`, what is unknown is damage, and not the work of a later release."""
    return [
        key for key, (value, _) in snapshot.keys.items() if _is_damaged(kind_of(key), value, strict)
    ]


def listed(keys: list[str]) -> str:
    more = f" and {len(keys) - SHOWN} more" if len(keys) > SHOWN else ""
    return ", ".join(keys[:SHOWN]) + more


def _is_damaged(kind: str, value: str, strict: bool) -> bool:
    if kind in _PLAIN:
        return not re.fullmatch(_PLAIN[kind], value)
    try:
        if kind == "table":
            decode_table(value.encode())
        else:
            (read_document if strict else decode)(with_games_named(value.encode()), KINDS[kind])
    except (TooNew, KeyError):
        return strict
    except (Unreadable, UnicodeError, RecursionError):
        return True
    return False
