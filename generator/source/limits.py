"""The most that the program takes on, so that no input exhausts time or memory."""

from collections.abc import Sequence

from generator.source.problems import InputError, Place

FILE_MB = 10
FILE_BYTES = FILE_MB * 1024 * 1024
NESTING = 40
VALUES = 1_000_000
TABLE_ROWS = 100_000
NAME_LENGTH = 60
BOARD_SHEETS = 100
TOWERS = 100
ENTRIES = {
    "cities": 500,
    "routes": 2_000,
    "goals": 5_000,
    "terrain": 2_000,
    "cards": 5_000,
    "elements": 100,
    "colours": 200,
    "moves": 50_000,
    "players": 100,
}


def refusal(place: Place, kind: str, limit: int, unit: str, remedy: str) -> InputError:
    message = f"over the limit of {limit:,} {unit}; {remedy}"
    return InputError(place.error(f"limit.{kind}", message))


def check_length(key: str, entries: Sequence[Place]) -> None:
    """For a list at the top of a file."""
    if key in ENTRIES and len(entries) > (limit := ENTRIES[key]):
        unit = "features" if key == "terrain" else key
        raise refusal(entries[limit], key, limit, unit, f"there are {len(entries):,}")


def too_deep(place: Place) -> InputError:
    return refusal(place, "nesting", NESTING, "levels of nesting", "use fewer")


def too_many_values(place: Place, unit: str = "values") -> InputError:
    return refusal(place, "values", VALUES, unit, "use fewer")


def too_many_rows(place: Place) -> InputError:
    return refusal(place, "rows", TABLE_ROWS, "rows a table", "delete the rows that are not needed")
