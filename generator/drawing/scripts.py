"""What a writing system asks of its text: shaping, joined letters, and clusters kept whole."""

import re
import unicodedata
from functools import lru_cache

# All but the alphabets, symbols and ideographs that are set one after another from the left.
_NOT_PLAIN = re.compile(
    "[^\0-\u058f\u10a0-\u10ff\u1c80-\u1cbf\u1d00-\ua7ff\uac00-\ud7a3\ue000-\ufb17\uff00-\uffef"
    "\U0001d400-\U0001d7ff\U0001f000-\U0003ffff]"
)
_MARKS_AND_CONTROLS = ("Mn", "Mc", "Me", "Cf")
# A virama ties the next consonant on, though Unicode's clusters allow for it in only some scripts.
_CLUSTER = r"\X(?:(?<=\p{ccc=9}\u200d?)(?=\p{L})\X)*"
_OF_ANY_SCRIPT = ("Zyyy", "Zinh", "Zzzz")


def is_complex(text: str) -> bool:
    """Say whether text has a script whose letters join, change places or run from the right."""
    return not text.isascii() and any(
        unicodedata.category(character)[0] in "LN" for character in _NOT_PLAIN.findall(text)
    )


@lru_cache(maxsize=8192)
def needs_shaping(text: str) -> bool:
    """Say whether text takes more than a glyph for each character, from left to right."""
    return not text.isascii() and (
        bool(_NOT_PLAIN.search(text))
        or any(unicodedata.category(character) in _MARKS_AND_CONTROLS for character in text)
    )


def clusters(text: str) -> list[str]:
    """Split text into what a reader takes for single letters: each with its marks, or conjunct."""
    if not needs_shaping(text):
        return list(text)
    import regex

    return regex.findall(_CLUSTER, text)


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
