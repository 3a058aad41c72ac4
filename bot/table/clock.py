"""Everything that happens by itself. `tick` does nothing unless something is due."""

from math import inf

from bot.table import computers, flow, lobby, removals, votes
from bot.table.model import DAY, HOUR, NudgeOffer, Phase, Seat, Table

REMINDER_WITHOUT_CLOCK = 60
STRIKES = 2  # timeouts in a row, and a computer minds the seat
MOMENT_TO_MOVE = 15
MOST_EXTRA_TIME = 30
NUDGE_WITH = 1 / 8  # of a slow clock left
LAST_CALL = 10  # seconds left
WAIT_FOR_THE_AWAY, SLOW_WAIT_FOR_THE_AWAY = HOUR, 3 * DAY
# What a slow game's screens can say is left.
MARKS = (*(60 * minutes for minutes in (1, 2, 5, 10, 20, 30, 45)), *range(HOUR, DAY + 1, HOUR))


def tick(table: Table, now: float) -> None:
    if _is_due(removals.end_at(table), now):
        removals.end_all(table)
    if _is_due(table.reopens_at, now):
        lobby.reopen(table, now, rematch=True)
    if _is_due(_deal_at(table), now):
        lobby.deal_if_ready(table, now)
    _play_on(table, now)
    if table.votes:
        votes.follow(table, now)


def _play_on(table: Table, now: float) -> None:
    if not table.running:
        return
    if _is_due(_given_up_at(table), now):
        flow.stop(table, now)
        return
    if table.pause and now >= table.pause.until:
        resume(table, now)
    if table.is_halted:
        return
    if table.match and _is_due(table.match.next_at, now):
        lobby.deal_next_round(table, table.match, now)
    if _is_due(table.running.next_due(table.levels), now):
        with flow.playing(table, now) as game:
            game.tick(table.levels, now)
    if _is_due(_alarm(table), now):
        _ring(table, now)
    if _is_due(computers.moves_at(table), now):
        computers.play(table, now)
    while not table.is_halted and _is_due(table.forced_at, now):
        with flow.playing(table, now) as game:
            game.make_forced_move(game.progress.acting[0], now)
    table.turn.shown_left = _rounded_time_left(table, now)


def next_due(table: Table) -> float | None:
    lapses = [removals.end_at(table), *(vote.until for vote in table.votes)]
    if not (game := table.running):
        return earliest(_deal_at(table), table.reopens_at, *lapses)
    if table.is_halted:
        return earliest(_given_up_at(table), table.pause.until if table.pause else None, *lapses)
    moves = computers.moves_at(table), table.forced_at, game.next_due(table.levels)
    next_round = table.match.next_at if table.match else None
    return earliest(_alarm(table), _recount_at(table), next_round, *moves, *lapses)


def earliest(*times: float | None) -> float | None:
    known = [time for time in times if time is not None]
    return min(known) if known else None


def run(table: Table, now: float, *, shown: bool) -> None:
    """Runs the turn clock while the turn and any reminder are `shown`, and pauses it otherwise."""
    turn = table.turn
    if shown and turn.running_since is None:
        turn.running_since = now
    elif not shown and turn.running_since is not None:
        turn.spent, turn.running_since = _spent(table, now), None


def give_back(table: Table, start: float, end: float) -> None:
    """For a time in which the players could not be heard. Doing so twice gives nothing more."""
    turn, rematch = table.turn, table.rematch
    if turn.running_since is not None and turn.running_since < end:
        turn.spent = _spent(table, start)
        turn.running_since = end
    if table.running:
        table.running.resume(end)
        flow.note_forced_move(table)
    if rematch and rematch.wait_until and rematch.wait_until > start:
        left = min(rematch.wait_until - start, end - start, lobby.time_to_return(table))
        rematch.wait_until = max(rematch.wait_until, end + left)


def resume(table: Table, now: float) -> None:
    table.pause = None
    if limit := limit_of(table):
        table.turn.spent = min(table.turn.spent, limit - MOMENT_TO_MOVE)
    if game := table.running:
        game.resume(now)
        flow.note_forced_move(table)


def allow_finishing(table: Table, now: float) -> None:
    """For a player who has begun a move, and so needs no reminder for a while either."""
    table.turn.begun_at = _spent(table, now)
    if (limit := limit_of(table)) and table.settings.clock:
        needed = min(_spent(table, now) + MOMENT_TO_MOVE, table.settings.clock + MOST_EXTRA_TIME)
        if needed > limit:
            table.turn.limit = needed


def change_limit(table: Table, seconds: int, by: int | None, now: float) -> None:
    """A new clock counts from the start of the turn, but never ends it without a moment to move.

    Once the clock has been changed in a turn, its player cannot lengthen it beyond a quick one.
    """
    turn, before = table.turn, limit_of(table) or inf
    stalling = turn.limit is not None and table.seat_of(by) in table.acting
    if stalling and not 0 < seconds < HOUR:
        return
    turn.limit = max(seconds, min(before, _spent(table, now) + MOMENT_TO_MOVE)) if seconds else 0


def limit_of(table: Table) -> float:
    """0 if the turn may take any time."""
    if table.solo:
        return 0
    return table.settings.clock if table.turn.limit is None else table.turn.limit


def time_left(table: Table) -> int:
    """As the screens tell it. By the table's clock, since any extra time is a gift."""
    clock = table.settings.clock
    if table.slow:
        return min(table.turn.shown_left or clock, clock)
    if table.turn.warned:
        return min(LAST_CALL, clock)
    return round(clock * 2 / 3) if table.turn.reminded else clock


def _rounded_time_left(table: Table, now: float) -> int:
    if not (table.slow and limit_of(table)):
        return 0
    left = limit_of(table) - _spent(table, now)
    return min(MARKS, key=lambda mark: abs(mark - left))


def _recount_at(table: Table) -> float | None:
    """When the time left comes nearer to the next mark than to the one shown."""
    turn = table.turn
    lower = [mark for mark in MARKS if mark < turn.shown_left]
    if not lower or turn.running_since is None:
        return None
    halfway = (turn.shown_left + lower[-1]) / 2
    return turn.running_since + limit_of(table) - turn.spent - halfway + 1


def _is_due(time: float | None, now: float) -> bool:
    return time is not None and now >= time


def _deal_at(table: Table) -> float | None:
    if not (table.rematch and table.phase is Phase.LOBBY):
        return None
    return earliest(table.rematch.deal_at, table.rematch.wait_until)


def _given_up_at(table: Table) -> float | None:
    patience = SLOW_WAIT_FOR_THE_AWAY if table.slow else WAIT_FOR_THE_AWAY
    return None if table.deserted_at is None else table.deserted_at + patience


def _spent(table: Table, now: float) -> float:
    turn = table.turn
    return turn.spent + (0 if turn.running_since is None else max(now - turn.running_since, 0))


def _reminder_after(table: Table) -> float:
    limit = limit_of(table)
    if LAST_CALL < limit <= 2 * LAST_CALL:  # no room for a reminder before the last call
        return limit - LAST_CALL
    return limit * (1 - NUDGE_WITH if table.slow else 1 / 3) or REMINDER_WITHOUT_CLOCK


def _alarm(table: Table) -> float | None:
    """When the next is due of the reminder, the last call and the timeout."""
    turn, limit = table.turn, limit_of(table)
    if turn.running_since is None or table.solo or (turn.reminded and not limit):
        return None
    allowed = limit - LAST_CALL if turn.reminded else _reminder_after(table)
    if turn.warned:
        allowed = limit
    elif turn.begun_at is not None:
        allowed = max(allowed, min(turn.begun_at + MOMENT_TO_MOVE, limit or inf))
    return turn.running_since + allowed - turn.spent


def _ring(table: Table, now: float) -> None:
    turn = table.turn
    run(table, now, shown=False)
    if not turn.warned:
        limit = limit_of(table)
        turn.warned = table.slow or turn.reminded or 0 < limit <= turn.spent + LAST_CALL
        turn.reminded = True
        if not limit or turn.spent < limit or turn.begun_at is None:
            return
    for seat in table.people_on_turn:
        if table.turn is turn:
            _time_out(table, seat, now)


def _time_out(table: Table, seat: Seat, now: float) -> None:
    seat.strikes += 1
    if seat.nudge_offer is NudgeOffer.AHEAD and not seat.nudges:
        seat.nudge_offer = NudgeOffer.SHOWN
    with flow.playing(table, now) as game:
        if seat.strikes < STRIKES:
            game.time_out(table.seats.index(seat), now)
        else:
            seat.away = True
