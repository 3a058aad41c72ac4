"""What a request may ask of the display, or tell it."""

from bot.painting import activity
from bot.painting.hand_jobs import TAP_LASTS
from bot.painting.jobs import digest
from bot.painting.tracking import close_panel, drop_previous
from bot.screens.screen import Screen
from bot.store.records.display import (
    DeadMessage,
    Display,
    HandMessage,
    Panel,
    SentMessage,
    Thread,
)
from bot.store.records.table import TableDocument
from bot.table.languages import Locale

MOST_PANELS = 4
PRESENT_FOR = 120  # after a tap in the Mini App


def repaint(sent: SentMessage) -> None:
    sent.digest = ""


def bring_down(sent: SentMessage) -> None:
    sent.renew = True


def ring(hand: HandMessage) -> None:
    hand.renew = hand.rings = True


def note_private_chat(display: Display, user: int, now: float) -> None:
    """Its owner is there, so it is open."""
    if (hand := display.hands.get(user)) and hand.private:
        hand.heard_at, hand.shut_out = now, False


def post_in(display: Display, thread: Thread) -> None:
    display.thread = thread


def delete_spare(display: Display, message: int) -> None:
    display.dead.append(DeadMessage(display.chat, message))


def expect_hand(display: Display, user: int, until: float) -> None:
    display.hands[user].opening_until = until


def note_tap(display: Display, user: int, tap: str, now: float) -> None:
    """Only where the hand may have to move, so that a quiet table stores nothing more."""
    hand = display.hands[user]
    if activity.rate(display.activity, now) or display.board_sent_at > hand.sent_at > 0:
        hand.tap, hand.tap_until = tap, now + TAP_LASTS


def hand_opened(
    document: TableDocument, chat: int, user: int, screen: Screen, message: int, now: float
) -> None:
    """Takes note of an ephemeral placeholder, or of there being none if `message` is 0."""
    display = document.display
    if hand := display.hands.get(user):
        hand.opening_until = None
    if not message:
        return
    if not hand or hand.private or display.chat != chat:
        display.dead.append(DeadMessage(chat, message, user))
        return
    if hand.message != message:  # ids are reused, and a lost reply brings us here twice
        drop_previous(display, user)
        hand.previous, hand.message = hand.message, message
    hand.digest = "" if document.table.round else digest(screen)
    hand.sent_at, hand.lines_then = now, activity.lines_by(display.activity, now)
    if not document.table.round:
        drop_previous(display, user)


def note_watching(document: TableDocument, user: int, until: float | None) -> None:
    """None when they have stopped. In a slow game, an open page says nothing of who is there."""
    display = document.display
    display.watched_until = max(display.watched_until, until or 0)
    if (hand := display.hands.get(user)) and not (until and document.table.slow):
        hand.watching_until = until


def note_tap_in_page(document: TableDocument, user: int, now: float) -> None:
    if document.table.slow and (hand := document.display.hands.get(user)):
        hand.watching_until = now + PRESENT_FOR


def note_rights(display: Display, *, is_admin: bool) -> None:
    display.activity.hears_chat, display.activity.not_admin = is_admin, not is_admin


def panel_opened(display: Display, user: int, screen: Screen, message: int, wish: Panel) -> None:
    panel = _track_panel(display, user, message)
    panel.digest, panel.page, panel.locale = digest(screen), wish.page, wish.locale


def turn_page(display: Display, user: int, message: int, page: int, locale: Locale) -> None:
    panel = _track_panel(display, user, message)
    panel.page, panel.locale = page, locale


def close(display: Display, user: int, message: int) -> None:
    """A panel, or any other answer with a Close button."""
    display.panels = [p for p in display.panels if (p.user, p.message) != (user, message)]
    display.drop(message, user)


def _track_panel(display: Display, user: int, message: int) -> Panel:
    """A person has one panel, and so has the public."""
    for known in [each for each in display.panels if each.user == user]:
        if known.message == message:
            return known
        close_panel(display, known)
    display.panels.append(opened := Panel(message, user=user))
    if len(display.panels) > MOST_PANELS:
        close_panel(display, display.panels[0])
    return opened
