"""The rules in force, put into words. It is given the open rules only."""

from bot.screens.screen import Screen, paragraphs
from bot.screens.texts import TEXTS, Texts
from bot.table.settings import HOUSE_LAWS, HOUSE_RULES, Language, Settings
from engine import Law, Rules

STANDARD = Rules()


def title(settings: Settings, texts: Texts) -> str:
    return f"🎴 <b>{texts.modes[settings.mode]}</b>"


def call(settings: Settings, texts: Texts) -> str:
    return "Olsen!" if settings.value("olsen") else texts.call


def laws(listed: tuple[Law, ...], texts: Texts) -> list[str]:
    by_trigger: dict[str, list[str]] = {}
    for law in listed:
        by_trigger.setdefault(law.trigger, []).append(texts.effect(law.effect, law.number))
    return [f"{texts.triggers[name]}: {texts.both(does)}" for name, does in by_trigger.items()]


def revealed(secrets: tuple[Law, ...], texts: Texts) -> list[str]:
    return [texts.revealed, *(f"• {law}" for law in laws(secrets, texts))] if secrets else []


def differences(settings: Settings, texts: Texts) -> list[str]:
    rules = settings.rules
    found = [
        texts.secret_rules if rules.mao else "",
        "" if rules.sets else texts.one_card_a_turn,
        texts.draw_limit(rules.max_draws) if rules.max_draws != STANDARD.max_draws else "",
        texts.is_wild(texts.triggers[rules.wild]) if rules.wild != STANDARD.wild else "",
    ]
    options = (
        o for o in HOUSE_RULES if o not in HOUSE_LAWS and settings.value(o) != HOUSE_RULES[o][0]
    )
    found += [texts.house_rules[option](settings.value(option)) for option in options]
    return [*filter(None, found), *laws(rules.laws, texts)]


def rules_page(settings: Settings, language: Language) -> Screen:
    texts, rules = TEXTS[language], settings.rules
    points = [
        texts.rule_follow,
        texts.rule_sets if rules.sets else f"{texts.one_card_a_turn}.",
        texts.rule_wild(texts.triggers[rules.wild], rules.wild_finish),
        texts.rule_first_turn if rules.first_turn_ban else "",
        texts.rule_draw(rules.max_draws),
        *(f"{law}." for law in laws(rules.laws, texts)),
        texts.rule_call(call(settings, texts)),
        texts.rule_ending(rules.play_on),
    ]
    opening = [title(settings, texts), texts.rule_aim(rules.hand_size)]
    bullets = [f"• {point}" for point in points if point]
    return Screen(paragraphs(opening, bullets, [texts.rule_mao if rules.mao else ""]))
