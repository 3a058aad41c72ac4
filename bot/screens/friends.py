"""The private chat's side of a table by invitation: its lobby, and the ways to it."""

from bot.screens.announcements import play_again
from bot.screens.buttons import Links, Page, button, open_table, pack, page_button
from bot.screens.game import mode_name
from bot.screens.lobby import advice, description
from bot.screens.questions import game_name
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, paragraphs, plain
from bot.screens.texts import Texts
from bot.screens.tickets import code, invitation_link, share_link
from bot.screens.votes import let_back_buttons, news_line, own_vote_button, vote_line
from bot.table.actions import SURE, Action, Notice, Verb

ASK_ME, DO_NOT_ASK = "yes", "no"


def private_lobby(scene: Scene, links: Links) -> Screen:
    texts = scene.texts
    people = sum(seat.human for seat in scene.seats)
    is_open_to_more = people < scene.settings.game.seats[-1]
    link = [texts.send_the_link, invitation_link(links, scene.table)] if is_open_to_more else []
    news = news_line(scene, scene.news) if scene.news else ""
    votes = [vote_line(scene, count) for count in scene.votes]
    text = paragraphs(description(scene), link, [news, *votes, advice(scene, seated=True)])

    share = Button(texts.share, url=share_url(scene, links))
    keyboard = [
        [share.styled("success")] if is_open_to_more else [],
        *([own_vote_button(scene, count)] for count in scene.votes),
        let_back_buttons(scene),
        *_arranging(scene, people),
        [
            button(scene, texts.leave, Verb.LEAVE),
            button(scene, texts.wait_for_more, Verb.WAIT)
            if may_wait(scene)
            else button(scene, texts.how_to_play, Verb.HOW_TO),
        ],
        [
            button(scene, texts.deal, Verb.DEAL).styled("primary"),
            *open_table(scene, links, private=True),
        ],
    ]
    return Screen(text, [row for row in keyboard if row])


def may_wait(scene: Scene) -> bool:
    return bool(scene.venue.by_invitation and scene.first_game and scene.deals_within)


def share_url(scene: Scene, links: Links) -> str:
    text = scene.texts.invitation(mode_name(scene.settings.mode, scene.language))
    return share_link(links, scene.table, text)


def _arranging(scene: Scene, people: int) -> list[list[Button]]:
    texts, game = scene.texts, mode_name(scene.settings.mode, scene.language)
    may_remove = people > 1 and scene.viewer and scene.viewer.name == scene.host
    return [
        [page_button(scene, f"🎴 {game} ▾", Page.GAMES), button(scene, texts.settings, Verb.PANEL)],
        [
            button(scene, texts.add_computer, Verb.COMPUTER),
            *([button(scene, texts.remove_somebody, Verb.REMOVE)] if may_remove else []),
        ],
    ]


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
    """Answers a link that seats nobody."""
    return Screen(plain(texts.notices[why]), [[each] for each in offers])


def queue_button(scene: Scene, links: Links) -> Button:
    return button(scene, scene.texts.next_game, Verb.QUEUE, code(links, scene.table))


def table_buttons(scenes: list[Scene]) -> list[list[Button]]:
    return [[_table_button(each)] for each in scenes if not only_queues(each)]


def _table_button(scene: Scene) -> Button:
    """Brings the viewer's hand to the bottom of their private chat."""
    label = game_name(scene)
    if scene.on_turn:
        return button(scene, f"🟢 {label[2:]}", Verb.TO_PRIVATE, SURE).styled("success")
    return button(scene, label, Verb.TO_PRIVATE, SURE)


def table_lines(scenes: list[Scene], texts: Texts) -> list[str]:
    listed = [f"{plain(game_name(each))}: {table_status(each)}" for each in scenes]
    return [texts.your_tables, *listed] if scenes else []


def only_queues(scene: Scene) -> bool:
    """Whether the viewer of a listed table is in its queue, and has no hand there."""
    return scene.seat is None or bool(scene.progress and scene.seat in scene.progress.left)


def table_status(scene: Scene) -> str:
    texts = scene.texts
    if only_queues(scene):
        return texts.you_queue
    if scene.on_turn:
        return f"<b>{texts.on_you}</b> 🟢"
    if scene.paused_by:
        return texts.game_is_paused
    if not (scene.progress and scene.progress.acting):
        return texts.before_the_deal
    if scene.seat in scene.progress.acting:
        return texts.on_you  # but a computer or a forced move is about to play for them
    return texts.their_turn(plain(", ".join(scene.names[at] for at in scene.progress.acting)))
