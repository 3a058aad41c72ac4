"""The screens that ask what a command meant, or confirm something that cannot be undone."""

from bot.screens.buttons import button, close_button, pack
from bot.screens.game import mode_name
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, plain
from bot.screens.texts import Texts
from bot.screens.votes import let_back_buttons
from bot.table import ladder
from bot.table.actions import SURE, Action, Notice, Verb
from bot.table.model import Seat
from bot.texts import Language

FRIENDS_NAMED = 2
REMOVED_LISTED = 20


def game_name(scene: Scene, *, with_chat: bool = True) -> str:
    texts = scene.texts
    kind = mode_name(scene.settings.mode, scene.language)
    if scene.venue.solo:
        against = texts.step(scene.step, ladder.TOP) if scene.step else texts.solo_game
        return f"🎴 {kind} · {against}"
    others = [seat.name for seat in scene.seats if seat.human and seat is not scene.viewer]
    others[FRIENDS_NAMED:] = ["…"] if others[FRIENDS_NAMED:] else []
    label = scene.viewer.label if scene.viewer and scene.viewer.label > 1 else scene.label
    parts = [
        (with_chat and scene.title) or kind,
        texts.with_friends(", ".join(others)) if scene.venue.by_invitation and others else "",
        texts.table_number(label) if label else "",
        texts.duration(scene.settings.clock) if scene.slow else "",
    ]
    return f"🎴 {' · '.join(filter(None, parts))}"


def are_you_sure(scene: Scene, verb: str, *, named: bool) -> Screen:
    name = f"{plain(game_name(scene))}: " if named else ""
    yes = button(scene, scene.texts.answers[verb], verb, SURE).styled("danger")
    return Screen(name + scene.texts.questions[verb], [[yes], [close_button(scene.texts)]])


def whom_to_remove(scene: Scene, seats: list[Seat]) -> Screen:
    texts = scene.texts
    keyboard = [[button(scene, texts.remove(s.name), Verb.REMOVE, str(s.user))] for s in seats]
    keyboard += [[each] for each in let_back_buttons(scene)[:REMOVED_LISTED]]
    question = texts.notices[Notice.WHOM_TO_REMOVE] if seats else texts.whom_to_let_back
    return Screen(question, [*keyboard, [close_button(texts)]])


def just_removed(scene: Scene) -> Screen:
    """Confirms a removal, with a button that undoes it in case the wrong person was tapped."""
    name = next(iter(scene.removals.names.values()))
    keyboard = [let_back_buttons(scene)[:1], [close_button(scene.texts)]]
    return Screen(scene.texts.out_for_the_evening(plain(name)), keyboard)


def really_forget(language: Language) -> Screen:
    texts = Texts.of(language)
    yes = Button(texts.answers[Verb.FORGET], pack(Action(Verb.FORGET, SURE)), style="danger")
    no = Button(texts.close, pack(Action(Verb.FORGET)))
    return Screen(texts.questions[Verb.FORGET], [[yes], [no]])


def which_game(scenes: list[Scene], verb: str, command: str, *, private: bool) -> Screen:
    def choice(scene: Scene) -> Button:
        named = button(scene, game_name(scene, with_chat=private), verb, SURE)
        return named.styled("success" if scene.on_turn else None)

    keyboard = [[choice(each)] for each in scenes]
    return Screen(scenes[0].texts.which_game(command), keyboard)
