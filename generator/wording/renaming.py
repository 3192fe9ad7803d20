"""Putting a pack's words in place of a game's."""

import re
from collections.abc import Callable, Mapping

from generator.source.names import fold_name

# Spelling misleads about these: "an hour", but "a unicorn".
_TAKES_AN = re.compile(r"(?!uni|eu|ewe|one\b|u[rst][aeiou])[aeiouæøåäöé]|hour|hon[eo]|heir", re.I)


def pattern_of(phrase: str) -> str:
    """Return a pattern for a phrase as whole words, with any kind of apostrophe or space."""
    escaped = r"\s".join(map(re.escape, phrase.split()))
    return r"(?<!\w)" + re.sub("['’]", "['’]", escaped) + r"(?!\w)"


class Renamer:
    """Replaces whole words and phrases in any letter case, the longest first, in one pass."""

    def __init__(self, replacements: Mapping[str, str], is_english: bool) -> None:
        self._new = {fold_name(old): new for old, new in replacements.items()}
        phrases = "|".join(map(pattern_of, sorted(replacements, key=len, reverse=True)))
        # A phrase that starts with the article is tried before the article is set aside.
        article = r"(?:(?<!\w)(an?)( \**))??" if is_english else "()()"
        self._pattern = re.compile(f"{article}({phrases})", re.I) if replacements else None

    def __call__(self, text: str, escape: Callable[[str], str] = str) -> str:
        """Rename what is in `text`. Each new word goes through `escape`."""

        def replaced(found: re.Match[str]) -> str:
            article, space, old = found.groups("")
            new = self._new.get(fold_name(old), old)
            if old[0].isupper():
                new = new[0].upper() + new[1:]
            if article:
                article = article[0] + ("n" if _TAKES_AN.match(new) else "")
            return article + space + escape(new)

        return self._pattern.sub(replaced, text) if self._pattern else text
