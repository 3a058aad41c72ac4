"""Finding what is missing or wrong in a catalogue."""

import re
from collections.abc import Iterator, Mapping
from string import Formatter

from babel.messages import Catalog, Message

from bot.texts.catalogue import SOURCE, Language, read

_TAG = re.compile(r"</?\w+>")
_COMMAND = re.compile("[a-z0-9_]{1,32}")


def missing(language: Language) -> list[str]:
    """Returns the keys that have no translation, or whose English text has changed since."""
    source = _by_key(read(SOURCE))
    own = _by_key(read(language))
    return [
        key for key in source if key not in own or not _translates(own[key], source[key], language)
    ]


def mistakes(language: Language, declared: Mapping[str, tuple[str, ...]]) -> Iterator[str]:
    """Compares a catalogue with `declared`, which has the facades' keys and placeholders."""
    source = _by_key(read(SOURCE))
    catalog = read(language)
    yield from (f"{key}: no such text in {SOURCE}.po" for key in declared.keys() - source.keys())
    for key, message in _by_key(catalog).items():
        if key not in declared:
            yield f"{key}: nothing uses this text"
            continue
        english = _forms(source[key].id)[-1]
        forms = [
            form for form in _forms(message.id if language == SOURCE else message.string) if form
        ]
        if message.pluralizable and forms and len(forms) != catalog.num_plurals:
            yield f"{key}: needs {catalog.num_plurals} plural forms"
        for form in forms:
            if problem := _problem(key, form, english, declared[key], plural=message.pluralizable):
                yield f"{key}: {problem}"


def _problem(key: str, text: str, english: str, allowed: tuple[str, ...], *, plural: bool) -> str:
    try:
        used = _placeholders(text)
        needed = _placeholders(english) - ({"count"} if plural else set())
    except ValueError:
        return "a brace is not closed"
    if unknown := used - set(allowed):
        return f"there is no {{{min(unknown)}}}"
    if needed - used:
        return f"{{{min(needed - used)}}} is missing"
    if sorted(_TAG.findall(text)) != sorted(_TAG.findall(english)):
        return "the tags are not those of the English"
    return "not a command" if "command_names." in key and not _COMMAND.fullmatch(text) else ""


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _by_key(catalog: Catalog) -> dict[str, Message]:
    return {message.context: message for message in catalog if message.context}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _translates(own: Message, source: Message, language: Language) -> bool:
    filled = language == SOURCE or all(_forms(own.string) or [""])
    return filled and not own.fuzzy and own.id == source.id
