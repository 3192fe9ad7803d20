"""XLSX workbooks, read and written. openpyxl is slow to import, so import this only for one."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import repeat
from typing import Any
from xml.etree.ElementTree import fromstring

import openpyxl
from openpyxl.cell import Cell, MergedCell
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from generator.source import limits
from generator.source.problems import InputError, Place, Problem
from generator.source.spreadsheets.columns import (
    BadCell,
    Headings,
    ListColumns,
    Percentage,
    Row,
    spreadsheet_error,
)
from generator.source.zips import unpacked_part

# A sheet's stated size may be wrong or vast, so these bound it instead.
_ROWS, _COLUMNS, _LAST_COLUMN = 1_048_576, 100, 16_384
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_STRICT = b"purl.oclc.org/ooxml"
_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_PERCENT = re.compile(r"[#0,.]+ ?%")
_UNCALCULATED = BadCell(
    "is a formula with no saved result; open the workbook in a spreadsheet, and save it"
)
_DATE = BadCell("has been turned into a date; format the cell as a number or text, and retype it")


class Workbook:
    """An XLSX file that has been unzipped within the limits."""

    def __init__(self, data: bytes, name: str) -> None:
        self.place, self._fault = Place(name), "is damaged"
        if data.startswith(_OLD_OFFICE):
            self._fault = "has a password, or is in Excel's old format"
        with self._reading():
            self._parts = _unpacked(data, self.place)
            self.titles = _sheet_titles(self._parts)
        if _STRICT in self._parts.get("xl/workbook.xml", b""):
            self._fault = "is in the Strict Open XML format"

    def rows(self, title: str) -> Iterator[Row]:
        """Read a sheet's rows that are not empty, each cell as text."""
        rows = self._rows(title)
        while True:
            # Not across the yield, or the caller's own warnings would be silenced.
            with self._reading():
                row = next(rows, None)
            if row is None:
                return
            yield row

    def late_columns(self, list_columns: ListColumns, headings: Place) -> list[Problem]:
        """Report each of a list's columns that lies too far to the right to be read."""
        line = headings.line or 1
        with self._reading():
            rows = self._values[str(headings.sheet)].iter_rows(line, line, 1, _LAST_COLUMN, True)
            cells = [cell if isinstance(cell, str) else "" for cell in next(rows, ())]
        positions = Headings(list_columns, Row(line, cells)).positions
        message = f"is past the first {_COLUMNS}, which are all that is read; move it left"
        return [
            headings.cell(line, index).error(
                "table.column-unread", f'the column "{name}" {message}'
            )
            for name, index in positions.items()
            if index >= _COLUMNS
        ]

    def with_cells(self, changes: Mapping[Place, str | float]) -> bytes:
        """Change some cells. Formulas give way to their results, which would otherwise be lost."""
        with self._reading():
            book = openpyxl.load_workbook(_repacked(self._parts), data_only=True)
            for place, value in changes.items():
                assert place.sheet and place.line and place.column
                _put(book[place.sheet].cell(place.line, place.column), value)
            return _saved(book)

    def _rows(self, title: str) -> Iterator[Row]:
        if title in (chart.title for chart in self._values.chartsheets):
            return
        formulas = _cells(self._formulas, title) if self._formulas else repeat(None)
        blank, count = None, 0
        for number, pair in enumerate(zip(_cells(self._values, title), formulas, strict=False), 1):
            # One object stands for all the rows that a file leaves out, which may be a million.
            if pair[0] is blank:
                continue
            if (count := count + 1) > limits.TABLE_ROWS:
                raise limits.too_many_rows(self.place._replace(line=number, sheet=title))
            if any(texts := _texts(*pair)):
                yield Row(number, texts)
            else:
                blank = pair[0]

    @cached_property
    def _values(self) -> openpyxl.Workbook:
        return self._open(data_only=True)

    @cached_property
    def _formulas(self) -> openpyxl.Workbook | None:
        """openpyxl gives a cell's formula or its result, so telling none from blank takes both."""
        return self._open(False) if any(map(_FORMULA.search, self._parts.values())) else None

    def _open(self, data_only: bool) -> openpyxl.Workbook:
        stream = _repacked(self._parts)
        return openpyxl.load_workbook(stream, read_only=True, data_only=data_only, keep_links=False)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except (InputError, MemoryError):
            raise
        # For a damaged file, openpyxl lets through whatever its parts happen to raise.
        except Exception:
            message = f"this workbook {self._fault}; save it again as a plain .xlsx file"
            raise InputError(self.place.error("file.workbook", message)) from None


def _unpacked(data: bytes, place: Place) -> dict[str, bytes]:
    """Unzip a workbook before openpyxl sees it. Raises InputError past a limit."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.FILE_BYTES:
            unit, remedy = "MB a file once unzipped", "remove its other sheets and pictures"
            raise limits.refusal(place, "file", limits.FILE_MB, unit, remedy)
        parts = {member.filename: unpacked_part(archive, member) for member in members}
    # Without its zero bytes, UTF-16 reads as ASCII.
    markup = [part.replace(b"\0", b"") for name, part in parts.items() if "/media/" not in name]
    if any(b"<!ENTITY" in part for part in markup):
        raise zipfile.BadZipFile("entities can expand without limit")
    if sum(part.count(b"<") - part.count(b"</") for part in markup) > limits.VALUES:
        raise limits.too_many_values(place)
    return parts


def _sheet_titles(parts: dict[str, bytes]) -> list[str]:
    """List the sheets without opening them, since most may be no concern of ours."""
    index = next(part for name, part in parts.items() if name.endswith("workbook.xml"))
    titles = [sheet.attrib["name"] for sheet in fromstring(index).iterfind("{*}sheets/{*}sheet")]
    if len(titles) > len(parts):
        raise zipfile.BadZipFile("sheets share a part, which would be read once for each")
    return titles


def _repacked(parts: dict[str, bytes]) -> io.BytesIO:
    """Zip the checked parts again, for openpyxl."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return stream


def _cells(book: openpyxl.Workbook, title: str) -> Iterator[Sequence[Any]]:
    return book[title].iter_rows(1, _ROWS, 1, _COLUMNS)


def _texts(values: Sequence[Any], formulas: Sequence[Any] | None) -> list[str]:
    texts = [""] * len(values)
    for index, cell in enumerate(values):
        if cell is EMPTY_CELL:
            continue
        if cell.value is not None:
            texts[index] = _text(cell)
        elif formulas and formulas[index].data_type == "f" and cell.data_type == "n":
            texts[index] = _UNCALCULATED
    return texts


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "e":
        return spreadsheet_error(value)
    if isinstance(value, str):
        return value.replace("_x000D_", " ").replace("_x005F_", "_")
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return _DATE
    # Fifteen digits are what a spreadsheet shows; past them lies the noise of its sums.
    digits = f"{value:.15g}"
    return Percentage(digits) if _PERCENT.fullmatch(cell.number_format) else digits


def write_sheets(sheets: Mapping[str, Sequence[Sequence[str | float]]]) -> bytes:
    """Write a workbook. Each sheet's first row is its headings."""
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(*rows, strict=True), 1):
            for line, value in enumerate(column, 1):
                _put(cell := sheet.cell(line, number), value)
                cell.alignment = Alignment("left")
            sheet.cell(1, number).font = Font("Calibri", 11, bold=True)
            width = max(len(str(value)) for value in column) + 4
            sheet.column_dimensions[get_column_letter(number)].width = width
    return _saved(book)


def _put(cell: Cell | MergedCell, value: str | float) -> None:
    assert isinstance(cell, Cell), "only the first cell of a merged range has a value"
    if not isinstance(value, str):
        cell.value = value
    elif value:
        # Left to itself, openpyxl would make a formula of "=A" and an error of "#REF!".
        cell.value, cell.data_type, cell.number_format = _ESCAPE.sub("_x005F_", value), "s", "@"


def _saved(book: openpyxl.Workbook) -> bytes:
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
