"""Six to ten players, who hold equal cards and sets of up to eight."""

import asyncio
from random import Random

import pytest

from bot.games.idiot.game import Idiot
from bot.screens.board import board
from bot.screens.buttons import Links, unpack
from bot.screens.hand import hand
from bot.screens.scene import scene
from bot.screens.screen import fits_a_phone, length
from bot.table.act import act
from bot.table.actions import Action, Actor, Verb
from bot.texts import languages
from engine import DECK
from engine.cards import without
from engine.idiot import Play, legal_moves, parse_move
from tests.kit.evening import evening, seeded
from tests.kit.idiot_players import dealt, idiots
from tests.kit.players import NAMES, cards_in, gather_round, play_on
from tests.kit.sitting import KARI, OLA, Sitting
from tests.kit.stacking import stacking_idiot

TEN = [Actor(user, name) for user, name in enumerate(NAMES[:10], 1)]
OTHERS = ["3C", "3C", "4C", "4C", "6C"]
FIVES = "5S 5S 5H 5H 5D 5D 5C 5C"
LINKS = Links("bot", "https://example.org", has_main_app=True)
LONG = pytest.mark.long_case


def six(held, others=OTHERS, **more):
    with stacking_idiot([held, *others], **more):
        return Sitting(*TEN[:6], mode="idiot")


def karis(sitting):
    return scene(sitting.table, sitting.table.seats[0])


def buttons(sitting):
    return [button for row in hand(karis(sitting)).keyboard for button in row]


def plays_in_sight(sitting):
    actions = [unpack(button.callback_data) for button in buttons(sitting)]
    moves = [parse_move(action.arg) for action in actions if action.verb == Verb.MOVE]
    return {move for move in moves if isinstance(move, Play)}


def ten_with_a_big_hand(size, seed, language="en"):
    """Kari is on turn, and all of her cards fit. Everybody has four cards on the table or more."""
    rest = list(without(DECK * 2, ["3C"]))
    Random(seed).shuffle(rest)

    def take(count):
        return " ".join(rest.pop() for _ in range(count))

    hands = [take(size), *[take(seat % 2) for seat in range(9)]]
    down = [take(3) for _ in hands]
    up = [take(3 if seat == 0 else seat % 2) for seat in range(10)]
    with stacking_idiot(hands, up=up, down=down, pile="3C"):
        return Sitting(*TEN, mode="idiot", language=language)


@pytest.mark.parametrize(
    ("budget", "language", "seed"),
    [
        ("shared", "nb", 0),
        pytest.param("separate", "en", 0, marks=LONG),
        pytest.param("shared", "en", 1, marks=LONG),
        pytest.param("separate", "nb", 1, marks=LONG),
    ],
)
async def test_ten_people_finish_a_game_with_no_429(budget, language, seed):
    switches = {"shared_budget": budget == "shared", "long_edits_refused": True}
    async with evening(budget, seed=seed, **switches) as night:
        players = idiots(night.world, night.group, 10, language)
        await gather_round(players, "/ny idiot" if language == "nb" else "/new idiot")
        await play_on(players, think=3, patience=40)
        game = await night.game(players[0])
        assert len(game.out) == 9 and not any(s.away for s in (await night.table(players[0])).seats)
        assert [call.method for call in night.calls if call.status == 429] == []
        assert players[0].sees(f"Idiot: {players[game.places[-1]].user.name}")


@pytest.mark.parametrize("language", languages())
def test_the_board_of_ten_fits_a_phone(language):
    with seeded(0):
        sitting = Sitting(*TEN, mode="idiot", language=language, house={"idiot.no_swapping": 1})
    assert fits_a_phone(board(scene(sitting.table), LINKS))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [3, 10, 20, 30, 60])
def test_a_hand_at_a_table_of_ten_fits_a_phone_and_telegram(size, language):
    for seed in range(5):
        sitting = ten_with_a_big_hand(size, seed, language)
        screen = hand(karis(sitting))
        assert fits_a_phone(screen) and length(screen.text) <= 1024
        assert cards_in(screen.text.splitlines()[-1]) == list(karis(sitting).view.position.hand)
        assert all(len(button.callback_data) <= 64 for button in buttons(sitting))


@pytest.mark.parametrize("size", [15, 20, 60])
def test_a_card_or_a_whole_rank_is_one_tap_and_any_other_count_is_two(size):
    sitting = ten_with_a_big_hand(size, 0)
    view = karis(sitting).view.position
    legal = {move for move in legal_moves(view) if isinstance(move, Play)}
    ranks = [card.rank for card in view.hand]
    usual = {play for play in legal if len(play.cards) in (1, ranks.count(play.cards[0].rank))}
    assert plays_in_sight(sitting) == usual < legal
    (more,) = (button for button in buttons(sitting) if button.text.endswith("…"))
    act(sitting.table, KARI, unpack(more.callback_data), sitting.now)
    assert plays_in_sight(sitting) == legal and len(buttons(sitting)) <= 100


def test_the_page_can_pick_any_part_of_eight_equal_ranks_without_every_order():
    options = Idiot.choices(karis(six(FIVES))).options
    picks = [each.taps for option in options for each in (option, *option.alike)]
    assert len({tuple(sorted(taps)) for taps in picks}) == 3**4 - 1
    assert len(picks) < 600


async def test_eight_of_a_rank_go_in_one_tap_and_the_toast_names_an_equal_card_that_is_drawn():
    async with evening() as night:
        kari, *_ = await dealt(night, [f"{FIVES} 7H KS", *OTHERS], stock="7H KS")
        tap = await kari.taps("5♠︎ 5♠︎ 5♥️ 5♥️ 5♦️ 5♦️ 5♣︎ 5♣︎")
        assert tap.toast.endswith("The pile is burned. You drew 7♥️.")
        await asyncio.sleep(4)
        assert (await kari.taps("K♠︎")).toast == "You played K♠︎. You drew K♠︎."
        assert kari.cards == ["7H", "7H", "KS"]


def test_equal_cards_make_no_idle_or_ambiguous_swap():
    sitting = six("5H 7S 7S", up=["5H 9D 9D"], swapping=True)
    assert [b.text for b in buttons(sitting)][:2] == ["5♥️", "7♠"]
    sitting = six("5H 7S 9D", up=["5H 7S KD"], swapping=True)
    options = Idiot.choices(karis(sitting)).options
    picks = [each.taps for option in options for each in (option, *option.alike)]
    assert len(picks) == len(set(picks)) and all(first != second for first, second in picks)


def test_the_suggestion_is_offered_when_it_only_adds_an_equal_card():
    sitting = six("AS 5H 7H", up=["KS KS AS"], swapping=True)
    assert any("Best cards up" in button.text for button in buttons(sitting))


def test_a_card_that_was_picked_up_is_not_named_because_its_twin_is_burned():
    sitting = six("9H KS")
    sitting.lays(KARI, "9H")
    act(sitting.table, OLA, Action(Verb.MOVE, "take"), sitting.now)
    seen = scene(sitting.table)
    assert "9H" in seen.view.position.burned
    told = ["Kari played 1 card", "😩 Ola picked up 1 card"]
    assert Idiot.story(seen, 2) == Idiot().log(seen, sitting.table.round.latest(10)) == told
