"""What one player's hand needs: nothing, an edit, or a new message further down."""

from bot.painting import activity
from bot.painting.budgets import Budget
from bot.painting.calls import Edit, Send
from bot.painting.jobs import UNSURE, Job, Kind, Need, digest, if_behind, send_or_edit
from bot.painting.screen_cache import Drawings
from bot.screens.hand import placeholder, stand_in
from bot.screens.scene import scene
from bot.screens.screen import Screen
from bot.store.records.display import MAIN_THREAD
from bot.store.records.table import TableDocument
from bot.table.model import Seat
from bot.telegram.api import Trigger

TAP_LASTS = 13  # of Telegram's 15 seconds, since the tap has had to travel
MOVES_WITH = 3  # of them left


def hand_jobs(
    document: TableDocument, seat: Seat, drawings: Drawings, budget: Budget, now: float
) -> list[Job]:
    table, hand = document.table, document.display.hands[seat.user]
    has_a_place = hand.message or (seat.private and table.is_open)
    if hand.opening_until or hand.watching_until or hand.shut_out or not has_a_place:
        return []
    is_dear = budget.counts_ephemeral and not seat.private
    is_out = not seat.private and seat not in table.people_playing()  # the board tells the rest
    rarely_painted = (is_dear or is_out) and table.is_open
    # Talk can bury the board, and on a shared budget it can be too old to go by.
    beside_board = not (seat.private or is_dear or activity.rate(document.display.activity, now))
    screen, key = drawings.hand(
        table, seat, rarely_painted=rarely_painted, beside_board=beside_board
    )
    # Cards are only ever sent to their owner's private chat. A group gets them by an edit.
    thread = document.display.thread if table.venue.solo else MAIN_THREAD
    send = Send(seat.user, screen, thread, hand.rings)
    in_group = Edit(table.chat, hand.message, screen, seat.user)
    call = send_or_edit(hand, send) if seat.private else in_group
    job = Job(Kind.HAND, seat.user, call, key, _need(document, seat))
    if not (table.running and seat in table.people_on_turn):
        return if_behind(hand.digest, job) + _move_between_turns(document, seat, budget, now)

    progress = table.running.progress
    job.turn = progress.turn
    job.choices = digest(table.number, progress.turn, screen.keyboard)
    is_new_turn = hand.turn != progress.turn
    if job.choices != hand.choices or not hand.digest or hand.renew:
        job.need, job.blocks_turn = Need.TURN, True
    plays_again = progress.turn > 1 and hand.turn == progress.turn - 1
    if not is_new_turn or plays_again or table.venue.solo:
        return if_behind(hand.digest, job)  # A hand stays put in the middle of a move.
    if seat.private:
        send.loud = True
        job.call = send  # Only a new message can make a sound.
        return [job]
    moves = hand.sent_at < table.turn.began and activity.can_move(document.display, hand, now)
    moves = moves and budget.moves_for_turn(document.display, hand, now)
    if moves:
        return [_move(document, seat, placeholder(scene(table, seat)), Need.TURN)]
    return if_behind(hand.digest, job)


def _need(document: TableDocument, seat: Seat) -> Need:
    table, shown = document.table, document.display.hands[seat.user].digest
    if not shown or shown.startswith(UNSURE):
        return Need.BLANK
    progress = table.round.progress if table.round else None
    involved = (progress.last_actor, *progress.acting) if progress else ()
    return Need.INVOLVED if table.seats.index(seat) in involved else Need.OTHER


def _move_between_turns(
    document: TableDocument, seat: Seat, budget: Budget, now: float
) -> list[Job]:
    """As late as the last tap allows, so that the hand is still near when the turn comes."""
    table, display, hand = document.table, document.display, document.display.hands[seat.user]
    tap_is_unused = hand.tap and hand.sent_at <= hand.tap_until - TAP_LASTS and now < hand.tap_until
    if not (tap_is_unused and table.running) or activity.may_be_admin(display):
        return []
    if seat not in table.people_playing() or not budget.moves_ahead(document, seat, now):
        return []
    # On a shared budget the hand may stay without cards until its turn, and the pace may delay it.
    draw = stand_in if budget.counts_ephemeral else placeholder
    move = _move(document, seat, draw(scene(table, seat)), Need.BLANK)
    move.not_before = hand.tap_until - MOVES_WITH * (2 if budget.counts_ephemeral else 1)
    return [move]


def _move(document: TableDocument, seat: Seat, screen: Screen, need: Need) -> Job:
    display = document.display
    tap = "" if activity.may_be_admin(display) else display.hands[seat.user].tap
    trigger = Trigger(document.table.chat, display.thread, seat.user, tap)
    send = Send(trigger.chat, screen, trigger=trigger)
    return Job(Kind.MOVE_HAND, seat.user, send, need=need, blocks_turn=need is Need.TURN)
