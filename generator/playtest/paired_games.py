"""Playing each deal on two versions of a pack, and counting how far their figures move together."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.engine.differences import ThingPath
from generator.playtest.bots import RANDOM, TURN_CAP
from generator.playtest.measures import Measure, Target
from generator.playtest.report import STYLE_LEEWAY
from generator.playtest.statistics import chance_of_signs
from generator.playtest.summary import MOST_STALLED, OWN_ENDINGS, SEAT_LEEWAY
from generator.playtest.tally import PRODUCTS, WHOLE_WIN, Tally
from generator.playtest.trials import Trial


class Row(NamedTuple):
    """One figure in each version. A thing that was added or removed is in only one."""

    old: Measure | None
    new: Measure | None

    @property
    def measure(self) -> Measure:
        measure = self.new or self.old
        assert measure is not None
        return measure


@dataclass(frozen=True)
class PairedTrials:
    """Two trials with the same deals. Their tally has each side's keys after a 0 or a 1."""

    old: Trial
    new: Trial
    kept: Mapping[ThingPath, ThingPath]

    @cached_property
    def rows(self) -> list[Row]:
        newer = {(each.thing, each.name): each for each in measures_of(self.new)}
        rows = []
        for each in measures_of(self.old):
            is_gone = each.thing is not None and each.thing not in self.kept
            thing = each.thing and self.kept.get(each.thing)
            rows.append(Row(each, None if is_gone else newer.pop((thing, each.name), None)))
        return [*rows, *(Row(None, each) for each in newer.values())]

    def tally(self, numbers: range) -> Tally:
        """Play the games of these numbers on both sides, and count them."""
        total: Tally = Counter()
        for number in numbers:
            before, after = (
                trial.tally(range(number, number + 1)) for trial in (self.old, self.new)
            )
            self.add(total, before, after)
        return total

    def add(self, total: Tally, before: Tally, after: Tally) -> None:
        """Count one deal, given the tally of its game on each side."""
        total["games",] += 2
        for side, tally in enumerate((before, after)):
            for key, count in tally.items():
                total[side, *key] += count
        for number, (old, new) in enumerate(self.rows):
            if old and new and (was := old.counts(before)) != (now := new.counts(after)):
                hits, trials = now[0] - was[0], now[1] - was[1]
                for name, product in zip(
                    PRODUCTS, (hits**2, hits * trials, trials**2), strict=True
                ):
                    total[name, number] += product

    def chance_of_gap(self, number: int, total: Tally, sides: Sequence[Tally]) -> float:
        """Bound the chance that versions which play alike would leave a row so far apart.

        Each deal adds its difference in hits, less what its difference in trials would bring at the
        rate of both sides together. If they play alike, that is as likely to have either sign.
        """
        old, new = self.rows[number]
        assert old and new
        (hits, trials), (new_hits, new_trials) = old.counts(sides[0]), new.counts(sides[1])
        # Multiplied through by all the trials, these stay whole numbers.
        all_hits, all_trials = hits + new_hits, trials + new_trials
        gap = (new_hits - hits) * all_trials - (new_trials - trials) * all_hits
        weights = all_trials**2, -2 * all_trials * all_hits, all_hits**2
        squares = sum(total[name, number] * w for name, w in zip(PRODUCTS, weights, strict=True))
        return chance_of_signs(gap, squares)


def sides_of(total: Tally, sides: int = 2) -> list[Tally]:
    """Take each side's own tally out of that of a pair, or each pair's out of that of a sweep."""
    return [Counter({k[1:]: n for k, n in total.items() if k[0] == side}) for side in range(sides)]


def measures_of(trial: Trial) -> list[Measure]:
    """List every figure by which a trial is compared with another."""
    own = trial.bots.measures(trial.content, trial.players, trial.options)
    every = [*_of_any_game(trial), *own]
    if RANDOM not in trial.styles:
        return every
    # A random bot plays badly on any pack, so as in a report only the seats are judged.
    return [each if each.hits[0] == "seat" else each._replace(target=None) for each in every]


def _of_any_game(trial: Trial) -> Iterator[Measure]:
    bots, fair = trial.bots, 1 / trial.players
    targets = {bots.own_ending: Target(low=OWN_ENDINGS), TURN_CAP: Target(high=MOST_STALLED)}
    for cause in sorted([*bots.endings, TURN_CAP]):
        yield Measure(f"ends by {cause}", ("ending", cause), ("games",), target=targets.get(cause))
    for seat in range(trial.players):
        target = Target(fair - SEAT_LEEWAY, fair + SEAT_LEEWAY)
        yield Measure(f"seat {seat + 1} wins", ("seat", seat), unit=WHOLE_WIN, target=target)
    for style in sorted(set(trial.styles)):
        most = Target(high=fair * STYLE_LEEWAY)
        yield Measure(f"{style} wins", ("won", style), ("sat", style), WHOLE_WIN, target=most)
    yield Measure("rounds a game", ("rounds",), percent=False, is_histogram=True)
    yield Measure("winning margin", ("margin",), percent=False, is_histogram=True)
