from dataclasses import replace
from random import Random

import pytest

from bot.games.vri.modes import HOUSE_RULES, rules_of
from bot.table.settings import Settings
from engine import Effect, EventKind, Law, Level, Offence, Play, Refusal, Rules, choose, deal, stop
from engine.vri.computers.learning import suspects
from tests.kit.playouts import play_out
from tests.kit.positions import after, attempt, position, refusal, sizes

MAO = Rules(mao=True)
THANKS_FOR_HEARTS = Law("H", Effect.SAY, 0)


def mao(hand, *secrets, top="5H"):
    return position(top, [hand, "9D 9H 3D", "10D 10C 4D"], rules=MAO, secrets=secrets)


def offence(game, move):
    breaches = [event for event in attempt(game, move).events if event.did is EventKind.BREACH]
    return [(event.what, event.phrases, event.number) for event in breaches]


def test_a_missing_or_needless_phrase_costs_one_card_and_the_play_stands():
    game = mao("2H 5S 3C", THANKS_FOR_HEARTS)
    assert offence(game, "2H!0") == offence(game, "5S") == []
    assert offence(game, "2H") == offence(game, "2H!1") == [(Offence.SILENCE, (0,), 1)]
    assert offence(game, "5S!3") == offence(game, "2H!0!3") == [(Offence.CHATTER, (3,), 1)]
    assert (after(game, "2H").top, sizes(after(game, "2H"))) == ("2H", [3, 3, 3])


def test_nobody_goes_out_on_a_breach():
    game = mao("2H", THANKS_FOR_HEARTS)
    assert (after(game, "2H").out, after(game, "2H!0").out) == ((), (0,))


def test_a_wrong_card_comes_back_unseen_with_a_penalty():
    game, (breach,) = attempt(mao("2C 3C"), "2C")
    assert (game.top, game.turn, sizes(game)) == ("5H", 1, [3, 3, 3]) and "2C" in game.hands[0]
    assert (breach.what, breach.cards) == (Offence.WRONG_CARD, ())


def test_a_forbidden_card_may_follow_suit_but_not_twist():
    law = Law("black", Effect.FORBIDDEN)
    assert offence(mao("5S 3C", law), "5S") == [(Offence.WRONG_TWIST, (), 1)]
    assert offence(mao("5S 8C", law, top="2S"), "5S") == offence(mao("8C 2C", law), "8C>S") == []


def test_the_same_rank_twice_running_counts_within_a_set_too():
    game = mao("5S KH KS 2H 3C", Law("repeat", Effect.AGAIN))
    assert [after(game, move).turn for move in ("5S", "KH+KS", "2H")] == [0, 0, 1]


def test_phrases_are_refused_outside_mao():
    assert refusal(position("5H", ["2H", "9D"]), "2H!0") is Refusal.NO_PHRASES


def test_a_view_is_the_same_whatever_the_secrets_until_the_end():
    one, other = mao("2H 5S", THANKS_FOR_HEARTS), mao("2H 5S", Law("S", Effect.FORBIDDEN))
    assert all(one.view(seat) == other.view(seat) for seat in (None, 0, 1))
    assert stop(one).view().revealed == (THANKS_FOR_HEARTS,)


def test_a_computer_slips_until_it_has_seen_the_penalty():
    game = mao("2H 3C 4C", THANKS_FOR_HEARTS)
    assert choose(game.view(0), Level.NORMAL, Random()).says == ()
    assert str(choose(after(game, "2H").view(1), Level.NORMAL, Random())) == "9H+9D!0"


def test_a_computer_stops_twisting_where_someone_was_punished():
    game = position(
        "5H", ["5S 2C", "5D 2D", "3C"], rules=MAO, secrets=(Law("D", Effect.FORBIDDEN),)
    )
    game = replace(game, turn=1)
    assert str(choose(game.view(1), Level.NORMAL, Random())) == "5D"
    game = after(game, "5D", "time_out", "time_out")
    assert not str(choose(game.view(1), Level.NORMAL, Random())).startswith("5D")


def test_the_winners_law_is_among_three_to_five():
    for seed in range(200):
        laws = deal(3, MAO, seed=str(seed), secret=THANKS_FOR_HEARTS).secrets
        assert THANKS_FOR_HEARTS in laws and 3 <= len(laws) == len({w.trigger for w in laws}) <= 5


def learners(game, rng):
    return game.turn, choose(game.view(game.turn), rng.choice([Level.EASY, Level.NORMAL]), rng)


@pytest.mark.parametrize("part", range(2))
def test_drawn_rule_sets_keep_every_invariant_and_end(part, long):
    for seed in range(part, 200 if long else 6, 2):
        rng = Random(seed)
        house = {
            f"vri.{rule}": rng.choice(v) for rule, v in HOUSE_RULES.items() if rng.random() < 0.2
        }
        game = deal(
            rng.randint(2, 6),
            rules_of(Settings(mode="mao", house=house).options),
            seed=f"mao {seed}",
        )
        assert 3 <= len(game.secrets) <= 5
        assert play_out(game, learners).ending


def test_the_public_record_of_one_game_pins_down_most_phrase_rules(long):
    pinned = []
    for seed in range(2000 if long else 60):
        events = []
        game = deal(2 + seed % 5, MAO, seed=f"fair {seed}")
        play_out(game, learners, check=lambda *_: None, record=events)
        found = suspects(events)
        for law in (law for law in game.secrets if law.effect is Effect.SAY):
            assert law.trigger in found.get(law.number, {law.trigger})
            pinned.append(found.get(law.number) == {law.trigger})
    print(f"{sum(pinned) / len(pinned):.1%} of phrase rules were pinned down")
    assert sum(pinned) / len(pinned) > 0.85


def test_a_play_with_phrases_round_trips():
    assert str(Play(("8H",), "S", (0, 2))) == "8H>S!0!2"
    assert after(mao("8H 2C 3C", THANKS_FOR_HEARTS), "8H>S!0").history[-1].phrases == (0,)


def test_effects_happen_in_one_order_whatever_the_order_of_the_laws():
    laws = Law("7", Effect.SKIP), Law("red", Effect.DRAW), Law("H", Effect.REVERSE)
    game, events = attempt(mao("7H 2C 3C", *laws), "7H")
    assert [(e.what, e.seat) for e in events[1:]] == [("reverse", 0), ("draw", 2), ("skip", 2)]
    assert game.turn == 1
