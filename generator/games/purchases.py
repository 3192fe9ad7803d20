"""What `gen pay` says of a hand, in terms that fit any game."""

from dataclasses import dataclass, field
from typing import Any

from generator.source.problems import Problem

Table = list[tuple[str, ...]]
"""A heading, then rows."""


@dataclass(frozen=True)
class Appraisal:
    """`worth` is by suit or element. `buys` has the cheapest payment for all that it can buy."""

    worth: dict[str, int]
    buys: tuple[dict[str, Any], ...]
    problems: tuple[Problem, ...] = ()
    _facts: dict[str, Any] = field(default_factory=dict, repr=False)
    _tables: tuple[Table, ...] = field(default=(), repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "worth": self.worth,
            **self._facts,
            "buys": list(self.buys),
            "problems": [problem.to_json() for problem in self.problems],
        }
