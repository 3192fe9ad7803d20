"""Putting a pack's words in place of a game's."""

import re
from collections.abc import Callable, Mapping

from generator.source.names import fold_name

# Spelling misleads about these: "an hour", but "a unicorn".
_TAKES_AN = re.compile(r"(?!uni|eu|ewe|one\b|u[rst][aeiou])[aeiouæøåäöé]|hour|hon[eo]|heir", re.I)
_TAKES_AN_SPELT = re.compile("[AEFHILMNORSX]")


def pattern_of(phrase: str) -> str:
    """Return a pattern for a phrase as whole words, with any apostrophe and any emphasis."""
    escaped = r"\*{0,3}\s\*{0,3}".join(map(re.escape, phrase.split()))
    return r"(?<!\w)" + re.sub("['’]", "['’]", escaped) + r"(?!\w)"


class Renamer:
    """Replaces whole words and phrases in any letter case, the longest first, in one pass."""

    def __init__(self, replacements: Mapping[str, str], is_english: bool) -> None:
        self._new = {fold_name(old): new for old, new in replacements.items()}
        self._kept = {fold_name(old) for old, new in replacements.items() if old == new}
        phrases = "|".join(map(pattern_of, sorted(replacements, key=len, reverse=True)))
        # A phrase that starts with the article is tried before the article is set aside.
        article = r"(?:(?<!\w)(an?)( \**))??" if is_english else "()()"
        self._pattern = re.compile(f"{article}({phrases})", re.I) if replacements else None

    def __call__(self, text: str, escape: Callable[[str], str] = str) -> str:
        """Rename what is in `text`. Each new word goes through `escape`."""

        def replaced(found: re.Match[str]) -> str:
            article, space, old = found.groups("")
            bare = fold_name(old.replace("*", ""))
            new = self._new.get(bare, bare)
            if bare in self._kept:
                return found[0]
            if old[0].isupper():
                new = new.upper() if old.isupper() and len(old) > 1 else new[0].upper() + new[1:]
            if article:
                takes_an = _TAKES_AN_SPELT if new[:2].isupper() and not old.isupper() else _TAKES_AN
                article = article[0] + ("n" if takes_an.match(new) else "")
            return article + space + _with_emphasis(escape(new), old)

        return self._pattern.sub(replaced, text) if self._pattern else text


def _with_emphasis(new: str, old: str) -> str:
    """Carry over the marks within a phrase: before the last word, or after the first."""
    opening, closing = ("".join(re.findall(side, old)) for side in (r"(?<=\s)\*+", r"\*+(?=\s)"))
    words = new.split(" ")
    words[-1] = opening + words[-1]
    words[0] += closing
    return " ".join(words)
