"""The rules a game is played by, as one value."""

from dataclasses import dataclass

from engine.cards import DECK, RANKS, Cards
from engine.vri.laws import Law

MIN_PLAYERS = 2
MAX_PLAYERS = 10
TWO_DECKS_FROM = 7  # A game with at least this many players uses two decks.
KNOCK_PENALTY = 3
BREACH_PENALTY = 1


def all_cards(players: int) -> Cards:
    return DECK * (2 if players >= TWO_DECKS_FROM else 1)


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard game."""

    hand_size: int = 6
    first_turn_ban: bool = True
    max_draws: int = 3
    wild: str = "8"
    sets: bool = True
    wild_finish: bool = True  # A player may go out on a wild card.
    play_on: bool = True  # The others play on for their places after the winner is out.
    laws: tuple[Law, ...] = ()
    mao: bool = False  # Secret laws are added, and a wrong play is punished instead of refused.
    for_points: bool = False  # Computers are told that hands are scored. No rule changes.

    def __post_init__(self) -> None:
        if not 1 <= self.hand_size <= 8:
            raise ValueError("hand_size must be from 1 to 8")
        if self.wild not in RANKS or self.max_draws < 1:
            raise ValueError("wild must be a rank, and max_draws at least 1")
