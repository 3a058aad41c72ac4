"""Asking what a command meant, before doing something that cannot be undone."""

from bot.screens.buttons import button, pack
from bot.screens.game import mode_name
from bot.screens.panel import close_button
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, plain
from bot.screens.texts import Texts
from bot.table.actions import SURE, Action, Notice, Verb
from bot.table.model import Seat
from bot.texts import Language


def game_name(scene: Scene) -> str:
    if scene.solo:
        return f"🎴 {scene.texts.solo_game}"
    name = f"🎴 {scene.title or mode_name(scene.settings.mode, scene.language)}"
    return f"{name} · {scene.texts.duration(scene.settings.clock)}" if scene.slow else name


def are_you_sure(scene: Scene, verb: str, *, named: bool) -> Screen:
    name = f"{plain(game_name(scene))}: " if named else ""
    yes = button(scene, scene.texts.answers[verb], verb, SURE).styled("danger")
    return Screen(name + scene.texts.questions[verb], [[yes], [close_button(scene.language)]])


def whom_to_remove(scene: Scene, seats: list[Seat]) -> Screen:
    texts = scene.texts
    keyboard = [[button(scene, texts.remove(s.name), Verb.REMOVE, str(s.user))] for s in seats]
    return Screen(texts.notices[Notice.WHOM_TO_REMOVE], [*keyboard, [close_button(scene.language)]])


def really_forget(language: Language) -> Screen:
    texts = Texts.of(language)
    yes = Button(texts.answers[Verb.FORGET], pack(Action(Verb.FORGET, SURE)), style="danger")
    return Screen(texts.questions[Verb.FORGET], [[yes]])


def which_game(scenes: list[Scene], verb: str, command: str, language: Language) -> Screen:
    keyboard = [[button(scene, game_name(scene), verb, SURE)] for scene in scenes]
    return Screen(Texts.of(language).which_game(command), keyboard)
