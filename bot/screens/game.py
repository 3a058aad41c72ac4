"""What a game adds to the screens that all games share."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple, cast

from msgspec import Struct

from bot.screens.choices import Choices
from bot.screens.layout import Happening, Layout
from bot.screens.scene import Scene
from bot.screens.screen import faces
from bot.screens.texts import Texts
from bot.table.actions import Verb
from bot.table.game import GAMES, Game, Options, game_of
from bot.texts import Language
from engine.cards import Card, Cards


class Hand(Struct):
    """A game's part of a hand."""

    cards: str
    story: list[str] = []  # the last move, or all since the viewer's where there is no board
    news: list[str] = []  # what has befallen the viewer
    advice: list[str] = []  # above the hint that explains the buttons


class Command(NamedTuple):
    name: str
    verb: str
    spelling: str
    help: str
    spoken: list[str]  # lines of chat that count as the command


class GameWithScreens(Game):
    """The one record of a game. Texts are Telegram HTML, except for labels and `account`."""

    @abstractmethod
    def mode_name(self, mode: str, language: Language) -> str: ...

    @abstractmethod
    def rules(self, options: Options, language: Language) -> list[list[str]]:
        """In paragraphs. The first goes right under the title."""

    @abstractmethod
    def layout(self, scene: Scene) -> Layout: ...

    @abstractmethod
    def choices(self, scene: Scene) -> Choices:
        """Asked only for a seat that is on turn."""

    def centre(self, scene: Scene) -> list[str]:
        """What lies in the middle of the table."""
        return []

    def holding(self, scene: Scene, seat: int, *, brief: bool) -> str:
        """What everybody may know of a seat's cards."""
        return scene.texts.cards(self.layout(scene).holdings[seat].count)

    def story(self, scene: Scene, count: int) -> list[str]:
        """The last moves."""
        return []

    def own_cards(self, scene: Scene) -> Cards:
        """For a toast, which may stand in for a missing hand."""
        return tuple(map(Card, self.layout(scene).hand))

    def hand(self, scene: Scene, *, private: bool) -> Hand:
        return Hand(faces(self.own_cards(scene)))

    def remarks(self, scene: Scene, hint: str) -> list[str]:
        """The page's lines for a viewer or an onlooker, given the hint of their choices."""
        return [hint]

    def happenings(self, scene: Scene, entries: list[str]) -> list[Happening]:
        """What the page shows for the latest entries of the round's log."""
        return []

    def log(self, scene: Scene, entries: list[str]) -> list[str]:
        """The round's whole log in words, the same for every viewer."""
        return []

    def verb_labels(self, scene: Scene) -> Mapping[str, str]:
        """Those of the game's own verbs that get a button, which works out of turn too."""
        return {}

    def account(self, detail: object, language: Language) -> str:
        """A `Reply`'s detail."""
        return str(detail)

    def notes(self, notes: tuple[str, ...], language: Language) -> list[str]:
        return list(notes)

    def offer(self, offer: tuple[str, ...], language: Language) -> list[str]:
        return list(offer)

    def special_moves(self, count: int, language: Language) -> str:
        return ""

    def scoring(self, options: Options, language: Language) -> str:
        """How a round of a match gives points, in plain words."""
        return Texts.of(language).scoring

    def loser(self, language: Language) -> str:
        """What the last one is called."""
        return Texts.of(language).loser

    def house_rule(self, rule: str, value: int, language: Language) -> str:
        return f"{rule}: {value}"

    def differences(self, options: Options, language: Language) -> list[str]:
        """From the game as it is usually played."""
        chosen = [(rule, n) for rule, n in options.house.items() if n != self.house_rules[rule][0]]
        return [self.house_rule(rule, value, language) for rule, value in chosen]

    def how_to_play(self, options: Options, language: Language) -> list[str]:
        """In a few lines."""
        return self.rules(options, language)[0]

    def commands(self, language: Language) -> list[Command]:
        return []


# The table's registry, as `plug_in` fills it.
SCREENS = cast(Mapping[str, GameWithScreens], GAMES)


def plug_in(game: GameWithScreens) -> None:
    """Buttons and settings are shared by all games, so their names must not collide.

    Two games may share a house rule, and one of them may add values to it.
    """
    clashes = set(game.verbs) & set(Verb)
    for other in (each for each in GAMES.values() if each.name != game.name):
        clashes |= game.modes.keys() & other.modes.keys()
        for rule in game.house_rules.keys() & other.house_rules.keys():
            own = set(game.house_rules[rule])
            theirs = set(other.house_rules[rule])
            if not (own <= theirs or theirs <= own):
                clashes.add(rule)
    if clashes:
        raise ValueError(f"{game.name} cannot use {', '.join(sorted(clashes))}")
    GAMES[game.name] = game


def screens_of(mode: str) -> GameWithScreens:
    return SCREENS[game_of(mode).name]


def mode_name(mode: str, language: Language) -> str:
    return screens_of(mode).mode_name(mode, language)


def title(mode: str, language: Language) -> str:
    return f"🎴 <b>{mode_name(mode, language)}</b>"


def table_title(scene: Scene) -> str:
    number = f" · {scene.texts.table_number(scene.label)}" if scene.label else ""
    return title(scene.settings.mode, scene.language) + number
