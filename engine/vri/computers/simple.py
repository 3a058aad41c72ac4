"""The Easy and Normal players."""

from collections import Counter
from random import Random

from engine.cards import without
from engine.vri.legal import plays, refusal
from engine.vri.moves import Move, Play, Step
from engine.vri.state import View


def easy(view: View, rng: Random) -> Move:
    """Plays one legal card at random."""
    singles = [play for play in plays(view) if len(play.cards) == 1]
    return rng.choice(singles) if singles else draw_or_pass(view)


def normal(view: View, rng: Random) -> Move:
    """Keeps its wild cards, sheds its largest set and twists to its longest suit."""
    wild = view.rules.wild

    def merit(play: Play) -> tuple[bool, bool, int, int]:
        plain = play.cards[0].rank != wild
        kept = Counter(c.suit for c in without(view.hand, play.cards) if c.rank != wild)
        size = len(play.cards)
        length = kept[play.suit or play.cards[-1].suit]
        return size == len(view.hand), plain, size if plain else -size, length

    return max(plays(view), key=merit, default=None) or draw_or_pass(view)


def draw_or_pass(view: View) -> Move:
    return Step.PASS if refusal(view, Step.DRAW) else Step.DRAW
