"""Idiot, as the table and the screens know it."""

from itertools import takewhile

from bot.games.idiot.choices import choices
from bot.games.idiot.happenings import happenings, log
from bot.games.idiot.layout import is_turned_down, layout
from bot.games.idiot.round import HOUSE_RULES, Deeds, IdiotRound, Lesson, deal_round
from bot.games.idiot.story import account, last_moves, news
from bot.games.idiot.texts import IdiotTexts
from bot.screens.game import GameWithScreens, Hand
from bot.screens.scene import Scene
from bot.screens.screen import faces
from bot.table.game import Options
from bot.texts import Language
from engine.cards import Cards
from engine.idiot import MAX_PLAYERS, MIN_PLAYERS, STALL_LIMIT, Refusal, View, match_goal
from engine.idiot.rules import TWO_DECKS_FROM
from engine.match import Goal, Length


def _on_table(texts: IdiotTexts, view: View, seat: int) -> list[str]:
    """The face-up cards and then the hidden ones, as far as any are left."""
    hidden = texts.hidden(len(view.blinds[seat])) if view.blinds[seat] else ""
    return [part for part in (faces(view.face_up[seat]), hidden) if part]


def _in_order(texts: IdiotTexts, parts: list[str]) -> str:
    """What is played first, and what comes next."""
    return texts.then(parts[0], parts[1]) if len(parts) > 1 else "".join(parts)


def _lesson(scene: Scene, texts: IdiotTexts) -> str:
    """A novice is also told the aim of the game, until their first move."""
    if not scene.lesson:
        return ""
    lesson = texts.lessons[Lesson(scene.lesson)]
    return f"💡 {lesson}" if scene.moves else f"💡 {texts.rule_aim} {lesson}"


def _stalling(texts: IdiotTexts, view: View) -> list[str]:
    return [texts.stalling(STALL_LIMIT - view.idle)] if view.stalling else []


class Idiot(GameWithScreens):
    name = "idiot"
    round_type = IdiotRound
    seats = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    house_rules = HOUSE_RULES

    deal = staticmethod(deal_round)
    layout = staticmethod(layout)
    happenings = staticmethod(happenings)
    log = staticmethod(log)
    choices = staticmethod(choices)
    story = staticmethod(last_moves)

    def match_goal(self, players: int, length: Length) -> Goal:
        return match_goal(length)

    def centre(self, scene: Scene) -> list[str]:
        texts = IdiotTexts.of(scene.language)
        view: View = scene.view.position
        if view.swapping:
            return [texts.swapping]
        run = list(takewhile(lambda card: card.rank == view.pile[-1].rank, reversed(view.pile)))
        parts = [f"{texts.top_card}: <b>{faces(run) or texts.empty_pile}</b>"]
        if view.pile:
            parts.append(texts.pile_size(len(view.pile)))
        if view.stock_size:
            parts.append(texts.stock_size(view.stock_size))
        if is_turned_down(view):
            parts.append(texts.turned_down)
        return [" · ".join(parts), *_stalling(texts, view)]

    def holding(self, scene: Scene, seat: int, *, brief: bool) -> str:
        texts = IdiotTexts.of(scene.language)
        view: View = scene.view.position
        parts = _on_table(texts, view, seat)
        if view.sizes[seat] and brief:
            return scene.texts.cards(view.total(seat))
        if view.sizes[seat]:
            parts.insert(0, texts.in_hand(view.sizes[seat]))
        return _in_order(texts, parts)

    def hand(self, scene: Scene, *, private: bool) -> Hand:
        texts = IdiotTexts.of(scene.language)
        view: View = scene.view.position
        on_table = _in_order(texts, _on_table(texts, view, scene.seat or 0))
        just_forced = scene.view.forced and view.history[-1].seat == scene.seat  # its news tells
        return Hand(
            story=[] if just_forced else last_moves(scene, 1, since_own_turn=private),
            news=[
                *news(texts, scene.view),
                texts.on_your_table(on_table) if view.hand and on_table else "",
            ],
            advice=[_lesson(scene, texts)],
            cards=faces(view.hand) or on_table,
        )

    def own_cards(self, scene: Scene) -> Cards:
        view: View = scene.view.position
        return view.hand or (() if view.seat is None else view.face_up[view.seat])

    def remarks(self, scene: Scene, hint: str) -> list[str]:
        texts = IdiotTexts.of(scene.language)
        view: View = scene.view.position
        advice = _lesson(scene, texts) or hint or (texts.swapping if view.swapping else "")
        return [*_stalling(texts, view), *news(texts, scene.view), advice]

    def account(self, detail: object, language: Language) -> str:
        texts = IdiotTexts.of(language)
        if isinstance(detail, Refusal):
            return texts.refusals[detail]
        assert isinstance(detail, Deeds)
        return account(texts, detail)

    def special_moves(self, count: int, language: Language) -> str:
        return IdiotTexts.of(language).burns(count)

    def loser(self, language: Language) -> str:
        return IdiotTexts.of(language).loser

    def mode_name(self, mode: str, language: Language) -> str:
        return IdiotTexts.of(language).name

    def house_rule(self, rule: str, value: int, language: Language) -> str:
        return IdiotTexts.of(language).house_rules[f"{rule}={value}"]

    def rules(self, options: Options, language: Language) -> list[list[str]]:
        texts = IdiotTexts.of(language)
        points = [
            *([] if options.house["no_swapping"] else [texts.rule_swap]),
            texts.rule_play,
            texts.rule_special,
            texts.rule_again,
            texts.rule_stuck,
            texts.rule_table,
            *(f"{rule}." for rule in self.differences(options, language)),
            texts.rule_decks(TWO_DECKS_FROM),
            texts.rule_stall(STALL_LIMIT),
        ]
        return [[texts.rule_aim], [f"• {point}" for point in points]]

    def how_to_play(self, options: Options, language: Language) -> list[str]:
        texts = IdiotTexts.of(language)
        return [
            texts.rule_aim,
            *([] if options.house["no_swapping"] else [texts.rule_swap]),
            texts.rule_play,
            texts.rule_special,
            texts.rule_stuck,
            texts.rule_table,
            *(f"{rule}." for rule in self.differences(options, language)),
        ]
