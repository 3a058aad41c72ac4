"""The host's variables, from the environment and from `.env`."""

import hmac
import logging
import os
import re
import sys
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import ip_address
from pathlib import Path
from typing import TypeVar, get_args
from urllib.parse import SplitResult, parse_qs, urlsplit
from zoneinfo import TZPATH, available_timezones

import regex
from dotenv import dotenv_values

from bot.painting.budgets import BudgetSetting
from bot.problem import Problem
from bot.spelling import likeness_of, typo_of
from bot.telegram.network import is_exempt
from bot.texts import Language, languages

T = TypeVar("T", bound=str)

OWN = (
    "TELEGRAM_BOT_TOKEN",
    "REDIS_URL",
    "REDIS_TLS_VERIFY",
    "DATA_DIR",
    "WEBHOOK_URL",
    "WEBHOOK_SECRET",
    "PORT",
    "BIND_ADDRESS",
    "METRICS_TOKEN",
    "EPHEMERAL_BUDGET",
    "DEFAULT_LANGUAGE",
    "LOG_LEVEL",
    "TELEGRAM_API_URL",
    "MINI_APP_URL",
    "ALLOWED_CHATS",
)
NETWORK = ("HTTPS_PROXY", "NO_PROXY", "SSL_CERT_FILE")  # libraries read these from the environment
NAMES = (*OWN, *NETWORK, "TZ")

_SYNONYMS = {
    "true": ("1", "yes", "y", "on", "ja"),
    "false": ("0", "no", "n", "off", "nei", "none"),
    "nb": ("no", "nn", "nor", "nob", "norsk", "norwegian", "bokmål", "bokmal", "norsk bokmål"),
    "en": ("eng", "english", "engelsk"),
    "DEBUG": ("10", "trace"),
    "INFO": ("20",),
    "WARNING": ("30", "warn"),
    "ERROR": ("40", "err"),
    "CRITICAL": ("50", "fatal", "crit"),
}
_REGION = re.compile(r"(?<=^[a-z]{2})[-_.].*")  # as in nb_NO.UTF-8
_WRAPPING = regex.compile(r"""^[\s\p{Cf}"'`“”‘’«»]+|[\s\p{Cf}"'`“”‘’«»]+$""")
_UNFILLED = re.compile(r"\$\{.*\}|\$\(.*\)|^\$[A-Z_]+$|^%[A-Z_]+%$|^<.*>$")
_HOST = regex.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?")
_ZONE_RULE = re.compile(r"(UTC|GMT)$|([A-Za-z]{3,}|<.+>)[-+]?[0-9]")  # as in CET-1CEST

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
    budget: BudgetSetting = "auto"
    language: Language = "en"
    log_level: str = "INFO"
    mini_app_url: str = ""
    allowed_chats: frozenset[int] = frozenset()  # empty for any
    doubts: tuple[str, ...] = ()  # settings that are ignored, perhaps by mistake

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def secrets(self) -> list[str]:
        password = urlsplit(self.redis_url).password or ""
        found = [self.token.partition(":")[2], password, self.webhook_secret, self.metrics_token]
        return list(filter(None, found))


def from_host(dotenv: Path, environment: MutableMapping[str, str]) -> Config:
    """The environment wins over the file, even when empty, and is given what libraries read."""
    saved, given = read_dotenv(dotenv), dict(environment)
    given |= {name: given[name.lower()] for name in NETWORK if name.lower() in given}
    variables = saved | given
    doubts = [
        f"{name} is empty in the environment, so its value in {dotenv} is not used."
        for name in NAMES
        if saved.get(name) and not variables[name]
    ]
    unset = [name for name in NAMES if not variables.get(name)]
    for name in (name for name, value in saved.items() if value and name not in NAMES):
        if (meant := typo_of(name, OWN)) in unset:
            raise Problem(f"{dotenv}: {name} is not a setting. Did you mean {meant}?")
        if meant := meant or likeness_of(name, unset):
            doubts.append(f"{dotenv}: {name} is ignored. Did you mean {meant}?")
    for name in given.keys() - saved.keys() - set(NAMES):
        if given[name] and (meant := typo_of(name.upper(), OWN)) in unset:
            doubts.append(f"The variable {name} is ignored. Did you mean {meant}?")
    try:
        config = load(variables)
    except Problem as problem:
        raise Problem("\n".join([*doubts, str(problem)])) from None
    network = {name: _unwrapped(variables[name]) for name in NETWORK if name in variables}
    if authorities := network.get("SSL_CERT_FILE"):
        network["SSL_CERT_FILE"] = _expanded(authorities)
        if not os.path.isfile(network["SSL_CERT_FILE"]):
            doubts.append("SSL_CERT_FILE is ignored: there is no such file. Give its full path.")
    if (zone := _unwrapped(variables.get("TZ", ""))) and sys.platform != "win32":
        _check_zone(zone)
        environment["TZ"] = zone
    environment.update(network)
    environment.update({n.lower(): value for n, value in network.items() if n.lower() in given})
    return replace(config, doubts=tuple(doubts))


def read_dotenv(path: Path) -> dict[str, str]:
    def refuse(record: logging.LogRecord) -> bool:
        raise Problem(f"{path}: {record.getMessage()}. Each line must be NAME=value.")

    logger = logging.getLogger("dotenv.main")  # it only warns of a line that it cannot parse
    logger.addFilter(refuse)
    try:
        values = dotenv_values(path, encoding="utf-8-sig", interpolate=False)
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        advice = "It may be UTF-16 or a Windows code page. Save it as UTF-8."
        raise Problem(f"{path} is not UTF-8. {advice}") from None
    finally:
        logger.removeFilter(refuse)
    if any("\0" in name for name in values):
        raise Problem(f"{path} holds UTF-16, which PowerShell's >> writes. Save it as UTF-8.")
    if None in values.values():
        raise Problem(f"{path} has a line without =. Each line must be NAME=value.")
    return {_unwrapped(name).upper(): value or "" for name, value in values.items()}


def load(variables: Mapping[str, str]) -> Config:
    """A message names the variable at fault but never its value, which may be a secret."""

    def text(name: str, pattern: str = ".*", expected: str = "") -> str:
        value = _unwrapped(variables.get(name, ""))
        if value and not re.fullmatch(pattern, value):
            raise Problem(f"{name} must be {expected or 'one line'}.")
        if not " ".join(value.split()).isprintable():
            raise Problem(f"{name} must be without invisible characters. Type it in again.")
        if re.search(r"\s#", value):
            raise Problem(f"{name} must be without a comment. Put that on a line of its own.")
        if re.search(r"\s[A-Z_]+=", value):
            raise Problem(f"{name} must be alone on its line. Put the next setting on its own.")
        if name != "DATA_DIR" and _UNFILLED.search(value):
            raise Problem(f"{name} must be the value itself, not a placeholder or a variable.")
        return value

    def one_of(name: str, default: T, *options: T) -> T:
        wanted = _REGION.sub("", (text(name) or default).lower())
        for option in options:
            if wanted in (_REGION.sub("", option.lower()), *_SYNONYMS.get(option, ())):
                return option
        raise Problem(f"{name} must be one of: {', '.join(options)}.")

    def url(name: str, schemes: str, example: str) -> str:
        if not (value := text(name, r"\S+", f"an address like {example}")):
            return ""
        scheme, _, rest = _with_scheme(value, example.partition(":")[0]).partition("://")
        value = f"{scheme.lower()}://{rest}"
        with suppress(ValueError):
            parts = urlsplit(value)
            if re.fullmatch(schemes, parts.scheme) and _is_address(parts):
                return value
        advice = " In a password, write / as %2F, ? as %3F and # as %23." if "@" in value else ""
        raise Problem(f"{name} must be an address like {example}.{advice}")

    token = text(
        "TELEGRAM_BOT_TOKEN",
        "(bot)?[0-9]{1,19}:[A-Za-z0-9_-]+",
        "as @BotFather gave it: 123456:ABC-def…",
    )
    if not token:
        raise Problem(NO_TOKEN)
    token = token.removeprefix("bot")  # as it stands in the Bot API's addresses
    port = text("PORT", "[0-9]{1,5}", "a number from 1 to 65535")
    if port and not 0 < int(port) < 2**16:
        raise Problem("PORT must be a number from 1 to 65535.")
    secret = text("WEBHOOK_SECRET", "[A-Za-z0-9_-]{1,256}", "up to 256 of A-Z, a-z, 0-9, _ and -")
    api_url = url("TELEGRAM_API_URL", "https?", "https://api.telegram.org")
    api_url = re.sub(r"(?<!/)(/bot)?/*$", "", api_url) or "https://api.telegram.org"
    if api_url.startswith("https:") and not is_exempt(api_url, text("NO_PROXY")):
        url("HTTPS_PROXY", "https?", "http://proxy.example.org:3128")
    chats = text(
        "ALLOWED_CHATS",
        r"\[?\s*([-−]?[0-9]{1,16}([\s,;]+|(?=]|$)))+]?",
        "chat ids, as in -1001234,5678",
    )
    if re.search(r"[0-9][\s,][0-9]{3}\b", chats):
        raise Problem("ALLOWED_CHATS must be ids without thousands separators, as in -1001234.")
    redis_url = url("REDIS_URL", "rediss?|unix", "redis://127.0.0.1:6379/0")
    _check_redis(urlsplit(redis_url))
    host = text("BIND_ADDRESS").strip("[]*")
    if host and not _is_host(host):
        raise Problem("BIND_ADDRESS must be an address like 127.0.0.1. The port goes in PORT.")
    levels = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
    return Config(
        token=token,
        api_url=api_url,
        redis_url=redis_url,
        verify_tls=one_of("REDIS_TLS_VERIFY", "true", "true", "false") == "true",
        data_dir=_data_dir(text("DATA_DIR", r"[^\a-\r]*", "one line. Write / for \\") or "data"),
        webhook_url=url("WEBHOOK_URL", "https?", "https://example.org/telegram"),
        # Derived, so that every process agrees on it without being told.
        webhook_secret=secret or hmac.new(token.encode(), b"webhook", "sha256").hexdigest(),
        host=host or None,
        port=int(port) if port else None,
        metrics_token=text("METRICS_TOKEN"),
        budget=one_of("EPHEMERAL_BUDGET", "auto", *get_args(BudgetSetting)),
        language=one_of("DEFAULT_LANGUAGE", "en", *languages()),
        log_level=one_of("LOG_LEVEL", "INFO", *levels),
        mini_app_url=url("MINI_APP_URL", "https?", "https://example.org/table/"),
        allowed_chats=frozenset(map(int, re.findall(r"-?\d+", chats.replace("−", "-")))),
    )


def _unwrapped(value: str) -> str:
    """Without the quotes, spaces and invisible marks that come along when a value is copied."""
    return _WRAPPING.sub("", value)


def _expanded(path: str) -> str:
    return os.path.expanduser(os.path.expandvars(path))


def _data_dir(typed: str) -> Path:
    path = _expanded(typed)
    try:
        os.fsencode(path)
    except UnicodeError:
        raise Problem(
            "DATA_DIR must be in letters that this locale has. Set LANG=C.UTF-8."
        ) from None
    if "://" in path:
        raise Problem("DATA_DIR must be a folder's path. A Redis goes in REDIS_URL.")
    if path.startswith("~"):
        raise Problem("DATA_DIR must start with ~/ for your home folder, as in ~/data.")
    if re.search(r"\$[\w{(]|%\w+%|<.*>", path):
        raise Problem("DATA_DIR must be without variables that are not set. Write the path out.")
    if os.name != "nt" and re.match(r"[A-Za-z]:[\\/]|.*\\", path):
        raise Problem("DATA_DIR must be a path of this system, like /var/lib/vri-atter.")
    if path != typed and os.path.isdir(typed):
        advice = "Move it to where DATA_DIR leads once its variables are filled in."
        raise Problem(f"DATA_DIR: a folder here has that very name, and may hold games. {advice}")
    return Path(path)


def _check_zone(zone: str) -> None:
    """The system takes a zone that it cannot find for UTC, without a word."""
    name = zone.removeprefix(":")
    if _ZONE_RULE.match(name) or any(os.path.isfile(Path(folder, name)) for folder in TZPATH):
        return
    meant = typo_of(name.title(), available_timezones() - {name})
    advice = f"Did you mean {meant}?" if meant else "Write it like Europe/Oslo, or install tzdata."
    raise Problem(f"TZ: this system has no time zone called {zone!r}. {advice}")


def _is_host(host: str) -> bool:
    with suppress(ValueError):
        return bool(_HOST.fullmatch(host) or ip_address(host))
    return False


def _is_address(parts: SplitResult) -> bool:
    """Raises ValueError for a port that is no number."""
    if parts.scheme == "unix":
        return True
    return _is_host(parts.hostname or "") and parts.port != 0


def _check_redis(parts: SplitResult) -> None:
    """redis-py takes each of these without a word, and then does something else."""
    if parts.scheme == "unix":
        if parts.hostname or not parts.path:
            raise Problem("REDIS_URL must have a socket's full path, as in unix:///run/redis.sock.")
    elif "@" in parts.fragment or not re.fullmatch("/?[0-9]*/?", parts.path):
        advice = "In a password, write / as %2F and # as %23."
        raise Problem(f"REDIS_URL must end with its host, port or database number. {advice}")
    if "decode_responses" in parse_qs(parts.query):
        raise Problem("REDIS_URL must be without the option decode_responses.")


def _with_scheme(address: str, usual: str) -> str:
    if "://" in address:
        return address
    if address.startswith("/"):
        return f"unix://{address}"
    if re.match(r"(https?|rediss?|unix):?/", address, re.I):
        return f"://{address}"  # a mistyped scheme, which must not pass for a host's name
    local = re.match(r"(localhost|127\.[0-9.]+|\[::1\])(:|/|$)", address)
    return f"{'http' if local and usual == 'https' else usual}://{address}"
