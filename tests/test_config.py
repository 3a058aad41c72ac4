import logging

import pytest

from bot.config import load, read_dotenv
from bot.logs import Discreet
from bot.problem import Problem

TOKEN = {"TELEGRAM_BOT_TOKEN": "1:abc"}


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbfTELEGRAM_BOT_TOKEN=1:abc\r\nDEFAULT_LANGUAGE=nb\r\n",
        "TELEGRAM_BOT_TOKEN=1:abc\r\nDEFAULT_LANGUAGE=nb".encode("utf-16"),
        b"  TELEGRAM_BOT_TOKEN = \" 1:abc \"  \n\nexport DEFAULT_LANGUAGE='NB' # norsk\n",
        "# Vri åtter\rtelegram_bot_token=“1:abc”\rDEFAULT_LANGUAGE=nb\xa0".encode("cp1252"),
    ],
)
def test_a_dotenv_file_works_as_people_save_it(saved, tmp_path):
    (tmp_path / ".env").write_bytes(saved)
    config = load(read_dotenv(tmp_path / ".env"))
    assert (config.token, config.language) == ("1:abc", "nb")


def test_a_line_that_makes_no_sense_is_named_but_not_quoted(tmp_path):
    (tmp_path / ".env").write_text("LOG_LEVEL=INFO\n\nTELEGRAM_BOT_TOKEN: 1:abc\n")
    with pytest.raises(Problem, match=r"line 3: expected NAME=value\.$"):
        read_dotenv(tmp_path / ".env")


@pytest.mark.parametrize(
    "name",
    [
        "TELEGRAM_BOT_TOKEN",
        "REDIS_URL",
        "REDIS_TLS_VERIFY",
        "TELEGRAM_API_URL",
        "WEBHOOK_URL",
        "WEBHOOK_SECRET",
        "PORT",
        "EPHEMERAL_BUDGET",
        "DEFAULT_LANGUAGE",
        "LOG_LEVEL",
    ],
)
@pytest.mark.parametrize("value", ["sesam sesam", "redis://sesam:port", "http://[sesam"])
def test_a_bad_variable_is_named_but_not_quoted(name, value):
    with pytest.raises(Problem, match=f"^{name} must") as problem:
        load(TOKEN | {name: value})
    assert "sesam" not in str(problem.value)


def test_the_webhook_secret_follows_from_the_token_without_giving_it_away():
    secrets = [load({"TELEGRAM_BOT_TOKEN": t}).webhook_secret for t in ("1:xyz", "1:xyz", "1:xyw")]
    assert secrets[0] == secrets[1] != secrets[2] and "xyz" not in secrets[0]


def test_a_log_line_drops_secrets_and_whatever_errors_and_libraries_quote():
    def line(logger, *message, error=None):
        info = error and (type(error), error, None)
        record = logging.LogRecord(logger, logging.ERROR, "", 0, message[0], message[1:], info)
        return Discreet(["sesam"]).format(record).split(" ERROR ")[1]

    assert line("bot.app", "at %s", "redis://:sesam@x") == "at redis://:<hidden>@x"
    assert line("bot.app", "Oops", error=KeyError("8H")) == "Oops\nKeyError"
    assert line("telegram", "Bad JSON: %s", "Your cards 8♥️") == "telegram: Bad JSON: %s"
