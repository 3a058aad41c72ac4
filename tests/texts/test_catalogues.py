import re
import shutil
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from bot.screens.screen import length
from bot.texts import Facade, catalogue, languages
from bot.texts.__main__ import main as list_missing
from bot.texts.check import missing, mistakes
from tests.kit.evening import evening

DECLARED = {
    key: names for facade in Facade.__subclasses__() for key, names in facade.entries().items()
}


@contextmanager
def with_catalogue(folder, language, text):
    shutil.copytree(catalogue.FOLDER, folder, dirs_exist_ok=True)
    (folder / f"{language}.po").write_text(text, encoding="utf-8")
    caches = (catalogue.languages, catalogue.catalogue, catalogue._by_app_code)
    try:
        with patch.object(catalogue, "FOLDER", folder):
            for cache in caches:
                cache.cache_clear()
            yield
    finally:
        for cache in caches:
            cache.cache_clear()


def norwegian():
    return (catalogue.FOLDER / "nb.po").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", languages())
def test_a_catalogue_has_no_mistakes(language):
    assert list(mistakes(language, DECLARED)) == []
    toasts = [key for key in DECLARED if "notices." in key or "refusals." in key]
    assert all(length(catalogue.lookup(language, key)) <= 200 for key in toasts)


def test_norwegian_is_complete():
    assert missing("nb") == []


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("Fjern {name}", "Fjern {navn}", "remove: there is no {navn}"),
        ("Fjern {name}", "Fjern", "remove: {name} is missing"),
        ("Fjern {name}", "Fjern {name", "remove: a brace is not closed"),
        ("<b>Toppliste</b>", "<b>Toppliste", "leaderboard: the tags are not those of the English"),
        ('msgstr "blimed"', 'msgstr "bli med"', "command_names.join: not a command"),
    ],
)
def test_a_mistake_is_found(right, wrong, complaint, tmp_path):
    with with_catalogue(tmp_path, "nb", norwegian().replace(right, wrong)):
        assert list(mistakes("nb", DECLARED)) == [complaint]


@pytest.mark.parametrize(
    ("right", "wrong"), [('msgstr "Fjern {name}"', 'msgstr ""'), ("Remove {name}", "Drop {name}")]
)
def test_an_empty_or_outdated_entry_is_found(right, wrong, tmp_path):
    with with_catalogue(tmp_path, "nb", norwegian().replace(right, wrong, 1)):
        assert missing("nb") == ["remove"]


@pytest.mark.every_menu
async def test_a_new_language_is_one_file_with_plural_rules_of_its_own(tmp_path):
    text = norwegian().replace("Language: nb", "Language: is").replace('"nb no nn"', '"is"')
    text = text.replace("(n != 1)", "(n != 2)").replace('"Norsk"', '"Íslenska"')
    text = re.sub(r'msgstr\[0\] "{count} kort"', 'msgstr[0] "tvö spil"', text)
    with with_catalogue(tmp_path, "is", text.replace('"Kortene dine"', '""')):
        async with evening() as night:
            players = night.people(2, language="is")
            kari, _ = await night.dealt("5H", ["2H 3H", "9H"], players=players)
            assert "Kari · tvö spil\nOla · 1 kort" in kari.board.text
            assert "Your cards" in kari.hand.text
            assert ("default", "is") in night.world.commands
            await kari.says("/settings")
            assert kari.button("🌐 Íslenska")


def test_a_command_lists_what_is_missing(tmp_path, capsys):
    with with_catalogue(tmp_path, "nb", norwegian().replace('msgstr "Fjern {name}"', 'msgstr ""')):
        assert list_missing(["nb", "en"]) == 0
    assert capsys.readouterr().out == "nb: 1 missing or outdated\n  remove\nen: complete\n"
