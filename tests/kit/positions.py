"""Stacked decks, and moves written as text."""

from dataclasses import replace

from engine import DECK, Card, Game, Refusal, Rules, Suit, apply, parse_move
from engine.cards import without
from engine.vri.rules import all_cards


def cards(text):
    return tuple(map(Card, text.split()))


def position(top, hands, *, stock=None, under="", suit=None, first_turn=False, rules=None, **more):
    """`stock` lists the next draws in order, and is then the whole stock."""
    held = tuple(tuple(sorted(cards(hand), key=DECK.index)) for hand in hands)
    pile = cards(f"{under} {top}")
    unused = without(all_cards(len(hands)), sum(held, pile))
    game = Game(
        rules=rules or Rules(),
        seed="stacked",
        hands=held,
        stock=unused if stock is None else cards(stock)[::-1],
        pile=pile,
        suit=Suit(suit) if suit else pile[-1].suit,
        turn=0,
        fresh=tuple(range(len(hands))) if first_turn else (),
    )
    return replace(game, **more)


def attempt(game, move):
    """A move by the player on turn, or by a given seat as in ``1:knock``."""
    seat, _, text = move.rpartition(":")
    return apply(game, int(seat) if seat else game.turn, parse_move(text))


def after(game, *moves):
    for move in moves:
        moved = attempt(game, move)
        assert not isinstance(moved, Refusal), f"{move}: {moved}"
        game = moved.game
    return game


def refusal(game, move):
    moved = attempt(game, move)
    return moved if isinstance(moved, Refusal) else None


def sizes(game):
    return [len(hand) for hand in game.hands]
