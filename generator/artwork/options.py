"""The print options that any game's components may take. Commands import this as they start."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.engine.arguments import SWITCH, ArgumentKind, is_list_of
from generator.engine.options import Option, Options
from generator.source.names import Names, fold_name, quoted
from generator.source.problems import NOWHERE, InputError


def _is_owned(value: object) -> bool:
    # A count may be one digit by itself.
    return isinstance(value, Mapping) and all(
        is_list_of(each, (str, int)) or (isinstance(each, str) and each.isdecimal())
        for each in value.values()
    )


_OWNED = ArgumentKind('a list for each kind, as in {"stash": ["red"]}', _is_owned)

POSTER = Option("poster", SWITCH, False, "Put a board of several sheets on one large page.")
FOLDED = Option("folded", SWITCH, False, "Pyramids to fold and glue, not flat counters.")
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
