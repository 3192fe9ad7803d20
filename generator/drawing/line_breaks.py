"""Where a line may break: after spaces, and within Chinese and Japanese, which have none."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

from generator.drawing.scripts import clusters

_KANA = re.compile("[\u3041-\u30ff\uff66-\uff9f]")
_HIRAGANA = re.compile("[\u3041-\u309f]")
# These start a word, and this ends a phrase, whatever stands round them.
_HONORIFICS, _OBJECT_MARK = "おご", "を"
_UNSPACED = (
    "[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff9f\U00020000-\U0003ffff]"
)
# By Unicode's classes: closing marks, small kana and the like start no line, and opening marks
# end none.
_NEVER_FIRST = (
    r"[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}\p{lb=IN}\p{lb=PO}\p{lb=BA}"
    r"\p{lb=HY}\p{lb=SY}\p{lb=GL}\p{Pf}—]"
)
_NEVER_LAST = r"[\p{lb=OP}\p{lb=PR}\p{lb=GL}\p{Pi}]"
_STOPS = "\u3001\u3002\uff01\uff0c\uff1f"
# In characters. A longer phrase would leave a hole at the end of a line.
_LONGEST_PHRASE = 9


def unbroken_parts(text: str) -> list[str]:
    """Split a line into the parts that stay whole, each with the spaces that follow it."""
    words = re.findall(r"[^ ]+ *| +", text)
    if not is_unspaced(text):
        return words
    is_japanese = bool(_KANA.search(text))
    return [part for word in words for part in _parts(word, is_japanese)]


def may_part(before: str, after: str) -> bool:
    """Say whether a line of Chinese or Japanese may end with one character, before another."""
    import regex

    return not (regex.match(_NEVER_LAST, before) or regex.match(_NEVER_FIRST, after))


def is_unspaced(text: str) -> bool:
    """Say whether text has any Chinese or Japanese."""
    return not text.isascii() and bool(re.search(_UNSPACED, text))


@lru_cache(maxsize=4096)
def _parts(word: str, is_japanese: bool) -> tuple[str, ...]:
    letters = clusters(word.rstrip(" "))
    cuts = [
        (end, before[0], after[0])
        for end, (before, after) in zip(
            accumulate(map(len, letters)), pairwise(letters), strict=False
        )
        if is_unspaced(before + after) and may_part(before, after) and not before.isdigit()
    ]
    ends = [end for end, _, _ in cuts]
    if is_japanese:
        any_letter, ends = ends, [end for end, *pair in cuts if _ends_phrase(*pair)]
        before_hiragana = [end for end, _, after in cuts if _HIRAGANA.match(after)]
        for worse in (before_hiragana, any_letter):
            ends = sorted([*ends, *_within_long_phrases(worse, [0, *ends, len(word)])])
    # One character is not left alone on the last line.
    if ends and sum(map(str.isalnum, word[ends[-1] :])) < 2:
        ends.pop()
    return tuple(word[start:end] for start, end in pairwise([0, *ends, len(word)]))


def _within_long_phrases(cuts: list[int], bounds: list[int]) -> list[int]:
    long = [(start, end) for start, end in pairwise(bounds) if end - start > _LONGEST_PHRASE]
    return [cut for cut in cuts if any(start + 1 < cut < end - 1 for start, end in long)]


def _ends_phrase(before: str, after: str) -> bool:
    """Say whether a Japanese phrase ends here: at punctuation, or after a word's hiragana."""
    if _HIRAGANA.match(after):
        return before in _STOPS or before == _OBJECT_MARK
    if before in _HONORIFICS:
        return False
    return bool(_HIRAGANA.match(before)) or not (before.isalnum() and after.isalnum())
