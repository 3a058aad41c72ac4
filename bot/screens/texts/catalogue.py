"""What a language must provide. mypy finds a missing text or argument, and a test a missing key.

Toasts and labels are plain text. The rest is HTML, and its arguments arrive escaped.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.table.actions import Said
from bot.table.score import Score
from engine import Ending, Level, Refusal, Suit


@dataclass(frozen=True, kw_only=True)
class Texts:
    own_name: str
    nameless: str
    cards: Callable[[int], str]
    suits: Mapping[Suit, str]

    # Labels
    join: str
    leave: str
    deal: str
    settings: str
    my_cards: str
    private_chat: str
    to_group: str
    call: str
    knock: str
    draw: str
    pass_: str
    play: str
    back: str
    add_to_group: str
    add_computer: str
    remove: Callable[[str], str]
    levels: Mapping[Level, str]
    play_again: str
    play_solo: str
    choose_opponents: str

    # Lobby and board
    seated: Callable[[str, int, int], str]
    empty_lobby: str
    need_more: str
    ready: str
    awaiting: Callable[[str], str]
    standard_rules: str
    clock: Callable[[int], str]
    closed: str
    stopped: str
    game_over: str
    top_card: str
    gone: str
    tap_my_cards: Callable[[str], str]
    stop_votes: Callable[[int, int], str]

    # The last moves
    played: Callable[[str, int, str, str], str]  # name, cards drawn first, cards, suit named
    drew: Callable[[str, int], str]
    passed: Callable[[str, int], str]
    caught: Callable[[str, str, int], str]  # knocker, offender, cards
    went_out: Callable[[str], str]
    left: Callable[[str], str]
    removed: Callable[[str], str]
    timed_out: Callable[[str, int], str]
    reshuffled: str

    # The hand
    fetching: str
    waiting_for_deal: str
    your_turn: Callable[[str], str]
    their_turn: Callable[[str], str]
    your_cards: str
    you_won: str
    you_placed: Callable[[int], str]
    you_lost: str
    you_left: str
    first_turn: Callable[[str], str]
    nothing_fits: str
    must_pass: str
    draws_left: Callable[[int], str]
    add_more: Callable[[str], str]
    name_suit: Callable[[str], str]
    you_were_caught: Callable[[str, int], str]

    # Announcements
    reminder: Callable[[str], str]
    winner: Callable[[str], str]
    result: Callable[[str], str]
    play_on: str
    loser: str
    tally: Callable[[str], str]
    endings: Mapping[Ending, str]

    # Toasts and replies
    said: Mapping[Said, str]
    refusals: Mapping[Refusal, str]
    you_played: Callable[[str], str]
    you_drew: Callable[[str], str]
    you_passed: str
    hand_is_private: str
    try_private: str
    use_the_button: str
    settings_title: str
    options: Mapping[str, str]
    clock_label: Callable[[int], str]
    greeting: str
    welcome: str
    help: str
    rules: str
    leaderboard: str
    your_record: str
    no_games: str
    score: Callable[[Score], str]
    privacy: str
    commands: Mapping[str, str]
