import pytest

from tests.chaos.evenings import Plan
from tests.chaos.run import chaos
from tests.kit.processes import FROM_SOURCE, dealing

# A whole deck of Idiot lasts several times as long as the other games, so it is left to `--long`.
SHORT_IDIOT = dealing(
    "stacking_idiot(['4C 9D KD', '6C 9H QD'], up=['JS JH', 'QS QH'], stock='3D 10C 7S 2H',"
    " down=['KS 5H 2D', 'AS 8H 10D'], swapping=True)"
)


@pytest.mark.real_time
async def test_nothing_is_lost_repeated_or_leaked(long, tmp_path):
    plans = [Plan(1), Plan(), Plan(computer=True), Plan(pages=1), Plan(pages=2, idiot=True)]
    plans += [Plan(way="link"), Plan(way="inline")]
    wrong, done = await chaos(tmp_path, plans, seed=1, command=FROM_SOURCE if long else SHORT_IDIOT)
    assert not wrong
    assert done["worker killed"] and done["Redis killed"] and done["Redis reply dropped"]
    assert done["taps on pages"] and done["moves in idiot"]
    assert done["moves at tables by invitation"] and done["inline tables"]


@pytest.mark.real_time
async def test_polling_loses_no_command_through_redis_outages(tmp_path):
    wrong, done = await chaos(tmp_path, [], seed=1, polling=True)
    assert not wrong
    assert done["commands"] and done["Redis killed"] and done["Redis full"]
