"""The cards of a pack's own decks, from the spreadsheets that the decks name."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from generator.engine.faces import ART, COUNT, MOST_CARDS, MOST_DECKS, TEXT, TITLE
from generator.source import files, limits, scalars
from generator.source.documents import PackSource
from generator.source.file_kinds import is_spreadsheet, is_workbook
from generator.source.names import Names, fold_name, listed, quoted, tidy
from generator.source.problems import InputError, Place
from generator.source.spreadsheets import delimited
from generator.source.spreadsheets.columns import BadCell, Percentage, Row
from generator.source.spreadsheets.entries import TOTALS
from generator.source.spreadsheets.vocabulary import Vocabulary
from generator.source.text import decode_fully
from generator.source.values import LocatedList, LocatedMap, entries, given

VOCABULARY = Vocabulary(
    plain=dict.fromkeys((TITLE, TEXT, ART, COUNT), ()),
    others=[
        (TITLE, "(?:card )?(?:name|title)|card"),
        (TEXT, "(?:card |rules )?text|description|effect|rules"),
        (ART, "(?:artwork|image|picture|photo|photograph|illustration)(?: file)?"),
        (COUNT, "quantity|qty|copies"),
    ],
    lists={},
)
PRIVATE = re.compile(r"notes?|comments?|remarks?|id|no\.?|#|my .*")
"""A designer's own columns, which are not for printing."""
_HEADINGS_WITHIN = 20
_number = scalars.number()


def add_deck_tables(source: PackSource) -> None:
    """Put each spreadsheet's cards in place of its name, as if they were written in the YAML."""
    for deck in entries(source.document.root, "decks")[:MOST_DECKS]:
        if name := given(deck, "cards"):
            try:
                deck["cards"] = cards_in(*_table(source, deck, name))
            except InputError as error:
                source.deck_problems += error.problems


def _table(source: PackSource, deck: LocatedMap, name: str) -> tuple[Iterator[Row], Place]:
    place, path = deck.places["cards"], source.folder / name
    if not is_spreadsheet(Path(name)):
        message = f'"cards" needs a list, or a .csv, .tsv or .xlsx file, but has {quoted(name)}'
        raise InputError(place.error("value.type", message))
    if (data := source.unsaved.get(path)) is None:
        data = files.read_bytes(files.file_in_pack(source.folder, name, place))
    table = Place(str(path))
    if not is_workbook(path):
        source.deck_tables.append(table)
        source.document.hints += decode_fully(data, str(path)).hints
        return delimited.read_rows(VOCABULARY, data, str(path)), table
    from generator.source.spreadsheets.workbooks import Workbook

    book, sheet = Workbook(data, str(path)), given(deck, "sheet")
    title = Names(book.titles).find(sheet or given(deck, "name") or "")
    if not title and (sheet or len(book.titles) != 1):
        sheets = listed(map(quoted, book.titles), "or")
        message = f'say under "sheet" which of the sheets of {quoted(name)} has the cards: {sheets}'
        raise InputError(deck.places.get("sheet", place).error("table.sheet", message))
    source.deck_tables.append(table := table._replace(sheet=title or book.titles[0]))
    return book.rows(title or book.titles[0]), table


def cards_in(rows: Iterator[Row], table: Place) -> LocatedList:
    """Make an entry of each row, with a key for each heading. Raises InputError."""
    opening = [row for row in islice(rows, _HEADINGS_WITHIN) if row.filled]
    if not opening:
        message = f"this table is empty; give it headings, such as {TITLE} and {TEXT}, and cards"
        raise InputError(table.error("table.headings", message))
    # Above the headings there may be a title, which is one cell.
    start = max(
        range(len(opening)),
        key=lambda n: (len(opening[n].filled) > 1, bool(VOCABULARY.columns(opening[n].filled))),
    )
    headings, below = opening[start], chain(opening[start + 1 :], rows)
    keys = [fold_name(cell) for cell in headings.cells]
    if repeated := next((key for n, key in enumerate(keys) if key and key in keys[:n]), None):
        message = f"there are two columns called {quoted(repeated)}; rename or remove one"
        raise InputError(table.cell(headings.number, None).error("key.repeated", message))
    cards = LocatedList(table.cell(headings.number, None))
    for row in (row for row in below if row.filled and row.cells != headings.cells):
        if len(cards) == MOST_CARDS:
            place = table.cell(row.number, None)
            raise limits.refusal(place, "cards", MOST_CARDS, "cards", "use fewer")
        cards.append(_card(row, headings, keys, table))
        cards.places.append(cards[-1].place)
    if cards and _is_total(cards[-1], cards[:-1]):
        del cards[-1], cards.places[-1]
    return cards


def _card(row: Row, headings: Row, keys: list[str], table: Place) -> LocatedMap:
    card = LocatedMap(table.cell(row.number, None))
    for index in range(max(len(keys), len(row.cells))):
        cell, place = (
            row.cells[index] if index < len(row.cells) else "",
            table.cell(row.number, index),
        )
        key = keys[index] if index < len(keys) else ""
        if isinstance(cell, BadCell):
            if not PRIVATE.fullmatch(key):
                raise InputError(place.error("table.cell", f"this cell {cell}"))
            cell = ""
        elif isinstance(cell, Percentage):
            cell = f"{float(cell) * 100:.13g}%"
        if key:
            card.put(key, cell, place)
            card.written[key] = headings.cells[index], table.cell(headings.number, index)
        elif tidy(cell):
            remedy = "put quotes round text that holds a comma, or " if row.by_commas else ""
            message = f"{quoted(cell)} is under no heading; {remedy}give its column one"
            raise InputError(place.error("table.row", message))
    return card


def _is_total(last: LocatedMap, above: Sequence[LocatedMap]) -> bool:
    """Say whether a row has only numbers, which are called totals or add up the rows above."""
    cells = {
        key: cell for key, cell in last.items() if tidy(cell) and fold_name(cell) not in TOTALS
    }
    numbers = {key: scalars.try_read(_number, cell) for key, cell in cells.items()}
    if not numbers or None in numbers.values():
        return False
    sums = {key: sum(scalars.try_read(_number, row[key]) or 0 for row in above) for key in numbers}
    is_labelled = any(fold_name(cell) in TOTALS for cell in last.values())
    # A card may happen to add up too, as 3 does after 1 and 2, but totals leave a column blank.
    has_blank = any(key not in cells and any(tidy(row[key]) for row in above) for key in last)
    return is_labelled or (len(above) > 1 and has_blank and sums == numbers)
