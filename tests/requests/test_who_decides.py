"""Neither the wrong person nor a slip decides anything."""

import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.players import CLOCK, GAME
from tests.kit.stacking import stacking

HANDS = ["2H 3H 4C", "9H 6H 2D"]
LAST_CARD = ["2H", "9H 3C"]


async def test_only_its_players_and_admins_change_a_rematchs_settings():
    async with evening() as night:
        kari, ola, per, admin = night.people(4)
        night.group.admins.add(admin.user.id)
        await night.dealt("5H", LAST_CARD, players=[kari, ola])
        await kari.taps("2♥️", pause=10)
        assert "Only the players" in (await per.sets(GAME, "Mao")).toast
        assert (await admin.sets(CLOCK, "20 s")).toast == "Saved."
        await kari.taps("Play again")
        assert kari.sees("Standard rules · 20 s a turn")
        assert (await admin.taps("2 min")).toast == "Saved."
        assert kari.sees("Standard rules · 2 min a turn")


async def test_a_forwarded_board_seats_nobody_from_outside():
    async with evening() as night:
        kari, stranger = night.people(2)
        night.group.members.discard(stranger.user.id)
        await kari.says("/new")
        assert "members of its group" in (await stranger.taps("Join")).toast
        assert "Kari (1 of 10)" in kari.board.text


async def two_games(night):
    """A solo game with one card left, and then a seat in the group."""
    kari, ola = night.people(2)
    alone = kari.private()
    with stacking("5S", ["2S", "9D 3C"]):
        await alone.says("/new")
    await night.dealt("5H", HANDS, players=[kari, ola])
    return kari, ola, alone


async def test_commands_in_the_private_chat_reach_the_game_shown_there():
    async with evening() as night:
        kari, ola, alone = await two_games(night)
        await alone.says("/olsen")
        assert alone.last.text.startswith("🎴 Vri åtter · step 1 of 6: ☝️ Called")
        await alone.says("/hand")
        assert alone.cards == ["2S"] and kari.cards == ["2H", "3H", "4C"]
        await alone.says("/leave")
        assert kari.on_turn and not ola.sees_result()


async def test_with_two_hands_in_the_private_chat_a_command_asks_which():
    async with evening() as night:
        kari, ola, alone = await two_games(night)
        await kari.goes_private()
        await alone.says("/leave")
        assert alone.sees("Which game") and not ola.sees_result()
        assert (await alone.taps("Hytta")).toast == "🎴 Hytta: You have left the table."
        assert ola.sees_result() and not alone.sees("Which game")
        assert (await night.table(alone)).is_open


@pytest.mark.parametrize("public", [False, True])
@pytest.mark.parametrize(
    ("line", "answer"),
    [("/stop the music please", "Stop the game"), ("/leave me alone", "Leave the table")],
)
async def test_a_command_with_words_after_it_needs_a_confirming_tap(line, answer, public):
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS)
        night.group.admins.add(kari.user.id)
        await kari.says(line, public=public)
        assert kari.on_turn and ola.board.buttons
        await kari.taps(answer)
        assert not ola.board.buttons and not kari.button(answer)


async def test_forgetme_with_words_after_it_needs_a_confirming_tap():
    async with evening() as night:
        kari, ola = await night.dealt("5H", LAST_CARD)
        await kari.taps("2♥️", pause=10)
        await kari.says("/forgetme not")
        await ola.says("/stats")
        assert "Kari" in ola.last.text
        await kari.taps("Forget me")
        await ola.says("/stats")
        assert "Kari" not in ola.last.text


async def test_a_removed_players_tap_does_not_rewrite_what_happened():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", ["2C 3C", "9H 6H 2D", "4H 7H 3D"])
        await kari.says("/remove")
        await kari.taps("Remove Per")
        await ola.taps("Remove Per (1/2)")
        await per.taps("Knock!")
        assert "Per was taken out" in ola.board.text and "Per (removed)" in ola.board.text


async def test_nobody_wins_a_game_in_which_everybody_went_idle():
    async with evening() as night:
        kari, _ = await night.dealt("5H", HANDS)
        await asyncio.sleep(200)
        assert kari.sees("Everybody is away")
        asyncio.get_running_loop().jump(3600)
        await asyncio.sleep(5)
        assert kari.sees("without a result")
        await kari.says("/stats")
        assert kari.sees("No games yet") and not kari.sees("wins")


async def test_a_win_counts_though_the_loser_has_left_and_been_forgotten():
    async with evening() as night:
        kari, ola = await night.dealt("5H", [*LAST_CARD, "9D 4C"], computers=1)
        await ola.says("/leave")
        await ola.asks_to_be_forgotten()
        await kari.taps("2♥️", pause=10)
        await kari.says("/stats")
        assert kari.sees("Kari · 1 point") and "Ola" not in kari.last.text
        await kari.taps("All time")
        assert kari.sees("Kari\nWon 1 of 1") and "Ola" not in kari.last.text


async def test_forgetme_leaves_a_seat_in_a_lobby_and_the_way_to_it():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        await ola.taps("Join")
        await ola.asks_to_be_forgotten()
        assert "Kari, Ola" in kari.board.text
        await kari.taps("Deal")
        await ola.private().says("/hand")
        assert len(ola.private().cards) == 6


async def test_forgetme_does_not_reset_the_flood_quota():
    async with evening() as night:
        kari, _ = await night.dealt("5H", HANDS)
        await kari.sets(CLOCK, "No clock")
        alone = kari.private()
        await alone.says("/forgetme")
        question, forget_me = alone.button("Forget me")
        before = len(night.public_sends())
        for _ in range(8):
            kari.say("/table")
            await asyncio.sleep(1)
            assert "forgotten" in (await alone.presses(question, forget_me["callback_data"])).toast
            await asyncio.sleep(3)
        boards = [
            call for call in night.public_sends()[before:] if "Top card" in call.fields["text"]
        ]
        assert len(boards) <= 4


@pytest.mark.parametrize("twin", ["Kari", "Кari", "Ｋａｒｉ", "Ka\u200bri"])
async def test_namesakes_keep_their_numbers_from_game_to_game_and_on_the_leaderboard(twin):
    async with evening() as night:
        first, second = night.people(2, names=["Kari", twin])
        await night.dealt("5H", LAST_CARD, players=[first, second])
        await first.taps("2♥️", pause=10)
        for _ in range(2):
            await night.dealt("5H", LAST_CARD, players=[second, first])
            assert "(2)" in second.hand.text.splitlines()[0]
            await second.taps("2♥️", pause=10)
        await first.says("/stats"), await first.taps("All time")
        assert first.sees("(2)\nWon 2 of 3") and first.sees("Kari\nWon 1 of 3")


async def test_a_namesake_is_told_apart_from_somebody_who_has_asked_to_be_forgotten():
    async with evening() as night:
        first, second = night.people(2, names=["Kari", "Kari"])
        await first.says("/new"), await first.asks_to_be_forgotten(), await second.taps("Join")
        assert "Kari, Kari (2)" in first.board.text
