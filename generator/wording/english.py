"""The English text of a game, which every catalogue translates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import yaml

from generator.source import bundled
from generator.wording.prose import PLACEHOLDER, prose_in, unconditional

THING, NAME = "thing", "name"
"""The contexts of entries that are known by their English."""
BOOKLET = "booklet"
"""How the name of each line of a booklet starts."""
DAGGER = "†"
_COMMON = bundled.TEMPLATES / "words" / "common.yaml"


class CatalogueEntry(NamedTuple):
    """One thing to translate, as a gettext catalogue has it."""

    context: str
    text: str
    plural: str | None = None

    @property
    def name(self) -> str:
        """What catalogues know it by, however it is reworded."""
        if self.context in (THING, NAME):
            return f"{self.context}: {self.text}"
        return line_name(self.text) if self.context == BOOKLET else self.context

    @property
    def placeholders(self) -> set[str]:
        return set(PLACEHOLDER.findall(f"{self.text} {self.plural}"))


def line_name(text: str) -> str:
    """Name a booklet's line by its first words and a digest. Names are stored: never alter this."""
    plain = text.replace(DAGGER, "")
    words = re.findall("[a-z]+", plain.lower())[:3]
    return f"{BOOKLET}.{'-'.join([*words, sha256(plain.encode()).hexdigest()[:8]])}"


@dataclass(frozen=True)
class English:
    """One game's file of words, with those that all games have."""

    file: Path
    things: Mapping[str, str]
    """Each singular, and its plural if that is printed."""
    texts: tuple[str, ...]
    """The keys of the messages that a pack may replace."""
    names: tuple[str, ...]
    messages: Mapping[str, CatalogueEntry]
    booklet: Path | None
    reworded: Sequence[Sequence[str]]
    """Every wording that a text has had, from the first."""
    instead: Mapping[str, str]
    """What a catalogue from before a message prints for it: an older key, or a wordless text."""
    winning: str
    """The line of the booklet that follows a pack's own story, if the game has one."""

    @property
    def thing_words(self) -> list[str]:
        return [word for pair in self.things.items() for word in pair if word]

    def wordings(self, text: str) -> Sequence[str]:
        """List every wording that a line has had, from the first."""
        return self._wordings.get(line_name(text), [text])

    @cached_property
    def _wordings(self) -> dict[str, Sequence[str]]:
        return {line_name(text): texts for texts in self.reworded for text in texts}

    def line(self, text: str) -> CatalogueEntry:
        """Make the entry for a line of a booklet, which keeps the name of its first wording."""
        return CatalogueEntry(line_name(self.wordings(text)[0]), text)

    @cached_property
    def optional_lines(self) -> set[CatalogueEntry]:
        """The lines of our booklet that only some packs print."""
        every = self.booklet.read_text("utf-8") if self.booklet else ""
        lines = [{text for _, text in prose_in(each)} for each in (every, unconditional(every))]
        return set(map(self.line, lines[0] - lines[1]))

    def entries(self, booklet: str | None = None) -> Iterator[CatalogueEntry]:
        """List all that there is to translate. `booklet` is a pack's own, in place of ours."""
        yield from (CatalogueEntry(THING, word) for word in self.thing_words)
        yield from (CatalogueEntry(NAME, name) for name in self.names)
        yield from self.messages.values()
        if booklet is None and self.booklet:
            booklet = self.booklet.read_text("utf-8")
        lines = list(map(self.line, dict.fromkeys(text for _, text in prose_in(booklet or ""))))
        yield from lines
        if self.winning and (last := self.line(self.winning)).name not in (e.name for e in lines):
            yield last

    def of_other_games(self) -> set[tuple[str, str]]:
        """Give the key and English of what another game says under one of this game's keys."""
        ours = _COMMON.name, self.file.name
        files = [path for path in _COMMON.parent.glob("*.yaml") if path.name not in ours]
        return {
            (key, text)
            for other in (english_of(path, None) for path in files)
            for key, entry in other.messages.items()
            if key in self.messages and entry.text != self.messages[key].text
            for text in other.wordings(entry.text)
            if text not in self.wordings(self.messages[key].text)
        }


@cache
def english_of(words: Path, booklet: Path | None, more: tuple[CatalogueEntry, ...] = ()) -> English:
    """Read a game's English, once. `more` are messages that are not in its file."""
    # These files are ours, and the reader that locates faults would take five times as long.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    common, own = (yaml.load(path.read_bytes(), loader) for path in (_COMMON, words))
    texts = own.get("texts", {})
    messages = {
        key: CatalogueEntry(key, text) if isinstance(text, str) else CatalogueEntry(key, *text)
        for key, text in (common["messages"] | texts | own["messages"]).items()
    }
    return English(
        words,
        own.get("things", {}),
        tuple(key for key in texts if "." not in key),
        (*common["names"], *own.get("names", ())),
        messages | {entry.context: entry for entry in more},
        booklet,
        own.get("reworded", ()),
        common["instead"] | own.get("instead", {}),
        own.get("winning", ""),
    )
