"""The longest hand and the longest toasts stay within Telegram's limits, in every language."""

from itertools import product

import pytest

from bot.games.idiot import round as idiot
from bot.games.vri.replies import Deeds, VriNotice
from bot.games.vri.round import VriRound
from bot.games.vri.state import Player
from bot.games.vri.texts import VriTexts
from bot.screens.game import screens_of
from bot.screens.hand import hand
from bot.screens.scene import scene
from bot.screens.screen import length
from bot.screens.texts import Texts
from bot.screens.toasts import toast
from bot.table.actions import Notice, Reply
from bot.table.model import Playing, Seat, Table
from bot.table.names import tidy
from bot.table.round import TOLD_BY_THE_TABLE
from bot.table.round import Deeds as IdiotDeeds
from bot.table.round import Player as AnyPlayer
from bot.table.settings import Settings
from bot.texts import languages
from engine import DECK, PHRASES, Event, EventKind
from engine import idiot as idiot_engine
from engine.vri.moves import Offence
from tests.kit import idiot_positions
from tests.kit.players import cards_in
from tests.kit.positions import cards, position

pytestmark = pytest.mark.parametrize("language", languages())
TENS = cards("10S 10H 10D 10C")


def seen_by_the_first(language, mode, round_, name="Kari"):
    seats = [Seat(user, tidy(name)) for user in range(1, len(round_.players) + 1)]
    seats[0].since_move.missed_turns, seats[0].since_tap.strikes = 22, 1
    settings = Settings(language, mode=mode)
    table = Table("Ab3_x-9Z", -1, 0, tidy(name, 24), settings, language, 0)
    table.state, table.number, table.seats = Playing(round_, settings), 1, seats
    return scene(table, seats[0])


def idiot_with_39_cards():
    """Five players, and the four others have just played."""
    others, up, down = ["3H 4S", "3D 4C", "5H 6S", "5D 6C"], "7S 7H 7D", "9S 9H"
    held = [card for card in DECK if card not in " ".join([*others, up, down]).split()]
    game = idiot_positions.position([" ".join(held), *others], up=[up], down=[down], turn=1)
    game = idiot_positions.after(game, "3H", "3D", "5H", "5D")
    return idiot.IdiotRound(game, [AnyPlayer() for _ in game.hands])


def check_toasts(seen, replies):
    """Whatever else is dropped for room, the answer itself comes first and whole."""
    game, texts = screens_of(seen.settings.mode), Texts.of(seen.language)
    answers = [
        *((Reply(Notice.MOVED, each), game.account(each, seen.language)) for each in replies),
        *((Reply(n), text) for n, text in texts.notices.items() if n is not Notice.CARDS),
    ]
    for (reply, answer), with_cards in product(answers, (False, True)):
        shown = toast(seen, reply, with_cards=with_cards, tip=texts.try_private)
        assert answer and shown.startswith(answer) and length(shown) <= 200, shown


@pytest.mark.parametrize("name", ["&" * 64, "🎴" * 64, "𝐖" * 64], ids=["escaped", "wide", "astral"])
@pytest.mark.parametrize("private", [False, True])
def test_an_idiot_hand_of_39_cards_fits_one_message(language, name, private):
    round_ = idiot_with_39_cards()
    text = hand(seen_by_the_first(language, "idiot", round_, name), private=private).text
    assert length(text) <= 1024
    listed = cards_in(text.split(Texts.of(language).your_cards)[-1])
    assert len(listed) == 39 and set(listed) == set(round_.position.hands[0])


def test_the_longest_toasts_of_idiot_keep_their_answer(language):
    kind, event = idiot_engine.EventKind, idiot_engine.Event
    played, took = event(kind.PLAY, 0, TENS), event(kind.TAKE, 0, number=39)
    deeds = [
        IdiotDeeds((played, event(kind.BURN_BY_TEN, 0), event(kind.DRAW, 0)), TENS[:3]),
        IdiotDeeds((played, event(kind.NO_EASY_WAY_OUT, 0), took), ()),
        IdiotDeeds((event(kind.BLIND, 0, TENS[:1]), event(kind.NO_EASY_WAY_OUT, 0), took), ()),
    ]
    refusals = [each for each in idiot_engine.Refusal if each not in TOLD_BY_THE_TABLE]
    check_toasts(seen_by_the_first(language, "idiot", idiot_with_39_cards()), deeds + refusals)


def test_the_longest_toasts_of_vri_keep_their_answer(language):
    game = position("5H", [" ".join(card for card in DECK if card not in ("5H", "9D")), "9D"])
    seen = seen_by_the_first(language, "mao", VriRound(game, [Player(), Player()]))
    breaches = [
        Event(EventKind.BREACH, 0, what=offence, phrases=tuple(PHRASES)) for offence in Offence
    ]
    deeds = [Deeds(played=TENS, drawn=TENS[:2], breach=breach) for breach in breaches]
    deeds += [Deeds(says=tuple(PHRASES)), Deeds(drawn=DECK[-8:], passed=True)]
    check_toasts(seen, [*deeds, *VriNotice, *VriTexts.of(language).refusals])
