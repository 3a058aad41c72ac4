"""What is stored of a round: the engine's game, and the timing and choices around it."""

from typing import NamedTuple

from bot.games.vri.entries import to_entry
from bot.games.vri.replies import Stuck
from bot.table.game import Round, refused
from bot.table.model import Record
from engine import Card, Knock, Move, Play, Refusal, Step, View, apply, refusal
from engine import Game as Position


class Player(Record):
    moves: int = 0
    down_at: float = 0  # when the hand came down to one card
    knocked_by: int | None = None  # the seat whose knock is being held
    no_knock_until: float = 0
    knocks: int = 0  # that caught somebody
    drew: tuple[Card, ...] = ()  # The bot drew these in one turn, since the player's own last move.
    stuck: Stuck = Stuck.NO_FIT  # This is why it drew them.
    passed: bool = False  # It then passed.


class SeatView(NamedTuple):
    position: View
    choice: Play  # in the making
    drew: tuple[Card, ...] = ()
    stuck: Stuck = Stuck.NO_FIT
    passed: bool = False
    shows_other_sets: bool = False


class State(Round):
    position: Position
    players: list[Player]
    choice: str = ""  # the play that the seat on turn is putting together
    changes: int = 0  # of mind, in this turn
    shows_other_sets: bool = False  # The seat on turn has asked for the rarer sets.
    urgent_at: float = 0  # when somebody last called, was caught or came down to one card
    calls_itself: bool = False
    caught_at: float = 0  # when a knock last landed
    auto_draw: bool = False
    escaped_at: float = 0  # when a forced draw last ended the chance to knock

    def make(self, seat: int, move: Move, now: float) -> None:
        """The one way the game moves on. Raises `Refused` with nothing changed."""
        player = self.players[seat]
        own_turn = isinstance(move, Play) or move in (Step.DRAW, Step.PASS)
        held = player.knocked_by is not None
        if own_turn and held and not refusal(self.position.view(seat), move):
            self.land_knock(seat, now)  # only the call escapes a held knock
        moved = apply(self.position, seat, move)
        if isinstance(moved, Refusal):
            raise refused(moved, stale=moved is Refusal.NOT_IN_HAND)
        if own_turn:
            player.moves, player.drew, self.choice = player.moves + 1, (), ""
        if move is Step.LEAVE:
            player.drew = ()
        if isinstance(move, Knock):
            player.knocks, self.caught_at, self.urgent_at = player.knocks + 1, now, now
        if move is Step.CALL:
            self.urgent_at = now
        if isinstance(move, Play) and len(moved.game.hands[seat]) == 1:
            player.down_at = self.urgent_at = now
        self.add_to_log([to_entry(event) for event in moved.events])
        self.follow(moved.game)

    def land_knock(self, offender: int, now: float) -> None:
        player = self.players[offender]
        knocker, player.knocked_by = player.knocked_by, None
        if knocker is not None and not refusal(self.position.view(knocker), Knock(offender)):
            self.make(knocker, Knock(offender), now)

    def follow(self, position: Position) -> None:
        if position.ending or position.turns != self.position.turns:
            self.choice = ""
            self.changes = 0
            self.shows_other_sets = False
        self.position = position
        for seat, player in enumerate(self.players):
            if seat not in position.exposed:
                player.knocked_by = None
