"""A tiny game in which everybody acts at once.

Each seat holds the ace to the three of its own suit, and lays one in secret. The highest number
that only one seat has laid wins; with no such number, all lay again. Computers all lay the ace at
first, so that a game outlasts one timeout.
"""

from types import SimpleNamespace

from bot.screens.choices import Choices, Option
from bot.screens.game import GameWithScreens
from bot.screens.layout import Holding, Layout
from bot.table.actions import Notice, Refused, Reply, Role, Verb
from bot.table.game import Progress, Round
from engine.common import Ending

WAVE = "w"


class ShowdownRound(Round, tag="showdown"):
    laid: list[int]
    highest: int
    trick: int = 0
    waves: int = 0
    left: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    ending: Ending | None = None

    @property
    def progress(self):
        waiting = tuple(seat for seat in self._in() if not self.laid[seat] and not self.ending)
        return Progress(self.trick, waiting, (), self.left, self.places, self.ending)

    @property
    def position(self):
        ranks = list(enumerate("A2345"[: self.highest], 1))
        seats = zip(self.laid, "SHDC", strict=False)
        hands = [[rank + suit for n, rank in ranks if n != laid] for laid, suit in seats]
        return SimpleNamespace(hands=hands, pile=())

    def _in(self):
        return [seat for seat in range(len(self.laid)) if seat not in self.left]

    def _settle(self):
        alone = [seat for seat in self._in() if self.laid.count(self.laid[seat]) == 1]
        if len(self._in()) == 1 or (alone and not self.progress.acting):
            ranked = sorted(self._in(), key=lambda seat: (seat not in alone, -self.laid[seat]))
            self.places = (*ranked, *self.left)
            self.ending = Ending.PLAYED_OUT
        elif not self.progress.acting:
            self.laid = [0] * len(self.laid)
            self.trick += 1

    def view(self, seat):
        hands = self.position.hands
        own = () if seat is None else hands[seat]
        return SimpleNamespace(hand=own, sizes=[*map(len, hands)], waves=self.waves)

    def act(self, seat, verb, arg, now):
        if verb == WAVE:
            self.waves += 1
            return Reply(detail="You waved.")
        if self.laid[seat] or arg not in map(str, range(1, self.highest + 1)):
            raise Refused(detail="You can't lay that.")
        self.laid[seat] = int(arg)
        self._settle()
        return Reply(Notice.MOVED, f"You laid {arg}.")

    def moves(self, seat):
        return self.trick + bool(self.laid[seat])

    def computer_move(self, seat, level, now):
        self.act(seat, Verb.MOVE, str(1 + seat * self.trick % self.highest), now)

    def leave(self, seat, now):
        self.left += (seat,)
        self.laid[seat] = 0
        self._settle()

    def stop(self):
        self.ending = Ending.STOPPED

    def notes(self):
        return (f"Numbers: {' '.join(map(str, self.laid))}",) if self.places else ()


class Showdown(GameWithScreens):
    name = "showdown"
    round_type = ShowdownRound
    seats = range(2, 5)
    house_rules = {"highest": (3, 5)}
    verbs = {WAVE: Role.IN_GAME}

    def deal(self, options, seats, first, pick):
        return ShowdownRound([0] * seats, options.house["highest"])

    def mode_name(self, mode, language):
        return "Showdown"

    def rules(self, options, language):
        return [["Lay the highest number that nobody else lays."]]

    def layout(self, scene):
        return Layout([Holding(size) for size in scene.view.sizes], 0, (), 0, scene.view.hand)

    def choices(self, scene):
        options = [Option((card,), number) for number, card in enumerate(scene.view.hand, 1)]
        return Choices(options, lambda option: f"Lay {option.move}", hint="Lay a card.")

    def centre(self, scene):
        return [f"Waves: {scene.view.waves}"]

    def verb_labels(self, scene):
        return {WAVE: "Wave"}
