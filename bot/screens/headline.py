"""The first line of a hand: whose turn it is, or how its owner has done."""

from bot.screens.scene import Scene
from bot.screens.screen import plain
from bot.table.model import Phase, Seat
from bot.table.places import loser, place_of
from bot.table.round import Progress


def headline(scene: Scene, progress: Progress) -> str:
    texts, at = scene.texts, scene.seat or 0
    if at in progress.left or (scene.match and scene.seats[at].gone_home):
        return texts.you_left
    if scene.result and scene.result.number == scene.number:
        place = place_of(scene.result, scene.seats[at].user)
        if place is None:  # The viewer has been forgotten since the game ended.
            return texts.game_over
        if scene.result.places[place] is loser(scene.result):
            return texts.you_lost
        return _placed(scene, scene.seats[at], place)
    if scene.match and scene.phase is Phase.PLAYING and (at in progress.out or progress.ending):
        return texts.round_is_over if scene.between_rounds else texts.done_with_the_round
    if at in progress.out and not scene.match:
        return _placed(scene, scene.seats[at], progress.out.index(at))
    if progress.ending:
        return _without_a_result(scene)
    if scene.seats[at].away:
        return texts.you_are_minded
    if scene.paused_by:
        return texts.game_is_paused
    if scene.on_turn:
        return f"{texts.your_turn(plain(scene.names[at]))} 🟢"
    if scene.rarely_painted:
        return texts.others_turn
    if progress.acting == (at,):
        return texts.nothing_to_decide
    return texts.their_turn(plain(", ".join(scene.names[other] for other in progress.acting)))


def _without_a_result(scene: Scene) -> str:
    if scene.venue.by_invitation:  # where /new would start a game against computers
        return scene.texts.game_over
    return scene.texts.unranked if scene.unranked else scene.texts.stopped


def _placed(scene: Scene, viewer: Seat, place: int) -> str:
    """`place` counts from 0."""
    texts = scene.texts
    if place == 0:
        return texts.out_while_minded(plain(viewer.name)) if viewer.was_minded else texts.you_won
    return texts.you_placed.get(place + 1, texts.game_over)
