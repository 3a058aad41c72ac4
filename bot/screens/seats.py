"""Who sits at the table, and how they stand."""

from bot.screens.game import screens_of
from bot.screens.scene import Scene
from bot.screens.screen import plain
from bot.table.model import Seat, Standing
from bot.table.round import Progress

CROWN = "👑"
MOST_LINES = 6  # A longer list of seats would push the board off a phone that shows a hand.


def with_crown(person: Seat | Standing) -> str:
    return f"{plain(person.name)} {CROWN}" if person.crowned else plain(person.name)


def is_crowded(scene: Scene) -> bool:
    return len(scene.seats) > MOST_LINES


def seat_lines(scene: Scene, progress: Progress) -> list[str]:
    """Each seat has a line, except at a crowded table, where they run on as one paragraph."""
    brief = is_crowded(scene)
    lines = []
    for at, name in enumerate(map(with_crown, scene.seats)):
        label = f"▶️ <b>{name}</b>" if at in progress.acting else name
        lines.append(f"{label} {_standing(scene, progress, at, brief=brief)}")
    return [" · ".join(lines)] if brief else lines


def others_line(scene: Scene, progress: Progress) -> str:
    """In the order they will play, starting after the viewer."""
    count, me = len(scene.names), scene.seat or 0
    seats = [(me + step * progress.direction) % count for step in range(1, count)]
    return " · ".join(
        f"{plain(scene.names[at])} {_standing(scene, progress, at, brief=True)}" for at in seats
    )


def _standing(scene: Scene, progress: Progress, at: int, *, brief: bool) -> str:
    """A seat's place if it has one, and otherwise what it holds."""
    texts = scene.texts
    if at in progress.left:
        return f"({texts.was_removed if scene.seats[at].removed else texts.gone})"
    if at in progress.out:
        return texts.medal(progress.out.index(at))
    holding = screens_of(scene.settings.mode).holding(scene, at, brief=brief)
    if brief:
        return f"🤖 {holding}" if scene.seats[at].away else holding
    return f"({texts.away}) 🤖 · {holding}" if scene.seats[at].away else f"· {holding}"
