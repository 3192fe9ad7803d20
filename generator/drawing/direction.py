"""Which way text runs, and the order in which its parts are seen."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

from generator.drawing.scripts import needs_shaping

# Babel knows this too, but would add its slow import to every kit.
_LANGUAGES = {"ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "lrc", "mzn", "nqo", "prs", "ps"}
_LANGUAGES |= {"sd", "syr", "ug", "ur", "yi"}
_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}
_MARKS = {"\u200e": False, "\u200f": True, "\u061c": True}


def is_written_from_right(language: str) -> bool:
    """Say whether a language, given by a tag such as he or pa-Arab, runs from right to left."""
    first, *rest = re.split("[-_]", language.lower())
    if rest and len(rest[0]) == 4 and rest[0].isalpha():
        return rest[0] in _SCRIPTS
    return first in _LANGUAGES


def starts_at_right(paragraph: str, language: str) -> bool:
    """Say whether a paragraph runs from right to left.

    Unicode goes by the first letter, but a sentence often starts with a name in another script.
    """
    if not needs_shaping(paragraph):
        return False
    if paragraph[0] in _MARKS:
        return _MARKS[paragraph[0]]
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
