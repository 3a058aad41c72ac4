"""A big table plays with two decks, so a player can hold the same card twice."""

from collections import Counter
from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

import engine as vri
from engine import DECK, Level, Play, Refusal, idiot
from engine.idiot.computers.endgame import Endgame
from engine.idiot.ranks import WORTH
from engine.vri.computers.inference import OF_CARD, unseen
from tests.kit import idiot_positions
from tests.kit.positions import after, cards, position, refusal

OTHERS = ["2C 3C", "2C 3C", "4C 5C", "4C 5C", "6C 7C", "6C 7C"]


def seven_players(top, hand, **more):
    return position(top, [hand, *OTHERS], **more)


def six_idiots(hand, **more):
    return idiot_positions.position([hand, *OTHERS[:5]], **more)


@pytest.mark.parametrize(("players", "decks"), [(6, 1), (7, 2), (10, 2)])
def test_vri_atter_takes_a_second_deck_from_seven_players(players, decks):
    game = vri.deal(players, seed="decks")
    assert Counter(sum(game.hands, game.stock + game.pile)) == Counter(DECK * decks)


@pytest.mark.parametrize(("players", "decks"), [(5, 1), (6, 2), (10, 2)])
def test_idiot_takes_a_second_deck_from_six_players(players, decks):
    game = idiot.deal(players, seed="decks")
    dealt = sum(game.hands + game.face_up + game.face_down, game.stock)
    assert Counter(dealt) == Counter(DECK * decks)


def test_the_copies_of_a_card_are_shuffled_apart():
    stocks = [vri.deal(7, seed=str(seed)).stock for seed in range(20)]
    neighbours = [first == second for stock in stocks for first, second in pairwise(stock)]
    assert sum(neighbours) / len(neighbours) < 0.03  # by chance it is 1 in 103


def test_seeded_games_with_one_deck_come_out_as_they_were_released():
    moves = []
    for players in range(2, 7):
        game, rng = vri.deal(players, seed=f"released {players}"), Random(0)
        while not game.ending:
            moves.append(vri.choose(game.view(game.turn), list(Level)[game.turn % 3], rng))
            game = vri.apply(game, game.turn, moves[-1]).game
    assert sha256(" ".join(map(str, moves)).encode()).hexdigest()[:16] == "561d2d256949d1e1"


def test_playing_one_copy_keeps_the_other():
    game = after(seven_players("5H", "9H 9H KS"), "9H")
    assert game.hands[0] == cards("KS 9H")


def test_both_copies_make_a_set_but_a_third_is_refused():
    game = seven_players("5H", "9H 9H KS")
    assert after(game, "9H+9H").hands[0] == cards("KS")
    assert refusal(game, "9H+9H+9H") is Refusal.NOT_A_SET


def test_a_card_that_is_held_twice_is_one_choice():
    view = seven_players("5H", "9H 9H KS").view(0)
    plays = [str(move) for move in vri.legal_moves(view) if isinstance(move, Play)]
    assert plays == ["9H", "9H+9H"]


def test_eight_of_a_rank_can_end_on_any_suit_without_thousands_of_moves():
    view = seven_players("5H", "9H 9H 9S 9S 9D 9D 9C 9C KS").view(0)
    plays = [move for move in vri.legal_moves(view) if isinstance(move, Play)]
    assert {play.cards[-1] for play in plays if len(play.cards) == 8} == set(cards("9H 9S 9D 9C"))
    assert len(plays) < 200


def test_both_copies_count_for_points():
    assert vri.hand_points(cards("8H 8H KS"), vri.Rules()) == 110


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_a_computer_goes_out_on_both_copies(level):
    view = seven_players("5H", "9H 9H").view(0)
    assert str(vri.choose(view, level, Random(0))) == "9H+9H"


def test_hard_counts_the_copies_that_it_has_not_seen():
    hidden = unseen(seven_players("5H", "9H 9H 5H KS").view(0))
    left = [(hidden & OF_CARD[card]).bit_count() for card in cards("9H 5H KS AD")]
    assert left == [0, 0, 1, 2]


@pytest.mark.parametrize("level", Level)
def test_computers_finish_both_games_with_ten_players(level):
    for game_of in (vri, idiot):
        game, rng = game_of.deal(10, game_of.Rules(play_on=False), seed="ten"), Random(0)
        while not game.ending:
            seat = game.acting[0] if game_of is idiot else game.turn
            game = game_of.apply(game, seat, game_of.choose(game.view(seat), level, rng)).game
        assert sorted(game.places) == list(range(10))


def test_an_idiot_plays_one_copy_or_more_than_four_of_a_rank():
    game = six_idiots("9H 9H 9S 9S 9D KS")
    assert idiot_positions.after(game, "9H").hands[0].count("9H") == 1
    assert idiot_positions.told(game, "9S+9S+9H+9H+9D") == "play burn_by_four"


def test_a_face_up_copy_cannot_join_the_one_in_the_hand():
    game = six_idiots("9H KS", up=["9H"])
    assert idiot_positions.refusal(game, "9H+9H") is idiot.Refusal.HAND_FIRST


def test_the_suggested_swap_moves_only_the_copy_that_it_needs():
    game = six_idiots("AH AH 3S", up=["AS AD 4S"], swapping=True)
    game = idiot_positions.after(game, "0:accept")
    assert game.face_up[0] == cards("AS AH AD")
    assert game.hands[0] == cards("3S 4S AH")


def test_hard_imagines_exactly_the_hidden_cards_of_two_decks():
    game = six_idiots("9H KS", down=["9H KS AD"])
    guess = Endgame(game.view(0), 0).guess(Random(0))
    assert [len(hand) for hand, _, _ in guess] == [2] * 6
    imagined = [*guess[0][2], *(worth for hand, _, _ in guess[1:] for worth in hand)]
    hidden = sum(game.hands[1:], cards("9H KS AD"))
    assert sorted(imagined) == sorted(WORTH[card] for card in hidden)
