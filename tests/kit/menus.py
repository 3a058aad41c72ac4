"""Spares each test's bot from writing menus that make no difference to the test.

A start takes four pairs of calls for each language, which is a sixth of a usual test's work.
"""

from contextlib import contextmanager
from unittest.mock import patch

from bot.screens.commands import commands
from bot.texts import SOURCE, languages


def _spellings(language):
    return [command.spelling for command in commands(language)]


def _with_commands_of_their_own():
    return [each for each in languages() if _spellings(each) != _spellings(SOURCE)]


@contextmanager
def only_distinct_menus():
    """An app with no menu in its language gets the source language's. Where the commands are spelt
    alike, it then hides the same ones, so people type and see what they would have."""
    with patch("bot.telegram.menu.languages", lambda: [SOURCE, *_with_commands_of_their_own()]):
        yield
