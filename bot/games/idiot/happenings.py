"""Idiot's log as the Mini App shows it: step by step, and in words."""

from bot.games.idiot.entries import from_entry
from bot.games.idiot.page_texts import IdiotPageTexts
from bot.games.idiot.story import line_of, with_fate
from bot.screens.layout import Happening
from bot.screens.scene import Scene
from bot.screens.screen import plain
from engine.idiot import Event, EventKind

_SIGNS = {
    EventKind.SWAP: "🔃",
    EventKind.READY: "✅",
    EventKind.START: "▶️",
    EventKind.NO_EASY_WAY_OUT: "🙅",
    EventKind.TIME_OUT: "⏰",
    EventKind.LEAVE: "👋",
}


def happenings(scene: Scene, entries: list[str]) -> list[Happening]:
    found = []
    for event, taken in with_fate([from_entry(entry) for entry in entries]):
        found.append(step := _step(event))
        step.line = line_of(scene, event, taken)
    return found


def log(scene: Scene, entries: list[str]) -> list[str]:
    """It names no card that has been picked up. Remembering those is part of the game."""
    lines = []
    for event, taken in with_fate([from_entry(entry) for entry in entries]):
        if event.did in (EventKind.BLIND, EventKind.CHANCE) and taken:
            lines.append(IdiotPageTexts.of(scene.language).turned(plain(scene.names[event.seat])))
        else:
            lines.append(line_of(scene, event, taken))
    return lines


def _step(event: Event) -> Happening:
    seat = event.seat
    match event.did:
        case EventKind.PLAY | EventKind.PLAY_FACE_UP:
            return Happening("play", seat, len(event.cards), event.cards)
        case EventKind.BLIND | EventKind.CHANCE:
            source = f"?{event.number}" if event.did is EventKind.BLIND else ""
            verdict = "✅" if event.fitted else "❌"
            return Happening("turn", seat, 1, event.cards, source=source, words=verdict)
        case EventKind.DRAW:
            return Happening("draw", seat, event.number)
        case EventKind.TAKE:
            return Happening("take", seat, event.number)
        case EventKind.BURN_BY_TEN | EventKind.BURN_BY_FOUR:
            return Happening("burn", seat, event.number)
        case EventKind.SKIP:
            return Happening("skip", seat)
        case EventKind.OUT:
            return Happening("out", seat)
    return Happening("say", seat, words=_SIGNS[event.did])
