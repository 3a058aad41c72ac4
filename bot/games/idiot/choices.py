"""What a player who may act can do, and the line that explains it."""

from itertools import islice, permutations

from bot.games.idiot.round import SeatView
from bot.games.idiot.texts import IdiotTexts
from bot.screens.buttons import key
from bot.screens.choices import Choices, Option
from bot.screens.layout import FACE_UP
from bot.screens.scene import Scene
from bot.screens.screen import face, faces
from bot.table.actions import Verb
from engine.cards import Cards
from engine.idiot import Blind, Play, Step, Swap, legal_moves, suggestion

MOST_PLAYS = 10  # with more, a rank is tapped first and the number of cards after


def choices(scene: Scene) -> Choices:
    seen: SeatView = scene.view
    texts = IdiotTexts.of(scene.language)
    return (_swapping if seen.position.swapping else _playing)(scene, texts, seen)


def _swapping(scene: Scene, texts: IdiotTexts, seen: SeatView) -> Choices:
    view = seen.position
    options = [_swap(move) for move in legal_moves(view) if isinstance(move, Swap)]
    if set(suggestion(view)) == set(view.face_up[view.seat or 0]):
        keys = [[key(scene, texts.ready, Verb.MOVE, Step.READY, "primary")]]
    else:
        accept = key(scene, texts.accept, Verb.MOVE, Step.ACCEPT, "primary")
        keys = [[accept], [key(scene, texts.ready, Verb.MOVE, Step.READY)]]
    next_hint = texts.swap_with(faces(seen.choice)) if seen.choice else ""
    return Choices(options, _wording, keys, texts.swap_hint, seen.choice, next_hint)


def _swap(swap: Swap) -> Option:
    taps = (swap.hand, FACE_UP + swap.face_up)
    return Option(taps, swap, group=(swap.hand,), alike=[Option(taps[::-1], swap)])


def _playing(scene: Scene, texts: IdiotTexts, seen: SeatView) -> Choices:
    moves = legal_moves(seen.position)
    plays = [move for move in moves if isinstance(move, Play)]
    ranks = {play.cards[0]: play.cards for play in plays}
    options = [_play(play, ranks[play.cards[0]], grouped=len(plays) > MOST_PLAYS) for play in plays]
    options += [Option((f"?{m.position}",), m) for m in moves if isinstance(m, Blind)]
    steps = {Step.CHANCE: texts.chance, Step.TAKE: texts.take}
    keys = [key(scene, steps[step], Verb.MOVE, step) for step in steps if step in moves]
    if Step.CHANCE in moves and not options:  # the pile is no spot: a stray tap would cost too much
        keys[0].spot = "stock"
    if plays:
        hint = "" if seen.position.hand else texts.face_up_now
    else:
        hint = texts.pick_blind if options else texts.nothing_fits
    return Choices(options, _wording, [keys], hint, seen.choice, texts.how_many)


def _play(play: Play, rank: Cards, *, grouped: bool) -> Option:
    """The engine lists one play for each rank and count, but a finger may pick any of the cards."""
    others = islice(dict.fromkeys(permutations(rank, len(play.cards))), 1, None)
    alike = (Option(cards, Play(cards)) for cards in others)
    return Option(play.cards, play, group=rank if grouped and len(rank) > 1 else (), alike=alike)


def _wording(option: Option) -> str:
    if isinstance(move := option.move, Play):
        return faces(move.cards)
    if isinstance(move, Swap):
        return f"⇅ {face(move.face_up)}"
    assert isinstance(move, Blind)
    return f"? {move.position + 1}"
