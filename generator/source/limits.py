"""The most that the program takes on, so that no input exhausts time or memory."""

from generator.source.problems import InputError, Place

FILE_MB = 10
FILE_BYTES = FILE_MB * 1024 * 1024
NESTING = 40
VALUES = 1_000_000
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


def too_deep(place: Place) -> InputError:
    return refusal(place, "nesting", NESTING, "levels of nesting", "use fewer")
