"""The settings panel. Each button sets a value, so a doubled tap changes nothing."""

from bot.screens.buttons import pack
from bot.screens.screen import Button, Screen, paragraphs
from bot.screens.texts import TEXTS
from bot.table.actions import Action, Verb
from bot.table.settings import LANGUAGES, OPTIONS, Language, Settings, Value


def panel(settings: Settings, language: Language) -> Screen:
    texts = TEXTS[language]
    labels: dict[str, dict[Value, str]] = {
        "clock": {value: texts.clock_label(int(value)) for value in OPTIONS["clock"]},
        "language": {value: TEXTS[value].own_name for value in LANGUAGES},
    }
    current: dict[str, Value] = {"clock": settings.clock, "language": language}
    lines = [f"{texts.options[name]}: {labels[name][current[name]]}" for name in labels]
    keyboard = [
        [
            Button(
                "✓ " * (value == current[name]) + label, pack(Action(Verb.PANEL, f"{name}={value}"))
            )
            for value, label in values.items()
        ]
        for name, values in labels.items()
    ]
    return Screen(paragraphs([texts.settings_title], lines), keyboard)
