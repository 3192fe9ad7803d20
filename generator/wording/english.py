"""The English text of a game, which every catalogue translates."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from generator.source import bundled
from generator.wording.prose import prose_in

THING, NAME, BOOKLET = "thing", "name", "booklet"
"""The contexts of entries that have no key of their own."""
_COMMON = bundled.TEMPLATES / "words" / "common.yaml"


class Entry(NamedTuple):
    """One thing to translate, as a gettext catalogue has it."""

    context: str
    text: str
    plural: str | None = None


@dataclass(frozen=True)
class English:
    """One game's file of words, with those that all games have."""

    things: Mapping[str, str]
    """Each singular, and its plural if that is printed."""
    texts: tuple[str, ...]
    """The keys of the messages that a pack may replace."""
    names: tuple[str, ...]
    messages: Mapping[str, Entry]
    booklet: Path | None

    @property
    def thing_words(self) -> list[str]:
        return [word for pair in self.things.items() for word in pair if word]

    def entries(self, booklet: str | None = None) -> Iterator[Entry]:
        """List all that there is to translate. `booklet` is a pack's own, in place of ours."""
        yield from (Entry(THING, word) for word in self.thing_words)
        yield from (Entry(NAME, name) for name in self.names)
        yield from self.messages.values()
        if booklet is None and self.booklet:
            booklet = self.booklet.read_text("utf-8")
        yield from (Entry(BOOKLET, text) for text in dict.fromkeys(prose_in(booklet or "")))


@cache
def english_of(words: Path, booklet: Path | None) -> English:
    """Read a game's English, once."""
    # These files are ours, and the reader that locates faults would take five times as long.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    common, own = (yaml.load(path.read_bytes(), loader) for path in (_COMMON, words))
    texts = own.get("texts", {})
    messages = {
        key: Entry(key, text) if isinstance(text, str) else Entry(key, *text)
        for key, text in (common["messages"] | texts | own["messages"]).items()
    }
    return English(
        own.get("things", {}),
        tuple(key for key in texts if "." not in key),
        (*common["names"], *own.get("names", ())),
        messages,
        booklet,
    )
