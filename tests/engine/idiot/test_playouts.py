"""Seeded games with random house rules. `--long` runs twenty times as many."""

import pytest

from engine.common import Ending
from tests.kit.idiot_playouts import playout


@pytest.mark.parametrize("players", range(2, 11))
def test_games_keep_all_their_cards_leak_none_and_end(players, long):
    games = (20 if players < 6 else 4) * (20 if long else 1)
    endings = {playout(players, seed).ending for seed in range(games)}
    assert Ending.PLAYED_OUT in endings
