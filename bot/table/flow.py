"""Keeping the table in step with its game, whether a tap or the clock has moved that on."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.table import match, results
from bot.table.actions import Motion
from bot.table.model import Match, News, Phase, Seat, Table, Turn, Vote
from bot.table.round import Progress, Round


@contextmanager
def playing(table: Table, now: float) -> Iterator[Round]:
    """Every change to the running game is made inside this."""
    game = table.running
    assert game, "callers check the phase"
    before = game.progress
    game.unhurried = table.slow
    yield game
    if table.slow:
        game.spare_reflexes(now)
    _follow(table, game, before, now)


def stop(table: Table, now: float) -> None:
    table.unranked |= table.deserted_at is not None or bool(table.match and table.running)
    if table.running:
        with playing(table, now) as game:
            game.stop()
    table.phase, table.votes = Phase.OVER, []


def mind(table: Table, seat: Seat, now: float) -> None:
    with playing(table, now):
        seat.away = True


def leave(table: Table, game: Round, seat: Seat, now: float) -> None:
    """Inside `playing`. Somebody with no more cards to play keeps their place."""
    if seat in table.people_playing() and not table.between_rounds:
        game.leave(table.seats.index(seat), now)
    else:
        seat.gone_home = True


def note_forced_move(table: Table) -> None:
    game, acting = table.running, table.acting
    table.forced_at = None
    if game and len(acting) == 1 and not acting[0].played_by:
        forced = game.forced_move(table.seats.index(acting[0]), table.turn.began)
        table.forced_at = forced.at if forced else None


def tell(table: Table, news: News) -> None:
    """Numbers the news and adds it to the table's. Only the latest change of the clock is told."""
    if table.venue.solo:
        return
    news.number = table.news[-1].number + 1 if table.news else 1
    news.turn = table.round.progress.turn if table.round else 0
    news.told = table.venue.by_invitation and not _needs_a_message(table, news)
    untold = [each for each in table.news if not (each.told or each.is_about_the_clock)]
    table.news = [*untold, news]


def _needs_a_message(table: Table, news: News) -> bool:
    """Whether the person whom the news is about may have no hand to read it on."""
    if news.motion is Motion.REMOVE:
        return table.phase is Phase.LOBBY or bool(table.match)
    if news.motion is Motion.LET_BACK:
        return bool(news.about and news.about.user > 0)
    return bool(news.missed)


def note_presence(table: Table, now: float) -> None:
    """A game that every person is away from waits for them."""
    people = table.people_still_here()
    if not people or not all(seat.away for seat in people):
        table.deserted_at = None
    elif table.deserted_at is None:
        table.deserted_at = now


def turn_ended(game: Round, before: Progress, at: int) -> bool:
    after = game.progress
    return after.turn != before.turn or at not in after.acting


def _follow(table: Table, game: Round, before: Progress, now: float) -> None:
    after = game.progress
    if after.ending or after.turn != before.turn:
        table.turn = Turn(began=now)
    if after.starter is not None and before.starter is None:
        users = [seat.user for seat in table.seats]
        table.order = users[after.starter :] + users[: after.starter]
    present = [seat.user for seat in table.people_still_here()]
    note_presence(table, now)
    note_forced_move(table)
    if table.host not in present:
        table.host = next(iter(present), None)
    if after.ending and table.match and not table.unranked:
        _end_round(table, table.match, game, now)
    elif after.ending:
        _end(table, game)
    elif after.out and not before.out and _is_worth_playing_on(table):
        table.votes.append(Vote(Motion.FINISH))


def _end_round(table: Table, played: Match, game: Round, now: float) -> None:
    """Also for somebody's leaving between rounds."""
    if played.next_at is None:
        match.score_round(table, played, game)
        played.next_at = now + match.LOOK_AT_THE_SCORE
        table.votes = [vote for vote in table.votes if vote.motion is not Motion.FINISH]
    match.note_players(table, played)
    if match.is_decided(table, played):
        _end(table, game)


def _end(table: Table, game: Round) -> None:
    table.phase, table.pause, table.deserted_at, table.votes = Phase.OVER, None, None, []
    if table.match:
        table.match.next_at = None
    if game.progress.places and not table.unranked:
        results.conclude(table, game)


def _is_worth_playing_on(table: Table) -> bool:
    """With only computers left the result follows at once, and one message will do."""
    return not (
        table.unranked or table.venue.solo or all(seat.away for seat in table.people_playing())
    )
