"""A game against computers in the private chat: one message is lobby, board, hand and result."""

from bot.screens.announcements import play_again, standings
from bot.screens.buttons import new_game
from bot.screens.hand import hand
from bot.screens.lobby import lobby, offer
from bot.screens.rulebook import revealed
from bot.screens.screen import Screen, paragraphs
from bot.screens.story import last_moves
from bot.screens.texts import TEXTS
from bot.table.model import Phase
from bot.table.scene import Scene


def solo(scene: Scene) -> Screen:
    if scene.phase is Phase.LOBBY:
        return offer(scene) if scene.offer else lobby(scene)
    own = hand(scene, private=True)
    if scene.phase is Phase.PLAYING:
        return own
    keyboard = [[play_again(scene)], [new_game(TEXTS[scene.language].choose_opponents, deal=False)]]
    if not (scene.view and scene.result and scene.result.number == scene.number):
        secrets = revealed(scene.view.revealed if scene.view else (), TEXTS[scene.language])
        return Screen(paragraphs([own.text], secrets), keyboard)
    headline, story = own.text.partition("\n")[0], last_moves(scene, scene.view, 3)
    return Screen(paragraphs([headline], story, *standings(scene, scene.result)), keyboard)
