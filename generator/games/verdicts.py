"""What the referee says of a position, in terms that fit any game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.source.problems import Problem, errors_in


@dataclass(frozen=True)
class ScoreLine:
    """One term of a player's sum, with the reason for it."""

    points: int
    label: str
    reason: str = ""


@dataclass(frozen=True)
class PlayerScore:
    name: str
    lines: tuple[ScoreLine, ...]
    parts: Mapping[str, Any] = field(default_factory=dict)
    """The game's own account of the score, as in the JSON report."""

    @property
    def score(self) -> int:
        return sum(line.points for line in self.lines)

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "score": self.score, **self.parts}


@dataclass(frozen=True)
class Verdict:
    """`players` is empty if the scores could not be worked out."""

    problems: tuple[Problem, ...] = ()
    players: tuple[PlayerScore, ...] = ()
    winners: tuple[str, ...] = ()
    _pack: Any = field(default=None, repr=False, compare=False, kw_only=True)
    _layout: Any = field(default=None, repr=False, compare=False, kw_only=True)
    """What a picture of the table shows, in the game's own terms."""
    _facts: Mapping[str, Any] = field(default_factory=dict, repr=False, kw_only=True)
    """Further keys for the JSON report."""

    @property
    def legal(self) -> bool:
        return not errors_in(self.problems)

    @property
    def provisional(self) -> bool:
        """The scores are those of a table that breaks a rule."""
        return bool(self.players) and not self.legal

    def to_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "provisional": self.provisional,
            "players": [player.to_json() for player in self.players],
            "winners": list(self.winners),
            **self._facts,
            "problems": [problem.to_json() for problem in self.problems],
        }


@dataclass(frozen=True)
class Ruling(Verdict):
    """The verdict on a record. The scores and the table are those after its last legal move."""

    ending: str | None = None
    turn: str | None = None
    moves_made: int = 0
    table: Mapping[str, Any] | None = None
    move: int | None = None
    """The first bad move, counted from 1, or 0 for the setup."""
    fault: str | None = None
    """Whether that move is illegal, malformed or ambiguous."""

    @property
    def provisional(self) -> bool:
        return False

    @property
    def over(self) -> bool:
        return self.ending is not None

    def to_json(self) -> dict[str, Any]:
        refusal = {} if self.move is None else {"move": self.move, "fault": self.fault}
        progress = {"over": self.over, "ending": self.ending, "turn": self.turn}
        return (
            super().to_json()
            | progress
            | refusal
            | {"moves_made": self.moves_made, "table": self.table}
        )


def leaders(players: Iterable[PlayerScore]) -> tuple[str, ...]:
    """Everyone with the highest score: ties are shared."""
    scores = {player.name: player.score for player in players}
    return tuple(name for name, score in scores.items() if score == max(scores.values()))
