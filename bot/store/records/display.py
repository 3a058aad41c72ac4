"""The part of a table's document that says how far its chat has caught up."""

from enum import StrEnum, auto

from msgspec import Struct, field

from bot.table.languages import UNKNOWN_LOCALE, Locale
from bot.table.model import Record
from bot.table.venue import NO_CHAT


class Thread(Struct, frozen=True, omit_defaults=True):
    """Where in a chat a new message goes."""

    topic: int = 0
    reply_to: int = 0  # only a reply gets into the comments on a channel's post
    direct: int = 0  # one person's topic among a channel's direct messages


MAIN_THREAD = Thread()


class SentMessage(Record):
    """A message that is kept current. `message` is 0 until there is one."""

    message: int = 0
    digest: str = ""  # of what it shows
    renew: bool = False  # it should be sent again, at the bottom


class HandMessage(SentMessage):
    private: bool = False
    choices: str = ""  # digests the turn and the moves that it last offered
    turn: int | None = None  # the last that it offered moves for
    opening_until: float | None = None  # an ephemeral one is on its way
    watching_until: float | None = None  # its owner has the Mini App open, and needs no hand
    previous: int = 0  # the one that it replaces, which stays until this one shows the cards
    sent_at: float = 0
    lines_then: float = 0  # the chat's count of lines when it was sent
    tap: str = ""  # its owner's latest, which lets a bot without admin rights send a new one
    tap_until: float = 0
    heard_at: float = 0  # when its owner last came to the private chat
    shut_out: bool = False  # of that chat, by a block or for want of a Start
    rings: bool = False  # when it is next sent

    @property
    def is_missing(self) -> bool:
        return not (self.private or self.message or self.opening_until or self.watching_until)


class InlineBoard(Record):
    """A message that somebody posted through the bot, which can only edit it."""

    message: str
    digest: str = ""
    not_before: float = 0
    chat: str = ""  # Telegram's `chat_instance`, which tells chats apart but is no address.
    found_at: float = 0  # The bot learns of the message only when somebody taps it.


class Cue(Record):
    """Telling those on turn, by a new message, that the game is waiting for them."""

    turn: int
    reminder: bool = False  # and not the first word of it
    last_call: bool = False
    rings: bool = False  # Its message to the group makes a sound.
    first: bool = False  # of the game, so its message's id tells what has come after the lobby
    in_private: list[int] = []  # who has yet to be told there
    ahead: list[int] = []  # next in turn, and asked to fetch their hands by the same board
    on_board: bool = False  # the board mentions them
    board_due: bool = False  # and has yet to be sent anew
    note_due: bool = False  # or else a short note to the group has
    notes: list[tuple[int, int]] = []  # those sent: chat and id

    @property
    def key(self) -> tuple[int, bool, bool]:
        return self.turn, self.reminder, self.last_call


class Activity(Record):
    """What is known of the talk in the chat."""

    lines: float = 0  # counted until `at`
    at: float = 0
    last_id: int = 0
    recent_lines: float = 0  # these two fade with time, and give the rate
    recent_seconds: float = 0
    searched_at: float = 0  # when a player last had to ask for a hand that they had
    presumed_until: float = 0  # lively, on that evidence alone
    refuted_at: float = 0  # when ids last showed that evidence to be wrong
    hears_chat: bool = False  # as an admin does, or a bot without privacy mode
    not_admin: bool = False


class Panel(SentMessage):
    """Open settings: for one person's eyes if it has a `user`."""

    user: int = 0
    page: int = 0
    locale: Locale = UNKNOWN_LOCALE  # its owner's


class Disposal(StrEnum):
    DELETE = auto()
    STRIP = auto()  # keep the text, and remove the buttons
    BLANK = auto()  # for one that is too old to be deleted


class DeadMessage(Struct, frozen=True, omit_defaults=True):
    """One that has done its job: ephemeral if it has a `user`."""

    chat: int
    message: int
    user: int = 0
    disposal: Disposal = Disposal.DELETE


class Lease(Record):
    """Which process is painting the table, and for how long at most."""

    holder: str = ""
    until: float = 0


class Display(Record):
    chat: int
    number: int = 0  # the game that the board and hands belong to
    thread: Thread = MAIN_THREAD
    board: SentMessage = field(default_factory=SentMessage)
    board_at: float = 0
    hands: dict[int, HandMessage] = {}  # by user
    board_sent_at: float = 0
    board_lines: float = 0  # the chat's count of lines when it was sent
    pushed_at: float = 0  # when a message of ours last pushed the hands up
    dealt: bool = False
    first_cue_due: bool = False
    votes: dict[str, SentMessage] = {}  # by the vote's key
    watched_until: float = 0  # in the Mini App, by anybody
    cue: Cue | None = None
    activity: Activity = field(default_factory=Activity)
    invitations: dict[int, int] = {}  # private results whose Play again is live, by user
    asked: dict[int, SentMessage] = {}  # to a rematch, by user
    inline: InlineBoard | None = None
    inline_copies: list[InlineBoard] = []  # One inline result can be posted more than once.
    codes: list[str] = []  # The table's links have had one code for each of the bot's tokens.
    panels: list[Panel] = []
    play_again: int = 0  # the result whose button is live
    dead: list[DeadMessage] = []
    known_ids: list[int] = []  # These are the bot's latest public messages in the group.
    may_have_stray: bool = False  # A send after the last of those got no reply.
    damage_untold: bool = False

    due: float | None = None
    lease: Lease | None = None
    failures: int = 0
    retry_at: float = 0
    asleep: bool = False  # the bot cannot post here, so the clock stands still
    asleep_since: float = 0

    @property
    def inline_boards(self) -> list[InlineBoard]:
        return [self.inline, *self.inline_copies] if self.inline else []

    def inline_board(self, message: object) -> InlineBoard | None:
        return next((board for board in self.inline_boards if board.message == message), None)

    def set_inline_boards(self, boards: list[InlineBoard]) -> None:
        self.inline = boards[0] if boards else None
        self.inline_copies = boards[1:]

    def without_hand(self) -> list[int]:
        return [user for user, hand in self.hands.items() if hand.is_missing]

    def address(self, user: int) -> tuple[int, int]:
        """The chat of a message for that person's eyes, and its receiver if it is ephemeral."""
        return (user, 0) if self.chat == NO_CHAT else (self.chat, user)

    def drop(self, message: int, user: int = 0) -> None:
        chat, receiver = self.address(user)
        self.dead.append(DeadMessage(chat, message, receiver))

    def drop_cue(self) -> None:
        if self.cue:
            self.first_cue_due |= self.cue.first and (self.cue.note_due or self.cue.board_due)
            self.dead += [DeadMessage(chat, message) for chat, message in self.cue.notes]
        self.cue = None

    def forget(self, user: int) -> None:
        for panel in self.panels:
            if panel.user == user:
                self.drop(panel.message, user)
        self.panels = [panel for panel in self.panels if panel.user != user]
        self.invitations.pop(user, None)

    def distrust(self) -> None:
        """For a display restored from a snapshot, which the chat may have got ahead of."""
        for message in (self.board, *self.hands.values()):
            message.digest = ""
        for board in self.inline_boards:
            board.digest = ""
        self.lease = None
