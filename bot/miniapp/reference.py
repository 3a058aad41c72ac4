"""What a page needs that no move changes: its words, the rules and the settings."""

from msgspec import Struct

from bot.miniapp.company import Reaction
from bot.miniapp.texts import PageTexts, as_lines, as_text
from bot.screens.buttons import Key, pack
from bot.screens.game import mode_name, rulebook_of
from bot.screens.panel import house_rule_changes, length_label
from bot.screens.texts import Texts
from bot.table.actions import Action, Notice, Verb
from bot.table.game import listed_modes
from bot.table.model import Table
from bot.table.settings import CLOCKS
from bot.texts import Language, languages
from engine.cards import DECK
from engine.match import Length


class Setting(Struct):
    title: str
    keys: list[Key]


class Reference(Struct):
    language: Language
    words: dict[str, str]
    names: dict[str, str]  # of cards and suits, for screen readers
    reactions: dict[str, str]  # each sign with its name
    rules: list[list[str]]
    settings: list[Setting]


def basis(table: Table, language: Language) -> object:
    """The reference stays the same for as long as this does."""
    sets_the_target = len(table.seats) if table.settings.match else 0
    return language, table.language, table.settings, table.number, table.phase, sets_the_target


def reference(table: Table, language: Language) -> Reference:
    own, texts, settings = PageTexts.of(language), Texts.of(language), table.settings
    words = {
        "menu": own.menu,
        "play": own.play,
        "stock": own.stock,
        "pile": own.pile,
        "faceDown": own.face_down,
        "suitInForce": own.suit_in_force,
        "timeLeft": own.time_left,
        "reconnecting": own.reconnecting,
        "unreachable": own.unreachable,
        "dealsIn": texts.deals_itself("{time}"),
        "fourColours": own.four_colours,
        "log": own.log,
        "emptyLog": own.empty_log,
        "sounds": own.sounds,
        "showReactions": own.show_reactions,
        "present": own.present,
        "notYourTurn": own.not_your_turn,
        "freeSeat": own.free_seat,
        "yourCards": texts.your_cards,
        "howToPlay": texts.how_to_play,
        "settings": texts.settings,
        "removeSomebody": texts.remove_somebody,
        "whomToRemove": as_text(texts.notices[Notice.WHOM_TO_REMOVE]),
        "home": own.home,
        "back": texts.back,
        "close": texts.close,
    }
    names = {str(c): own.card(own.ranks.get(c.rank, c.rank), own.suits[c.suit]) for c in DECK}
    names |= {str(suit): name for suit, name in own.suits.items()}
    rules = [as_lines(part) for part in rulebook_of(settings, language).rules]
    reactions = {str(each): own.reactions[each.name.lower()] for each in Reaction}
    return Reference(language, words, names, reactions, rules, _settings(table, language))


def _settings(table: Table, language: Language) -> list[Setting]:
    own, texts, settings = PageTexts.of(language), Texts.of(language), table.settings

    def option(label: str, name: str, value: object, on: bool) -> Key:
        wish = Action(Verb.SET, f"{name}={value}", table.id, table.number)
        return Key(as_text(label), pack(wish), on=on)

    house = [option(*each) for each in house_rule_changes(settings, language)]
    games = [option(mode_name(m, language), "mode", m, m == settings.mode) for m in listed_modes()]
    clocks = [option(texts.clock_label(n), "clock", n, n == settings.clock) for n in CLOCKS]
    locales = [
        option(Texts.of(each).own_name, "language", each, each == table.language)
        for each in languages()
    ]
    kinds = [
        option(label, "match", is_match, is_match == settings.match)
        for label, is_match in ((texts.one_game, False), (texts.match, True))
    ]
    lengths = [
        option(length_label(table, texts, each), "length", each, each == settings.length)
        for each in Length
    ]
    return [
        *([] if table.running else [Setting(own.game, games), Setting(texts.match, kinds)]),
        *([Setting(texts.match_length, lengths)] if settings.match and not table.running else []),
        *([Setting(own.clock, clocks)] if table.venue.has_clock else []),
        Setting(own.table_language, locales),
        *([] if table.running else [Setting(texts.house, house)]),
    ]
