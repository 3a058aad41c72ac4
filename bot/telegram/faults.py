"""Telegram's many errors, sorted by what to do about them."""

from datetime import timedelta
from enum import Enum, auto

from telegram import error as errors


class Fault(Enum):
    WAIT = auto()  # flood control: `number` is the seconds to wait
    FLAKY = auto()  # may or may not have happened; worth another try
    UNCHANGED = auto()  # the message already says this
    GONE = auto()  # the message is no longer there
    EXPIRED = auto()  # the tap or command is too old to answer
    CANNOT_POST = auto()  # kicked, muted, blocked, or the topic is closed
    NO_RECEIVER = auto()  # this one person cannot be sent an ephemeral message
    MOVED = auto()  # the group is now the supergroup `number`
    RIVAL = auto()  # another poller, or a webhook, has the updates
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
        error = error.__cause__  # `do_api_request` takes a rejected token for an unknown method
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
        case errors.InvalidToken() if text.startswith("not found"):  # it takes any 404 for this
            return CallFailed(Fault.REFUSED, detail="no such method")
        case errors.InvalidToken():
            return CallFailed(Fault.TOKEN)  # its text may hold the token
        case errors.BadRequest():  # before NetworkError, of which it is a kind
            known = (fault for fault, signs in _SIGNS.items() if any(s in text for s in signs))
            return CallFailed(next(known, Fault.REFUSED), detail=text)
    return CallFailed(Fault.FLAKY, detail=type(error).__name__)
