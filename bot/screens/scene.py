"""What screens are given: a table with one seat's view in place of the game."""

from collections.abc import Container
from typing import Any, NamedTuple

from msgspec import Struct, structs

from bot.screens.screen import plain
from bot.screens.texts import Texts
from bot.table import absence, clock, lobby, match, removals, votes
from bot.table.model import News, Phase, Result, Seat, Standing, Table, Vote
from bot.table.moves import lesson
from bot.table.round import CountedHand, Progress
from bot.table.settings import Settings
from bot.table.venue import Venue
from bot.texts import Language
from engine.match import Goal


class Count(NamedTuple):
    """How an open vote stands."""

    vote: Vote
    in_favour: list[Seat]
    needed: int


class Scoreboard(NamedTuple):
    """How a match stands."""

    goal: Goal
    round: int
    ranking: list[tuple[Standing, int]]
    last_win: tuple[str, int] | None  # who won the latest round that is scored, and how many points
    is_scored: bool  # this round
    hands: list[CountedHand]


class Scene(Struct, frozen=True):
    table: str
    chat: int
    number: int
    title: str
    phase: Phase
    language: Language
    texts: Texts
    settings: Settings
    label: int
    venue: Venue
    expired: bool
    first_game: bool
    slow: bool
    many_languages: bool  # among the people at the table

    seats: list[Seat]
    names: list[str]
    queue: list[Seat]
    host: str
    votes: list[Count]
    votes_last: int
    news: News | None  # for one round of turns
    without_hand: list[str]
    barred: dict[str, str]  # It gives the name for each removed person's mark, the latest first.

    awaited: list[Standing]
    deals_within: int  # seconds, or 0 if the lobby waits for a tap
    chooser: str
    result: Result | None
    stayers: int | None  # After a removal, Play again asks this circle and not the result's.

    progress: Progress | None
    notes: tuple[str, ...]
    people_on_turn: list[Seat]
    overdue: bool  # they have been reminded
    time_left: int
    paused_by: str
    pause_length: int
    deserted: bool
    unranked: bool
    match: Scoreboard | None
    between_rounds: bool
    step: int

    view: Any = None  # of the game's own type
    seat: int | None = None
    viewer: Seat | None = None
    is_barred: bool = False  # The viewer has been removed, and has not been let back in.
    is_host: bool = False
    on_turn: bool = False
    moves: int = 0
    lesson: str = ""
    offer: tuple[str, ...] = ()
    rarely_painted: bool = False  # so it must show nothing that others' moves can outdate

    def mover(self, at: int) -> str:
        """Who made the seat's latest move, as HTML."""
        name = plain(self.names[at])
        return self.texts.computer_for(name) if self.seats[at].missed_turns else name


def scene(
    table: Table,
    seat: Seat | None = None,
    *,
    without_hand: Container[int] = (),
    rarely_painted: bool = False,
    language: Language | None = None,
    common: Scene | None = None,
) -> Scene:
    """In the seat's language, or else the table's, unless another is asked for.

    Several scenes of one state can share what is `common` to them."""
    common, game = common or common_to_all(table), table.round
    at = table.seats.index(seat) if seat else None
    language = language or (table.language_for(seat.locale) if seat else common.language)
    handless = [s for s in table.people_playing() if s.user in without_hand] if without_hand else []
    on_turn = seat in common.people_on_turn
    return structs.replace(
        common,
        language=language,
        texts=Texts.of(language),
        without_hand=[each.name for each in handless if not each.away],
        view=game.view(at) if game else None,
        seat=at,
        viewer=seat,
        is_barred=bool(seat and table.bars(seat.user)),
        is_host=bool(seat and seat.user == table.host),
        on_turn=on_turn,
        moves=game.moves(at) if game and at is not None else 0,
        lesson=lesson(table, seat) if seat and on_turn else "",
        offer=table.rematch.offer if table.rematch and seat and seat is table.chooser else (),
        rarely_painted=rarely_painted,
    )


def common_to_all(table: Table) -> Scene:
    """It has no view yet."""
    game, chooser, language = table.round, table.chooser, table.language
    settings = (game and not table.is_open and table.played_with) or table.settings
    waits = table.rematch and table.rematch.wait_until
    host, progress = table.seat_of(table.host), game.progress if game else None
    news = table.news[-1] if table.news and not table.news[-1].missed else None
    is_fresh = news and (progress.turn <= news.turn + len(table.seats) if progress else news.failed)
    return Scene(
        table.id,
        table.chat,
        table.number,
        table.title,
        table.phase,
        language,
        Texts.of(language),
        settings,
        label=table.label,
        venue=table.venue,
        expired=table.expired,
        first_game=not table.order,
        slow=settings.slow and table.venue.has_clock,
        many_languages=_has_many_languages(table),
        seats=table.seats,
        names=[each.name for each in table.seats],
        queue=table.queue,
        host=host.name if host else "",
        votes=[Count(vote, *table.count(vote)) for vote in table.votes],
        votes_last=votes.open_for(table),
        news=news if is_fresh else None,
        without_hand=[],
        barred={mark: removals.person_marked(table, mark).name for mark in reversed(table.barred)},
        awaited=table.awaited(),
        deals_within=lobby.time_to_return(table) if waits else 0,
        chooser=chooser.name if chooser else "",
        result=table.result,
        stayers=_stayers(table),
        progress=progress,
        notes=game.outcome().notes if game and game.progress.ending else (),
        people_on_turn=table.people_on_turn,
        overdue=table.turn.reminded,
        time_left=clock.time_left(table),
        paused_by=table.pause.by if table.pause else "",
        pause_length=absence.pause_length(table),
        deserted=table.deserted_at is not None,
        unranked=table.unranked,
        match=_scoreboard(table),
        between_rounds=table.between_rounds,
        step=table.step,
    )


def _stayers(table: Table) -> int | None:
    """A table that an earlier release stored can have a removal and no circle of stayers."""
    return 0 if table.barred and table.stayers is None else table.stayers


def _scoreboard(table: Table) -> Scoreboard | None:
    if not (table.match and table.round):
        return None
    rounds, players = table.match.rounds, table.match.players
    is_scored = bool(table.round.progress.ending) and not table.unranked
    return Scoreboard(
        table.match.goal,
        len(rounds) + (not is_scored),
        match.ranking(table.match),
        (players[rounds[-1].places[0]].name, rounds[-1].points[0]) if rounds else None,
        is_scored,
        table.round.outcome().hands if is_scored else [],
    )


def _has_many_languages(table: Table) -> bool:
    locales = {seat.locale for seat in table.seats if seat.human}
    return not table.venue.solo and any(
        table.language_for(each) != table.language for each in locales
    )
