"""From a game or a match that has ended to its places and the evening's tally."""

from msgspec import structs

from bot.table.game import Round
from bot.table.match import ranking
from bot.table.model import Result, Standing, Table
from engine.common import Ending


def conclude(table: Table, game: Round) -> None:
    if table.match:
        places = [structs.replace(each, points=points) for each, points in ranking(table.match)]
    else:
        places = [_standing(table, game, at) for at in game.progress.places]
    last_players = {each.user for each in table.result.places} if table.result else set()
    if table.by_invitation and last_players != {each.user for each in places}:
        table.winners = []  # Each set of friends has a tally of its own.
    _add_win(table, places[0])
    wins = {each.user: each.wins for each in table.winners}
    for standing in places:
        standing.wins = wins.pop(standing.user, 0)
    ending = Ending.PLAYED_OUT if table.match else game.progress.ending
    table.result = Result(table.number, table.settings.mode, places, ending, game.notes())
    table.result.resting = [structs.replace(each) for each in table.winners if each.user in wins]
    table.result.step = table.step
    if table.chat < 0:
        table.unannounced.append(table.result)


def _standing(table: Table, game: Round, at: int) -> Standing:
    seat = table.seats[at]
    standing = Standing(seat.user, seat.name, at in game.progress.left, seat.removed, seat.away)
    standing.minded, standing.gone_home = seat.was_minded, seat.gone_home
    standing.special_moves, standing.crowned = game.special_moves(at), seat.crowned
    return standing


def _add_win(table: Table, first: Standing) -> None:
    if first.minded or table.step:  # the ladder is its own tally
        return
    winner = next((each for each in table.winners if each.user == first.user), None)
    if not winner:
        table.winners.append(winner := Standing(first.user, first.name))
    winner.name, winner.wins = first.name, winner.wins + 1
