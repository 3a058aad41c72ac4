"""The private line that answers a tap."""

from itertools import groupby

from bot.screens.game import mode_name, screens_of
from bot.screens.scene import Scene
from bot.screens.screen import SIGNS, faces, length
from bot.table.actions import Notice, Reply

LIMIT = 200


def toast(scene: Scene, reply: Reply, *, with_cards: bool = False, tip: str = "") -> str:
    """`with_cards` is for a player whose own message may be missing or out of date."""
    cards = screens_of(scene.settings.mode).hand(scene).held if with_cards and scene.view else ()
    first = "" if cards and reply.notice is Notice.CARDS else _wording(scene, reply)
    by_suit = groupby(sorted(cards, key=lambda card: card.order), key=lambda card: card.suit)
    brief = " ".join(SIGNS[suit] + " ".join(card.rank for card in run) for suit, run in by_suit)
    for listing in (faces(cards), brief):
        listed = f"{scene.texts.your_cards}: {listing}" if cards else ""
        text = "\n".join(filter(None, [first, listed, tip]))
        if length(text) <= LIMIT:
            return text
    return first


def _wording(scene: Scene, reply: Reply) -> str:
    mode = scene.settings.mode
    if reply.detail is not None:
        return screens_of(mode).account(reply.detail, scene.language)
    if reply.notice is Notice.TOO_FEW and (fewest := scene.settings.game.seats[0]) > 2:
        return scene.texts.takes_more(fewest)
    if reply.notice is Notice.MODE_CHANGED:
        name = mode_name(mode, scene.language)
        if name.lower() in scene.texts.greeting:  # It shows how a sentence spells the game.
            name = name.lower()
        return scene.texts.mode_changed(
            f"{name} ({scene.texts.match})" if scene.settings.match else name
        )
    return scene.texts.notices.get(reply.notice, "")
