"""Answers that need no table: welcome, help and the rules."""

from bot.screens.buttons import new_game, pack
from bot.screens.commands import commands
from bot.screens.friends import ASK_ME, friends_button, table_buttons, table_lines
from bot.screens.game import screens_of, title
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, paragraphs, rows, ticked
from bot.screens.texts import Texts
from bot.table.actions import Action, Verb
from bot.table.game import listed_modes
from bot.table.settings import Settings
from bot.texts import Language, languages

_IN_GROUPS = ("join",)
_IN_PRIVATE = ("tables",)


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


def help_page(settings: Settings, language: Language, *, private: bool) -> Screen:
    texts, listed = Texts.of(language), []
    for command in commands(language, settings):
        does = texts.own_stats_command if private and command.name == "stats" else command.help
        if command.name != "start" and command.name not in (_IN_GROUPS if private else _IN_PRIVATE):
            listed.append(f"/{command.spelling} – {does}")
    return Screen(paragraphs([texts.private_help if private else texts.help], listed))


def rules_page(settings: Settings, language: Language) -> Screen:
    opening, *rest = screens_of(settings.mode).rules(settings.options, language)
    return Screen(paragraphs([title(settings.mode, language), *opening], *rest))


def no_such_mode(language: Language) -> Screen:
    texts = Texts.of(language)
    known = ", ".join(
        f"/{texts.command_names['new']} {mode}" for mode in [*listed_modes(), "match"]
    )
    return Screen(texts.no_such_mode(known))


def language_page(chosen: Language | None, language: Language) -> Screen:
    """Each button acts for whoever taps it."""
    texts = Texts.of(language)

    def option(label: str, each: Language | None) -> Button:
        return Button(ticked(label, each == chosen), pack(Action(Verb.LANGUAGE, each or "")))

    options = [option(Texts.of(each).own_name, each) for each in languages()]
    return Screen(texts.language_title, [*rows(options, 3), [option(texts.automatic, None)]])
