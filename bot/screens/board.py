"""The public message of a table: first the lobby, then the game."""

from bot.screens.announcements import turn_line
from bot.screens.buttons import Links, Page, button, open_table, page_button
from bot.screens.game import screens_of, table_title
from bot.screens.lobby import lobby, queue_line
from bot.screens.match import between_rounds, score_lines
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, paragraphs, plain
from bot.screens.seats import seat_lines
from bot.screens.votes import news_line, vote_line
from bot.table.actions import Role, Verb
from bot.table.model import Phase
from bot.table.round import Progress

MOVES_SHOWN = 2


def board(scene: Scene, links: Links, *, cued: bool = False) -> Screen:
    """A `cued` board mentions those on turn, which notifies them if it is newly sent."""
    if scene.phase is Phase.LOBBY:
        return lobby(scene, links)
    texts, progress, game = scene.texts, scene.progress, screens_of(scene.settings.mode)
    heading = table_title(scene)
    if not progress:
        return Screen(f"{heading}\n{texts.closed}")
    if scene.slow:
        heading += f" · {texts.per_turn(texts.duration(scene.settings.clock))}"
    if scene.between_rounds:
        text = paragraphs([heading], *between_rounds(scene), _hold_ups(scene))
        return Screen(text, _keyboard(scene, progress, links))
    if scene.match and scene.match.is_scored:
        return Screen(paragraphs([heading, *score_lines(scene)], [texts.game_over]))
    # No blank lines: board and hand have to share a phone's screen.
    story = [f"<i>{line}</i>" for line in game.story(scene, MOVES_SHOWN)]
    lines = [
        heading,
        *score_lines(scene),
        *game.centre(scene),
        *seat_lines(scene, progress),
        *story,
    ]
    if progress.places and not scene.unranked:
        return Screen(paragraphs(lines, [texts.game_over]))
    if progress.ending:
        ending = texts.unranked if scene.unranked else texts.stopped
        return Screen(paragraphs(lines, [ending, *game.notes(scene.notes, scene.language)]))
    without_hand = plain(", ".join(scene.without_hand))
    lines += [
        *_hold_ups(scene),
        texts.tap_my_cards(without_hand) if without_hand else "",
        turn_line(scene) if cued else "",
    ]
    return Screen(paragraphs(lines), _keyboard(scene, progress, links))


def goings_on(scene: Scene) -> list[str]:
    """For those who do not see the group, where votes and news have messages of their own."""
    news = news_line(scene, scene.news) if scene.news else ""
    return [news, *(vote_line(scene, count) for count in scene.votes), *_hold_ups(scene)]


def _hold_ups(scene: Scene) -> list[str]:
    texts = scene.texts
    pause = texts.duration(scene.pause_length) if scene.paused_by else ""
    return [
        queue_line(scene),
        texts.paused(plain(scene.paused_by), pause) if scene.paused_by else "",
        texts.deserted if scene.deserted else "",
    ]


def buttons_for_all(scene: Scene) -> list[Button]:
    """Returns the game's own buttons that also serve those who are out of cards, such as Knock."""
    verbs = scene.settings.game.verbs
    labels = screens_of(scene.settings.mode).verb_labels(scene)
    return [button(scene, labels[v], v) for v in labels if verbs[v] is not Role.PLAYING]


def _keyboard(scene: Scene, progress: Progress, links: Links) -> list[list[Button]]:
    """A finger that misses lands on the bottom row, so nothing there can do harm."""
    texts = scene.texts
    is_minded = any(seat.away and progress.playing(at) for at, seat in enumerate(scene.seats))
    for_all = buttons_for_all(scene)
    if scene.paused_by:
        for_all = [button(scene, texts.resume, Verb.RESUME).styled("success")]
    keyboard = [
        [button(scene, texts.im_back, Verb.BACK).styled("success")] if is_minded else [],
        [*for_all, button(scene, texts.next_game, Verb.QUEUE)],
        [
            button(scene, texts.my_cards, Verb.LOOK).styled("primary"),
            *open_table(scene, links, private=False),
            page_button(scene, texts.more, Page.MORE),
        ],
    ]
    return [row for row in keyboard if row]
