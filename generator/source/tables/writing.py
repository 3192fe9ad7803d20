"""A pack's lists as new tables, and changes to the cells of those that it has."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.source import scalars, values
from generator.source.names import tidy
from generator.source.problems import Place
from generator.source.tables import delimited
from generator.source.tables.forms import TableForm

Cell = str | float
_number = scalars.number()


def new_tables(root: values.Mapping, forms: Sequence[TableForm], kind: str) -> dict[Path, bytes]:
    """The files for a valid pack's lists."""
    tables = {form.key: _rows(form, values.entries(root, form.key)) for form in forms}
    if kind == "csv":
        return {Path(f"{key}.csv"): delimited.write_rows(rows) for key, rows in tables.items()}
    from generator.source.tables.workbooks import write_sheets

    return {Path("tables.xlsx"): write_sheets(tables)}


def with_cells(form: TableForm, data: bytes, changes: Mapping[Place, Cell]) -> bytes:
    if not any(place.sheet for place in changes):
        return delimited.with_cells(form, data, changes)
    from generator.source.tables.workbooks import Workbook

    return Workbook(data, str(next(iter(changes)).file)).with_cells(changes)


def cells_below(
    headings: Place, form: TableForm, columns: Mapping[str, int], entries: list[dict[str, Any]]
) -> dict[Place, Cell]:
    assert headings.line
    return {
        headings.cell(line, index): _cell(form, column, entry)
        for line, entry in enumerate(values.located(entries, headings), headings.line + 1)
        for column, index in columns.items()
    }


def _rows(form: TableForm, entries: list[values.Mapping]) -> list[Sequence[Cell]]:
    columns = ([name, *(_cell(form, name, entry) for entry in entries)] for name in form.columns)
    used = [column for column in columns if any(cell != "" for cell in column[1:])]
    return list(zip(*used, strict=True))


def _cell(form: TableForm, column: str, entry: values.Mapping) -> Cell:
    value = values.follow(entry, form.path(column))[0]
    required = all(column in layout for layout in form.layouts)
    if not isinstance(value, str) or (isinstance(value, values.Null) and not required):
        return ""
    number = scalars.attempt(_number, value) if column in form.numbers else None
    if number is None:
        return tidy(value)
    return int(number) if number.is_integer() else number
