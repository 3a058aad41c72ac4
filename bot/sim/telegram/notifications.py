"""Which messages a person's phone would call attention to, until they look at the chat."""

from collections.abc import Callable
from weakref import WeakSet

from bot.sim.telegram.model import Message
from bot.sim.telegram.people import Phone
from bot.sim.telegram.world import World


class Notifications:
    def __init__(self, world: World, on_change: Callable[[], None]) -> None:
        self._world = world
        self._on_change = on_change
        self._arrived = WeakSet[Message]()
        self._unread: set[tuple[int, int]] = set()  # chat and person
        world.watchers.append(self._notice)

    def waiting(self, phone: Phone) -> bool:
        return (phone.chat.id, phone.user.id) in self._unread

    def clear(self, phone: Phone) -> None:
        if self.waiting(phone):
            self._unread.remove((phone.chat.id, phone.user.id))
            self._on_change()

    def _notice(self, message: Message) -> None:
        if message in self._arrived:
            return  # an edit
        self._arrived.add(message)
        chat = message.chat
        personal = chat.type == "private" and not message.silent
        rings = message.receiver and self._world.switches.ephemerals_sound
        for person in chat.members if personal or rings else message.mentioned:
            if person != message.sender.id and message.visible_to(person):
                self._unread.add((chat.id, person))
                self._on_change()
