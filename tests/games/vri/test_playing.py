import asyncio

from tests.kit.evening import evening

ALWAYS = ["One card left!"]


async def test_a_hand_shows_all_cards_and_offers_the_legal_ones():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["KH 4H 3S 5C", "9D KS"])
        assert kari.hand.text.startswith("Your turn, Kari 🟢\nTop card: 5♥️\nOla 2")
        assert kari.cards == ["3S", "4H", "KH", "5C"]
        assert kari.labels == ["4♥️", "K♥️", "5♣︎", "Draw", *ALWAYS]
        assert (ola.cards, ola.labels) == (["KS", "9D"], ALWAYS)
        assert (await kari.taps("K♥️")).toast == "You played K♥️."
        assert ola.labels == ["K♠︎", "Draw", *ALWAYS]
        assert "▶️ Ola · 2 cards\nKari played K♥️" in ola.board.text


async def test_a_card_or_a_whole_set_takes_one_tap_and_a_rarer_set_takes_two():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["KH KS KD 2C 3C", "9D 4S"])
        usual = ["K♥️", "K♥️ K♠︎ K♦️", "K♥️ K♦️ K♠︎", "Other sets…", "Draw", *ALWAYS]
        assert kari.labels == usual
        await kari.taps("Other sets…")
        assert kari.labels == ["K♥️ K♠︎", "K♥️ K♦️", *usual]
        await kari.taps("K♥️ K♦️")
        assert "Kari played K♥️ K♦️" in kari.board.text


async def test_an_eight_ends_with_the_suit():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["8C 8S 2C 3C 4D", "9D 4S"])
        await kari.taps("8♣︎")
        suits = ["♠︎ Spades (1)", "♥️ Hearts (0)", "♦️ Diamonds (1)", "♣︎ Clubs (2)"]
        assert kari.labels == [*suits, "8♠︎", "8♣︎", "8♠︎ 8♣︎", "Draw", *ALWAYS]
        await kari.taps("8♠︎ 8♣︎")
        await kari.taps("Diamonds (1)")
        assert "Top card: 8♣︎ → ♦️" in ola.hand.text and ola.labels[0] == "9♦️"


async def test_a_choice_in_progress_survives_what_others_do():
    async with evening() as night:
        kari, ola, _ = await night.dealt("5H", ["8H KS 2C 3C", "9D", "2D 3D"])
        await kari.taps("8♥️")
        shown = kari.hand.shown
        await ola.taps("One card left!")
        assert kari.hand.shown.keyboard == shown.keyboard


async def test_draw_takes_one_by_choice_and_runs_on_when_nothing_fits():
    async with evening() as night:
        stock = "2S 3S 4S 6S 7S JH QS"
        kari, ola = await night.dealt("5H", ["KH 2C", "9D 2D"], stock=stock)
        for card in ("2♠︎", "3♠︎", "4♠︎"):
            assert "Pass" not in kari.labels
            assert (await kari.taps("Draw")).toast == f"You drew {card}."
        await kari.taps("Pass")
        assert (await ola.taps("Draw")).toast == "You drew 6♠︎ 7♠︎ J♥️."
        assert ola.labels == ["J♥️", "Pass", *ALWAYS]


async def test_three_draws_that_bring_nothing_pass_by_themselves():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["KC 2C", "9D 2D"], stock="2S 3S 4S 6S")
        assert (await kari.taps("Draw")).toast.endswith("You passed.")
        assert ola.on_turn and "Kari drew 3 and passed" in ola.board.text


async def test_a_first_turn_says_why_twisting_is_barred():
    async with evening() as night:
        kari, _ = await night.dealt("5H", ["8C 5S 2H", "9D"], first_turn=True)
        assert "First round: play hearts. No eights yet." in kari.hand.text
        assert kari.labels == ["2♥️", "Draw", *ALWAYS]


async def test_d10_an_early_knock_is_held_and_then_lands():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3C", "9D 2D"])
        await kari.taps("2♥️", pause=0)
        await ola.taps("Knock!", pause=2.5)
        assert len(kari.cards) == 1 and "☝️" not in kari.board.text
        await asyncio.sleep(1)
        assert len(kari.cards) == 4 and "Ola knocked! You forgot" in kari.hand.text


async def test_d10_a_call_beats_a_held_knock():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3C", "9D 2D"])
        await kari.taps("2♥️", pause=0)
        await ola.taps("Knock!", pause=2)
        await kari.taps("One card left!")
        assert kari.cards == ["3C"] and "Kari · 1 card ☝️" in ola.board.text


async def test_d10_hurrying_out_does_not_escape_a_held_knock():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3H", "9H 2D 4D"])
        await kari.taps("2♥️", pause=0.1)
        await ola.taps("Knock!", pause=0.1)
        await ola.taps("9♥️", pause=0.1)
        await kari.taps("3♥️")
        assert len(kari.cards) == 3


async def test_d12_a_false_knock_bars_knocking_for_ten_seconds():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3C", "9D 2D"])
        assert "Nobody to catch" in (await ola.taps("Knock!")).toast
        await kari.taps("2♥️")
        assert "ten seconds" in (await ola.taps("Knock!")).toast
        await ola.taps("Knock!")
        assert (len(kari.cards), len(ola.cards)) == (4, 2)


async def test_the_phrases_count_when_the_bot_can_see_them():
    async with evening() as night:
        night.group.bot_status = "administrator"
        kari, ola = await night.dealt("5H", ["2H 3C", "9H 2D"])
        await ola.says("Olsen")
        await kari.taps("2♥️")
        await ola.taps("9♥️")
        await ola.says("Ett kort igjen!")
        await ola.says("Bank i bordet!")
        assert (len(kari.cards), len(night.public_sends())) == (4, 1)
        assert "Ola · 1 card ☝️" in ola.board.text


async def test_the_winner_is_announced_at_once_and_the_rest_play_on():
    async with evening() as night:
        kari, ola, per = await night.dealt("5H", ["2H", "9H", "2D 3D"])
        await kari.taps("2♥️", pause=0.1)
        assert per.last.text.startswith("🏆 Kari wins!") and ola.on_turn
        await ola.taps("9♥️")
        assert "🥇 Kari\n🥈 Ola\n🙈 Loser: Per" in per.last.text
        assert [p.hand.text.split("\n")[0][:11] for p in (kari, ola, per)] == [
            "🏆 You won!",
            "You came se",
            "🙈 You lost ",
        ]


async def test_a_knock_just_after_one_has_landed_is_not_held_against_anyone():
    async with evening() as night:
        kari, ola = await night.dealt("5H", ["2H 3C", "9D 2D"])
        await kari.taps("2♥️")
        taps = [await ola.taps("Knock!", pause=0.6) for _ in range(3)]
        assert "just been caught" in taps[2].toast and len(kari.cards) == 4
