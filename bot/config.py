"""The host's variables, from the environment and from `.env`."""

import codecs
import hmac
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, get_args
from urllib.parse import urlsplit

from dotenv.parser import parse_stream

from bot.chat.pace import Budget
from bot.problem import Problem
from bot.table.settings import LANGUAGES, Language

T = TypeVar("T", bound=str)

NO_TOKEN = """TELEGRAM_BOT_TOKEN is not set. To get one:
  1. Open https://t.me/BotFather in Telegram and send /newbot.
  2. Choose a name, and copy the token it gives you.
  3. Put TELEGRAM_BOT_TOKEN=<the token> in a file called .env here, or in the environment.
To try the game without a token, run: vri-atter demo"""


@dataclass(frozen=True, kw_only=True, repr=False)
class Config:
    token: str
    api_url: str
    redis_url: str = ""
    verify_tls: bool = True
    data_dir: Path = Path("data")
    webhook_url: str = ""
    webhook_secret: str = ""
    host: str | None = None
    port: int | None = None
    metrics_token: str = ""
    budget: Budget = "auto"
    language: Language = "en"
    log_level: str = "INFO"

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def secrets(self) -> list[str]:
        password = urlsplit(self.redis_url).password or ""
        found = [self.token.partition(":")[2], password, self.webhook_secret, self.metrics_token]
        return list(filter(None, found))


def read_dotenv(path: Path) -> dict[str, str]:
    """Takes the file as Windows editors and shells save it, too."""
    try:
        raw = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from None
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    values = {}
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error or (line.key and line.value is None):
            source = line.original.string  # it starts with any blank lines before it
            number = line.original.line + source[: -len(source.lstrip())].count("\n")
            raise Problem(f"{path}, line {number}: expected NAME=value.")
        if line.key and line.value is not None:
            values[line.key.upper()] = line.value
    return values


def load(variables: Mapping[str, str]) -> Config:
    """A message names the variable at fault but never its value, which may be a secret."""

    def text(name: str, pattern: str = ".*", expected: str = "") -> str:
        value = variables.get(name, "").strip().strip("\"'“”‘’").strip()
        if value and not re.fullmatch(pattern, value):
            raise Problem(f"{name} must be {expected or 'one line'}.")
        return value

    def one_of(name: str, default: T, *options: T) -> T:
        wanted = (text(name) or default).lower()
        for option in options:
            if option.lower() == wanted:
                return option
        raise Problem(f"{name} must be one of: {', '.join(options)}.")

    def url(name: str, schemes: str, example: str) -> str:
        value = text(name, rf"({schemes})://\S+", f"an address like {example}")
        try:
            parts = urlsplit(value)
            if not value or parts.scheme == "unix" or (parts.hostname and parts.port != 0):
                return value
        except ValueError:
            pass
        raise Problem(f"{name} must be an address like {example}.")

    token = text("TELEGRAM_BOT_TOKEN", r"[0-9]+:[\w-]+", "as @BotFather gave it: 123456:ABC-def…")
    if not token:
        raise Problem(NO_TOKEN)
    port = text("PORT", "[0-9]{1,5}", "a number from 1 to 65535")
    if port and not 0 < int(port) < 2**16:
        raise Problem("PORT must be a number from 1 to 65535.")
    secret = text("WEBHOOK_SECRET", "[A-Za-z0-9_-]{1,256}", "up to 256 of A-Z, a-z, 0-9, _ and -")
    api_url = url("TELEGRAM_API_URL", "https?", "http://127.0.0.1:8081")
    levels = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
    return Config(
        token=token,
        api_url=api_url.rstrip("/") or "https://api.telegram.org",
        redis_url=url("REDIS_URL", "rediss?|unix", "redis://127.0.0.1:6379/0"),
        verify_tls=one_of("REDIS_TLS_VERIFY", "true", "true", "false") == "true",
        data_dir=Path(text("DATA_DIR") or "data").expanduser(),
        webhook_url=url("WEBHOOK_URL", "https?", "https://example.org/telegram"),
        # Derived, so that every process agrees on it without being told.
        webhook_secret=secret or hmac.new(token.encode(), b"webhook", "sha256").hexdigest(),
        host=text("BIND_ADDRESS") or None,
        port=int(port) if port else None,
        metrics_token=text("METRICS_TOKEN"),
        budget=one_of("EPHEMERAL_BUDGET", "auto", *get_args(Budget)),
        language=one_of("DEFAULT_LANGUAGE", "en", *LANGUAGES),
        log_level=one_of("LOG_LEVEL", "INFO", *levels),
    )
