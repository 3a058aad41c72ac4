import pytest

from tests.bench.crowd import one_game


@pytest.mark.parametrize("budget", ["separate", "shared"])
async def test_ten_people_finish_a_game_on_one_board_within_the_limits(budget):
    _, refused = await one_game("vri", 10, budget, seed=0)
    assert refused == 0
