"""A column of populations, which may be in thousands or millions."""

import re
from collections.abc import Sequence

from generator.source import scalars
from generator.source.names import fold_name
from generator.source.spreadsheets.vocabulary import normalised_words

_UNITS = {
    **dict.fromkeys(("k", "thousand", "thousands", "000", "000s", "1000", "1000s"), 1_000),
    **dict.fromkeys(("tsd", "tausend", "milliers"), 1_000),
    **dict.fromkeys(("m", "mn", "mio", "mill", "million", "millions", "millionen"), 1_000_000),
}
# It may have a word such as "about" before it, and a year or a footnote after it.
_CELL = re.compile(
    r"(?:[~≈]|c\.?|ca\.?|about|approx\.?)? ?(\d(?:[\d ,.'’]*\d)?) ?([a-z]*)\.?(?: ?[(\[].*)?"
)
_DECIMAL = re.compile(r"\d{1,10}[.,]\d+")


def read_populations(heading: str, cells: Sequence[str]) -> list[float]:
    """Give each cell's number of people, or 0. With no unit, "1.5" stays 1.5."""
    words = normalised_words(heading).split()
    usual = next((_UNITS[word] for word in words if word in _UNITS), 1)
    matches = [_CELL.fullmatch(fold_name(cell[:60])) for cell in cells]
    parts = [
        (each[1], _UNITS.get(each[2] or "", 0 if each[2] else usual)) if each else ("", 0)
        for each in matches
    ]
    # "2.873" is a whole number unless its column has others such as "1.35" or "0.961".
    marks = {
        (mark, unit)
        for digits, unit in parts
        for mark in ".,"
        if mark in digits and _DECIMAL.fullmatch(digits) and _whole(digits) is None
    }
    return [_people(digits, unit, marks) for digits, unit in parts]


def _whole(digits: str) -> int | None:
    return scalars.try_read(scalars.population, digits)


def _people(digits: str, unit: int, marks: set[tuple[str, int]]) -> float:
    has_decimals = unit == _UNITS["m"] or any((mark, unit) in marks for mark in digits)
    if has_decimals and _DECIMAL.fullmatch(digits):
        people = round(float(digits.replace(",", ".")) * unit, 6)
    else:
        # Such as "2,873.5".
        people = (_whole(re.sub(r"[.,]\d\d?$", "", digits)) or 0) * unit
    return people if people <= scalars.MOST_PEOPLE else 0
