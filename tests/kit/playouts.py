"""One harness that checks every invariant at every step of a game."""

from collections import Counter
from dataclasses import fields
from random import Random

from bot.store.codec import decode, encode
from engine import (
    DECK,
    Card,
    EventKind,
    Game,
    Knock,
    Play,
    Refusal,
    Step,
    Suit,
    apply,
    legal_moves,
)


def cards_in(value):
    found, pending = set(), [value]
    for item in pending:
        if isinstance(item, Card):
            found.add(item)
        elif isinstance(item, tuple):
            pending += item
    return found


def stray_move(game, seat, rng):
    cards = game.hands[seat] + (rng.choice(DECK),)
    chosen = tuple(rng.choices(cards, k=rng.choice([1, 1, 2])))
    play = Play(chosen, rng.choice([None, None, *Suit]))
    return rng.choice([play, play, play, Step.DRAW, Step.PASS, Step.CALL, Knock()])


def punished(game, seat, moved):
    """Mao takes a play that the open rules forbid, but the cards come back."""
    kept = Counter(game.hands[seat]) <= Counter(moved.game.hands[seat])
    return kept and any(event.did is EventKind.BREACH for event in moved.events)


def check(game, face_up, rng):
    """`face_up` is every card that was ever laid on the table."""
    decks = 1 if len(game.hands) < 7 else 2
    assert sorted(sum(game.hands, game.stock + game.pile)) == sorted(DECK * decks)
    assert decode(encode(game), Game) == game
    assert cards_in(game.history) <= face_up
    for seat, hand in enumerate(game.hands):
        view = game.view(seat)
        values = {field.name: getattr(view, field.name) for field in fields(view)}
        history = values.pop("history")
        assert history is game.history or cards_in(history) <= face_up
        assert cards_in(tuple(values.values())) == {*hand, *game.pile}
        assert game.seed not in values.values()
        assert view.rules == game.rules and view.revealed == (game.secrets if game.ending else ())
        listed = legal_moves(view)
        assert len(set(listed)) == len(listed)
        assert all(not isinstance(apply(game, seat, move), Refusal) for move in listed)
        for move in (stray_move(game, seat, rng) for _ in range(4)):
            moved = apply(game, seat, move)
            if move not in listed and not isinstance(moved, Refusal):
                assert game.rules.mao and punished(game, seat, moved)


def wilful(game, rng):
    """Mostly plays when it can, but draws, calls, knocks, dawdles and leaves too."""
    seat = rng.randrange(len(game.hands))
    if seat != game.turn and (moves := legal_moves(game.view(seat))) and rng.random() < 0.5:
        return seat, rng.choice(moves)
    if game.playing(seat) and rng.random() < 0.002:
        return seat, Step.LEAVE
    if rng.random() < 0.02:
        return game.turn, Step.TIME_OUT
    moves = legal_moves(game.view(game.turn))
    plays = [move for move in moves if isinstance(move, Play)]
    return game.turn, rng.choice(plays if plays and rng.random() < 0.9 else moves)


def play_out(game, pick=wilful, check=check, limit=5000, record=None):
    rng, face_up = Random(game.seed), set(game.pile)
    for _ in range(limit):
        check(game, face_up, rng)
        if game.ending:
            assert sorted(game.places) == list(range(len(game.hands)))
            return game
        seat, move = pick(game, rng)
        game, events = apply(game, seat, move)
        if isinstance(move, Play) and events[0].did is EventKind.PLAY:
            face_up |= set(move.cards)
        if record is not None:
            record += events
        assert cards_in(events) <= face_up
    raise AssertionError(f"game {game.seed} did not end")
