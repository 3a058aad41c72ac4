"""What somebody who has never read the rules is told, and when."""

import pytest

from bot.games.idiot.game import Idiot
from bot.screens.board import board
from bot.screens.buttons import NO_LINKS
from bot.screens.scene import scene
from tests.kit.sitting import INGRID, KARI, OLA, PER, Sitting
from tests.kit.stacking import stacking_idiot

AIM = "The last one with any is the Idiot."


def test_a_row_tells_what_its_player_plays_first_and_next():
    up, down = ["QS 2S", "", "KD", ""], ["4C 5C 6C", "", "7C 8C 9C", "JC QC"]
    with stacking_idiot(["4H 5H 6H", "7H", "", ""], up=up, down=down):
        sitting = Sitting(KARI, OLA, PER, INGRID, mode="idiot")
    assert board(scene(sitting.table), NO_LINKS).text.splitlines()[2:6] == [
        "▶️ <b>Kari</b> · 3 in hand, then Q♠︎ 2♠︎",
        "Ola · 1 in hand",
        "Per · K♦️, then 3 hidden",
        "Ingrid · 2 hidden",
    ]
    assert "Ola 1 card · Per K♦️, then 3 hidden · Ingrid 2 hidden\n" in sitting.sees(KARI)
    assert "On the table: Q♠︎ 2♠︎, then 3 hidden\n" in sitting.sees(KARI)


@pytest.mark.parametrize("no_swapping", [0, 1])
def test_a_novice_is_told_the_aim_before_their_first_move(no_swapping):
    with stacking_idiot(["4H 5H 6H", "7H 8H"], up=["QS"], swapping=not no_swapping):
        sitting = Sitting(KARI, OLA, mode="idiot")
    assert AIM not in sitting.sees(KARI)
    sitting.table.seats[0].preferences.lessons_seen = []
    assert AIM in sitting.sees(KARI)
    assert no_swapping or "The hidden ones come last" in sitting.sees(KARI)
    sitting.lays(KARI, "4H" if no_swapping else "ready")
    sitting.lays(OLA, "take" if no_swapping else "ready")
    assert sitting.waiting_for == ["Kari"] and AIM not in sitting.sees(KARI)


@pytest.mark.parametrize(
    ("held", "stock", "told"), [("4H", "2S", 1), ("KH", "2S", 0), ("4H", "", 0)]
)
def test_the_chance_is_explained_when_it_is_the_only_way_around_the_pile(held, stock, told):
    with stacking_idiot([held, "7H"], pile="9D", stock=stock):
        sitting = Sitting(KARI, OLA, mode="idiot")
    assert sitting.sees(KARI).count("you get both it and the pile") == told


def test_the_rules_say_when_there_are_two_decks():
    options = Sitting(KARI, dealt=False, mode="idiot").table.settings.options
    assert (
        "• With 6 or more players, there are two decks." in Idiot().rulebook(options, "en").rules[1]
    )
