"""Recognises the errors with which a running Redis refuses writes, or all commands."""

from redis import exceptions

_KINDS = {
    exceptions.OutOfMemoryError: "OOM",
    exceptions.ReadOnlyError: "READONLY",
    exceptions.NoPermissionError: "NOPERM",
}
_MEANINGS = {
    "OOM": "it has reached maxmemory",
    "READONLY": "it is a replica",
    "MISCONF": "it cannot save to its disk",
    "NOREPLICAS": "too few of its replicas are connected",
    "NOPERM": "this user lacks the permission",
}
_REQUESTS = "wait for its plan's next period, or move to a larger plan"
_CONNECTIONS = "close other programs' connections, or allow more"
_SIZE = "move to a larger plan"
# These are the errors for Redis's `maxclients` and for hosted plans' limits, each with advice.
_LIMITS = {
    "max number of clients reached": _CONNECTIONS,
    "max concurrent connections exceeded": _CONNECTIONS,
    "max requests limit exceeded": _REQUESTS,
    "max daily request limit exceeded": _REQUESTS,
    "capacity quota exceeded": _SIZE,
    "max request size exceeded": _SIZE,
    "max single record size exceeded": _SIZE,
}


def is_limit(why: str) -> bool:
    return why.partition(":")[0] in _LIMITS


def refusal(error: Exception) -> str:
    """Returns why Redis refused, or an empty string if the error is not a refusal.

    Redis's own message is left out, because it can quote a command and its data.
    """
    for words, cure in _LIMITS.items():
        if words in str(error):
            return f"{words}: {cure}"
    if not isinstance(error, exceptions.ResponseError):
        return ""
    text = str(error).removeprefix("Transaction discarded because of: ")
    code = _KINDS.get(type(error)) or text.partition(" ")[0]
    return f"{code}: {_MEANINGS[code]}" if code in _MEANINGS else ""
