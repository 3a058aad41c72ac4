"""The rules a game is played by, as one value."""

from dataclasses import dataclass

from engine.cards import DECK, Cards

MIN_PLAYERS = 2
MAX_PLAYERS = 10
TWO_DECKS_FROM = 6  # players
HAND_SIZE = 3  # also the number of face-up cards, and of face-down ones
STALL_WARNING = 80
STALL_LIMIT = 100


def all_cards(players: int) -> Cards:
    return DECK * (2 if players >= TWO_DECKS_FROM else 1)


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the standard game."""

    seven_turns_down: bool = False
    eight_skips: bool = False
    no_easy_way_out: bool = False
    no_swapping: bool = False
    play_on: bool = True  # for the places, after the winner is out
