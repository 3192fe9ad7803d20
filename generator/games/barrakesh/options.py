"""The options that are this game's own. Commands import this as they start."""

from functools import partial
from numbers import Integral

from generator.engine.arguments import ArgumentKind, is_list_of
from generator.engine.options import Option, Options, bad_option, read_pattern


def _read_sheets(text: str) -> tuple[int, int]:
    found = read_pattern(r"([1-9]\d{0,5})\s*[x×]\s*([1-9]\d{0,5})", text, "3x2")
    return int(found[1]), int(found[2])


def _check_sheets(options: Options) -> None:
    if (sheets := options[SHEETS]) and min(sheets) < 1:
        raise bad_option("sheets", "a board needs a column and a row or more")


SHEETS: Option[tuple[int, int] | None] = Option(
    "sheets",
    ArgumentKind("columns and rows, as in (3, 2)", partial(is_list_of, kind=Integral, length=2)),
    None,
    "Barrakesh: the board's size in Letter or A4 sheets, as in 3x2.  "
    "[default: the pack's, or as it needs]",
    _read_sheets,
    "COLSxROWS",
    check=_check_sheets,
)
