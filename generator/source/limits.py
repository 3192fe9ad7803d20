"""The most that the program takes on, so that no input exhausts time or memory."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.source.problems import InputError, Place
from generator.source.wordings import joined

FILE_MB = 10
FILE_BYTES = FILE_MB * 1024 * 1024
PICTURE_MB = 50
RASTER_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".avif")
FONT_MB = 100
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
NESTING = 40
VALUES = 1_000_000
TABLE_ROWS = 100_000
MAP_POSITIONS = 200_000
NAME_LENGTH = 60
BOARD_SHEETS = 100
RECORD_FILES = 2_000
RECORDS_MB = 50


def refusal(place: Place, kind: str, limit: int, unit: str, remedy: str) -> InputError:
    """Make the error for input that is past a limit."""
    message = joined(f"over the limit of {limit:,} {unit}; ", remedy)
    return InputError(place.error(f"limit.{kind}", message))


def file_mb(name: str) -> int:
    """Return the largest size of a file, by its name. Fonts for Chinese and Japanese are large."""
    if name.lower().endswith(RASTER_SUFFIXES):
        return PICTURE_MB
    return FONT_MB if name.lower().endswith(FONT_SUFFIXES) else FILE_MB


def check_size(name: str, size: int) -> None:
    """Refuse a file of so many bytes, if that is past its limit."""
    if size > file_mb(name) * 2**20:
        raise refusal(Place(name), "file", file_mb(name), "MB a file", "make it smaller")


class ListLimit(NamedTuple):
    """The most entries that a list at the top of a file may have, and what they are called."""

    most: int
    unit: str


ListLimits = Mapping[str, ListLimit]
"""By the key of the list."""


def check_length(key: str, entries: Sequence[Place], list_limits: ListLimits) -> None:
    """Refuse a list that is past its limit, at the first entry too many."""
    if (limit := list_limits.get(key)) and len(entries) > limit.most:
        raise refusal(
            entries[limit.most], key, limit.most, limit.unit, f"there are {len(entries):,}"
        )


def too_deep(place: Place) -> InputError:
    """Make the error for too much nesting."""
    return refusal(place, "nesting", NESTING, "levels of nesting", "use fewer")


def too_many_values(place: Place, unit: str = "values") -> InputError:
    """Make the error for too many values."""
    return refusal(place, "values", VALUES, unit, "use fewer")


def too_many_rows(place: Place) -> InputError:
    """Make the error for a spreadsheet with too many rows."""
    return refusal(place, "rows", TABLE_ROWS, "rows a table", "delete the rows that are not needed")
