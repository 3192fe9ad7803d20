"""The columns that a list has as a table, and finding them in a row of headings."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from generator.source.names import close_matches, first_few, fold_name, listed, quoted, tidy
from generator.source.problems import Place, Problem
from generator.source.scalars import Reader, try_read
from generator.source.spreadsheets.vocabulary import Vocabulary
from generator.source.values import PathStep

# Title rows are few, so a table with no headings is given up early.
_HEADINGS_WITHIN = 100


class Row(NamedTuple):
    """One row's cells as text, with its number in the file."""

    number: int
    cells: Sequence[str]
    by_commas: bool = False
    """A comma in a number or a name could have split it."""
    comment: str = ""
    """The text of a line that starts with "# ", which has no cells."""

    @property
    def filled(self) -> list[str]:
        """The cells that are not blank."""
        return [cell for cell in map(tidy, self.cells) if cell]

    @property
    def shown(self) -> str:
        """The first few cells, for a message."""
        return first_few([quoted(cell) for cell in self.filled], 8)


class Table(NamedTuple):
    """Rows, titled by their sheet or key. `headings` are given if no row holds them."""

    place: Place
    title: str
    rows: Sequence[Row]
    headings: Sequence[str] | None = None


class BadCell(str):
    """Stands for a cell that has no usable value, and says what to do about it."""

    __slots__ = ()


class Percentage(str):
    """A number such as 0.25, which its spreadsheet shows as 25%."""

    __slots__ = ()


def spreadsheet_error(code: str) -> BadCell:
    """Stand in for a cell that holds an error such as #REF!."""
    # Excel saves a linked cell, such as one of its Geography type, with this error as its value.
    linked = ", or, if it is a linked type such as Geography, convert it to text"
    remedy = "mend its formula" + (linked if code == "#VALUE!" else "")
    return BadCell(f"holds the spreadsheet error {quoted(code)}; {remedy}")


class ListColumns(NamedTuple):
    """The columns that one of a pack's lists has in a spreadsheet."""

    key: str
    most_entries: int
    vocabulary: Vocabulary
    layouts: tuple[tuple[str, ...], ...]
    """A table needs all the columns of one of these."""
    optional: tuple[str, ...] = ()
    numbers: tuple[str, ...] = ()
    nested: Mapping[str, tuple[str, int]] = {}
    """Columns that make up a list in the entry, such as "from" and "to" for "between"."""
    lists: tuple[str, ...] = ()
    """Columns whose cell holds a whole list, as "air/fire" does."""
    if_readable: Mapping[str, Reader[int]] = {}
    """Columns that people also keep for their own notes. One is read only if all of it can be."""

    @property
    def columns(self) -> tuple[str, ...]:
        needed = dict.fromkeys(name for layout in self.layouts for name in layout)
        return (*needed, *self.if_readable, *self.optional)

    def path(self, column: str) -> tuple[PathStep, ...]:
        """Return where in an entry the column's value lies."""
        return self.nested.get(column, (column,))


class Headings:
    """One row, taken as the names of the columns."""

    def __init__(self, list_columns: ListColumns, row: Row) -> None:
        self.list_columns, self.row = list_columns, row
        self._written = [(fold_name(cell), index) for index, cell in enumerate(row.cells) if cell]
        meaning = list_columns.vocabulary.meaning
        found = {name: each[0] for name, each in list_columns.vocabulary.columns(row.cells).items()}
        plain = {n for n, i in found.items() if (each := meaning(row.cells[i])) and each.is_plain}
        self.needed = min(
            list_columns.layouts,
            key=lambda layout: (len(set(layout) - found.keys()), not plain.issuperset(layout)),
        )
        # Other words count only for what the list needs, since other columns are people's own.
        self.positions = {
            name: found[name]
            for name in list_columns.columns
            if name in plain or (name in found and name in self.needed)
        }
        self._maybe = {
            n: self.positions.pop(n) for n in list_columns.if_readable if n in self.positions
        }
        self.missing = [name for name in self.needed if name not in found]
        self.is_plain = plain.issuperset(self.needed)

    @property
    def merit(self) -> tuple[bool, bool, int]:
        """A score for choosing the row of headings. Exact names of columns beat synonyms."""
        return self.is_plain, not self.missing, len(self.positions) if self.missing else 0

    @property
    def last(self) -> int:
        return self._written[-1][1]

    def problems(self, table: Place) -> Iterator[Problem]:
        """Report columns that are repeated or missing."""

        def at(index: int | None) -> Place:
            return table.cell(self.row.number, index)

        for name, index in self._written:
            meaning = self.list_columns.vocabulary.meaning(self.row.cells[index])
            first = self.positions.get(meaning.column, index) if meaning else index
            if first != index and fold_name(self.row.cells[first]) == name:
                message = f'there are two columns called "{name}"; rename or remove one'
                yield at(index).error("key.repeated", message)
        spare = self._spare()
        for name in self.missing:
            close = close_matches(name, spare, 0.5)
            hint = (
                f"if {quoted(self.row.cells[spare[close[0]]])} is meant, rename it"
                if close
                else f"the headings are {self.row.shown}, and must include {listed(self.needed)}"
            )
            yield at(None).error("table.column", f'no column is called "{name}"; {hint}')

    def misspelt(self, rows: Sequence[Row], table: Place) -> Iterator[Problem]:
        """Report each filled column whose heading is nearly that of an optional one."""
        for name in self.list_columns.optional:
            # "long" and "end" are words of their own, and no slips for "along" and "bend".
            spare = {n: i for n, i in self._spare().items() if n[:1] == name[0]}
            close = close_matches(name, spare, 0.8)
            if not close or name in self.positions:
                continue
            index = spare[close[0]]
            if any(tidy(cell) for row in rows for cell in row.cells[index : index + 1]):
                message = (
                    f'the column {quoted(close[0])} would not be read; head it "{name}" or, if it '
                    f"is your own, {quoted(f'my {close[0]}')}"
                )
                yield table.cell(self.row.number, index).error("table.column-unread", message)

    def take_readable(self, rows: Sequence[Row]) -> None:
        """Add each of the `if_readable` columns whose cells can all be read."""
        for name, index in self._maybe.items():
            cells = (cell for row in rows for cell in row.cells[index : index + 1] if tidy(cell))
            if all(try_read(self.list_columns.if_readable[name], c) is not None for c in cells):
                self.positions[name] = index

    def cells(self, row: Row) -> dict[str, str]:
        """Give a row's filled cells by column."""
        cells = {n: row.cells[i] for n, i in self.positions.items() if i < len(row.cells)}
        return {name: cell for name, cell in cells.items() if tidy(cell)}

    def _spare(self) -> dict[str, int]:
        return {n: i for n, i in self._written[:100] if i not in self.positions.values()}


def find_headings(
    list_columns: ListColumns, rows: Iterator[Row]
) -> tuple[Headings | None, Iterator[Row]]:
    """Find the row that has every column, or else the nearest, and give the rows below it too."""
    opening = list(islice(rows, _HEADINGS_WITHIN))
    best, below = None, 0
    for number, row in enumerate(opening, 1):
        headings = Headings(list_columns, row)
        if headings.merit > (best.merit if best else (False, False, 0)):
            best, below = headings, number
        if headings.is_plain:
            break
    return best, chain(opening[below:], rows)
