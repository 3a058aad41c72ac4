"""What one page, one person and all of them together may ask of a process."""

MAX_AGE = 24 * 3600  # of initData, which stays the same for as long as the page is open
CLOCK_SKEW = 300
MESSAGE_BYTES = 8192
HELLO_SECONDS = 5
SILENT_SECONDS = 15  # a page speaks every five seconds
SEND_SECONDS = 10
PAGES_EACH = 4
PAGES = 5000
UNIDENTIFIED = 500  # sockets that have not said who they are
BURST, PER_SECOND = 40, 8  # one person's messages
OPENING_COST = 4  # since it may take a call to Telegram
LOG_COST = 4  # since it may be long
REACTION_BURST = 3
REACTIONS_PER_SECOND = 0.5
MEMBER_SECONDS = 300  # before Telegram is asked again about a visitor


class Allowances:
    """A token bucket for each person, kept as the time when it will be full again."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._full_at: dict[int, float] = {}

    def spend(self, user: int, now: float, cost: int = 1) -> bool:
        full_at = max(self._full_at.get(user, now), now) + cost / self._per_second
        if allowed := full_at <= now + self._burst / self._per_second:
            self._full_at[user] = full_at
        return allowed

    def tidy(self, now: float) -> None:
        self._full_at = {user: at for user, at in self._full_at.items() if at > now}
