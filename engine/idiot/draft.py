"""The mutable copy of a game that one move works on, so that games themselves never change."""

from engine.cards import Cards
from engine.common import Ending
from engine.idiot.moves import Event, EventKind
from engine.idiot.ranks import in_order
from engine.idiot.state import Game

# A game keeps enough events to tell everybody what has happened since their last turn.
SHORTEST_HISTORY = 20
EVENTS_FOR_EACH_SEAT = 4


class Draft:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules = game.rules
        self.hands = list(game.hands)
        self.known = list(game.known)
        self.face_up = list(game.face_up)
        self.face_down = list(game.face_down)
        self.stock = game.stock
        self.pile = game.pile
        self.burned = game.burned
        self.burned_unseen = game.burned_unseen
        self.swapping = game.swapping
        self.starter = game.starter
        self.turn = game.turn
        self.turns = game.turns
        self.idle = game.idle
        self.out = game.out
        self.left = game.left
        self.places = game.places
        self.ending = game.ending
        self.events: list[Event] = []

    def tell(
        self, did: EventKind, seat: int, cards: Cards = (), number: int = 0, fitted: bool = False
    ) -> None:
        self.events.append(Event(did, seat, cards, number, fitted, self.game.turns))

    def order(self, start: int) -> list[int]:
        """The seats that are still playing, going round from `start`."""
        seats = len(self.hands)
        gone = self.out + self.left
        return [seat % seats for seat in range(start, start + seats) if seat % seats not in gone]

    def total(self, seat: int) -> int:
        blind = sum(card is not None for card in self.face_down[seat])
        return len(self.hands[seat]) + len(self.face_up[seat]) + blind

    def draw(self, count: int) -> Cards:
        drawn = self.stock[-count:]
        self.stock = self.stock[:-count]
        self.idle = 0
        return drawn

    def add_to_hand(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = in_order(self.hands[seat] + cards)

    def end(self, ending: Ending) -> None:
        """Ranks those still playing by fewest cards, and then by who would play sooner."""
        rest = sorted(self.order(self.turn), key=self.total)
        self.places = (*self.out, *rest, *reversed(self.left))
        self.ending = ending
        self.swapping = ()

    def done(self) -> Game:
        kept = max(SHORTEST_HISTORY, EVENTS_FOR_EACH_SEAT * len(self.hands))
        return Game(
            rules=self.rules,
            hands=tuple(self.hands),
            known=tuple(self.known),
            face_up=tuple(self.face_up),
            face_down=tuple(self.face_down),
            stock=self.stock,
            pile=self.pile,
            burned=self.burned,
            burned_unseen=self.burned_unseen,
            swapping=self.swapping,
            starter=self.starter,
            turn=self.turn,
            turns=self.turns,
            idle=self.idle,
            out=self.out,
            left=self.left,
            places=self.places,
            ending=self.ending,
            history=(*self.game.history, *self.events)[-kept:],
        )
