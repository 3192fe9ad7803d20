"""Text to numbers, names, flags and colours. Each reader returns a value or says how to mend it."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import cache
from typing import TypeVar

from generator.source import limits, value_schemas
from generator.source.names import Names, fold_name, listed, quoted, tidy
from generator.source.problems import BadValueError
from generator.source.value_schemas import accepts

T = TypeVar("T")
Reader = Callable[[object], T]

MOST_PEOPLE = 10**10
LARGEST = 1_000_000
_NUMBER = re.compile(r"[+-]? ?([0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})(e[+-]?[0-9]{1,3})?")
_PLAIN = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
# "1,500" is left out: its comma may group thousands.
_DECIMAL_COMMA = re.compile(r"[+-]?[0-9]+,([0-9]{1,2}|[0-9]{4,})|[+-]?0,[0-9]+")
_GROUPED = re.compile(r"[+-]?[0-9]+,[0-9]{3}")
_SIDE = "(north|south|east|west|[nsew])?"
_BEARING = re.compile(rf"{_SIDE} ?(.*?) ?[°º˚]? ?{_SIDE}")
_PART = r"(\d{1,2}(?:\.\d{1,9})?)"
_MINUTE, _SECOND = "['′ʹ´]", "(?:[\"″ʺ”“]|['′]{2})"
_MINUTES_AND_SECONDS = re.compile(
    rf"([+-]?)(\d{{1,3}})( ?[°º˚:] ?| ){_PART}"
    rf"(?: ?{_MINUTE}|(?: ?{_MINUTE} ?|:| ){_PART} ?{_SECOND}?)?"
)


def describe_value(value: object) -> str:
    """Describe a value for a message."""
    if isinstance(value, str):
        return quoted(value) if value.strip() else "nothing"
    return "a list" if isinstance(value, list) else "a mapping"


def wrong_type(wanted: str, value: object) -> BadValueError:
    """Make the error for a value that is not what was `wanted`."""
    return BadValueError("value.type", f"needs {wanted}, but has {describe_value(value)}")


@accepts(value_schemas.TEXT)
def text(value: object, wanted: str = "some text") -> str:
    """Read text that is not blank."""
    if not isinstance(value, str) or not (tidied := tidy(value)):
        raise wrong_type(wanted, value)
    return tidied


@accepts(value_schemas.TEXT)
def name(value: object) -> str:
    """Read text that is short and plain enough to print as a name."""
    found = text(value, "a name")
    if len(found) > limits.NAME_LENGTH:
        message = f"is over the limit of {limits.NAME_LENGTH} characters a name; shorten it"
        raise BadValueError("limit.name", message)
    return printable(found)


def printable(found: str) -> str:
    """Return text, having checked that it has no control character."""
    for character in "" if found.isprintable() else found:
        if unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff":
            message = f"holds the control character U+{ord(character):04X}; remove it"
            raise BadValueError("value.character", message)
    return found


def _decimal(digits: str, wanted: str, value: object) -> Decimal:
    if _DECIMAL_COMMA.fullmatch(digits):
        digits = digits.replace(",", ".")
    elif _GROUPED.fullmatch(digits):
        message = (
            f"has {describe_value(value)}, whose comma could mark thousands or decimals; "
            "leave it out, or write a point"
        )
        raise BadValueError("value.type", message)
    if not _NUMBER.fullmatch(digits):
        raise wrong_type(wanted, value)
    return Decimal(digits.replace(" ", ""))


def _within(found: Decimal, low: float, high: float, wanted: str, value: object) -> None:
    if not Decimal(str(low)) <= found <= Decimal(str(high)):
        raise BadValueError("value.range", f"needs {wanted}, but has {describe_value(value)}")


@cache
def whole_number(low: int = 1, high: int = LARGEST) -> Reader[int]:
    """Make a reader of whole numbers within these bounds."""

    @accepts(value_schemas.numeric("integer", low, high))
    def read(value: object) -> int:
        wanted = f"a whole number from {low}" + (f" to {high}" if high < LARGEST else "")
        found = _decimal(fold_name(text(value, wanted)), wanted, value)
        if found != found.to_integral_value():
            raise wrong_type(wanted, value)
        _within(found, low, high, wanted if found < low else f"{high:,} or less", value)
        return int(found)

    return read


@cache
def number(low: float = -1e9, high: float = 1e9) -> Reader[float]:
    """Make a reader of numbers within these bounds."""
    wanted = f"a number from {low:,g} to {high:,g}"

    @accepts(value_schemas.numeric("number", low, high))
    def read(value: object) -> float:
        # Terrain has thousands of numbers, and nearly all are plain.
        if isinstance(value, str) and _PLAIN.fullmatch(value) and low < float(value) < high:
            return float(value)
        found = _decimal(fold_name(text(value, "a number")), "a number", value)
        _within(found, low, high, wanted, value)
        return float(found)

    return read


@accepts(value_schemas.numeric("integer", 0, MOST_PEOPLE))
def population(value: object) -> int:
    """Read a number of people, with or without separators of thousands."""
    digits = fold_name(text(value, "a number of people"))
    # India groups by twos, but "0.961" and "1234.567" are decimals everywhere.
    if re.fullmatch(r"[1-9]\d{0,2}([ ,.'’])(?:\d{2,3}\1)*\d{3}", digits):
        digits = re.sub(r"\D", "", digits)
    return whole_number(0, MOST_PEOPLE)(digits)


def _sexagesimal(text: str, has_side: bool) -> Decimal | None:
    """Read degrees and minutes, perhaps with seconds, as an atlas writes them; or return None."""
    if not (parts := _MINUTES_AND_SECONDS.fullmatch(text)):
        return None
    sign, degrees, mark, minutes, seconds = parts.groups()
    # With nothing but a space between them, two numbers are an angle only before N, S, E or W.
    if (mark == " " and not has_side) or (seconds and "." in minutes):
        return None
    if max(Decimal(minutes), Decimal(seconds or 0)) >= 60:
        return None
    angle = Decimal(degrees) + Decimal(minutes) / 60 + Decimal(seconds or 0) / 3600
    return -angle if sign == "-" else angle


def _degrees(positive: str, negative: str, low: int, high: int) -> Reader[float]:
    letter = negative.upper()
    wanted = f"degrees from {low} to {high}, such as -45, 45{letter} or 45°30′{letter}"

    @accepts(value_schemas.numeric("number", low, high, positive + negative))
    def read(value: object) -> float:
        parts = _BEARING.fullmatch(fold_name(text(value, wanted))[:100])
        assert parts is not None
        side = "".join(word[0] for word in (parts[1], parts[3]) if word)
        # No angle runs to thousands, so here a comma is always the decimal point.
        digits = parts[2].replace(",", ".")
        if (found := _sexagesimal(digits, bool(side))) is None:
            found = _decimal(digits, wanted, value)
        if side not in ("", positive, negative) or (side and found < 0):
            raise wrong_type(wanted, value)
        if side == negative:
            # Older planetary maps count all 360 degrees westwards.
            found = 360 - found if high == 360 and 180 < found <= 360 else -found
        _within(found, low, high, wanted, value)
        return float(found)

    return read


latitude = _degrees("n", "s", -90, 90)
longitude = _degrees("e", "w", -180, 360)


def one_of(meanings: Mapping[str, T], shown: tuple[str, ...] = ()) -> Reader[T]:
    """Make a reader of a word out of `meanings`. Messages offer only those `shown`, if any are."""
    offered = shown or tuple(meanings)
    wanted = listed(offered, "or")

    @accepts(value_schemas.choice(offered, meanings))
    def read(value: object) -> T:
        word = fold_name(text(value, wanted))
        if word not in meanings:
            guess = Names(offered).guess(word)
            hint = f'; did you mean "{guess}"?' if guess else ""
            raise BadValueError(
                "value.choice", f"needs {wanted}, but has {describe_value(value)}{hint}"
            )
        return meanings[word]

    return read


def word(*words: str) -> Reader[str]:
    """Make a reader of one of these words."""
    return one_of({each: each for each in words})


flag = one_of(
    {**dict.fromkeys(("true", "yes", "on"), True), **dict.fromkeys(("false", "no", "off"), False)},
    shown=("true", "false"),
)


@accepts({"type": ["string", "number"], "pattern": "^ *#?([0-9A-Fa-f]{3}){1,2} *$"})
def colour(value: object) -> str:
    """Read a colour as "#rrggbb"."""
    wanted = 'a colour such as "#c1440e"'
    found = re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", fold_name(text(value, wanted)))
    if not found:
        raise wrong_type(wanted, value)
    return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))


def try_read(reader: Reader[T], value: object) -> T | None:
    """Return what `reader` makes of `value`, or None, to go on past a fault reported elsewhere."""
    try:
        return reader(value)
    except BadValueError:
        return None
