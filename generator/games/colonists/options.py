"""The options that are this game's own. Commands import this as they start."""

from generator.artwork.options import OwnedKind
from generator.engine.arguments import NUMBER, SEED_VALUE, WHOLE_NUMBER
from generator.engine.options import (
    DECIMAL,
    Option,
    Options,
    bad_option,
    read_pattern,
    read_whole_number,
)

_NARROWEST_TILE, _WIDEST_TILE = 38.1, 95.0
_MILLIMETRES_IN = {"mm": 1, "cm": 10, "in": 25.4, '"': 25.4}


def _read_tile_size(text: str) -> float:
    """Read millimetres. A bare number is in whichever of those and inches suits a tile."""
    found = read_pattern(rf'{DECIMAL}\s*(mm|cm|in|")?', text, "2in or 51mm")
    size = float(found[1])
    return size * _MILLIMETRES_IN[found[2] or ("in" if size < 10 else "mm")]


def _check_tile_size(options: Options) -> None:
    size = options[TILE_SIZE]
    if size is not None and not _NARROWEST_TILE <= size <= _WIDEST_TILE:
        message = f"a tile is from {_NARROWEST_TILE:g} to {_WIDEST_TILE:g} mm wide"
        raise bad_option("tile-size", message)


PIECEPACK_COUNT = Option[int | None](
    "piecepacks",
    WHOLE_NUMBER,
    None,
    "Colonists: sets of 24 tiles.  [default: 2, or 3 for five players or more]",
    read_whole_number,
    "INTEGER",
)
SEED = Option(
    "seed",
    SEED_VALUE,
    0,
    "Colonists: which starting layout.  [default: 0]",
    read_whole_number,
    "INTEGER",
)
TILE_SIZE: Option[float | None] = Option(
    "tile_size",
    NUMBER._replace(wanted="a number of millimetres"),
    None,
    "Colonists: 2in matches a real piecepack.  [default: 2.5in]",
    _read_tile_size,
    "SIZE",
    check=_check_tile_size,
)

PIECEPACK_SUITS = OwnedKind("suit", "red")
DICE = OwnedKind("die", "red")
WHOLE_PIECEPACKS = OwnedKind("piecepacks", "1", most=3)
