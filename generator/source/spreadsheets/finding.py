"""The tables in a pack's folder, added to what its YAML files give."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.source import documents
from generator.source.names import fold_name, listed
from generator.source.problems import InputError, Place, Problem
from generator.source.spreadsheets import delimited
from generator.source.spreadsheets.columns import ListColumns, Row, find_headings
from generator.source.spreadsheets.entries import read_list
from generator.source.values import key_place

WORKBOOK = ".xlsx"
SUFFIXES = (*delimited.SUFFIXES, WORKBOOK)
OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")
UNREAD = "table.unread"


class _Found(NamedTuple):
    list_columns: ListColumns
    file: Path
    place: Place
    rows: Callable[[], Iterator[Row]]


def is_spreadsheet(file: Path) -> bool:
    """Say whether a file is, by its name, of a kind that can hold a list."""
    return file.suffix.lower() in SUFFIXES


def add_spreadsheet_lists(
    source: documents.PackSource, lists: Sequence[ListColumns], supplied: Collection[str] = ()
) -> None:
    """Add the lists that YAML has not given, so that no stray spreadsheet can break a pack.

    The lists that are `supplied` from elsewhere are not missed if no spreadsheet has them.
    """
    root, problems = source.document.root, source.document.problems
    in_yaml = {list_columns.key for list_columns in lists if list_columns.key in root}
    # Tables beside a lone file are someone else's, unless its name shows that it heads the folder.
    lacking = len(in_yaml) < len(lists) and documents.is_main_file(source.files[0])
    if not lists or not (source.is_folder or lacking):
        return
    passed_over: list[Problem] = []
    for found in _search(source, lists, passed_over):
        key = found.list_columns.key
        if key in root:
            problems.append(_second(found, key_place(root, key), key in in_yaml))
            continue
        try:
            table = read_list(found.list_columns, found.rows(), found.place)
        except InputError as error:
            source.go_on_without(error)
            continue
        root.put(key, table.entries, table.entries.place)
        problems += table.problems
        source.columns[key] = table.positions
        if found.file not in source.files:
            source.files.append(found.file)
    if any(list_columns.key not in (*root, *supplied) for list_columns in lists):
        problems += passed_over
        source.complete &= all(problem.severity == "warning" for problem in passed_over)


def _second(found: _Found, first: Place, in_yaml: bool) -> Problem:
    given = f'"{found.list_columns.key}" is already given at {first.seen_from(found.place)}'
    if in_yaml:
        message = f"this table is not read, because {given}; keep one of the two"
        return found.place.warning(UNREAD, message)
    return found.place.cell(1, None).error("key.repeated", f"{given}; keep one of the two")


def _search(
    source: documents.PackSource, lists: Sequence[ListColumns], passed_over: list[Problem]
) -> Iterator[_Found]:
    by_key = {list_columns.key: list_columns for list_columns in lists}
    for file in documents.files_in(source.folder, (*SUFFIXES, *OTHER_SPREADSHEETS, ".txt")):
        try:
            tables = list(_tables_in(source, file, by_key))
        except InputError as error:
            passed_over += error.problems
            continue
        yield from tables
        if not tables and (remedy := _way_to_be_read(file, by_key)):
            passed_over.append(Place(str(file)).warning(UNREAD, f"this file is not read; {remedy}"))


def _tables_in(
    source: documents.PackSource, file: Path, by_key: dict[str, ListColumns]
) -> Iterator[_Found]:
    suffix = file.suffix.lower()
    if suffix == WORKBOOK:
        yield from _sheets(source, file, by_key)
    elif suffix in delimited.SUFFIXES and (list_columns := by_key.get(fold_name(file.stem))):
        yield _Found(
            list_columns,
            file,
            Place(str(file)),
            partial(_delimited_rows, source, file, list_columns),
        )


def _way_to_be_read(file: Path, keys: Collection[str]) -> str | None:
    """Say how to have a file read, or return None if it was never meant as a list."""
    suffix = file.suffix.lower()
    if suffix == ".txt":
        meant = fold_name(file.name).partition(".")[0] in keys
        return 'end its name in ".yaml" or ".csv", not ".txt"' if meant else None
    if suffix in OTHER_SPREADSHEETS:
        return "save it as .xlsx or .csv"
    return f"name a table's {'sheet' if suffix == WORKBOOK else 'file'} {listed(keys, 'or')}"


def _delimited_rows(
    source: documents.PackSource, file: Path, list_columns: ListColumns
) -> Iterator[Row]:
    return delimited.read_rows(list_columns, source.read(file), str(file))


def _sheets(
    source: documents.PackSource, file: Path, by_key: dict[str, ListColumns]
) -> Iterator[_Found]:
    from generator.source.spreadsheets.workbooks import Workbook

    book = Workbook(source.read(file), str(file))
    chosen = [
        (by_key[fold_name(title)], title) for title in book.titles if fold_name(title) in by_key
    ]
    # In routes.xlsx, the sheet may well be called Sheet1.
    if (own := by_key.get(fold_name(file.stem))) and all(
        list_columns is not own for list_columns, _ in chosen
    ):
        headed = [(title, find_headings(own, book.rows(title))) for title in book.titles]
        whole = [title for title, headings in headed if headings and not headings.missing]
        chosen += [(own, title) for title in whole or ([] if chosen else book.titles[:1])]
    for list_columns, title in chosen:
        yield _Found(list_columns, file, Place(str(file), sheet=title), partial(book.rows, title))
