"""CSV and TSV files, read and written."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from generator.source import limits
from generator.source.problems import InputError, Place
from generator.source.spreadsheets.columns import ListColumns, Row, find_headings, spreadsheet_error
from generator.source.text import decode, without_code_fence

if TYPE_CHECKING:
    import _csv


_SEPARATORS = ",;\t|"
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_RISKY = re.compile(r"'*[=+@#-]")
_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|NUM|NULL|SPILL|DIV/0)!)")
_ENOUGH_FOR_HEADINGS = 100_000


def read_rows(list_columns: ListColumns, data: bytes, name: str) -> Iterator[Row]:
    """Read the rows that are not empty, whatever separates their cells."""
    text = _text(data, name)
    for row in _filled(text, separator_of(list_columns, text), name):
        # Emptied, a line that is commented out still counts towards the limit on rows.
        cells = [] if row.cells[0].startswith("# ") else row.cells
        yield row._replace(cells=[cell and _as_meant(cell) for cell in cells])


def read_any_rows(data: bytes, name: str) -> list[Row]:
    """Read a table whose headings are not known, or a plain list, as rows of one cell."""
    text = _text(data, name)
    rows = list(islice(_filled(text, _even_separator(text), name), limits.TABLE_ROWS + 1))
    if len(rows) > limits.TABLE_ROWS:
        raise limits.too_many_rows(Place(name, rows[-1].number))
    return [row._replace(cells=[cell and _as_meant(cell) for cell in row.cells]) for row in rows]


def _even_separator(text: str) -> str:
    """Choose one that most rows have. The comma is last, since names and numbers have it too."""
    for separator in _SEPARATORS[::-1]:
        with suppress(InputError):
            rows = islice(_filled(text[:_ENOUGH_FOR_HEADINGS], separator, ""), 100)
            split = [len(row.cells) > 1 for row in rows if not row.cells[0].startswith("# ")]
            if sum(split) > 0.6 * len(split):
                return separator
    # A character that no text has.
    return "\x1f"


def write_rows(rows: Iterable[Sequence[str | float]]) -> bytes:
    """Write rows as CSV in which no spreadsheet will take a name for a formula."""
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(map(guarded, row) for row in rows)
    text = stream.getvalue()
    # Without the mark, Excel takes the file for Windows-1252.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _text(data: bytes, name: str) -> str:
    return without_code_fence(decode(data, name))


def separator_of(list_columns: ListColumns, text: str) -> str:
    """Choose the one under which a row names most columns. Counting them would trip on 12,5."""

    def columns_found(separator: str) -> int:
        with suppress(InputError):
            headings = find_headings(
                list_columns, _filled(text[:_ENOUGH_FOR_HEADINGS], separator, "")
            )
            return len(headings.positions) if headings else 0
        return 0

    return max(_SEPARATORS, key=columns_found)


def _filled(text: str, separator: str, name: str) -> Iterator[Row]:
    values = 0
    for number, cells in records(text, separator, name):
        if any(cells):
            if (values := values + len(cells)) > limits.VALUES:
                raise limits.too_many_values(Place(name, number))
            yield Row(number, cells, separator == ",")


def records(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Parse the rows, giving each with the line that it starts on."""
    reader = _reader(text := text.rstrip("\n\x1a"), separator)
    number, lines = 1, list[str]()
    try:
        for cells in reader:
            if reader.line_num > number:
                lines = lines or text.split("\n")
                _check_quotes("\n".join(lines[number - 1 : reader.line_num]), cells, separator)
            yield number, cells
            number = reader.line_num + 1
    except csv.Error:
        message = (
            "a quote in this row is not closed, so it takes in the rows below, or a cell is too "
            'long; remove the quote, or put quotes round the cell and write its own as ""'
        )
        raise InputError(Place(name, number).error("table.quote", message)) from None


def _check_quotes(record: str, cells: list[str], separator: str) -> None:
    """Refuse a row that runs over several lines because a stray quote has swallowed the next."""
    list(_reader(re.sub(f'" +(?=[{separator}\n]|$)', '"', record), separator, strict=True))
    # Ditto marks pair up as well as any quotes do.
    if any(cell.lstrip(" ").startswith("\n") and separator in cell for cell in cells):
        raise csv.Error


def _reader(text: str, separator: str, strict: bool = False) -> "_csv.Reader":
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _as_meant(cell: str) -> str:
    if cell[0] == "'" and _RISKY.match(cell):
        return cell[1:]
    return spreadsheet_error(cell) if _ERROR.fullmatch(cell) else cell


def guarded(cell: str | float) -> str:
    """Write a cell so that no spreadsheet takes its text for a formula."""
    return "'" + cell if isinstance(cell, str) and _RISKY.match(cell) else str(cell)
