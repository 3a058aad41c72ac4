from msgspec import convert

from bot.store.upgrades.house_rules import name_games
from bot.table.settings import Settings


def after(*choices, settings=None):
    settings = settings or Settings()
    for choice in choices:
        settings = settings.changed(choice)
    return settings


def test_reset_leaves_the_other_games_house_rules():
    chosen = after("jack=1", "play_on=0", "mode=idiot", "seven_down=1", "house=")
    assert chosen.options == Settings(mode="idiot").options
    assert chosen.changed("mode=standard").options == after("jack=1", "play_on=0").options


def test_a_rule_that_is_switched_on_and_off_again_leaves_nothing_behind():
    assert after("jack=1", "jack=0") == Settings()
    assert after("jack=1", "jack=0", "mode=action").options.house["jack"] == 1


def test_a_rule_that_was_stored_for_both_games_holds_for_each_until_it_is_changed():
    old = {"house": {"play_on": 0}}
    name_games(old)
    stored = convert(old, Settings)
    assert after("play_on=1", settings=stored).options.house["play_on"] == 1
    assert after("play_on=1", "mode=idiot", settings=stored).options.house["play_on"] == 0
