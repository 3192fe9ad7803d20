"""What a game's referee offers, and the three ways in which a move can be refused."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from generator.games.verdicts import PlayerScore
from generator.source.problems import NOWHERE, Place, Problem
from generator.source.values import Mapping

UNKNOWN = "?"
"""Stands in a move for what chance has yet to decide."""

Keeper = Callable[[str, list[str]], Sequence[str]]
"""Given a player and the goals that they have drawn, the ones that they keep."""


class MoveError(Exception):
    """A move was refused, and nothing has changed. `rule` is a stable name for the reason."""

    kind = "refused"

    def __init__(self, rule: str, message: str, place: Place = NOWHERE) -> None:
        super().__init__(rule, message, place)
        self.rule = rule
        self.message = message
        self.place = place

    def __str__(self) -> str:
        return f"{self.message} [{self.rule}]"


class MalformedMoveError(MoveError):
    """It cannot be made out as a move."""

    kind = "malformed"


class AmbiguousMoveError(MoveError):
    """It could mean more than one move."""

    kind = "ambiguous"


class IllegalMoveError(MoveError):
    """It is clear, and the rules forbid it."""

    kind = "illegal"


class State(Protocol):
    """A game in progress."""

    names: tuple[str, ...]
    turn: int
    ending: str | None

    def apply(self, move: Any, chance: Random | None = None) -> Any:
        """Make a move or raise IllegalMoveError. Gives it back with what `chance` brought."""

    def legal_moves(self) -> Iterator[Any]: ...

    def scores(self) -> tuple[PlayerScore, ...]: ...


@dataclass(frozen=True)
class Scribe:
    """How one game's states and moves are read, written and shown."""

    start: Callable[[Mapping, Any], State]
    """The state after a record's setup."""
    deal: Callable[..., State]
    """A new game from content, names, a Random and the game's own options."""
    opening: Callable[[Any], dict[str, Any]]
    """A state's record, up to its moves."""
    read_move: Callable[[Any, Any, Random | None, Keeper | None], Any]
    write_move: Callable[[Any, Any], dict[str, Any]]
    table: Callable[[Any], dict[str, Any]]
    """Everything on the table, for JSON."""
    describe: Callable[[Any], list[tuple[str, str]]]
    """The same as labelled lines, for people."""
    offer: Callable[[Any], list[tuple[str, str]]]
    """The legal moves as labelled lines, with like ones gathered."""
    layout: Callable[[Any], Any]
    """What a picture of the game shows."""
    doubts: Callable[[Any, Mapping], list[Problem]] = lambda _state, _root: []
    """Warnings about a record's setup."""


def needed(chance: Random | None) -> Random:
    assert chance is not None, "a move that leaves something to chance needs a Random"
    return chance
