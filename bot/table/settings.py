"""What a group can choose. The games bring the modes and the house rules."""

from functools import cached_property

from msgspec import Struct, structs

from bot.table.game import GAMES, Game, Options, game_of, modes
from bot.texts import Language, languages

CLOCKS = (20, 45, 120, 8 * 3600, 24 * 3600, 0)
SLOW_FROM = 3600


class Settings(Struct, frozen=True, omit_defaults=True, dict=True):
    """`house` holds the group's own choices, which stay when the mode changes."""

    language: Language | None = None
    clock: int = 45
    mode: str = "standard"
    house: dict[str, int] = {}

    def __post_init__(self) -> None:
        known = (
            self.language in (None, *languages())
            and (self.mode == "standard" or self.mode in modes())
            and all(value in _values_of(rule) for rule, value in self.house.items())
        )
        if not known:
            raise ValueError("no such language, mode or house rule")

    @property
    def slow(self) -> bool:
        """Played over days."""
        return self.clock >= SLOW_FROM

    @cached_property
    def game(self) -> Game:
        return game_of(self.mode)

    @cached_property
    def options(self) -> Options:
        game = self.game
        chosen = {**game.modes[self.mode], **self.house}
        house = {rule: chosen.get(rule, values[0]) for rule, values in game.house_rules.items()}
        return Options(self.mode, house)

    def changed(self, choice: str) -> "Settings | None":
        """With one option set as in ``clock=20``, or None if there is no such choice.

        ``house=`` drops every house rule.
        """
        option, _, wanted = choice.partition("=")
        if choice == "house=":
            return structs.replace(self, house={})
        fields = {"clock": CLOCKS, "language": languages(), "mode": tuple(modes())}
        for value in fields.get(option, ()):
            if str(value) == wanted:
                return structs.replace(self, **{option: value})
        if wanted not in map(str, _values_of(option)):
            return None
        return structs.replace(self, house=self.house | {option: int(wanted)})


def _values_of(rule: str) -> list[int]:
    return [value for game in GAMES.values() for value in game.house_rules.get(rule, ())]
