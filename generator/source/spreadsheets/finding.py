"""The spreadsheets in a pack's folder, added to what its YAML files give."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.source import scalars
from generator.source.documents import PackSource
from generator.source.file_kinds import SPREADSHEET_SUFFIXES, is_backup, is_main_file, is_workbook
from generator.source.names import fold_name, listed, resembled_in
from generator.source.problems import UNREAD_SPREADSHEET, InputError, Place, Problem
from generator.source.spreadsheets.columns import ListColumns, Row, find_headings
from generator.source.text import decode_fully
from generator.source.values import key_place
from generator.source.wordings import joined

if TYPE_CHECKING:
    from generator.source.spreadsheets.entries import SpreadsheetList
    from generator.source.spreadsheets.workbooks import Workbook

# Each sheet that is looked into must be parsed.
_MOST_SHEETS_SEARCHED = 20


class _Found(NamedTuple):
    list_columns: ListColumns
    file: Path
    place: Place
    rows: Callable[[], Iterator[Row]]
    book: "Workbook | None" = None

    @property
    def has_columns(self) -> bool:
        with suppress(InputError):
            return _has_columns(self.list_columns, self.rows())
        return False

    def read(self) -> "SpreadsheetList":
        from generator.source.spreadsheets.entries import read_list

        return read_list(self.list_columns, self.rows(), self.place)


def _add(found: _Found, source: PackSource) -> None:
    try:
        read = found.read()
        if found.book:
            read.problems += found.book.late_columns(found.list_columns, read.entries.place)
    except InputError as error:
        source.go_on_without(error)
        return
    key, document = found.list_columns.key, source.document
    document.root.put(key, read.entries, read.entries.place)
    document.problems += read.problems
    if not found.book:
        document.hints += decode_fully(source.read(found.file), str(found.file)).hints
    source.columns[key] = read.positions
    if found.file not in source.files:
        source.files.append(found.file)


def _second(found: _Found, source: PackSource) -> Iterator[Problem]:
    """Report a table whose list the pack already has, unless the two agree."""
    key, root = found.list_columns.key, source.document.root
    given = f'"{key}" is already given at {key_place(root, key).seen_from(found.place)}'
    if not found.has_columns:
        if not found.book:
            message = f"this table is not read, because {given}, and it lacks that list's columns"
            yield found.place.warning(UNREAD_SPREADSHEET, message)
    elif key in source.columns:
        yield found.place.cell(1, None).error("key.repeated", f"{given}; keep one of the two")
    elif differs := _first_difference(found, root[key]):
        name = f"{key} (old){'' if found.book else found.file.suffix}"
        message = (
            f'{given}, and this table differs from it; remove "{key}" there to use the table, or '
            f'name the {"sheet" if found.book else "table"} "{name}" to do without it'
        )
        yield differs.error(UNREAD_SPREADSHEET, message)


def _first_difference(found: _Found, written: object) -> Place | None:
    """Find where a table says what a YAML list does not. The list may have more keys."""
    try:
        rows = found.read().entries
    except InputError:
        return found.place
    entries = [e for e in written if isinstance(e, dict)] if isinstance(written, list) else []
    columns = found.list_columns
    # Entries are looked up by what they are called, or by the two names that they join.
    naming = columns.nested.get(columns.layouts[0][0], columns.layouts[0])[0]
    waiting = defaultdict(list)
    for entry in entries:
        waiting[fold_name(str(entry.get(naming)))].append(entry)
    for row in rows:
        alike = waiting[fold_name(str(row.get(naming)))]
        twin = next((e for e in alike if all(_same(row[k], e.get(k)) for k in row)), None)
        if twin is None:
            return Place(*row.place)
        alike.remove(twin)
    return rows.place if any(waiting.values()) else None


def _same(cell: object, value: object) -> bool:
    if isinstance(cell, list):
        return isinstance(value, list) and len(cell) == len(value) and all(map(_same, cell, value))
    if fold_name(str(cell)) == fold_name(str(value)):
        return True
    readers = (scalars.number(), scalars.latitude, scalars.longitude)
    numbers = ((scalars.try_read(read, cell), scalars.try_read(read, value)) for read in readers)
    return any(first is not None and first == second for first, second in numbers)


class TableSearch:
    """Looks through a folder for lists, and notes each spreadsheet or sheet that it passes over."""

    def __init__(self, source: PackSource, lists: Sequence[ListColumns]) -> None:
        self._source, self._by_key = source, {each.key: each for each in lists}
        self._likely: list[Problem] = []
        """Those that look meant for the pack, by their name or their headings."""
        self._unlikely: list[Problem] = []
        self._unreadable: list[Problem] = []

    def add_lists(self) -> None:
        """Add the lists that YAML has not given."""
        source, root = self._source, self._source.document.root
        # Spreadsheets beside a lone file are someone else's, unless its name shows it heads them.
        is_lacking = not root.keys() >= self._by_key.keys()
        if not self._by_key or not (
            source.is_folder or (is_lacking and is_main_file(source.files[0]))
        ):
            return
        tables = list(self._lists_found())
        if len(tables) > len({found.list_columns.key for found in tables}):
            # A backup of a workbook has the same sheets, and a budget may have one by chance.
            tables.sort(key=lambda found: (is_backup(found.file), not found.has_columns))
        for found in tables:
            if found.list_columns.key not in root:
                _add(found, source)
            elif not is_backup(found.file):
                source.document.problems += _second(found, source)

    def report_the_rest(self, supplied: Collection[str]) -> None:
        """Report the tables that were not read. Lists that are `supplied` need none."""
        source, problems = self._source, self._source.document.problems
        problems += self._likely
        if any(key not in (*source.document.root, *supplied) for key in self._by_key):
            problems += [*self._unlikely, *self._unreadable]
            source.complete = source.complete and not self._unreadable
        else:
            problems += (
                each.place.warning(
                    UNREAD_SPREADSHEET, joined("this file is not read: ", each.wording)
                )
                for each in self._unreadable
            )

    def _lists_found(self) -> Iterator[_Found]:
        for file in self._source.listed(SPREADSHEET_SUFFIXES):
            self._source.accounted_for.add(file)
            if Place(str(file)) in self._source.deck_tables:
                continue
            try:
                found = self._in_workbook(file) if is_workbook(file) else self._in_delimited(file)
            except InputError as error:
                self._unreadable += error.problems
            else:
                yield from found

    def _in_delimited(self, file: Path) -> list[_Found]:
        from generator.source.spreadsheets import delimited

        def rows(list_columns: ListColumns) -> Iterator[Row]:
            return delimited.read_rows(list_columns.vocabulary, self._source.read(file), str(file))

        place = Place(str(file))
        if named := self._by_key.get(fold_name(file.stem)):
            return [_Found(named, file, place, partial(rows, named))]
        if key := self._meant_for(file.stem, rows):
            remedy = f'to use it, name it "{key}{file.suffix}", in place of any other'
            message = f"this file is not read; {remedy}"
            warnings = self._unlikely if is_backup(file) else self._likely
            warnings.append(place.warning(UNREAD_SPREADSHEET, message))
        else:
            self._note_unlikely(place, "file")
        return []

    def _in_workbook(self, file: Path) -> list[_Found]:
        from generator.source.spreadsheets.workbooks import Workbook

        book = Workbook(self._source.read(file), str(file))
        decks = [place.sheet for place in self._source.deck_tables if place.file == str(file)]
        chosen = [each for each in self._sheets_of(book, file) if each[1] not in decks]
        others = [t for t in book.titles if t not in (*decks, *(each for _, each in chosen))]

        def rows(title: str, _list_columns: ListColumns) -> Iterator[Row]:
            return book.rows(title) if title in others[:_MOST_SHEETS_SEARCHED] else iter(())

        for title in others:
            if key := self._meant_for(title, partial(rows, title)):
                message = (
                    f'this sheet is not read; to use it, name it "{key}", in place of any other'
                )
                warnings = self._unlikely if is_backup(file) or is_backup(title) else self._likely
                warnings.append(Place(str(file), sheet=title).warning(UNREAD_SPREADSHEET, message))
        if not (chosen or decks) and not any(problem.file == str(file) for problem in self._likely):
            self._note_unlikely(Place(str(file)), "sheet")
        return [
            _Found(
                list_columns, file, Place(str(file), sheet=title), partial(book.rows, title), book
            )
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
        self._unlikely.append(place.warning(UNREAD_SPREADSHEET, message))


def _has_columns(list_columns: ListColumns, rows: Iterator[Row]) -> bool:
    headings, _ = find_headings(list_columns, rows)
    return headings is not None and not headings.missing
