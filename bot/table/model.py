"""A table's own state. Defaults are left out of the JSON, so changing one changes the format."""

from enum import StrEnum, auto
from hashlib import sha256

from msgspec import Struct, field

from bot.table.actions import Motion
from bot.table.languages import UNKNOWN_LOCALE, Locale
from bot.table.round import Levels, Round
from bot.table.settings import Settings
from bot.table.venue import Venue
from bot.texts import Language
from engine.common import Ending, Level
from engine.match import Goal, RoundScore

HOUR = 3600
DAY = 24 * HOUR


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


class Record(Struct, omit_defaults=True):
    """Its repr shows nothing, so that no hand reaches a log."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class Seat(Record):
    user: int
    name: str
    level: Level | None = None  # a computer's
    private: bool = False  # the hand is in the private chat
    locale: Locale = UNKNOWN_LOCALE
    looks: int = 0  # taps on My cards since the last move
    strikes: int = 0  # timeouts since the last tap
    rung: bool = False  # The group has heard a sound for this player since their last tap.
    pace: list[int] = []  # Their latest turns took so many seconds.
    late_turn: list[str] = []  # This part of the round's log was played for them when time was up.
    away: bool = False  # a computer minds the seat
    own_turns: int = 0
    minded_turns: int = 0
    missed_turns: int = 0  # played by a computer since the last own move
    pauses: int = 0
    nudges: bool = True  # in the private chat, until they say no or turn out not to have opened it
    unasked: bool = False  # wants no message about a rematch
    crowned: bool = False  # the group's champion of the month
    entry: int = 0  # among the players of a match
    removed: bool = False
    gone_home: bool = False  # left after finishing, so a rematch does not wait
    from_queue: bool = False  # and has not moved yet, so may not know that the game is on
    lessons_seen: list[str] | None = None  # None for somebody who needs no hints
    label: int = 0  # tells a table by invitation from its player's others
    at_several: bool = False  # tables in this place, so the hand says which it belongs to
    forget: bool = False  # asked to be forgotten, which waits for the end of the game

    @property
    def human(self) -> bool:
        return self.user > 0

    @property
    def was_minded(self) -> bool:
        """For most of its turns, which earns no win."""
        return self.minded_turns > self.own_turns or (self.away and not self.own_turns)

    @property
    def played_by(self) -> Level | None:
        """The computer that makes its moves, if one does."""
        return Level.NORMAL if self.away else self.level


class Pause(Record):
    by: str
    at: float
    until: float


class Turn(Record):
    """The clock runs only while the player can see that it is their turn."""

    began: float = 0
    spent: float = 0
    running_since: float | None = None
    reminded: bool = False
    warned: bool = False  # aloud, since the time is nearly gone
    begun_at: float | None = None  # the time spent at the player's last step towards a move
    limit: float | None = None  # holds for this turn, in place of the table's clock
    shown_left: int = 0  # rounded


class Standing(Record):
    user: int
    name: str
    left: bool = False
    removed: bool = False
    away: bool = False  # at the end
    minded: bool = False  # for most of its turns
    gone_home: bool = False
    special_moves: int = 0
    wins: int = 0  # this evening
    points: int | None = None  # in a match
    cards: int = 0  # A player who was placed by their cards held this many.
    tied: bool = False  # This player shares the place of the one who is listed just before.
    crowned: bool = False
    ask_in: Language | None = None  # for somebody whom a rematch asks in their private chat


class Feat(StrEnum):
    CHAMPION = auto()  # of a month, by its number
    LEADER = auto()  # of this month
    STREAK = auto()  # so many wins
    RIVALS = auto()  # two people's wins against each other this month


class Highlight(Record):
    """A result's one line of news."""

    feat: Feat
    who: list[Standing]
    numbers: tuple[int, ...] = ()


class Result(Record):
    number: int
    mode: str
    places: list[Standing]
    ending: Ending | None = None
    notes: tuple[str, ...] = ()
    counted: bool = False  # in the statistics
    resting: list[Standing] = []  # winners of this evening who sat this game out
    ended_by: list[Standing] = []
    highlight: Highlight | None = None
    step: int = 0  # of the ladder
    circle: int = 0  # A game by invitation was counted for this circle of friends.


class Match(Record):
    """Its rounds name each player by their position in `players`."""

    goal: Goal
    players: list[Standing] = []
    rounds: list[RoundScore[int]] = []
    left: list[int] = []  # in the order of leaving
    next_at: float | None = None  # between rounds


class Vote(Record):
    motion: Motion
    about: int = 0  # the user to skip or remove
    voters: list[int] = []
    until: float | None = None
    mark: str = ""  # This names the removed person whom the vote would let back in.

    @property
    def key(self) -> str:
        return f"{self.motion}{self.about or self.mark}"


class News(Record):
    """Something that the whole table is told: a motion that was carried or has failed, who has
    missed a rematch, or else a change of the clock."""

    number: int = 0
    by: list[Standing] = []
    motion: Motion | None = None
    about: Standing | None = None
    clock: int = 0
    turn: int = 0
    told: bool = False
    failed: Motion | None = None
    missed: list[Standing] = []

    @property
    def is_about_the_clock(self) -> bool:
        return not (self.motion or self.failed or self.missed)


class Rematch(Record):
    """A lobby that deals by itself when the last game's people are back, or have had time to be."""

    expected: list[Standing] = []  # stayed to the end of the last game, and have not declined
    offer: tuple[str, ...] = ()  # for the last winner to pick from
    pick: str = ""
    wait_until: float | None = None  # for those who are not back
    waited: bool = False  # long enough, or somebody has asked for the deal
    deal_at: float | None = None  # when the lobby stops waiting for the pick


class Table(Record):
    id: str
    chat: int
    topic: int
    title: str
    settings: Settings
    home_language: Language  # applies until the group chooses one
    touched: float
    forum: bool = False
    phase: Phase = Phase.OVER
    number: int = 0  # of the game at this table, or of the round in a match
    seats: list[Seat] = []
    host: int | None = None
    round: Round | None = None  # only its game looks inside
    played_with: Settings | None = None  # the round's, since `settings` can move on after it
    match: Match | None = None  # that the round is part of
    step: int = 0  # of the ladder, or 0 in a free game
    turn: Turn = field(default_factory=Turn)
    forced_at: float | None = None  # when the game moves for a person who has no choice
    pause: Pause | None = None
    votes: list[Vote] = []
    news: list[News] = []  # the latest, and all that are not told yet
    deserted_at: float | None = None  # when the last person went away
    unranked: bool = False  # the last game ended without places
    queue: list[Seat] = []  # for the next game
    result: Result | None = None
    unannounced: list[Result] = []
    rematch: Rematch | None = None
    reopens_at: float | None = None  # as a rematch
    order: list[int] = []  # the last game's players, starting with its first
    winners: list[Standing] = []  # this evening
    forgetting: list[int] = []  # asked to be forgotten, and then left the lobby
    revision: int = 0  # counts changes of the settings
    changes: dict[str, tuple[int, int]] = {}  # for each option: revision, and from which message
    label: int = 0  # its number among the open tables in its place, if there are several
    barred: list[str] = []  # These are the marks of the people who were removed this evening.
    barred_people: dict[str, Standing] = {}  # Each mark's owner is here until they are forgotten.
    # After a removal, Play again asks this circle of friends. It is 0 while there is none to ask,
    # and None at a table by invitation that has never removed anybody, or at any other table.
    stayers: int | None = None
    poster: str = ""  # the mark of whoever opened it, who is its host whenever they sit
    damaged: bool = False  # it stands in for one that could not be read
    expired: bool = False  # it goes once the chat is cleared up

    @property
    def language(self) -> Language:
        return self.settings.language or self.home_language

    def language_for(self, locale: Locale) -> Language:
        return locale.within(self.settings.language, self.home_language, alone=self.venue.solo)

    @property
    def is_open(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def venue(self) -> Venue:
        return Venue.of(self.chat)

    @property
    def running(self) -> Round | None:
        return self.round if self.phase is Phase.PLAYING else None

    @property
    def between_rounds(self) -> bool:
        return bool(self.match and self.match.next_at is not None)

    @property
    def acting(self) -> list[Seat]:
        """Those whom the game is waiting for."""
        return [self.seats[at] for at in self.running.progress.acting] if self.running else []

    @property
    def is_halted(self) -> bool:
        return self.pause is not None or self.deserted_at is not None

    @property
    def slow(self) -> bool:
        return self.settings.slow and self.venue.has_clock

    @property
    def people_on_turn(self) -> list[Seat]:
        if self.is_halted or self.forced_at is not None:
            return []
        return [seat for seat in self.acting if not seat.played_by]

    @property
    def levels(self) -> Levels:
        return [seat.level for seat in self.seats]

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.settings.game.seats[-1]

    def seat_of(self, user: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def queued(self, user: int | None) -> Seat | None:
        return next((seat for seat in self.queue if seat.user == user), None)

    def knows(self, user: int) -> bool:
        """Seated, queued or in the last game, and not removed."""
        is_here = self.seat_of(user) or self.queued(user) or user in self.order
        return bool(is_here) and not self.bars(user)

    def bars(self, user: int | None) -> bool:
        return bool(user and self.barred and mark_of(self.id, user) in self.barred)

    def is_whole(self) -> bool:
        return self.round.is_whole(len(self.seats)) if self.round else self.phase != Phase.PLAYING

    def has_left(self, seat: Seat) -> bool:
        return bool(self.round and self.seats.index(seat) in self.round.progress.left)

    def is_in_game(self, user: int | None) -> bool:
        """Seated in the lobby, or dealt into the running game and not gone from it."""
        seat = self.seat_of(user)
        return bool(seat and self.is_open and not self.has_left(seat))

    def people_still_here(self) -> list[Seat]:
        return [s for s in self.seats if s.human and not (s.gone_home or self.has_left(s))]

    def people_playing(self) -> list[Seat]:
        progress = self.round.progress if self.round else None
        people = ((at, seat) for at, seat in enumerate(self.seats) if seat.human)
        return [seat for at, seat in people if not progress or progress.playing(at)]

    def people_with_a_stake(self) -> list[Seat]:
        """Still playing, or waiting for a match's next round."""
        return self.people_still_here() if self.match else self.people_playing()

    @property
    def chooser(self) -> Seat | None:
        """The last winner, while they have something to pick for a rematch in the same mode."""
        if not (self.phase is Phase.LOBBY and self.rematch and self.rematch.offer and self.result):
            return None
        seat = self.seat_of(self.result.places[0].user)
        return seat if seat and seat.human and self.result.mode == self.settings.mode else None

    def vote(self, key: str) -> Vote | None:
        return next((vote for vote in self.votes if vote.key == key), None)

    def count(self, vote: Vote) -> tuple[list[Seat], int]:
        """Who is for it, and how many it takes: most of the people who are there.

        Where no timeout will come soon, a player who has been reminded is not asked about their
        own skip. Otherwise one of two players could hold up the game for ever.
        """
        is_stuck = self.turn.reminded and (self.slow or not self.settings.clock)
        overdue = vote.about if vote.motion is Motion.SKIP and is_stuck else None
        there = [s for s in self.people_still_here() if not (s.away or s.user == overdue)]
        return [seat for seat in there if seat.user in vote.voters], len(there) // 2 + 1

    @property
    def room_for_people(self) -> int:
        """Computers give way."""
        return max(self.settings.game.seats[-1] - sum(seat.human for seat in self.seats), 0)

    def awaited(self) -> list[Standing]:
        """The last game's people who are not back, as far as there are seats for them."""
        expected = self.rematch.expected if self.rematch else []
        absent = [each for each in expected if not self.seat_of(each.user)]
        return absent[: self.room_for_people]


def mark_of(table: str, user: int) -> str:
    """Recognises a person at one table. It is too short to tell who they are, so it can stay when
    they ask to be forgotten."""
    return sha256(f"{table}:{user}".encode()).hexdigest()[:5]
