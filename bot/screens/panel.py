"""The panel of settings and other pages. Each button sets a value, so a doubled tap is harmless."""

from collections.abc import Callable, Iterator

from bot.screens.buttons import NO_LINKS, Links, Page, close_button, pack
from bot.screens.game import mode_name, rulebook_of, screens_of
from bot.screens.match import goal_for, goal_line
from bot.screens.more import more
from bot.screens.scene import scene
from bot.screens.screen import Button, Screen, rows, ticked
from bot.screens.texts import Texts
from bot.table.actions import Action, Verb
from bot.table.game import listed_modes
from bot.table.languages import UNKNOWN_LOCALE, Locale
from bot.table.model import Phase, Table
from bot.table.settings import CLOCKS, Settings
from bot.texts import Language, languages
from engine.common import Level
from engine.match import Length


def panel(
    table: Table, page: int, locale: Locale = UNKNOWN_LOCALE, user: int = 0, links: Links = NO_LINKS
) -> Screen:
    texts = Texts.of(table.language_for(locale))
    if page == Page.MORE and table.running:
        return more(scene(table, table.seat_of(user), language=texts.language), links)
    if page == Page.COMPUTERS and table.phase is Phase.LOBBY:
        return _computers(table, texts)
    return _PAGES.get(page, _settings)(table, texts)


def house_rule_changes(
    settings: Settings, language: Language
) -> Iterator[tuple[str, str, int, bool]]:
    """Each rule's label, its name, its next value, and whether it now differs from the usual."""
    game = screens_of(settings.mode)
    for rule, value in settings.options.house.items():
        values = game.house_rules[rule]
        following = values[(values.index(value) + 1) % len(values)]
        yield (
            rulebook_of(settings, language).house_rules[f"{rule}={value}"],
            rule,
            following,
            value != values[0],
        )


def _settings(table: Table, texts: Texts) -> Screen:
    settings = table.settings
    pages = {
        Page.GAMES: not table.running and f"🎴 {mode_name(settings.mode, texts.language)}",
        Page.HOUSE: not table.running and texts.house,
        Page.LENGTH: not table.running and settings.match and texts.match_length,
        Page.CLOCK: table.venue.has_clock and f"⏱ {texts.clock_label(settings.clock)}",
        Page.LANGUAGE: f"🌐 {Texts.of(_language(table, texts)).own_name}",
        Page.COMPUTERS: table.phase is Phase.LOBBY and texts.computers,
        Page.ADMINS: table.venue.in_group and texts.for_admins,
    }
    buttons = [_button(table, label, page) for page, label in pages.items() if label]
    return Screen(texts.settings_title, [*rows(buttons, 2), [close_button(texts)]])


def _games(table: Table, texts: Texts) -> Screen:
    games = [
        _option(table, mode_name(mode, texts.language), Page.GAMES, "mode", mode)
        for mode in listed_modes()
    ]
    kinds = [
        _option(table, texts.one_game, Page.GAMES, "match", False),
        _option(table, texts.match, Page.GAMES, "match", True),
    ]
    keyboard = [*rows(games, 2), *([kinds] if table.phase is Phase.LOBBY else [])]
    return Screen(texts.games_title, [*keyboard, _way_out(table, texts)])


def length_label(table: Table, texts: Texts, length: Length) -> str:
    goal = goal_for(table.settings, len(table.seats), length)
    return f"{texts.lengths[length]}: {goal_line(texts, goal)}"


def _lengths(table: Table, texts: Texts) -> Screen:
    keyboard = [
        [_option(table, length_label(table, texts, each), Page.LENGTH, "length", each)]
        for each in Length
    ]
    return Screen(texts.length_title, [*keyboard, _way_out(table, texts)])


def _clocks(table: Table, texts: Texts) -> Screen:
    clocks = [_option(table, texts.clock_label(n), Page.CLOCK, "clock", n) for n in CLOCKS]
    return Screen(texts.clock_title, [*rows(clocks, 3), _way_out(table, texts)])


def _languages(table: Table, texts: Texts) -> Screen:
    current = _language(table, texts)
    buttons = [
        _button(
            table, ticked(Texts.of(to).own_name, to == current), Page.LANGUAGE, f"language={to}"
        )
        for to in languages()
    ]
    return Screen(texts.table_language_title, [*rows(buttons, 3), _way_out(table, texts)])


def _for_admins(table: Table, texts: Texts) -> Screen:
    keyboard = [
        [_option(table, texts.anybody_starts, Page.ADMINS, "admins_start", False)],
        [_option(table, texts.admins_start, Page.ADMINS, "admins_start", True)],
    ]
    if table.forum or table.settings.topic is not None:
        keyboard += [
            [_option(table, texts.any_topic, Page.ADMINS, "topic", None)],
            [_option(table, texts.this_topic, Page.ADMINS, "topic", table.topic)],
        ]
    return Screen(texts.admins_title, [*keyboard, _way_out(table, texts)])


def _how_to_play(table: Table, texts: Texts) -> Screen:
    rulebook = rulebook_of(table.settings, texts.language)
    lines = rulebook.how_to_play or rulebook.rules[0]
    return Screen("\n".join(lines), [[close_button(texts)]])


def _house_rules(table: Table, texts: Texts) -> Screen:
    """Each button says how its rule stands. A tick would make the others look switched off."""
    keyboard = []
    for label, rule, following, unusual in house_rule_changes(table.settings, texts.language):
        change = _button(table, label, Page.HOUSE, f"{rule}={following}")
        keyboard.append([change.styled("primary" if unusual else None)])
    back, close = _way_out(table, texts)
    keyboard.append([back, _button(table, texts.reset, Page.HOUSE, "house="), close])
    return Screen(texts.house_title, keyboard)


def _computers(table: Table, texts: Texts) -> Screen:
    def change(label: str, wish: str) -> Button:
        return Button(label, pack(Action(Verb.COMPUTER, wish, table.id, table.number)))

    levels, keyboard = list(Level), []
    for seat in table.seats:
        if seat.level:
            following = levels[(levels.index(seat.level) + 1) % len(levels)]
            level = change(f"{seat.name}: {texts.levels[seat.level]}", f"{seat.user}={following}")
            keyboard.append([level, change(texts.remove(seat.name.split()[-1]), f"{seat.user}=")])
    keyboard += [[change(texts.add_computer, "")], _way_out(table, texts)]
    return Screen(texts.computers_title, keyboard)


def _language(table: Table, texts: Texts) -> Language:
    return texts.language if table.venue.solo else table.language


def _way_out(table: Table, texts: Texts) -> list[Button]:
    return [_button(table, texts.back, Page.SETTINGS), close_button(texts)]


def _option(table: Table, label: str, page: Page, name: str, value: object) -> Button:
    chosen = getattr(table.settings, name) == value
    return _button(table, ticked(label, chosen), page, f"{name}={'' if value is None else value}")


def _button(table: Table, label: str, page: Page, choice: str = "") -> Button:
    wish = f"{choice}@{table.revision}" if choice else ""
    return Button(label, pack(Action(Verb.PANEL, wish, moves=page)))


_PAGES: dict[int, Callable[[Table, Texts], Screen]] = {
    Page.HOUSE: _house_rules,
    Page.GAMES: _games,
    Page.HOW_TO: _how_to_play,
    Page.CLOCK: _clocks,
    Page.LENGTH: _lengths,
    Page.LANGUAGE: _languages,
    Page.ADMINS: _for_admins,
}
