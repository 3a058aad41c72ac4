"""The stored table. Defaults are left out of the JSON, so changing one changes the format."""

from enum import StrEnum, auto

from msgspec import Struct, field

from bot.table.settings import Language, Settings
from engine import Ending, Game, Law, Level

FORMAT = 2  # 1 had no computers, rematches or house rules, and reads as 2 without them
REMEMBERED_ACTIONS = 32
HOUR = 3600
DAY = 24 * HOUR


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()


LIFETIME = {Phase.LOBBY: HOUR, Phase.PLAYING: 7 * DAY, Phase.OVER: DAY}


class Record(Struct, omit_defaults=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class Shown(Record):
    """A message that is kept current. `mark` digests what it shows; `renew` asks for a new one."""

    message: int = 0
    mark: str = ""
    renew: bool = False


class Litter(Struct, frozen=True, omit_defaults=True):
    """A message to delete: an ephemeral one if it has a `user`."""

    chat: int
    message: int
    user: int = 0


class Seat(Record):
    user: int
    name: str
    level: Level | None = None  # a computer's
    private: bool = False  # the hand is in the private chat
    hand: Shown = field(default_factory=Shown)
    opening_until: float | None = None  # an ephemeral hand is on its way
    moves: int = 0
    looks: int = 0  # taps on My cards since the last move
    strikes: int = 0  # timeouts since the last tap
    wants_stop: bool = False
    down_at: float = 0  # when the hand came down to one card
    knocked_by: int | None = None  # the seat whose knock is being held
    no_knock_until: float = 0
    knocks: int = 0  # that caught somebody
    forget: bool = False  # asked to be forgotten, which waits for the end of the game

    @property
    def human(self) -> bool:
        return self.user > 0


class Turn(Record):
    """The clock runs only while the player can see that it is their turn."""

    began: float = 0
    spent: float = 0
    running_since: float | None = None
    reminder: Shown | None = None
    choice: str = ""  # the play being put together
    changes: int = 0


class Standing(Record):
    user: int
    name: str
    left: bool = False
    knocks: int = 0
    wins: int = 0  # this evening


class Result(Record):
    """The places so far, or all of them once there is an `ending`."""

    number: int
    places: list[Standing]
    ending: Ending | None = None
    secrets: tuple[Law, ...] = ()
    counted: bool = False  # in the statistics


class Display(Record):
    """How far the chat has caught up, and who is working on it."""

    board: Shown = field(default_factory=Shown)
    board_at: float = 0
    outbox: list[Result] = []
    litter: list[Litter] = []
    due: float | None = None
    painter: str = ""
    lease_until: float = 0
    failures: int = 0
    retry_at: float = 0


class Table(Record):
    format: int
    id: str
    chat: int
    topic: int
    title: str
    settings: Settings
    home_language: Language  # applies until the group chooses one
    touched: float
    phase: Phase = Phase.LOBBY
    number: int = 1  # of the game at this table
    seats: list[Seat] = []
    host: int | None = None
    game: Game | None = None
    turn: Turn = field(default_factory=Turn)
    result: Result | None = None
    caught_at: float = 0  # when a knock last landed
    rematch: bool = False  # the lobby deals by itself when everyone from `result` is back
    offer: tuple[Law, ...] = ()  # secret laws for the last winner to choose from
    secret: Law | None = None  # their choice
    deal_at: float | None = None  # when the lobby stops waiting for it
    order: list[int] = []  # the last game's players, starting with its first
    wins: dict[int, int] = {}  # this evening
    display: Display = field(default_factory=Display)
    asleep: bool = False  # the bot cannot post here, so nothing happens until somebody acts
    seen: list[int] = []  # the latest action ids

    @property
    def language(self) -> Language:
        return self.settings.language or self.home_language

    @property
    def is_open(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def solo(self) -> bool:
        return self.chat > 0

    @property
    def running(self) -> Game | None:
        return self.game if self.phase is Phase.PLAYING else None

    @property
    def on_turn(self) -> Seat | None:
        return self.seats[game.turn] if (game := self.running) else None

    def seat_of(self, user: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def people_playing(self) -> list[Seat]:
        game = self.game
        people = ((at, seat) for at, seat in enumerate(self.seats) if seat.human)
        return [seat for at, seat in people if not game or game.playing(at)]

    @property
    def chooser(self) -> Seat | None:
        offered = self.offer and self.phase is Phase.LOBBY and self.settings.rules.mao
        seat = self.seat_of(self.result.places[0].user) if offered and self.result else None
        return seat if seat and seat.human else None

    def stop_votes(self) -> tuple[int, int]:
        """Those cast, and those needed."""
        voters = self.people_playing()
        return sum(seat.wants_stop for seat in voters), len(voters) // 2 + 1

    def awaited(self) -> list[Standing]:
        places = self.result.places if self.rematch and self.result else []
        return [s for s in places if s.user > 0 and not s.left and not self.seat_of(s.user)]

    def note_action(self, action_id: int) -> None:
        self.seen = [*self.seen, action_id][-REMEMBERED_ACTIONS:]

    def discard(self, shown: Shown | None) -> None:
        if shown and shown.message:
            self.display.litter.append(Litter(self.chat, shown.message))

    def discard_hand(self, seat: Seat) -> None:
        if message := seat.hand.message:
            private, ephemeral = Litter(seat.user, message), Litter(self.chat, message, seat.user)
            self.display.litter.append(private if seat.private else ephemeral)
        seat.hand = Shown()
