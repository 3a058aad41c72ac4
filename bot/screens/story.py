"""The last few moves, told one turn to a line."""

from bot.screens.screen import SIGNS, faces, plain
from bot.screens.texts import TEXTS
from bot.table.scene import Scene
from engine import Did, Event, View

LONGEST = 10
_TURN = (Did.DRAW, Did.PLAY, Did.PASS, Did.TIME_OUT)


def last_moves(scene: Scene, view: View, count: int) -> list[str]:
    told: list[tuple[Event, int]] = []
    drawing: dict[int, int] = {}  # seat: where in `told` its unfinished turn stands
    for event in view.history:
        drew = 0
        if event.did in _TURN and event.seat in drawing:
            drew = told.pop(drawing.pop(event.seat))[1]
        if event.did is Did.DRAW:
            drawing = {event.seat: len(told)}
        told.append((event, drew + event.number))
    if scene.computers:  # a run of their moves is told in full
        by_people = [
            at
            for at, (event, _) in enumerate(told)
            if event.seat not in scene.computers and event.did in _TURN
        ]
        count = min(max(count, len(told) - 1 - max(by_people, default=-1)), LONGEST)
    return [_line(scene, view, event, number) for event, number in told[-count:]]


def _line(scene: Scene, view: View, event: Event, number: int) -> str:
    texts, name = TEXTS[scene.language], plain(scene.names[event.seat])
    match event.did:
        case Did.PLAY:
            # Once reshuffled, a card may be in a hand again, and is better not named.
            on_pile = all(card in view.pile for card in event.cards)
            cards = faces(event.cards) if on_pile else texts.cards(len(event.cards))
            return texts.played(name, number, cards, SIGNS[event.named] if event.named else "")
        case Did.DRAW:
            return texts.drew(name, number)
        case Did.PASS:
            return texts.passed(name, number)
        case Did.TIME_OUT:
            return texts.timed_out(name, number)
        case Did.CALL:
            return f"☝️ {name}: {texts.call}"
        case Did.CAUGHT:
            return texts.caught(plain(scene.names[event.by or 0]), name, number)
        case Did.OUT:
            return texts.went_out(name)
        case Did.LEAVE:
            return texts.removed(name) if event.seat in scene.removed else texts.left(name)
        case Did.RESHUFFLE:
            return texts.reshuffled
