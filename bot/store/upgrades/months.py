"""Upgrades months from format 2, which ranked by share of opponents beaten and had one champion."""

from msgspec import field

from bot.scores import ranks
from bot.scores.month import Month, MonthScore
from bot.store.backends.interface import Put
from bot.store.codec import encode
from bot.store.draft import Draft
from bot.store.records.documents import Member, Season
from bot.table.model import Record


class _Tally(Record):
    beaten: int = 0
    faced: int = 0


class _MonthScore(MonthScore):
    tally: _Tally | None = None
    wins: int = 0


class _Member(Member):
    month: _MonthScore | None = None


class _Month(Month):
    champion: int = 0


class _Season(Season):
    month: _Month = field(default_factory=_Month)


async def count_points(members: list[tuple[int, int]], tx: Draft) -> bool:
    """Each opponent that a member has beaten becomes a point. A member is a chat and a user."""
    keys = [tx.key(Member.KIND, f"{chat}:{user}") for chat, user in members]
    await tx.fetch(*keys)
    lifetimes = await tx.session.lifetimes(keys)
    for (chat, user), key, lifetime in zip(members, keys, lifetimes, strict=True):
        member = await tx.copy_of(_Member, f"{chat}:{user}")
        if member and (old := member.month) and old.tally:
            member.month = _MonthScore(old.number, old.tally.beaten, old.games)
            tx.writes.append(Put(key, encode(member), lifetime or 1))
            if not member.has_left:
                ranks.enter(tx, chat, user, member.month)
    return not tx.unreadable


async def list_champions(chats: list[int], tx: Draft) -> bool:
    await tx.fetch(*(tx.key(Season.KIND, chat) for chat in chats))
    await tx.hold_expiry(Season, chats)
    for chat in chats:
        month = (await tx.load(_Season, chat)).month
        if month.champion:
            month.champions = [month.champion]
            month.champion = 0
    return not tx.unreadable
