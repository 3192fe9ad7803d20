"""Matching names however they are typed, and guessing what a misspelt one meant."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from generator.source.wordings import Worded

_FULL_WIDTH = {chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)}
_LOOKALIKES = str.maketrans(_FULL_WIDTH | dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’", "'"))
_INVISIBLE = str.maketrans(dict.fromkeys("\u00ad\u200b\u2060\ufeff\ufe0e\ufe0f"))
_SHOWN_LENGTH = 70
# A guess compares against every name, so a file of nothing but faults gets only so many.
_MOST_GUESSES = 200


def tidy(text: str) -> str:
    """Give text one Unicode form and single spaces, with nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def fold_name(text: str) -> str:
    """Return the form in which two spellings of one name are equal."""
    return tidy(tidy(text).casefold()).translate(_LOOKALIKES)


def quoted(text: str) -> str:
    """Put someone's text in quotes, made safe and short enough for a message."""
    shown = text if len(text) <= _SHOWN_LENGTH else text[:_SHOWN_LENGTH] + "..."
    return f'"{printable(shown)}"'


def printable(text: str) -> str:
    """Spell out whatever in someone's text a terminal would act on, or could not show."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """Join words as prose does: "a, b and c"."""
    *others, last = [str(word) for word in words] or ["none"]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def first_few(words: Sequence[str], most: int) -> str:
    """List words as prose does, but only count those past the `most`."""
    return listed([*words[:most], f"{len(words) - most} more"] if len(words) > most else words)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Put a number before a noun, in the singular or the plural."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def close_matches(word: str, known: Iterable[str], cutoff: float, most: int = 1) -> list[str]:
    """List the known words that are most like one, as difflib does. A sound pack needs none."""
    from difflib import get_close_matches

    return get_close_matches(word, known, most, cutoff)


class Names:
    """A set of known names."""

    def __init__(self, names: Iterable[str]) -> None:
        self._known = {fold_name(name): name for name in names}
        self._guesses: dict[str, str | None] = {}

    def find(self, text: str) -> str | None:
        """Return the known name that `text` spells, if any."""
        return self._known.get(fold_name(text))

    def guess(self, text: str) -> str | None:
        """Return the known name that `text` may be a slip for, if any."""
        key = fold_name(text)[:_SHOWN_LENGTH]
        if key not in self._guesses and len(self._guesses) < _MOST_GUESSES:
            close = close_matches(key, self._known, 0.65, most=3)
            # A slip of the finger seldom changes the first letter.
            close.sort(key=lambda name: name[:1] != key[:1])
            self._guesses[key] = self._known[close[0]] if close else None
        return self._guesses.get(key)

    def hint(self, text: str, otherwise: str | None = None) -> str:
        """Write the close of a message about the unknown name `text`."""
        if guess := self.guess(text):
            return f"did you mean {quoted(guess)}?"
        return otherwise or f"use {listed(self._known.values(), 'or')}"


def in_words(number: int) -> str:
    """Spell out a number up to ten, as prose does."""
    words = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number] if 0 <= number < len(words) else str(number)


def resembled_in(name: str, keys: Collection[str]) -> str | None:
    """Return the key that one word of a file's name is, or nearly is, as in "Copy of rules (2)"."""
    spellings = {spelling: key for key in keys for spelling in (key, re.sub("ies$", "y", key))}
    for word in re.findall(r"[^\W\d_]+", fold_name(name)):
        if close := close_matches(word, spellings, 0.82):
            return spellings[close[0]]
    return None


def drafting_hint(source: str, on_page: str = "start a new pack from it") -> str:
    """Give the command that makes a whole pack out of a part of one."""
    word = source if re.fullmatch(r"[\w./\\:-]+", source) else f'"{source}"'
    return Worded(f"have the rest drafted with: gen new my-map --from {word}", on_page)
