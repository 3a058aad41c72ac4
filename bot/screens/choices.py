"""The keyboard of the player on turn, and the line that explains it."""

from bot.screens.buttons import button
from bot.screens.screen import SIGNS, Button, face, faces, rows
from bot.screens.texts import TEXTS
from bot.table.actions import Verb
from bot.table.scene import Scene
from engine import Play, Step, Suit, View, followers, leads, parse_move, refusal, twist_barred

CARDS_IN_A_ROW = 5


def choices(scene: Scene, view: View) -> tuple[str, list[list[Button]]]:
    chosen = parse_move(scene.choice) if scene.choice else None
    if isinstance(chosen, Play):
        return _finishing(scene, view, chosen)
    texts = TEXTS[scene.language]
    cards = [_card(scene, view, face(card), Play((card,))) for card in leads(view)]
    step = Step.PASS if refusal(view, Step.DRAW) else Step.DRAW
    last = button(scene, texts.draw if step is Step.DRAW else texts.pass_, Verb.MOVE, step)
    hints = [texts.first_turn(SIGNS[view.suit])] if twist_barred(view) else []
    if not cards:
        hints.append(texts.nothing_fits if step is Step.DRAW else texts.must_pass)
    elif view.drawn:
        hints.append(
            texts.draws_left(view.rules.max_draws - view.drawn if step is Step.DRAW else 0)
        )
    return "\n".join(hints), [*map(list, rows(cards, CARDS_IN_A_ROW)), [last]]


def _finishing(scene: Scene, view: View, play: Play) -> tuple[str, list[list[Button]]]:
    texts, cards = TEXTS[scene.language], play.cards
    more = [
        _card(scene, view, f"+ {face(card)}", Play((*cards, card)))
        for card in followers(view, cards)
    ]
    if cards[0].rank == view.rules.wild:
        kept = [card.suit for card in view.hand if card not in cards]
        suits = [
            button(
                scene,
                f"{SIGNS[suit]} {texts.suits[suit]} ({kept.count(suit)})",
                Verb.MOVE,
                str(Play(cards, suit)),
            )
            for suit in Suit
        ]
        hint, keyboard = texts.name_suit(faces(cards)), [suits[:2], suits[2:]]
    else:
        done = button(scene, f"{texts.play} {faces(cards)}", Verb.MOVE, str(play))
        hint, keyboard = texts.add_more(faces(cards)), [[done._replace(style="primary")]]
    return hint, [*keyboard, *([more] if more else []), [button(scene, texts.back, Verb.CHOOSE)]]


def _card(scene: Scene, view: View, label: str, play: Play) -> Button:
    """Plays at once when nothing is left to choose."""
    undecided = play.cards[0].rank == view.rules.wild or followers(view, play.cards)
    return button(scene, label, Verb.CHOOSE if undecided else Verb.MOVE, str(play))
