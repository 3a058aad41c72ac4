"""Sorts Telegram's many errors by what the bot should do about them."""

from datetime import timedelta
from enum import Enum, auto

from telegram import error as errors


class Fault(Enum):
    WAIT = auto()  # Flood control refused the call. `number` is the seconds to wait.
    FLAKY = auto()  # The call may or may not have taken effect, and is worth another try.
    UNCHANGED = auto()  # The message already says this.
    GONE = auto()  # The message is no longer there.
    EXPIRED = auto()  # The tap or command is too old to answer.
    CANNOT_POST = auto()  # The bot is kicked, muted or blocked, or the topic is closed.
    NO_RECEIVER = auto()  # This one person cannot be sent an ephemeral message.
    MOVED = auto()  # The group has become the supergroup whose id is `number`.
    RIVAL = auto()  # Another poller, or a webhook, is taking the updates.
    TOKEN = auto()
    REFUSED = auto()


class CallFailed(Exception):
    def __init__(self, fault: Fault, number: int = 0, detail: str = "") -> None:
        super().__init__(f"{fault.name} {detail}")
        self.fault = fault
        self.number = number
        self.detail = detail


class NoVerdict(errors.NetworkError):
    """Telegram did not answer, or something else did. The message says why, and holds no secret."""


_SIGNS = {
    Fault.UNCHANGED: ("not modified",),
    Fault.GONE: ("to edit not found", "to delete not found", "message_not_found", "be edited"),
    Fault.EXPIRED: ("query is too old", "reply_to_invalid"),
    Fault.NO_RECEIVER: ("user_not_participant", "receiver_id_invalid", "invalid receiver_user_id"),
    Fault.CANNOT_POST: (
        "not enough rights",
        "no write access",
        "chat_write_forbidden",
        "chat_restricted",
        "topic_closed",
        "topic_deleted",
        "thread not found",
        "chat not found",
    ),
}


def classify(error: errors.TelegramError) -> CallFailed:
    if isinstance(error, errors.EndPointNotFound) and isinstance(
        error.__cause__, errors.TelegramError
    ):
        error = error.__cause__  # `do_api_request` reports a rejected token as an unknown method.
    text = error.message.lower()
    match error:
        case NoVerdict():
            return CallFailed(Fault.FLAKY, detail=error.message)
        case errors.RetryAfter(retry_after=wait):
            return CallFailed(
                Fault.WAIT, int(wait.total_seconds() if isinstance(wait, timedelta) else wait)
            )
        case errors.ChatMigrated():
            return CallFailed(Fault.MOVED, error.new_chat_id)
        case errors.Forbidden():
            return CallFailed(Fault.CANNOT_POST, detail=text)
        case errors.Conflict():
            return CallFailed(Fault.RIVAL, detail=text)
        # The library reports every 404 as an invalid token.
        case errors.InvalidToken() if text.startswith("not found"):
            return CallFailed(Fault.REFUSED, detail="no such method")
        case errors.InvalidToken():
            # The error's text is left out, since it may hold the token.
            return CallFailed(Fault.TOKEN)
        # The library makes this a kind of NetworkError, but a retry would not help.
        case errors.BadRequest():
            known = (fault for fault, signs in _SIGNS.items() if any(s in text for s in signs))
            return CallFailed(next(known, Fault.REFUSED), detail=text)
    return CallFailed(Fault.FLAKY, detail=type(error).__name__)
