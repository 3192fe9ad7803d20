"""The longest journey over many squares, by branch and cut, as travelling salesmen are solved.

Links from a journey's ends to an imaginary hub make it a loop. A set of links is such a loop just
if it crosses the border of every group of cities an even number of times, and crosses at all
where it visits a group that lacks the hub. With links taken in fractions, that is a linear
programme, whose optimum no journey can beat. Its rules are added only as they are broken.
"""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from generator.games.barrakesh.rules.content import Route, by_city
from generator.games.barrakesh.rules.trail_regions import Region

Numbers = NDArray[np.float64]
Groups = NDArray[np.bool_]

_HUB = 0
# Far more than rounding error, and far less than a pip.
_TINY = 1e-6
# Added to each link's pips at random, since ties would make the simplex method go in circles.
_NUDGE = 1e-3
_WORTH_ADDING = 0.01


def best_by_cuts(
    routes: Sequence[Route], ends: Sequence[str], regions: Sequence[Region]
) -> list[Route]:
    """Give the squares of the longest journey between two of `ends`."""
    loop = _Loop(routes, ends, regions)
    best: list[Route] = []
    size, most = len(loop.pips), 0
    waiting = [_Programme(loop.pips, np.zeros(size), np.ones(size))]
    while waiting:
        programme = waiting.pop()
        # Pips are whole, so only a bound of a pip more is of any use.
        while programme.solve(loop.rules, most + 1 - _NUDGE):
            shares = programme.shares
            if loop.add_rules_broken_by(shares):
                continue
            doubt = np.minimum(shares, 1 - shares)
            if doubt.max() < _TINY:
                best = [route for route, share in zip(routes, shares, strict=False) if share > 0.5]
                most = sum(route.pips for route in best)
            else:
                link = int((doubt * (loop.pips + 1)).round(6).argmax())
                waiting += programme.fixing(link, 0), programme.fixing(link, 1)
            break
    return best


class _Loop:
    """The links, and the rules so far. A row `r` of those says `r[0] + r[1:] @ shares >= 0`."""

    def __init__(
        self, routes: Sequence[Route], ends: Sequence[str], regions: Sequence[Region]
    ) -> None:
        exits = by_city(routes)
        number = {city: n for n, city in enumerate(exits, 1)}
        links = [(number[r.a], number[r.b]) for r in routes] + [(_HUB, number[c]) for c in ends]
        self._a, self._b = np.array(links).T
        self._cities = len(exits) + 1
        chance = Random(0)
        pips = [route.pips for route in routes] + [0] * len(ends)
        self.pips = np.array([each + _NUDGE * chance.random() for each in pips])
        unit = np.eye(len(links) + 1)
        one, of_route = unit[0], dict(zip(routes, unit[1:], strict=False))
        to_hub = unit[len(routes) + 1 :]
        two_ends = to_hub.sum(axis=0) - 2 * one
        # A journey ends at a city only when it has used every square there.
        used_up = [of_route[r] - to_hub[n] for n, city in enumerate(ends) for r in exits[city]]
        # No journey has more in a region than was found for it.
        limits = []
        for inside, border, (most, with_one, with_both) in regions:
            counts = np.array(
                [2 * (inside >> n & 1) + (border >> n & 1) for n in range(len(routes))]
            )
            cities = {city for n, r in enumerate(routes) if inside >> n & 1 for city in r.ends}
            per_end = max(with_one - most, (with_both - most) / 2)
            row = np.r_[
                most, -counts * pips[: len(routes)], [per_end * (c in cities) for c in ends]
            ]
            limits.append(row / abs(row[1:]).max())
        self.rules: Numbers = np.array([two_ends, -two_ends, *used_up, *limits])

    def add_rules_broken_by(self, shares: Numbers) -> bool:
        """Add rules that these shares break, and say if any were found. For whole ones, all are."""
        doubt = np.minimum(shares, 1 - shares)
        to_city = np.where(self._a == _HUB, 0, shares)
        alone = np.eye(self._cities, dtype=bool)
        groups = np.array([*alone, *self._clusters(to_city), *self._clusters(doubt)])
        groups ^= groups[:, [_HUB]]
        groups = groups[groups.any(axis=1)]
        at_a, at_b = groups[:, self._a], groups[:, self._b]
        border, each = at_a ^ at_b, np.arange(len(groups))
        # If a link in a group is used, so are two across its border.
        visits = np.c_[np.zeros(len(groups)), border]
        visits[each, 1 + np.where(at_a | at_b, shares, -1).argmax(axis=1)] -= 2
        # The links used across a border are not just those of any odd set. This is the nearest.
        odd = border & (shares > 0.5)
        odd[each, np.where(border, doubt, -1).argmax(axis=1)] ^= odd.sum(axis=1) % 2 == 0
        evens = np.c_[odd.sum(axis=1) - 1, border - 2.0 * odd]
        rules = np.r_[visits, evens]
        broken = rules[rules @ np.r_[1, shares] < -_WORTH_ADDING]
        self.rules = np.array([*self.rules, *{row.tobytes(): row for row in broken}.values()])
        return len(broken) > 0

    def _clusters(self, weights: Numbers) -> Iterator[Groups]:
        """Keep joining the two groups of cities with most weight between them, and give each."""
        groups = np.eye(self._cities, dtype=bool)
        between = np.zeros(groups.shape)
        np.add.at(between, (self._a, self._b), weights.round(6))
        between += between.T
        while True:
            kept, joined = divmod(int(between.argmax()), self._cities)
            if between[kept, joined] <= 0:
                return
            groups[kept] |= groups[joined]
            between[kept] += between[joined]
            between[:, kept] = between[kept]
            between[joined] = between[:, joined] = between[kept, kept] = 0
            yield groups[kept].copy()


class _Programme:
    """The dual simplex method, for shares between `low` and `high`.

    The table's rows are the pips in all, the number 1 and each share. Each is its first column,
    plus its others times the slack in the rules that now bind.
    """

    def __init__(
        self, pips: Numbers, low: Numbers, high: Numbers, table: Numbers | None = None
    ) -> None:
        if table is None:
            shares = np.c_[high, -np.eye(len(pips))]
            table = np.array([pips @ shares, np.eye(len(pips) + 1)[0], *shares])
        self._pips, self._low, self._high, self._table = pips, low, high, table

    @property
    def shares(self) -> Numbers:
        return self._table[2:, 0]

    def fixing(self, link: int, share: int) -> "_Programme":
        """Make a copy in which one link is used, or is not."""
        low, high = self._low.copy(), self._high.copy()
        low[link] = high[link] = share
        return _Programme(self._pips, low, high, self._table.copy())

    def solve(self, rules: Numbers, least: float) -> bool:
        """Find the best shares that keep the rules, and say whether they have `least` pips."""
        table = self._table
        while table[0, 0] >= least:
            row = self._most_broken(rules)
            if row[0] > -_TINY / 10:
                return True
            helpful = np.flatnonzero(row > _TINY)
            if not helpful.size:
                return False
            column = helpful[(table[0, helpful] / row[helpful]).argmax()]
            step = table[:, column] / row[column]
            moved = np.flatnonzero(abs(step) > _TINY**2)
            table[moved] -= np.outer(step[moved], row)
            table[:, column] = step
        return False

    def _most_broken(self, rules: Numbers) -> Numbers:
        """Give the rule or the limit with the least slack, as a row of the table."""
        one, shares = self._table[1], self._table[2:]
        slack = rules @ self._table[1:, 0]
        low, high = (self.shares - self._low).argmin(), (self._high - self.shares).argmin()
        rows: tuple[Numbers, ...] = (
            rules[slack.argmin()] @ self._table[1:],
            shares[low] - self._low[low] * one,
            self._high[high] * one - shares[high],
        )
        return min(rows, key=lambda row: row[0])
