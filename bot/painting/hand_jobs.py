"""What one player's hand needs: nothing, an edit, or a new message further down."""

from bot.painting import activity
from bot.painting.budgets import Budget
from bot.painting.jobs import UNSURE, Job, Kind, Need, digest, if_behind
from bot.painting.screen_cache import Drawings
from bot.screens.hand import placeholder, stand_in
from bot.screens.scene import scene
from bot.store.records.table import TableDocument
from bot.table.model import Seat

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
    drawn = drawings.hand(table, seat, rarely_painted=rarely_painted, beside_board=beside_board)
    job = Job(Kind.HAND, seat.user, seat.user, *drawn, _need(document, seat))
    if not seat.private:
        job.chat, job.user = table.chat, seat.user
    job.loud = hand.rings
    if table.venue.solo:
        job.thread = document.display.thread
    if not (table.running and seat in table.people_on_turn):
        return if_behind(hand, job) + _move_between_turns(document, seat, budget, now)

    progress = table.running.progress
    job.turn = progress.turn
    job.choices = digest(table.number, progress.turn, job.screen.keyboard)
    is_new_turn = hand.turn != progress.turn
    if job.choices != hand.choices or not hand.digest or hand.renew:
        job.need, job.blocks_turn = Need.TURN, True
    plays_again = progress.turn > 1 and hand.turn == progress.turn - 1
    if not is_new_turn or plays_again or table.venue.solo:
        return if_behind(hand, job)  # in the middle of its owner's move, it stays where it is
    if seat.private:
        job.loud = True  # as only a new message can be
        return [job]
    moves = hand.sent_at < table.turn.began and activity.can_move(document.display, hand, now)
    moves = moves and budget.moves_for_turn(document.display, hand, now)
    return [_move(document, seat, Need.TURN)] if moves else if_behind(hand, job)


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
    move = _move(document, seat, Need.BLANK)
    move.not_before = hand.tap_until - MOVES_WITH
    if budget.counts_ephemeral:  # so it may have to stay without cards until its turn
        move.screen = stand_in(scene(table, seat))
        move.not_before -= MOVES_WITH  # the pace may hold it up
    return [move]


def _move(document: TableDocument, seat: Seat, need: Need) -> Job:
    table, display = document.table, document.display
    return Job(
        Kind.MOVE_HAND,
        seat.user,
        table.chat,
        placeholder(scene(table, seat)),
        need=need,
        thread=display.thread,
        user=seat.user,
        tap="" if activity.may_be_admin(display) else display.hands[seat.user].tap,
        blocks_turn=need is Need.TURN,
    )
