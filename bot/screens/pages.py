"""Answers that need no table: welcome, help and the rules."""

from bot.screens.buttons import new_game, pack
from bot.screens.friends import ASK_ME, friends_button, table_buttons, table_lines
from bot.screens.game import mode_name, rulebook_of, title
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, paragraphs, rows, ticked
from bot.screens.texts import Texts
from bot.table.actions import Action, Verb
from bot.table.game import listed_modes
from bot.table.settings import Settings
from bot.texts import Language, languages

# Buttons do the rest, and the private chat's menu lists every command.
_HELP_IN_GROUPS = ("new", "hand", "table", "rules", "settings", "stats")
_HELP_IN_PRIVATE = ("new", "start", "tables", "rules", "stats", "privacy")


def welcome(language: Language, bot: str, tables: list[Scene], *, unasked: bool) -> Screen:
    texts = Texts.of(language)
    keyboard = [
        *table_buttons(tables),
        [friends_button(texts).styled("primary")],
        [new_game(texts.play_solo, deal=True).styled("primary")],
        [new_game(texts.choose_opponents, deal=False)],
        [Button(texts.add_to_group, url=f"https://t.me/{bot}?startgroup=play")],
        *([[Button(texts.ask_me, pack(Action(Verb.ASKING, ASK_ME)))]] if unasked else []),
    ]
    return Screen(paragraphs([texts.welcome], table_lines(tables, texts)), keyboard)


def own_tables(language: Language, tables: list[Scene]) -> Screen:
    texts = Texts.of(language)
    if not tables:
        ways = [[friends_button(texts)], [new_game(texts.play_solo, deal=True)]]
        return Screen(texts.no_tables, ways)
    return Screen(paragraphs(table_lines(tables, texts)), table_buttons(tables))


def help_page(language: Language, *, private: bool) -> Screen:
    texts = Texts.of(language)
    listed = []
    for name in _HELP_IN_PRIVATE if private else _HELP_IN_GROUPS:
        does = texts.own_stats_command if private and name == "stats" else texts.command_help[name]
        listed.append(f"/{texts.command_names[name]} – {does}")
    return Screen(paragraphs([texts.private_help if private else texts.help], listed))


def rules_page(settings: Settings, language: Language) -> Screen:
    opening, *rest = rulebook_of(settings, language).rules
    return Screen(paragraphs([title(settings.mode, language), *opening], *rest))


def no_such_mode(language: Language) -> Screen:
    """Each button does what /new does with that game's name."""
    games = [
        Button(mode_name(mode, language), pack(Action(Verb.NEW, f"mode={mode}")))
        for mode in listed_modes()
    ]
    return Screen(Texts.of(language).no_such_mode, rows(games, 2))


def language_page(chosen: Language | None, language: Language) -> Screen:
    """Each button acts for whoever taps it."""
    texts = Texts.of(language)

    def option(label: str, each: Language | None) -> Button:
        return Button(ticked(label, each == chosen), pack(Action(Verb.LANGUAGE, each or "")))

    options = [option(Texts.of(each).own_name, each) for each in languages()]
    return Screen(texts.language_title, [*rows(options, 3), [option(texts.automatic, None)]])
