"""What the board has no room for. It is drawn for the person who asked."""

from bot.screens.buttons import Links, Page, button, close_button, nudge_button, pack, private_link
from bot.screens.friends import share_url
from bot.screens.game import table_title
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, plain, rows
from bot.screens.votes import let_back_buttons, own_vote_button
from bot.table.actions import Action, Notice, Verb


def more(scene: Scene, links: Links) -> Screen:
    """Somebody without a seat gets the same, since they may be an admin."""
    texts, viewer = scene.texts, scene.viewer

    def turn_to(label: str, page: Page) -> Button:
        return Button(label, pack(Action(Verb.PANEL, moves=page)))

    late = [seat for seat in scene.people_on_turn if scene.overdue and seat is not viewer]
    pressing = [
        *(own_vote_button(scene, count) for count in scene.votes),
        *let_back_buttons(scene),
        *(button(scene, texts.skip(seat.name), Verb.SKIP, str(seat.user)) for seat in late[:1]),
        *(
            [nudge_button(scene, links)]
            if viewer and not (viewer.preferences.nudges or viewer.private)
            else []
        ),
    ]
    pausing = (texts.resume, Verb.RESUME) if scene.paused_by else (texts.pause, Verb.PAUSE)
    way_in = Button(texts.private_chat, url=private_link(links.bot, scene.table))
    if scene.venue.by_invitation:
        way_in = Button(texts.share, url=share_url(scene, links))
    for_players = [
        button(scene, *pausing),
        button(scene, texts.leave, Verb.LEAVE),
        button(scene, texts.remove_somebody, Verb.REMOVE),
        button(scene, texts.answers[Verb.STOP], Verb.STOP),
    ]
    pages = [turn_to(texts.how_to_play, Page.HOW_TO), turn_to(texts.settings, Page.SETTINGS)]
    if scene.is_barred:
        return Screen(texts.notices[Notice.BARRED], [pages, [close_button(texts)]])
    buttons = [*for_players, *pages, way_in, close_button(texts)]
    host = f" · {texts.host_is(plain(scene.host))}" if scene.host else ""
    return Screen(table_title(scene) + host, [*([each] for each in pressing), *rows(buttons, 2)])
