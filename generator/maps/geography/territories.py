"""Telling the main body of a country or a state from its far-off territories."""

import math
from collections.abc import Sequence

import numpy as np
import numpy.typing as npt
import shapely

from generator.maps.geography.earth_shapes import land_within
from generator.maps.geography.plane import (
    Numbers,
    Plane,
    Points,
    dots,
    extent_of,
    one_to_a_cell,
    plane_round,
)
from generator.maps.geography.towns import Town, all_places, all_towns

_Indices = npt.NDArray[np.intp]

# Towns are gathered in cells this share of the country's extent, and touching cells are a group.
_CELL = 0.03
# A group of towns is kept if the sea or foreign land between it and the main body is narrow: _GAP
# of the body's extent, plus _GAP_BY_PEOPLE times the root of its share of the population. A group
# with a _LARGE share is always kept.
_GAP, _GAP_BY_PEOPLE, _LARGE = 0.11, 1.2, 0.055
# A group with a smaller share of the population does not extend the main body.
_SLIGHT = 0.002
# In degrees.
_NEVER_FAR = 0.45
_GAP_SAMPLES = 24


def without_far_off(towns: Sequence[Town]) -> tuple[list[Town], list[Town]]:
    """Return the towns of the main body, and the largest town of each group that is left out."""
    if len(towns) < 3:
        return list(towns), []
    places = np.array([town.place for town in towns])
    people = np.array([town.population + 1.0 for town in towns])
    plane = plane_round(places[people >= np.median(people)])
    points, shares = plane.points(places), people / people.sum()
    core, ground = _core_extent(points, shares), _HomeGround(plane, points, towns)
    groups = _groups(points, shares, core * _CELL)
    kept = {n for n, group in enumerate(groups) if not n or shares[group].sum() >= _LARGE}
    body, size = set(kept), 0
    while len(body) > size:
        ends, size = points[np.concatenate([groups[n] for n in sorted(body)])], len(body)
        extent = max(core, extent_of(ends))
        for number in sorted(set(range(len(groups))) - body):
            group = groups[number]
            share, shore = shares[group].sum(), _nearest(ends, points[group[0]])
            gap = ground.gap(_nearest(points[group], shore), shore)
            if gap <= max(_NEVER_FAR, extent * (_GAP + _GAP_BY_PEOPLE * math.sqrt(share))):
                kept.add(number)
                if share > _SLIGHT or gap <= core * _CELL:
                    body.add(number)
    near = np.sort(np.concatenate([groups[number] for number in kept]))
    far = [g for n, g in enumerate(groups) if n not in kept and shares[g].sum() > _SLIGHT / 5]
    return [towns[index] for index in near], [towns[group[0]] for group in far]


def _nearest(points: Points, to: Points) -> Points:
    return np.asarray(points[np.hypot(*(points - to).T).argmin()])


def _core_extent(points: Points, shares: Numbers) -> float:
    """Measure the box that holds all but the outermost twentieth of the population each way."""
    spans = []
    for axis in points.T:
        order = axis.argsort()
        low, high = np.searchsorted(shares[order].cumsum(), (0.05, 0.95))
        spans.append(axis[order[min(high, len(order) - 1)]] - axis[order[low]])
    return max(0.2, *spans)


def _groups(points: Points, shares: Numbers, cell: float) -> list[_Indices]:
    """Group towns that are near each other. The largest group is first, as is its largest town."""
    cells: dict[tuple[int, int], list[int]] = {}
    for index, (x, y) in enumerate((points // cell).astype(int).tolist()):
        cells.setdefault((x, y), []).append(index)
    groups = []
    while cells:
        first, members = cells.popitem()
        edge = [first]
        while edge:
            x, y = edge.pop()
            for near in ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
                if near in cells:
                    members += cells.pop(near)
                    edge.append(near)
        groups.append(np.array(sorted(members, key=lambda index: -shares[index])))
    return sorted(groups, key=lambda group: -shares[group].sum())


class _HomeGround:
    """Land whose nearest town is in one of the same countries."""

    def __init__(self, plane: Plane, points: Points, towns: Sequence[Town]) -> None:
        bounds = (*points.min(0) - 2, *points.max(0) + 2)
        self._land = land_within(plane, bounds, "l")
        shapely.prepare(self._land)
        every = plane.points(all_places())
        near = one_to_a_cell(every, bounds, 0.25)
        codes, others = {town.country for town in towns}, all_towns()
        self._own = np.array([others[index].country in codes for index in near])
        self._towns = shapely.STRtree(dots(every[near]))

    def gap(self, start: Points, end: Points) -> float:
        """Measure how much of a straight line is not over it."""
        steps = np.linspace(start, end, _GAP_SAMPLES)
        is_own = self._own[self._towns.nearest(dots(steps))]
        over = shapely.contains_xy(self._land, *steps.T) & is_own
        return math.dist(start, end) * float(1 - over.mean())
