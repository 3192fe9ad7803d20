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
    read = set(headings.positions.values())
    for spare in sorted({index + 1 for index in read} - read):
        for row, meant in _maybe_split(headings, rows, spare):
            if row.number not in questioned and len(row.cells) <= width:
                questioned.add(row.number)
                message = (
                    f"{quoted(row.cells[spare])} is not read, and a comma may have pushed it here; "
                    f'if {meant} is one number, write it in quotes, as "{meant}", or with a point'
                )
                yield place.cell(row.number, spare).warning("table.comma", message)


def _maybe_split(headings: Headings, rows: list[Row], spare: int) -> Iterator[tuple[Row, str]]:
    """Find rows with a number in a spare column, and two cells that could be one decimal."""
    positions = headings.positions
    numeric = [positions[name] for name in headings.list_columns.numbers if name in positions]
    spilt = [
        row
        for row in rows
        if len(row.cells) > spare and _NUMERIC.fullmatch(fold_name(row.cells[spare]))
    ]
    heading = fold_name("".join(headings.row.cells[spare : spare + 1]))
    # A column of someone's own numbers is mostly full, and no row stops short of it.
    is_full = len(spilt) > len(rows) / 2 and all(len(row.cells) > spare for row in rows)
    if is_full and not _NOTES.fullmatch(heading):
        return
    for row in spilt:
        pairs = (
            ",".join(map(tidy, row.cells[index : index + 2]))
            for index in sorted(numeric)
            if index < spare
        )
        if meant := next(filter(_DECIMAL_COMMA.fullmatch, pairs), None):
            yield row, meant
