"""Keeps one person from making another's phone ring again and again."""

from bot.requests.context import Context
from bot.screens.tickets import pseudonym
from bot.store.records.documents import Document
from bot.table.lobby import EVENING


class Rung(Document):
    """When somebody last made a phone ring. Its name is a keyed hash, so it holds nobody's id."""

    KIND = "rung"

    at: float = 0

    def lifetime(self, now: float) -> float:
        return EVENING


async def may_ring(context: Context, subject: str, *, answered_at: float = 0) -> bool:
    """Allows the person one ring an evening for each subject, or another after an answer."""
    name = pseudonym(context.setup.links, f"{context.request.user}:{subject}")
    rung = await context.tx.load(Rung, name)
    if rung.at > answered_at:
        return False
    rung.at = context.tx.now
    return True
