"""A pack's lists as new tables, and changes to the cells of a workbook."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.source import scalars, values
from generator.source.json_types import JsonObject
from generator.source.names import tidy
from generator.source.problems import Place
from generator.source.spreadsheets import delimited
from generator.source.spreadsheets.columns import ListColumns

Cell = str | float
_number = scalars.number()


def new_spreadsheets(
    root: values.LocatedMap, lists: Sequence[ListColumns], kind: str
) -> dict[Path, bytes]:
    """Write a valid pack's lists as "csv" files or one "xlsx" workbook."""
    tables = {
        list_columns.key: _rows(list_columns, values.entries(root, list_columns.key))
        for list_columns in lists
    }
    if kind == "csv":
        return {Path(f"{key}.csv"): delimited.write_rows(rows) for key, rows in tables.items()}
    from generator.source.spreadsheets.workbooks import write_sheets

    return {Path("tables.xlsx"): write_sheets(tables)}


def with_cells(data: bytes, changes: Mapping[Place, Cell]) -> bytes:
    """Return a workbook with some cells changed."""
    from generator.source.spreadsheets.workbooks import Workbook

    return Workbook(data, str(next(iter(changes)).file)).with_cells(changes)


def cells_below(
    headings: Place,
    list_columns: ListColumns,
    columns: Mapping[str, int],
    entries: Sequence[JsonObject],
) -> dict[Place, Cell]:
    """Lay entries out as the cells under a row of headings."""
    assert headings.line
    return {
        headings.cell(line, index): _cell(list_columns, column, values.located_map(entry, headings))
        for line, entry in enumerate(entries, headings.line + 1)
        for column, index in columns.items()
    }


def _rows(list_columns: ListColumns, entries: list[values.LocatedMap]) -> list[Sequence[Cell]]:
    columns = (
        [name, *(_cell(list_columns, name, entry) for entry in entries)]
        for name in list_columns.columns
    )
    used = [column for column in columns if any(cell != "" for cell in column[1:])]
    return list(zip(*used, strict=True))


def _cell(list_columns: ListColumns, column: str, entry: values.LocatedMap) -> Cell:
    value = values.follow(entry, list_columns.path(column))[0]
    if column in list_columns.lists and isinstance(value, list):
        return "/".join(value)
    required = all(column in layout for layout in list_columns.layouts)
    if not isinstance(value, str) or (isinstance(value, values.Null) and not required):
        return ""
    if read := list_columns.if_readable.get(column):
        found = scalars.try_read(read, value)
        return value if isinstance(found, bool) else found or ""
    number = scalars.try_read(_number, value) if column in list_columns.numbers else None
    if number is None:
        return "\n".join(map(tidy, value.strip().splitlines()))
    return int(number) if number.is_integer() else number
