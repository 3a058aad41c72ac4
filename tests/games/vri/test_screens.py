from dataclasses import replace
from itertools import product

import pytest
from msgspec import json

from bot.games.vri.modes import HOUSE_RULES, MODES, rules_of
from bot.games.vri.round import VriRound
from bot.games.vri.state import Player
from bot.screens.board import board
from bot.screens.buttons import Links, PanelPage
from bot.screens.hand import hand
from bot.screens.info import rules_page
from bot.screens.panel import panel
from bot.screens.scene import scene
from bot.screens.screen import length
from bot.screens.toasts import toast
from bot.sim.telegram.content import content
from bot.table.actions import Notice, Reply
from bot.table.model import Playing, Seat, Table
from bot.table.names import tidy
from bot.table.settings import Settings
from engine import DECK, Level
from tests.kit.players import cards_in
from tests.kit.positions import after, position
from tests.kit.wording import TEXTS

EVERY_HOUSE_RULE = {f"vri.{option}": values[1] for option, values in HOUSE_RULES.items()}


def checked(screen):
    markup = {"inline_keyboard": json.decode(json.encode(screen.keyboard))}
    return content({"text": screen.text, "parse_mode": "HTML", "reply_markup": markup})


def playing(game, seats, settings, title=""):
    table = Table("Ab3_x-9Z", -1, 0, title, settings, "en", 0)
    table.state = Playing(VriRound(game, [Player(99_999) for _ in seats]), settings)
    table.number = 99_999
    table.seats = seats
    table.changes = {"clock": (99_999, 1)}
    return table


@pytest.mark.parametrize(("language", "mode"), list(product(TEXTS, MODES)))
def test_the_worst_case_stays_within_every_limit(language, mode):
    settings = Settings(language, mode=mode, house=EVERY_HOUSE_RULE)
    others = ["2H 9S", "3H 10S", "4H JS", "6H QS", "7H KS"]
    held = [card for card in DECK if card not in f"5H {' '.join(others)}".split()]
    game = position(
        "5H", [" ".join(held), *others], rules=replace(rules_of(settings.options), laws=()), turn=1
    )
    game = after(game, "2H", "3H", "4H", "6H", "7H")
    seats = [Seat(1, tidy("&" * 64)), *(Seat(-n, tidy("🎴" * 64), Level.HARD) for n in range(1, 6))]
    table = playing(game, seats, settings, tidy("&" * 99, 24))
    for private in (False, True):
        shown = checked(hand(scene(table, seats[0]), private=private))
        assert length(shown.text) <= 1024 and max(map(len, shown.keyboard)) <= 6
        assert cards_in(shown.text.split(TEXTS[language].your_cards)[1]) == held
    for screen in (
        board(scene(table), Links("b")),
        rules_page(settings, language),
        panel(table, PanelPage.HOUSE),
    ):
        assert length(checked(screen).text) <= 1024
    listed = toast(
        scene(table, seats[0]),
        Reply(Notice.CARDS),
        with_cards=True,
        tip=TEXTS[language].try_private,
    )
    assert length(listed) <= 200 and "♣︎2 3 4" in listed


def test_the_two_bottom_rows_of_a_hand_keep_their_shape():
    table = playing(position("5H", ["8C KH KS 2H", "9D"]), [Seat(1, "A"), Seat(2, "B")], Settings())
    for choice, seat in product(["", "8C", "KH"], table.seats):
        table.round.choice = choice
        assert [len(row) for row in hand(scene(table, seat)).keyboard[-2:]] == [1, 2]
