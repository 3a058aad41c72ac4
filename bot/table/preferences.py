"""A person's own preferences, which are copied into their seat when they sit down."""

from msgspec import Struct


class Preferences(Struct, omit_defaults=True):
    private: bool = False  # Their hand is in the private chat.
    nudges: bool = True  # They want to hear of their turn in the private chat, and can be reached.
    unasked: bool = False  # They want no message about a rematch.
    # They have seen these hints. It is None for somebody who needs no hints.
    lessons_seen: list[str] | None = None
