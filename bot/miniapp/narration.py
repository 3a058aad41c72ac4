"""What has happened at a table, from its round's log: step by step, and as a whole."""

from msgspec import Struct, structs

from bot.miniapp.texts import as_lines, as_text
from bot.screens.game import screens_of
from bot.screens.layout import Happening
from bot.screens.scene import Scene, scene
from bot.table.model import SinceMove, Table
from bot.table.round import LONGEST_LOG
from bot.texts import Language

MOST_SHOWN = 30  # events at once: a round of computers, but not all of a game that they finish


class Replay(Struct, omit_defaults=True):
    happenings: list[Happening]
    partial: bool = False  # earlier ones were left out


class Narration:
    """Knows how far one page has been told."""

    def __init__(self) -> None:
        self._told: tuple[int, int] | None = None  # the game's number, and how many events

    def news(self, table: Table, seen: Scene) -> Replay | None:
        """Nothing at first, since a page that has just opened has nothing to catch up with."""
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
            each.line, each.words = as_text(each.line), as_text(each.words)
        return Replay(happenings, partial=count > len(entries))


def whole_log(table: Table, language: Language) -> list[str]:
    """Told from an onlooker's scene, so that it can hold nothing of a hand."""
    if not table.round:
        return []
    seen = scene(table, language=language)
    # Or a computer that minds a seat now would be given all of its owner's earlier moves.
    seen = structs.replace(
        seen, seats=[structs.replace(s, since_move=SinceMove()) for s in seen.seats]
    )
    return as_lines(screens_of(seen.settings.mode).log(seen, table.round.latest(LONGEST_LOG)))
