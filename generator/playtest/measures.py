"""The figures that a comparison sets side by side, and how each is read from a tally."""

from typing import NamedTuple

from generator.engine.differences import ThingPath
from generator.engine.options import Options
from generator.engine.shared_chance import SharedDeal
from generator.playtest.statistics import Estimate, mean_of, rate, rate_over_games
from generator.playtest.tally import PRODUCTS, Tally, counts_by_number

Key = tuple[str | int, ...]
FINISHED: Key = ("finished",)


class Target(NamedTuple):
    """The range in which a report wants a rate to lie."""

    low: float = 0
    high: float = 1

    def miss(self, value: float) -> float:
        """Measure how far above the range a value is, or, as a negative, how far below."""
        return value - min(self.high, max(self.low, value))

    def __str__(self) -> str:
        low, high = (f"{round(100 * edge, 1):g}%" for edge in self)
        if self.low <= 0:
            return f"{high} or less"
        return f"{low} or more" if self.high >= 1 else f"{low} to {high}"


class Measure(NamedTuple):
    """One count divided by another. A thing's rate with a target has one trial a game at most."""

    name: str
    hits: Key
    trials: Key = FINISHED
    unit: int = 1
    """How many of the hits make one."""
    percent: bool = True
    target: Target | None = None
    thing: ThingPath | None = None
    """What it is about, unless that is the whole game."""
    subject: str = ""
    """The name of that thing."""
    is_histogram: bool = False
    """The hits are the sum of the numbers that follow their key in the tally."""

    def counts(self, tally: Tally) -> tuple[int, int]:
        """Read the hits and the trials."""
        if self.is_histogram:
            hits = sum(int(key[1]) * n for key, n in tally.items() if key[0] == self.hits[0])
        else:
            hits = tally.get(self.hits, 0)
        return hits, tally.get(self.trials, 0)

    def value(self, tally: Tally) -> float | None:
        """Work out the figure, if there was any trial."""
        hits, trials = self.counts(tally)
        return hits / self.unit / trials if trials else None

    def estimate(self, tally: Tally) -> Estimate | None:
        """Give the figure with its interval.

        It must be a histogram's mean, have one trial a game, or be counted by `count_share`.
        """
        hits, trials = self.counts(tally)
        if not trials:
            return None
        if self.is_histogram:
            return mean_of(counts_by_number(tally, str(self.hits[0])))
        if any(products := [tally[*self.hits, name] for name in PRODUCTS]):
            return Estimate(*rate_over_games(hits, trials, products, tally[FINISHED]))
        return Estimate(*rate(hits / self.unit, trials))


class Side(NamedTuple):
    """How one of two versions is set up, so that both play the same deals."""

    options: Options
    deal: SharedDeal = SharedDeal()
    note: str = ""
    """How that differs from the way in which it would be set up alone."""
