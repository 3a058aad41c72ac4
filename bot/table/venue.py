"""Where a table is played, and what follows from that.

Telegram gives a group a negative id, and a private chat the id of its user. This is the only file
that looks at the sign.
"""

from enum import Enum, auto

NO_CHAT = 0  # A table by invitation has this for a chat, since each player has their own.


def is_group(chat: int) -> bool:
    return chat < 0


def is_private(chat: int) -> bool:
    return chat > 0


class Venue(Enum):
    GROUP = auto()
    ALONE = auto()  # One person plays against computers, in their private chat.
    INVITATION = auto()  # Friends have come by a link or an inline board.

    @staticmethod
    def of(chat: int) -> "Venue":
        if is_group(chat):
            return Venue.GROUP
        return Venue.ALONE if is_private(chat) else Venue.INVITATION

    @property
    def in_group(self) -> bool:
        """The players are members of a group, and the scores are the group's."""
        return self is Venue.GROUP

    @property
    def solo(self) -> bool:
        """Nobody else can join or vote, and the scores are the player's own."""
        return self is Venue.ALONE

    @property
    def by_invitation(self) -> bool:
        """There is no chat that all can see, and the scores belong to the circle of friends."""
        return self is Venue.INVITATION

    @property
    def has_board(self) -> bool:
        """Public messages show the game, and tell of its votes and results."""
        return self is Venue.GROUP

    @property
    def has_clock(self) -> bool:
        """Somebody who plays alone keeps nobody waiting."""
        return self is not Venue.ALONE
