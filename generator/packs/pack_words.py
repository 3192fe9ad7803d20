"""A pack's own words, language, catalogues and booklet, and what may be wrong with them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.engine.content import ContentReading, GameContent
from generator.engine.options import bad_option
from generator.games.contract import SomeGame
from generator.source import bundled, limits, scalars
from generator.source.models import readable
from generator.source.names import Names, first_few, fold_name, listed, quoted
from generator.source.problems import NOWHERE, InputError, Place, Problem, errors_in
from generator.source.values import LocatedMap, given, key_place, section
from generator.source.wordings import Worded, joined
from generator.wording.english import NAME, CatalogueEntry, English
from generator.wording.keys import ENGLISH_CODE, read_code, read_dedication
from generator.wording.language import Language
from generator.wording.phrasebook import Phrasebook, pattern_of
from generator.wording.prose import tidy_prose
from generator.wording.untranslated import unlisted_entries, unprinted_entries, untranslated_lines
from generator.wording.written_booklets import as_template, read_booklet

LANGUAGES_FOLDER, RULES_FOLDER = "languages", "rules"
# A catalogue may lack these messages, unless its pack prints them. Only the studio quotes rules.
_SELDOM = ("rule.", "decks.", "edition.", "changes.", "house.", "ground.")
_LONG_TEXTS = ("story",)
_MISPRINTS = ("words.plural", "words.same")


class _OwnWord(NamedTuple):
    """One entry of `words`, with its key as it was written."""

    key: str
    text: str
    place: Place


class PackWords(NamedTuple):
    """What a pack says about the words that are printed. Nothing is read until it is needed."""

    game: SomeGame
    written: LocatedMap
    """Its key `words`."""
    names: tuple[str, ...]
    """Those of its own names that `words` may rename."""
    kept: tuple[str, ...]
    """Its other names, such as those of places."""
    author: str | None
    language: str
    language_place: Place
    catalogues: tuple[Path, ...]
    booklet: Path | None
    """Its own, in place of the game's."""
    dedication: str | None
    dedication_place: Place
    occasions: tuple[str, ...] = ()
    """The starts of the keys of the seldom printed messages that this pack does print."""

    @property
    def files(self) -> tuple[Path, ...]:
        return (*self.catalogues, *filter(None, [self.booklet]))

    @property
    def english(self) -> English:
        return self.game.english()

    def own_booklet(self) -> str | None:
        """Read the pack's own template."""
        return as_template(read_booklet(self.booklet)) if self.booklet else None

    def phrasebook(self, asked: str | None = None) -> tuple[Phrasebook, list[Problem]]:
        """Load the pack's language or the one `asked` for, with warnings. Raises InputError."""
        language = self._language(asked)
        general, special = _entries_of(self.written), self._words_for(language)
        say = self._phrasebook(language)
        problems = [*self._untranslated(language, general | special)]
        if _base(language.code) == _base(self.language):
            special = general | special
        elif left := [word for key, word in general.items() if key not in special]:
            message = (
                f"{first_few([quoted(word.key) for word in left], 4)} will print as written for "
                f'"{self.language}"; give words for this language under "{language.code}:"'
            )
            problems.append(left[0].place.warning("words.language", message))
        problems += self._doubts(special, language)
        problems += self._in_other_tables(language)
        problems += _printed_alike(general | special, say)
        if errors := errors_in(problems):
            raise InputError(*errors)
        return say, problems

    def every_phrasebook(self) -> Iterator[Phrasebook]:
        """Load each language that the pack can be printed in."""
        for code in language_choices(self.catalogues):
            with suppress(InputError):
                yield self._phrasebook(self._language(code))

    def _phrasebook(self, language: Language) -> Phrasebook:
        words = _entries_of(self.written) | self._words_for(language)
        own = {word.key: word.text for word in words.values()}
        return Phrasebook(self.english, language, own, self.names, self.kept)

    def _words_for(self, language: Language) -> dict[str, _OwnWord]:
        return {
            key: entry
            for code in reversed(_codes_for(language.code))
            for key, entry in _entries_of(self._table_for(code)).items()
        }

    def lettering(self) -> list[tuple[str, Place]]:
        """List the words that must be printable in the pack's own language."""
        tables = (self.written, self._table_for(self.language))
        own = [(word.text, word.place) for each in tables for word in _entries_of(each).values()]
        return own + [
            (line, self.dedication_place) for line in (self.dedication or "").splitlines()
        ]

    def _table_for(self, code: str) -> LocatedMap:
        keys = (key for key in self.written if scalars.try_read(read_code, key) == code)
        return section(self.written, next(keys, ""))

    def catalogue_files(self, code: str) -> list[Path]:
        """List the catalogues for a language: the pack's before ours, and a region's first."""
        every = [*self.catalogues, *sorted((bundled.TEMPLATES / LANGUAGES_FOLDER).glob("*.po"))]
        return [
            path
            for wanted in _codes_for(code)
            for path in every
            if scalars.try_read(read_code, path.stem) == wanted
        ]

    def _language(self, asked: str | None) -> Language:
        code = scalars.try_read(read_code, asked) if asked else self.language
        found = self.catalogue_files(code) if code else []
        if code and not found and _base(code) == ENGLISH_CODE:
            return Language(code)
        if not code or not found:
            known = language_choices(self.catalogues)
            message = joined(
                f"there is no catalogue for the language {quoted(asked or self.language)}; use ",
                listed(known, "or"),
                Worded(', or start one with "gen translate"'),
            )
            if asked:
                raise bad_option("language", message)
            raise InputError(self.language_place.error("language.unknown", message))
        return self.language_from(code, found)

    def language_from(self, code: str, catalogues: Iterable[Path]) -> Language:
        """Read catalogues for this game. Raises InputError."""
        # Babel is slow to import, and English does without it.
        from generator.wording.catalogues import read_catalogue

        foreign = self.english.of_other_games()
        return Language(
            code, tuple(read_catalogue(path)._replace(foreign=foreign) for path in catalogues)
        )

    def _untranslated(self, language: Language, words: Mapping[str, _OwnWord]) -> Iterator[Problem]:
        is_own = _base(language.code) == _base(self.language)
        if is_own and language.is_english and not language.catalogues:
            return
        booklet = self.own_booklet()
        entries = list(self.english.entries(None if booklet is None else ""))
        if not is_own:
            ours = Names(self.english.names)
            entries += (CatalogueEntry(NAME, name) for name in self.names if not ours.find(name))
        entries = [
            entry
            for entry in entries
            if fold_name(entry.text if entry.context == NAME else entry.context) not in words
            and (entry.context.startswith(self.occasions) or not entry.context.startswith(_SELDOM))
        ]
        yield from unprinted_entries(entries, language)
        if not language.is_english:
            # Only making the booklet shows which of its other lines this pack prints.
            optional, instead = self.english.optional_lines, self.english.instead
            needed = (e for e in entries if e not in optional and e.context not in instead)
            yield from unlisted_entries(needed, language)
        if booklet is not None:
            place = Place(str(self.booklet))
            yield from untranslated_lines(booklet, place, self.english, language, is_own)

    def _in_other_tables(self, printed: Language) -> Iterator[Problem]:
        for key, table in self.written.items():
            if not isinstance(table, LocatedMap):
                continue
            code, place = scalars.try_read(read_code, key), key_place(self.written, key)
            if not code:
                message = f"{quoted(key)} needs the words to print; only a language has a table"
                yield place.error("value.type", message)
            elif _base(code) != ENGLISH_CODE and not self.catalogue_files(code):
                message = (
                    f"{quoted(key)} has a table, as a language does, but there is no catalogue"
                )
                yield place.warning(
                    "words.unused", f"{message} for it", advice='"gen translate" starts one'
                )
            elif code not in _codes_for(printed.code):
                yield from self._doubts(_entries_of(table), self._language(code))

    def _doubts(self, words: Mapping[str, _OwnWord], language: Language) -> Iterator[Problem]:
        if words:
            yield from _unusable(words, self.english, self.names, language, self.own_booklet())
            yield from _half_renamed(words, self.english)


def language_choices(catalogues: Iterable[Path]) -> list[str]:
    """List the codes of the languages that we have, and those of a pack's own catalogues."""
    ours = (bundled.TEMPLATES / LANGUAGES_FOLDER).glob("*.po")
    return sorted({ENGLISH_CODE, *(path.stem for path in (*ours, *catalogues))})


def for_printing(problems: Iterable[Problem]) -> list[Problem]:
    """Make errors of the warnings that would spoil a kit, though a game on screen can go on."""
    return [
        replace(problem, severity="error") if problem.rule in _MISPRINTS else problem
        for problem in problems
    ]


def find_words(
    root: LocatedMap,
    game: SomeGame,
    reading: ContentReading[GameContent],
    templates: Iterable[Path],
) -> PackWords:
    """Gather what a pack says of its words. `templates` are the files of its own that are read."""
    templates = list(templates)
    rules = readable(game.pack_format().switches, section(root, "rules")).in_force()
    occasions = [*reading.occasions, *(rule.message for rule in rules)]
    if rules:
        occasions += ("house.title", "house.opening", "house.aid")
    if root.get("decks"):
        occasions.append("decks.")
    return PackWords(
        game,
        section(root, "words"),
        tuple(reading.renamable),
        tuple(name for name, _ in reading.lettering if name not in reading.renamable),
        scalars.try_read(scalars.name, given(root, "author")),
        scalars.try_read(read_code, given(root, "language")) or ENGLISH_CODE,
        root.places.get("language", NOWHERE),
        tuple(path for path in templates if path.parent.name == LANGUAGES_FOLDER),
        next((path for path in templates if path.parent.name == RULES_FOLDER), None),
        scalars.try_read(read_dedication, given(root, "dedication")),
        root.places.get("dedication", NOWHERE),
        tuple(occasions),
    )


def _base(code: str) -> str:
    return code.partition("-")[0]


def _codes_for(code: str) -> list[str]:
    return list(dict.fromkeys((code, _base(code))))


def _prose(value: object) -> str:
    scalars.text(value)
    return tidy_prose(str(value))


def _entries_of(table: LocatedMap) -> dict[str, _OwnWord]:
    """Read the entries of a table that are text, by folded key."""
    return {
        key: _OwnWord(table.written[key][0], text, key_place(table, key))
        for key, value in table.items()
        if key and (text := scalars.try_read(_prose, value))
    }


def _unusable(
    words: Mapping[str, _OwnWord],
    english: English,
    names: Sequence[str],
    language: Language,
    booklet: str | None,
) -> Iterator[Problem]:
    """Report each key that changes nothing, and each name that is too long."""
    keys = Names([*english.thing_words, *english.texts, *english.names, *names])

    @cache
    def printed() -> str:
        entries = english.entries(booklet)
        return "\n".join(language.text_of(entry, n) for entry in entries for n in (1, 2))

    for key, (written, text, place) in words.items():
        if not keys.find(key):
            if not re.search(pattern_of(written), printed(), re.IGNORECASE):
                hint = keys.hint(key, f"a pack may rename {listed(english.things)}")
                message = f"{quoted(written)} is not printed anywhere; {hint}"
                yield place.warning("words.unused", message)
        elif len(text) > limits.NAME_LENGTH and key not in _LONG_TEXTS:
            limit = limits.NAME_LENGTH, "characters a name", "shorten it"
            yield from limits.refusal(place, "name", *limit).problems


def _half_renamed(words: Mapping[str, _OwnWord], english: English) -> Iterator[Problem]:
    """Warn of each thing that is renamed in the singular or the plural, but not both."""
    for pair in english.things.items():
        given = [word for word in pair if word in words]
        if all(pair) and len(given) == 1:
            (other,) = set(pair) - set(given)
            message = f'"{given[0]}" is renamed, but "{other}" is not; add "{other}: ..."'
            yield words[given[0]].place.warning("words.plural", message)


def _printed_alike(words: Mapping[str, _OwnWord], say: Phrasebook) -> Iterator[Problem]:
    """Warn of each name that is renamed or translated into another."""
    first: dict[str, str] = {}
    for name in say.names:
        other = first.setdefault(fold_name(say.name(name)), name)
        if fold_name(other) != fold_name(name):
            word = words.get(fold_name(other)) or words.get(fold_name(name))
            message = (
                f"{quoted(other)} and {quoted(name)} would both print as {quoted(say.name(name))}; "
                f"give one of them another name in {'words' if word else 'the catalogue'}"
            )
            yield (word.place if word else NOWHERE).warning("words.same", message)
