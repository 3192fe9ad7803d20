"""Rates and means, with how far chance could have moved them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from generator.source.json_types import JsonObject

USUAL = 1.96
"""How many standard errors a 95% interval reaches either way."""
STRICT = 3.29
"""The same for 99.9%. Of a report's many figures, several miss their 95% intervals by luck."""
FEWEST_TRIALS = 10
"""With fewer, an interval is too rough to act on."""


class Rate(NamedTuple):
    """With its Wilson interval."""

    value: float
    low: float
    high: float

    def to_json(self, name: str = "win_rate") -> dict[str, float]:
        return {name: self.value, "low": self.low, "high": self.high}


def rate(successes: float, trials: int, errors: float = USUAL) -> Rate:
    """Return a share of trials, with an interval of so many standard errors."""
    if not trials:
        return Rate(0, 0, 1)
    share, spread = successes / trials, errors * errors / trials
    middle = (share + spread / 2) / (1 + spread)
    reach = errors * math.sqrt(share * (1 - share) / trials + spread / (4 * trials)) / (1 + spread)
    return Rate(
        share,
        min(share, max(0, round(middle - reach, 4))),
        max(share, min(1, round(middle + reach, 4))),
    )


def trials_needed(share: float, reach: float) -> int:
    """Return how many trials, in tens, narrow the interval round a share to `reach` either way."""
    trials = 10
    while (found := rate(share * trials, trials)).high - found.low > 2 * reach:
        trials += 10
    return trials


def highest_mean(total: int, squares: int, trials: int) -> float:
    """Return the top of a mean's STRICT interval, from the sums of its values and their squares."""
    if trials < FEWEST_TRIALS:
        return math.inf
    variance = (squares - total * total / trials) / (trials - 1)
    return total / trials + STRICT * math.sqrt(variance / trials)


class Distribution(NamedTuple):
    """How often each whole number came up, with the mean and standard deviation to two places."""

    mean: float
    sd: float
    histogram: Mapping[int, int]

    def to_json(self) -> JsonObject:
        histogram = {str(value): count for value, count in self.histogram.items()}
        return {"mean": self.mean, "sd": self.sd, "histogram": histogram}


def distribution(counts: Mapping[int, int]) -> Distribution:
    """Summarise how often each value came up."""
    size = sum(counts.values())
    mean = sum(value * count for value, count in counts.items()) / max(1, size)
    squares = sum((value - mean) ** 2 * count for value, count in counts.items())
    return Distribution(round(mean, 2), round(math.sqrt(squares / max(1, size - 1)), 2), counts)


def rates_differ(first: float, first_trials: int, second: float, second_trials: int) -> bool:
    """Say whether two rates differ by more than chance, at the 5% level."""
    if not first_trials or not second_trials:
        return False
    pooled = (first * first_trials + second * second_trials) / (first_trials + second_trials)
    return abs(first - second) > USUAL * math.sqrt(
        pooled * (1 - pooled) * (1 / first_trials + 1 / second_trials)
    )


def means_differ(first: Distribution, second: Distribution) -> bool:
    """Say whether two means differ by more than chance, at the 5% level."""
    sizes = [sum(each.histogram.values()) for each in (first, second)]
    if min(sizes) < 2:
        return False
    error = math.sqrt(first.sd**2 / sizes[0] + second.sd**2 / sizes[1])
    return abs(first.mean - second.mean) > USUAL * error
