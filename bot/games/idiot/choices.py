"""The keyboard of a player who may act, and the line that explains it."""

from bot.games.idiot.round import SeatView
from bot.games.idiot.texts import IdiotTexts
from bot.screens.buttons import button
from bot.screens.scene import Scene
from bot.screens.screen import Button, face, faces
from bot.table.actions import Verb
from engine.idiot import Blind, Play, Step, Swap, View, legal_moves, suggestion

MOST_PLAYS = 10  # with more, a rank is tapped first and the number of cards after
IN_A_ROW = {1: 5, 2: 3, 3: 2, 4: 2}  # buttons, by the most cards on any of them
Keyboard = list[list[Button]]


def choices(scene: Scene, seen: SeatView) -> tuple[str, Keyboard]:
    """What a choice adds comes on top, so that a doubled tap lands on the same button."""
    return _swapping(scene, seen) if seen.position.swapping else _playing(scene, seen)


def lies_as_suggested(view: View) -> bool:
    """Then accepting the suggestion is the same as being ready."""
    return set(suggestion(view)) == set(view.face_up[view.seat or 0])


def _swapping(scene: Scene, seen: SeatView) -> tuple[str, Keyboard]:
    texts, view = IdiotTexts.of(scene.language), seen.position
    face_up = view.face_up[view.seat or 0]
    keyboard = [
        [button(scene, f"⇅ {face(up)}", Verb.MOVE, str(Swap(held, up))) for up in face_up]
        for held in seen.choice
    ]
    keyboard.append([button(scene, face(card), Verb.CHOOSE, card) for card in view.hand])
    ready = button(scene, texts.ready, Verb.MOVE, Step.READY)
    if lies_as_suggested(view):
        keyboard.append([ready.styled("primary")])
    else:
        accept = button(scene, texts.accept, Verb.MOVE, Step.ACCEPT).styled("primary")
        keyboard += [[accept], [ready]]
    return texts.swap_with(faces(seen.choice)) if seen.choice else texts.swap_hint, keyboard


def _playing(scene: Scene, seen: SeatView) -> tuple[str, Keyboard]:
    texts, view = IdiotTexts.of(scene.language), seen.position
    moves = legal_moves(view)
    plays = [move for move in moves if isinstance(move, Play)]
    blinds = [move for move in moves if isinstance(move, Blind)]
    if len(plays) <= MOST_PLAYS:
        keyboard = _in_rows(scene, plays, ask=False)
    else:
        whole_ranks = {play.cards[0].rank: play for play in plays}.values()
        counts = [play for play in plays if play.cards[0] in seen.choice]
        keyboard = [
            *_in_rows(scene, counts, ask=False),
            *_in_rows(scene, list(whole_ranks), ask=True),
        ]
    keyboard.append([button(scene, f"? {m.position + 1}", Verb.MOVE, str(m)) for m in blinds])
    steps = {Step.CHANCE: texts.chance, Step.TAKE: texts.take}
    keyboard.append([button(scene, steps[s], Verb.MOVE, s) for s in steps if s in moves])
    if seen.choice:
        hint = texts.how_many
    elif blinds:
        hint = texts.pick_blind
    elif not plays:
        hint = texts.nothing_fits
    else:
        hint = "" if view.hand else texts.face_up_now
    return hint, [row for row in keyboard if row]


def _in_rows(scene: Scene, plays: list[Play], *, ask: bool) -> Keyboard:
    """A row's buttons are equally wide, so its longest label decides how many it takes."""
    rows: list[list[Play]] = []
    for play in plays:
        longer = [*rows[-1], play] if rows else []
        if longer and len(longer) <= IN_A_ROW[max(len(each.cards) for each in longer)]:
            rows[-1] = longer
        else:
            rows.append([play])
    return [[_play(scene, play, ask=ask) for play in row] for row in rows]


def _play(scene: Scene, play: Play, *, ask: bool) -> Button:
    if not ask or len(play.cards) == 1:
        return button(scene, faces(play.cards), Verb.MOVE, str(play))
    is_chosen = play.cards == scene.view.choice
    label = "✓" if is_chosen else f"{faces(play.cards[:3])}…"  # four would be cut off
    return button(scene, label, Verb.CHOOSE, str(play))
