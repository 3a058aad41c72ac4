"""The screens of /stats: a group's monthly and all-time leaderboards, and a person's own record."""

from collections.abc import Mapping

from bot.scores.month import Month
from bot.scores.score import Score
from bot.screens.buttons import pack
from bot.screens.game import mode_name, usual_rulebook
from bot.screens.screen import Button, Screen, paragraphs, plain
from bot.screens.seats import with_crown
from bot.screens.texts import Texts
from bot.table.actions import Action, Verb
from bot.table.forgetting import NO_NAME
from bot.table.game import GAMES
from bot.table.model import Highlight, HighlightKind, Standing
from bot.texts import Language

SHOWN = 12  # A leaderboard lists this many people, shared between its games.
UNPLACED = "–"  # This replaces the place of an asker who has no score on the leaderboard.
# A button carries one of these views in its `Action.moves`.
OPENED, THIS_MONTH, ALL_TIME = range(3)


def scores_button(texts: Texts, chat: int, label: str = "", view: int = OPENED) -> Button:
    return Button(
        label or texts.leaderboard_button, pack(Action(Verb.SCORES, str(chat), moves=view))
    )


def month_board(month: Month, names: Mapping[int, str], asker: int, language: Language) -> str:
    texts = Texts.of(language)
    points = month.points
    labels = _labels(texts, points, SHOWN, asker)
    if labels and names[asker]:
        labels.setdefault(asker, UNPLACED)
    lines = []
    for user, label in labels.items():
        name = with_crown(Standing(user, names[user] or NO_NAME, crowned=user in month.champions))
        lines.append(f"{label} <b>{name}</b> · {texts.points(points.get(user, 0))}")
    heading = f"{texts.leaderboard} · {texts.months[month.number % 12]}"
    how = f"<i>{texts.how_ranked}</i>"
    return paragraphs(
        [heading], lines or [texts.no_games], [champion_line(month, names, texts), how]
    )


def _labels(texts: Texts, points: Mapping[int, int], shown: int, asker: int) -> dict[int, str]:
    """Returns the medal or place of the first `shown` users and the asker. Ties share a place."""
    ranked = sorted(points, key=lambda user: -points[user])
    return {
        user: texts.medal(sum(other > points[user] for other in points.values()))
        for position, user in enumerate(ranked)
        if position < shown or user == asker
    }


def champion_line(month: Month, names: Mapping[int, str], texts: Texts) -> str:
    named = [plain(names[user]) for user in month.champions if names[user]]
    return _crowning(texts, month.champion_of, named) if named else ""


def _crowning(texts: Texts, month: int, names: list[str]) -> str:
    line = texts.champion if len(names) == 1 else texts.champions
    return line(texts.months[month % 12], ", ".join(names[:SHOWN]))


def highlight_line(texts: Texts, highlight: Highlight | None) -> str:
    if not highlight:
        return ""
    names = [plain(each.name) for each in highlight.who]
    numbers = highlight.numbers
    match highlight.kind:
        case HighlightKind.CHAMPION:
            return _crowning(texts, numbers[0], names)
        case HighlightKind.LEADER:
            return texts.new_leader(names[0])
        case HighlightKind.STREAK:
            return texts.streak(names[0], numbers[0])
        case HighlightKind.RIVALS:
            return texts.rivals(f"{names[0]} {numbers[0]}–{numbers[1]} {names[1]}")


def all_time_board(
    by_game: Mapping[str, Mapping[int, Score]], asker: int, asker_name: str, language: Language
) -> str:
    texts = Texts.of(language)
    blocks = []
    played = {game: scores for game, scores in by_game.items() if scores}
    for game, scores in played.items():
        fewest_losses_first = sorted(scores, key=lambda user: scores[user].losses)
        wins = {user: scores[user].wins for user in fewest_losses_first}
        lines = _heading(game, played, language)
        for user, label in _labels(texts, wins, SHOWN // len(played), asker).items():
            name = plain(scores[user].name or NO_NAME)
            lines += [f"{label} <b>{name}</b>", _line(scores[user], game, language)]
        blocks.append(lines)
    if blocks and asker_name and not any(asker in scores for scores in played.values()):
        blocks.append([f"{UNPLACED} <b>{plain(asker_name)}</b>"])
    return paragraphs([f"{texts.leaderboard} · {texts.all_time}"], *(blocks or [[texts.no_games]]))


def own_record(by_game: Mapping[str, Score], language: Language) -> Screen:
    texts = Texts.of(language)
    lines = []
    played = {game: by_game[game] for game in GAMES if game in by_game}
    for game, score in played.items():
        lines += [*_heading(game, played, language), _line(score, game, language)]
    return Screen(paragraphs([texts.your_record, *(lines or [texts.no_games])]))


def _heading(game: str, played: Mapping[str, object], language: Language) -> list[str]:
    """Returns the game's name as a heading, unless only the bot's first game has been played."""
    if list(played) == list(GAMES)[:1]:
        return []
    return [f"<b>{mode_name(next(iter(GAMES[game].modes)), language)}</b>"]


def _line(score: Score, game: str, language: Language) -> str:
    places = Texts.of(language).score(score.wins, score.games, score.losses, score.streak)
    return " · ".join(
        filter(None, [places, usual_rulebook(game, language).special_moves(score.special_moves)])
    )
