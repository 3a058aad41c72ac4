"""A stock python-telegram-bot webhook bot with no logic or storage: it replays recorded calls."""

import json
import os
import sys
from pathlib import Path

from telegram import InlineKeyboardMarkup, Update
from telegram.ext import Application, TypeHandler


def prepared(fields):
    """Keyboards are built before the clock starts, which only flatters this bot."""
    if markup := fields.get("reply_markup"):
        return fields | {"reply_markup": InlineKeyboardMarkup.de_json(markup)}
    return fields


def main():
    recorded = json.loads(Path(sys.argv[1]).read_text())
    script = {int(n): [(m, prepared(f)) for m, f in calls] for n, calls in recorded.items()}

    async def replay(update, context):
        bot = context.bot
        for method, fields in script.get(update.update_id, ()):
            if "phemeral" in method:
                await bot.do_api_request(method, fields)
            else:
                extra = {
                    name: v for name, v in fields.items() if name.startswith(("eph", "reply_p"))
                }
                known = {name: value for name, value in fields.items() if name not in extra}
                await getattr(bot, method)(**known, api_kwargs=extra)

    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"]).concurrent_updates(True)
    app = builder.base_url(os.environ["TELEGRAM_API_URL"] + "/bot").build()
    app.add_handler(TypeHandler(Update, replay))
    url, port = os.environ["WEBHOOK_URL"], int(os.environ["PORT"])
    app.run_webhook("127.0.0.1", port, "hook", webhook_url=url, secret_token="stock")


main()
