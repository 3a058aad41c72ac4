import asyncio
from random import Random

import pytest

from bot.games.vri.modes import MODES, law_from_text
from bot.screens.screen import faces
from engine import Effect, Law, Level, Play, Step, choose
from tests.kit.evening import evening
from tests.kit.players import CARD, either, gather_round, label_of, until
from tests.kit.wording import TEXTS

HANDS = ["2H 5S 3C 4C", "9H 6H 2D"]
SECRETS = (Law("H", Effect.SAY, 0), Law("S", Effect.FORBIDDEN), Law("9", Effect.AGAIN))


async def tap_out(player, move, texts):
    """Makes a move through the labels on the player's hand."""

    async def press(*starts):
        hand = player.hand
        found = (
            b
            for b in hand.buttons
            if (b["text"] + " ").startswith(starts) or label_of(b).startswith(starts)
        )
        if button := next(found, None):
            await player.presses(hand, button["callback_data"])
            await asyncio.sleep(0.05)

    if not isinstance(move, Play):
        return await press(texts.draw if move is Step.DRAW else texts.pass_)
    for phrase in move.says:
        await press(texts.phrases[phrase])
    hand = player.hand
    data = next(b["callback_data"] for b in hand.buttons if CARD.match(b["text"]))
    if faces(move.cards) not in player.labels:
        await press(texts.other_sets)
    if faces(move.cards) in player.labels:
        await player.taps(faces(move.cards), pause=0.05)
    else:  # The buttons list the same play with its cards in another order.
        fields = data.split("|")
        await player.presses(hand, "|".join(["1", "m", *fields[2:5], str(move)]))
    return await press(texts.suits[move.suit]) if move.suit else None


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("mode", MODES)
async def test_a_whole_game_with_people_and_a_computer(mode, language):
    async with evening(long_edits_refused=True) as night:
        players, texts = night.people(2, language=language), TEXTS[language]
        await gather_round(players, f"/new {mode}", computers=1)
        await asyncio.sleep(1)
        while not (game := await night.game(players[0])).ending:
            if (await night.table(players[0])).people_on_turn:
                move = choose(game.view(game.turn), Level.NORMAL, Random(0))
                await tap_out(players[game.turn], move, texts)
                assert await night.game(players[0]) != game
                await asyncio.sleep(0.5)
            else:
                await asyncio.sleep(1.6)
        await until(night.group, players[0].sees_result)
        assert players[0].board.text.startswith(f"🎴 {texts.modes[mode]}")
        assert players[0].button(*either("play_again"))[0].text.count("•") == len(game.secrets)


async def test_a_mode_is_chosen_in_the_lobby_is_remembered_and_shows_in_the_lobby_and_the_rules():
    async with evening() as night:
        (kari,) = night.people(1)
        await kari.says("/new")
        await kari.taps("Vri åtter ▾")
        await kari.taps("Action cards")
        assert "• King: the next player draws 2 and is skipped" in kari.board.text
        for command in ("/stop", "/new", "/rules"):
            await kari.says(command)
        assert kari.button("✓ Action cards") and "Standard rules" not in kari.board.text
        rules = kari.last.text
        assert "7 cards" in rules and "The ace is wild" in rules and "first turn" not in rules
        await kari.says("/new olsen")
        assert kari.board.text.startswith("🎴 Olsen")
        await kari.says("/new poker")
        assert kari.sees("I don't know that game")


async def test_house_rules_are_set_in_the_panel_and_fixed_once_dealt():
    async with evening() as night:
        players = kari, ola = night.people(2)
        await kari.says("/settings")
        for label in ("House rules", "Ace: nobody draws", "The call is “One card left!”"):
            await kari.taps(label)
        reset = kari.button("Reset")[1]["callback_data"]
        await night.dealt("5H", ["AH 3C 4C", "9H 2D"], players=players)
        assert not kari.button("Reset")
        await kari.says("/settings")
        assert "can't change" in (await kari.presses(kari.last, reset)).toast
        await kari.taps("A♥️")
        assert "Kari played A♥️, so you drew 1 card." in ola.hand.text and ola.labels[-1] == "Olsen!"
        await kari.stops()
        await kari.taps("Reset")
        await kari.says("/new")
        assert "Standard rules" in kari.board.text


async def test_a_pile_of_twos_shows_on_the_board_and_on_the_draw_button():
    async with evening() as night:
        players = kari, ola = night.people(2)
        await kari.says("/settings")
        await kari.taps("House rules")
        await kari.taps("Two: an ordinary card")
        await night.dealt("5H", ["2H 2S 3C 4C", "9H 2D 3D"], players=players)
        for player, label in [(kari, "2♥️"), (ola, "2♦️")]:
            await player.taps(label)
        assert "Top card: 2♦️ · +4" in ola.board.text and kari.labels[:2] == ["2♠︎", "Draw 4"]
        await kari.taps("Draw 4")
        assert len(kari.cards) == 7 and ola.on_turn


async def test_mao_offers_every_card_and_names_the_offence_but_not_the_rule():
    async with evening() as night:
        kari, ola = await night.dealt("5H", HANDS, command="/new mao", secrets=SECRETS)
        assert kari.labels[:8] == [*TEXTS["en"].phrases.values(), "5♠︎", "2♥️", "3♣︎", "4♣︎"]
        assert "You got a penalty for twisting to ♠︎. You drew" in (await kari.taps("5♠︎")).toast
        assert "5S" in kari.cards and len(kari.cards) == 5
        await ola.taps("6♥️")
        assert "Ola played 6♥️\n🚨 Ola takes a card for failing to say “Thanks!”" in kari.board.text
        await kari.taps("Thanks!")
        assert (await kari.taps("2♥️")).toast == "You played 2♥️."
        assert "Kari played 2♥️ “Thanks!”" in ola.board.text


async def test_nothing_sent_before_the_first_play_depends_on_the_secrets():
    sent = []
    for secrets in (SECRETS, (Law("C", Effect.SAY, 2), Law("2", Effect.SKIP))):
        async with evening() as night:
            kari, _ = await night.dealt("5H", HANDS, command="/new mao", secrets=secrets)
            await kari.says("/rules")
            await kari.taps("Cheers!")
            table = (await night.table(kari)).id
            sent.append([str(m.content).replace(table, "") for m in night.group.messages])
    assert sent[0] == sent[1] and len(sent[0]) > 4


@pytest.mark.parametrize("chooses", [True, False])
async def test_the_winner_may_secretly_choose_a_law_for_the_rematch(chooses):
    async with evening() as night:
        kari, ola = await night.dealt("5C", ["2C", "9H 2D"], command="/new mao", secrets=SECRETS)
        await kari.taps("2♣︎")
        assert ola.sees("• A heart: say “Thanks!”\n• A spade: no twisting")
        await ola.taps("Play again")
        await kari.taps("Play again")
        offer, (message, second) = (await night.table(kari)).rematch.offer, kari.button("2")
        assert message.receiver and "Kari won, and may choose" in ola.board.text
        assert "no secret rule" in (await ola.presses(ola.board, second["callback_data"])).toast
        await (kari.taps("2") if chooses else asyncio.sleep(25))
        secrets = (await night.game(kari)).secrets
        assert len(kari.cards) == 6 and (law_from_text(offer[1]) == secrets[0] or not chooses)


async def test_a_phrase_counts_though_the_card_is_tapped_before_the_hand_is_repainted():
    async with evening() as night:
        kari, _ = await night.dealt("5H", HANDS, command="/new mao", secrets=SECRETS)
        hand, buttons = kari.hand, [kari.button(label)[1] for label in ("Thanks!", "2♥️")]
        await kari.taps("Oops!")
        await kari.taps("✓Oops!")
        taps = await asyncio.gather(*(kari.presses(hand, b["callback_data"]) for b in buttons))
        assert [tap.toast for tap in taps] == ["“Thanks!”", "You played 2♥️."]


async def test_a_stopped_game_of_mao_reveals_its_rules():
    async with evening() as night:
        kari, _ = await night.dealt("5H", HANDS, command="/new mao", secrets=SECRETS)
        await kari.stops()
        assert "• Nine: play again" in kari.board.text


async def test_a_rematch_does_not_wait_for_a_computer_to_choose_a_law():
    async with evening() as night:
        (kari,) = await night.dealt(
            "5C", ["2C 3D", "4C"], command="/new mao", computers=1, secrets=SECRETS
        )
        await kari.taps("2♣︎")
        assert "dealt" in (await kari.taps("Play again")).toast
