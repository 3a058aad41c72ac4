"""One player's own message. The game's own buttons stay in the bottom row, below the moves."""

from collections.abc import Iterator

from bot.screens.announcements import play_again, result_buttons, standings
from bot.screens.board import buttons_for_all, goings_on
from bot.screens.buttons import NO_LINKS, Links, Page, button, nudge_button, open_table, page_button
from bot.screens.friends import private_lobby
from bot.screens.game import Hand, screens_of
from bot.screens.headline import headline
from bot.screens.keyboard import Rows, choice_rows, side_buttons
from bot.screens.lobby import offer
from bot.screens.match import between_rounds, round_lines, score_lines
from bot.screens.questions import game_name
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, fits_a_phone, length, paragraphs, plain
from bot.screens.seats import is_crowded, others_line, seat_lines
from bot.screens.votes import hand_votes, let_back_buttons
from bot.table.actions import Notice, Verb
from bot.table.clock import DAWN, DUSK
from bot.table.model import Phase, Seat
from bot.table.round import Progress

LIMIT = 1024  # longer edits of an ephemeral message have been refused


def hand(
    scene: Scene, links: Links = NO_LINKS, *, private: bool = False, beside_board: bool = False
) -> Screen:
    """In the private chat there is no board to look at, so the hand shows the whole table.
    A hand that is `beside_board` has the board in sight, and does not repeat it.

    The table refuses everything from a removed player, so their hand has no buttons.
    """
    screen = _hand(scene, links, private=private, beside_board=beside_board)
    return Screen(screen.text) if scene.is_barred else screen


def _hand(scene: Scene, links: Links, *, private: bool, beside_board: bool) -> Screen:
    texts, progress, viewer = scene.texts, scene.progress, scene.viewer
    where = _whereabouts(scene, private=private)
    way_back = _way_to_the_rest(scene) if private and not scene.venue.solo else []
    if scene.offer:
        return offer(scene)
    if scene.phase is Phase.LOBBY and private and scene.venue.by_invitation:
        return private_lobby(scene, links)
    if scene.phase is Phase.LOBBY:
        waiting = [row for row in (way_back, *placeholder(scene).keyboard) if row]
        return Screen(paragraphs([texts.waiting_for_deal, where]), waiting)
    if not (progress and viewer):
        return Screen(
            paragraphs(
                [texts.closed_for_good if scene.venue.by_invitation else texts.closed, where]
            )
        )
    first_line = texts.notices[Notice.BARRED] if scene.is_barred else headline(scene, progress)
    heading = f"<b>{first_line}</b>"
    result = scene.result
    if way_back and result and result.number == scene.number:
        text = paragraphs([heading, where], round_lines(scene), *standings(scene, result))
        return Screen(text, [*_letting_back(scene), result_buttons(scene, result)])
    if scene.between_rounds:
        text = paragraphs(
            [heading, where], *between_rounds(scene), goings_on(scene) if way_back else []
        )
        own_row = _waiting(scene, viewer, beside_board=beside_board)
        return Screen(text, [row for row in (way_back, own_row) if row])

    game = screens_of(scene.settings.mode)
    own, head = game.hand(scene, private=private), [heading]
    if scene.on_turn or not scene.rarely_painted:
        head += [*game.centre(scene), where, *(score_lines(scene) if private else [])]
    else:
        head.append(where)
        own.story = []
    own.news = [*own.news, *_absence(scene, viewer), *(goings_on(scene) if way_back else [])]
    if (progress.ending and scene.venue.solo) or (
        viewer.late_turn and progress.last_actor == scene.seat
    ):
        own.story = []
    moves: Rows = []
    if scene.on_turn:
        choices = game.choices(scene)
        hint = choices.next_hint if choices.chosen else choices.hint
        own.advice = [*own.advice, hint, _deadline(scene, viewer)]
        moves = choice_rows(scene, choices)
    keyboard = [
        [*(open_table(scene, links, private=True) if private else []), *way_back],
        [nudge_button(scene, links)] if scene.slow and not (viewer.nudges or private) else [],
        *([each] for each in _skipping(scene)),
        *([each] for each in hand_votes(scene)),
        *_buttons(scene, progress, viewer, moves, beside_board=beside_board),
    ]
    if progress.ending:
        keyboard = [*_letting_back(scene), [play_again(scene)]] if way_back else []
    others = others_line(scene, progress)
    is_on_the_board = beside_board and is_crowded(scene)
    brief_seats = [] if scene.rarely_painted or is_on_the_board else [others]
    seats = seat_lines(scene, progress) if private else brief_seats
    return _fitted(scene, head, seats, brief_seats, own, [row for row in keyboard if row])


def _way_to_the_rest(scene: Scene) -> list[Button]:
    if scene.venue.by_invitation:
        return [page_button(scene, scene.texts.more, Page.MORE)]
    return [button(scene, scene.texts.to_group, Verb.TO_GROUP)]


def _letting_back(scene: Scene) -> Rows:
    """After the game there is no More to find this under."""
    return [[each] for each in let_back_buttons(scene) if scene.is_host]


def _skipping(scene: Scene) -> list[Button]:
    """Where no timeout will come soon, and no reminder in a group offers it."""
    is_stuck = (
        scene.venue.by_invitation and scene.overdue and (scene.slow or not scene.settings.clock)
    )
    late = [seat for seat in scene.people_on_turn if is_stuck and not scene.on_turn]
    return [button(scene, scene.texts.skip(s.name), Verb.SKIP, str(s.user)) for s in late[:1]]


def _whereabouts(scene: Scene, *, private: bool) -> str:
    is_needed = private or (scene.viewer and scene.viewer.at_several)
    return plain(game_name(scene, with_chat=private)) if is_needed else ""


def _fitted(
    scene: Scene,
    head: list[str],
    seats: list[str],
    brief_seats: list[str],
    own: Hand,
    keyboard: Rows,
) -> Screen:
    """Gives up the list of seats, the oldest moves, the advice and the others, to fit a phone."""
    your_cards = f"<b>{scene.texts.your_cards}</b>"

    def screen(seats: list[str], story: list[str], advice: list[str]) -> Screen:
        told = [f"<i>{line}</i>" for line in story]
        held = [your_cards, own.cards] if own.cards else []
        return Screen(paragraphs([*head, *seats, *told, *own.news, *advice, *held]), keyboard)

    def attempts() -> Iterator[Screen]:
        story, advice = own.story, own.advice
        yield screen(seats, story, advice)
        for dropped in range(max(len(story), 1)):
            yield screen(brief_seats, story[dropped:], advice)
        yield screen(brief_seats, story[-1:], advice[-2:-1])
        yield screen(brief_seats, [], [])
        yield screen([], [], [])

    for found in attempts():
        if fits_a_phone(found) and length(found.text) <= LIMIT:
            break
    return found


def _absence(scene: Scene, viewer: Seat) -> list[str]:
    if viewer.late_turn and not viewer.away:
        done = screens_of(scene.settings.mode).log(scene, viewer.late_turn)
        return [scene.texts.you_timed_out, *(f"<i>{line}</i>" for line in done if line)]
    missed = [scene.texts.you_missed(viewer.missed_turns)] if viewer.missed_turns else []
    return [] if viewer.away and scene.rarely_painted else missed


def _deadline(scene: Scene, viewer: Seat) -> str:
    texts, clock = scene.texts, scene.settings.clock
    if (
        not scene.venue.has_clock
        or not clock
        or not (scene.overdue or scene.slow or viewer.strikes)
    ):
        return ""
    deadline = texts.deadline(texts.duration(scene.time_left))
    return f"{deadline}\n{texts.clock_rests(DUSK, DAWN)}" if scene.slow else deadline


def _buttons(
    scene: Scene, progress: Progress, viewer: Seat, moves: Rows, *, beside_board: bool
) -> Rows:
    texts, at = scene.texts, scene.seat or 0
    on_the_board = buttons_for_all(scene) if beside_board else []
    side = [each for each in side_buttons(scene) if each not in on_the_board]
    waiting = _waiting(scene, viewer, beside_board=beside_board)
    queued = any(seat.user == viewer.user for seat in scene.queue)
    next_game = [] if queued or scene.venue.solo else [button(scene, texts.next_game, Verb.QUEUE)]
    if at in progress.left:
        return [next_game]
    if at in progress.out and next_game and not scene.match:
        return [next_game, side]
    if viewer.away or scene.paused_by or not moves:
        return [waiting, side]
    return [*moves, side]


def _waiting(scene: Scene, viewer: Seat, *, beside_board: bool) -> list[Button]:
    """This row takes the place of the moves, so none of its buttons may do harm."""
    if viewer.away:
        return [button(scene, scene.texts.im_back, Verb.BACK).styled("success")]
    if scene.paused_by:
        return [button(scene, scene.texts.resume, Verb.RESUME)]
    return [] if beside_board else [button(scene, scene.texts.my_cards, Verb.REFRESH)]


def placeholder(scene: Scene) -> Screen:
    """Holds no cards, since a send can turn public. Its button helps if the edit never comes."""
    texts = scene.texts
    if scene.phase is Phase.LOBBY:
        leave = button(scene, texts.leave, Verb.LEAVE)
        return Screen(
            texts.waiting_for_deal, [[leave, button(scene, texts.how_to_play, Verb.HOW_TO)]]
        )
    return Screen(texts.fetching, [[button(scene, texts.my_cards, Verb.REFRESH)]])


def stand_in(scene: Scene) -> Screen:
    """A placeholder that will do until its player's turn. My cards lists the cards in a toast."""
    keyboard = [*placeholder(scene).keyboard, side_buttons(scene)]
    return Screen(f"<b>{scene.texts.others_turn}</b>", [row for row in keyboard if row])
