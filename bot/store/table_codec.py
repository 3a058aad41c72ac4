"""Decodes a table's document from JSON, in any format that a release has stored."""

from functools import cache, reduce
from operator import or_
from typing import Any

from msgspec import DecodeError, Struct, ValidationError, defstruct, field, json

from bot.store.codec import TooNew, Unreadable, decode, decoder, encode, has_lost_a_field
from bot.store.records.table import FORMAT, TableDocument
from bot.store.upgrades.table_format_5 import to_format_5
from bot.store.upgrades.tables import to_format_3, to_format_4
from bot.table.game import GAMES
from bot.table.model import Lobby, Over, Playing, Table
from bot.texts import languages
from engine.cards import Malformed

UPGRADES = (to_format_3, to_format_4, to_format_5)  # The first one reads formats 1 and 2.
_CURRENT = b'{"format":%d,' % FORMAT


class _Header(Struct):
    format: int


def decode_table(raw: bytes) -> TableDocument:
    return read_table(raw)[0]


def read_table(raw: bytes) -> tuple[TableDocument, bytes]:
    """Returns the document and its current encoding. Raises `Unreadable` or `TooNew`."""
    version = FORMAT if raw.startswith(_CURRENT) else decode(raw, _Header).format
    if version > FORMAT:
        raise TooNew
    if version < FORMAT:
        try:
            old = json.decode(raw)
            for upgrade in UPGRADES[max(version - 2, 0) :]:
                old = upgrade(old)
            raw = encode(old)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise Unreadable from None
    rounds = tuple(game.round_type for game in GAMES.values())
    try:
        document: TableDocument = _table_decoder(rounds).decode(raw)
    except (DecodeError, ValueError) as error:
        raise TooNew if _is_unknown_value(error) else Unreadable from None
    if has_lost_a_field(raw, document, encoded := encode(document)):
        raise TooNew
    if document.table.home_language not in languages():
        raise TooNew
    if not document.table.is_whole():
        raise Unreadable
    return document, encoded


def _is_unknown_value(error: Exception) -> bool:
    """Returns whether a value has the right type but is unknown, as a later release's may be.

    An unknown card counts as damage instead, because no release has other cards.
    """
    if not isinstance(error, ValidationError) or isinstance(error.__cause__, Malformed):
        return False
    return not str(error).startswith(("Expected", "Object missing"))


@cache
def _table_decoder(rounds: tuple[type, ...]) -> json.Decoder[Any]:
    """Builds a decoder that knows each game's round type, since `Round` itself is abstract."""
    any_round: Any = reduce(or_, rounds)
    playing: Any = defstruct("Playing", [("round", any_round)], bases=(Playing,))
    over = defstruct("Over", [("round", any_round | None, None)], bases=(Over,))
    state = ("state", Lobby | playing | over, field(default_factory=Over))
    table = defstruct("Table", [state], bases=(Table,))
    return decoder(defstruct("TableDocument", [("table", table)], bases=(TableDocument,)))
