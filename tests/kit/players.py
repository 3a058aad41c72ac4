"""People who play by what is on their screen, and by nothing else."""

import asyncio
import re
from contextlib import suppress
from random import Random

from bot.requests.double_taps import WITHIN as DOUBLE_TAP
from bot.screens.screen import AS_TEXT, SIGNS
from bot.sim.telegram.people import Phone
from bot.table.actions import Notice, Verb
from tests.kit.wording import either

NAMES = ["Kari", "Ola", "Per", "Ingrid", "Nils", "Sigrid", "Åse", "Lars", "Tove", "Emil", "Nora"]
CLOCK, LANGUAGE, GAME = "⏱", "🌐", "🎴"  # pages of Settings
CARD = re.compile(r"(?<![\w])(10|[2-9JQKA])([♠♥♦♣])")
_LETTERS = {sign[0]: str(suit) for suit, sign in SIGNS.items()}


YOUR_TURN = tuple(text("") for text in either("your_turn"))
LEADERBOARD = [re.sub("<.*?>", "", title) for title in either("leaderboard")]
TRY_AGAIN = [
    notices[notice]
    for notices in either("notices")
    for notice in (Notice.TRY_AGAIN, Notice.MEMBERSHIP_UNKNOWN)
]
_HAND_WORDS = (
    *(w for name in ("top_card", "your_cards", "waiting_for_deal") for w in either(name)),
    *either("you_won"),
    *(words for places in either("you_placed") for words in places.values()),
)
_ON_A_HAND = re.compile("|".join(map(re.escape, _HAND_WORDS)))
SUIT_NAMES = [name for names in either("suits") for name in names.values()]


def is_result(text):
    """A result's places begin with the gold medal. It need not have a loser."""
    return "\n🥇 " in text and not text.startswith(tuple(LEADERBOARD))


def cards_in(text):
    return [rank + _LETTERS[sign] for rank, sign in CARD.findall(text)]


def everything_on(message):
    return " ".join([message.text, *(button["text"] for button in message.buttons)])


def label_of(button):
    """Without the emoji that a label may start with."""
    return re.sub(r"^[^\w+]+", "", text_of(button))


def text_of(button):
    """With its suit signs as a message's text has them."""
    return re.sub("([♠♣])", f"\\1{AS_TEXT}", button["text"])


def came_to_nothing(tap):
    return not tap.answered.is_set() or tap.toast in TRY_AGAIN


async def until(chat, condition, seconds=60):
    """Waits for the chat to change until the condition holds, and returns its value."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):
            await chat.changed.wait()
    return value


class Player(Phone):
    pause = 4  # after each thing they do, so that the chat has caught up

    def __setattr__(self, name, value):
        """Somebody who is handed this phone is in its chat too."""
        if name == "user" and hasattr(self, "chat"):
            self.chat.members.add(value.id)
        super().__setattr__(name, value)

    def from_bot(self):
        return [message for message in self.screen() if message.sender == self.world.bot]

    def button(self, *labels):
        """The lowest button on the screen with such a label, and its message."""
        for message in reversed(self.screen()):
            for button in message.buttons:
                if label_of(button) in labels or text_of(button) in labels:
                    return message, button
        return None

    def sees(self, text):
        return any(text in message.text for message in self.from_bot())

    @property
    def last(self):
        return self.from_bot()[-1]

    @property
    def board(self):
        boards = (m for m in reversed(self.from_bot()) if not m.receiver and m.text[0] == "🎴")
        return next(boards, None)

    @property
    def hand(self):
        own = (m for m in reversed(self.from_bot()) if m.receiver or self.chat.id > 0)
        return next((m for m in own if _ON_A_HAND.search(m.text)), None)

    @property
    def cards(self):
        parts = re.split("|".join(either("your_cards")), self.hand.text if self.hand else "")
        return cards_in(parts[1]) if len(parts) > 1 else []

    @property
    def on_turn(self):
        return bool(self.hand) and self.hand.text.startswith(YOUR_TURN)

    @property
    def labels(self):
        return [text_of(button) for button in self.hand.buttons]

    def sees_result(self):
        """Of the latest game: a rematch's board stands below the result before it."""
        for message in reversed(self.from_bot()):
            if is_result(message.text):
                return True
            if message.text[0] == "🎴" and not message.receiver:
                return False
        return False

    async def says(self, text, **how):
        self.say(text, **how)
        await asyncio.sleep(self.pause)

    async def presses(self, message, data):
        tap = self.tap(message, data)
        with suppress(TimeoutError):
            await asyncio.wait_for(tap.answered.wait(), 16)
        return tap

    async def taps(self, *labels, pause=None):
        message, button = await until(self.chat, lambda: self.button(*labels))
        tap = await self.presses(message, button["callback_data"])
        await asyncio.sleep(self.pause if pause is None else pause)
        return tap

    async def taps_under_more(self, *labels):
        await self.taps(*either("more"))
        return await self.taps(*labels)

    async def turns_to(self, page):
        """From the first page of Settings to the one whose button starts with this sign."""
        labels = (b["text"] for message in reversed(self.screen()) for b in message.buttons)
        await self.taps(next(label for label in labels if label.startswith(page)))

    async def sets(self, page, label, pause=None):
        await self.says("/settings")
        await self.turns_to(page)
        return await self.taps(label, pause=pause)

    async def goes_private(self):
        """By the link under More. Returns their phone with the private chat open."""
        await self.taps(*either("more"))
        link = self.button(*either("private_chat"))[1]["url"]
        await self.taps(*either("close"), pause=0)
        alone = self.follow(link)
        await asyncio.sleep(self.pause)
        return alone

    async def stops(self):
        """As an admin of the group for a moment, or alone. Either is asked first."""
        admins = self.chat.admins
        self.chat.admins = admins | {self.user.id}
        await self.says("/stop")
        if self.button(*(answers[Verb.STOP] for answers in either("answers"))):
            await self.taps(*(answers[Verb.STOP] for answers in either("answers")))
        self.chat.admins = admins

    async def asks_to_be_forgotten(self):
        await self.says("/forgetme")
        return await self.taps(*(answers[Verb.FORGET] for answers in either("answers")))

    def pick(self, rng):
        """Sheds all it can, keeps eights for last, and draws only when it must."""
        buttons = [button for button in self.hand.buttons if "callback_data" in button]
        suits = [b for b in buttons if any(name in b["text"] for name in SUIT_NAMES)]
        cards = [b for b in buttons if CARD.search(b["text"])]
        steps = [b for b in buttons if label_of(b) in (*either("draw"), *either("pass_"))]
        if suits:
            return max(suits, key=lambda button: button["text"][-2])
        if not cards:
            return rng.choice(steps)
        ranks = [CARD.search(b["text"])[1] for b in cards if len(cards_in(b["text"])) == 1]
        rank = rng.choice([each for each in ranks if each != "8"] or ranks)
        plays = [b for b in cards if CARD.search(b["text"])[1] == rank]
        most = max(len(cards_in(b["text"])) for b in plays)
        return rng.choice([b for b in plays if len(cards_in(b["text"])) == most])


class Autopilot:
    """Plays one seat until the result is up, and finds its hand again if it goes missing."""

    def __init__(self, player, think=1.0, patience=10.0, calls=1.0):
        self.player, self.at_hand = player, player
        self.think, self.patience, self.calls = think, patience, calls
        self.rng = Random(player.user.id)
        self.taps = []
        self._acted_on, self._turn_ended = None, False

    def has_a_move(self):
        player = self.at_hand
        return player.on_turn and player.hand.shown is not self._acted_on

    async def play(self):
        while not self.player.sees_result():
            try:
                await until(self.at_hand.chat, self._ready, self.patience)
            except TimeoutError:
                await self._look_again()
                continue
            if self.has_a_move():
                await asyncio.sleep(self.think)
                await self.move()

    def _ready(self):
        return self.has_a_move() or self.player.sees_result()

    async def move(self):
        player = self.at_hand
        if not self.has_a_move():
            return
        hand, button, held = player.hand, player.pick(self.rng), len(player.cards)
        self._acted_on = hand.shown
        tap = await self._press(player, hand, button)
        played = tap.toast.startswith(tuple(text("").strip(" .") for text in either("you_played")))
        self._turn_ended = played or any(text in tap.toast for text in either("you_passed"))
        one_left = played and held - len(cards_in(tap.toast.splitlines()[0])) == 1
        if (
            one_left
            and self.rng.random() < self.calls
            and (call := player.button(*either("call"), "Olsen!"))
        ):
            await self._press(player, *call)

    async def _look_again(self):
        player, board = self.player, self.player.board
        waited_for = board and f"▶️ {player.user.name} " in board.text
        found = player.button(*either("my_cards"))
        unanswered = self.at_hand.on_turn and not self._turn_ended
        if unanswered and not found and self.taps and came_to_nothing(self.taps[-1]):
            self._acted_on = None  # a solo game has no My cards, so the move is tapped again
        if not found or not (waited_for or unanswered or not self.at_hand.hand):
            return
        self._acted_on = None
        mine = (b for b in (board.buttons if board else ()) if label_of(b) in either("my_cards"))
        tap = await self._press(player, *next(((board, button) for button in mine), found))
        if tap.url:
            self.at_hand = player.follow(tap.url)

    async def _press(self, player, message, button):
        self.taps.append(tap := await player.presses(message, button["callback_data"]))
        return tap


async def gather_round(players, command="/new", computers=0):
    """Opens a table, seats everyone and deals."""
    host, *guests = players
    host.say(command)
    for guest in guests:
        for _ in range(10):
            if not came_to_nothing(await guest.taps(*either("join"), pause=0)):
                break
            await asyncio.sleep(1)
    for _ in range(computers):
        await host.taps(*either("add_computer"), pause=DOUBLE_TAP)
    await host.taps(*either("deal"), pause=0)


async def play_on(players, seconds=7200, **manner):
    pilots = [Autopilot(player, **manner) for player in players]
    async with asyncio.timeout(seconds):
        await asyncio.gather(*(pilot.play() for pilot in pilots))
    return pilots
