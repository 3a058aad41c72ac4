"""Vri åtter as a library. The names below are public; the modules behind them are not."""

from engine.cards import DECK, RANKS, Card, Malformed, Suit
from engine.computers import Level, choose
from engine.effects import Effect, Law
from engine.legal import followers, leads, legal_moves, refusal, twist_barred
from engine.mao import secret_laws
from engine.moves import PHRASES, Did, Event, Knock, Move, Offence, Play, Refusal, Step, parse_move
from engine.play import Moved, apply, deal, stop
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.state import Ending, Game, View

__all__ = [
    "DECK",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "PHRASES",
    "RANKS",
    "Card",
    "Did",
    "Effect",
    "Ending",
    "Event",
    "Game",
    "Knock",
    "Law",
    "Level",
    "Malformed",
    "Move",
    "Moved",
    "Offence",
    "Play",
    "Refusal",
    "Rules",
    "Step",
    "Suit",
    "View",
    "apply",
    "choose",
    "deal",
    "followers",
    "leads",
    "legal_moves",
    "parse_move",
    "refusal",
    "secret_laws",
    "stop",
    "twist_barred",
]
