"""One person's all-time score in one game, either in one group or overall."""

from msgspec import field

from bot.table.model import Record, Result, Standing
from bot.table.places import has_won, loser


class Score(Record):
    name: str = ""
    games: int = 0
    wins: int = 0
    losses: int = 0
    streak: int = 0  # They have won this many of their latest games in a row.
    special_moves: int = field(default=0, name="knocks")
    at: float = 0

    def add(self, result: Result, standing: Standing, now: float) -> None:
        won = has_won(result, standing.user)
        self.name = standing.name
        self.at = now
        self.games += 1
        if won:
            self.wins += 1
        if standing is loser(result) and not standing.minded:
            self.losses += 1
        self.streak = self.streak + 1 if won else 0
        self.special_moves += standing.special_moves

    def followed_by(self, later: "Score") -> "Score":
        unbroken = later.streak == later.games
        return Score(
            later.name or self.name,
            self.games + later.games,
            self.wins + later.wins,
            self.losses + later.losses,
            self.streak + later.streak if unbroken else later.streak,
            self.special_moves + later.special_moves,
            max(self.at, later.at),
        )
