"""/stats: a group's leaderboard, or one's own record."""

from collections.abc import Iterable

from bot.screens.screen import Screen, medal, paragraphs, plain
from bot.screens.texts import TEXTS
from bot.table.names import distinct
from bot.table.score import Score
from bot.table.settings import Language

SHOWN = 12


def leaderboard(scores: Iterable[Score], language: Language) -> Screen:
    texts, names, lines = TEXTS[language], list[str](), []
    ranked = sorted(scores, key=lambda score: (-score.wins, score.losses, score.games))
    for place, score in enumerate(ranked[:SHOWN]):
        names.append(distinct(score.name, names))
        lines.append(f"{medal(place)} <b>{plain(names[-1])}</b>\n{texts.score(score)}")
    return Screen(paragraphs([texts.leaderboard], lines or [texts.no_games]))


def own_record(score: Score, language: Language) -> Screen:
    texts = TEXTS[language]
    return Screen(f"{texts.your_record}\n{texts.score(score) if score.games else texts.no_games}")
