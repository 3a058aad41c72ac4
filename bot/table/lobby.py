"""Opening a table, taking seats or a place in the queue, and dealing."""

from bot.table import flow, match
from bot.table.actions import Actor, Motion, Notice, Refused
from bot.table.game import Deal
from bot.table.model import (
    HOUR,
    Match,
    News,
    Phase,
    Rematch,
    Seat,
    Standing,
    Table,
    Turn,
    mark_of,
)

TIME_TO_PICK = 25
TIME_TO_RETURN, SLOW_TIME_TO_RETURN = 45, 8 * HOUR
HOST_STAYS = 300  # near their phone, after sending an invitation
EVENING = 6 * HOUR  # a longer break starts a new tally


def evening_ends_at(table: Table) -> float:
    return table.touched + (10 * EVENING if table.slow else EVENING)


def reopen(table: Table, now: float, *, rematch: bool) -> None:
    """Turns a closed table into a lobby, with the queue seated. A rematch keeps the computers."""
    if now > evening_ends_at(table):
        table.winners, table.queue = [], []
    stayed = [seat for seat in table.people_still_here() if not seat.away]
    table.rematch = Rematch([_expected(table, seat) for seat in stayed]) if rematch else None
    if table.rematch and table.round and table.round.progress.places:
        table.rematch.offer = table.round.outcome().offer
    table.forgetting += [seat.user for seat in table.seats if seat.forget]
    table.seats = [Seat(s.user, s.name, s.level) for s in table.seats if s.level and rematch]
    table.phase, table.number = Phase.LOBBY, table.number + 1
    table.host, table.round, table.unranked, table.label = None, None, False, 0
    table.reopens_at, table.votes, table.match = None, [], None
    table.news = [each for each in table.news if not each.told]
    fill_free_seats(table)


def expect(table: Table, friend: Standing) -> None:
    """As if they had played the last game at this table."""
    if table.rematch:
        table.rematch.expected.append(friend)
        table.order.append(friend.user)


def welcome_guest(table: Table, now: float) -> None:
    """An invitation's first lobby deals by itself once guests stop coming, if the others are likely
    to be there still."""
    if table.order or not table.rematch:
        return
    if len(table.people_still_here()) > 1 and now > table.touched + HOST_STAYS:
        table.rematch = None
    put_off_deal(table, now)


def take_seat(table: Table, actor: Actor) -> Notice:
    if table.seat_of(actor.user):
        raise Refused(Notice.ALREADY_SEATED)
    if not table.room_for_people:
        join_queue(table, actor)
        return Notice.QUEUED_AT_FULL_TABLE
    if queued := table.queued(actor.user):
        table.queue.remove(queued)
    _sit(table, _seat_for(table, actor))
    return Notice.JOINED


def join_queue(table: Table, actor: Actor) -> None:
    """The queue holds one table's worth of people, so all of them are in the next game."""
    if not table.queued(actor.user):
        if len(table.queue) >= table.settings.game.seats[-1]:
            raise Refused(Notice.QUEUE_FULL)
        waiting = _seat_for(table, actor)
        waiting.from_queue = True
        # They may have gone by the time of the deal, so their first timeout counts as a second.
        waiting.strikes = 1
        table.queue.append(waiting)
    if (seat := table.seat_of(actor.user)) and not (table.match and table.running):
        seat.gone_home = False


def queue_notice(table: Table, user: int) -> Notice:
    """What somebody in the queue is waiting for."""
    if not table.running:
        return Notice.QUEUED_AT_FULL_TABLE
    return Notice.NEXT_ROUND if table.match and match.may_join(table.match, user) else Notice.QUEUED


def fill_free_seats(table: Table) -> None:
    while table.queue and table.room_for_people:
        _sit(table, table.queue.pop(0))


def leave(table: Table, user: int, now: float) -> None:
    """Gives up a seat, or tells a rematch not to wait."""
    if table.rematch:
        table.rematch.expected = [each for each in table.rematch.expected if each.user != user]
    if not (leaver := table.seat_of(user)):
        deal_if_ready(table, now)
        return
    if leaver.forget:
        table.forgetting.append(user)
    table.seats.remove(leaver)
    fill_free_seats(table)
    if table.host == user:
        table.host = next((seat.user for seat in table.seats if seat.human), None)
    if not any(seat.human for seat in table.seats):
        table.phase, table.votes = Phase.OVER, []
    elif table.rematch and not _can_deal(table):
        table.rematch.wait_until = None


def deal(table: Table, now: float) -> None:
    game = table.settings.game
    count = len(table.seats)
    rematch = table.rematch
    if count not in game.seats:
        raise Refused(Notice.TOO_FEW if count < game.seats[0] else Notice.TOO_MANY)
    if table.stayers:
        table.stayers = 0  # Other friends may stay to the end of this game.
    # Anybody may deal, so a deal must not be a way out of a vote on one's own removal.
    table.votes = [vote for vote in table.votes if vote.motion in (Motion.REMOVE, Motion.LET_BACK)]
    table.queue = [seat for seat in table.queue if not table.seat_of(seat.user)]
    for seat in table.seats:
        seat.looks = 0
        seat.late_turn = []
    if rematch:
        rotated = table.order[1:] + table.order[:1] + [seat.user for seat in table.seats]
        table.seats.sort(key=lambda seat: rotated.index(seat.user))
    if table.settings.match and not table.match:
        table.match, table.step = Match(game.match_goal(count, table.settings.length)), 0
    if table.match:
        for seat in table.seats:
            match.enter(table.match, seat)
    first, pick = (0, rematch.pick) if rematch else (None, "")
    table.round = game.deal(Deal(table.settings.options, count, first, pick, _last_places(table)))
    if table.slow:
        table.round.spare_reflexes(now)
    users, starter = [seat.user for seat in table.seats], table.round.progress.acting[0]
    table.order, table.played_with = users[starter:] + users[:starter], table.settings
    if not table.seat_of(table.host):
        table.host = next((seat.user for seat in table.seats if seat.human), None)
    table.phase, table.turn, table.rematch = Phase.PLAYING, Turn(began=now), None
    flow.note_forced_move(table)
    if rematch:
        _tell_who_missed_it(table, rematch.expected)


def deal_next_round(table: Table, played: Match, now: float) -> None:
    """As a rematch would, so the lead passes on. The queue gets any free seats."""
    stay = match.staying(table)
    table.forgetting += [seat.user for seat in table.seats if seat.forget and seat not in stay]
    table.seats = stay
    for seat in table.queue:
        if match.may_join(played, seat.user) and not table.is_full:
            table.seats.append(seat)
            match.enter(played, seat)
    for seat in table.seats:
        seat.pauses = 0
    table.news = [each for each in table.news if not each.told]
    table.number, table.round, table.rematch, played.next_at = (
        table.number + 1,
        None,
        Rematch(),
        None,
    )
    deal(table, now)


def ask_for_deal(table: Table, asker: Seat, now: float) -> bool:
    """False if the deal must wait. Only the winner may pass up the winner's pick."""
    if not (table.rematch and _can_deal(table)) or table.chooser in (None, asker):
        deal(table, now)
        return True
    table.rematch.waited = True
    return deal_if_ready(table, now)


def time_to_return(table: Table) -> int:
    return SLOW_TIME_TO_RETURN if table.slow else TIME_TO_RETURN


def deal_if_ready(table: Table, now: float, *, only_if_late: bool = False) -> bool:
    """Deals a rematch by itself, once people have had time to return and the winner to pick."""
    if not (rematch := table.rematch) or (table.venue.solo and only_if_late):
        return False
    fill_free_seats(table)
    if not _can_deal(table):
        rematch.wait_until, rematch.deal_at, rematch.waited = None, None, False
        return False
    rematch.waited |= rematch.wait_until is not None and now >= rematch.wait_until
    if not rematch.waited and (table.awaited() or (only_if_late and table.room_for_people)):
        rematch.wait_until = rematch.wait_until or now + time_to_return(table)
        return False
    rematch.wait_until, rematch.waited = None, True
    if table.chooser and (rematch.deal_at is None or now < rematch.deal_at):
        rematch.deal_at = rematch.deal_at or now + TIME_TO_PICK
        return False
    deal(table, now)
    return True


def put_off_deal(table: Table, now: float) -> None:
    """Somebody is still arranging the rematch."""
    if table.rematch and table.rematch.wait_until:
        table.rematch.wait_until = now + time_to_return(table)


def pick(table: Table, choice: str) -> None:
    """`choice` numbers one of those on offer, or is empty to leave it to chance."""
    assert table.rematch, "the permissions ask for a chooser"
    offered = {str(number): each for number, each in enumerate(table.rematch.offer, 1)}
    if choice not in ("", *offered):
        raise Refused(Notice.NO_OFFER)
    table.rematch.offer, table.rematch.pick = (), offered.get(choice, "")


def move_hand(table: Table, seat: Seat, *, private: bool) -> None:
    seat.private = private or table.venue.hands_are_private


def _expected(table: Table, seat: Seat) -> Standing:
    is_asked = table.venue.by_invitation and seat.private and not seat.unasked
    return Standing(
        seat.user, seat.name, ask_in=table.language_for(seat.locale) if is_asked else None
    )


def _seat_for(table: Table, actor: Actor) -> Seat:
    assert actor.user is not None, "the permissions ask for a person"
    private = actor.prefers_private or table.venue.hands_are_private
    seat = Seat(actor.user, actor.name, private=private, lessons_seen=actor.lessons_seen)
    seat.locale, seat.nudges = actor.locale or seat.locale, actor.nudges
    seat.unasked, seat.crowned, seat.label = actor.unasked, actor.crowned, actor.label
    return seat


def _sit(table: Table, seat: Seat) -> None:
    while table.is_full:
        table.seats.remove(next(each for each in reversed(table.seats) if not each.human))
    table.seats.append(seat)
    if not seat.from_queue:
        table.host = table.host or seat.user
    if table.poster and table.poster == mark_of(table.id, seat.user):
        table.host = seat.user


def _tell_who_missed_it(table: Table, expected: list[Standing]) -> None:
    """A group gets one message for all of them. Without a group, each gets their own."""
    absent = [
        each for each in expected if not (table.seat_of(each.user) or table.queued(each.user))
    ]
    if table.venue.by_invitation:
        for each in absent:
            if each.ask_in:
                flow.tell(table, News(about=each, missed=[each]))
    elif absent:
        flow.tell(table, News(missed=absent))


def _last_places(table: Table) -> tuple[int, ...]:
    """The seats of those who finished the game or round just before this one, best first."""
    last = table.result
    places: list[Standing] = []
    if table.match and table.match.rounds:
        places = [table.match.players[entry] for entry in table.match.rounds[-1].places]
    elif last and last.number == table.number - 1 and last.mode in table.settings.game.modes:
        places = last.places
    users = [seat.user for seat in table.seats]
    return tuple(users.index(each.user) for each in places if each.user in users)


def _can_deal(table: Table) -> bool:
    has_a_person = any(seat.human for seat in table.seats)
    return has_a_person and len(table.seats) in table.settings.game.seats
