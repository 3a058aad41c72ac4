"""The page's buttons: for the table, and for a game's own verbs."""

from bot.miniapp.texts import as_text
from bot.screens.buttons import Key, Links, key, pack_for
from bot.screens.friends import may_wait, share_url
from bot.screens.game import screens_of
from bot.screens.scene import Count, Scene
from bot.screens.votes import let_back_buttons, vote_button
from bot.table.actions import SURE, Motion, Role, Verb
from bot.table.model import Phase, Seat
from engine.common import Level

# The others are about messages in the chat.
VERBS = frozenset(Verb) - {
    Verb.NEW,
    Verb.LOOK,
    Verb.REFRESH,
    Verb.TO_PRIVATE,
    Verb.TO_GROUP,
    Verb.BRING_DOWN,
    Verb.PANEL,
    Verb.FORGET,
    Verb.HOW_TO,
    Verb.LANGUAGE,
    Verb.NUDGES,
    Verb.FRIENDS,
    Verb.ASKING,
    Verb.SCORES,
}


def main_keys(scene: Scene, user: int, links: Links) -> list[Key]:
    texts = scene.texts
    viewer = scene.viewer
    if scene.phase is Phase.OVER:
        return [key(scene, texts.play_again, Verb.AGAIN, tone="success")]
    if scene.phase is Phase.LOBBY:
        if not viewer:
            played = scene.result and any(each.user == user for each in scene.result.places)
            label = texts.play_again if played and scene.awaited else texts.join
            return [key(scene, label, Verb.JOIN, tone="success")]
        deal = key(scene, texts.deal, Verb.DEAL, tone="primary")
        if not scene.venue.by_invitation:
            return [*_adding(scene), deal]
        if len(scene.seats) == 1:
            return [*_adding(scene), _share_key(scene, links)]
        waiting = key(scene, texts.wait_for_more, Verb.WAIT)
        return [waiting if may_wait(scene) else _share_key(scene, links), deal]
    if viewer and viewer.away and _has_a_stake(scene):
        return [key(scene, texts.im_back, Verb.BACK, tone="success")]
    if scene.paused_by and _is_in_game(scene):
        return [key(scene, texts.resume, Verb.RESUME, tone="success")]
    if _has_a_stake(scene) or scene.venue.solo or _is_queued(scene, user):
        return []
    return [key(scene, texts.next_game, Verb.QUEUE)]


def vote_key(scene: Scene) -> Key | None:
    """For the one vote that has room on the table: the newest that anybody is for.

    Finish now is offered before anybody is for it.
    """
    votes = _votes(scene)
    shown = [count for count in votes if count.in_favour] or votes
    return _vote_key(scene, shown[-1], named=False) if shown else None


def menu_keys(scene: Scene, user: int, links: Links) -> list[Key]:
    texts, is_in_game = scene.texts, scene.phase is Phase.PLAYING and _is_in_game(scene)
    keys = [_vote_key(scene, count, named=True) for count in _votes(scene)]
    if _may_vote(scene) or scene.is_host:
        ways_back = let_back_buttons(scene, len(scene.barred))
        keys += [Key(each.text, each.callback_data or "") for each in ways_back]
    if is_in_game and not (scene.venue.solo or scene.paused_by):
        keys.append(key(scene, texts.pause, Verb.PAUSE))
        voted_on = [count.vote.about for count in scene.votes if count.vote.motion is Motion.SKIP]
        late = [
            s for s in scene.people_on_turn if scene.overdue and s.user not in (user, *voted_on)
        ]
        keys += [key(scene, texts.skip(s.name), Verb.SKIP, str(s.user)) for s in late]
    if scene.venue.by_invitation and scene.viewer and scene.phase is not Phase.OVER:
        keys += [_share_key(scene, links), *(_adding(scene) if not scene.progress else [])]
    is_in_lobby = scene.phase is Phase.LOBBY and scene.viewer and not scene.venue.solo
    is_awaited = any(each.user == user for each in scene.awaited)
    if is_in_game and _has_a_stake(scene) and not scene.venue.solo:
        keys.append(_asking_key(scene, Verb.LEAVE))
    elif is_in_lobby or is_awaited or _is_queued(scene, user):
        keys.append(key(scene, texts.leave, Verb.LEAVE, tone="danger"))
    if is_in_game:
        keys.append(_asking_key(scene, Verb.STOP))
    return keys


def removal_keys(scene: Scene, removable: list[Seat]) -> list[Key]:
    return [
        key(scene, scene.texts.remove(seat.name), Verb.REMOVE, str(seat.user), "danger")
        for seat in removable
        if _may_vote(scene)
    ]


def _adding(scene: Scene) -> list[Key]:
    has_room = len(scene.seats) < scene.settings.game.seats[-1]
    return [key(scene, scene.texts.add_computer, Verb.COMPUTER)] if has_room else []


def _share_key(scene: Scene, links: Links) -> Key:
    return Key(
        scene.texts.share,
        "",
        "success" if len(scene.seats) == 1 else None,
        url=share_url(scene, links),
    )


def _has_a_stake(scene: Scene) -> bool:
    """Still playing, or waiting for a match's next round."""
    waits = scene.match and _is_in_game(scene) and scene.viewer and not scene.viewer.gone_home
    return bool(waits) or _is_playing(scene)


def _asking_key(scene: Scene, verb: Verb) -> Key:
    question = as_text(scene.texts.questions[verb])
    return Key(scene.texts.answers[verb], pack_for(scene, verb, SURE), "danger", ask=question)


def _votes(scene: Scene) -> list[Count]:
    return scene.votes if _may_vote(scene) else []


def _vote_key(scene: Scene, count: Count, *, named: bool) -> Key:
    """In the menu there may be several, so a way to withdraw is `named` after its vote."""
    motion, tally = vote_button(scene, count), f"({len(count.in_favour)}/{count.needed})"
    if scene.viewer not in count.in_favour:
        return Key(motion.text, motion.callback_data or "", None if named else "primary")
    label = f"{scene.texts.withdraw}: {motion.text}" if named else f"{scene.texts.withdraw} {tally}"
    return key(scene, label, Verb.WITHDRAW, count.vote.key)


def computer_keys(scene: Scene, seat: Seat) -> list[Key]:
    if not (seat.level and scene.viewer):
        return []
    keys = []
    for level in Level:
        wish = pack_for(scene, Verb.COMPUTER, f"{seat.user}={level}")
        keys.append(Key(scene.texts.levels[level], wish, on=level is seat.level))
    remove = key(scene, scene.texts.remove(seat.name), Verb.COMPUTER, f"{seat.user}=", "danger")
    return [*keys, remove]


def offer_keys(scene: Scene) -> list[Key]:
    offered = screens_of(scene.settings.mode).offer(scene.offer, scene.language)
    keys = [key(scene, as_text(line), Verb.PICK, str(n)) for n, line in enumerate(offered, 1)]
    return [*keys, key(scene, scene.texts.surprise_me, Verb.PICK, tone="primary")]


def side_keys(scene: Scene) -> list[Key]:
    """They look the same whatever the others have done, since noticing may be the game."""
    game = screens_of(scene.settings.mode)
    if not (scene.progress and not scene.progress.ending and _is_in_game(scene)):
        return []
    return [
        key(scene, label, verb)
        for verb, label in game.verb_labels(scene).items()
        if game.verbs[verb] is not Role.PLAYING or _is_playing(scene)
    ]


def _may_vote(scene: Scene) -> bool:
    if scene.phase is Phase.LOBBY:
        return scene.viewer is not None
    return scene.phase is Phase.PLAYING and _is_in_game(scene)


def _is_in_game(scene: Scene) -> bool:
    return bool(scene.progress and scene.seat is not None and scene.seat not in scene.progress.left)


def _is_playing(scene: Scene) -> bool:
    return bool(scene.progress and scene.seat is not None and scene.progress.playing(scene.seat))


def _is_queued(scene: Scene, user: int) -> bool:
    return any(seat.user == user for seat in scene.queue)
