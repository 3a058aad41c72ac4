"""The public message of a table: first the lobby, then the game."""

from bot.screens.buttons import button, private_link
from bot.screens.lobby import lobby
from bot.screens.rulebook import call, revealed, title
from bot.screens.screen import SIGNS, Button, Screen, face, medal, paragraphs, plain
from bot.screens.story import last_moves
from bot.screens.texts import TEXTS
from bot.table.actions import Verb
from bot.table.model import Phase
from bot.table.scene import Scene
from engine import View

MOVES_SHOWN = 3


def board(scene: Scene, bot: str) -> Screen:
    texts, view = TEXTS[scene.language], scene.view
    if scene.phase is Phase.LOBBY:
        return lobby(scene)
    if not view:
        return Screen(f"{title(scene.settings, texts)}\n{texts.closed}")
    # No blank lines: board and hand have to share a phone's screen.
    story = [f"<i>{line}</i>" for line in last_moves(scene, view, MOVES_SHOWN)]
    lines = [title(scene.settings, texts), top_card(scene, view), *seat_lines(scene, view), *story]
    if view.ending:
        ending = (
            [texts.game_over] if view.places else [texts.stopped, *revealed(view.revealed, texts)]
        )
        return Screen(paragraphs(lines, ending))
    notes = [
        texts.tap_my_cards(plain(", ".join(scene.without_hand))) if scene.without_hand else "",
        texts.stop_votes(*scene.stop_votes) if scene.stop_votes[0] else "",
    ]
    ways_in = [
        button(scene, texts.my_cards, Verb.LOOK),
        Button(texts.private_chat, url=private_link(bot, scene.table)),
    ]
    return Screen(paragraphs([*lines, *notes]), [ways_in, call_and_knock(scene)])


def top_card(scene: Scene, view: View) -> str:
    named = f" → {SIGNS[view.suit]}" if view.top.rank == view.rules.wild else ""
    texts = TEXTS[scene.language]
    line = f"{texts.top_card}: <b>{face(view.top)}{named}</b>"
    return " · ".join(
        [line, *[f"+{view.owed}"] * bool(view.owed), *[texts.reversed] * (view.direction < 0)]
    )


def seat_lines(scene: Scene, view: View) -> list[str]:
    lines = []
    for at, name in enumerate(map(plain, scene.names)):
        held = f"· {TEXTS[scene.language].cards(view.sizes[at])}"
        label = f"▶️ <b>{name}</b>" if view.on_turn(at) else name
        lines.append(f"{label} {standing(scene, view, at, held)}")
    return lines


def standing(scene: Scene, view: View, at: int, held: str) -> str:
    """A seat's place if it has one, and otherwise `held` with any call that was made."""
    if at in view.left:
        return f"({TEXTS[scene.language].gone})"
    if at in view.out:
        return medal(view.out.index(at))
    return f"{held} ☝️" if at in view.called else held


def call_and_knock(scene: Scene) -> list[Button]:
    texts = TEXTS[scene.language]
    return [
        button(scene, call(scene.settings, texts), Verb.CALL),
        button(scene, texts.knock, Verb.KNOCK),
    ]
