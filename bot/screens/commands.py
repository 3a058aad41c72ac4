"""The commands, as each language spells and describes them."""

import unicodedata

from bot.screens.game import Command, mode_name, usual_rulebook
from bot.screens.texts import COMMANDS, LATER_COMMANDS, Texts
from bot.table.actions import AS_A_MATCH
from bot.table.game import GAMES, modes
from bot.texts import Language, languages

LONGEST_WISH = 64
IN_A_GROUPS_MENU = ("new", "hand", "table", "settings", "stats", "help")


def commands(language: Language) -> list[Command]:
    texts = Texts.of(language)

    def shared(names: tuple[str, ...]) -> list[Command]:
        return [Command(n, "", texts.command_names[n], texts.command_help[n], []) for n in names]

    own = [command for game in GAMES for command in usual_rulebook(game, language).commands]
    return [*shared(COMMANDS), *own, *shared(LATER_COMMANDS)]


def spelling(name: str, language: Language) -> str:
    return next(command.spelling for command in commands(language) if command.name == name)


class Vocabulary:
    """What people may type, in any language, and what it means."""

    def __init__(self) -> None:
        every = [command for language in languages() for command in commands(language)]
        self.commands = {command.spelling: command.name for command in every}
        self.spoken = {line: command.name for command in every for line in command.spoken}
        self.verbs = {command.name: command.verb for command in every if command.verb}
        names = {mode_name(mode, language): mode for mode in modes() for language in languages()}
        self._modes = {_bare(name): mode for name, mode in names.items()}
        self._match = {_bare(Texts.of(language).match) for language in languages()}
        self._modes |= {mode: mode for mode in modes()}
        self._modes |= {name: next(iter(game.modes)) for name, game in GAMES.items()}

    def wish(self, typed: str) -> str | None:
        """Returns the mode or match that the words after /new ask for, or None if unknown."""
        words = typed[:LONGEST_WISH].split()
        rest = [word for word in words if _bare(word) not in self._match]
        if (mode := self.mode("".join(rest))) is None and rest:
            return None
        return ",".join([f"mode={mode}"] * bool(mode) + [AS_A_MATCH] * (rest != words))

    def mode(self, typed: str) -> str | None:
        return self._modes.get(_bare(typed))


def _bare(name: str) -> str:
    """Returns the name in lower case, without spaces, punctuation or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name[:LONGEST_WISH].lower())))
