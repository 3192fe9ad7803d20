"""A table's rows to the same located entries that YAML would give."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.source import limits, scalars
from generator.source.names import fold_name, listed, tidy
from generator.source.problems import InputError, Place, Problem, errors_in
from generator.source.spreadsheets.columns import BadCell, Headings, ListColumns, Row, find_headings
from generator.source.values import LocatedList, LocatedMap

_TOTAL = ("total", "totals", "total:", "grand total", "sum")
_BLANK = BadCell("is blank; fill it in, or start the row with # if it is only a note")
_number = scalars.number()

Cells = dict[str, str]


@dataclass
class SpreadsheetList:
    """A list that was read from a spreadsheet."""

    entries: LocatedList
    problems: list[Problem]
    positions: dict[str, int]
    """Each column's index in a row."""


def read_list(list_columns: ListColumns, rows: Iterator[Row], place: Place) -> SpreadsheetList:
    """Turn rows that are not empty into entries. Raises InputError if no row names the columns."""
    headings = find_headings(list_columns, rows)
    if headings is None:
        message = (
            f"no row names the columns; add one above the rest: {listed(list_columns.layouts[0])}"
        )
        raise InputError(place.cell(1, None).error("table.headings", message))
    problems = list(headings.problems(place))
    if errors_in(problems):
        raise InputError(*problems)
    body = _body(headings, rows, place)
    if headings.row.by_commas:
        problems += _split_cells(headings, [row for row, _ in body], place)
    entries = [_entry(headings, cells, place.cell(r.number, None), problems) for r, cells in body]
    start = place.cell(headings.row.number, None)
    return SpreadsheetList(
        LocatedList(start, entries, [e.place for e in entries]), problems, headings.positions
    )


def _body(headings: Headings, rows: Iterator[Row], place: Place) -> list[tuple[Row, Cells]]:
    """Return each row that is an entry, with its cells by column."""
    key, body = headings.list_columns.key, []
    limit = headings.list_columns.most_entries
    for count, row in enumerate(rows, 1):
        if count > limits.TABLE_ROWS:
            raise limits.too_many_rows(place.cell(row.number, None))
        cells = {n: row.cells[i] for n, i in headings.positions.items() if i < len(row.cells)}
        cells = {name: cell for name, cell in cells.items() if tidy(cell)}
        if _is_entry(headings, cells):
            body.append((row, cells))
        if len(body) > limit + 1:
            break
    if len(body) > 2 and _is_totals(headings, body[-1][1], [cells for _, cells in body[:-1]]):
        body.pop()
    if len(body) > limit:
        where = place.cell(body[limit][0].number, None)
        raise limits.refusal(where, key, limit, key, "remove this row and those after it")
    return body


def _is_entry(headings: Headings, cells: Cells) -> bool:
    """Say whether a row is more than a note, a comment or the headings again."""
    needed = sorted((headings.positions[n], cells[n]) for n in headings.needed if n in cells)
    if len(needed) < len(headings.needed):
        start = needed[0][1].lstrip() if needed else ""
        return bool(start) and not start.startswith("#" if len(needed) == 1 else "# ")
    return any(fold_name(cell) != fold_name(headings.row.cells[index]) for index, cell in needed)


def _is_totals(headings: Headings, last: Cells, above: list[Cells]) -> bool:
    """Judge a row of totals by two of three signs: it says so, it is incomplete, it adds up."""
    numbers = {
        n: scalars.try_read(_number, c) for n, c in last.items() if fold_name(c) not in _TOTAL
    }
    if None in numbers.values():
        return False
    adds_up = all(
        abs((stated or 0) - sum(scalars.try_read(_number, row.get(name)) or 0 for row in above))
        <= 0.5
        for name, stated in numbers.items()
    )
    labelled, incomplete = len(numbers) < len(last), not last.keys() >= set(headings.needed)
    return [labelled, incomplete, adds_up].count(True) >= 2


def _split_cells(headings: Headings, rows: list[Row], place: Place) -> Iterator[Problem]:
    """Report rows in which an unquoted comma, as in 12,5, has shifted the cells after it."""
    remedy = "put quotes round any name or number that holds a comma"
    width = len(headings.row.cells)
    beyond = max(headings.positions.values()) + 1
    spilt = [row for row in rows if "".join(row.cells[beyond : beyond + 1]).isdecimal()]
    for row in rows:
        if len(row.cells) > width and any(map(tidy, row.cells[headings.last + 1 :])):
            message = f"this row has {len(row.cells)} cells under {width} headings; {remedy}"
            yield place.cell(row.number, None).error("table.row", message)
    # A column that is mostly numbers is someone's own working.
    for row in spilt if len(spilt) <= len(rows) / 2 else ():
        if len(row.cells) <= width:
            message = f"this number is not read, and may have been split from the last; {remedy}"
            yield place.cell(row.number, beyond).warning("table.stray", message)


def _entry(headings: Headings, cells: Cells, row: Place, problems: list[Problem]) -> LocatedMap:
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
        else:
            entry.put(column, value, place)
    return entry
