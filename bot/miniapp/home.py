"""The home page, which shows a person's tables, buttons that open a new one, and their scores."""

from functools import partial

from msgspec import Raw, Struct

from bot.miniapp.identity import Visitor
from bot.miniapp.line import Line, Message, encode
from bot.miniapp.refusals import Reason, TurnedAway
from bot.miniapp.texts import MiniAppTexts, as_lines, as_text, without_commands
from bot.requests.context import locale_of
from bot.requests.info import own_scenes
from bot.requests.mini_app import MiniAppRequests, game_in_the_way
from bot.scores.screens import own_record
from bot.screens.buttons import Key, pack, unpack
from bot.screens.game import mode_name
from bot.screens.info import table_status
from bot.screens.lobby import share_button
from bot.screens.questions import game_name
from bot.screens.scene import scene
from bot.screens.texts import Texts
from bot.store.records.documents import Group, Person
from bot.store.store import Store
from bot.store.transaction import Transaction
from bot.table import ladder
from bot.table.act import as_wished
from bot.table.actions import SURE, Action, Verb
from bot.table.game import GAMES, game_of
from bot.table.settings import Settings
from bot.texts import Language

# A page sends this as its table to go home. With no table, the launch data would choose one.
HOME = "home"


class OwnTable(Struct):
    id: str
    name: str
    status: str
    on_turn: bool


class HomeView(Struct):
    language: Language
    title: str
    tables: list[OwnTable]
    no_tables: str
    friends: Key
    alone_title: str
    alone: list[Key]
    record: list[str]  # The first line is the heading.
    reconnecting: str


class Question(Struct):
    yes: Key
    no: str


class HomeVisit:
    """Serves one open home page, and draws it again whenever the page sends a heartbeat."""

    def __init__(
        self, store: Store, requests: MiniAppRequests, line: Line, visitor: Visitor, usual: Language
    ) -> None:
        self._store = store
        self._requests = requests
        self._line = line
        self._visitor = visitor
        self._usual = usual
        self._shown = b""

    async def hear(self, message: Message) -> None:
        if self._store.now() > self._visitor.expires:
            raise TurnedAway(Reason.EXPIRED)
        if message.tap is not None:
            return await self._open(message.tap)
        view = self._shown if message.visible is False else await self._store.update(self._draw)
        news = {"home": Raw(view)} if view != self._shown else {}
        self._shown = view
        return await self._line.send(now=self._store.now(), **news)

    async def _open(self, data: str) -> None:
        action = unpack(data)
        visitor = self._visitor
        if not action or action.table or action.verb not in (Verb.NEW, Verb.FRIENDS):
            raise TurnedAway(Reason.MALFORMED)
        if question := await self._store.update(partial(self._question, action)):
            return await self._line.send(question=question)
        table, why_not = await self._requests.open(
            visitor.user, visitor.name, visitor.app_language, action
        )
        if not table:
            return await self._line.send(
                answer={"text": without_commands(why_not), "refused": True}
            )
        share = await self._store.update(partial(self._share_url, table))
        return await self._line.send(go={"table": table, "share": share})

    async def _question(self, action: Action, tx: Transaction) -> Question | None:
        """Asks whether to stop the running solo game, since a person can have only one."""
        document = await game_in_the_way(tx, self._visitor.user, action)
        if not document or SURE in action.arg.split(","):
            return None
        language = await self._language(tx)
        texts = Texts.of(language)
        settings = document.table.settings
        running = mode_name(settings.mode, language)
        wanted = mode_name(as_wished(settings, action.arg).mode, language)
        sure = pack(Action(Verb.NEW, f"{action.arg},{SURE}"))
        ask = MiniAppTexts.of(language).stop_for(running, wanted)
        return Question(Key(texts.answers[Verb.STOP], sure, "danger", ask=ask), texts.back)

    async def _language(self, tx: Transaction) -> Language:
        settings = (await tx.load(Group, self._visitor.user)).settings
        locale = await locale_of(tx, self._visitor.user, self._visitor.app_language)
        return locale.within(settings.language, self._usual, alone=True)

    async def _share_url(self, table_id: str, tx: Transaction) -> str:
        document = await tx.table(table_id)
        if not (document and document.table.venue.by_invitation):
            return ""
        return share_button(scene(document.table), self._requests.links).url or ""

    async def _draw(self, tx: Transaction) -> bytes:
        user = self._visitor.user
        await tx.fetch(tx.key(Person.KIND, user), tx.key(Group.KIND, user))
        person = await tx.load(Person, user)
        settings = (await tx.load(Group, user)).settings
        language = await self._language(tx)
        texts = Texts.of(language)
        tables = [
            OwnTable(each.table, game_name(each), as_text(table_status(each)), each.on_turn)
            for each in await own_scenes(tx, user, language)
        ]
        record = as_lines(own_record(person.scores, language).text.split("\n"))
        view = HomeView(
            language,
            MiniAppTexts.of(language).home,
            tables,
            as_text(texts.no_tables),
            Key(texts.play_with_friends, pack(Action(Verb.FRIENDS)), "success"),
            texts.play_solo,
            _ladders(person, settings, texts),
            list(map(without_commands, record)),
            MiniAppTexts.of(language).reconnecting,
        )
        return encode(view)


def _ladders(person: Person, settings: Settings, texts: Texts) -> list[Key]:
    """Returns a solo button for each game, and one for the variant last chosen, such as Mao."""
    keys = []
    plain_modes = [next(iter(game.modes)) for game in GAMES.values()]
    for mode in dict.fromkeys([*plain_modes, settings.mode]):
        step = texts.step(person.steps.get(game_of(mode).name, 1), ladder.TOP)
        label = f"{mode_name(mode, texts.language)} · {step}"
        keys.append(Key(label, pack(Action(Verb.NEW, f"mode={mode}")), "primary"))
    return keys
