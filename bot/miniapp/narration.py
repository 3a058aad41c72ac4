"""Turns a round's log into events for the page to animate, and into lines for people to read."""

from msgspec import Struct, structs

from bot.miniapp.texts import as_lines, as_text
from bot.screens.game import screens_of
from bot.screens.layout import Happening
from bot.screens.scene import Scene, scene
from bot.table.model import SinceMove, Table
from bot.table.round import LONGEST_LOG
from bot.texts import Language

# This many events cover a turn for each computer, but not a whole game that they play out.
MOST_SHOWN = 30


class Replay(Struct, omit_defaults=True):
    happenings: list[Happening]
    partial: bool = False  # Earlier events were left out.


class Narration:
    """Remembers which events one page has been sent."""

    def __init__(self) -> None:
        # It holds the game's number and the count of its events.
        self._told: tuple[int, int] | None = None

    def news(self, table: Table, seen: Scene) -> Replay | None:
        """Returns the events since the last call. A page that has just opened gets none."""
        game = table.round
        told = self._told
        self._told = table.number, game.logged if game else 0
        if not (game and told):
            return None
        count = game.logged - (told[1] if told[0] == table.number else 0)
        if not (entries := game.latest(min(count, MOST_SHOWN))):
            return None
        happenings = screens_of(seen.settings.mode).happenings(seen, entries)
        for each in happenings:
            each.line = as_text(each.line)
            each.words = as_text(each.words)
        return Replay(happenings, partial=count > len(entries))


def whole_log(table: Table, language: Language) -> list[str]:
    """Returns the round's log as an onlooker sees it, so that it reveals nothing of a hand."""
    if not table.round:
        return []
    seen = scene(table, language=language)
    # Without this, a computer that minds a seat would be credited with its owner's earlier moves.
    seen = structs.replace(
        seen, seats=[structs.replace(s, since_move=SinceMove()) for s in seen.seats]
    )
    return as_lines(screens_of(seen.settings.mode).log(seen, table.round.latest(LONGEST_LOG)))
