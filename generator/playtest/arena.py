"""What a game supplies so that it can be playtested."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from generator.games.referee import IllegalMoveError, State
from generator.games.verdicts import PlayerScore
from generator.source.problems import NOWHERE, InputError

RANDOM = "random"
TURN_CAP = "turn cap"
WHOLE = 840
"""A win is counted in these parts, so that up to eight players can share it exactly."""

Tally = Counter[tuple[Any, ...]]
"""Whole numbers only, so that the order in which games are added up cannot matter."""


class Played(NamedTuple):
    state: State
    moves: list[Any]
    turns: int
    notes: Mapping[str, int] = {}
    """Counts that cannot be had from the final state."""


class Chart(NamedTuple):
    """One of a report's tables. Each row is a label, a value and, for a rate, its interval."""

    title: str
    rows: Sequence[tuple[str, float, float | None, float | None]]
    percent: bool = True
    mark: float | None = None
    """The value that would be fair."""
    remark: str = ""


@dataclass
class Findings:
    facts: dict[str, Any] = field(default_factory=dict)
    charts: list[Chart] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Arena:
    planners: tuple[str, ...]
    players: range
    own_ending: str
    """The way that the designer meant a game to end."""
    seating: Callable[[Any, int, Mapping[str, Any], Any], Any]
    """What each game starts with: from content, the number of players, the game's options, and
    the seating that this is to be compared with, if any."""
    play: Callable[[Any, Any, Sequence[str], Random], Played]
    observe: Callable[[Played, Sequence[PlayerScore], Sequence[int], Tally], None]
    """Adds to a tally, given each seat's score and share of the win."""
    findings: Callable[[Any, int, Tally], Findings]

    def seat(self, content: Any, players: int, options: Mapping[str, Any], like: Any = None) -> Any:
        """Raises InputError for a table that the rules do not allow."""
        try:
            return self.seating(content, players, options, like)
        except IllegalMoveError as error:
            raise InputError(NOWHERE.error(error.rule, error.message)) from None
