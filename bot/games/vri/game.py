"""Vri åtter, as the table and the screens know it."""

from bot.games.vri import rulebook
from bot.games.vri.choices import choices
from bot.games.vri.hand import hand, remarks
from bot.games.vri.happenings import happenings, log
from bot.games.vri.layout import layout
from bot.games.vri.modes import HOUSE_RULES, MODES, law_from_text
from bot.games.vri.replies import CALL, KNOCK, Deeds, VriNotice
from bot.games.vri.round import VriRound, deal_round
from bot.games.vri.story import last_moves, offence
from bot.games.vri.texts import VriTexts
from bot.screens.game import Command, GameWithScreens
from bot.screens.scene import Scene
from bot.screens.screen import SIGNS, face, faces
from bot.table.actions import Role
from bot.table.game import Options
from bot.texts import Language
from engine import MAX_PLAYERS, MIN_PLAYERS, Refusal, View, match_goal

VERBS = {CALL: Role.PLAYING, KNOCK: Role.IN_GAME}
HOUSE_BY_MODE = {name: mode.house for name, mode in MODES.items()}


class Vri(GameWithScreens):
    name = "vri"
    round_type = VriRound
    seats = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    modes = HOUSE_BY_MODE
    unlisted = ("olsen",)
    house_rules = HOUSE_RULES
    verbs = VERBS

    deal = staticmethod(deal_round)
    match_goal = staticmethod(match_goal)
    layout = staticmethod(layout)
    happenings = staticmethod(happenings)
    log = staticmethod(log)
    choices = staticmethod(choices)
    hand = staticmethod(hand)
    remarks = staticmethod(remarks)
    story = staticmethod(last_moves)
    rules = staticmethod(rulebook.rules_in_full)
    how_to_play = staticmethod(rulebook.how_to_play)
    differences = staticmethod(rulebook.differences)

    def centre(self, scene: Scene) -> list[str]:
        texts = VriTexts.of(scene.language)
        view: View = scene.view.position
        named = "" if view.suit is view.top.suit else f" → {SIGNS[view.suit]}"
        parts = [f"{texts.top_card}: <b>{face(view.top)}{named}</b>"]
        if view.owed:
            parts.append(f"+{view.owed}")
        if view.direction < 0:
            parts.append(texts.reversed)
        return [" · ".join(parts)]

    def holding(self, scene: Scene, seat: int, *, brief: bool) -> str:
        view: View = scene.view.position
        held = str(view.sizes[seat]) if brief else scene.texts.cards(view.sizes[seat])
        return f"{held} ☝️" if seat in view.called else held

    def verb_labels(self, scene: Scene) -> dict[str, str]:
        texts = VriTexts.of(scene.language)
        call = rulebook.call(scene.settings.options, texts)
        return {} if scene.slow else {CALL: call, KNOCK: texts.knock}

    def account(self, detail: object, language: Language) -> str:
        texts = VriTexts.of(language)
        if isinstance(detail, Refusal):
            return texts.refusals[detail]
        if isinstance(detail, VriNotice):
            return texts.notices[detail]
        assert isinstance(detail, Deeds)
        parts = [
            *(texts.quote(texts.phrases[phrase]) for phrase in detail.says),
            texts.you_played(faces(detail.played)) if detail.played else "",
            texts.your_breach(offence(texts, detail.breach)) if detail.breach else "",
            texts.you_drew(faces(detail.drawn)) if detail.drawn else "",
            texts.you_passed if detail.passed else "",
        ]
        return " ".join(filter(None, parts))

    def notes(self, notes: tuple[str, ...], language: Language) -> list[str]:
        listed = [f"• {law}" for law in self.offer(notes, language)]
        return [VriTexts.of(language).revealed, *listed] if notes else []

    def offer(self, offer: tuple[str, ...], language: Language) -> list[str]:
        return rulebook.laws(map(law_from_text, offer), VriTexts.of(language))

    def scoring(self, options: Options, language: Language) -> str:
        return VriTexts.of(language).scoring[MODES[options.mode].rules.wild]

    def special_moves(self, count: int, language: Language) -> str:
        return VriTexts.of(language).knocks(count)

    def mode_name(self, mode: str, language: Language) -> str:
        return VriTexts.of(language).modes[mode]

    def house_rule(self, rule: str, value: int, language: Language) -> str:
        return VriTexts.of(language).house_rules[f"{rule}={value}"]

    def commands(self, language: Language) -> list[Command]:
        texts = VriTexts.of(language)
        return [
            Command(
                name,
                verb,
                texts.command_names[name],
                texts.command_help[name],
                spoken=[line.strip() for line in texts.spoken[name].split(",")],
            )
            for name, verb in (("olsen", CALL), ("knock", KNOCK))
        ]
