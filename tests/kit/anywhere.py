"""People who play outside the bot's groups: by a link, or by typing its name in any chat."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.sim.telegram.inline import QUERY_LIFETIME
from bot.sim.telegram.sounds import Sounds
from bot.store.lookup import tables_of
from tests.kit.players import NAMES, Player, until
from tests.kit.secrecy import everything_in
from tests.kit.wording import either


class Friend(Player):
    """Each way to the bot's own chat returns the same person with that chat open."""

    @property
    def inline(self):
        """The latest message here that somebody posted through the bot."""
        return next((message for message in reversed(self.screen()) if message.via_bot), None)

    @property
    def link(self):
        """The latest in the text of this chat."""
        return [link for message in self.screen() for link in message.links][-1]

    async def starts(self):
        alone = self.private()
        alone.start()
        return await self._after_a_pause(alone)

    async def opens(self, link):
        """Taps Start too, if that is asked for."""
        return await self._after_a_pause(self.follow(link))

    async def blocks(self):
        await self._after_a_pause(self.block())

    async def goes_by(self, *labels):
        """Taps a button that is a deep link, or that the bot answers with one."""
        message, button = await self._finds(labels)
        if "url" in button:
            return await self.opens(button["url"])
        tap = await self.presses(message, button["callback_data"])
        assert tap.url, f"the answer has no link: {tap.toast!r}"
        return await self.opens(tap.url)

    async def shares(self, *labels, to):
        """Taps a share link's button and sends it `to` a chat. Returns the message there."""
        _, button = await self._finds(labels)
        return await self._after_a_pause(self.share(button["url"], to))

    async def types(self, text=""):
        """After the bot's name. Returns the answer, with its `results` and its `button`."""
        return await _answer_to(self.query(text))

    async def switches(self, *labels, to):
        """Taps a button that starts inline mode, and chooses a chat. Returns the answer."""
        _, button = await self._finds(labels)
        return await _answer_to(self.switch_inline(button, to))

    async def chooses(self, answer, title=""):
        """Posts the first result with this in its title, and returns the message."""
        results = [result for result in answer.results if title in result.title]
        assert results, [result.title for result in answer.results]
        return await self._after_a_pause(self.choose(results[0]))

    async def posts(self, title=""):
        return await self.chooses(await self.types(), title)

    async def _finds(self, labels):
        return await until(self.chat, lambda: self.button(*labels))

    async def _after_a_pause(self, value):
        await asyncio.sleep(self.pause)
        return value


async def _answer_to(query):
    await asyncio.wait_for(query.answered.wait(), QUERY_LIFETIME)
    return query.answer


def friends(night, number=2, *, language="en", names=NAMES):
    """They have never met the bot. Two have a conversation, and more have a group without it."""
    world = night.world
    users = [world.user(name, language) for name in names[:number]]
    chat = world.conversation(*users) if number == 2 else world.group_without_bot("Venner")
    allow_no_cards_inline(night, chat)
    return [Friend(world, user, chat) for user in users]


async def invites(friend):
    """Returns their private chat, with a new lobby in it, and its link."""
    host = friend.private()
    await (friend.starts() if host.needs_start else host.says("/start"))
    await host.taps(*either("play_with_friends"))
    return host, host.link


async def gather_by_link(people):
    """Deals, and returns each one's private chat."""
    host, link = await invites(people[0])
    guests = [await friend.opens(link) for friend in people[1:]]
    await host.taps(*either("deal"))
    return [host, *guests]


async def table_of(night, person):
    """The latest that they have sat down at."""
    return (await night.store.update(lambda tx: tables_of(tx, person.user.id)))[-1].table


@asynccontextmanager
async def new_token(night):
    """The host revokes the bot's token at BotFather, and starts the bot again with the new one."""
    token = f"{night.config.bot_id}:another-simulated-token"
    await night.stop()
    with patch("bot.sim.telegram.server.TOKEN", token):
        await night.start(token=token)
        try:
            yield
        finally:
            await asyncio.sleep(2)
            await night.stop()


def allow_no_cards_inline(night, chat):
    """The evening fails if an inline message in this chat names any card, the top one included."""

    def check(message):
        if message.via_bot and message.chat is chat:
            text = everything_in(message)
            if not night.secrecy.fits(text, chat="where no table is", viewer=None):
                night.leaks.append(text)

    night.world.watchers.append(check)


def listen(night, people):
    """Returns a function that gives, by name, how many sounds the bot has made since."""
    sounds = Sounds(night.world)
    return lambda: {person.user.name: len(sounds.heard_by(person.user)) for person in people}


async def stop_together(*players):
    """Each votes to stop the game. In a private chat they are asked first."""
    for player in players:
        await player.says("/stop")
        if player.chat.type == "private":
            await player.taps("Stop the game")
