"""Which messages are behind the table, and in what order they matter."""

from bot.painting.activity import HALF_HIDDEN, below_board, ids_tell_of_talk
from bot.painting.budgets import Budget
from bot.painting.calls import KEEP_THE_TEXT, Edit, Send
from bot.painting.cues import hand_slips_at
from bot.painting.hand_jobs import hand_jobs
from bot.painting.jobs import DAMAGE, REFUSED, Job, Kind, Need, if_behind, send_or_edit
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
    return [Job(Kind.ANNOUNCEMENT, subject, Send(chat, screen, thread), need=Need.NEWS)]


def _votes(document: TableDocument, drawings: Drawings) -> list[Job]:
    table, display, jobs = document.table, document.display, []
    for key, sent in display.votes.items():
        screen, digest = drawings.vote(table, key)
        call = send_or_edit(sent, Send(table.chat, screen, display.thread))
        jobs += if_behind(sent.digest, Job(Kind.VOTE, key, call, digest, Need.NEWS))
    return jobs


def _notes(document: TableDocument) -> list[Job]:
    table, display, cue = document.table, document.display, document.display.cue
    if not cue:
        return []
    notes = [
        Send(user, turn_note(scene(table, table.seat_of(user))), loud=True)
        for user in cue.in_private
    ]
    if cue.note_due:
        # If the note's id shows that the board is buried, a new board replaces the note.
        screen = group_note(scene(table), beside_board=ids_tell_of_talk(display))
        notes.append(Send(table.chat, screen, display.thread, cue.rings))
    return [Job(Kind.NOTE, note.chat, note, need=Need.NEWS, cue=cue.key) for note in notes]


def _board(document: TableDocument, drawings: Drawings, now: float) -> list[Job]:
    """Only a new lobby and a cue that rings make a sound."""
    table, display, cue = document.table, document.display, document.display.cue
    if not table.venue.has_board or not (display.board.message or table.is_open):
        return []
    if table.unannounced and not display.board.message:
        return []  # the last result comes first
    to_fetch = [*display.without_hand(), *(cue.ahead if cue else ())]
    screen, digest = drawings.board(table, to_fetch, cued=bool(cue and cue.on_board))
    send = Send(table.chat, screen, display.thread, replaces=display.board.message)
    send.loud = not (table.round or table.rematch or display.board.message)
    job = Job(Kind.BOARD, 0, send, digest, Need.BOARD)
    follows_the_chat = table.running and not table.slow
    if cue and cue.board_due:
        job.cue = cue.key
        send.loud = cue.rings
    elif slips_at := hand_slips_at(document, now):
        job.not_before = slips_at
    else:
        job.call = send_or_edit(display.board, send)
        if not if_behind(display.board.digest, job):
            return []
        if below_board(display, now) >= HALF_HIDDEN and follows_the_chat:
            job.call = send  # Nobody would see an edit so far up.
    return [job]


def _inline(document: TableDocument, drawings: Drawings) -> list[Job]:
    jobs = []
    for shown in document.display.inline_boards:
        screen, digest = drawings.inline(document.table)
        edit = Edit(NO_CHAT, 0, screen, inline=shown.message)
        job = Job(Kind.INLINE, shown.message, edit, digest, Need.BOARD, not_before=shown.not_before)
        jobs += if_behind(shown.digest, job)
    return jobs


def _asking(document: TableDocument) -> list[Job]:
    """Once for each person."""
    table, jobs = document.table, []
    for each in table.awaited() if document.display.asked else ():
        sent = document.display.asked.get(each.user)
        if sent and not sent.message and sent.digest != REFUSED:
            send = Send(each.user, asking(scene(table, language=each.ask_in)), loud=True)
            jobs.append(Job(Kind.ASKING, each.user, send, need=Need.NEWS))
    return jobs


def _panels(document: TableDocument, drawings: Drawings) -> list[Job]:
    table, jobs = document.table, []
    for each in document.display.panels:
        screen, digest = drawings.panel(table, each)
        chat, receiver = document.display.address(each.user)
        edit = Edit(chat, each.message, screen, receiver)
        jobs += if_behind(each.digest, Job(Kind.PANEL, (each.user, each.message), edit, digest))
    return jobs


def _retirements(document: TableDocument) -> list[Job]:
    """These are the dead messages that are edited. Deleting is free, so it needs no planning."""
    outdated = Screen(Texts.of(document.table.language).outdated)
    screens = {Disposal.STRIP: KEEP_THE_TEXT, Disposal.BLANK: outdated}
    return [
        Job(Kind.DEAD, each, Edit(each.chat, each.message, screens[each.disposal]))
        for each in dict.fromkeys(document.display.dead)
        if each.disposal in screens
    ]
