"""Finding what a kit would print in another language than the one that it is in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from generator.source.names import counted, first_few, quoted
from generator.source.problems import NOWHERE, Place, Problem
from generator.source.wordings import Worded, joined
from generator.wording.english import CatalogueEntry, English
from generator.wording.language import Language
from generator.wording.prose import PLACEHOLDER, prose_in, words_among_logic

INCOMPLETE = "language.incomplete"
_MOST_NAMED, _TELLING_WORDS, _HALF = 10, 3, 0.5


def unprinted_entries(entries: Iterable[CatalogueEntry], language: Language) -> Iterator[Problem]:
    """Warn of the entries that catalogues list but cannot print, by file and cause."""
    found: dict[tuple[Place, str], list[tuple[int, CatalogueEntry]]] = defaultdict(list)
    for entry in entries:
        for catalogue in language.catalogues:
            if any(catalogue.translations(entry)):
                break
            for each in catalogue.listed(entry)[:1]:
                cause = each.fault if each.fits(entry) else _outdated(language)
                # A correction that no longer fits is lost, even where our own words stand in.
                if (each.forms and not each.fits(entry)) or not _is_covered(entry, language):
                    found[Place(each.place.file), cause].append((each.place.line or 0, entry))
    for (file, cause), unprinted in found.items():
        line, first = min(unprinted, key=lambda each: each[0])
        message = joined(
            f"the entry at {_lines(line for line, _ in unprinted)} will not be printed in "
            f'"{language.code}", such as {quoted(first.text)}: each is ',
            cause,
        )
        yield file._replace(line=line).warning(INCOMPLETE, message)


def _is_covered(entry: CatalogueEntry, language: Language) -> bool:
    return language.is_english or language.has(entry)


def _outdated(language: Language) -> str:
    return joined(
        "for English that now has other placeholders or a plural",
        Worded(f'; "gen translate {language.code}" adds the new one'),
    )


def unlisted_entries(entries: Iterable[CatalogueEntry], language: Language) -> Iterator[Problem]:
    """Warn of the texts for which no catalogue has an entry."""
    if missing := [entry.text for entry in entries if not language.lists(entry)]:
        message = (
            f'{counted(len(missing), "text")} will not be printed in "{language.code}": '
            f"{first_few([quoted(text) for text in missing], 3)}"
        )
        yield NOWHERE.warning(
            INCOMPLETE, message, advice=f'"gen translate {language.code}" adds an entry for each'
        )


def untranslated_lines(
    booklet: str, place: Place, english: English, language: Language, is_packs_language: bool
) -> Iterator[Problem]:
    """Warn of the lines of a pack's own booklet that are in another language, and stay so."""
    vocabulary, prose = KnownWords(english, language), list(prose_in(booklet))
    is_written_in_it = is_packs_language or vocabulary.leaning(text for _, text in prose) > 0

    # Among English lines, one English word is sign enough.
    share = 0 if vocabulary.is_english(" ".join(text for _, text in prose)) else _HALF

    def stays(text: str) -> bool:
        if is_written_in_it:
            return vocabulary.is_english(text, share)
        return vocabulary.leaning([text]) <= 0

    def warning(lines: Sequence[tuple[int, str]], remedy: str) -> Problem:
        message = joined(
            f'{_lines(number for number, _ in lines)} will not be printed in "{language.code}", '
            f"such as {quoted(lines[0][1])}; ",
            remedy,
        )
        return place._replace(line=lines[0][0]).warning(INCOMPLETE, message)

    if lines := [
        each for each in prose if not language.has(english.line(each[1])) and stays(each[1])
    ]:
        yield warning(
            lines,
            Worded(
                f'fill in the entries that "gen translate {language.code}" makes',
                "translate each in the pack's catalogue",
            ),
        )
    if lines := [each for each in words_among_logic(booklet) if stays(each[1])]:
        yield warning(lines, "put the words on a line that has no Jinja but plain {{ values }}")


def _lines(numbers: Iterable[int]) -> str:
    distinct = [str(number) for number in sorted(set(numbers))]
    return f"line{'s' if distinct[1:] else ''} {first_few(distinct, _MOST_NAMED)}"


def lower_case_words(text: str) -> list[str]:
    """List a text's words in lower case, without its placeholders."""
    return re.findall(r"[^\W\d_]+", PLACEHOLDER.sub("", text).casefold())


class KnownWords:
    """The words that a game prints in English and in a language, which tell the two apart."""

    def __init__(self, english: English, language: Language) -> None:
        self._language, self._entries = language, list(english.entries())

    @cached_property
    def english(self) -> set[str]:
        return set(lower_case_words(" ".join(entry.text for entry in self._entries)))

    @cached_property
    def own(self) -> set[str]:
        if self._language.is_english:
            return self.english
        found = (forms for each in self._entries for forms in self._language.translations(each))
        return set(lower_case_words(" ".join(form for forms in found for form in forms)))

    def leaning(self, texts: Iterable[str]) -> int:
        """Score texts: one up for each word of the language's, and one down for any other."""
        words = [word for text in texts for word in lower_case_words(text)]
        # Many a short word is in both, and so says nothing.
        shared = set() if self._language.is_english else self.own & self.english
        return sum(1 if word in self.own else -1 for word in words if word not in shared)

    def is_written_in(self, text: str) -> bool:
        """Say whether a text is long enough to tell, and is in the language."""
        return self.leaning([text]) >= _TELLING_WORDS

    def is_english(self, text: str, share: float = _HALF) -> bool:
        """Say whether a share of a text's words are English, and more than are the language's."""
        words = lower_case_words(text)
        english = sum(word in self.english for word in words)
        return english >= share * len(words) and english > sum(word in self.own for word in words)
