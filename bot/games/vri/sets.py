"""Which cards can be played together, and which of those sets get a button of their own."""

from bot.games.vri.turns import needs_suit
from engine import View, leads
from engine.cards import Cards
from engine.vri.legal import sets_from

MOST_WHOLE_SETS = 12  # A very big hand keeps its other sets with the rarer ones.


def distinct_plays(view: View) -> list[list[Cards]]:
    """Each play, as all the orders of its cards that have the same outcome. Single cards lead.

    Mao offers every card and every first card of a set, so that nothing gives away what fits.
    """
    found: dict[object, list[Cards]] = {}
    for lead in dict.fromkeys(view.hand) if view.rules.mao else leads(view):
        for cards in sets_from(view, lead):
            first = lead if view.rules.mao and not needs_suit(view, cards) else None
            found.setdefault((first, *sorted(cards), _ending(view, cards)), []).append(cards)
    return sorted(found.values(), key=lambda orders: len(orders[0]) > 1)


def whole_sets(view: View, plays: list[Cards]) -> list[Cards]:
    """The biggest set of each rank, once for each suit that it could end on."""
    sizes = {cards[0].rank: len(cards) for cards in sorted(plays, key=len)}
    found: dict[tuple[str, str], Cards] = {}
    for cards in plays:
        if 1 < len(cards) == sizes[cards[0].rank]:
            found.setdefault((cards[0].rank, _ending(view, cards)), cards)
    return list(found.values())[:MOST_WHOLE_SETS]


def _ending(view: View, cards: Cards) -> str:
    """After wild cards the player names the suit, so it does not matter which of them is last."""
    return "" if needs_suit(view, cards) else cards[-1].suit
