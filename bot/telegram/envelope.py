"""Tells Telegram's own answers from those of a proxy or anything else in between."""

from typing import Any

from msgspec import DecodeError, Raw, Struct, json


class _Parameters(Struct):
    retry_after: int = 0
    migrate_to_chat_id: int = 0


class _Envelope(Struct):
    ok: bool
    result: Raw = Raw()
    error_code: int = 0
    description: str = ""
    parameters: _Parameters | None = None


class _Me(Struct):
    id: int
    is_bot: bool
    first_name: str
    username: str


class _Sent(Struct):
    message_id: int


class _Webhook(Struct):
    url: str


class _Member(Struct):
    status: str


_ENVELOPE = json.Decoder(_Envelope)
# These decoders check the parts of each method's result that the bot reads.
_RESULTS: dict[str, json.Decoder[Any]] = {
    "getMe": json.Decoder(_Me),
    "getUpdates": json.Decoder(list[Raw]),
    "sendMessage": json.Decoder(_Sent),
    "getWebhookInfo": json.Decoder(_Webhook),
    "getChatMember": json.Decoder(_Member),
}


def is_telegrams(method: str, status: int, body: bytes) -> bool:
    try:
        envelope = _ENVELOPE.decode(body.decode(errors="replace"))
        if not envelope.ok:
            return envelope.error_code == status >= 400 and bool(envelope.description)
        if method in _RESULTS:
            _RESULTS[method].decode(envelope.result)
    except (DecodeError, RecursionError):
        return False
    return status == 200 and len(envelope.result) > 0
