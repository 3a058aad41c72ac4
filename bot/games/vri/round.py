"""Vri åtter as the table's `Round`."""

from random import Random

from bot.games.vri import forced, knocks, turns
from bot.games.vri.modes import MODES, law_from_text, law_to_text, rules_of
from bot.games.vri.replies import CALL, KNOCK, Lesson, VriNotice
from bot.games.vri.state import Player, SeatView, State
from bot.table.actions import Notice, Reply, Verb
from bot.table.game import CountedHand, Levels, Options, Progress
from engine import (
    MIN_PLAYERS,
    Knock,
    Level,
    Play,
    Refusal,
    Step,
    choose,
    deal,
    followers,
    hand_points,
    leads,
    refusal,
    round_points,
    secret_laws,
    stop,
)

LAWS_OFFERED = 3
LARGEST_SET = 4
COMPUTERS_CALL = {Level.EASY: 0.5, Level.NORMAL: 0.9, Level.HARD: 0.97}


class VriRound(State, tag="vri"):
    @property
    def progress(self) -> Progress:
        game = self.position
        return Progress(
            game.turns,
            () if game.ending else (game.turn,),
            game.out,
            game.left,
            game.places,
            game.ending,
            game.direction,
            last_actor=game.history[-1].seat if game.history else None,
            urgent_at=self.urgent_at,
        )

    def view(self, seat: int | None) -> SeatView:
        player = Player() if seat is None else self.players[seat]
        on_turn = self.position.on_turn(seat)
        return SeatView(
            self.position.view(seat),
            turns.chosen(self.choice if on_turn else ""),
            player.drew,
            player.stuck,
            player.passed,
            on_turn and self.shows_other_sets,
        )

    def act(self, seat: int, verb: str, arg: str, now: float) -> Reply:
        if verb == CALL:
            self.make(seat, Step.CALL, now)
            return Reply(detail=VriNotice.CALLED)
        if verb == KNOCK:
            knocks.knock(self, seat, now)
            return Reply(detail=VriNotice.KNOCKED)
        if verb == Verb.CHOOSE:
            return Reply(detail=turns.choose(self, seat, arg))
        return Reply(Notice.MOVED, turns.move(self, seat, arg, now))

    def forced_at(self, seat: int, turn_began: float) -> float | None:
        return forced.forced_at(self, seat, turn_began)

    def make_forced_move(self, seat: int, now: float) -> None:
        forced.make_forced_move(self, seat, now)

    def is_rash(self, seat: int, verb: str, arg: str) -> bool:
        view = self.position.view(seat)
        if verb == KNOCK:
            return refusal(view, Knock()) is Refusal.FALSE_KNOCK
        return verb == Verb.MOVE and arg in (Step.DRAW, Step.PASS) and bool(leads(view))

    def lessons(self, seat: int) -> list[str]:
        if not self.position.on_turn(seat):
            return []
        view = self.position.view(seat)
        fitting, near_the_end = leads(view), 1 < len(view.hand) <= LARGEST_SET + 1
        useful = {
            Lesson.CALL: near_the_end and not (self.calls_itself or refusal(view, Step.CALL)),
            Lesson.FIRST: fitting,
            Lesson.WILD: any(card.rank == view.rules.wild for card in fitting),
            Lesson.SET: any(followers(view, (card,)) for card in fitting),
        }
        return [lesson for lesson, applies in useful.items() if applies]

    def spare_reflexes(self, now: float, only: int | None = None) -> None:
        self.calls_itself |= only is None
        for seat in self.position.exposed:
            if only in (None, seat) and not refusal(self.position.view(seat), Step.CALL):
                self.make(seat, Step.CALL, now)

    def moves(self, seat: int) -> int:
        return self.players[seat].moves

    def computer_move(self, seat: int, level: Level, now: float) -> None:
        self.land_knock(seat, now)  # first, since it changes what can be played
        rng = Random(f"{self.position.seed}:move:{seat}:{self.moves(seat)}")
        move = choose(self.position.view(seat), level, rng)
        self.make(seat, move, now)
        must_call = isinstance(move, Play) and seat in self.position.exposed
        remembers = must_call and rng.random() < COMPUTERS_CALL[level]
        if remembers and not refusal(self.position.view(seat), Step.CALL):
            self.make(seat, Step.CALL, now)

    def finish_move(self, seat: int, now: float) -> bool:
        return turns.finish(self, seat, now)

    def leave(self, seat: int, now: float) -> None:
        self.make(seat, Step.LEAVE, now)

    def stop(self) -> None:
        self.follow(stop(self.position))

    def next_due(self, levels: Levels) -> float | None:
        return knocks.next_due(self, levels)

    def tick(self, levels: Levels, now: float) -> None:
        knocks.land_due(self, levels, now)

    def resume(self, now: float) -> None:
        knocks.start_afresh(self, now)

    def special_moves(self, seat: int) -> int:
        return self.players[seat].knocks

    def notes(self) -> tuple[str, ...]:
        return tuple(map(law_to_text, self.position.secrets)) if self.position.ending else ()

    def offer(self, options: Options) -> tuple[str, ...]:
        if not self.position.secrets or options.mode not in MODES:
            return ()
        laws = secret_laws(MIN_PLAYERS, rules_of(options), f"{self.position.seed}:offer")
        return tuple(map(law_to_text, laws[:LAWS_OFFERED]))

    def cards_held(self, seat: int) -> int:
        return len(self.position.hands[seat])

    def points(self, seats: int) -> tuple[int, ...]:
        return round_points(self.position)

    def counted_hands(self) -> list[CountedHand]:
        game = self.position
        losers = [seat for seat in game.places[1:] if game.hands[seat] and game.rules.for_points]
        return [
            CountedHand(seat, game.hands[seat], hand_points(game.hands[seat], game.rules))
            for seat in losers
        ]

    def is_whole(self, seats: int) -> bool:
        game = self.position
        named = {game.turn, *game.out, *game.left, *game.exposed, *game.places}
        counted = len(game.hands) == len(self.players) == seats
        return counted and named <= set(range(seats)) and bool(game.pile)


def deal_round(options: Options, seats: int, first: int | None, pick: str) -> VriRound:
    secret = law_from_text(pick) if pick else None
    game = deal(seats, rules_of(options, seats), first=first, secret=secret)
    players = [Player() for _ in range(seats)]
    return VriRound(game, players, auto_draw=bool(options.house["auto_draw"]))
