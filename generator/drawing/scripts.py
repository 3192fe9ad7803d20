"""What a writing system asks of its text: shaping, clusters kept whole, and a direction."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby

# All but the alphabets, symbols and ideographs that are set one after another from the left.
# It takes milliseconds to compile, which text of Latin-1 and punctuation is spared.
_NOT_PLAIN = (
    "[^\0-\u058f\u10a0-\u10ff\u1c80-\u1cbf\u1d00-\ua7ff\uac00-\ud7a3\ue000-\ufb17\uff00-\uffef"
    "\U0001d400-\U0001d7ff\U0001f000-\U0003ffff]"
)
_WESTERN = re.compile("[\0-\xac\xae-\xff\u2010-\u2027]*")
# The letters of flags, and skin tones, which join the character before them.
_EMOJI_PARTS = re.compile("[\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]")
_MARKS_AND_CONTROLS = ("Mn", "Mc", "Me", "Cf")
# A virama ties the next consonant on, though Unicode's clusters allow for it in only some scripts.
_CLUSTER = r"\X(?:(?<=\p{ccc=9}\u200d?)(?=\p{L})\X)*"
_OF_ANY_SCRIPT = ("Zyyy", "Zinh", "Zzzz")
# Babel knows this too, but would add its slow import to every kit.
_LANGUAGES_FROM_RIGHT = {
    "ar",
    "arc",
    "ckb",
    "dv",
    "fa",
    "he",
    "iw",
    "ks",
    "lrc",
    "mzn",
    "nqo",
    "prs",
    "ps",
}
_LANGUAGES_FROM_RIGHT |= {"sd", "syr", "ug", "ur", "yi"}
_SCRIPTS_FROM_RIGHT = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}
_DIRECTION_MARKS = {"\u200e": False, "\u200f": True, "\u061c": True}


def is_complex(text: str) -> bool:
    """Say whether text has a script whose letters join, change places or run from the right."""
    return not _WESTERN.fullmatch(text) and any(
        unicodedata.category(character)[0] in "LN" for character in re.findall(_NOT_PLAIN, text)
    )


@lru_cache(maxsize=8192)
def needs_shaping(text: str) -> bool:
    """Say whether text takes more than a glyph for each character, from left to right."""
    return not _WESTERN.fullmatch(text) and (
        bool(re.search(_NOT_PLAIN, text) or _EMOJI_PARTS.search(text))
        or any(unicodedata.category(character) in _MARKS_AND_CONTROLS for character in text)
    )


def clusters(text: str) -> list[str]:
    """Split text into what a reader takes for single letters: each with its marks, or conjunct."""
    if not needs_shaping(text):
        return list(text)
    import regex

    return regex.findall(_CLUSTER, text)


def has_emoji(text: str) -> bool:
    """Say whether text has an emoji, or a part of a flag."""
    import regex

    return bool(regex.search(r"[\p{Emoji}--\p{ASCII}]", text, regex.V1))


def visible(text: str) -> str:
    """Drop the joiners, direction marks and the like, for which a font needs no glyph."""
    import regex

    return regex.sub(r"\p{Default_Ignorable_Code_Point}", "", text)


def scripts_of(text: str) -> list[str]:
    """Name each character's script. Spaces, digits and marks take that of the letters before."""
    from fontTools.unicodedata import script

    own = [script(character) for character in text]
    current = next((name for name in own if name not in _OF_ANY_SCRIPT), "Latn")
    return [current := current if name in _OF_ANY_SCRIPT else name for name in own]


def is_written_from_right(language: str) -> bool:
    """Say whether a language, given by a tag such as he or pa-Arab, runs from right to left."""
    first, *rest = re.split("[-_]", language.lower())
    if rest and len(rest[0]) == 4 and rest[0].isalpha():
        return rest[0] in _SCRIPTS_FROM_RIGHT
    return first in _LANGUAGES_FROM_RIGHT


def starts_at_right(paragraph: str, language: str) -> bool:
    """Say whether a paragraph runs from right to left.

    Unicode goes by the first letter, but a sentence often starts with a name in another script.
    """
    if not needs_shaping(paragraph):
        return False
    if paragraph[0] in _DIRECTION_MARKS:
        return _DIRECTION_MARKS[paragraph[0]]
    kinds = [kind for kind in map(unicodedata.bidirectional, paragraph) if kind in ("L", "R", "AL")]
    from_left = kinds.count("L")
    return len(kinds) - from_left > (0 if is_written_from_right(language) else from_left)


def levels_of(line: str, right_to_left: bool) -> list[int]:
    """Give each character's level in Unicode's bidirectional algorithm. Odd ones run leftwards."""
    if not line or not (right_to_left or needs_shaping(line)):
        return [0] * len(line)
    from bidi import get_display

    # Only this report gives the levels, one for each byte. The library's other algorithm, which
    # has them as values, knows neither paired brackets nor isolates.
    report = str(get_display(line, base_dir="R" if right_to_left else "L", debug=True))
    levels = re.findall(r"Level\(\s*(\d+)", report.rpartition("levels: [")[2])
    starts = accumulate((len(character.encode()) for character in line[:-1]), initial=0)
    return [int(levels[start]) for start in starts]


def visual_order(levels: Sequence[int]) -> list[int]:
    """List the indexes of parts that have these levels, as they are seen from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        turns = [own >= level for own in levels]
        stretches = [(turn, list(group)) for turn, group in groupby(order, turns.__getitem__)]
        order = [index for turn, group in stretches for index in (group[::-1] if turn else group)]
    return order
