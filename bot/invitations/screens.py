"""Draws the messages and buttons that lead to a table by invitation."""

from bot.screens.announcements import play_again
from bot.screens.buttons import button, pack
from bot.screens.game import mode_name
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, plain
from bot.screens.texts import Texts
from bot.table.actions import Action, Notice, Verb

ASK_ME = "yes"
DO_NOT_ASK = "no"


def asking(scene: Scene) -> Screen:
    texts = scene.texts
    who = plain(", ".join(seat.name for seat in scene.seats if seat.human and not seat.from_queue))
    game = mode_name(scene.settings.mode, scene.language)
    refusals = [
        button(scene, texts.no_thanks, Verb.LEAVE),
        button(scene, texts.stop_asking, Verb.ASKING, DO_NOT_ASK),
    ]
    text = texts.asking(game, who) if who else texts.asking_by_itself(game)
    return Screen(text, [refusals, [play_again(scene)]])


def friends_button(texts: Texts) -> Button:
    return Button(texts.play_with_friends, pack(Action(Verb.FRIENDS)))


def no_seat(texts: Texts, why: Notice, *offers: Button) -> Screen:
    """Draws the answer to a link that could not give the person a seat."""
    return Screen(plain(texts.notices[why]), [[each] for each in offers])
