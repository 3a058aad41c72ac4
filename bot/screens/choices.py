"""What a seat may do on its turn. The chat's keyboard and the Mini App are both drawn from this."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from bot.screens.buttons import Key
from engine.cards import Cards


class Option(Struct):
    """A complete move. Options with the same taps are told apart by their labels."""

    taps: tuple[str, ...]  # The player picks these cards, in this order.
    move: object  # Its text form is the argument of `Verb.MOVE`.
    label: str = ""
    suit: str = ""
    group: Cards = ()  # The chat shows the option only once these cards are chosen.
    alike: Iterable["Option"] = ()  # Only the Mini App has room for these other ways to pick it.
    rare: bool = False  # The chat keeps the option behind `Choices.more`.


class Choices(Struct):
    options: list[Option]
    wording: Callable[[Option], str]  # It returns the label of an option's button in the chat.
    keys: list[list[Key]] = []  # These rows have the moves without cards. The last resort is last.
    hint: str = ""
    chosen: Cards = ()  # The player has picked these with `Verb.CHOOSE`, as cards joined by "+".
    next_hint: str = ""  # It replaces the hint once cards are chosen in the chat.
    more: Key | None = None  # The chat lists the rare options while this key is on.
    toggles: Sequence[Key] = ()  # These keys switch something on for the next move, as in Mao.
