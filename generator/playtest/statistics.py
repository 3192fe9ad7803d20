"""Rates and means, with how far chance could have moved them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from typing import NamedTuple

from generator.source.json_types import JsonObject

RISK = 0.05
"""The most that a whole report may risk of taking luck for a finding."""
SIGNS_FACTOR = 3.18
"""A sum with random signs has a tail of at most so many times the normal one."""
# A 95% interval reaches this many standard errors either way.
_ERRORS = 1.96


class Rate(NamedTuple):
    """With its 95% Wilson interval, which is for showing and proves nothing."""

    value: float
    low: float
    high: float

    def to_json(self, name: str = "win_rate") -> dict[str, float]:
        return {name: self.value, "low": self.low, "high": self.high}


def rate(successes: float, trials: float) -> Rate:
    """Return a share of trials, with its interval."""
    if not trials:
        return Rate(0, 0, 1)
    share, spread = successes / trials, _ERRORS * _ERRORS / trials
    middle = (share + spread / 2) / (1 + spread)
    reach = _ERRORS * math.sqrt(share * (1 - share) / trials + spread / (4 * trials)) / (1 + spread)
    return Rate(
        share,
        min(share, max(0, round(middle - reach, 4))),
        max(share, min(1, round(middle + reach, 4))),
    )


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


class Estimate(NamedTuple):
    """A rate or a mean, with its 95% interval unless there are too few games for one."""

    value: float
    low: float | None
    high: float | None


def mean_of(counts: Mapping[int, int]) -> Estimate:
    """Return the mean of some numbers that are never negative, with Student's interval."""
    size = sum(counts.values())
    mean = sum(value * count for value, count in counts.items()) / size
    if size < 2:
        return Estimate(mean, None, None)
    squares = sum((value - mean) ** 2 * count for value, count in counts.items())
    reach = _students_errors(size) * math.sqrt(squares / (size - 1) / size)
    return Estimate(mean, max(0, round(mean - reach, 2)), round(mean + reach, 2))


def rate_over_games(hits: int, trials: int, products: Sequence[int], games: int) -> Rate:
    """Return a share of trials that come several to a game, and so depend on each other.

    `products` are the sums over the games of hits², hits by trials, and trials². The interval is
    Wilson's for as many independent trials as would vary so much, after Korn and Graubard.
    """
    share, worth = hits / trials, float(min(games, trials))
    # Multiplied through by the trials, the squared misses of the games stay whole numbers.
    misses = products[0] * trials**2 - 2 * products[1] * hits * trials + products[2] * hits**2
    if misses and games > 1:
        variance = misses / trials**4 * games / (games - 1)
        alike = min(trials, share * (1 - share) / variance)
        worth = max(worth, alike * (_ERRORS / _students_errors(games)) ** 2)
    _, low, high = rate(share * worth, worth)
    return Rate(share, min(low, share), max(high, share))


def _students_errors(size: int) -> float:
    """Give the standard errors in a 95% interval from a sample, by Fisher's series for t."""
    if size == 2:
        return math.tan(math.pi * (1 - RISK) / 2)
    terms = (_ERRORS, 2.372, 2.823, 2.556, 1.590)
    return sum(term / (size - 1) ** power for power, term in enumerate(terms))


def round_numbers() -> Iterator[int]:
    """Count upwards for ever: in tens to 200, and then in steps of at most a tenth."""
    yield from range(10, 100, 10)
    for power in count(1):
        yield from (n * 10**power for n in (*range(10, 20), *range(20, 50, 2), *range(50, 100, 5)))


def chance_of_at_least(hits: float, trials: int, share: float) -> float:
    """Bound the chance of so many hits in independent trials, which average at most `share`.

    This is Bentkus's bound, e times the binomial tail. Unlike the tail itself, it holds when a
    trial can give part of a hit, as a shared win does, and when the trials are not all alike.
    """
    least = math.floor(hits)
    if least <= trials * share:
        return 1
    term = math.exp(
        _log_ways(trials, least) + least * math.log(share) + (trials - least) * math.log1p(-share)
    )
    tail = 0.0
    for number in range(least, trials + 1):
        tail += term
        term *= (trials - number) / (number + 1) * share / (1 - share)
        if term <= tail * 1e-12:
            break
    return min(1, math.e * tail)


def chance_of_signs(total: int, squares: int) -> float:
    """Bound the chance of a total so far from 0, if each of its terms had a random sign.

    `squares` is the sum of their squares. The bounds are Hoeffding's, and Bentkus and
    Dzindzalieva's. Both hold however few the terms are, and whatever their sizes.
    """
    if not squares:
        return 1
    half_square = total * total / (2 * squares)
    return min(1, 2 * math.exp(-half_square), SIGNS_FACTOR * math.erfc(math.sqrt(half_square)))


def chance_of_gains(gains: Sequence[float]) -> float:
    """Give the chance of so large a total from a few gains, if each was as likely to be a loss."""
    totals = [math.fsum(each) for each in product(*((gain, -gain) for gain in gains))]
    return sum(total >= totals[0] for total in totals) / len(totals)


def _log_ways(things: int, chosen: int) -> float:
    return math.lgamma(things + 1) - math.lgamma(chosen + 1) - math.lgamma(things - chosen + 1)
