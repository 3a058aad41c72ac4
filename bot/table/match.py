"""Keeping the score of a match. `flow` ends its rounds, and `lobby` deals them."""

from bot.table.model import Match, Seat, Standing, Table
from bot.table.round import Round
from engine.match import is_over, round_score, standings, totals

LOOK_AT_THE_SCORE = 10  # seconds
MOST_PLAYERS = 20  # counting those who have left


def enter(match: Match, seat: Seat) -> None:
    """A newcomer starts at no points."""
    users = [player.user for player in match.players]
    if seat.user not in users:
        match.players.append(Standing(seat.user, seat.name))
    seat.entry = [*users, seat.user].index(seat.user)


def may_join(match: Match, user: int | None) -> bool:
    """Not twice, or leaving would be a way to be rid of a dear hand."""
    return len(match.players) < MOST_PLAYERS and all(each.user != user for each in match.players)


def score_round(table: Table, match: Match, game: Round) -> None:
    entries = [seat.entry for seat in table.seats]
    match.rounds.append(round_score(entries, game.progress.places, game.outcome().points))
    for at, entry in enumerate(entries):
        match.players[entry].special_moves += game.players[at].special_moves


def note_players(table: Table, match: Match) -> None:
    """How each has taken part so far, since a seat that is left is gone at the next deal."""
    gone_in_play = table.round.progress.left if table.round else ()
    leavers = [*(table.seats[at] for at in gone_in_play), *(s for s in table.seats if s.gone_home)]
    match.left = list(dict.fromkeys([*match.left, *(seat.entry for seat in leavers)]))
    for seat in table.seats:
        player = match.players[seat.entry]
        player.left, player.removed = seat.entry in match.left, seat.removed
        player.away, player.minded, player.crowned = seat.away, seat.was_minded, seat.crowned


def staying(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not (seat.gone_home or table.has_left(seat))]


def is_decided(table: Table, match: Match) -> bool:
    has_players = len(staying(table)) >= table.settings.game.seats[0] and table.people_still_here()
    return is_over(match.rounds, match.goal) or not has_players


def ranking(match: Match) -> list[tuple[Standing, int]]:
    """With their points, the leader first. Those who have yet to finish a round come last."""
    points = totals(match.rounds)
    newcomers = [entry for entry in range(len(match.players)) if entry not in points]
    ranked = (*standings(match.rounds, match.left), *newcomers)
    return [(match.players[entry], points.get(entry, 0)) for entry in ranked]
