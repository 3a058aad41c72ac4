"""How a table by invitation was set up. Its result's Play again needs that after the table has
gone, and there is no group whose settings it could use."""

from bot.store.draft import Draft
from bot.store.records.documents import Document
from bot.table.model import Table
from bot.table.settings import Settings
from engine.common import Level


class Terms(Document):
    """Its name is the table's id. It says nothing of the people who played."""

    KIND = "terms"

    settings: Settings | None = None
    computers: list[Level] = []


async def keep_terms(tx: Draft, table: Table) -> None:
    """Takes note of the game that has just ended, if one has."""
    if table.venue.by_invitation and table.over and table.round:
        terms = await tx.load(Terms, table.id)
        terms.settings = table.over.played_with
        terms.computers = [level for level in table.levels if level]
