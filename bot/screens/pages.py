"""Answers that need no table: welcome and help."""

from bot.screens.buttons import new_game
from bot.screens.screen import Button, Screen, paragraphs
from bot.screens.texts import TEXTS
from bot.table.settings import Language

NORWEGIAN_COMMANDS = {
    "new": "ny",
    "join": "blimed",
    "leave": "forlat",
    "deal": "delut",
    "hand": "kort",
    "table": "bord",
    "knock": "bank",
    "stop": "stopp",
    "rules": "regler",
}


def commands(language: Language) -> dict[str, str]:
    """Each command as it is spelt in this language, with what it does."""
    names = NORWEGIAN_COMMANDS if language == "nb" else {}
    return {names.get(name, name): does for name, does in TEXTS[language].commands.items()}


def welcome(language: Language, bot: str) -> Screen:
    texts = TEXTS[language]
    add = Button(texts.add_to_group, url=f"https://t.me/{bot}?startgroup=play")
    alone = new_game(texts.play_solo, deal=True)._replace(style="primary")
    return Screen(texts.welcome, [[alone], [new_game(texts.choose_opponents, deal=False)], [add]])


def help_page(language: Language) -> Screen:
    listed = [f"/{name} – {does}" for name, does in commands(language).items() if name != "start"]
    return Screen(paragraphs([TEXTS[language].help], listed))
