"""Idiot as the table's `Round`."""

from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from bot.games.idiot.entries import to_entry
from bot.table.actions import Notice, Refused, Reply, Verb
from bot.table.game import BEAT, Options, Progress, Round, refused
from bot.table.model import Record
from engine.cards import Cards, Malformed, without
from engine.common import Level
from engine.idiot import (
    Blind,
    Event,
    EventKind,
    Move,
    Play,
    Refusal,
    Rules,
    Step,
    View,
    apply,
    choose,
    deal,
    legal_moves,
    parse_move,
    refusal,
    stop,
)
from engine.idiot import Game as Position

HOUSE_RULES = {
    "seven_down": (0, 1),
    "eight_skips": (0, 1),
    "no_easy_out": (0, 1),
    "no_swapping": (0, 1),
    "play_on": (1, 0),
    "auto_draw": (1, 0),
}
SPECIAL_RANKS = ("2", "10")
MOST_CHOICES = 24  # in a turn, since each costs the group an edit


class Lesson(StrEnum):
    SWAP = auto()
    FIRST = auto()
    SPECIAL = auto()
    BLIND = auto()


class SeatView(NamedTuple):
    position: View
    choice: Cards  # This is a card to swap, or the cards on the button that opens the rarer plays.
    forced: bool = False


class Deeds(NamedTuple):
    events: tuple[Event, ...]
    drawn: Cards


class Player(Record):
    moves: int = 0
    choice: Cards = ()
    choices: int = 0
    burns: int = 0
    forced: bool = False  # their last move was made for them, since there was no other


class IdiotRound(Round, tag="idiot"):
    position: Position
    players: list[Player]
    turned_at: float = 0  # when a face-down card was last turned
    auto_draw: bool = False

    @property
    def progress(self) -> Progress:
        game = self.position
        return Progress(
            game.turns,
            game.acting,
            game.out,
            game.left,
            game.places,
            game.ending,
            last_actor=next((e.seat for e in game.history if e.turn == game.turns - 1 > 0), None),
            urgent_at=self.turned_at,
            starter=game.starter,
        )

    def view(self, seat: int | None) -> SeatView:
        player = Player() if seat is None else self.players[seat]
        return SeatView(self.position.view(seat), player.choice, player.forced)

    def act(self, seat: int, verb: str, arg: str, now: float) -> Reply:
        if verb == Verb.CHOOSE:
            self._choose(seat, arg)
            return Reply()
        move, before = _parse(arg), self.position.hands[seat]
        events = self._make(seat, move, now)
        drew = any(event.did is EventKind.DRAW for event in events)
        kept = without(before, move.cards) if isinstance(move, Play) else before
        drawn = without(self.position.hands[seat], kept) if drew else ()
        return Reply(Notice.MOVED, Deeds(events, drawn))

    def _choose(self, seat: int, arg: str) -> None:
        view, player, wanted = self.position.view(seat), self.players[seat], _parse(arg)
        if not isinstance(wanted, Play) or player.choices >= MOST_CHOICES:
            raise Refused(Notice.BAD_BUTTON)
        if not view.swapping:
            why = refusal(view, wanted)
        else:
            held = len(wanted.cards) == 1 and wanted.cards[0] in view.hand
            why = refusal(view, Step.READY) or (None if held else Refusal.NOT_HELD)
        if why:
            raise refused(why, stale=why is Refusal.NOT_HELD)
        if player.choice != wanted.cards:
            player.choice, player.choices = wanted.cards, player.choices + 1

    def _make(self, seat: int, move: Move, now: float) -> tuple[Event, ...]:
        moved, player = apply(self.position, seat, move), self.players[seat]
        if isinstance(moved, Refusal):
            raise refused(moved, stale=moved is Refusal.NOT_HELD)
        self.add_to_log([to_entry(event) for event in moved.events])
        if seat not in moved.game.swapping:
            player.choices = 0
        self.position, player.moves, player.choice = moved.game, player.moves + 1, ()
        player.forced = False
        kinds = {event.did for event in moved.events}
        if kinds & {EventKind.BURN_BY_TEN, EventKind.BURN_BY_FOUR}:
            player.burns += 1
        if EventKind.BLIND in kinds:
            self.turned_at = now
        return moved.events

    def forced_at(self, seat: int, turn_began: float) -> float | None:
        """Nobody is spared the suspense of turning a face-down card."""
        moves = legal_moves(self.position.view(seat)) if self.auto_draw else []
        return turn_began + BEAT if len(moves) == 1 and not isinstance(moves[0], Blind) else None

    def make_forced_move(self, seat: int, now: float) -> None:
        self._make(seat, legal_moves(self.position.view(seat))[0], now)
        self.players[seat].forced = True

    def is_rash(self, seat: int, verb: str, arg: str) -> bool:
        others = [m for m in legal_moves(self.position.view(seat)) if isinstance(m, Play | Blind)]
        return verb == Verb.MOVE and arg in (Step.TAKE, Step.CHANCE) and bool(others)

    def lessons(self, seat: int) -> list[str]:
        if seat not in self.position.acting:
            return []
        moves = legal_moves(self.position.view(seat))
        ranks = {move.cards[0].rank for move in moves if isinstance(move, Play)}
        useful = {
            Lesson.SWAP: self.position.swapping,
            Lesson.FIRST: ranks,
            Lesson.SPECIAL: ranks.intersection(SPECIAL_RANKS),
            Lesson.BLIND: any(isinstance(move, Blind) for move in moves),
        }
        return [lesson for lesson, applies in useful.items() if applies]

    def moves(self, seat: int) -> int:
        return self.players[seat].moves

    def computer_move(self, seat: int, level: Level, now: float) -> None:
        view = self.position.view(seat)
        self._make(seat, choose(view, level, Random(f"{view.turns}:{view.hand}")), now)

    def finish_move(self, seat: int, now: float) -> bool:
        """Somebody who has picked a rank plays all of it."""
        picked = self.players[seat].choice
        if not picked or refusal(self.position.view(seat), Play(picked)):
            return False
        self._make(seat, Play(picked), now)
        return True

    def leave(self, seat: int, now: float) -> None:
        self._make(seat, Step.LEAVE, now)

    def stop(self) -> None:
        self.position = stop(self.position)

    def special_moves(self, seat: int) -> int:
        return self.players[seat].burns

    def cards_held(self, seat: int) -> int:
        return self.position.view().total(seat)

    def is_whole(self, seats: int) -> bool:
        game = self.position
        named = {game.turn, *game.swapping, *game.out, *game.left, *game.places}
        rows = (game.hands, game.face_up, game.face_down, game.known, self.players)
        return all(len(row) == seats for row in rows) and named <= set(range(seats))


def deal_round(options: Options, seats: int, first: int | None, pick: str) -> IdiotRound:
    house = options.house
    rules = Rules(
        seven_turns_down=bool(house["seven_down"]),
        eight_skips=bool(house["eight_skips"]),
        no_easy_way_out=bool(house["no_easy_out"]),
        no_swapping=bool(house["no_swapping"]),
        play_on=bool(house["play_on"]),
    )
    players = [Player() for _ in range(seats)]
    return IdiotRound(deal(seats, rules, first=first), players, auto_draw=bool(house["auto_draw"]))


def _parse(text: str) -> Move:
    try:
        move = parse_move(text)
    except Malformed:
        raise Refused(Notice.BAD_BUTTON) from None
    if move in (Step.TIME_OUT, Step.LEAVE):
        raise Refused(Notice.BAD_BUTTON)
    return move
