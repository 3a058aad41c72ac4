import logging
import os
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest

from bot import cli
from bot.config import NAMES, from_host, load, read_dotenv
from bot.monitoring.logs import Discreet
from bot.problem import Problem

TOKEN = {"TELEGRAM_BOT_TOKEN": "1:abc"}
FREE_TEXT = {"DATA_DIR", "METRICS_TOKEN", "NO_PROXY", "SSL_CERT_FILE"}


@pytest.fixture
def start(tmp_path):
    """Reads the settings from a `.env` with this text, in an environment that holds the token."""

    def start(saved="", **environment):
        (tmp_path / ".env").write_text(saved)
        os.environ.update(TOKEN | environment)
        return from_host(tmp_path / ".env")

    with patch.dict("os.environ", clear=True):
        yield start


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbfTELEGRAM_BOT_TOKEN=1:abc\r\nDEFAULT_LANGUAGE=nb\r\n",
        b"  TELEGRAM_BOT_TOKEN = \" 1:abc \"  \n\nexport DEFAULT_LANGUAGE='NB' # norsk\n",
        "# Vri åtter\rtelegram_bot_token=“1:abc”\rDEFAULT_LANGUAGE=nb\xa0".encode(),
        '\u200bTELEGRAM_BOT_TOKEN=1:abc\n\ufeff"DEFAULT_LANGUAGE"=nb'.encode(),
    ],
)
def test_a_dotenv_file_works_as_people_save_it(saved, tmp_path):
    (tmp_path / ".env").write_bytes(saved)
    config = load(read_dotenv(tmp_path / ".env"))
    assert (config.token, config.language) == ("1:abc", "nb")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"LOG_LEVEL=INFO\nTELEGRAM_BOT_TOKEN: 1:sesam\n", "line 2"),
        (b"LOG_LEVEL=INFO\n\n\n1:sesam\n", "line 4"),
        (b'TELEGRAM_BOT_TOKEN="1:sesam\n', "line 1"),
        (b"LOG_LEVEL=INFO\n1:sesam\n", "line 2"),
        ("TELEGRAM_BOT_TOKEN=1:sesam".encode("utf-16"), "UTF-16"),
        ("TELEGRAM_BOT_TOKEN=1:sesam".encode("utf-16-be"), "UTF-16"),
        (b"LOG_LEVEL=INFO\n" + "TELEGRAM_BOT_TOKEN=1:sesam\r\n".encode("utf-16-le"), "UTF-16"),
        ("# Vri åtter\nTELEGRAM_BOT_TOKEN=1:sesam".encode("cp1252"), "Save it as UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read_is_explained_but_not_quoted(saved, cause, tmp_path):
    (tmp_path / ".env").write_bytes(saved)
    with pytest.raises(Problem, match=cause) as problem:
        read_dotenv(tmp_path / ".env")
    assert "sesam" not in str(problem.value)


def test_a_file_that_may_not_be_opened_is_explained(tmp_path):
    (dotenv := tmp_path / ".env").touch()
    denied = PermissionError(13, "Permission denied")
    with patch("io.open", side_effect=denied), pytest.raises(Problem, match="denied"):
        read_dotenv(dotenv)


@pytest.mark.parametrize("name", sorted(set(NAMES) - FREE_TEXT))
def test_a_bad_variable_is_named_but_not_quoted(name, start):
    for value in ("sesam sesam", "redis://sesam:port", "http://[sesam"):
        with pytest.raises(Problem, match=f"^{name} must") as problem:
            start(**{name: value})
        assert "sesam" not in str(problem.value)


@pytest.mark.parametrize(
    ("line", "field", "meant"),
    [
        ("DEFAULT_LANGUAGE=no", "language", "nb"),
        ("DEFAULT_LANGUAGE=nb_NO", "language", "nb"),
        ("DEFAULT_LANGUAGE=Norsk", "language", "nb"),
        ("DEFAULT_LANGUAGE=pt_BR", "language", "pt_BR"),
        ("LOG_LEVEL=warn", "log_level", "WARNING"),
        ("REDIS_TLS_VERIFY=0", "verify_tls", False),
        ("REDIS_TLS_VERIFY=No", "verify_tls", False),
        ("REDIS_TLS_VERIFY=off", "verify_tls", False),
        ("REDIS_URL=localhost:6379", "redis_url", "redis://localhost:6379"),
        ("REDIS_URL=redis:6379/1", "redis_url", "redis://redis:6379/1"),
        ("REDIS_URL=rediss://:Pw@[::1]/#insecure", "redis_url", "rediss://:Pw@[::1]/#insecure"),
        ("REDIS_URL=/run/redis.sock", "redis_url", "unix:///run/redis.sock"),
        ("WEBHOOK_URL=example.org/hook", "webhook_url", "https://example.org/hook"),
        ("TELEGRAM_API_URL=localhost:8081/bot", "api_url", "http://localhost:8081"),
        ("BIND_ADDRESS=::", "host", "::"),
    ],
)
def test_a_setting_is_taken_as_people_type_it(line, field, meant):
    assert getattr(load(TOKEN | dict([line.split("=")])), field) == meant


@pytest.mark.parametrize(
    "line",
    [
        "REDIS_URL=redis:/host",
        "REDIS_URL=http://host",
        "HTTPS_PROXY=socks5://host",
        "PORT=0",
        "WEBHOOK_URL=https//example.org",
        "WEBHOOK_URL=example.org:99999",
        "ALLOWED_CHATS=,",
        "ALLOWED_CHATS=-1.00123E+12",
        "TZ=Europe/Olso",
        "TZ=Europe",
    ],
)
def test_what_cannot_be_meant_is_not_guessed(line, start):
    name, value = line.split("=")
    with pytest.raises(Problem, match=f"^{name} must"):
        start(**{name: value})


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("REDIS_URI", "REDIS_URL"),
        ("REDIS-URL", "REDIS_URL"),
        ("WEBHOK_URL", "WEBHOOK_URL"),
        ("ALLOWED_CHAT", "ALLOWED_CHATS"),
    ],
)
def test_a_typo_in_the_file_stops_the_start(name, meant, start):
    with pytest.raises(Problem, match=rf"{name} is not a setting. Did you mean {meant}\?"):
        start(f"{name}=sesam")


def test_what_may_be_another_programs_variable_gets_only_a_warning(start):
    config = start("POSTGRES_USER=a\nLANGUAGE=nb\nPROT=80\n", REDIS_ULR="a", HOME="a")
    assert config.doubts == (
        "LANGUAGE is ignored. Did you mean DEFAULT_LANGUAGE?",
        "PROT is ignored. Did you mean PORT?",
        "REDIS_ULR is ignored. Did you mean REDIS_URL?",
    )


def test_a_misspelt_proxy_is_named(start):
    assert start("HTTPS_PROXI=a").doubts == ("HTTPS_PROXI is ignored. Did you mean HTTPS_PROXY?",)


def test_a_missing_token_comes_with_the_name_that_may_have_been_meant(start):
    with pytest.raises(Problem, match=r"BOT_TOKEN is ignored. Did you mean TELEGRAM_BOT_TOKEN"):
        start("BOT_TOKEN=1:abc", TELEGRAM_BOT_TOKEN="")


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


@pytest.mark.parametrize("typed", ["$HOME/vri", "${HOME}/vri", "~/vri", "`~/vri`\u200b"])
def test_data_dir_is_filled_in_as_a_shell_would(typed, monkeypatch):
    monkeypatch.setenv("HOME", "/home/kari")
    assert load(TOKEN | {"DATA_DIR": typed}).data_dir == Path("/home/kari/vri")


@pytest.mark.parametrize(
    ("name", "pasted", "cure"),
    [
        ("DATA_DIR", "~data", "~/data"),
        ("DATA_DIR", "%APPDATA%\\vri", "unset variable"),
        ("DATA_DIR", "$NOT_SET/vri", "unset variable"),
        ("DATA_DIR", "C:\\vri", "of this system"),
        ("DATA_DIR", "C:\temp", "invisible"),
        ("DATA_DIR", "redis://host", "a path"),
        ("DATA_DIR", "data # the games", "comment"),
        ("DATA_DIR", "da\0ta", "invisible"),
        ("REDIS_URL", "${{Redis.REDIS_URL}}", "the value itself"),
        ("REDIS_URL", "redis://kari:12/sesam@host", "%2F"),
        ("REDIS_URL", "redis://host/games", "6379/0"),
        ("REDIS_URL", "redis://host?decode_responses=True", "option decode_responses"),
        ("REDIS_URL", "redis://kari:12#sesam@host", "%23"),
        ("REDIS_URL", "redis://host..org", "an address like"),
        ("REDIS_URL", "unix://run/redis.sock", "unix:///run"),
        ("WEBHOOK_URL", "https://$DOMAIN/hook", "an address like"),
        ("MINI_APP_URL", "https://<your-domain>/table", "an address like"),
        ("METRICS_TOKEN", "$(openssl rand -hex 9)", "the value itself"),
        ("METRICS_TOKEN", "sesam\udce5", "invisible"),
        ("METRICS_TOKEN", "sesam PORT=8080", "second setting"),
        ("ALLOWED_CHATS", "-1,001,234,567", "thousands"),
        ("BIND_ADDRESS", "127.0.0.1:8080", "goes in PORT"),
    ],
)
def test_a_pasted_value_that_cannot_work_gets_its_cure(name, pasted, cure):
    with pytest.raises(Problem, match=f"^{name} must") as problem:
        load(TOKEN | {name: pasted})
    assert cure in str(problem.value) and "sesam" not in str(problem.value)


def test_an_empty_variable_wins_over_dotenv_and_says_so(start):
    saved = "ALLOWED_CHATS=-1\nHTTPS_PROXY=http://127.0.0.1:1\n"
    config = start(saved, ALLOWED_CHATS="", HTTPS_PROXY="")
    assert not config.allowed_chats and not os.environ["HTTPS_PROXY"]
    assert [doubt.split()[0] for doubt in config.doubts] == ["ALLOWED_CHATS", "HTTPS_PROXY"]
    with pytest.raises(Problem, match="TELEGRAM_BOT_TOKEN is empty in the environment"):
        start("TELEGRAM_BOT_TOKEN=1:abc\n", TELEGRAM_BOT_TOKEN="")


def test_the_libraries_get_the_network_variables_as_they_were_meant(start):
    saved = "https_proxy=“http://127.0.0.1:1”\nSSL_CERT_FILE=~/ca.pem"
    (doubt,) = start(saved, HOME="/home/kari").doubts
    assert "SSL_CERT_FILE is ignored" in doubt
    assert os.environ["SSL_CERT_FILE"] == "/home/kari/ca.pem"
    assert os.environ["HTTPS_PROXY"] == "http://127.0.0.1:1"


@pytest.mark.parametrize("zone", ["Europe/Oslo", ":Europe/Oslo", "UTC", "CET-1CEST"])
def test_the_time_zone_is_taken_from_the_file_or_the_environment(zone, start):
    start(f"TZ={zone}")
    assert os.environ["TZ"] == zone
    start(f"TZ={zone}", TZ="Asia/Tokyo")
    assert os.environ["TZ"] == "Asia/Tokyo"


def test_the_process_lives_in_the_time_zone_of_the_file(tmp_path, monkeypatch, in_oslo):
    async def status(config):
        return datetime.fromtimestamp(0).hour

    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=1:abc\nTZ=Asia/Tokyo\n")
    monkeypatch.chdir(tmp_path)
    with (
        patch.dict("os.environ", clear=True),
        patch("sys.argv", ["vri-atter", "status"]),
        patch("bot.cli.status", status),
        patch("bot.cli.logs"),
        pytest.raises(SystemExit, match="9"),
    ):
        cli.main()
