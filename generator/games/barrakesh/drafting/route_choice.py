"""Choosing which towns a route joins, by their sizes and the ground between them."""

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random

import numpy as np
import shapely

from generator.games.barrakesh.drafting.doubles import doubled_pairs
from generator.games.barrakesh.drafting.hubs import Standing
from generator.games.barrakesh.drafting.ways import Pair, Ways
from generator.maps.geography.plane import Numbers, Points

# The target for each town, of squares including doubles.
_SQUARES = 2.04
# Each round of short cuts has a target of links for each town. A town gets more of them than its
# standing allows only to save a way round so many times as long. Narrow lands need the second.
_ROUNDS = (1.6, 2.6), (1.45, 1.5)
_MOST_LINKS_AT, _MOST_LINKS_AT_A_HUB, _NEIGHBOURS = 5, 6, 8
_SERVED = 0.85
# In degrees: between two routes at a town, and at a third town that a route would pass.
_NARROWEST, _PASSING = 27, 135
# A route is a ferry if it has this share of a usual route at sea, and a long one at this share.
_FERRY, _LONG_FERRY = 0.45, 2.0
# No short cut is longer than this many usual routes.
_LONGEST = 2.9
# Only a way round that is this many times as long is worth a new route, or a new ferry.
_WORTH_A_ROUTE, _WORTH_A_FERRY = 1.2, 1.9
# In steps, which are the usual distance between neighbours: the longest trunk line between two
# hubs, and the longest spoke from a hub to another town.
_TRUNK, _SPOKE = 3.2, 2.0
# The same two angles for a spoke, and the angle at a third town where a trunk line calls there.
_NARROWEST_SPOKE, _PASSING_SPOKE, _CALLING = 38, 105, 120
# While towns are first joined, a route at a town that has enough counts as this much longer.
_UNWANTED = 1.6
# The weight in favour of a route between towns that have no third town between them.
_SURE = 10
# Two routes may meet at a town, so only this part of a line is tested for crossings.
_INNER = np.array([[0.02], [0.98]])


def drafted_pairs(
    ways: Ways, standings: Sequence[Standing], given: Sequence[Pair], chance: Random
) -> list[Pair]:
    """Return the routes to add to those `given`, with a double's pair twice.

    Routes that already join all the towns get no more.
    """
    network = _RouteBuilder(ways, standings, given, chance)
    if network.is_whole:
        return []
    # Routes that serve nearly every town are a network, which only needs the rest joined to it.
    served, most = {town for pair in given for town in pair}, _SERVED * len(ways.towns)
    if len(served) >= most and len(set(given)) >= most:
        network.connect()
        return sorted(network.pairs[len(set(given)) :])
    network.serve_hubs()
    network.connect()
    for links, worth_a_junction in _ROUNDS:
        network.add_short_cuts(round(links * len(ways.towns)), worth_a_junction)
    added = network.pairs[len(set(given)) :]
    wanted = round(_SQUARES * len(ways.towns)) - len(given) - len(added)
    return sorted([*added, *doubled_pairs(ways, standings, [*given, *added], added, wanted)])


class _RouteBuilder:
    def __init__(
        self, ways: Ways, standings: Sequence[Standing], given: Sequence[Pair], chance: Random
    ) -> None:
        self._ways, self._standings, count = ways, standings, len(ways.towns)
        self.pairs: list[Pair] = []
        self._exits: list[list[int]] = [[] for _ in range(count)]
        self._lines: list[shapely.LineString] = []
        self._apart: Numbers = np.where(np.eye(count), 0, np.inf)
        self._luck = {pair: chance.uniform(0.95, 1.05) for pair in _neighbours(ways)}
        self._next_door = {pair for pair in self._luck if _is_next_door(ways, pair)}
        self._step = float(np.median([ways[pair].length for pair in self._next_door]))
        for pair in dict.fromkeys(given):
            self._add(pair)

    @property
    def is_whole(self) -> bool:
        return bool(np.isfinite(self._apart).all())

    def serve_hubs(self) -> None:
        """Join near pairs of hubs, and then let the hubs take turns to add a route over land."""
        ways, hubs = self._ways, [n for n, each in enumerate(self._standings) if each.is_hub]
        hubs.sort(key=lambda hub: -self._standings[hub].pull)

        def attraction(pair: Pair) -> float:
            return self._pull(pair) ** 2 / (math.hypot(*ways.offsets(pair[0])[pair[1]]) or 1e-9)

        def reluctance(pair: Pair) -> float:
            return float(ways[pair].weight * self._luck[pair] / self._pull(pair) ** 0.3)

        for pair in sorted(combinations(sorted(hubs), 2), key=attraction, reverse=True):
            if self._is_near(pair, _TRUNK) and self._saving(pair) > _WORTH_A_ROUTE:
                self._add_trunk(pair)
        spokes = sorted(
            (pair for pair in self._luck if self._is_near(pair, _SPOKE)), key=reluctance
        )
        for hub in hubs * _MOST_LINKS_AT_A_HUB:
            for pair in (pair for pair in spokes if hub in pair and self._has_room(pair)):
                if self._fits(pair, _NARROWEST_SPOKE, _PASSING_SPOKE):
                    self._add(pair)
                    break

    def _add_trunk(self, pair: Pair) -> None:
        """Join two towns directly or, if a third stands in the way, through that."""
        angles = _passing(self._ways, pair)
        if angles.max() > _CALLING:
            for end in pair:
                stop = int(angles.argmax())
                self._add_trunk((min(end, stop), max(end, stop)))
        elif self._fits(pair):
            self._add(pair)

    def _is_near(self, pair: Pair, routes: float) -> bool:
        way = self._ways[pair]
        return way.weight <= routes * self._step and way.length * way.at_sea <= _FERRY * self._step

    def connect(self) -> None:
        """Join all the towns by the lightest routes, with crossings only if needed."""

        def weight(pair: Pair) -> float:
            return self._ways[pair].weight * (1 if self._has_room(pair) else _UNWANTED)

        for allowed in (self._fits, self._crosses_nothing, lambda _: True):
            left = list(self._luck)
            while left := [pair for pair in left if self._apart[pair] == np.inf]:
                pair = min(left, key=weight)
                left.remove(pair)
                if allowed(pair):
                    self._add(pair)

    def add_short_cuts(self, wanted: int, worth_a_junction: float) -> None:
        """Repeatedly add the route that saves the longest detour for its length."""
        usual = float(np.median([self._ways[pair].length for pair in self.pairs])) or 1
        left = {pair: None for pair in self._luck if pair not in self.pairs}
        while left:
            merit, pair = max((self._merit(pair, usual, worth_a_junction), pair) for pair in left)
            dead_end = min(len(self._exits[town]) for town in pair) == 1
            if merit == 0:
                return
            del left[pair]
            if (len(self.pairs) < wanted or dead_end) and self._fits(pair):
                self._add(pair)

    def _merit(self, pair: Pair, usual: float, worth_a_junction: float) -> float:
        way = self._ways[pair]
        saving, voyage = self._saving(pair), way.length * way.at_sea / usual
        dead_end = min(len(self._exits[town]) for town in pair) == 1
        if self._ways.plane.wraps:
            # Oceans must be crossed, and are no harder to go round than land.
            saving, voyage = saving * (way.weight / way.length) ** 0.4, voyage / 2
        if (excess := self._excess(pair)) > 0:
            needed = worth_a_junction * (0.6 + 0.4 * excess) / max(1, self._pull(pair))
            if saving < (_WORTH_A_ROUTE if dead_end else needed):
                return 0
        elif voyage <= _FERRY and way.abroad < 0.3 and pair in self._next_door:
            return float(_SURE * saving)
        worth = _WORTH_A_FERRY if voyage > _FERRY else _WORTH_A_ROUTE
        too_long = voyage > _LONG_FERRY or way.length > _LONGEST * usual * (
            1 + self._ways.plane.wraps
        )
        if saving < (0.9 if dead_end else worth) or too_long:
            return 0
        favour = (1 + dead_end) * self._luck[pair] * self._pull(pair) ** 0.5
        return float(saving * favour * min(1.1, usual / way.weight) ** 0.6)

    def _saving(self, pair: Pair) -> float:
        return float(self._apart[pair] / self._ways[pair].weight)

    def _excess(self, pair: Pair) -> int:
        """Count the links by which one more would take either town past its standing."""
        return max(len(self._exits[town]) + 1 - self._standings[town].links for town in pair)

    def _has_room(self, pair: Pair) -> bool:
        return self._excess(pair) <= 0

    def _pull(self, pair: Pair) -> float:
        return math.prod(self._standings[town].pull for town in pair)

    def _fits(self, pair: Pair, narrowest: float = _NARROWEST, passing: float = _PASSING) -> bool:
        for town, other in (pair, pair[::-1]):
            steps = self._ways.offsets(town)
            angles = _angles(steps[self._exits[town]], steps[other])
            most = _MOST_LINKS_AT_A_HUB if self._standings[town].is_hub else _MOST_LINKS_AT
            if len(angles) >= most or (angles < narrowest).any():
                return False
        return _passing(self._ways, pair).max() <= passing and self._crosses_nothing(pair)

    def _crosses_nothing(self, pair: Pair) -> bool:
        way = self._ways[pair]
        inner = shapely.LineString(way.start + _INNER * (way.end - way.start))
        return not shapely.intersects(inner, self._lines).any()

    def _add(self, pair: Pair) -> None:
        (a, b), way, plane = pair, self._ways[pair], self._ways.plane
        self.pairs.append(pair)
        self._exits[a].append(b)
        self._exits[b].append(a)
        for lap in (-1, 0, 1) if plane.wraps else (0,):
            self._lines.append(
                shapely.LineString(np.add([way.start, way.end], (lap * plane.lap, 0)))
            )
        through = self._apart[:, a, None] + way.weight + self._apart[b]
        self._apart = np.minimum(self._apart, np.minimum(through, through.T))


def _angles(steps: Points, others: Points) -> Numbers:
    turns = np.arctan2(steps[:, 1], steps[:, 0]) - np.arctan2(others[..., 1], others[..., 0])
    return np.asarray(np.abs((np.degrees(turns) + 180) % 360 - 180))


def _passing(ways: Ways, pair: Pair) -> Numbers:
    """Give the angle that a route subtends at each other town, which is 180 for one on its line."""
    steps = ways.offsets(pair[0])
    others = steps - steps[pair[1]]
    return np.where(steps.any(axis=1) & others.any(axis=1), _angles(steps, others), 0)


def _is_next_door(ways: Ways, pair: Pair) -> bool:
    """Say whether no third town is nearer to each of two than they are to each other."""
    first, second = (np.hypot(*ways.offsets(town).T) for town in pair)
    return not (np.maximum(first, second) < first[pair[1]] - 1e-9).any()


def _neighbours(ways: Ways) -> list[Pair]:
    """List each town with its nearest few, and with the nearest in every direction."""
    pairs = set()
    for town in range(len(ways.towns)):
        steps = ways.offsets(town)
        sectors = (np.arctan2(steps[:, 1], steps[:, 0]) // (math.pi / 4)).tolist()
        seen = set()
        others = [n for n in np.hypot(*steps.T).argsort(kind="stable").tolist() if n != town]
        for rank, other in enumerate(others):
            half_way_round = ways.plane.wraps and abs(steps[other, 0]) > 0.49 * ways.plane.lap
            if (rank < _NEIGHBOURS or sectors[other] not in seen) and not half_way_round:
                pairs.add((min(town, other), max(town, other)))
            seen.add(sectors[other])
    return sorted(pairs)
