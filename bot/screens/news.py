"""The message that tells a table's news, with a way in for anybody who is left outside."""

from bot.screens.announcements import ASIDE
from bot.screens.buttons import Links, button
from bot.screens.scene import Scene
from bot.screens.screen import Screen, mention
from bot.screens.tickets import code
from bot.screens.votes import news_line
from bot.table.actions import Motion, Verb
from bot.table.model import News


def news_message(scene: Scene, news: News, links: Links) -> Screen:
    """At a table by invitation the button holds the table's code, since its link may be lost."""
    texts = scene.texts
    way_in = code(links, scene.table) if scene.venue.by_invitation else ASIDE
    if news.missed:
        names = ", ".join(mention(each.user, each.name) for each in news.missed)
        next_game = button(scene, texts.next_game, Verb.QUEUE, way_in)
        return Screen(texts.dealt_without(names), [[next_game]])
    if news.motion is Motion.LET_BACK and scene.venue.by_invitation:
        join = button(scene, texts.join, Verb.AGAIN, way_in)
        return Screen(news_line(scene, news), [[join.styled("success")]])
    return Screen(news_line(scene, news))
