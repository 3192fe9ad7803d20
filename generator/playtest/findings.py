"""What a game learns from a playtest, beyond what every game's report has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.playtest.evidence import Hypothesis
from generator.playtest.feel import Feeling
from generator.playtest.statistics import Rate
from generator.source.json_types import JsonObject


class Chart(NamedTuple):
    """One of a report's tables. Each row is a label, a value and, for a rate, its interval."""

    title: str
    rows: Sequence[tuple[str, float, float | None, float | None]]
    percent: bool = True
    mark: float | None = None
    """The value that would be fair."""
    remark: str = ""
    meaning: str = ""
    """In place of the remark, for someone who has not read the manual."""


class OwnRate(NamedTuple):
    """A rate of a game's own, over trials of which one game has several."""

    measure: str
    rate: Rate
    trials: int
    by_game: Mapping[int, int]
    """How many games had each value of it, in any unit."""

    def to_json(self) -> JsonObject:
        return {"measure": self.measure, "of": self.trials, **self.rate.to_json("rate")}


class Unused(NamedTuple):
    """Those of a pack's things of one kind that no game brought into play."""

    kind: str
    """Its key in JSON."""
    label: str
    names: Sequence[str]


@dataclass
class Findings:
    """A game's own part of a report."""

    facts: JsonObject = field(default_factory=dict)
    """Further keys for the JSON report."""
    charts: list[Chart] = field(default_factory=list)
    hypotheses: Sequence[Hypothesis] = ()
    """Every fault that it looks for, whatever the figures came to."""
    remedies: Mapping[str, str] = field(default_factory=dict)
    """The likely cause and the cure if its own ending is rare, or a style wins, by their names."""
    certain_faults: Sequence[str] = ()
    """Advice that follows from the pack alone, and so owes nothing to luck."""
    caveats: Sequence[str] = ()
    """The ways in which the games were not all set up alike, or as the pack says."""
    feel: Sequence[Feeling] = ()
    unused: Sequence[Unused] = ()
    """Every kind that the games can show, even if all of it was in play."""
