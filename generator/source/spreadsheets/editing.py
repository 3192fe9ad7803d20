"""Edits to a list that is kept in a CSV or TSV file, written the way that its other cells are."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from generator.source import scalars
from generator.source.editing import END, Edit, gone
from generator.source.names import fold_name, listed, quoted
from generator.source.problems import NOWHERE, BadValueError, Place
from generator.source.spreadsheets.columns import ListColumns, Row
from generator.source.spreadsheets.delimited import guarded, read_rows, records, separator_of
from generator.source.spreadsheets.entries import SpreadsheetList, items_in, read_list
from generator.source.text import decode, encode_like, is_unicode, without_code_fence
from generator.source.values import PathStep

_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")
_LIKE_THOUSANDS = re.compile(r"[-+]?[1-9]\d*,\d{3}")
_number = scalars.number()


ListReader = Callable[[ListColumns, Iterator[Row], Place], SpreadsheetList]


def edited_table(
    list_columns: ListColumns, data: bytes, edits: Iterable[Edit], read: ListReader = read_list
) -> bytes:
    """Make edits in turn in a file that can be read. Raises BadValueError if one cannot be."""
    table = _Table(list_columns, data, read)
    for edit in edits:
        table.make(edit)
    table.renew_totals()
    result = table.file.to_bytes()
    if len(_Table(list_columns, result, read).entries) != len(table.entries):
        message = (
            "the table would then be misread, with an entry taken for a note, headings or a "
            "total, or the other way round; choose another value, or change it in a spreadsheet"
        )
        raise BadValueError("edit.table", message)
    return result


@dataclass(eq=False)
class _TypedRow:
    """A row's cells, each with its quotes and the spaces before it."""

    cells: list[str]

    def value(self, index: int) -> str:
        """Return what a cell holds, without its quotes."""
        typed = "".join(self.cells[index : index + 1]).strip()
        return typed[1:-1].replace('""', '"') if _is_quoted(typed) else typed


class _TypedFile:
    """A file's cells as they were typed, so that one can change and leave the rest alone.

    `by_line` has each of the `rows` by the line that it starts on.
    """

    def __init__(self, list_columns: ListColumns, data: bytes) -> None:
        self._data, text = data, decode(data, "")
        table = without_code_fence(text).rstrip("\n\x1a")
        self.separator = separator_of(list_columns.vocabulary, table)
        lines, height = text.split("\n"), table.count("\n") + 1
        self._tail = text[len("\n".join(lines[:height]).rstrip("\x1a")) :]
        lines[height - 1] = lines[height - 1].rstrip("\x1a")
        starts = [number for number, _ in records(table, self.separator, "")]
        self.by_line = {
            start: _TypedRow(_typed_cells("\n".join(lines[start - 1 : end - 1]), self.separator))
            for start, end in zip(starts, [*starts[1:], height + 1], strict=True)
        }
        self.rows = list(self.by_line.values())
        if self.separator not in table:
            # A table of one column has no separator yet, and may be about to need one.
            self.separator = ","
            for row in self.rows:
                if "," in row.cells[0]:
                    self.put(row, 0, row.value(0), row)

    def put(self, row: _TypedRow, index: int, text: str, like: _TypedRow) -> None:
        """Fill a cell, with the quotes and spacing that it had or that the row `like` has there."""
        row.cells += [""] * (index + 1 - len(row.cells))
        model = row if row.cells[index] else like
        typed = "".join(model.cells[index : index + 1])
        by_habit = _is_quoted(typed.strip()) and not self._needs_quotes(model.value(index))
        if text and (by_habit or self._needs_quotes(text) or self._is_all_quoted(like)):
            text = '"' + text.replace('"', '""') + '"'
        row.cells[index] = text and typed[: len(typed) - len(typed.lstrip(" "))] + text

    def add_column(self, headings: _TypedRow, name: str) -> int:
        """Add a heading past every cell that is filled, and return its index."""
        below, width = self.rows[self.rows.index(headings) :], len(headings.cells)
        index = 1 + max(i for row in below for i in range(len(row.cells)) if row.value(i))
        for row in self.rows:
            if len(row.cells) >= width:
                row.cells += [""] * (index + 1 - len(row.cells))
        headings.cells[index] = headings.cells[width - 1]
        self.rename_column(headings, index, name)
        return index

    def rename_column(self, headings: _TypedRow, index: int, name: str) -> None:
        """Write a heading in the letter case of the first."""
        first = next(filter(None, map(headings.value, range(len(headings.cells)))))
        name = name.upper() if first.isupper() else name.title() if first[0].isupper() else name
        self.put(headings, index, name, headings)

    def to_bytes(self) -> bytes:
        text = "\n".join(self.separator.join(row.cells) for row in self.rows) + self._tail
        data = encode_like(text, self._data)
        # A file that has only now become UTF-8 needs the mark, or Excel takes it for Windows-1252.
        is_new_to_utf8 = is_unicode(data) and not is_unicode(self._data)
        return codecs.BOM_UTF8 + data if is_new_to_utf8 else data

    def _needs_quotes(self, text: str) -> bool:
        return any(mark in text for mark in (self.separator, '"', "\n"))

    def _is_all_quoted(self, row: _TypedRow) -> bool:
        filled = [cell.strip() for cell in row.cells if cell.strip()]
        return bool(filled) and all(map(_is_quoted, filled))


def _typed_cells(record: str, separator: str) -> list[str]:
    """Split a row where `csv` does, which gives no cell as it was typed."""
    between = re.escape(separator)
    return re.findall(rf'( *(?:"(?:[^"]|"")*+")?[^{between}]*){between}', record + separator)


def _is_quoted(typed: str) -> bool:
    return len(typed) > 1 and typed[0] == typed[-1] == '"'


class _Table:
    """The entries of a list, each as its row in the file."""

    def __init__(self, list_columns: ListColumns, data: bytes, reader: ListReader) -> None:
        read = reader(list_columns, read_rows(list_columns.vocabulary, data, ""), NOWHERE)
        self.file = _TypedFile(list_columns, data)
        self._columns, self._positions = list_columns, dict(read.positions)
        self._headings = self.file.by_line[read.entries.place.line or 0]
        self.entries = [self.file.by_line[place.line or 0] for place in read.entries.places]
        self._totals = self.file.by_line.get(read.totals_line or 0)
        self._sums = self._column_sums()
        cells = [row.value(index) for row in self.entries for index in self._sums]
        marks = [found[1][0] for cell in cells if (found := _NUMBER.match(cell)) and found[1]]
        usual = "," if self.file.separator == ";" else "."
        self._decimal_mark = max(marks, key=marks.count, default=usual)

    def make(self, edit: Edit) -> None:
        """Change the whole list, an entry, or a part of one."""
        if len(edit.path) == 1:
            for row in self.entries[:]:
                self._remove(row)
            for entry in edit.value if isinstance(edit.value, list | tuple) else ():
                self._add(entry)
            return
        _, index, *within = edit.path
        if index == END and not within and edit.value is not None:
            self._add(edit.value)
        elif not isinstance(index, int) or not 0 <= index < len(self.entries):
            raise gone()
        elif edit.value is None and not within:
            self._remove(self.entries[index])
        elif len(within) == 2 and within[0] in self._columns.lists:
            self._put_item(self.entries[index], str(within[0]), within[1], edit.value)
        else:
            self._fill(self.entries[index], tuple(within), edit.value, self.entries[index])

    def renew_totals(self) -> None:
        """Update each figure in a last row of totals, if it was correct before the edits."""
        for index, total in self._column_sums().items():
            if self._totals and total != (before := self._sums.get(index, total)):
                stated = scalars.try_read(_number, self._totals.value(index))
                if stated is not None and abs(stated - before) <= 0.5:
                    text = self._figure(int(total) if total.is_integer() else round(total, 9))
                    self.file.put(self._totals, index, text, self._totals)

    def _column_sums(self) -> dict[int, float]:
        return {
            index: float(sum(scalars.try_read(_number, r.value(index)) or 0 for r in self.entries))
            for name, index in self._positions.items()
            if name in self._columns.numbers
        }

    def _put_item(self, row: _TypedRow, name: str, index: PathStep, value: object) -> None:
        """Change, remove or add one item of a list that is all in one cell."""
        items: list[object] = [*items_in(row.value(self._positions[name]))]
        if not isinstance(index, int) or index >= len(items):
            raise gone()
        at = len(items) if index == END else index
        items[at : at + 1] = [] if value is None else [value]
        self._fill(row, (name,), items, row)

    def _remove(self, row: _TypedRow) -> None:
        self.entries.remove(row)
        self.file.rows.remove(row)

    def _add(self, entry: object) -> None:
        if not self.entries and isinstance(entry, dict):
            self._suit_headings_to(entry.keys())
        above = self.entries[-1] if self.entries else self._headings
        row = _TypedRow([""] * min(len(above.cells), len(self._headings.cells)))
        self.file.rows.insert(self.file.rows.index(above) + 1, row)
        self.entries.append(row)
        self._fill(row, (), entry, above)

    def _suit_headings_to(self, keys: Iterable[str]) -> None:
        """Let the first entry of an empty table choose between layouts, such as x or lat."""
        layouts = self._columns.layouts
        had = next(each for each in layouts if self._positions.keys() >= set(each))
        wanted = next((each for each in layouts if set(keys) >= set(each)), had)
        for old, new in zip(had, wanted, strict=True):
            if new not in self._positions:
                self._positions[new] = self._positions.pop(old)
                self.file.rename_column(self._headings, self._positions[new], new)

    def _fill(
        self, row: _TypedRow, path: tuple[PathStep, ...], value: object, like: _TypedRow
    ) -> None:
        """Write every cell that lies under `path` in an entry."""
        given = _scalars_in(value, path)
        for name in self._columns.lists:
            if items := [given.pop(each) for each in [*given] if each[:-1] == (name,)]:
                given[name,] = "/".join(map(str, items))
        paths = {self._columns.path(name): name for name in self._columns.columns}
        if unknown := [each for each in given if each not in paths]:
            message = (
                f"a table has no column for {quoted(' '.join(map(str, unknown[0])))}; "
                f"its columns are {listed(self._columns.columns)}"
            )
            raise BadValueError("edit.table", message)
        for within, name in paths.items():
            text = self._cell(name, given.get(within, ""))
            if within[: len(path)] != path or not (text or name in self._positions):
                continue
            if name not in self._positions:
                self._positions[name] = self.file.add_column(self._headings, name)
            if not self._holds(row, name, text):
                self.file.put(row, self._positions[name], text, like)

    def _holds(self, row: _TypedRow, name: str, text: str) -> bool:
        old = row.value(self._positions[name])
        if name in self._columns.numbers and (number := scalars.try_read(_number, old)) is not None:
            return number == scalars.try_read(_number, text)
        return old == text

    def _cell(self, name: str, value: object) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int | float):
            return self._figure(value)
        text = str(value).strip()
        return text if name in self._columns.numbers and _NUMBER.fullmatch(text) else guarded(text)

    def _figure(self, number: float) -> str:
        text = f"{Decimal(str(number)):f}".replace(".", self._decimal_mark)
        return f"{text}0" if _LIKE_THOUSANDS.fullmatch(text) else text


def _scalars_in(value: object, path: tuple[PathStep, ...]) -> dict[tuple[PathStep, ...], object]:
    parts: Iterable[tuple[PathStep, object]]
    if isinstance(value, dict):
        parts = ((fold_name(key), each) for key, each in value.items())
    elif isinstance(value, list | tuple):
        parts = enumerate(value)
    else:
        return {} if value is None else {path: value}
    return {
        within: scalar
        for step, each in parts
        for within, scalar in _scalars_in(each, (*path, step)).items()
    }
