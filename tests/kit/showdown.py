"""A tiny game in which everybody acts at once.

Each seat holds the ace to the three of its own suit, and lays one in secret. The highest number
that only one seat has laid wins; with no such number, all lay again. Computers all lay the ace at
first, so that a game outlasts one timeout.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from types import SimpleNamespace

from bot.screens.choices import Choices, Option
from bot.screens.game import GameWithScreens, Rulebook
from bot.screens.layout import Holding, Layout
from bot.table.actions import Reply, Role
from bot.table.round import Player, Round
from engine.cards import Card
from engine.common import BasePosition, Ending

WAVE = "w"


class Refusal(StrEnum):
    CANNOT = "You can't lay that."


@dataclass(frozen=True, kw_only=True)
class Position(BasePosition):
    laid: tuple[int, ...]
    highest: int
    waves: int = 0
    pile = ()

    @property
    def acting(self):
        waiting = (seat for seat, laid in enumerate(self.laid) if self.playing(seat) and not laid)
        return () if self.ending else tuple(waiting)

    @property
    def hands(self):
        ranks = list(enumerate("A2345"[: self.highest], 1))
        seats = zip(self.laid, "SHDC", strict=False)
        return [tuple(Card(rank + suit) for n, rank in ranks if n != laid) for laid, suit in seats]

    def cards_held(self, seat):
        return len(self.hands[seat])

    def view(self, seat):
        hand = () if seat is None else self.hands[seat]
        sizes = [*map(len, self.hands)]
        return SimpleNamespace(
            seat=seat, hand=hand, sizes=sizes, turns=self.turns, waves=self.waves
        )


class Engine:
    MIN_PLAYERS = 2
    MAX_PLAYERS = 4

    def parse_move(self, text):
        return int(text) if text.isdecimal() else text

    def legal_moves(self, view):
        return range(1, len(view.hand) + 1)

    def choose(self, view, level, rng):
        return 1 + view.seat * view.turns % len(view.hand)

    def stop(self, game):
        return replace(game, ending=Ending.STOPPED)

    def apply(self, game, seat, move):
        laid = list(game.laid)
        if move == "leave":
            laid[seat] = 0
            game = replace(game, left=(*game.left, seat))
        elif seat in game.acting and move in self.legal_moves(game.view(seat)):
            laid[seat] = move
        else:
            return Refusal.CANNOT
        game = replace(game, laid=tuple(laid))
        playing = [at for at in range(len(laid)) if game.playing(at)]
        alone = [at for at in playing if laid.count(laid[at]) == 1]
        if len(playing) == 1 or (alone and not game.acting):
            ranked = sorted(playing, key=lambda at: (at not in alone, -laid[at]))
            game = replace(game, places=(*ranked, *game.left), ending=Ending.PLAYED_OUT)
        elif not game.acting:
            game = replace(game, laid=(0,) * len(laid), turns=game.turns + 1)
        return game, ()


class ShowdownRound(Round):
    engine = Engine()
    position: Position

    @property
    def trick(self):
        return self.position.turns

    def act(self, seat, verb, arg, now, *, unsure=False):
        if verb == WAVE:
            self.position = replace(self.position, waves=self.position.waves + 1)
            return Reply(detail="You waved.")
        return super().act(seat, verb, arg, now)._replace(detail=f"You laid {arg}.")

    def outcome(self):
        outcome = super().outcome()
        if self.position.places:
            outcome.notes = (f"Numbers: {' '.join(map(str, self.position.laid))}",)
        return outcome


class Showdown(GameWithScreens):
    round_type = ShowdownRound
    house_rules = {"highest": (3, 5)}
    verbs = {WAVE: Role.IN_GAME}

    def deal(self, deal):
        position = Position(turn=0, laid=(0,) * deal.seats, highest=deal.options.house["highest"])
        return ShowdownRound(position, [Player() for _ in range(deal.seats)])

    def rulebook(self, options, language):
        return Rulebook(
            "Showdown",
            [["Lay the highest number that nobody else lays."]],
            house_rules={"highest=3": "highest: 3", "highest=5": "highest: 5"},
            verb_labels={WAVE: "Wave"},
        )

    def layout(self, scene):
        view = scene.view.position
        return Layout([Holding(size) for size in view.sizes], 0, (), 0, view.hand)

    def choices(self, scene):
        hand = scene.view.position.hand
        options = [Option((card,), number) for number, card in enumerate(hand, 1)]
        return Choices(options, lambda option: f"Lay {option.move}", hint="Lay a card.")

    def centre(self, scene):
        return [f"Waves: {scene.view.position.waves}"]
