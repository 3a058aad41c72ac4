"""People choose their own names, so a name is tamed before it joins a line of ours."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import count

import regex
from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

WIDTH = 14
LONGEST_READ = 256
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_FLAG = r"\N{WAVING BLACK FLAG}[\U000E0020-\U000E007E]{1,6}\N{CANCEL TAG}"
_SHAPING = r"[\p{Join_Control}\p{Variation_Selector}\N{MONGOLIAN VOWEL SEPARATOR}]"
_UNSEEN = r"[\p{Default_Ignorable_Code_Point}\p{GCB=Control}\p{Cs}\p{Co}\N{BRAILLE PATTERN BLANK}]"
_UNSEEN_UNLESS_NEEDED = regex.compile(f"({_FLAG}|{_SHAPING})|{_UNSEEN}")
_OUR_SIGNS = regex.compile(r"([♠♥♦♣♤♡♢♧▶☝🥇🥈🥉🤖👑]|(?<![\p{L}\p{M}])·|·(?!\p{L}))\p{GCB=Extend}*")
_LOOSE_MARKS = regex.compile(r"(?<!\S)[\p{M}\p{Cf}]+")
# A Burmese syllable has up to six marks. Of the accents that all scripts share, Greek uses three.
_PILED_MARKS = regex.compile(r"\p{Inherited}{3}\K\p{Inherited}+|(?<=\p{M}{6})\p{M}+")
_WIDE = regex.compile(
    r"[\p{EA=Wide}\p{EA=Fullwidth}\p{Emoji_Presentation}\N{VARIATION SELECTOR-16}]"
)
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_AUTOLINKED = regex.compile(r"([/@#$.])(?=\w)")
_NUMBER = regex.compile(r" \(\d+\)$")


def tidy(raw: str, width: int = WIDTH) -> str:
    """One short visible line that Telegram will not turn into a link or a command."""
    kept = ""
    used = 0
    for cluster in regex.findall(r"\X", _legible(raw[:LONGEST_READ])):
        # Only where it joins an accent to its letter, since NFC also swaps some Japanese ones.
        letter = min(cluster, unicodedata.normalize("NFC", cluster), key=len)
        used += 2 if _WIDE.search(letter) else 1
        if used > width or len(kept + letter) > 2 * width:
            kept = kept and kept.rstrip() + "…"
            break
        kept += letter
    kept = _AUTOLINKED.sub("\\1\u2060", kept)
    return f"\u200e{kept}\u200e" if _RIGHT_TO_LEFT.search(kept) else kept


def numbered(name: str) -> Iterator[str]:
    """The name, and then what to call its owner if it could be mistaken for somebody else's."""
    yield name
    yield from (f"{name} ({number})" for number in count(2))


def stands_for(shown: str, name: str) -> bool:
    return bool(shown) and name in (shown, _NUMBER.sub("", shown))


def _legible(raw: str) -> str:
    """Without what cannot be seen, what spills over other lines, and what passes for ours."""
    text = _UNSEEN_UNLESS_NEEDED.sub(r"\1", " ".join(raw.split()))
    for unwanted in (_OUR_SIGNS, _LOOSE_MARKS, _PILED_MARKS):
        text = unwanted.sub("", text)
    return " ".join(text.split())


def skeleton_of(name: str) -> str:
    """Equal for names that look the same, much as the skeleton of Unicode's standard 39."""
    letters = unicodedata.normalize("NFKD", _IGNORABLE.sub("", name))
    skeleton = unicodedata.normalize("NFKD", "".join(map(_prototype, letters)))
    return sha256(skeleton.encode()).hexdigest()[:16]


@lru_cache(4096)
def _prototype(char: str) -> str:
    """The data lists a prototype under each of its look-alikes, and all of those under it."""
    match _look_alikes(char):
        case [letters] if len(letters) > 1:
            return "".join(map(_prototype, letters))
        case [other] if len(_look_alikes(other)) > 1:
            return other
        case [other]:
            return min(char, other)
    return char


def _look_alikes(char: str) -> list[str]:
    """The data has right-to-left letters between left-to-right marks."""
    found = confusables_data.get(char) or confusables_data.get(f"\u200e{char}\u200e", [])
    return [each["c"].strip("\u200e") for each in found]
