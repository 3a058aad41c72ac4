"""Vri åtter as a library. The names below are public; the modules behind them are not."""

from engine.cards import DECK, RANKS, Card, Malformed, Suit
from engine.computers import Level, choose
from engine.legal import followers, leads, legal_moves, refusal, twist_barred
from engine.moves import Did, Event, Knock, Move, Play, Refusal, Step, parse_move
from engine.play import Moved, apply, deal, stop
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.state import Ending, Game, View

__all__ = [
    "DECK",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "RANKS",
    "Card",
    "Did",
    "Ending",
    "Event",
    "Game",
    "Knock",
    "Level",
    "Malformed",
    "Move",
    "Moved",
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
    "stop",
    "twist_barred",
]
