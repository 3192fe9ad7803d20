"""What a game supplies so that it can be playtested."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic

from generator.engine.content import ContentT
from generator.engine.options import Options
from generator.engine.referee import MoveT, StateT
from generator.engine.verdicts import PlayerScore
from generator.playtest.findings import Findings
from generator.playtest.tally import Tally

TURN_CAP = "turn cap"


@dataclass(frozen=True)
class PlayedGame(Generic[StateT, MoveT]):
    """One game, over or cut off at its turn cap."""

    state: StateT
    moves: list[MoveT]
    turns: int
    counts: Mapping[str, int] = field(default_factory=dict)
    """Whatever cannot be counted from the final state or the moves."""


PlayGame = Callable[[Sequence[str], Random], PlayedGame[StateT, MoveT]]
"""Plays one game, given the name of the bot in each seat. It is pickled, so it is no closure."""


def _a_turn_a_move(state: StateT, moves: list[MoveT]) -> PlayedGame[StateT, MoveT]:
    return PlayedGame(state, moves, len(moves))


@dataclass(frozen=True)
class PlaytestSpec(Generic[ContentT, StateT, MoveT]):
    """A game's bots, and what to learn from their games."""

    planners: tuple[str, ...]
    """The names of its bots, besides RANDOM."""
    players: range
    own_ending: str
    """The way that the designer meant a game to end."""
    prepare: Callable[[ContentT, int, Options, ContentT | None], PlayGame[StateT, MoveT]]
    """Gets ready to play, given the content, the number of players, the options, and any content
    whose games these will be compared with. It raises IllegalMoveError if they cannot be seated."""
    observe: Callable[
        [PlayedGame[StateT, MoveT], Sequence[PlayerScore], Sequence[int], Tally], None
    ]
    """Adds a finished game to a tally, given each seat's score and share of WHOLE_WIN."""
    findings: Callable[[ContentT, int, Tally], Findings]
    """Draws conclusions from the tally of games for so many players."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """What each of its planners does and each of its endings is, by name."""
    recount: Callable[[StateT, list[MoveT]], PlayedGame[StateT, MoveT]] = _a_turn_a_move
    """Works out a record's turns and counts from its last state."""
