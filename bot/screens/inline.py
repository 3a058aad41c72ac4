"""The board of a table that was posted in any chat. Strangers may read it, so it names no card."""

from typing import NamedTuple

from bot.screens.announcements import place_lines
from bot.screens.buttons import Links, button, pack
from bot.screens.game import mode_name, screens_of, table_title, title
from bot.screens.match import score_lines
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, paragraphs, plain
from bot.screens.texts import Texts
from bot.screens.tickets import Ticket, code, sealed
from bot.table.actions import Action, Verb
from bot.table.model import Phase
from bot.table.round import Progress


class Offer(NamedTuple):
    """What typing the bot's name lists. Choosing it posts the screen."""

    id: str
    title: str
    description: str
    screen: Screen


def offer(links: Links, table: str, ticket: Ticket) -> Offer:
    texts = Texts.of(ticket.language)
    data = pack(Action(Verb.JOIN, sealed(links, table, ticket), table, 0))
    text = paragraphs([title(ticket.mode, ticket.language), texts.inline_advice])
    screen = Screen(text, [[Button(texts.join, data, style="success")]])
    return Offer(table, mode_name(ticket.mode, ticket.language), texts.inline_offer, screen)


def inline_board(scene: Scene, links: Links) -> Screen:
    texts, progress, result = scene.texts, scene.progress, scene.result

    def way_in(label: str, verb: Verb) -> Button:
        return button(scene, label, verb, code(links, scene.table))

    if scene.phase is Phase.LOBBY or not (progress or result or scene.expired):
        seated = scene.names if scene.phase is Phase.LOBBY else []
        names = plain(", ".join(seated)) or texts.empty_lobby
        lines = [texts.seated(names, len(seated), scene.settings.game.seats[-1])]
        lines.append(texts.inline_advice)
        buttons = [way_in(texts.join, Verb.JOIN).styled("success")]
    elif scene.phase is Phase.PLAYING and progress:
        lines = score_lines(scene)
        lines += [_seat_line(scene, progress, at) for at in range(len(scene.seats))]
        buttons = [way_in(texts.next_game, Verb.QUEUE), way_in(texts.my_cards, Verb.LOOK)]
    else:
        lines = place_lines(scene, result) if result else [texts.game_over]
        buttons = [] if scene.expired else [way_in(texts.play_again, Verb.AGAIN)]
    return Screen(paragraphs([table_title(scene), *lines]), [buttons] if buttons else [])


def _seat_line(scene: Scene, progress: Progress, at: int) -> str:
    texts, name = scene.texts, plain(scene.names[at])
    if at in progress.left:
        return f"{name} ({texts.gone})"
    if at in progress.out:
        return f"{name} {texts.medal(progress.out.index(at))}"
    held = screens_of(scene.settings.mode).layout(scene).holdings[at]
    return f"{name} · {texts.cards(held.count + len(held.face_up) + len(held.face_down))}"
