"""Logging that cannot give away a secret or a hand, at any level."""

import logging
import traceback
from types import TracebackType


class Discreet(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        if not record.name.startswith("bot"):
            # Libraries quote requests and replies, so only the message's template is kept.
            record.msg = f"{record.name}: {record.msg}".splitlines()[0]
            record.args = None
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "<hidden>")
        return text

    def formatException(
        self, ei: tuple[type[BaseException] | None, BaseException | None, TracebackType | None]
    ) -> str:
        """Gives only the traceback and the type, because an exception's text may quote a secret."""
        return "".join(traceback.format_tb(ei[2])) + type(ei[1]).__name__


def set_up(level: str, secrets: list[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
