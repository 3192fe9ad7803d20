"""One file of a pack by itself, whether it is YAML, JSON, CSV or TSV: its values, and edits."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from generator.engine.faces import COUNT, MOST_CARDS, TITLE
from generator.games.registry import GAMES, list_limits
from generator.packs.deck_tables import VOCABULARY, cards_in
from generator.source.documents import read_data
from generator.source.editing import Edit, all_edited
from generator.source.file_kinds import (
    DELIMITED_SUFFIXES,
    PACK_PART,
    is_spreadsheet,
    kind_in_a_pack,
)
from generator.source.names import fold_name
from generator.source.problems import InputError, Place
from generator.source.spreadsheets.columns import ListColumns, Row, find_headings
from generator.source.spreadsheets.delimited import read_rows
from generator.source.spreadsheets.editing import edited_table
from generator.source.spreadsheets.entries import SpreadsheetList, read_list
from generator.source.text import rewritten
from generator.source.values import LocatedMap

CARDS = "cards"
"""A table that is none of a game's lists may be a deck's, and has its rows under this key."""


@lru_cache(maxsize=32)
def values_in(file: Path, data: bytes) -> LocatedMap:
    """Read a file's values, of which a workbook gives none. Raises InputError."""
    if not is_spreadsheet(file):
        return read_data(data, str(file), list_limits()).root
    root = LocatedMap(place := Place(str(file)))
    if columns := _columns_of(file, data):
        rows = read_rows(columns.vocabulary, data, str(file))
        root.put(columns.key, read_list(columns, rows, place).entries, place)
    elif _is_delimited(file):
        # It may as well be anything else, so a fault is left to the deck that names it.
        with suppress(InputError):
            root.put(CARDS, cards_in(read_rows(VOCABULARY, data, str(file)), place), place)
    return root


def is_readable(file: Path, data: bytes) -> bool:
    """Say whether a file gives values, right or wrong."""
    try:
        values_in(file, data)
    except InputError:
        return False
    return True


def is_part(file: Path, data: bytes) -> bool:
    """Say whether a file that can be read is part of its pack, and not a played game or output."""
    return kind_in_a_pack(values_in(file, data)) == PACK_PART


def edited_file(file: Path, data: bytes, edits: Sequence[Edit]) -> bytes:
    """Make edits in turn in a file that can be read. Raises BadValueError if one cannot be."""
    if columns := _columns_of(file, data):
        return edited_table(columns, data, edits)
    if _is_delimited(file):
        return edited_table(_deck_columns(file, data, edits), data, edits, _read_deck)
    return rewritten(data, str(file), partial(all_edited, edits=edits))


def _is_delimited(file: Path) -> bool:
    return file.suffix.lower() in DELIMITED_SUFFIXES


def _columns_of(file: Path, data: bytes) -> ListColumns | None:
    if not _is_delimited(file):
        return None
    lists = (each for game in GAMES for each in game.pack_format().spreadsheet_lists)
    columns = next((each for each in lists if each.key == fold_name(file.stem)), None)
    if columns and columns.key == CARDS:
        # One game has a list of this name, which is also a likely one for a deck's table.
        headings, _ = find_headings(columns, read_rows(columns.vocabulary, data, str(file)))
        if not headings or (headings.missing and TITLE in VOCABULARY.columns(headings.row.cells)):
            return None
    return columns


def _deck_columns(file: Path, data: bytes, edits: Sequence[Edit]) -> ListColumns:
    """Describe a deck's table, which has whatever columns it is given."""
    bare = ListColumns(CARDS, MOST_CARDS, VOCABULARY, ((),))
    names = [*_read_deck(bare, read_rows(VOCABULARY, data, str(file)), Place(str(file))).positions]
    for path, value in edits:
        cards = value if isinstance(value, list) else [value]
        keys = path[2:3] or [key for card in cards if isinstance(card, dict) for key in card]
        names += (fold_name(str(key)) for key in keys)
    counts = (
        name for name in names if (found := VOCABULARY.meaning(name)) and found.column == COUNT
    )
    return bare._replace(optional=tuple(dict.fromkeys(names)), numbers=tuple(counts))


def _read_deck(_columns: ListColumns, rows: Iterator[Row], place: Place) -> SpreadsheetList:
    by_line = {row.number: row for row in rows if row.filled}
    cards = cards_in(iter(by_line.values()), place)
    headings, last = by_line[cards.place.line or 0], by_line[max(by_line)]
    positions = {fold_name(cell): n for n, cell in enumerate(headings.cells) if fold_name(cell)}
    is_total = last.cells != headings.cells and all(at.line != last.number for at in cards.places)
    return SpreadsheetList(cards, [], positions, last.number if is_total else None)
