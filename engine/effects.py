"""What cards do beyond matching. House rules, Action cards and Mao are all lists of `Law`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, assert_never

from engine.cards import RANKS, SUITS, Card, Cards, Suit
from engine.moves import PHRASES, Did, Event

if TYPE_CHECKING:
    from engine.draft import Draft

COLOURS = ("red", "black")
REPEAT = "repeat"  # the same rank twice running
TRIGGERS = (*RANKS, *map(str, SUITS), *COLOURS, REPEAT)


class Effect(StrEnum):
    """Those that one play sets off happen in this order."""

    REVERSE = auto()
    DRAW = auto()  # the next player draws `number`, and keeps the turn
    STACK = auto()  # or draws `number` and loses the turn, unless they answer in kind
    SKIP = auto()  # the next player
    AGAIN = auto()
    FORBIDDEN = auto()  # may follow suit, but not be twisted with
    SAY = auto()  # phrase `number` must go with it


@dataclass(frozen=True, slots=True)
class Law:
    """`trigger` is a rank, a suit's letter, ``red``, ``black`` or ``repeat``."""

    trigger: str
    effect: Effect
    number: int = 1

    def __post_init__(self) -> None:
        if self.trigger not in TRIGGERS:
            raise ValueError(f"a trigger is one of {', '.join(TRIGGERS)}")
        if self.number < 0 or (self.effect is Effect.SAY and self.number not in PHRASES):
            raise ValueError("a law's number is out of range")


def triggers(card: Card, under: str) -> tuple[str, ...]:
    """Those that a card sets off when it lands on the rank `under`."""
    colour = "red" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "black"
    return (card.rank, card.suit, colour, *([REPEAT] if card.rank == under else []))


def triggers_of_set(cards: Cards, under: str) -> list[str]:
    ranks = (under, *(card.rank for card in cards))
    return [name for card, rank in zip(cards, ranks, strict=False) for name in triggers(card, rank)]


def take_effect(draft: "Draft", law: Law, times: int) -> None:
    """Carries out a law for the `times` cards that set it off, before the turn moves on."""
    order, player = draft.order(), draft.turn
    waiting = [seat for seat in order[draft.skips :] if seat != player]
    passable = [] if draft.owed else order[draft.skips : -1]  # somebody must be left to play

    def event(seat: int) -> Event:
        return Event(Did.EFFECT, seat, what=law.effect)

    match law.effect:
        case Effect.SKIP:
            draft.events += map(event, passable[:times])
            draft.skips += len(passable[:times])
        case Effect.REVERSE:
            if times % 2:
                draft.direction *= -1
                draft.events.append(event(player))
        case Effect.DRAW:
            if waiting:
                draft.give(event(waiting[0]), law.number * times)
        case Effect.STACK:
            draft.owed += law.number * times
        case Effect.AGAIN:
            if passable and player in order:
                draft.skips += len(passable)
                draft.events.append(event(player))
        case Effect.FORBIDDEN | Effect.SAY:
            pass  # these judge the play itself
        case _:
            assert_never(law.effect)
