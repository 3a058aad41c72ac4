"""Which messages are behind the table, and in what order they matter."""

from bot.painting.activity import HALF_HIDDEN, below_board, ids_tell_of_talk
from bot.painting.budgets import Budget
from bot.painting.cues import hand_slips_at
from bot.painting.hand_jobs import hand_jobs
from bot.painting.jobs import DAMAGE, REFUSED, Job, Kind, Need, if_behind
from bot.painting.screen_cache import Drawings
from bot.screens.announcements import announcement, group_note, turn_note
from bot.screens.friends import asking
from bot.screens.scene import scene
from bot.screens.screen import Screen
from bot.screens.texts import Texts
from bot.store.records.display import MAIN_THREAD, Disposal
from bot.store.records.table import TableDocument
from bot.table.actions import Notice
from bot.table.venue import NO_CHAT


def plan(document: TableDocument, drawings: Drawings, budget: Budget, now: float) -> list[Job]:
    jobs = _news(document, drawings) + _votes(document, drawings) + _notes(document)
    jobs += _board(document, drawings, now) + _inline(document, drawings) + _asking(document)
    for seat in document.table.seats:
        if seat.human:
            jobs += hand_jobs(document, seat, drawings, budget, now)
    jobs += _panels(document, drawings) + _retirements(document)
    return budget.arrange(document, jobs, now)


def turn_is_shown(document: TableDocument, behind: list[Job]) -> bool:
    """Whether everybody whom the game is waiting for has been given the means to move."""
    table, display, waiting = document.table, document.display, document.table.people_on_turn
    if not waiting or len(waiting) < len(table.acting):
        return False
    hands = [display.hands[seat.user] for seat in waiting]
    if any(hand.opening_until for hand in hands):
        return False
    if any(job.blocks_turn or job.cue for job in behind):
        return False
    if any(hand.is_missing for hand in hands):
        current = all(job.kind is not Kind.BOARD for job in behind)
        return current or display.board_at >= table.turn.began
    return True


def _news(document: TableDocument, drawings: Drawings) -> list[Job]:
    """One at a time, which keeps them in order."""
    table, display = document.table, document.display
    subject: object
    chat, thread = table.chat, display.thread
    if news := next((each for each in table.news if not each.told), None):
        subject, screen = ("news", news.number), drawings.news(table, news)
        if table.venue.by_invitation and news.about:  # the others see it on their hands
            chat, thread = news.about.user, MAIN_THREAD
    elif table.unannounced:
        result = table.unannounced[0]
        subject, screen = ("result", result.number), announcement(scene(table), result)
    elif display.damage_untold:
        subject, screen = DAMAGE, Screen(Texts.of(table.language).notices[Notice.BROKEN])
    else:
        return []
    return [Job(Kind.ANNOUNCEMENT, subject, chat, screen, "", Need.NEWS, 0, thread)]


def _votes(document: TableDocument, drawings: Drawings) -> list[Job]:
    table, display, jobs = document.table, document.display, []
    for key, sent in display.votes.items():
        drawn = drawings.vote(table, key)
        job = Job(Kind.VOTE, key, table.chat, *drawn, Need.NEWS, thread=display.thread)
        jobs += if_behind(sent, job)
    return jobs


def _notes(document: TableDocument) -> list[Job]:
    table, display, cue = document.table, document.display, document.display.cue
    if not cue:
        return []
    jobs = []
    for user in cue.in_private:
        note = turn_note(scene(table, table.seat_of(user)))
        jobs.append(Job(Kind.NOTE, user, user, note, need=Need.NEWS, loud=True, cue=cue.key))
    if cue.note_due:
        # If the note's id shows that the board is buried, a new board replaces the note.
        note = group_note(scene(table), beside_board=ids_tell_of_talk(display))
        job = Job(Kind.NOTE, table.chat, table.chat, note, need=Need.NEWS)
        job.thread, job.loud, job.cue = display.thread, cue.rings, cue.key
        jobs.append(job)
    return jobs


def _board(document: TableDocument, drawings: Drawings, now: float) -> list[Job]:
    """Only a new lobby and a cue that rings make a sound."""
    table, display, cue = document.table, document.display, document.display.cue
    if not table.venue.has_board or not (display.board.message or table.is_open):
        return []
    if table.unannounced and not display.board.message:
        return []  # the last result comes first
    to_fetch = [*display.without_hand(), *(cue.ahead if cue else ())]
    drawn = drawings.board(table, to_fetch, cued=bool(cue and cue.on_board))
    job = Job(Kind.BOARD, 0, table.chat, *drawn, Need.BOARD, thread=display.thread)
    job.loud = not (table.round or table.rematch or display.board.message)
    follows_the_chat = table.running and not table.slow
    if cue and cue.board_due:
        job.cue, job.loud = cue.key, cue.rings
    elif slips_at := hand_slips_at(document, now):
        job.not_before = slips_at
    elif not if_behind(display.board, job):
        return []
    elif below_board(display, now) >= HALF_HIDDEN and follows_the_chat:
        job.message = 0  # an edit would be seen by nobody
    if not job.message:
        job.replaces = display.board.message
    return [job]


def _inline(document: TableDocument, drawings: Drawings) -> list[Job]:
    jobs = []
    for shown in document.display.inline_boards:
        job = Job(Kind.INLINE, shown.message, NO_CHAT, *drawings.inline(document.table), Need.BOARD)
        job.not_before = shown.not_before
        if job.digest != shown.digest:
            jobs.append(job)
    return jobs


def _asking(document: TableDocument) -> list[Job]:
    """Once for each person."""
    table, jobs = document.table, []
    for each in table.awaited() if document.display.asked else ():
        sent = document.display.asked.get(each.user)
        if sent and not sent.message and sent.digest != REFUSED:
            screen = asking(scene(table, language=each.ask_in))
            jobs.append(Job(Kind.ASKING, each.user, each.user, screen, need=Need.NEWS, loud=True))
    return jobs


def _panels(document: TableDocument, drawings: Drawings) -> list[Job]:
    table, jobs = document.table, []
    for each in document.display.panels:
        subject, drawn = (each.user, each.message), drawings.panel(table, each)
        chat, receiver = document.display.address(each.user)
        jobs += if_behind(each, Job(Kind.PANEL, subject, chat, *drawn, user=receiver))
    return jobs


def _retirements(document: TableDocument) -> list[Job]:
    """An empty screen keeps the text."""
    texts = {Disposal.STRIP: "", Disposal.BLANK: Texts.of(document.table.language).outdated}
    return [
        Job(Kind.RETIRE, each, each.chat, Screen(texts[each.disposal]), message=each.message)
        for each in dict.fromkeys(document.display.dead)
        if each.disposal in texts
    ]
