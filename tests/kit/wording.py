"""The bot's texts, for people who find their way by them."""

from functools import cache

from bot.games.vri.texts import VriTexts
from bot.screens.texts import Texts
from bot.texts import languages


class Wording:
    """One language's shared texts, and those of a game."""

    def __init__(self, language):
        self._facades = Texts.of(language), VriTexts.of(language)

    def __getattr__(self, name):
        shared, own = self._facades
        return getattr(shared if hasattr(shared, name) else own, name)


TEXTS = {language: Wording(language) for language in languages()}


@cache
def either(name):
    """A text in every language."""
    return tuple(getattr(texts, name) for texts in TEXTS.values())
