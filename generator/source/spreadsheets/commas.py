"""Rows of a CSV file in which a comma without quotes has split a cell in two."""

import re
from collections.abc import Iterator

from generator.source.names import fold_name, quoted, tidy
from generator.source.problems import Place, Problem
from generator.source.spreadsheets.columns import Headings, Row

_NOTES = re.compile(r"(notes?|comments?|remarks?)?")

_NUMERIC = re.compile(r"[-+]?\d+(\.\d+)?°? ?[nsew]?")

_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+°? ?[NSEWnsew]?")


def split_cells(headings: Headings, rows: list[Row], place: Place) -> Iterator[Problem]:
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
    questioned = {row.number for row in spilt} if len(spilt) <= len(rows) / 2 else set()
    for row, meant in _maybe_split(headings, rows, beyond):
        if row.number not in questioned and len(row.cells) <= width:
            message = (
                f"{quoted(row.cells[beyond])} is not read, and a comma may have pushed it here; "
                f'if {meant} is one number, write it in quotes, as "{meant}", or with a point'
            )
            yield place.cell(row.number, beyond).warning("table.comma", message)


def _maybe_split(headings: Headings, rows: list[Row], beyond: int) -> Iterator[tuple[Row, str]]:
    """Find rows with a number just past the columns, and two cells that could be one decimal."""
    numeric = {
        headings.positions[name]
        for name in headings.list_columns.numbers
        if name in headings.positions
    }
    spilt = [
        row
        for row in rows
        if len(row.cells) > beyond and _NUMERIC.fullmatch(fold_name(row.cells[beyond]))
    ]
    heading = fold_name("".join(headings.row.cells[beyond : beyond + 1]))
    if len(spilt) > len(rows) / 2 and not _NOTES.fullmatch(heading):
        return
    for row in spilt:
        pairs = (",".join(map(tidy, row.cells[index : index + 2])) for index in sorted(numeric))
        if meant := next(filter(_DECIMAL_COMMA.fullmatch, pairs), None):
            yield row, meant
