"""An open vote, and what has come of one."""

from collections.abc import Iterable

from bot.screens.buttons import button
from bot.screens.scene import Count, Scene
from bot.screens.screen import Button, Screen, mention, plain
from bot.table.actions import Motion, Verb
from bot.table.model import News, Seat, Standing


def vote_message(scene: Scene, count: Count) -> Screen:
    """The winner's announcement is the one for finishing. Its text stays true when that is over."""
    texts = scene.texts
    withdraw = [[withdraw_button(scene, count)]] if count.in_favour else []
    keyboard = [*withdraw, [vote_button(scene, count)]]
    if count.vote.motion is not Motion.FINISH:
        terms = texts.vote_terms(count.needed, texts.duration(scene.votes_last))
        return Screen(f"{vote_line(scene, count)}\n{terms}", keyboard)
    assert scene.progress, "somebody has won"
    first = scene.seats[scene.progress.out[0]]
    won = texts.out_while_minded if first.was_minded else texts.winner
    return Screen(f"<b>{won(mention(first.user, first.name))}</b>\n{texts.play_on}", keyboard)


def vote_line(scene: Scene, count: Count) -> str:
    """Empty until somebody is for it."""
    if not count.in_favour:
        return ""
    return scene.texts.wishes(
        count.vote.motion, names(scene, count.in_favour), _about(scene, count)
    )


def vote_button(scene: Scene, count: Count) -> Button:
    label = scene.texts.motions(count.vote.motion, _about(scene, count, html=False))
    label = f"{label} ({len(count.in_favour)}/{count.needed})" if count.in_favour else label
    return button(scene, label, Verb.VOTE, count.vote.key)


def withdraw_button(scene: Scene, count: Count) -> Button:
    return button(scene, scene.texts.withdraw, Verb.WITHDRAW, count.vote.key)


def own_vote_button(scene: Scene, count: Count) -> Button:
    """For the viewer alone, so one button will do."""
    return (withdraw_button if scene.viewer in count.in_favour else vote_button)(scene, count)


def hand_votes(scene: Scene) -> list[Button]:
    """Finish now is on every voter's hand. Other votes are there if the group is out of sight."""
    assert scene.progress and scene.viewer, "a hand has an owner and a game"
    if scene.seat in scene.progress.left or scene.viewer.gone_home:
        return []
    return [
        own_vote_button(scene, count)
        for count in scene.votes
        if count.vote.motion is Motion.FINISH or scene.viewer.private
    ]


def let_back_buttons(scene: Scene, most: int = 1) -> list[Button]:
    """For those who were removed last, except any whose vote has a button already."""
    voted_on = [count.vote.mark for count in scene.votes]
    buttons = [
        button(scene, scene.texts.motions(Motion.LET_BACK, name), Verb.LET_BACK, mark)
        for mark, name in scene.barred.items()
        if mark not in voted_on
    ]
    return buttons[:most]


def news_line(scene: Scene, news: News) -> str:
    texts, by = scene.texts, names(scene, news.by)
    if news.failed:
        name = plain(news.about.name) if news.about else ""
        return texts.vote_failed(texts.motions(news.failed, name))
    if not news.motion:
        clock = texts.per_turn(texts.duration(news.clock)) if news.clock else texts.without_clock
        return texts.clock_changed(by, clock)
    about = mention(news.about.user, news.about.name) if news.about else ""
    return texts.carried(news.motion, by, about)


def names(scene: Scene, people: Iterable[Seat | Standing]) -> str:
    return plain(", ".join(each.name or scene.texts.an_admin for each in people))


def _about(scene: Scene, count: Count, *, html: bool = True) -> str:
    name = next((seat.name for seat in scene.seats if seat.user == count.vote.about), "")
    name = scene.barred.get(count.vote.mark, name)
    return plain(name) if html else name
