"""Computer players. Each sees one seat's view and nothing more."""

from collections import Counter

from engine.legal import plays, refusal
from engine.moves import Move, Play, Step
from engine.state import View


def normal(view: View) -> Move:
    """Keeps its wild cards, sheds its largest set and twists to its longest suit."""
    wild = view.rules.wild

    def merit(play: Play) -> tuple[bool, bool, int, int]:
        plain = play.cards[0].rank != wild
        kept = Counter(c.suit for c in view.hand if c not in play.cards and c.rank != wild)
        size = len(play.cards)
        length = kept[play.suit or play.cards[-1].suit]
        return size == len(view.hand), plain, size if plain else -size, length

    return max(plays(view), key=merit, default=None) or _draw_or_pass(view)


def _draw_or_pass(view: View) -> Move:
    return Step.PASS if refusal(view, Step.DRAW) else Step.DRAW
