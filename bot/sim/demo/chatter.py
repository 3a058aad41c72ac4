"""Small talk in a group, to show how a game fares among other messages."""

import asyncio
from collections.abc import Sequence
from itertools import cycle

from bot.sim.telegram.people import Phone

PAUSE = 4
LINES = (
    "Noen som vil ha kaffe?",
    "Yes please, no milk",
    "Nå snør det her igjen",
    "Has anyone seen my charger?",
    "Den ligger på kjøkkenet",
    "Haha 😄",
    "Hva skal vi ha til middag?",
    "Tacos, obviously",
    "Bussen er sen i dag også",
    "Back in two minutes",
    "Blir det tur på søndag?",
    "Only if the rain stops",
    "Jeg tar med vafler",
)


class Chatter:
    def __init__(self, phones: Sequence[Phone]) -> None:
        self._turns = zip(cycle(phones), cycle(LINES))
        self._talking: asyncio.Task[None] | None = None

    @property
    def on(self) -> bool:
        return self._talking is not None

    def start(self) -> None:
        self._talking = self._talking or asyncio.create_task(self._talk())

    async def stop(self) -> None:
        if talking := self._talking:
            self._talking = None
            talking.cancel()
            await asyncio.wait([talking])

    async def _talk(self) -> None:
        for phone, line in self._turns:
            phone.say(line)
            await asyncio.sleep(PAUSE)
