"""The print options that any game's components may take. Commands import this as they start."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.engine.options import Option

POSTER = Option("poster", False, "Put a board of several sheets on one large page.")
FOLDED = Option("folded", False, "Pyramids to fold and glue, not flat counters.")
OWN = Option[Mapping[str, Sequence[str]]](
    "own", {}, "Leave out what you have: {examples}. Repeatable.", metavar="KIND:LIST"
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
