"""One entrance for everything a person does at a table."""

from bot.table import clock, computers, lobby, turns
from bot.table.actions import Action, Refused, Reply, Said, Verb, Who
from bot.table.flow import follow, make
from bot.table.model import DAY, Phase, Seat, Table
from engine import MIN_PLAYERS, Game, Refusal, Step, stop

SOLO_OPPONENTS = 2
_FOR_AN_OPEN_TABLE = (Verb.JOIN, Verb.LOOK, Verb.TO_PRIVATE, Verb.BRING_DOWN, Verb.STOP)
_FOR_ANY_GAME = (Verb.AGAIN, Verb.JOIN, Verb.LOOK, Verb.REFRESH, Verb.TO_GROUP, Verb.PANEL)


def act(table: Table, who: Who, action: Action, now: float) -> Reply:
    """A refusal leaves the game as it was, though any tap shows that its player is there."""
    if table.asleep:
        table.asleep = False
        clock.restart(table, now)
    if seat := table.seat_of(who.user):
        seat.strikes = 0
    try:
        if not table.is_open and action.verb in _FOR_AN_OPEN_TABLE:
            raise Refused(Said.NO_TABLE)
        if action.game not in (None, table.number) and action.verb not in _FOR_ANY_GAME:
            raise Refused(Said.OLD_GAME)
        reply = _do(table, who, action, now)
    except Refused as refused:
        return Reply(refused.why, refused=True)
    if seat or table.seat_of(who.user):
        table.touched = now
    return reply


def _do(table: Table, who: Who, action: Action, now: float) -> Reply:
    match action.verb:
        case Verb.NEW:
            return _new(table, who, action.arg, now)
        case Verb.JOIN | Verb.AGAIN:
            if action.verb is Verb.AGAIN and not table.is_open:
                lobby.reopen(table, now, rematch=True)
            lobby.seat(table, who)
            dealt = who.user in table.order and lobby.start_if_all_back(table, now)
            return Reply(Said.DEALT if dealt else Said.JOINED)
        case Verb.SECRET:
            lobby.choose_secret(table, _seated(table, who), action.arg)
            lobby.start_if_all_back(table, now)
            return Reply(Said.SECRET_CHOSEN if action.arg else Said.NOTHING)
        case Verb.COMPUTER:
            _seated(table, who)
            lobby.require_lobby(table)
            if action.arg:
                computers.change(table, action.arg)
            else:
                computers.add(table)
        case Verb.LEAVE:
            return _leave(table, who, action, now)
        case Verb.DEAL:
            _seated(table, who)
            if table.running:
                raise Refused(Said.ALREADY_DEALT)
            lobby.start(table, now)
            return Reply(Said.DEALT)
        case Verb.MOVE:
            return turns.move(table, *_current(table, who, action), action.arg, now)
        case Verb.CHOOSE:
            return turns.choose(table, *_current(table, who, action), action.arg)
        case Verb.CALL:
            make(table, *_playing(table, who), Step.CALL, now)
            return Reply(Said.CALLED)
        case Verb.KNOCK:
            turns.knock(table, *_playing(table, who), now)
            return Reply(Said.KNOCKED)
        case Verb.LOOK | Verb.REFRESH:
            _seated(table, who).looks += action.verb is Verb.LOOK
            return Reply(Said.CARDS)
        case Verb.TO_PRIVATE | Verb.TO_GROUP:
            seat, private = _seated(table, who), action.verb is Verb.TO_PRIVATE or table.solo
            if seat.private != private:
                table.discard_hand(seat)
                seat.private, seat.opening_until = private, None
            return Reply(Said.NOTHING if private else Said.BACK_IN_GROUP)
        case Verb.BRING_DOWN:
            pass  # only the chat changes
        case Verb.SET | Verb.PANEL:
            return _set(table, who, action.arg, now)
        case Verb.STOP:
            return _stop(table, who, now)
    return Reply()


def _new(table: Table, who: Who, wish: str, now: float) -> Reply:
    """`wish` is a setting for the table, or asks a solo game to wait in its lobby."""
    if not table.is_open:
        lobby.reopen(table, now, rematch=table.solo)
    if table.host is not None or table.running:
        if table.seat_of(who.user) and table.settings.changed(wish) not in (None, table.settings):
            _set(table, who, wish, now)
        return Reply(Said.TABLE_OPEN)
    table.touched, table.settings = now, table.settings.changed(wish) or table.settings
    if who.user is not None:
        lobby.seat(table, who)
    if table.solo and len(table.seats) < MIN_PLAYERS:
        for _ in range(SOLO_OPPONENTS):
            computers.add(table)
    if wish == "lobby":
        table.offer = ()
    elif table.solo:
        lobby.start(table, now)
    return Reply()


def _leave(table: Table, who: Who, action: Action, now: float) -> Reply:
    seat = _seated(table, who)
    if table.phase is Phase.LOBBY:
        lobby.unseat(table, seat)
    elif table.running and action.game is not None:
        raise Refused(Said.USE_LEAVE)  # a lobby's button, tapped just as somebody dealt
    else:
        make(table, *_playing(table, who), Step.LEAVE, now)
    return Reply(Said.LEFT)


def _set(table: Table, who: Who, choice: str, now: float) -> Reply:
    if not choice:
        return Reply()
    if table.phase is not Phase.OVER and not who.admin:
        _seated(table, who)
    settings = table.settings.changed(choice)
    if settings is None:
        raise Refused(Said.BAD_BUTTON)
    if table.running and (settings.mode, settings.house) != (
        table.settings.mode,
        table.settings.house,
    ):
        raise Refused(Said.RULES_FIXED)
    if settings.clock != table.settings.clock:
        clock.restart(table, now)
    table.settings = settings
    return Reply(Said.SAVED)


def _stop(table: Table, who: Who, now: float) -> Reply:
    unowned = table.host is None or now - table.touched >= DAY
    if not (unowned or who.admin or who.user == table.host):
        seat = table.seat_of(who.user)
        if not seat or seat not in table.people_playing():
            raise Refused(Said.MAY_NOT_STOP)
        seat.wants_stop = True
        cast, needed = table.stop_votes()
        if cast < needed:
            return Reply(Said.VOTED)
    if game := table.running:
        follow(table, game, stop(game), now)
    table.phase, table.touched = Phase.OVER, now
    return Reply(Said.STOPPED)


def _seated(table: Table, who: Who) -> Seat:
    if seat := table.seat_of(who.user):
        return seat
    if who.user is None:
        raise Refused(Said.ANONYMOUS)
    why = {Phase.LOBBY: Said.JOIN_FIRST, Phase.PLAYING: Said.NOT_SEATED, Phase.OVER: Said.NO_TABLE}
    raise Refused(why[table.phase])


def _playing(table: Table, who: Who) -> tuple[Game, int]:
    seat = _seated(table, who)
    if not (game := table.running):
        raise Refused(Said.NOT_STARTED if table.phase is Phase.LOBBY else Refusal.GAME_OVER)
    return game, table.seats.index(seat)


def _current(table: Table, who: Who, action: Action) -> tuple[Game, int]:
    game, at = _playing(table, who)
    if action.moves != table.seats[at].moves:
        raise Refused(Said.STALE if game.on_turn(at) else Refusal.NOT_YOUR_TURN)
    return game, at
