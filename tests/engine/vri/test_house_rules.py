"""Each option alone, in a set, as a last card, with two players, and when its victim goes."""

from itertools import product
from random import Random

import pytest

from bot.games.vri.modes import HOUSE_RULES, MODES, rules_of
from bot.table.settings import Settings
from engine import Effect, Ending, Law, Refusal, Rules, deal, legal_moves
from tests.kit.playouts import play_out
from tests.kit.positions import after, position, refusal, sizes

OTHERS = ["9D 9C 3D", "10D 10C 4D", "6D 6C 7D"]


def house(mode="standard", **options):
    chosen = {f"vri.{rule}": value for rule, value in options.items()}
    return rules_of(Settings(mode=mode, house=chosen).options)


def table(hand, rules, players=4, **more):
    return position("5H", [hand, *OTHERS[: players - 1]], rules=rules, **more)


def test_with_no_options_the_rules_are_the_standard_ones():
    assert house() == house("olsen") == Rules()
    game = after(table("AH 2H JH QH 3C", house()), "AH")
    assert (game.turn, sizes(game)) == (1, [4, 3, 3, 3])


# hand, moves, players → whose turn it then is, and the hand sizes
ACE, TWOS, JACK, QUEEN = house(ace=2), house(twos=2), house(jack=1), house(queen=1)
KING = house("action")
CASES = {
    "ace alone": (ACE, "AH 3C 4C", "AH", 4, 1, [2, 5, 3, 3]),
    "ace for one": (house(ace=1), "AH 3C 4C", "AH", 4, 1, [2, 4, 3, 3]),
    "ace for three": (house(ace=3), "AH 3C 4C", "AH", 4, 1, [2, 6, 3, 3]),
    "ace in a set": (ACE, "AH AS 3C 4C", "AH+AS", 4, 1, [2, 7, 3, 3]),
    "ace last": (ACE, "AH", "AH", 4, 1, [0, 5, 3, 3]),
    "ace with two": (ACE, "AH 3C 4C", "AH", 2, 1, [2, 5]),
    "ace, victim leaves": (ACE, "AH 3C 4C", "AH leave", 4, 2, [2, 0, 3, 3]),
    "ace, victim has left": (ACE, "AH 3C 4C", "1:leave AH", 4, 2, [2, 0, 5, 3]),
    "ace, victim times out": (ACE, "AH 3C 4C", "AH time_out", 4, 2, [2, 8, 3, 3]),
    "two alone": (TWOS, "2H 3C 4C", "2H draw", 4, 2, [2, 5, 3, 3]),
    "two in a set": (TWOS, "2H 2S 3C 4C", "2H+2S draw", 4, 2, [2, 7, 3, 3]),
    "two last": (TWOS, "2H", "2H draw", 4, 2, [0, 5, 3, 3]),
    "two with two": (TWOS, "2H 3C 4C", "2H draw", 2, 0, [2, 5]),
    "two, victim leaves": (TWOS, "2H 3C 4C", "2H leave draw", 4, 2, [2, 0, 4, 3]),
    "two, another leaves": (TWOS, "2H 3C 4C", "2H 2:leave draw", 4, 3, [2, 5, 0, 3]),
    "two, victim times out": (TWOS, "2H 3C 4C", "2H time_out draw", 4, 2, [2, 5, 4, 3]),
    "jack alone": (JACK, "JH 3C 4C", "JH", 4, 2, [2, 3, 3, 3]),
    "jack in a set": (JACK, "JH JS 3C 4C", "JH+JS", 4, 3, [2, 3, 3, 3]),
    "jack last": (JACK, "JH", "JH", 4, 2, [0, 3, 3, 3]),
    "jack with two": (JACK, "JH 3C 4C", "JH", 2, 0, [2, 3]),
    "jacks never skip their player": (JACK, "JH JS 3C 4C", "JH+JS", 2, 0, [2, 3]),
    "jack, victim has left": (JACK, "JH 3C 4C", "1:leave JH", 4, 3, [2, 0, 3, 3]),
    "jack, the next times out": (JACK, "JH 3C 4C", "JH time_out", 4, 3, [2, 3, 6, 3]),
    "queen alone": (QUEEN, "QH 3C 4C", "QH", 4, 3, [2, 3, 3, 3]),
    "queen in a set": (QUEEN, "QH QS 3C 4C", "QH+QS", 4, 1, [2, 3, 3, 3]),
    "queen last": (QUEEN, "QH", "QH", 4, 3, [0, 3, 3, 3]),
    "queen with two": (QUEEN, "QH 3C 4C", "QH", 2, 1, [2, 3]),
    "queen, the next leaves": (QUEEN, "QH 3C 4C", "QH leave", 4, 2, [2, 3, 3, 0]),
    "queen, the next times out": (QUEEN, "QH 3C 4C", "QH time_out", 4, 2, [2, 3, 3, 6]),
    "king alone": (KING, "KH 3C 4C", "KH", 4, 2, [2, 5, 3, 3]),
    "king last": (KING, "KH", "KH", 4, 2, [0, 5, 3, 3]),
    "king with two": (KING, "KH 3C 4C", "KH", 2, 0, [2, 5]),
    "king, victim has left": (KING, "KH 3C 4C", "1:leave KH", 4, 3, [2, 0, 5, 3]),
    "king, the next times out": (KING, "KH 3C 4C", "KH time_out", 4, 3, [2, 5, 4, 3]),
}


@pytest.mark.parametrize("case", CASES)
def test_a_cards_effect(case):
    rules, hand, moves, players, turn, held = CASES[case]
    game = after(table(hand, rules, players), *moves.split())
    assert (game.turn, sizes(game)) == (turn, held)


def test_a_two_is_answered_only_by_a_two_even_on_a_first_turn_and_the_sum_goes_on():
    game = after(position("5H", ["2H 3C", "2S 8C 9H", "4D"], rules=TWOS, first_turn=True), "2H")
    assert refusal(game, "9H") is refusal(game, "8C>S") is Refusal.MUST_ANSWER
    assert sizes(after(game, "2S", "draw")) == [1, 2, 5]


def test_a_debt_that_cannot_be_drawn_is_passed_off():
    game = after(position("5H", ["2H 3C", "9D"], stock="", rules=TWOS), "2H", "draw")
    assert (sizes(game), game.owed, game.turn) == ([1, 2], 0, 0)


def test_the_card_turned_up_has_no_effect():
    rules = house(ace=3, twos=2, jack=1, queen=1)
    games = [deal(3, rules, seed=str(seed), first=0) for seed in range(60)]
    assert {"A", "2", "J", "Q"} <= {game.top.rank for game in games}
    assert {(g.turn, g.direction, g.owed, *sizes(g)) for g in games} == {(0, 1, 0, 6, 6, 6)}


@pytest.mark.parametrize("players", [2, 4])
def test_no_going_out_on_an_eight(players):
    rules = house(wild_finish=0)
    last, pair = table("8C", rules, players), table("8C 8S", rules, players)
    assert refusal(last, "8C>S") is refusal(pair, "8C+8S>S") is Refusal.NO_WILD_FINISH
    assert refusal(pair, "8C>S") is refusal(after(last, "draw"), "8C>S") is None
    assert {str(move) for move in legal_moves(last.view(0))} == {"draw", "call"}
    assert sizes(after(last, "time_out"))[0] == 4 and after(last, "leave").left == (0,)


@pytest.mark.parametrize(("size", "players"), list(product([5, 6, 7], [2, 6])))
def test_hand_size(size, players):
    assert sizes(deal(players, house(hand=size))) == [size] * players


@pytest.mark.parametrize("players", [2, 4])
def test_without_the_ban_a_first_turn_may_twist_lay_a_set_and_go_out(players):
    game = table("5S 5C", house(ban=0), players, first_turn=True)
    assert after(game, "5S+5C").out == (0,)
    assert after(game, "time_out").turn == after(game, "5S").turn == 1


def test_stopping_at_the_first_winner_ranks_the_rest_after_the_last_cards_effect():
    for rules, hand in [(house(play_on=0, ace=1), "AH"), (house(play_on=0, twos=2), "2H 2S")]:
        game = after(table(hand, rules), hand.replace(" ", "+"))
        assert (game.ending, game.places) == (Ending.STOPPED, (0, 2, 3, 1))
    assert after(table("3H", house(play_on=0), 2), "3H").ending is Ending.PLAYED_OUT
    assert after(table("3H", house(play_on=0)), "leave", "time_out").ending is None


def test_action_cards_is_one_card_one_draw_and_a_wild_ace():
    game = table("AC 8C 9H 9S", KING, first_turn=True)
    assert refusal(game, "AC>S") is None and refusal(game, "8C") is Refusal.NO_MATCH
    assert refusal(game, "9H+9S") is Refusal.ONE_CARD_ONLY
    assert refusal(after(game, "draw"), "draw") is Refusal.NO_MORE_DRAWS
    assert sizes(deal(2, KING)) == [7, 7]


def test_a_law_must_make_sense():
    for trigger, number in [("joker", 1), ("7", 4)]:
        with pytest.raises(ValueError, match=r"trigger|number"):
            Law(trigger, Effect.SAY, number)


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode not in ("olsen", "mao")])
def test_random_combinations_keep_every_invariant_and_end(mode, long):
    for seed in range(30 if long else 2):
        rng = Random(seed)
        rules = house(mode, **{option: rng.choice(v) for option, v in HOUSE_RULES.items()})
        play_out(deal(rng.randint(2, 6), rules, seed=f"house {seed}"))
