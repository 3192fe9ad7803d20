"""What the referee says of a position, in terms that fit any game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from generator.source.json_types import Json, JsonObject
from generator.source.problems import Problem, errors_in, in_file_order


class ScoreLine(NamedTuple):
    """One term of a player's sum, with the reason for it."""

    points: int
    label: str
    reason: str = ""
    spread: int = 0
    """How many more the points may be, where the position leaves that open."""


@dataclass(frozen=True)
class PlayerScore:
    """One player's score, as a sum of lines."""

    name: str
    lines: tuple[ScoreLine, ...]
    parts: Json = field(default_factory=dict)
    """The game's own account of the score, as in the JSON report."""

    @property
    def score(self) -> int:
        return sum([line.points for line in self.lines])

    @property
    def highest(self) -> int:
        """The most that the score may be. It is `score` unless the position leaves that open."""
        return self.score + sum(line.spread for line in self.lines)

    def to_json(self) -> Json:
        return {"name": self.name, "score": self.score, "highest": self.highest, **self.parts}


@dataclass(frozen=True)
class Verdict:
    """`players` is empty if the scores could not be worked out."""

    problems: tuple[Problem, ...] = ()
    players: tuple[PlayerScore, ...] = ()
    winners: tuple[str, ...] = ()
    pack: Json | None = field(default=None, kw_only=True)
    """The `title`, `path`, `fingerprint` and any `edition` of the pack that judged, if one did."""
    subject: object = field(default=None, repr=False, compare=False, kw_only=True)
    """What was judged, if it could be made out, so that `picture` can draw it."""
    _facts: JsonObject = field(default_factory=dict, repr=False, kw_only=True)
    """Further keys for the JSON report."""

    @property
    def legal(self) -> bool:
        return not errors_in(self.problems)

    @property
    def provisional(self) -> bool:
        """The scores are those of a table that breaks a rule."""
        return bool(self.players) and not self.legal

    def to_json(self) -> Json:
        return {
            "pack": self.pack,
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
    table: Json | None = None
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

    def to_json(self) -> Json:
        refusal = {} if self.move is None else {"move": self.move, "fault": self.fault}
        progress = {"over": self.over, "ending": self.ending, "turn": self.turn}
        return (
            super().to_json()
            | progress
            | refusal
            | {"moves_made": self.moves_made, "table": self.table}
        )


def leaders(players: Sequence[PlayerScore]) -> tuple[str, ...]:
    """Name everyone with the highest score, or nobody if an open score could change that."""
    best = max((player.score for player in players), default=0)
    rivals = [player for player in players if player.highest >= best]
    if len(rivals) > 1 and any(player.highest != player.score for player in rivals):
        return ()
    return tuple(player.name for player in rivals)


def points_text(points: int, spread: int = 0, sign: str = "") -> str:
    """Write some points, or their range. With the `sign` "+", a gain has that."""
    ends = dict.fromkeys((points, points + spread))
    return " to ".join(f"{end:{sign if end else ''}d}" for end in ends)


PositionT = TypeVar("PositionT")


@dataclass(frozen=True)
class ScoredPosition(Generic[PositionT]):
    """What a game makes of a position file. `position` is None if it cannot be made out."""

    problems: Sequence[Problem]
    position: PositionT | None = None
    players: tuple[PlayerScore, ...] = ()
    winners: tuple[str, ...] = ()
    facts: JsonObject = field(default_factory=dict)
    """Further keys for the JSON report."""

    def verdict(self, pack: Json) -> Verdict:
        """Give the public form of this. A table that breaks a rule has no winner."""
        winners = () if errors_in(self.problems) else self.winners
        problems = in_file_order(self.problems)
        return Verdict(problems, self.players, winners, pack=pack, _facts=self.facts)
