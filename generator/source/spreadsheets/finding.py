"""The spreadsheets in a pack's folder, added to what its YAML files give."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.source.documents import PackSource
from generator.source.file_kinds import SPREADSHEET_SUFFIXES, is_main_file, is_workbook
from generator.source.names import fold_name, listed, resembled_in
from generator.source.problems import UNREAD_SPREADSHEET, InputError, Place, Problem
from generator.source.spreadsheets import delimited
from generator.source.spreadsheets.columns import ListColumns, Row, find_headings
from generator.source.spreadsheets.entries import read_list
from generator.source.text import codepage_hint, decode_fully
from generator.source.values import key_place, texts_in

if TYPE_CHECKING:
    from generator.source.spreadsheets.workbooks import Workbook

# Each sheet that is looked into must be parsed.
_MOST_SHEETS_SEARCHED = 20


class _Found(NamedTuple):
    list_columns: ListColumns
    file: Path
    place: Place
    rows: Callable[[], Iterator[Row]]


def add_spreadsheet_lists(
    source: PackSource, lists: Sequence[ListColumns], supplied: Collection[str] = ()
) -> None:
    """Add the lists that YAML has not given, so that no stray spreadsheet can break a pack.

    The lists that are `supplied` from elsewhere are not missed if no spreadsheet has them.
    """
    root, problems = source.document.root, source.document.problems
    in_yaml = {each.key for each in lists if each.key in root}
    # Spreadsheets beside a lone file are someone else's, unless its name shows that it heads them.
    lacking = len(in_yaml) < len(lists) and is_main_file(source.files[0])
    if not lists or not (source.is_folder or lacking):
        return
    search = _Search(source, lists)
    for found in search.lists_found():
        key = found.list_columns.key
        if key in root:
            problems.append(_second(found, key_place(root, key), key in in_yaml))
        else:
            _add(found, source)
    problems += search.likely
    if any(each.key not in (*root, *supplied) for each in lists):
        problems += [*search.unlikely, *search.unreadable]
        source.complete = source.complete and not search.unreadable
    else:
        problems += (
            problem.place.warning(UNREAD_SPREADSHEET, f"this file is not read: {problem.message}")
            for problem in search.unreadable
        )


def _add(found: _Found, source: PackSource) -> None:
    try:
        read = read_list(found.list_columns, found.rows(), found.place)
    except InputError as error:
        source.go_on_without(error)
        return
    key, document = found.list_columns.key, source.document
    document.root.put(key, read.entries, read.entries.place)
    document.problems += read.problems
    if not found.place.sheet and not decode_fully(source.read(found.file), "").is_unicode:
        document.hints += codepage_hint(texts_in(read.entries))
    source.columns[key] = read.positions
    if found.file not in source.files:
        source.files.append(found.file)


def _second(found: _Found, first: Place, in_yaml: bool) -> Problem:
    given = f'"{found.list_columns.key}" is already given at {first.seen_from(found.place)}'
    if in_yaml:
        message = f"this table is not read, because {given}; keep one of the two"
        return found.place.warning(UNREAD_SPREADSHEET, message)
    return found.place.cell(1, None).error("key.repeated", f"{given}; keep one of the two")


class _Search:
    """Looks through a folder for lists, and notes each spreadsheet or sheet that it passes over."""

    def __init__(self, source: PackSource, lists: Sequence[ListColumns]) -> None:
        self._source, self._by_key = source, {each.key: each for each in lists}
        self.likely: list[Problem] = []
        """Those that look meant for the pack, by their name or their headings."""
        self.unlikely: list[Problem] = []
        self.unreadable: list[Problem] = []

    def lists_found(self) -> Iterator[_Found]:
        for file in self._source.listed(SPREADSHEET_SUFFIXES):
            self._source.accounted_for.add(file)
            try:
                found = self._in_workbook(file) if is_workbook(file) else self._in_delimited(file)
            except InputError as error:
                self.unreadable += error.problems
            else:
                yield from found

    def _in_delimited(self, file: Path) -> list[_Found]:
        def rows(list_columns: ListColumns) -> Iterator[Row]:
            return delimited.read_rows(list_columns, self._source.read(file), str(file))

        place = Place(str(file))
        if named := self._by_key.get(fold_name(file.stem)):
            return [_Found(named, file, place, partial(rows, named))]
        if key := self._meant_for(file.stem, rows):
            remedy = f'to use it, name it "{key}{file.suffix}", in place of any other'
            message = f"this file is not read; {remedy}"
            self.likely.append(place.warning(UNREAD_SPREADSHEET, message))
        else:
            self._note_unlikely(place, "file")
        return []

    def _in_workbook(self, file: Path) -> list[_Found]:
        from generator.source.spreadsheets.workbooks import Workbook

        book = Workbook(self._source.read(file), str(file))
        chosen = self._sheets_of(book, file)
        others = [title for title in book.titles if all(title != each for _, each in chosen)]

        def rows(title: str, _list_columns: ListColumns) -> Iterator[Row]:
            return book.rows(title) if title in others[:_MOST_SHEETS_SEARCHED] else iter(())

        for title in others:
            if key := self._meant_for(title, partial(rows, title)):
                message = (
                    f'this sheet is not read; to use it, name it "{key}", in place of any other'
                )
                self.likely.append(
                    Place(str(file), sheet=title).warning(UNREAD_SPREADSHEET, message)
                )
        if not chosen and not any(problem.file == str(file) for problem in self.likely):
            self._note_unlikely(Place(str(file)), "sheet")
        return [
            _Found(list_columns, file, Place(str(file), sheet=title), partial(book.rows, title))
            for list_columns, title in chosen
        ]

    def _sheets_of(self, book: "Workbook", file: Path) -> list[tuple[ListColumns, str]]:
        by_key = self._by_key
        chosen = [
            (by_key[fold_name(title)], title) for title in book.titles if fold_name(title) in by_key
        ]
        # In a workbook that is named for a list, the sheet may well be called Sheet1.
        if (own := by_key.get(fold_name(file.stem))) and all(each is not own for each, _ in chosen):
            whole = [title for title in book.titles if _has_columns(own, book.rows(title))]
            chosen += [(own, title) for title in whole or ([] if chosen else book.titles[:1])]
        return chosen

    def _meant_for(self, name: str, rows: Callable[[ListColumns], Iterator[Row]]) -> str | None:
        """Return the key of the list that a name resembles, or whose columns some rows have."""
        if key := resembled_in(name, self._by_key):
            return key
        with suppress(InputError):
            return next(
                (key for key, each in self._by_key.items() if _has_columns(each, rows(each))), None
            )
        return None

    def _note_unlikely(self, place: Place, what: str) -> None:
        message = f"this file is not read; name a table's {what} {listed(self._by_key, 'or')}"
        self.unlikely.append(place.warning(UNREAD_SPREADSHEET, message))


def _has_columns(list_columns: ListColumns, rows: Iterator[Row]) -> bool:
    headings = find_headings(list_columns, rows)
    return headings is not None and not headings.missing
