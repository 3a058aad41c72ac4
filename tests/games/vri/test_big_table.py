"""From seven players there are two decks, and the game ends at the first winner."""

import pytest

from bot.games.vri.rulebook import rulebook
from bot.table.game import GAMES, Deal
from bot.table.settings import Settings


@pytest.mark.parametrize(
    ("choice", "players", "plays_on"),
    [
        ("house=", 6, True),
        ("house=", 7, False),
        ("play_on=1", 10, True),
        ("play_on=0", 3, False),
    ],
)
def test_the_ending_follows_the_size_of_the_table_unless_it_is_chosen(choice, players, plays_on):
    dealt = GAMES["vri"].deal(Deal(Settings().changed(choice).options, players))
    assert dealt.position.rules.play_on is plays_on


@pytest.mark.parametrize(
    ("choice", "ends_sooner"),
    [("house=", True), ("play_on=1", False), ("play_on=0", False), ("match=True", False)],
)
def test_the_rules_tell_what_changes_from_seven_players(choice, ends_sooner):
    book = rulebook(Settings().changed(choice).options, "en")
    for lines in (book.how_to_play, book.rules[1]):
        (line,) = [line for line in lines if "Seven or more play with two decks" in line]
        assert ("stop at the first winner" in line) is ends_sooner
