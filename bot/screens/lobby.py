"""The board before the deal."""

from bot.screens.buttons import button
from bot.screens.screen import Button, Screen, paragraphs, plain
from bot.screens.texts import TEXTS
from bot.table.actions import Verb
from bot.table.scene import Scene
from bot.table.settings import LANGUAGES
from engine import MAX_PLAYERS, MIN_PLAYERS, Level

TITLE = "🎴 <b>Vri åtter</b>"


def lobby(scene: Scene) -> Screen:
    texts, count = TEXTS[scene.language], len(scene.names)
    other = LANGUAGES[LANGUAGES.index(scene.language) - 1]
    names = plain(", ".join(scene.names)) or texts.empty_lobby
    terms = [texts.standard_rules] + [texts.clock(scene.settings.clock)] * (not scene.solo)
    if scene.awaited:
        advice = texts.awaiting(plain(", ".join(scene.awaited)))
    else:
        advice = "" if scene.solo else texts.ready if count >= MIN_PLAYERS else texts.need_more
    text = paragraphs([TITLE, texts.seated(names, count, MAX_PLAYERS), " · ".join(terms)], [advice])
    seating = [
        button(scene, texts.join, Verb.JOIN)._replace(style="success"),
        button(scene, texts.leave, Verb.LEAVE),
    ]
    # Rows that come and go are on top, since a chat grows upwards.
    keyboard = [
        *(_computer(scene, at) for at in scene.computers),
        *([] if scene.solo else [seating]),
        [
            button(scene, texts.add_computer, Verb.COMPUTER),
            button(scene, texts.settings, Verb.PANEL),
        ],
        [
            button(scene, f"🌐 {TEXTS[other].own_name}", Verb.SET, f"language={other}"),
            button(scene, texts.deal, Verb.DEAL)._replace(style="primary"),
        ],
    ]
    return Screen(text, keyboard)


def _computer(scene: Scene, at: int) -> list[Button]:
    texts, (user, level), levels = TEXTS[scene.language], scene.computers[at], list(Level)
    following = levels[(levels.index(level) + 1) % len(levels)]
    label = f"{scene.names[at]}: {texts.levels[level]}"
    return [
        button(scene, label, Verb.COMPUTER, f"{user}={following}"),
        button(scene, texts.remove(scene.names[at].split()[-1]), Verb.COMPUTER, f"{user}="),
    ]
