"""What to do once a request's transaction has committed."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.inline import Offer
from bot.screens.screen import Screen
from bot.store.records.display import Disposal, Panel

BOARD_PATIENCE = 4
LONGEST_WAIT = 11  # an ephemeral answer must go out within 15 seconds


@dataclass(slots=True, repr=False)
class Response:
    toast: str = ""
    alert: bool = False
    url: str = ""  # This link opens in place of the toast, so it must lead to the same news.
    dispose: Disposal | None = None  # of the tapped message

    edit: Screen | None = None  # to show in its place
    offers: Sequence[Offer] = ()  # to an inline query. Without any, the toast says why

    screen: Screen | None = None
    public: bool = False
    wait: float = 0  # until the chat can take it
    panel: Panel | None = None  # what to keep track of, if the screen is a settings panel
    is_hand: bool = False  # the screen is a hand's placeholder
    below_board: bool = False  # and a new board is on its way, which should come first
    fallback_url: str = ""  # where to send the player if that is refused

    table: str = ""
    accepted: bool = False  # by the table
    paint: bool = False
    ask_admin: bool = False  # try again with an admin's rights, if they have them
    ask_member_of: int = 0  # nothing is done until it is known if they are in that group
    seated_in: int = 0  # Somebody has sat down in this group, so a result may follow.
