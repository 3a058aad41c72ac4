"""A copy of the whole store as one value, and the names of the keys that a copy leaves out."""

from typing import Annotated

from msgspec import Meta, Struct

Moment = Annotated[float, Meta(ge=0, le=1e11)]

DUE = "due"
MEMBERS = "members"
RANKS = "ranks"
REPORT = "report"
RECORD_FORMAT = "format"
INDEXES = (DUE, MEMBERS, RANKS)


class Header(Struct):
    """The part of a snapshot's file that is the same in every format."""

    format: Annotated[int, Meta(ge=1)]


class Snapshot(Struct):
    """Holds each key's value and expiry time. The indexes are rebuilt when it is loaded."""

    keys: dict[str, tuple[str, Moment]]

    def __post_init__(self) -> None:
        if any(kind_of(key) in INDEXES for key in self.keys):
            raise ValueError("an index cannot be loaded as text")


def kind_of(key: str) -> str:
    return key.partition(":")[2].partition(":")[0]
