"""The order of Idiot's ranks, and which card may be played on which."""

from collections.abc import Iterable

from engine.cards import DECK, Card, Cards
from engine.idiot.rules import Rules

# The two and the ten come last because they go on anything, which makes them the best to hold.
_WORST_FIRST = ("3", "4", "5", "6", "7", "8", "9", "J", "Q", "K", "A", "2", "10")
WORTH = {card: _WORST_FIRST.index(card.rank) for card in DECK}
SEVEN, EIGHT, JACK, ACE, TWO, TEN = map(_WORST_FIRST.index, ("7", "8", "J", "A", "2", "10"))


def ordinary(card: Card) -> bool:
    return WORTH[card] < TWO


def easy_way_out(card: Card) -> bool:
    return WORTH[card] >= ACE


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorts the cards from threes up to aces, followed by twos and tens."""
    return tuple(sorted(cards, key=lambda card: (WORTH[card], card.order)))


def fits(card: Card, pile: Cards, rules: Rules) -> bool:
    if not pile or not ordinary(card) or not ordinary(pile[-1]):
        return True
    if rules.seven_turns_down and WORTH[pile[-1]] == SEVEN:
        return WORTH[card] <= SEVEN
    return WORTH[card] >= WORTH[pile[-1]]


def four_on_top(pile: Cards) -> bool:
    return len(pile) >= 4 and all(card.rank == pile[-1].rank for card in pile[-4:])
