"""The print options that any game's components may take. Commands import this as they start."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from typing import Literal, NamedTuple

from generator.engine.arguments import NUMBER, SWITCH, ArgumentKind, is_list_of
from generator.engine.options import DECIMAL, Option, Options, bad_option, read_pattern
from generator.source.names import Names, fold_name, quoted
from generator.source.problems import NOWHERE, InputError

KitRole = Literal["game", "stand-ins", "backs", "extras"]
"""A part's place in a kit, in order. The parts of the `game` are the least that can be played."""


def _is_owned(value: object) -> bool:
    # A count may be one digit by itself.
    return isinstance(value, Mapping) and all(
        is_list_of(each, (str, int)) or (isinstance(each, str) and each.isdecimal())
        for each in value.values()
    )


_OWNED = ArgumentKind('a list for each kind, as in {"stash": ["red"]}', _is_owned)

POSTER = Option("poster", SWITCH, False, "Put a board of several sheets on one large page.")
FOLDED = Option("folded", SWITCH, False, "Pyramids to fold and glue, not flat counters.")
AFRESH = Option(
    "afresh", SWITCH, False, "Lay the board out anew, and not from the latest edition's."
)
BOOKLET = Option("booklet", SWITCH, False, "The rules two pages to a side, to fold into a booklet.")


def read_offset(text: str) -> tuple[float, float]:
    """Read a back offset, or raise ValueError."""
    found = read_pattern(rf"{DECIMAL}\s*,\s*{DECIMAL}", text, "1.5,-0.5")
    return float(found[1]), float(found[2])


BACK_OFFSET = Option(
    "back_offset",
    ArgumentKind("millimetres right and down, as in (1.5, -0.5)", lambda v: is_list_of(v, Real, 2)),
    (0.0, 0.0),
    "Move backs right and down by so many millimetres, as in 1.5,-0.5.",
    read_offset,
)


def _read_thickness(text: str) -> float:
    return float(read_pattern(rf"{DECIMAL} ?(?:mm)?", text.replace(",", "."), "0.3")[1])


def _check_thickness(options: Options) -> None:
    if not 0.05 <= (options[CARD_THICKNESS] or 0) <= 3:
        raise bad_option("card-thickness", "a card is from 0.05 to 3 millimetres thick")


CARD_THICKNESS: Option[float | None] = Option(
    "card_thickness",
    NUMBER,
    None,
    "How many millimetres thick a card is, for the box.  [default: 0.3, or 0.6 folded and glued]",
    _read_thickness,
    "MM",
    check=_check_thickness,
)
OWN = Option[Mapping[str, Sequence[str]]](
    "own", _OWNED, {}, "Leave out what you have: {examples}. Repeatable.", metavar="KIND:LIST"
)
"""By the name of an OwnedKind, which of that kind are not to be printed."""


class OwnedKind(NamedTuple):
    """A kind of piece that players may own already."""

    name: str
    example: str
    """Of what follows the name in --own."""
    most: int | None = None
    """For a kind that is counted and not named by colour, the highest count."""


STASHES = OwnedKind("stash", "red,blue")


def owned(options: Options, kind: OwnedKind) -> list[str]:
    """List what the caller owns of one kind, however they spelt its name."""
    return [
        str(thing)
        for name, things in options[OWN].items()
        if fold_name(str(name)) == kind.name
        for thing in things
    ]


def owned_colours(options: Options, kind: OwnedKind, colours: Iterable[str]) -> list[str]:
    """List which of the `colours` the caller owns a kind in. Raises InputError for any other."""
    known, found = Names(colours), []
    for written in owned(options, kind):
        if not (colour := known.find(written)):
            fault = f"there is no colour {quoted(written)} to own a {kind.name} in"
            message = f"{fault}; {known.hint(written)}"
            raise InputError(NOWHERE.error("colour.unknown", message))
        found.append(colour)
    return found
