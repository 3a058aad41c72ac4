"""What an allowed move by the player on turn does to the cards, and who is next."""

from engine.cards import Cards, without
from engine.idiot.draft import Draft
from engine.idiot.moves import Blind, EventKind, Move, Play, Step
from engine.idiot.ranks import EIGHT, TEN, WORTH, easy_way_out, fits, four_on_top
from engine.idiot.rules import HAND_SIZE


def take_turn(draft: Draft, seat: int, move: Move) -> None:
    draft.idle += 1
    match move:
        case Play(cards) if draft.hands[seat]:
            draft.hands[seat] = without(draft.hands[seat], cards)
            draft.known[seat] = without(draft.known[seat], cards)
            draft.tell(EventKind.PLAY, seat, cards)
            _lay(draft, seat, cards)
        case Play(cards):
            draft.face_up[seat] = without(draft.face_up[seat], cards)
            draft.idle = 0
            draft.tell(EventKind.PLAY_FACE_UP, seat, cards)
            _lay(draft, seat, cards)
        case Blind(position):
            row = draft.face_down[seat]
            card = row[position]
            assert card is not None
            draft.face_down[seat] = (*row[:position], None, *row[position + 1 :])
            draft.idle = 0
            _turn_over(draft, EventKind.BLIND, seat, (card,), position)
        case Step.CHANCE:
            _turn_over(draft, EventKind.CHANCE, seat, draft.draw(1))
        case Step.TAKE:
            _take(draft, seat)


def _turn_over(draft: Draft, did: EventKind, seat: int, cards: Cards, position: int = 0) -> None:
    fitted = fits(cards[0], draft.pile, draft.rules)
    draft.tell(did, seat, cards, position, fitted)
    if fitted:
        _lay(draft, seat, cards)
    else:
        _take(draft, seat, cards)


def _take(draft: Draft, seat: int, own: Cards = ()) -> None:
    taken = draft.pile + own
    draft.pile = ()
    draft.add_to_hand(seat, taken)
    draft.known[seat] += taken
    draft.tell(EventKind.TAKE, seat, number=len(taken))
    draft.turn = draft.order(seat + 1)[0]


def _lay(draft: Draft, seat: int, cards: Cards) -> None:
    last = not draft.stock and not draft.total(seat)
    if last and draft.rules.no_easy_way_out and easy_way_out(cards[0]):
        draft.tell(EventKind.NO_EASY_WAY_OUT, seat, cards)
        _take(draft, seat, cards)
        return
    draft.pile += cards
    ten = WORTH[cards[0]] == TEN
    burns = ten or four_on_top(draft.pile)
    if burns:
        did = EventKind.BURN_BY_TEN if ten else EventKind.BURN_BY_FOUR
        draft.tell(did, seat, number=len(draft.pile))
        draft.burned = draft.burned + draft.pile
        draft.pile = ()
        draft.idle = 0
    _fill_hand(draft, seat)
    if last:
        draft.out += (seat,)
        draft.tell(EventKind.OUT, seat)
    if burns:
        draft.turn = draft.order(seat)[0]
    else:
        skips = len(cards) if draft.rules.eight_skips and WORTH[cards[0]] == EIGHT else 0
        _pass_on(draft, seat, skips)


def _fill_hand(draft: Draft, seat: int) -> None:
    missing = HAND_SIZE - len(draft.hands[seat])
    if missing > 0 and draft.stock:
        drawn = draft.draw(missing)
        draft.add_to_hand(seat, drawn)
        draft.tell(EventKind.DRAW, seat, number=len(drawn))


def _pass_on(draft: Draft, seat: int, skips: int) -> None:
    """Passes the turn on. Skips are capped, so that they never skip the player who caused them."""
    order = draft.order(seat + 1)
    skips = min(skips, len(order) - 1)
    for skipped in order[:skips]:
        draft.tell(EventKind.SKIP, skipped)
    draft.turn = order[skips]
