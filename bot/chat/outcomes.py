"""Writes down what came of a call. Doing so twice, after a lost reply, changes nothing more."""

import logging
from typing import NamedTuple

from bot.chat.faults import Failed, Fault
from bot.chat.pace import NO_EPHEMERAL_FOR, Budget, Pace, heed, mark_shared
from bot.chat.plan import UNSURE, Job, Kind, turn_id
from bot.store.documents import Person
from bot.store.migration import migrate
from bot.store.transaction import Transaction
from bot.table.model import Litter, Shown, Table

log = logging.getLogger(__name__)

MAX_BACKOFF = 30


class Outcome(NamedTuple):
    job: Job
    message: int = 0
    failed: Failed | None = None
    held: bool = False  # Telegram sat on the call, as it does for a short flood wait


def target(table: Table, job: Job) -> Shown | None:
    """Where the table keeps track of the job's message, if it still wants that message."""
    if job.kind is Kind.HAND:
        seat = next((seat for seat in table.seats if seat.user == job.subject), None)
        if seat and job.chat == (seat.user if seat.private else table.chat):
            return seat.hand
    elif job.chat == table.chat:
        if job.kind is Kind.BOARD:
            return table.display.board
        if job.kind is Kind.REMINDER and job.subject == turn_id(table):
            return table.turn.reminder
    return None


async def record(tx: Transaction, table: Table, outcome: Outcome, budget: Budget) -> None:
    job, failed, display = outcome.job, outcome.failed, table.display
    if outcome.held and job.crowded:
        await mark_shared(tx, job.chat, budget)
    match failed:
        case Failed(fault=Fault.WAIT):
            await heed(tx, job.chat, failed.number, budget)
            display.retry_at = tx.now + failed.number if job.kind is Kind.DELETE else 0
        case Failed(fault=Fault.FLAKY | Fault.TOKEN):
            if display.retry_at <= tx.now:
                display.retry_at = tx.now + min(0.5 * 2**display.failures, MAX_BACKOFF)
                display.failures = min(display.failures + 1, 8)
        case _ if job.kind is Kind.DELETE:
            display.litter = [litter for litter in display.litter if litter != job.subject]
        case None:
            display.failures = 0
            _done(table, job, outcome.message)
        case Failed(fault=Fault.MOVED):
            await migrate(tx, job.chat, failed.number)
        case _:
            await _refused(tx, table, job, failed)


def _done(table: Table, job: Job, message: int) -> None:
    if job.kind is Kind.ANNOUNCEMENT:
        outbox = table.display.outbox
        outbox[:] = [result for result in outbox if (result.number, result.ending) != job.subject]
        return
    shown = target(table, job)
    if not job.message and not (shown and shown.message == message):
        unwanted = message
        if shown and (shown.renew or not shown.message):
            unwanted, shown.message, shown.renew = shown.message, message, False
        if unwanted:
            table.display.litter.append(Litter(job.chat, unwanted))
    if shown and shown.message == message:
        # Any other mark means that somebody painted, or asked for a repaint, meanwhile.
        shown.mark = job.mark if shown.mark in (UNSURE + job.mark, job.mark) else ""
        if job.kind is Kind.BOARD:
            table.display.board_at = job.started


async def _refused(tx: Transaction, table: Table, job: Job, failed: Failed) -> None:
    shown = target(table, job)
    if failed.fault is Fault.SHUT:
        if job.chat == table.chat:
            table.asleep = True
        elif shown and (seat := table.seat_of(job.chat)):  # they have blocked the bot
            seat.private, seat.hand = False, Shown()
            (await tx.load(Person, seat.user)).private = False
        return
    if failed.fault is not Fault.GONE:
        log.warning("Table %s: Telegram refused a %s: %s", table.id, job.kind.name, failed.detail)
        if job.user:
            (await tx.load(Pace, job.chat)).no_ephemeral_until = tx.now + NO_EPHEMERAL_FOR
        elif not job.message:
            table.asleep = True  # a send that cannot work: try again when somebody acts
    if shown and job.message and shown.message == job.message:
        if failed.fault is not Fault.GONE:
            table.display.litter.append(Litter(job.chat, job.message, job.user))
        shown.message, shown.mark = 0, ""
