"""A table's rows to the same located entries that YAML would give."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.source import limits, scalars
from generator.source.names import fold, listed, tidy
from generator.source.problems import InputError, Place, Problem, errors_in
from generator.source.tables.forms import Headings, Row, Spoilt, TableForm, find_headings
from generator.source.values import Mapping, Sequence

_TOTAL = ("total", "totals", "total:", "grand total", "sum")
_BLANK = Spoilt("is blank; fill it in, or remove the row")
_number = scalars.number()


@dataclass
class Table:
    entries: Sequence
    problems: list[Problem] = field(default_factory=list)


def read_table(form: TableForm, rows: Iterator[Row], place: Place) -> Table:
    """`rows` are those that are not empty. Raises InputError if the columns cannot be found."""
    headings = find_headings(form, rows)
    if headings is None:
        message = f"no row names the columns; add one above the rest: {listed(form.layouts[0])}"
        raise InputError(place.cell(1, None).error("table.headings", message))
    table = Table(Sequence(place.cell(headings.row.number, None)), list(headings.problems(place)))
    if errors_in(table.problems):
        raise InputError(*table.problems)
    for row, cells in _body(headings, rows, place):
        if _overflows(row, headings, place):
            message = (
                f"this row has {len(row.cells)} cells under {len(headings.row.cells)} headings; "
                "put quotes round any name or number that holds a comma, and head every column"
            )
            table.problems.append(place.cell(row.number, None).error("table.row", message))
        entry = _entry(headings, cells, place.cell(row.number, None), table.problems)
        table.entries.append(entry)
        table.entries.places.append(entry.place)
    return table


def _body(
    headings: Headings, rows: Iterator[Row], place: Place
) -> list[tuple[Row, dict[str, str]]]:
    """Each row that is an entry, with its cells by column."""

    def by_column(row: Row) -> dict[str, str]:
        cells = {n: row.cells[i] for n, i in headings.positions.items() if i < len(row.cells)}
        return {name: cell for name, cell in cells.items() if tidy(cell)}

    key, repeat, body = headings.form.key, by_column(headings.row), []
    limit = limits.ENTRIES[key]
    for count, row in enumerate(rows, 1):
        if count > limits.TABLE_ROWS:
            where, remedy = place.cell(row.number, None), "keep long notes in another file"
            raise limits.refusal(where, "rows", limits.TABLE_ROWS, "rows a table", remedy)
        if (cells := by_column(row)) and cells != repeat and not _is_comment(cells):
            body.append((row, cells))
        if len(body) > limit + 1:
            break
    if len(body) > 2 and _adds_up(body[-1][1], [cells for _, cells in body[:-1]]):
        body.pop()
    if len(body) > limit:
        where = place.cell(body[limit][0].number, None)
        raise limits.refusal(where, key, limit, key, "remove this row and those after it")
    return body


def _is_comment(cells: dict[str, str]) -> bool:
    return len(cells) == 1 and next(iter(cells.values())).lstrip().startswith("#")


def _adds_up(last: dict[str, str], above: list[dict[str, str]]) -> bool:
    """The row holds nothing but the totals of its columns, and perhaps a word that says so."""
    sums = {name: cell for name, cell in last.items() if fold(cell) not in _TOTAL}
    for name, cell in sums.items():
        total = sum(scalars.attempt(_number, cells.get(name)) or 0 for cells in above)
        stated = scalars.attempt(_number, cell)
        if stated is None or abs(stated - total) > 0.5:
            return False
    return bool(sums)


def _overflows(row: Row, headings: Headings, place: Place) -> bool:
    """An unquoted comma, as in 12,5, shifts the cells after it. A workbook has no such fault."""
    longer = place.sheet is None and len(row.cells) > len(headings.row.cells)
    return longer and any(map(tidy, row.cells[headings.last + 1 :]))


def _entry(
    headings: Headings, cells: dict[str, str], row: Place, problems: list[Problem]
) -> Mapping:
    entry = Mapping(row)
    for column, index in headings.positions.items():
        if column not in cells and column not in headings.needed:
            continue
        value, place = cells.get(column, _BLANK), row._replace(column=index + 1)
        if isinstance(value, Spoilt):
            problems.append(place.error("table.cell", f'"{column}" {value}'))
            value = ""
        if column in headings.form.nested:
            key = headings.form.nested[column][0]
            if key not in entry:
                entry.put(key, Sequence(place), place)
            entry[key].append(value)
            entry[key].places.append(place)
        else:
            entry.put(column, value, place)
    return entry
