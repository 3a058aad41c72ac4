"""What a group can choose."""

from typing import Literal, get_args

from msgspec import Struct, structs

from engine import Rules

Language = Literal["nb", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

Value = int | str
OPTIONS: dict[str, tuple[Value, ...]] = {
    "clock": (20, 45, 120, 0),
    "language": LANGUAGES,
}


class Settings(Struct, frozen=True, omit_defaults=True):
    language: Language | None = None
    clock: int = 45

    @property
    def rules(self) -> Rules:
        return Rules()

    def changed(self, choice: str) -> "Settings | None":
        """With one option set as in ``clock=20``, or None if there is no such choice."""
        option, _, wanted = choice.partition("=")
        for value in OPTIONS.get(option, ()):
            if str(value) == wanted:
                return structs.replace(self, **{option: value})
        return None
