"""Where a game's cards lie, as the Mini App's page gets it."""

from collections.abc import Sequence

from msgspec import Struct

from bot.screens.buttons import Key

PILE_SHOWN = 4
# A move's taps put this before a face-up card while its owner has a hand, which may hold its twin.
FACE_UP = "^"


class Move(Struct, omit_defaults=True):
    """An `Option`, ready to send. The taps between the first and the last may come in any order."""

    taps: Sequence[str]
    data: str
    label: str = ""
    suit: str = ""


class Holding(Struct, omit_defaults=True):
    """What everybody may know of a seat's cards. A face-down one is ``?`` and its position."""

    count: int
    face_up: Sequence[str] = ()
    face_down: Sequence[str] = ()
    badge: str = ""


class Happening(Struct, omit_defaults=True):
    """One step of the game as the page shows it. It names only cards that everybody has seen.

    The page moves cards for the kinds "play", "turn", "draw", "take", "burn" and "shuffle", and
    page/motion.js has signs for a few more. For any other kind it shows the `words` at the seat.
    """

    kind: str
    seat: int
    count: int = 0
    cards: Sequence[str] = ()  # "?" for one that is no longer in the open
    suit: str = ""  # in force after it
    source: str = ""  # of a turned card: a face-down one's name, or else the stock
    target: int | None = None  # the seat that is knocked on
    words: str = ""  # at the seat, or by a turned card
    line: str = ""  # tells it


class Layout(Struct, omit_defaults=True):
    """The moves, the chosen cards and all keys are filled in from the game's `Choices`."""

    holdings: list[Holding]
    stock: int
    pile: Sequence[str]  # the uppermost few, the top card last
    pile_size: int
    hand: Sequence[str]
    suit: str = ""  # in force
    demand: str = ""  # a few characters by the pile, such as "+2"
    moves: list[Move] = []
    misfits: dict[str, list[str]] = {}  # each reason, with the cards that it keeps back
    hint: str = ""  # in place of the chat's, and also while a card is picked
    raised: bool = True  # False where finding the cards that fit is the game
    chosen: Sequence[str] = ()  # taps already made on the keyboard in the chat
    toggles: list[Key] = []  # out of turn they have no data, and only keep their places
    keys: list[Key] = []
    side_keys: list[Key] = []  # that work out of turn too
