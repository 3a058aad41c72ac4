"""What a seat may do on its turn. The chat's keyboard and the page are both drawn from this."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from bot.screens.buttons import Key
from engine.cards import Cards


class Option(Struct):
    """A whole move. Those with the same taps are told apart by their labels."""

    taps: tuple[str, ...]  # the cards, in the order they are picked
    move: object  # its text form is the argument of `Verb.MOVE`
    label: str = ""
    suit: str = ""
    group: Cards = ()  # The chat shows the option only once these cards are chosen.
    alike: Iterable["Option"] = ()  # other ways to pick it, which only the page has room for
    rare: bool = False  # The chat keeps the option behind `Choices.more`.


class Choices(Struct):
    options: list[Option]
    wording: Callable[[Option], str]  # for an option's button in the chat
    keys: list[list[Key]] = []  # the moves without cards, in rows, the last resort last
    hint: str = ""
    chosen: Cards = ()  # by `Verb.CHOOSE`, whose argument is cards joined by "+"
    next_hint: str = ""  # in place of the hint, once cards are chosen in the chat
    more: Key | None = None  # The chat lists the rare options while this key is on.
    toggles: Sequence[Key] = ()  # that go with the next move
