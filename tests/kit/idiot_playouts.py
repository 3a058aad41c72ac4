"""Whole games of Idiot, with every invariant checked at every step."""

from collections import Counter
from dataclasses import fields
from random import Random

from engine.cards import DECK, Card
from engine.common import Level
from engine.idiot import Refusal, Rules, Step, View, apply, choose, deal, legal_moves, parse_move

MOST_MOVES = 5000
VIEW_FIELDS = [field.name for field in fields(View)]


def cards_in(values):
    found = []
    for value in values:
        if type(value) is Card:
            found.append(value)
        elif value and isinstance(value, tuple):
            found += cards_in(value)
    return found


def check(game, events, seat, shown):
    """`shown` gathers the cards that have been in the open, judged by where they have lain."""
    open_now = sum(game.face_up, game.pile)
    secret = cards_in((game.face_down, game.stock))
    held = sum(game.hands, ())
    everything = [*open_now, *secret, *held, *game.burned, *game.burned_unseen]
    decks = 1 if len(game.hands) < 6 else 2
    assert Counter(everything) == Counter(DECK * decks), "a card is lost"
    assert all(
        Counter(known) <= Counter(hand) for known, hand in zip(game.known, game.hands, strict=True)
    ), "a known card is not in the hand"
    shown.update(open_now)
    assert all(secret.count(card) < decks for card in shown), "a card went back into hiding"
    assert shown.issuperset(cards_in(events)), "an event leaks"
    view = game.view(seat)
    seen = set(cards_in([getattr(view, name) for name in VIEW_FIELDS]))
    assert seen - shown <= set(() if seat is None else game.hands[seat]), "a view leaks"


def laid_open(game, seat, move, moved):
    """The cards that a move must have shown, worked out without trusting its events."""
    if move is Step.LEAVE or game.swapping:
        return set()
    if move is Step.CHANCE:
        return {game.stock[-1]}
    before = Counter(cards_in((game.hands[seat], game.face_down[seat])))
    gone = before - Counter(cards_in((moved.hands[seat], moved.face_down[seat])))
    turned = Counter(game.face_down[seat]) - Counter(moved.face_down[seat])
    burned = Counter(moved.burned) - Counter(game.burned)  # Their copies may have been drawn.
    return {*gone, *turned, *burned, *getattr(move, "cards", ()), *barred(game, seat, move, moved)}


def barred(game, seat, move, moved):
    """A timeout may lay a seat's last cards, only for them to come straight back."""
    hand = game.hands[seat]
    last = not any((game.stock, game.face_up[seat], *game.face_down[seat]))
    alike = len({card.rank for card in hand}) == 1
    return (
        set(hand)
        if move is Step.TIME_OUT and game.rules.no_easy_way_out and last and alike
        else set()
    )


def playout(players, seed):
    """Random house rules, and computers that now and then stray, time out or leave."""
    rng = Random(f"{players} {seed}")
    rules = Rules(*(rng.random() < 0.5 for _ in fields(Rules)))
    game, shown = deal(players, rules, seed=f"playout {players} {seed}"), set()
    check(game, (), None, shown)
    for _ in range(MOST_MOVES):
        seat, luck = rng.choice(game.acting), rng.random()
        view = game.view(seat)
        if luck < 0.002:
            seat, move = rng.choice([at for at in range(players) if game.playing(at)]), Step.LEAVE
        elif luck < 0.04:
            move = Step.TIME_OUT
        elif luck < 0.14 or game.swapping:
            move = rng.choice(legal_moves(view))
        else:
            move = choose(view, Level.HARD if luck > 0.99 else rng.choice(list(Level)[:2]), rng)
        assert parse_move(str(move)) == move and len(str(move)) <= 40
        moved = apply(game, seat, move)
        assert not isinstance(moved, Refusal), f"{move}: {moved}"
        assert game.swapping or moved.game.turns == game.turns + 1
        shown |= laid_open(game, seat, move, moved.game)
        game = moved.game
        check(game, moved.events, rng.choice([None, *range(players)]), shown)
        if game.ending:
            assert sorted(game.places) == list(range(players))
            return game
    raise AssertionError("the game does not end")
