"""One player's own message. The two bottom rows keep their place, whatever is above them."""

from itertools import groupby

from bot.screens.board import call_and_knock, seat_lines, standing, top_card
from bot.screens.buttons import button
from bot.screens.choices import choices
from bot.screens.lobby import offer
from bot.screens.screen import SIGNS, Screen, faces, length, paragraphs, plain
from bot.screens.story import last_moves, offence
from bot.screens.texts import TEXTS
from bot.table.actions import Verb
from bot.table.model import Phase
from bot.table.scene import Scene
from engine import Did, Event, View

LIMIT = 1024  # longer edits of an ephemeral message have been refused


def hand(scene: Scene, *, private: bool = False) -> Screen:
    """In the private chat there is no board to look at, so the hand shows the whole table."""
    texts, view = TEXTS[scene.language], scene.view
    where = f"🎴 {plain(scene.title)}" if private and scene.title else ""
    way_back = [[button(scene, texts.to_group, Verb.TO_GROUP)]] * (private and not scene.solo)
    if scene.offer:
        return offer(scene)
    if not view or view.seat is None:
        waiting = scene.phase is Phase.LOBBY
        text = paragraphs([texts.waiting_for_deal if waiting else texts.closed, where])
        return Screen(text, way_back if waiting else ())

    hint, keyboard = "", [[button(scene, texts.my_cards, Verb.REFRESH)]]
    if view.on_turn(view.seat):
        hint, keyboard = choices(scene, view)
    head = [f"<b>{_headline(scene, view, view.seat)}</b>", top_card(scene, view), where]
    head += seat_lines(scene, view) if private else [_others(scene, view)]
    cause, penalty = _penalty(scene, view)
    moves = last_moves(scene, view, 4 if private else 1, runs=private, omit=cause)
    story = [f"<i>{line}</i>" for line in moves]
    cards = [f"<b>{texts.your_cards}</b>", *suit_lines(view)] if view.hand else []
    while length(text := paragraphs([*head, *story, penalty, hint, *cards])) > LIMIT and story:
        del story[0]
    if view.ending or view.seat in view.left:
        return Screen(text)
    return Screen(text, [*way_back, *keyboard, call_and_knock(scene)])


def placeholder(scene: Scene) -> Screen:
    """Holds no cards, since a send can turn public. Its button helps if the edit never comes."""
    texts = TEXTS[scene.language]
    if scene.phase is Phase.LOBBY:
        return Screen(texts.waiting_for_deal)
    return Screen(texts.fetching, [[button(scene, texts.my_cards, Verb.REFRESH)]])


def suit_lines(view: View) -> list[str]:
    by_suit = groupby(view.hand, key=lambda card: card.suit)
    return [f"{SIGNS[suit]}  {faces(cards)}" for suit, cards in by_suit]


def _headline(scene: Scene, view: View, at: int) -> str:
    texts, places = TEXTS[scene.language], view.places or view.out
    if at in view.left:
        return texts.you_left
    if at in places:
        place = places.index(at)
        last = place == len(scene.names) - 1
        return texts.you_lost if last else texts.you_placed(place) if place else texts.you_won
    if view.ending:
        return texts.stopped
    name = plain(scene.names[view.turn])
    return f"{texts.your_turn(name)} 🟢" if at == view.turn else texts.their_turn(name)


def _others(scene: Scene, view: View) -> str:
    """In the order they will play, starting after the viewer."""
    count, me = len(scene.names), view.seat or 0
    seats = [(me + step * view.direction) % count for step in range(1, count)]
    return " · ".join(
        f"{plain(scene.names[at])} {standing(scene, view, at, str(view.sizes[at]))}" for at in seats
    )


def _penalty(scene: Scene, view: View) -> tuple[Event | None, str]:
    """Stays until the player next moves, so that new cards never come unexplained."""
    texts = TEXTS[scene.language]
    for event in reversed(view.history):
        if event.seat != view.seat or event.did in (Did.RESHUFFLE, Did.CALL):
            continue
        if event.did is Did.CAUGHT:
            return event, texts.you_were_caught(plain(scene.names[event.by or 0]), event.number)
        if event.did is Did.BREACH:
            return event, texts.your_breach(offence(texts, event))
        if event.did is not Did.EFFECT:
            break
        if event.number:
            return event, texts.you_were_given(event.number)
    return None, ""
