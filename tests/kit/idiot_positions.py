"""Stacked decks for Idiot, and moves written as text."""

from dataclasses import replace

from engine.cards import Card, without
from engine.idiot import Game, Refusal, Rules, apply, parse_move
from engine.idiot.ranks import in_order
from engine.idiot.rules import all_cards


def cards(text):
    return tuple(map(Card, text.split()))


def position(hands, *, pile="", up=(), down=(), stock="", swapping=False, rules=None, **more):
    """A game with seat 0 on turn or, with `swapping`, with nobody ready.

    `pile` ends with its top card, and `stock` lists the draws in order. `up` and `down` may leave
    out the last seats, and a ``-`` in `down` is a card that has gone. All other cards are burned.
    """
    seats = len(hands)
    held = tuple(in_order(cards(hand)) for hand in hands)
    face_up = tuple(in_order(cards(row)) for row in [*up, *[""] * seats][:seats])
    face_down = tuple(
        tuple(None if text == "-" else Card(text) for text in f"{row} - - -".split()[:3])
        for row in [*down, *[""] * seats][:seats]
    )
    named = [card for card in sum(held + face_up + face_down, cards(f"{pile} {stock}")) if card]
    assert not without(named, all_cards(seats)), "a card is in two places"
    game = Game(
        rules=rules or Rules(),
        hands=held,
        known=((),) * seats,
        face_up=face_up,
        face_down=face_down,
        pile=cards(pile),
        stock=cards(stock)[::-1],
        burned=without(all_cards(seats), named),
        swapping=tuple(range(seats)) if swapping else (),
        turn=0,
        starter=None if swapping else 0,
        turns=0 if swapping else 1,
    )
    return replace(game, **more)


def attempt(game, move):
    """A move by the first seat that is acting, or by a given seat as in ``1:leave``."""
    seat, _, text = move.rpartition(":")
    return apply(game, int(seat) if seat else (*game.acting, 0)[0], parse_move(text))


def after(game, *moves):
    for move in moves:
        moved = attempt(game, move)
        assert not isinstance(moved, Refusal), f"{move}: {moved}"
        game = moved.game
    return game


def refusal(game, move):
    moved = attempt(game, move)
    return moved if isinstance(moved, Refusal) else None


def told(game, move):
    """The kinds of the move's events, as in ``play burn_by_ten draw``."""
    return " ".join(event.did for event in attempt(game, move).events)
