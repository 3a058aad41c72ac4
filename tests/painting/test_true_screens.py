"""No screen says what is no longer true."""

import pytest

from engine import Effect, Law
from tests.kit.evening import evening
from tests.kit.players import GAME, until

HANDS = ["2H 3H 4C", "9H 6H 2D"]
LAST_CARD = ["2H", "9H 3C"]


async def test_the_hand_on_turn_follows_calls_and_leavers():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", ["2H 3C", "9H 6H 2D", "4H 7H 3D"])
        await kari.taps("2♥️")
        await kari.taps("One card left!")
        assert ola.on_turn and "Kari 1 ☝️" in ola.hand.text
        await per.says("/leave")
        assert "Per (left)" in ola.hand.text


async def test_the_knockers_hand_shows_the_penalty():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3C", "9H 6H 2D"])
        await kari.taps("2♥️")
        await ola.taps("Knock!")
        assert "Kari 4" in ola.hand.text


async def test_on_a_shared_budget_a_hand_shows_only_what_it_can_keep_true():
    async with evening("shared", shared_budget=True) as night:
        kari, ola, per = await night.dealt("5H", ["2H 3C", "9H 6H 2D", "4H 7H 3D"])
        await until(kari.chat, lambda: per.cards)
        await kari.taps("2♥️", pause=0)
        await kari.taps("One card left!", pause=10)
        assert "Kari · 1 card ☝️" in ola.board.text
        assert "Top card: 2♥️" in ola.hand.text and "Kari 1" not in ola.hand.text
        assert per.cards and "Top card" not in per.hand.text and "Kari" not in per.hand.text


async def test_your_hand_shows_your_call_and_that_drawing_ended_it():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3C", "9H 6H 2D"], stock="4H KS QS")
        await kari.taps("2♥️")
        assert "call" not in kari.hand.text
        await kari.taps("One card left!")
        assert "You have called" in kari.hand.text
        await ola.taps("9♥️")
        await kari.taps("Draw")
        assert "your call no longer counts" in kari.hand.text


@pytest.mark.parametrize("came_back", [False, True])
async def test_a_rematch_does_not_wait_for_somebody_who_tapped_leave(came_back):
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", ["2H", "9H", "4C 6C"])
        await kari.taps("2♥️")
        await ola.taps("9♥️", pause=10)
        await kari.taps("Play again")
        if came_back:
            await per.taps("Join")
        await per.taps("Leave")
        assert "Waiting for Ola." in kari.board.text
        await ola.taps("Join", pause=12)
        assert "Top card" in kari.board.text
        assert not kari.button("Play again")


async def test_a_full_lobby_neither_invites_nor_waits():
    async with evening() as night:
        kari, ola = await night.dealt("5H", LAST_CARD)
        await kari.taps("2♥️", pause=10)
        await kari.taps("Play again"), await ola.taps("Leave")
        for _ in range(9):
            await kari.taps("Add computer")
        assert kari.board.text.endswith("The table is full. Tap Deal to start.")


async def test_joining_a_game_that_you_have_left_queues_for_the_next():
    async with evening() as night:
        _, ola, _ = await night.dealt("5H", [*HANDS, "4H 7H"])
        await ola.says("/leave")
        await ola.says("/join")
        assert "Next game: Ola" in ola.board.text


async def test_the_evenings_tally_keeps_whoever_sat_out():
    async with evening() as night:
        kari, ola, per = night.people(3)
        for winner in (kari, per):
            await night.dealt("5H", LAST_CARD, players=[winner, ola])
            await winner.taps("2♥️", pause=15)
        assert "Wins so far: Per 1 · Kari 1" in ola.last.text


@pytest.mark.parametrize(("public", "answer"), [(False, "Leaderboard"), (True, "a lot at once")])
async def test_a_fourth_stats_in_a_minute_is_answered(public, answer):
    async with evening() as night:
        _, ola = await night.dealt("5H", HANDS)
        for _ in range(3):
            await ola.says("/stats", public=public)
        before = ola.last
        await ola.says("/stats", public=public)
        assert any(answer in m.text for m in ola.screen()[ola.screen().index(before) + 1 :])


async def test_help_fits_the_private_chat_and_the_group():
    async with evening() as night:
        (kari,) = night.people(1)
        await kari.private().says("/help")
        assert kari.private().sees("against computers") and not kari.private().sees("Join")
        await kari.says("/help")
        assert "tap Join" in kari.last.text


async def test_the_first_turns_hint_does_not_ask_for_a_card_that_may_not_be_played():
    async with evening() as night:
        kari, _ = await night.dealt("9H", ["8H 2C", "KD 3S"], first_turn=True)
        assert "so draw" in kari.hand.text and "one ♥️" not in kari.hand.text


async def test_a_victim_is_told_all_that_has_befallen_them_until_they_move():
    async with evening() as night:
        hands = ["KH KS 2S 3C", "9S 6H 2D"]
        kari, ola = await night.dealt("5H", hands, command="/new action")
        for card in ("K♥️", "K♠︎", "2♠︎"):
            await kari.taps(card)
        for king in ("K♥️", "K♠︎"):
            assert f"Kari played {king}, so you drew 2 cards." in ola.hand.text
        assert "skipped 2 times" in ola.hand.text
        await ola.taps("9♠︎")
        assert "skipped" not in ola.hand.text


async def test_mao_names_the_first_turn_rule_and_not_the_card():
    async with evening() as night:
        hands = ["KD 2C", "9S 6H"]
        kari, ola = await night.dealt("KS", hands, command="/new mao", first_turn=True)
        await kari.taps("K♦️")
        assert "first-turn rule" in ola.board.text and "doesn't fit" not in ola.board.text


async def test_a_last_card_penalty_leaves_a_player_open_to_a_knock():
    async with evening() as night:
        secrets = (Law("H", Effect.SAY, 0),)
        kari, ola = await night.dealt("5H", LAST_CARD, command="/new mao", secrets=secrets)
        await kari.taps("2♥️")
        await ola.taps("Knock!")
        assert len(kari.cards) == 4


async def test_somebody_elses_deal_waits_for_the_winners_choice_of_rule():
    async with evening() as night:
        secrets = (Law("C", Effect.SKIP),)
        kari, ola = await night.dealt("5H", LAST_CARD, command="/new mao", secrets=secrets)
        await kari.taps("2♥️", pause=10)
        await kari.taps("Play again")
        await ola.taps("Join")
        assert "winner is choosing" in (await ola.taps("Deal")).toast
        await kari.taps("2")
        assert "Top card" in ola.board.text


async def test_a_finished_board_keeps_the_name_of_the_game_that_was_played():
    async with evening() as night:
        kari, _ = await night.dealt("5H", LAST_CARD)
        await kari.taps("2♥️", pause=10)
        await kari.sets(GAME, "Mao", pause=10)
        assert kari.board.text.startswith("🎴 Vri åtter")
