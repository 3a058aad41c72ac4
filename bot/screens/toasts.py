"""The private line that answers a tap."""

from itertools import groupby

from bot.screens.screen import SIGNS, faces, length
from bot.screens.story import offence
from bot.screens.texts import Texts
from bot.table.actions import Reply, Said
from engine import Card, Refusal

LIMIT = 200


def toast(texts: Texts, reply: Reply, hand: tuple[Card, ...] = (), tip: str = "") -> str:
    """With a `hand`, lists it: for a player whose own message may be missing or out of date."""
    said = reply.said
    parts = [
        texts.refusals[said] if isinstance(said, Refusal) else texts.said[said],
        " ".join(texts.quote(texts.phrases[phrase]) for phrase in reply.says),
        texts.you_played(faces(reply.played)) if reply.played else "",
        texts.your_breach(offence(texts, reply.breach)) if reply.breach else "",
        texts.you_drew(faces(reply.drawn)) if reply.drawn else "",
        texts.you_passed if reply.passed else "",
    ]
    first = "" if hand and said is Said.CARDS else " ".join(filter(None, parts))
    by_suit = groupby(hand, key=lambda card: card.suit)
    brief = " ".join(SIGNS[suit] + " ".join(card.rank for card in cards) for suit, cards in by_suit)
    for listing in (faces(hand), brief):
        text = "\n".join(filter(None, [first, listing and f"{texts.your_cards}: {listing}", tip]))
        if length(text) <= LIMIT:
            return text
    return first
