"""All that a table knows about a card game, and the games that the app has plugged in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from bot.table.actions import Notice, Refused, Reply, Role
from engine.cards import Cards
from engine.common import Ending, Level
from engine.match import Goal, Length

Levels = Sequence[Level | None]  # for each seat, how a computer plays it, if one does
BEAT = 1.0  # seconds before a forced move ends a turn, so that people can follow
TOLD_BY_THE_TABLE: set[str] = {Notice.GAME_OVER, Notice.NOT_PLAYING, Notice.NOT_YOUR_TURN}
LONGEST_LOG = 1500  # events


class Options(NamedTuple):
    """A mode, with the value of each of its game's house rules."""

    mode: str
    house: Mapping[str, int]
    match: bool = False


class CountedHand(NamedTuple):
    seat: int
    cards: Cards
    points: int


class Progress(Struct, frozen=True):
    """Seats count from 0. `places` is empty until the end, and then too if nobody has won."""

    turn: int  # changes whenever the clock should start afresh
    acting: tuple[int, ...]  # the seats that the game is waiting for
    out: tuple[int, ...] = ()  # in the order of finishing
    left: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    ending: Ending | None = None
    direction: int = 1
    last_actor: int | None = None
    urgent_at: float = 0  # when something last happened that everybody must see soon
    starter: int | None = None  # if that is decided only after the deal

    def playing(self, seat: int) -> bool:
        return seat not in self.out and seat not in self.left


class Round(Struct, omit_defaults=True, tag_field="game", kw_only=True):
    """One game from its deal to its places. It is stored with the table, under its game's name."""

    log: str = ""  # what everybody saw, one word for each event, which only the game can read
    logged: int = 0  # counts those that have been dropped too

    def __repr__(self) -> str:
        """Shows nothing, so that no hand reaches a log."""
        return f"<{type(self).__name__}>"

    def add_to_log(self, entries: Sequence[str]) -> None:
        self.log, self.logged = " ".join([self.log, *entries]).strip(), self.logged + len(entries)
        if self.logged > LONGEST_LOG:
            self.log = " ".join(self.latest(LONGEST_LOG))

    def latest(self, count: int) -> list[str]:
        """Entries of the log, oldest first."""
        return self.log.rsplit(maxsplit=count)[-count:] if count > 0 else []

    @property
    @abstractmethod
    def progress(self) -> Progress: ...

    @abstractmethod
    def view(self, seat: int | None) -> object:
        """All that this seat, or an onlooker, may know. Equal views give equal screens."""

    @abstractmethod
    def act(self, seat: int, verb: str, arg: str, now: float) -> Reply:
        """Takes `Verb.MOVE`, `Verb.CHOOSE` or a verb of the game's own, or raises `Refused`."""

    @abstractmethod
    def moves(self, seat: int) -> int:
        """Counts the seat's own moves, so that a button made for an earlier one is refused."""

    @abstractmethod
    def computer_move(self, seat: int, level: Level, now: float) -> None: ...

    @abstractmethod
    def leave(self, seat: int, now: float) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    def finish_move(self, seat: int, now: float) -> bool:
        """Makes the move that the seat's player has begun. False if there is none."""
        return False

    def forced_at(self, seat: int, turn_began: float) -> float | None:
        """When to `make_forced_move` for a person on turn, if they have nothing to decide."""
        return None

    def make_forced_move(self, seat: int, now: float) -> None: ...

    def is_rash(self, seat: int, verb: str, arg: str) -> bool:
        """Whether this would cost the player, when they may well have aimed at something else."""
        return False

    def lessons(self, seat: int) -> list[str]:
        """The names of the hints that a newcomer could use for this move, the most urgent first."""
        return []

    def spare_reflexes(self, now: float, only: int | None = None) -> None:
        """Does whatever would need a quick finger: for one seat, or for all in a slow game."""

    def next_due(self, levels: Levels) -> float | None:
        """When the game itself next needs a `tick`."""
        return None

    def tick(self, levels: Levels, now: float) -> None: ...

    def resume(self, now: float) -> None:
        """The players could not be heard until now, so the game's own deadlines start afresh."""

    def special_moves(self, seat: int) -> int:
        """What the statistics count for this game besides places."""
        return 0

    def notes(self) -> tuple[str, ...]:
        """What is revealed at the end, in a form that the game's screens can read."""
        return ()

    def offer(self, options: Options) -> tuple[str, ...]:
        """What the winner may pick from for a rematch, likewise."""
        return ()

    def cards_held(self, seat: int) -> int:
        """A game that ends early places those who are still playing by this, fewest first."""
        return 0

    def placed_by_cards(self) -> dict[int, int]:
        """The number of cards of each seat that was placed by them. Equal numbers share a place."""
        progress = self.progress
        if progress.ending is Ending.PLAYED_OUT:
            return {}
        held = {seat: self.cards_held(seat) for seat in progress.places if progress.playing(seat)}
        return {seat: count for seat, count in held.items() if count}

    def points(self, seats: int) -> tuple[int, ...]:
        """What each seat scores in a match: one point for each player that it finished ahead of."""
        places = self.progress.places
        cards = self.placed_by_cards()
        points = []
        for seat in range(seats):
            later = places[places.index(seat) + 1 :]
            points.append(sum(seat not in cards or cards.get(at) != cards[seat] for at in later))
        return tuple(points)

    def counted_hands(self) -> list[CountedHand]:
        """The cards behind those points, which everybody is then shown."""
        return []

    def is_whole(self, seats: int) -> bool:
        """False if the stored state contradicts itself."""
        return True


class Game(ABC):
    """What a table needs of a game. `bot.screens.game.GameWithScreens` adds how it looks."""

    name: str  # the tag of its `Round`
    round_type: type[Round]
    seats: range
    house_rules: Mapping[str, tuple[int, ...]] = {}  # each one's values, the usual one first
    unlisted: tuple[str, ...] = ()  # modes that are only asked for by name
    verbs: Mapping[str, Role] = {}  # its own letters for buttons, and who may use them

    @abstractmethod
    def deal(self, options: Options, seats: int, first: int | None, pick: str) -> Round:
        """`first` is the seat to start, if the table has a wish. `pick` is from an `offer`."""

    def match_goal(self, players: int, length: Length) -> Goal:
        return Goal(rounds=2 + list(Length).index(length))

    @cached_property
    def modes(self) -> Mapping[str, Mapping[str, int]]:
        """Each with its own values for some house rules."""
        return {self.name: {}}


GAMES: dict[str, Game] = {}  # filled by the app


def refused(why: StrEnum, *, stale: bool = False) -> Refused:
    """An engine's refusal. The game words it, unless the table has a notice of the same name."""
    if why in TOLD_BY_THE_TABLE:
        return Refused(Notice(why))
    return Refused(Notice.STALE if stale else Notice.NOTHING, why)


def game_of(mode: str) -> Game:
    for game in GAMES.values():
        if mode in game.modes:
            return game
    raise LookupError(mode)


def modes() -> list[str]:
    return [mode for game in GAMES.values() for mode in game.modes]


def listed_modes() -> list[str]:
    return [mode for mode in modes() if mode not in game_of(mode).unlisted]


def own_verbs() -> set[str]:
    return {verb for game in GAMES.values() for verb in game.verbs}
