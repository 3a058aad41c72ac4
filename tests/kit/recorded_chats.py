"""The chats in which a release is recorded, and their screens as a file."""

import json
from itertools import count

from bot.sim.telegram.content import Content
from bot.sim.telegram.model import Message
from tests.kit.idiot_players import IdiotPlayer
from tests.kit.players import Player


class Chats:
    """Their ids are the same in any world. Two of the people are namesakes."""

    def __init__(self, world):
        self.world = world
        world._ids = count(81_000_001)
        users = [world.user(name) for name in ("Kari", "Ola", "Kari")]
        vri, idiot, lobby = (world.group(title) for title in ("Hytta", "Idiot", "Lobby"))
        self.at_vri = [Player(world, user, vri) for user in users]
        self.at_idiot = [IdiotPlayer(world, user, idiot) for user in users[:2]]
        self.in_lobby = [Player(world, user, lobby) for user in users[:2]]

    def save(self, file, **more):
        world = self.world
        screens = {
            chat.id: {
                "last_id": chat.last_id,
                "bot_status": chat.bot_status,
                "messages": [
                    (message.id, message.receiver_id, message.date, message.content)
                    for message in chat.messages
                    if message.sender.is_bot
                ],
            }
            for chat in world.chats.values()
        }
        moment = {"at": world.clock(), "update": next(world.delivery.ids), "screens": screens}
        file.write_text(json.dumps(more | moment, ensure_ascii=False) + "\n", "utf-8")

    def show(self, saved):
        world = self.world
        world.delivery.ids = count(saved["update"])
        world.random.seed(saved["update"])  # or the ids of taps and hands would come again
        for number, screen in saved["screens"].items():
            chat = world.chats[int(number)]
            chat.last_id = screen["last_id"]
            chat.bot_status = screen["bot_status"]
            for message, user, date, parts in screen["messages"]:
                content, receiver = Content(*parts), world.users.get(user)
                chat.messages.append(
                    Message(chat, message, world.bot, date, content, content, receiver=receiver)
                )


class BigEvening(Chats):
    """The chats of release 2.0's recording: thirteen people in one group, and two pairs."""

    def __init__(self, world):
        self.world = world
        world._ids = count(81_000_001)
        users = [world.user(f"Guest{letter}") for letter in "ABCDEFGHIJKLM"]
        crowd, duel, match = (world.group(title) for title in ("Crowd", "Duel", "Match"))
        self.crowd = [Player(world, user, crowd) for user in users]
        self.at_duel = [Player(world, world.user(name), duel) for name in ("Kari", "Ola")]
        self.at_match = [Player(world, world.user(name), match) for name in ("Per", "Liv")]
