"""People who play Idiot from their screens, and stacked deals for it."""

import asyncio

from bot.games.idiot.texts import IdiotTexts
from bot.texts import languages
from tests.kit.players import CARD, NAMES, Player, cards_in, gather_round, is_result
from tests.kit.stacking import stacking_idiot

WORDS = [IdiotTexts.of(language) for language in languages()]


def cards_played(label):
    """A label lists its cards, or has one card and a count."""
    return int(label.partition("×")[2] or len(cards_in(label)))


class IdiotPlayer(Player):
    """Takes the suggested swap, and plays all of the lowest rank that fits."""

    def sees_result(self):
        latest = next((m for m in reversed(self.from_bot()) if m.buttons and not m.receiver), None)
        return bool(latest) and is_result(latest.text)

    def pick(self, rng):
        buttons = {b["text"]: b for b in self.hand.buttons if "callback_data" in b}
        for name in ("accept", "ready"):
            for texts in WORDS:
                if found := buttons.get(getattr(texts, name)):
                    return found
        if plays := [text for text in buttons if CARD.match(text) and not text.endswith("…")]:
            rank = cards_in(plays[0])[0][:-1]
            same = [text for text in plays if cards_in(text)[0][:-1] == rank]
            return buttons[same[0] if rank in ("2", "10") else max(same, key=cards_played)]
        blind = [button for text, button in buttons.items() if "?" in text]
        return blind[0] if blind else next(buttons[t.take] for t in WORDS if t.take in buttons)


def idiots(world, chat, count, language="en"):
    return [IdiotPlayer(world, world.user(name, language), chat) for name in NAMES[:count]]


async def dealt(night, hands, *, players=None, computers=0, **more):
    players = players or idiots(night.world, night.group, len(hands) - computers)
    with stacking_idiot(hands, **more):
        await gather_round(players, "/new idiot", computers)
    await asyncio.sleep(4)
    return players
