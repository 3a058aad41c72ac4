"""The rules a game is played by, as one value."""

from dataclasses import dataclass

MIN_PLAYERS = 2
MAX_PLAYERS = 6
KNOCK_PENALTY = 3


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard game."""

    hand_size: int = 6
    first_turn_ban: bool = True
    max_draws: int = 3
    wild: str = "8"

    def __post_init__(self) -> None:
        if not 1 <= self.hand_size <= 8:
            raise ValueError("hand_size must be from 1 to 8")
