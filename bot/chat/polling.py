"""Long polling that confirms an update only after its commit, so that a crash loses none."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from typing import Any

from bot.chat.api import Api
from bot.chat.faults import Failed, Fault
from bot.chat.intake import Intake
from bot.chat.painter import Painter
from bot.problem import Problem

log = logging.getLogger(__name__)

RIVAL_WINDOW, RIVAL_CONFLICTS = 300, 12  # enough to outlast an old process during a deploy
REJECTED = "Telegram rejected TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
WEBHOOK_LIVE = (
    "This bot has a live webhook, and polling would take it off the air. Use another token, "
    "set WEBHOOK_URL, or run `vri-atter check --delete-webhook` if that server is gone for good."
)
SECOND_POLLER = (
    "Another program is polling with this token, and Telegram allows one. "
    "Stop the other, or get a second token from @BotFather."
)


async def refuse_live_webhook(api: Api) -> None:
    if (await api.call("getWebhookInfo"))["url"]:
        raise Problem(WEBHOOK_LIVE)


async def poll(api: Api, intake: Intake, painter: Painter) -> None:
    """Runs until it is cancelled, and then finishes and confirms the batch in hand."""
    offset, failures, conflicts = 0, 0, list[float]()
    loop, batch = asyncio.get_running_loop(), None
    try:
        while True:
            try:
                updates, failures = await api.updates(offset), 0
            except Failed as failed:
                if failed.fault is Fault.TOKEN:
                    raise Problem(REJECTED) from None
                if failed.fault is Fault.RIVAL:
                    conflicts = [at for at in conflicts if at > loop.time() - RIVAL_WINDOW]
                    conflicts.append(loop.time())
                    _explain(failed, len(conflicts))
                elif not failures:
                    log.warning("Telegram is not answering (%s). Trying again.", failed.detail)
                failures += 1
                await asyncio.sleep(failed.number or (3 if conflicts else min(failures / 2, 5)))
                painter.excuse()
                continue
            if updates:
                offset = updates[-1]["update_id"] + 1
                batch = asyncio.ensure_future(_handle(intake, updates))
                await asyncio.shield(batch)
    except asyncio.CancelledError:
        if batch:
            await batch
            with suppress(Failed, TimeoutError):
                await asyncio.wait_for(api.updates(offset, 0), 3)
        raise


def _explain(conflict: Failed, count: int) -> None:
    if "webhook" in conflict.detail:
        raise Problem(WEBHOOK_LIVE)
    if count >= RIVAL_CONFLICTS:
        raise Problem(SECOND_POLLER)
    if count == 1:
        log.warning(SECOND_POLLER)


async def _handle(intake: Intake, updates: list[dict[str, Any]]) -> None:
    """Chats side by side, and each chat's updates in order."""
    by_chat = defaultdict(list)
    for update in updates:
        chat = None
        with suppress(LookupError, TypeError):
            chat = str(update.get("callback_query", update)["message"]["chat"]["id"])
        by_chat[chat].append(update)

    async def in_order(queue: list[dict[str, Any]]) -> None:
        for update in queue:
            await intake.handle(update)

    await asyncio.gather(*map(in_order, by_chat.values()))
