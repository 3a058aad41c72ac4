"""Documents as JSON."""

from functools import cache
from typing import Any, TypeVar

from msgspec import DecodeError, Struct, json

from engine import Card

T = TypeVar("T")


class Unreadable(Exception):
    """A damaged document. The decoder's own message may quote a card, so it is dropped."""


class TooNew(Exception):
    """A document written by a later release."""


class _Header(Struct):
    format: int


encode = json.Encoder(enc_hook=str).encode


def decode(raw: bytes, kind: type[T]) -> T:
    try:
        value: T = _decoder(kind).decode(raw)  # type: ignore[arg-type]
    except (DecodeError, ValueError):
        raise Unreadable from None
    return value


def decode_versioned(raw: bytes, kind: type[T], newest: int) -> T:
    if decode(raw, _Header).format > newest:
        raise TooNew
    return decode(raw, kind)


@cache
def _decoder(kind: type) -> json.Decoder[Any]:
    return json.Decoder(kind, dec_hook=lambda _, text: Card(text))
