"""A language: its translations of the English, and its rule for plurals."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.source.problems import Place
from generator.wording.english import BOOKLET, DAGGER, CatalogueEntry, line_name
from generator.wording.keys import ENGLISH_CODE


class Translation(NamedTuple):
    """One entry of a catalogue. It has no `forms` if it has a `fault`, such as "fuzzy"."""

    english: CatalogueEntry
    forms: tuple[str, ...]
    place: Place
    fault: str = ""

    def fits(self, entry: CatalogueEntry) -> bool:
        """Say whether this has the placeholders of today's English, and a plural if that has."""
        return self.english.placeholders == entry.placeholders and (
            bool(self.english.plural) or not entry.plural
        )

    def stands_for(self, entry: CatalogueEntry) -> bool:
        """Say whether this makes a new entry needless: it fits, or has the same English."""
        return self.fits(entry) or self.english[:2] == entry[:2]


class Catalogue(NamedTuple):
    """One file's entries, by name. A name has one for each wording that was translated."""

    by_name: Mapping[str, Sequence[Translation]]
    form_for: Callable[[int], int]
    foreign: Container[tuple[str, str]] = ()
    """The context and English of entries that are another game's."""

    def listed(self, entry: CatalogueEntry) -> list[Translation]:
        """List the entries under a text's name: that of its own English, then the latest first."""
        names = [entry.name]
        if entry.context.startswith(BOOKLET):
            names.append(line_name(entry.text))
        found = [each for name in dict.fromkeys(names) for each in self.by_name.get(name, ())]
        ours = [each for each in reversed(found) if each.english[:2] not in self.foreign]
        return sorted(ours, key=lambda each: each.english.text != entry.text)

    def translations(self, entry: CatalogueEntry) -> Iterator[tuple[str, ...]]:
        """Give the forms of each translation that can be printed, the best first."""
        for each in self.listed(entry):
            if each.forms and each.fits(entry):
                if each.english.text.count(DAGGER) == entry.text.count(DAGGER):
                    yield each.forms
                else:
                    # A pack's own booklet may add a dagger to one of our lines, or drop one.
                    yield (each.forms[0].replace(DAGGER, "") + DAGGER * (DAGGER in entry.text),)


@dataclass(frozen=True)
class Language:
    """`code` is as a PDF states it, such as "de" or "pt-BR". Earlier catalogues come first."""

    code: str = ENGLISH_CODE
    catalogues: tuple[Catalogue, ...] = field(default=(), repr=False)

    @property
    def is_english(self) -> bool:
        return self.code.partition("-")[0] == ENGLISH_CODE

    def translations(self, entry: CatalogueEntry) -> list[tuple[str, ...]]:
        """List the forms of each translation of an entry, the best first."""
        return [forms for catalogue in self.catalogues for forms in catalogue.translations(entry)]

    def has(self, entry: CatalogueEntry) -> bool:
        """Say whether an entry is translated."""
        return bool(self.translations(entry))

    def lists(self, entry: CatalogueEntry) -> bool:
        """Say whether any catalogue has an entry for a text, even one that cannot be printed."""
        return any(catalogue.listed(entry) for catalogue in self.catalogues)

    def text_of(self, entry: CatalogueEntry, number: int = 1) -> str:
        """Return an entry's translation for so many things or, without one, its English."""
        for catalogue in self.catalogues:
            for forms in catalogue.translations(entry):
                return forms[catalogue.form_for(number) if entry.plural else 0]
        return entry.plural if entry.plural and number != 1 else entry.text
