"""Everything the bot says, in each language."""

from bot.screens.texts.catalogue import Texts
from bot.screens.texts.en import ENGLISH
from bot.screens.texts.nb import NORSK
from bot.table.settings import Language

TEXTS: dict[Language, Texts] = {"nb": NORSK, "en": ENGLISH}

__all__ = ["TEXTS", "Texts"]
