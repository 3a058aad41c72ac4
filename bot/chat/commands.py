"""What each command does."""

from bot.chat.api import Api
from bot.chat.pace import Pace, Quota
from bot.chat.plays import at_table
from bot.chat.visit import Visit
from bot.screens import pages
from bot.screens.buttons import linked_table
from bot.screens.rulebook import rules_page
from bot.screens.scores import leaderboard, own_record
from bot.screens.screen import Screen
from bot.screens.texts import TEXTS
from bot.store.documents import Leaderboard, Person
from bot.store.statistics import forget_person
from bot.table.actions import Action, Said, Verb
from bot.table.settings import MODES, Language

_VERBS = {
    "new": Verb.NEW,
    "join": Verb.JOIN,
    "leave": Verb.LEAVE,
    "deal": Verb.DEAL,
    "hand": Verb.LOOK,
    "table": Verb.BRING_DOWN,
    "olsen": Verb.CALL,
    "knock": Verb.KNOCK,
    "stop": Verb.STOP,
    "settings": Verb.PANEL,
}
_FROM_AFAR = {  # what a private chat can do at a group's table
    Verb.LOOK: Verb.TO_PRIVATE,
    Verb.BRING_DOWN: Verb.TO_PRIVATE,
    Verb.CALL: Verb.CALL,
    Verb.KNOCK: Verb.KNOCK,
    Verb.LEAVE: Verb.LEAVE,
}
_MODES = {mode: mode for mode in MODES} | {"vriatter": "standard"}
_MODES |= {name.lower().replace(" ", ""): m for t in TEXTS.values() for m, name in t.modes.items()}
_APP_LANGUAGES: dict[str, Language] = {"": "en", "nb": "nb", "no": "nb", "nn": "nb"}


async def command(visit: Visit) -> None:
    request = visit.request
    if request.private and request.command == "start" and (linked := linked_table(request.text)):
        return await at_table(visit, Action(Verb.TO_PRIVATE, table=linked))
    if request.command == "new" and request.text:
        if mode := _MODES.get(request.text.lower().replace(" ", "")):
            return await at_table(visit, Action(Verb.NEW, f"mode={mode}"))
        return await visit.say(Said.NO_SUCH_MODE, await visit.table_here())
    if verb := _VERBS.get(request.command):
        if request.private and verb in _FROM_AFAR and (afar := await _group_table(visit)):
            return await at_table(visit, Action(_FROM_AFAR[verb], table=afar))
        return await at_table(visit, Action(verb))
    settings, language = await visit.settings(await visit.table_here())
    match request.command:
        case "rules":
            screen = rules_page(settings, language)
        case "stats" if request.private:
            screen = own_record((await visit.tx.load(Person, request.chat)).score, language)
        case "stats":
            scores = (await visit.tx.load(Leaderboard, request.chat)).scores
            return await visit.reply(leaderboard(scores.values(), language), public=True)
        case "privacy":
            screen = Screen(TEXTS[language].privacy)
        case "forgetme":
            return await _forget(visit, language)
        case "start" if request.private:
            screen = pages.welcome(language, visit.setup.bot)
        case "start" if request.text == "play":
            return None  # the add-to-group link sends this, and the greeting has gone out
        case "start" | "greet":
            screen = Screen(TEXTS[language].greeting)
        case _:
            screen = pages.help_page(language)
    return await visit.reply(screen)


async def _forget(visit: Visit, language: Language) -> None:
    user, said = visit.request.user, TEXTS[language].said
    await visit.reply(Screen(said[Said.FORGOTTEN if user else Said.ANONYMOUS]))
    if user:
        await forget_person(visit.tx, user)
        for kind in (Pace, Quota):
            visit.tx.delete(kind.KIND, user)


async def _group_table(visit: Visit) -> str:
    """The open table that this person last sat down at, unless that is the private chat's own."""
    user = visit.request.chat
    for table_id in reversed((await visit.tx.load(Person, user)).tables):
        table = await visit.tx.table(table_id)
        if table and table.is_open and table.seat_of(user):
            return "" if table.solo else table_id
    return ""


async def register(api: Api) -> None:
    """In groups the commands are ephemeral, so that neither they nor their answers are seen."""
    for code, language in _APP_LANGUAGES.items():
        for scope in ("default", "all_group_chats"):
            ephemeral = {"is_ephemeral": True} if scope == "all_group_chats" else {}
            listed = [
                {"command": name, "description": does, **ephemeral}
                for name, does in pages.commands(language).items()
            ]
            await api.call(
                "setMyCommands", commands=listed, scope={"type": scope}, language_code=code or None
            )
