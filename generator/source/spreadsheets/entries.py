"""A table's rows to the same located entries that YAML would give, and the faults in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from generator.source import limits, scalars
from generator.source.names import fold_name, listed, quoted, tidy
from generator.source.problems import InputError, Place, Problem
from generator.source.spreadsheets.columns import BadCell, Headings, ListColumns, Row, find_headings
from generator.source.values import LocatedList, LocatedMap

_ROWS_SHOWN_FROM = 5
TOTALS = ("total", "totals", "total:", "grand total", "sum", "summe", "gesamt", "totale")
_BLANK = BadCell("is blank; fill it in, or start the row with # if it is only a note")
_number = scalars.number()

_Cells = dict[str, str]
_NOTES = re.compile(r"(notes?|comments?|remarks?)?")
_NUMERIC = re.compile(r"[-+]?\d+(\.\d+)?°? ?[nsew]?")
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+°? ?[NSEWnsew]?")


@dataclass
class SpreadsheetList:
    """A list that was read from a spreadsheet."""

    entries: LocatedList
    problems: list[Problem]
    positions: dict[str, int]
    """Each column's index in a row."""
    totals_line: int | None


def read_list(list_columns: ListColumns, rows: Iterator[Row], place: Place) -> SpreadsheetList:
    """Turn rows that are not empty into entries. Raises InputError if no row names the columns."""
    opening = list(islice(rows, _ROWS_SHOWN_FROM))
    headings, rows = find_headings(list_columns, chain(opening, rows))
    if headings is None:
        raise InputError(_no_headings(list_columns, opening, place))
    if problems := list(headings.problems(place)):
        raise InputError(*problems)
    body, totals_line = _body(headings, rows, place)
    problems += headings.misspelt(body, place)
    if headings.row.by_commas:
        problems += _split_by_commas(headings, body, place)
    headings.take_readable(body)
    entries = [
        _entry(headings, headings.cells(row), place.cell(row.number, None), problems)
        for row in body
    ]
    start = place.cell(headings.row.number, None)
    located = LocatedList(start, entries, [entry.place for entry in entries])
    return SpreadsheetList(located, problems, headings.positions, totals_line)


def items_in(cell: str) -> list[str]:
    """Split a cell that holds a whole list, such as "air/fire"."""
    return [item for item in map(tidy, re.split("[/,;+]", cell.strip(" []"))) if item]


def _no_headings(list_columns: ListColumns, opening: list[Row], place: Place) -> Problem:
    """Show the fullest of the first rows, which is the likeliest to have been meant as headings."""
    wanted = ", or ".join(listed(layout) for layout in list_columns.layouts)
    row = max(opening, key=lambda row: len(row.filled), default=Row(1, ()))
    found = f"this one has {row.shown}, but" if row.filled else "it is empty, and"
    message = (
        f"no row names the columns: {found} they must be {wanted}; rename them, or add a row above"
    )
    return place.cell(row.number, None).error("table.headings", message)


def _body(headings: Headings, rows: Iterator[Row], place: Place) -> tuple[list[Row], int | None]:
    """Return each row that is an entry, and the line of any totals."""
    key, body, totals_line = headings.list_columns.key, [], None
    limit = headings.list_columns.most_entries
    for count, row in enumerate(rows, 1):
        if count > limits.TABLE_ROWS:
            raise limits.too_many_rows(place.cell(row.number, None))
        cells = headings.cells(row)
        if _is_entry(headings, cells):
            body.append((row, cells))
        if len(body) > limit + 1:
            break
    if body and _is_totals(headings, body[-1][1], [cells for _, cells in body[:-1]]):
        totals_line = body.pop()[0].number
    if len(body) > limit:
        where = place.cell(body[limit][0].number, None)
        raise limits.refusal(where, key, limit, key, "remove this row and those after it")
    return [row for row, _ in body], totals_line


def _is_entry(headings: Headings, cells: _Cells) -> bool:
    """Say whether a row is more than a note, a comment or the headings again."""
    needed = sorted((headings.positions[n], cells[n]) for n in headings.needed if n in cells)
    if len(needed) < len(headings.needed):
        start = needed[0][1].lstrip() if needed else ""
        return bool(start) and not start.startswith("#" if len(needed) == 1 else "# ")
    return any(fold_name(cell) != fold_name(headings.row.cells[index]) for index, cell in needed)


def _is_totals(headings: Headings, last: _Cells, above: list[_Cells]) -> bool:
    """Judge a row of totals by two of three signs: it says so, it is incomplete, it adds up."""
    numbers = {
        n: scalars.try_read(_number, c) for n, c in last.items() if fold_name(c) not in TOTALS
    }
    if None in numbers.values():
        return False
    adds_up = len(above) > 1 and all(
        abs((stated or 0) - sum(scalars.try_read(_number, row.get(name)) or 0 for row in above))
        <= 0.5
        for name, stated in numbers.items()
    )
    labelled, incomplete = len(numbers) < len(last), not last.keys() >= set(headings.needed)
    return [labelled, incomplete, adds_up].count(True) >= 2


def _entry(headings: Headings, cells: _Cells, row: Place, problems: list[Problem]) -> LocatedMap:
    entry = LocatedMap(row)
    for column, index in headings.positions.items():
        if column not in cells and column not in headings.needed:
            continue
        value, place = cells.get(column, _BLANK), row._replace(column=index + 1)
        if isinstance(value, BadCell):
            problems.append(place.error("table.cell", f'"{column}" {value}'))
            value = ""
        if column in headings.list_columns.nested:
            key = headings.list_columns.nested[column][0]
            if key not in entry:
                entry.put(key, LocatedList(place), place)
            entry[key].append(value)
            entry[key].places.append(place)
        elif column in headings.list_columns.lists:
            items = items_in(value)
            entry.put(column, LocatedList(place, items, [place] * len(items)), place)
        else:
            entry.put(column, value, place)
    return entry


def _split_by_commas(headings: Headings, rows: list[Row], place: Place) -> Iterator[Problem]:
    """Report rows in which an unquoted comma, as in 12,5, has shifted the cells after it."""
    width, reported = len(headings.row.cells), set()
    for row in rows:
        if len(row.cells) > width and any(map(tidy, row.cells[headings.last + 1 :])):
            reported.add(row.number)
            message = (
                f"this row has {len(row.cells)} cells under {width} headings; "
                "put quotes round any name or number that holds a comma"
            )
            yield place.cell(row.number, None).error("table.row", message)
    read = set(headings.positions.values())
    for spare in sorted({index + 1 for index in read} - read):
        for row in _rows_that_spill(headings, rows, spare):
            if row.number not in reported and (
                choice := _decimal_comma_advice(headings, row, spare)
            ):
                reported.add(row.number)
                yield place.cell(row.number, spare).error("table.comma", choice)


def _rows_that_spill(headings: Headings, rows: list[Row], spare: int) -> list[Row]:
    """Find rows with a number in a spare column, unless the table's shape accounts for it."""
    width = len(headings.row.cells)
    cells = [fold_name("".join(row.cells[spare : spare + 1])) for row in rows]
    spilt = [row for row, cell in zip(rows, cells, strict=True) if _NUMERIC.fullmatch(cell)]
    is_for_notes = _NOTES.fullmatch(fold_name("".join(headings.row.cells[spare : spare + 1])))
    # A spreadsheet gives every row every cell, so there a comma could only make a row too long.
    if all(len(row.cells) >= width for row in rows) and not (is_for_notes and all(cells)):
        return [row for row in spilt if len(row.cells) > width]
    return spilt


def _decimal_comma_advice(headings: Headings, row: Row, spare: int) -> str | None:
    """Say how to write a row for each of its meanings, if two cells could be one decimal."""
    cells, positions = [tidy(cell) for cell in row.cells], headings.positions
    numeric = sorted(positions[name] for name in headings.list_columns.numbers if name in positions)
    if any(mark in "".join(cells[i : i + 1]) for i in numeric for mark in ".,"):
        return None
    for index in (index for index in numeric if index < spare):
        whole, part = cells[index : index + 2]
        if _DECIMAL_COMMA.fullmatch(f"{whole},{part}"):
            return (
                f"a comma may have pushed {quoted(cells[spare])} here, where it is not read; if "
                f"{whole},{part} is one number write {whole}.{part}, and if it is two write "
                f"{whole}.0,{part}"
            )
    return None
