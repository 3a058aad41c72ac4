"""People look away, arrive late and have never read the rules."""

import asyncio

import pytest

from tests.kit.evening import evening
from tests.kit.players import CLOCK, NAMES, Autopilot, text_of, until

HANDS = ["2H 3H 4H 4C", "9H 6H 7H 2D", "JH QH KH 3D"]


@pytest.mark.parametrize("way_back", ["I'm back", "an old card"])
async def test_a_player_away_for_ten_minutes_comes_back_to_a_seat(way_back):
    async with evening() as night:
        players = kari, ola = night.people(2)
        hands = ["2C 3C 4C 6C 7C 9C 10C JC QC KC", "2H 3H 4H 6H 7H 9H 10H JH QH KH"]
        await night.dealt("5C", hands, players=players)
        hand, card = kari.button("2♣︎")
        pilot = asyncio.create_task(Autopilot(ola, think=40, patience=60).play())
        await asyncio.sleep(400)
        pilot.cancel()
        await asyncio.sleep(200)
        assert "Kari (away) 🤖" in ola.board.text and ola.button("I'm back")
        tap = await (
            kari.taps(way_back)
            if way_back == "I'm back"
            else kari.presses(kari.hand, card["callback_data"])
        )
        assert tap.toast.startswith("Welcome back") and hand
        await until(kari.chat, lambda: kari.on_turn)
        assert "turns for you" in kari.hand.text


async def test_the_hand_gives_the_deadline_what_happened_to_its_owner_and_the_last_move():
    async with evening() as night:
        hands = ["2H QS 7D", *HANDS[1:], "10H 2C", "AH 3C", "8D 6C"]
        kari, *others = await night.dealt("5H", [*hands[:5], "AC 6C"])
        assert "⏱" not in kari.hand.text
        await asyncio.sleep(15)
        assert "⏱ 30 s, or I play for you" in kari.hand.text
        await until(kari.chat, lambda: others[0].on_turn)
        for player, card in zip(others, ("9♥️", "J♥️", "10♥️", "A♥️", "A♣︎"), strict=True):
            await player.taps(card)
        text = kari.hand.text
        assert "You ran out of time, so I played for you" in text and "45 s, or I play" in text
        assert [name for name in NAMES if f"{name} played" in text] == ["Sigrid"]


async def test_pause_and_leave_are_under_more():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await ola.taps_under_more("Pause"), await asyncio.sleep(100)
        assert "Ola paused" in per.board.text and not kari.on_turn
        await per.taps("Resume")
        await per.taps_under_more("Leave")
        assert "Per (left)" not in ola.board.text
        await per.taps("Leave the table")
        assert kari.on_turn and len(kari.cards) == 4 and "Per (left)" in ola.board.text


async def test_an_overdue_player_can_be_skipped_from_the_reminder():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", HANDS)
        await ola.sets(CLOCK, "No clock", pause=60)
        assert "nobody" in (await kari.taps("Skip Kari")).toast
        await ola.taps("Skip Kari")
        assert per.sees("For skipping Kari: Ola")
        await per.taps("Skip Kari (1/2)")
        assert ola.on_turn and kari.button("I'm back")


async def test_a_latecomer_and_the_winner_queue_and_the_rematch_says_when_it_deals():
    async with evening() as night:
        players = night.people(4)
        kari, ola, per = await night.dealt("5H", ["2H", "9H", "4C 6C"], players=players[:3])
        late = players[3]
        await late.taps("Next game")
        await kari.taps("2♥️")
        assert kari.hand.text == "🏆 You won!" and kari.labels[:2] == ["Finish now", "Next game"]
        await kari.taps("Next game")
        await ola.taps("9♥️", pause=0)
        await until(late.chat, late.sees_result)
        assert "Next game: Ingrid, Kari" in late.last.text
        await ola.taps("Play again")
        assert "Ingrid, Kari, Ola" in per.board.text and "Dealing in 45 s" in per.board.text
        await asyncio.sleep(45)
        await late.taps("My cards")
        assert len(late.cards) == 6


@pytest.mark.parametrize(("language", "label"), [("en", "How to play"), ("nb", "Slik spiller du")])
async def test_the_lobby_has_six_buttons_and_five_private_lines_of_rules(language, label):
    async with evening() as night:
        kari, ola = night.people(2, language=language)
        await kari.says("/new")
        for _ in range(3):
            await kari.taps("Add computer", "Legg til robot")
        assert len(kari.board.buttons) == 6
        await ola.taps(label)
        assert ola.last.receiver and len(ola.last.text.splitlines()) == 5
        await ola.taps("Close", "Lukk")
        assert ola.last is ola.board
        await kari.taps(label), await kari.taps("Deal", "Del ut")
        assert not kari.button("Close", "Lukk")


async def test_each_hint_comes_once_in_a_lifetime():
    async with evening() as night:
        players = kari, ola = night.people(2)
        hints = []
        for _ in range(2):
            hands = ["2H 9H 9S 8C 3C", "4H 5S 6S 7C 10D"]
            await night.dealt("5H", hands, players=players)
            for own, theirs in ([["2♥️"], "4♥️"], [["9♥️ 9♠︎"], "5♠︎"], [[], ""]):
                hints += [line for line in kari.hand.text.splitlines() if "💡" in line]
                for label in own:
                    await kari.taps(label)
                await (ola.taps(theirs) if theirs else kari.taps("Draw"))
            await kari.stops()
        assert [hint.split()[1] for hint in hints] == ["Tap", "An", "Down", "Cards"]


async def test_a_panel_closes_by_its_button_and_at_the_deal():
    async with evening() as night:
        kari, ola = night.people(2)
        await kari.says("/new")
        await ola.taps("Join"), await kari.taps("Settings"), await ola.taps("Settings")
        await kari.taps("Close")
        assert ola.sees("Settings for") and not kari.sees("Settings for")
        await kari.taps("Deal")
        assert not ola.sees("Settings for")


@pytest.mark.parametrize("label", ["8♣︎", "8♠︎ 8♦️ 8♣︎", "Other sets…"])
async def test_a_doubled_tap_lands_on_a_button_that_changes_nothing(label):
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2H 3H 4H 6H KH KS KD 8C 8S 8D", "9H"])
        rows = kari.hand.shown.keyboard[::-1]
        up = next(at for at, row in enumerate(rows) if label in map(text_of, row))
        across = (list(map(text_of, rows[up])).index(label) + 0.5) / len(rows[up])
        await kari.taps(label)
        before, row = kari.hand.shown, kari.hand.shown.keyboard[::-1][up]
        await kari.presses(kari.hand, row[int(across * len(row))]["callback_data"])
        await asyncio.sleep(2)
        assert kari.hand.shown == before


async def test_a_doubled_draw_takes_no_card_by_choice():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["2C 3C", "9H"], stock="4H KS QS")
        await kari.taps("Draw", pause=0.3)
        await kari.taps("Draw")
        assert kari.cards == ["4H", "2C", "3C"]


async def test_the_new_norwegian_commands_work():
    async with evening() as night:
        (kari,) = night.people(1, language="nb")
        for command in ("/innstillinger", "/toppliste", "/hjelp"):
            await kari.says(command)
        assert kari.sees("Innstillinger") and kari.sees("Toppliste") and kari.sees("/regler")


async def test_no_reminder_buries_a_move_that_is_under_way():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["7H 7S 4C", "9H 2D"])
        await asyncio.sleep(8)
        await kari.taps("7♥️", pause=12)
        assert kari.screen()[-1] is kari.hand and not kari.sees("⏳")


async def test_a_doubled_tap_on_pause_does_not_resume_and_nobody_is_skipped_meanwhile():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", HANDS, turn=1)
        await asyncio.sleep(5)
        await ola.taps("More")
        panel, pause = ola.button("Pause")
        await asyncio.gather(*(ola.presses(panel, pause["callback_data"]) for _ in range(2)))
        await kari.says("/skip")
        assert "paused" in kari.last.text and "(away)" not in kari.board.text
