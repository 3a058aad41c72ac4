"""What a page is told: the happenings, the log, and words that fit a page."""

import asyncio
import re
from dataclasses import replace
from random import Random

import pytest

from bot.miniapp.narration import MOST_SHOWN, Narration, whole_log
from bot.miniapp.texts import as_text, without_commands
from bot.screens.scene import scene
from bot.screens.texts import Texts
from bot.table.game import Deal, game_of, modes
from bot.table.model import Playing, Seat, Table
from bot.table.round import LONGEST_LOG
from bot.table.settings import Settings
from bot.texts import languages
from engine import Effect, Law
from engine.common import Level
from tests.kit.players import gather_round
from tests.kit.secrecy import cards_told
from tests.kit.stacking import stacking, stacking_idiot
from tests.miniapp.kit import address, mini_app_evening


def dealt(mode, count=4):
    settings = Settings(mode=mode)
    seats = [Seat(user, f"Player {user}") for user in range(1, count + 1)]
    game = game_of(mode).deal(Deal(settings.options, count, 0))
    return Table(
        "table-id",
        -1,
        0,
        "",
        settings,
        "en",
        0,
        state=Playing(game, settings),
        number=1,
        seats=seats,
    )


def moves(table):
    while not table.round.progress.ending:
        table.round.computer_move(table.round.progress.acting[0], Level.NORMAL, 0)
        yield table.round.position


def held(position):
    rows = (getattr(position, name, ()) for name in ("hands", "face_up", "face_down"))
    return [sum(map(bool, sum(cards, ()))) for cards in zip(*filter(None, rows), strict=True)]


@pytest.mark.parametrize("mode", modes())
def test_the_happenings_of_a_whole_game_account_for_every_card(mode):
    table, narration = dealt(mode), Narration()
    assert narration.news(table, scene(table)) is None
    counts = held(table.round.position)
    for position in moves(table):
        for each in narration.news(table, scene(table)).happenings:
            gained = each.kind in ("draw", "take")
            shed = each.kind == "play" or (each.kind == "turn" and bool(each.source))
            counts[each.seat] += each.count * (gained - shed)
        assert counts == held(position)


@pytest.mark.parametrize("mode", ["standard", "idiot"])
def test_the_log_names_no_card_that_is_in_a_hand(mode):
    table, named = dealt(mode), set()
    for number, position in enumerate(moves(table)):
        if number % 5 == 0:
            told = cards_told("\n".join(whole_log(table, "en")))
            assert told <= {*position.pile, *getattr(position, "burned", ())}
            named |= told
    assert named


def test_maos_log_keeps_every_play_and_does_not_depend_on_what_is_hidden():
    table, played = dealt("mao", 6), set()
    for position in moves(table):
        played |= {card for event in position.history for card in event.cards}
    log = whole_log(table, "en")
    assert cards_told("\n".join(log)) == played or table.round.logged > LONGEST_LOG
    hands = Random(0).sample(position.hands, 6)
    table.round.position = replace(position, hands=tuple(hands), stock=position.stock[::-1])
    assert whole_log(table, "en") == log


def test_a_page_that_is_far_behind_gets_the_last_moves_and_the_log_has_a_limit():
    table, narration = dealt("standard"), Narration()
    narration.news(table, scene(table))
    table.round.add_to_log(["pass,0"] * LONGEST_LOG + ["pass,1"])
    replay, log = narration.news(table, scene(table)), whole_log(table, "en")
    assert replay.partial and len(replay.happenings) == MOST_SHOWN
    assert len(table.round.log.split()) == len(log) == LONGEST_LOG
    assert log[-1] == replay.happenings[-1].line == "Player 2 passed"


async def test_a_penalty_is_told_with_its_phrase_and_sign_and_the_log_outlasts_a_restart():
    async with mini_app_evening() as night:
        people = [*night.people(1), *night.people(1, names=["Ola"], language="nb")]
        with stacking("5H", ["KH 2C 4D", "9D 3C"], secrets=(Law("K", Effect.SAY, 1),)):
            await gather_round(people, "/new mao")
        kari, ola = [await night.pages.open(player) for player in people]
        assert kari.layout["toggles"][1]["label"] == "🥂 Cheers!"
        assert ola.layout["toggles"][1] == {"label": "🥂 Skål!", "data": ""}
        await kari.plays("KH")
        assert [each["kind"] for each in ola.happenings] == ["play", "penalty", "draw"]
        assert "🥂 Skål!" in ola.happenings[1]["words"]
        await night.stop()
        await night.start(**night.app_config)
        later = await night.pages.open(people[0])
        play, penalty = await later.reads_log()
        assert play == "Kari played K♥️" and "failing to say “🥂 Cheers!”" in penalty
        assert later.happenings == []


async def test_a_card_that_does_not_fit_has_its_reason_except_in_mao():
    async with mini_app_evening() as night:
        kari, ola = [await night.pages.open(p) for p in await night.dealt("5H", ["KH 2C", "9D"])]
        ((reason, cards),) = kari.layout["misfits"].items()
        assert "same suit or the same rank" in reason and cards == ["2C"]
        assert "misfits" not in ola.layout
        with stacking("5H", ["KH 2C", "9D"]):
            await gather_round(people := night.people(2, night.world.group("Mao")), "/new mao")
        assert "misfits" not in (await night.pages.open(people[0])).layout


@pytest.mark.parametrize(
    ("hand", "more", "advice"),
    [
        ("4C", {"swapping": True, "up": ["AS", "QS"]}, "To swap, tap a hand card"),
        ("", {"pile": "9D", "down": ["3S", "3H"]}, "Tap a face-down card"),
    ],
)
async def test_idiot_says_what_to_tap(hand, more, advice):
    async with mini_app_evening() as night:
        with stacking_idiot([hand, "6C"], **more):
            await gather_round(people := night.people(2), "/new idiot")
        page = await night.pages.open(people[0])
        assert advice in page.layout["hint"] and page.view["advice"].count(page.layout["hint"]) == 1


async def test_the_lobby_shows_a_computers_level_and_asks_only_the_unseated_to_join():
    async with mini_app_evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        table = (await night.table(kari)).id
        host, guest = [await night.pages.open(p, address(p, table)) for p in (kari, ola)]
        assert "Join" not in str(host.view["advice"])
        await host.taps("Add computer")
        await host.sends(host.view["players"][1]["keys"][2]["data"])
        await asyncio.sleep(0.2)
        assert guest.view["players"][1]["standing"] == "Hard"
        assert "Join" in str(guest.view["advice"]) and "Join" not in str(host.view["advice"])


async def test_a_stopped_game_speaks_of_no_command():
    async with mini_app_evening() as night:
        players = await night.dealt("5H", ["KH 2C", "9D"])
        pages = [await night.pages.open(player) for player in players]
        draw = pages[0].layout["keys"][0]["data"]
        for page in filter(lambda page: page.view["menu"], pages):
            await page.sends(page.view["menu"][-1]["data"])
            await asyncio.sleep(0.2)
        await pages[0].sends(draw)
        assert pages[0].view["phase"] == "over" and "stopped" in pages[0].view["headline"]
        assert not re.search("/(new|stop)", str([page.frames for page in pages]))


@pytest.mark.parametrize("language", languages())
def test_every_notice_still_says_something_without_its_commands(language):
    texts = Texts.of(language)
    for text in (texts.closed, texts.stopped, texts.unranked, *texts.notices.values()):
        told = without_commands(as_text(text))
        assert bool(told) == bool(text) and not re.search(r"(^|[ (])/\w", told)
