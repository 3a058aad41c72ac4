"""Friends who tap and type anything, by link and inline. The evening's own checks judge."""

import asyncio
from random import Random

from tests.kit.anywhere import friends
from tests.kit.evening import evening

COMMANDS = ["start", "tables", "hand", "leave", "stop", "settings", "skip", "remove", "pause"]
COMMANDS += ["deal", "forgetme", "new match", "rules"]


async def test_nothing_breaks_or_leaks(long):
    for seed in range(8 if long else 1):
        rng, dealt = Random(seed), set()
        async with evening(seed=seed) as night:
            night.commit_watchers.append(
                lambda t, d=dealt: t.running and d.add(t.venue.by_invitation)
            )
            people = friends(night, 4)
            for _ in range(300 if long else 120):
                await _does_something(rng.choice(people), people, rng)
                await asyncio.sleep(rng.choice([0, 0.3, 1, 2, 8]))
        assert True in dealt


async def _does_something(friend, people, rng):
    alone, chance = friend.private(), rng.random()
    links = [link for each in people for m in each.private().screen() for link in m.links]
    if alone.needs_start:
        alone.start()
    elif chance < 0.01:
        friend.block()
    elif chance < 0.03 and (answer := await friend.types()).results:
        friend.choose(rng.choice(answer.results))
    elif chance < 0.12:
        alone.say(f"/{rng.choice(COMMANDS)}")
    elif chance < 0.2 and links:
        friend.follow(rng.choice(links[-2:]))
    else:
        screen = (friend if chance < 0.35 else alone).screen()[-3:]
        buttons = [
            (m, b["callback_data"]) for m in screen for b in m.buttons if "callback_data" in b
        ]
        if buttons and (url := (await friend.presses(*rng.choice(buttons))).url):
            friend.follow(url)
