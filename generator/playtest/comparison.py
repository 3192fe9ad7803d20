"""Two reports side by side. One row in twenty will differ by chance alone."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.playtest.report import Report
from generator.playtest.statistics import Distribution, means_differ, rates_differ
from generator.source.json_types import JsonObject


class Difference(NamedTuple):
    """One figure from each report."""

    measure: str
    first: float
    second: float
    percent: bool
    within_chance: bool


class Comparison(NamedTuple):
    """The report on another pack or ruling, and how it differs from the first."""

    label: str
    differences: list[Difference]
    report: Report

    def to_json(self) -> JsonObject:
        rows = [row._asdict() for row in self.differences]
        return {"label": self.label, "differences": rows, "report": self.report.to_json()}


def differences(first: Report, second: Report) -> Iterator[Difference]:
    """Set each figure of one report beside that of another, for as many players."""
    for cause in sorted(first.endings.keys() | second.endings.keys()):
        a, b = (report.endings.get(cause, 0) / report.games for report in (first, second))
        yield _of_rates(f"ends by {cause}", a, first.games, b, second.games)
    for number, (one, other) in enumerate(zip(first.seats, second.seats, strict=True), 1):
        yield _of_rates(
            f"seat {number} wins", one.value, first.finished, other.value, second.finished
        )
    for name, style in first.styles.items():
        if rival := second.styles.get(name):
            yield _of_rates(
                f"{name} wins", style.wins.value, style.seats, rival.wins.value, rival.seats
            )
    yield _of_means("rounds a game", first.rounds, second.rounds)
    yield _of_means("winning margin", first.margin, second.margin)
    for own, its in zip(first.findings.compared_rates, second.findings.compared_rates, strict=True):
        yield _of_rates(own.measure, own.rate.value, own.trials, its.rate.value, its.trials)


def _of_rates(
    measure: str, first: float, first_trials: int, second: float, second_trials: int
) -> Difference:
    real = rates_differ(first, first_trials, second, second_trials)
    return Difference(measure, first, second, percent=True, within_chance=not real)


def _of_means(measure: str, first: Distribution, second: Distribution) -> Difference:
    real = means_differ(first, second)
    return Difference(measure, first.mean, second.mean, percent=False, within_chance=not real)
