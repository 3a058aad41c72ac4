"""What a person has chosen for themselves. It comes to a table with them, and stays in the seat."""

from msgspec import Struct


class Preferences(Struct, omit_defaults=True):
    private: bool = False  # Their hand is in the private chat.
    nudges: bool = True  # They want to hear of their turn in the private chat, and can be reached.
    unasked: bool = False  # They want no message about a rematch.
    lessons_seen: list[str] | None = None  # This is None for somebody who needs no hints.
