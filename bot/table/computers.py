"""Computer players at a table: seating them, and when they move, call and knock."""

from random import Random

from bot.table.actions import Refused, Said
from bot.table.flow import follow, land_knock, make
from bot.table.model import Seat, Table
from engine import MAX_PLAYERS, Game, Level, Play, Step, choose, refusal, stop

NAMES = ("Odin", "Frøya", "Tor", "Idun", "Loke")
THINKING = 1.5
KNOCK_DELAY = (4, 7)  # seconds, so that a person has time to call, or to knock first
CALLS = {Level.EASY: 0.5, Level.NORMAL: 0.9, Level.HARD: 0.97}
NOTICES = {Level.EASY: 0.25, Level.NORMAL: 0.6, Level.HARD: 0.9}
LONGEST_RUN = 1500  # moves


def add(table: Table, level: Level = Level.NORMAL) -> None:
    """A computer's id is negative and goes with its name. One seat is always left for a person."""
    free = [number for number in range(len(NAMES)) if not table.seat_of(-1 - number)]
    if len(table.seats) >= MAX_PLAYERS or not free:
        raise Refused(Said.FULL)
    table.seats.append(Seat(-1 - free[0], f"🤖 {NAMES[free[0]]}", level=level))


def change(table: Table, wish: str) -> None:
    """Takes ``-1=hard``, or ``-1=`` to remove that computer."""
    user, _, level = wish.partition("=")
    seat = next((seat for seat in table.seats if seat.level and str(seat.user) == user), None)
    if not seat or level not in ("", *Level):
        raise Refused(Said.NO_COMPUTER)
    if level:
        seat.level = Level(level)
    else:
        table.seats.remove(seat)


def moves_at(table: Table) -> float | None:
    seat = table.on_turn
    if not (seat and seat.level):
        return None
    return table.turn.began + (THINKING if table.people_playing() else 0)


def play(table: Table, game: Game, now: float) -> None:
    """Plays every computer's turn up to the next person's, so that one edit tells them all."""
    # With nobody left to play against, a whole game must not hold up the process.
    hurry = not table.people_playing()
    for _ in range(LONGEST_RUN):
        at, seat = game.turn, table.seats[game.turn]
        if game.ending or not seat.level:
            return
        game = land_knock(table, game, at, now)  # first, since it changes what can be played
        rng = Random(f"{game.seed}:move:{at}:{seat.moves}")
        move = choose(game.view(at), Level.NORMAL if hurry else seat.level, rng)
        game = make(table, game, at, move, now)
        may_call = isinstance(move, Play) and at in game.exposed
        if may_call and rng.random() < CALLS[seat.level] and not refusal(game.view(at), Step.CALL):
            game = make(table, game, at, Step.CALL, now)
    follow(table, game, stop(game), now)


def knocks(table: Table, game: Game) -> list[tuple[float, int, int]]:
    """When which computer will knock whom. It follows from the seed, so nothing is stored."""
    planned = []
    for offender in game.exposed:
        seat = table.seats[offender]
        rng = Random(f"{game.seed}:knock:{offender}:{seat.moves}")
        watchers = [(at, each.level) for at, each in enumerate(table.seats) if at != offender]
        noticed = [at for at, level in watchers if level and rng.random() < NOTICES[level]]
        if noticed:
            planned.append(
                (seat.down_at + rng.uniform(*KNOCK_DELAY), rng.choice(noticed), offender)
            )
    return planned
