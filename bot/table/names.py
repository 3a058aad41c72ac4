"""People choose their own names, so a name is tamed before it joins a line of ours."""

import re
import unicodedata
from collections.abc import Container

WIDTH = 14
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u034f\ufe0f"
_OUR_SIGNS = "♠♥♦♣♤♡♢♧▶☝🥇🥈🥉🤖·"
_AUTOLINKED = re.compile(r"([/@#$.])(?=\w)")


def tidy(raw: str, width: int = WIDTH) -> str:
    """One short visible line that Telegram will not turn into a link or a command."""
    kept, used, marks = "", 0, 0
    for char in " ".join(unicodedata.normalize("NFC", raw).split()):
        category = unicodedata.category(char)
        marks = marks + 1 if category[0] == "M" else 0
        if category in ("Cc", "Cf", "Cs", "Co") or char in _BLANKS + _OUR_SIGNS or marks > 2:
            continue
        used += 0 if marks else 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > width or len(kept) >= 2 * width:
            kept = kept.rstrip() + "…"
            break
        kept += char
    if not used:
        return ""
    kept = _AUTOLINKED.sub("\\1\u2060", kept.strip())
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in kept):
        return f"\u200e{kept}\u200e"
    return kept


def distinct(name: str, taken: Container[str]) -> str:
    numbered = (f"{name} ({number})" for number in range(2, 99))
    return next(option for option in (name, *numbered) if option not in taken)
