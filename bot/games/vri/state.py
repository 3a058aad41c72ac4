"""What is stored of a round: the engine's game, and the timing and choices around it."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import engine
from bot.games.vri.replies import Stuck
from bot.table import round as any_game
from engine import Card, Event, Knock, Move, Play, Step, View, refusal
from engine import Game as Position


class Player(any_game.Player):
    """One seat's stored state. `special_moves` counts its knocks that caught somebody."""

    down_at: float = 0  # The hand came down to one card at this time.
    knocked_by: int | None = None  # This seat has knocked, and the knock is being held.
    no_knock_until: float = 0
    drew: tuple[Card, ...] = ()  # The bot drew these in one turn, since the player's own last move.
    stuck: Stuck = Stuck.NO_FIT  # The bot drew them for this reason.
    passed: bool = False  # The bot passed after drawing.


class SeatView(NamedTuple):
    position: View
    choice: Play  # The viewer is putting this play together.
    drew: tuple[Card, ...]
    stuck: Stuck
    passed: bool
    shows_other_sets: bool


class State(any_game.Round):
    engine: ClassVar[any_game.Engine] = engine
    position: Position
    players: Sequence[Player]
    choice: str = ""  # The seat on turn is putting this play together.
    changes: int = 0  # The seat on turn has changed its choice this many times.
    shows_other_sets: bool = False  # The seat on turn has asked for the rarer sets.
    caught_at: float = 0  # A knock last caught somebody at this time.
    escaped_at: float = 0  # A forced draw last ended the chance to knock at this time.

    def make(self, seat: int, move: Move, now: float) -> tuple[Event, ...]:
        player = self.players[seat]
        own_turn = isinstance(move, Play) or move in (Step.DRAW, Step.PASS)
        held = player.knocked_by is not None
        if own_turn and held and not refusal(self.position.view(seat), move):
            self.land_knock(seat, now)  # Only a call escapes a held knock.
        turns = self.position.turns
        events = self.apply(seat, move)
        if own_turn:
            player.moves += 1
            self.choice = ""
        if own_turn or move is Step.LEAVE:
            player.drew = ()
        if isinstance(move, Knock):
            player.special_moves += 1
            self.caught_at = self.urgent_at = now
        if move is Step.CALL:
            self.urgent_at = now
        if isinstance(move, Play) and len(self.position.hands[seat]) == 1:
            player.down_at = self.urgent_at = now
        if self.position.ending or self.position.turns != turns:
            self.choice = ""
            self.changes = 0
            self.shows_other_sets = False
        for at, each in enumerate(self.players):
            if at not in self.position.exposed:
                each.knocked_by = None
        return events

    def land_knock(self, offender: int, now: float) -> None:
        player = self.players[offender]
        knocker = player.knocked_by
        player.knocked_by = None
        if knocker is not None and not refusal(self.position.view(knocker), Knock(offender)):
            self.make(knocker, Knock(offender), now)
