import logging
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pytest

from bot import cli
from bot.config import from_host, load, read_dotenv
from bot.monitoring.logs import Discreet
from bot.problem import Problem

TOKEN = {"TELEGRAM_BOT_TOKEN": "1:abc"}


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
        (b'TELEGRAM_BOT_TOKEN="1:sesam\n', "line 1"),
        (b"LOG_LEVEL=INFO\n1:sesam\n", "a line without ="),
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
    with patch("builtins.open", side_effect=denied), pytest.raises(Problem, match="denied"):
        read_dotenv(dotenv)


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
        "HTTPS_PROXY",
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


@pytest.mark.parametrize(
    ("line", "field", "meant"),
    [
        ("DEFAULT_LANGUAGE=no", "language", "nb"),
        ("DEFAULT_LANGUAGE=nb_NO", "language", "nb"),
        ("DEFAULT_LANGUAGE=nn-NO.UTF-8", "language", "nb"),
        ("DEFAULT_LANGUAGE=Norsk", "language", "nb"),
        ("DEFAULT_LANGUAGE=en_GB", "language", "en"),
        ("LOG_LEVEL=warn", "log_level", "WARNING"),
        ("REDIS_TLS_VERIFY=0", "verify_tls", False),
        ("REDIS_TLS_VERIFY=No", "verify_tls", False),
        ("REDIS_TLS_VERIFY=on", "verify_tls", True),
        ("REDIS_URL=localhost:6379", "redis_url", "redis://localhost:6379"),
        ("REDIS_URL=redis:6379/1", "redis_url", "redis://redis:6379/1"),
        ("REDIS_URL=REDISS://:Pw@host", "redis_url", "rediss://:Pw@host"),
        ("REDIS_URL=/run/redis.sock", "redis_url", "unix:///run/redis.sock"),
        ("WEBHOOK_URL=example.org/hook", "webhook_url", "https://example.org/hook"),
        ("TELEGRAM_API_URL=localhost:8081/bot", "api_url", "http://localhost:8081"),
        ("TELEGRAM_BOT_TOKEN=bot2:abc", "token", "2:abc"),
    ],
)
def test_a_setting_is_taken_as_people_type_it(line, field, meant):
    assert getattr(load(TOKEN | dict([line.split("=")])), field) == meant


@pytest.mark.parametrize(
    "line",
    ["REDIS_URL=redis:/host", "REDIS_URL=http://host", "HTTPS_PROXY=socks5://host", "PORT=0"],
)
def test_what_cannot_be_meant_is_not_guessed(line):
    name, value = line.split("=")
    with pytest.raises(Problem, match=f"^{name} must"):
        load(TOKEN | {name: value})


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("REDIS_URI", "REDIS_URL"),
        ("REDIS-URL", "REDIS_URL"),
        ("WEBHOK_URL", "WEBHOOK_URL"),
        ("PROT", "PORT"),
        ("BOT_TOKEN", "TELEGRAM_BOT_TOKEN"),
    ],
)
def test_a_near_miss_is_named_with_what_was_meant(name, meant, tmp_path):
    (dotenv := tmp_path / ".env").write_text(f"{name}=sesam")
    with pytest.raises(Problem, match=rf"{name} is .*Did you mean {meant}\?"):
        from_host(dotenv, {} if "TOKEN" in name else dict(TOKEN))


def test_what_may_be_another_programs_variable_never_stops_the_start(tmp_path):
    (dotenv := tmp_path / ".env").write_text("POSTGRES_USER=a\nLANGUAGE=nb\n")
    assert from_host(dotenv, TOKEN | {"REDIS_ULR": "a", "HOME": "a"}).doubts == (
        f"{dotenv}: LANGUAGE is ignored. Did you mean DEFAULT_LANGUAGE?",
        "The variable REDIS_ULR is ignored. Did you mean REDIS_URL?",
    )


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


def test_games_in_a_folder_called_home_are_not_left_behind(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", "/home/kari")
    (tmp_path / "$HOME/vri").mkdir(parents=True)
    with pytest.raises(Problem, match="Move it"):
        load(TOKEN | {"DATA_DIR": "$HOME/vri"})


@pytest.mark.parametrize(
    ("name", "pasted", "cure"),
    [
        ("DATA_DIR", "~data", "~/data"),
        ("DATA_DIR", "%APPDATA%\\vri", "Write the path out"),
        ("DATA_DIR", "$NOT_SET/vri", "Write the path out"),
        ("DATA_DIR", "C:\\vri", "of this system"),
        ("DATA_DIR", "C:\temp", "Write / for"),
        ("DATA_DIR", "redis://host", "REDIS_URL"),
        ("DATA_DIR", "data # the games", "comment"),
        ("DATA_DIR", "da\0ta", "Type it in again"),
        ("REDIS_URL", "${{Redis.REDIS_URL}}", "the value itself"),
        ("REDIS_URL", "redis://kari:12/sesam@host", "%2F"),
        ("REDIS_URL", "redis://host/games", "database number"),
        ("REDIS_URL", "redis://host?decode_responses=True", "option decode_responses"),
        ("REDIS_URL", "redis://kari:12#sesam@host", "%23"),
        ("REDIS_URL", "redis://host..org", "an address like"),
        ("REDIS_URL", "unix://run/redis.sock", "unix:///run"),
        ("WEBHOOK_URL", "https://$DOMAIN/hook", "an address like"),
        ("MINI_APP_URL", "https://<your-domain>/table", "an address like"),
        ("METRICS_TOKEN", "$(openssl rand -hex 9)", "the value itself"),
        ("METRICS_TOKEN", "sesam\udce5", "Type it in again"),
        ("METRICS_TOKEN", "sesam PORT=8080", "alone on its line"),
        ("ALLOWED_CHATS", "-1,001,234,567", "thousands"),
        ("ALLOWED_CHATS", "-1\xa0001\xa0234", "thousands"),
        ("BIND_ADDRESS", "127.0.0.1:8080", "goes in PORT"),
    ],
)
def test_a_pasted_value_that_cannot_work_gets_its_cure(name, pasted, cure):
    with pytest.raises(Problem, match=f"^{name} must") as problem:
        load(TOKEN | {name: pasted})
    assert cure in str(problem.value) and "sesam" not in str(problem.value)


def test_an_empty_variable_wins_over_dotenv_and_says_so(tmp_path):
    (dotenv := tmp_path / ".env").write_text("ALLOWED_CHATS=-1\nHTTPS_PROXY=http://127.0.0.1:1\n")
    config = from_host(dotenv, environment := TOKEN | {"ALLOWED_CHATS": "", "HTTPS_PROXY": ""})
    assert not config.allowed_chats and not environment["HTTPS_PROXY"]
    assert [doubt.split()[0] for doubt in config.doubts] == ["ALLOWED_CHATS", "HTTPS_PROXY"]
    dotenv.write_text("TELEGRAM_BOT_TOKEN=1:abc\n")
    with pytest.raises(Problem, match="TELEGRAM_BOT_TOKEN is empty in the environment"):
        from_host(dotenv, {"TELEGRAM_BOT_TOKEN": ""})


def test_the_libraries_get_the_network_variables_as_they_were_meant(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    environment = TOKEN | {"https_proxy": '"http://127.0.0.1:1"', "SSL_CERT_FILE": "~/ca.pem"}
    (doubt,) = from_host(tmp_path / ".env", environment).doubts
    assert "SSL_CERT_FILE is ignored" in doubt
    assert environment["SSL_CERT_FILE"] == str(tmp_path / "ca.pem")
    assert environment["https_proxy"] == "http://127.0.0.1:1"


@pytest.mark.parametrize("zone", ["Europe/Oslo", ":Europe/Oslo", "UTC", "CET-1CEST"])
def test_the_time_zone_is_taken_from_the_file_or_the_environment(zone, tmp_path):
    (tmp_path / ".env").write_text(f"TZ={zone}\n")
    for given, expected in (({}, zone), ({"TZ": "Asia/Tokyo"}, "Asia/Tokyo")):
        environment = TOKEN | given
        from_host(tmp_path / ".env", environment)
        assert environment["TZ"] == expected


@pytest.mark.parametrize("zone", ["Europe/Olso", "europe/oslo", "Europe", "Norge"])
def test_a_misspelt_time_zone_is_named(zone, tmp_path):
    with pytest.raises(Problem, match=f"TZ: .*'{zone}'.*Europe/Oslo"):
        from_host(tmp_path / ".env", TOKEN | {"TZ": zone})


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
