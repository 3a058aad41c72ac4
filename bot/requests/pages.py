"""The commands that change no table."""

from bot.painting.pace import Pace
from bot.requests.context import Context
from bot.requests.replies import reply, tell
from bot.screens import pages, questions
from bot.screens.scene import Scene, scene
from bot.screens.screen import Screen, plain
from bot.screens.texts import Texts
from bot.store.forgetting import forget_person
from bot.store.lookup import tables_of
from bot.store.records.documents import Person
from bot.store.transaction import Transaction
from bot.table.actions import SURE, Action, Notice
from bot.texts import Language

TABLES_LISTED = 12


async def welcome(context: Context) -> None:
    language, user = await _language(context), context.request.chat
    unasked = (await context.tx.load(Person, user)).unasked
    listed = await own_scenes(context.tx, user, language)
    await reply(context, pages.welcome(language, context.setup.links.bot, listed, unasked=unasked))


async def tables(context: Context) -> None:
    language = await _language(context)
    if not context.request.private:
        return await reply(context, Screen(Texts.of(language).tables_are_private))
    listed = await own_scenes(context.tx, context.request.chat, language)
    return await reply(context, pages.own_tables(language, listed))


async def own_scenes(tx: Transaction, user: int, language: Language) -> list[Scene]:
    """Of the open tables that a person sits at or queues for, first those that wait for them."""
    listed = [each.table for each in await tables_of(tx, user) if each.table.is_open]
    own = [table for table in listed if table.is_in_game(user) or table.queued(user)]
    scenes = [scene(table, table.seat_of(user), language=language) for table in reversed(own)]
    return sorted(scenes, key=lambda each: not each.on_turn)[:TABLES_LISTED]


async def greet(context: Context) -> None:
    await reply(context, Screen(Texts.of(await _language(context)).greeting))


async def help_page(context: Context) -> None:
    language = await _language(context)
    await reply(context, pages.help_page(language, private=context.request.private))


async def rules(context: Context) -> None:
    settings, language = await context.settings(await context.game_in_sight())
    await reply(context, pages.rules_page(settings, language))


async def privacy(context: Context) -> None:
    await reply(context, Screen(Texts.of(await _language(context)).privacy))


async def nobody_else_saw(context: Context) -> None:
    await tell(context, Notice.UNSEEN, await context.table_here())


async def forget_me(context: Context) -> None:
    """It only asks, since one tap on the command in /privacy is enough to send it."""
    if context.request.user:
        await reply(context, questions.really_forget(await _language(context)))
    else:
        await tell(context, Notice.ANONYMOUS, await context.table_here())


async def _language(context: Context) -> Language:
    return await context.language(await context.table_here())


async def forget(context: Context, action: Action) -> None:
    """The flood quota stays, or this would be a way round it. It is gone in a minute."""
    request = context.request
    if action.arg != SURE or not request.user:
        return
    await tell(context, Notice.FORGOTTEN, await context.table_here())
    # The answer takes the question's place, unless the whole group can see that.
    is_own = request.private or bool(request.ephemeral)
    if is_own and await context.book(ephemeral=not request.private):
        context.response.edit = Screen(plain(context.response.toast))
    groups = await forget_person(context.tx, request.user, request.chat)
    await context.tx.fetch(*(context.tx.key(Pace.KIND, group) for group in groups))
    for group in groups:
        (await context.tx.load(Pace, group)).unreachable.pop(request.user, None)
