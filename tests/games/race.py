"""A tiny game for three or four, with only the required members and `one_by_one`.

Each seat has one turn, in which it lays some of its lowest cards. The fewest cards left wins, and
equal hands share a place. Whoever came last in the game before is dealt one card less.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from types import SimpleNamespace
from typing import NamedTuple

from bot.screens.choices import Choices, Option
from bot.screens.game import GameWithScreens, Rulebook
from bot.screens.layout import Holding, Layout
from bot.screens.screen import faces
from bot.table.round import Player, Round
from engine.cards import RANKS, Card, Cards
from engine.common import BasePosition, Ending


class Refusal(StrEnum):
    NOT_HELD = "not_held"


class Play(NamedTuple):
    cards: Cards

    def __str__(self):
        return "+".join(self.cards)


@dataclass(frozen=True, kw_only=True)
class Position(BasePosition):
    hands: tuple[Cards, ...]
    pile: Cards = ()
    tied: tuple[int, ...] = ()

    def view(self, seat):
        hand = () if seat is None else self.hands[seat]
        sizes = [*map(len, self.hands)]
        return SimpleNamespace(hand=hand, sizes=sizes, pile=self.pile, turns=self.turns)


class Engine:
    MIN_PLAYERS = 3
    MAX_PLAYERS = 4

    def parse_move(self, text):
        return Play(tuple(map(Card, text.split("+"))))

    def legal_moves(self, view):
        return [Play(view.hand[:count]) for count in (1, 5, 8)]

    def choose(self, view, level, rng):
        return self.legal_moves(view)[0]

    def apply(self, game, seat, move):
        if seat != game.turn or move not in self.legal_moves(game.view(seat)):
            return Refusal.NOT_HELD
        hands = list(game.hands)
        hands[seat] = hands[seat][len(move.cards) :]
        game = replace(game, hands=tuple(hands), pile=game.pile + move.cards, turns=seat + 1)
        if seat + 1 < len(hands):
            return replace(game, turn=seat + 1), ()
        places = sorted(range(len(hands)), key=lambda at: len(hands[at]))
        tied = [at for ahead, at in pairwise(places) if len(hands[ahead]) == len(hands[at])]
        return replace(game, places=tuple(places), tied=tuple(tied), ending=Ending.PLAYED_OUT), ()


class RaceRound(Round):
    engine = Engine()
    position: Position


class Race(GameWithScreens):
    round_type = RaceRound
    one_by_one = True

    def deal(self, deal):
        hands = []
        for seat, suit in enumerate("SHDC"[: deal.seats]):
            count = 9 if seat in deal.last_places[-1:] else 10
            hands.append(tuple(Card(rank + suit) for rank in RANKS[:count]))
        return RaceRound(Position(turn=0, hands=tuple(hands)), [Player() for _ in hands])

    def rulebook(self, options, language):
        return Rulebook("Race", [["Keep the fewest cards."]])

    def layout(self, scene):
        view = scene.view.position
        return Layout([*map(Holding, view.sizes)], 0, view.pile[-1:], len(view.pile), view.hand)

    def choices(self, scene):
        moves = RaceRound.engine.legal_moves(scene.view.position)
        return Choices([Option(move.cards, move) for move in moves], lambda o: faces(o.taps))

    def centre(self, scene):
        return [f"Pile: {len(scene.view.position.pile)}"]
