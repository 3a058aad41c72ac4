"""The settings panel. Each button sets a value, so a doubled tap changes nothing."""

from bot.screens.buttons import pack
from bot.screens.screen import Button, Screen
from bot.screens.texts import TEXTS
from bot.table.actions import Action, Verb
from bot.table.settings import CLOCKS, HOUSE_RULES, LANGUAGES, MODES, Language, Settings

MAIN, HOUSE = 0, 1  # the page travels in a button's count of moves


def panel(settings: Settings, language: Language, page: int, *, solo: bool = False) -> Screen:
    texts = TEXTS[language]
    if page == HOUSE:
        keyboard = []
        for option, values in HOUSE_RULES.items():
            value = settings.value(option)
            following = values[(values.index(value) + 1) % len(values)]
            label = "✓ " * (value != values[0]) + texts.house_rules[option](value)
            keyboard.append([_button(label, HOUSE, f"{option}={following}")])
        keyboard.append([_button(texts.back, MAIN), _button(texts.reset, HOUSE, "house=")])
        return Screen(texts.house_title, keyboard)
    modes = [_option(texts.modes[mode], "mode", mode, settings.mode) for mode in MODES]
    keyboard = [
        [_option(texts.clock_label(clock), "clock", clock, settings.clock) for clock in CLOCKS],
        [_option(TEXTS[other].own_name, "language", other, language) for other in LANGUAGES],
        modes[:2],
        modes[2:],
        [_button(texts.house, HOUSE)],
    ]
    return Screen(texts.settings_title, keyboard[1:] if solo else keyboard)  # solo has no clock


def _option(label: str, option: str, value: object, current: object) -> Button:
    return _button("✓ " * (value == current) + label, MAIN, f"{option}={value}")


def _button(label: str, page: int, choice: str = "") -> Button:
    return Button(label, pack(Action(Verb.PANEL, choice, moves=page)))
