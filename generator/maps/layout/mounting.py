"""Fitting a picture, whose cities cannot move, on to sheets, with a mount for its panels.

The board is only as large as the picture and its mount, and its joins go between the cities.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from generator.drawing.geometry import Box, Point
from generator.maps.layout import tracks
from generator.maps.layout.arrays import Floats
from generator.maps.layout.plan import PAIR_GAP, Link, Size, grouped

_MARGIN = 5.0
"""Round the panels on the mount."""
# From a city's centre to a square, for one route and for a pair, and to a join.
_APPROACH, _APPROACH_OF_PAIR, _OFF_JOIN = 5.5, 9.5, 5.0
# A picture is made smaller by these shares in turn, to leave its joins some choice of place.
_SHRINKINGS = (1, 0.985, 0.97, 0.95, 0.93, 0.9, 0.86, 0.8, 0.72)
# The cost of a join through a city or a panel, of each millimetre that a square lacks beside one,
# and of shrinking a picture to nothing.
_THROUGH, _LACKING, _SHRINKING = 1000.0, 3.0, 400.0
_BESIDE_JOIN = 1.5
# Nearer to a join than this, a city has less room for its name and to grow.
_EASY = 10.0
_NARROWEST_SHEET = 30.0
# A mount at the side is twice as deep as one below, so it must enlarge the picture by this.
_WORTH_A_SIDE = 1.12


class Mounting(NamedTuple):
    """Where a picture and its panels are on a board."""

    area: Box
    mount: Box | None
    panels: tuple[Box, ...]
    edges: tuple[tuple[float, ...], tuple[float, ...]]
    """The sides of the sheets across the board and down it, from 0 to its size."""


@dataclass(frozen=True)
class FixedMap:
    """A map of a set `shape`, on which `places` are in the same unit, from its top left."""

    shape: Size
    places: tuple[Point, ...]
    links: tuple[Link, ...]
    panels: tuple[Size, ...]
    border: float

    def scale_in(self, room: Size) -> float:
        """Return the most millimetres to a unit that a board of this size allows."""
        return self._scale(room, self._is_beside(room))

    def _is_beside(self, room: Size) -> bool:
        return self._scale(room, True) > _WORTH_A_SIDE * self._scale(room, False)

    def mounted(self, sheet: Size, counts: tuple[int, int]) -> Mounting:
        """Fit the map on so many sheets across and down, as large as leaves the joins clear."""
        room = sheet[0] * counts[0], sheet[1] * counts[1]
        beside = self._is_beside(room)
        best: tuple[float, Mounting] | None = None
        for share in _SHRINKINGS:
            cost = _SHRINKING * (1 - share)
            if best and best[0] <= cost:
                break
            area, mount, panels = self._arranged(self._scale(room, beside) * share, beside)
            scale, edges = area.width / self.shape[0], []
            for link, is_pair in _tracks(self.links):
                chord = np.subtract(self.places[link.b], self.places[link.a]) * scale
                lack = _least_length(link, is_pair, chord) + 2 - float(tracks.length(chord))
                cost += 4 * _LACKING * max(0, lack)
            for axis in (0, 1):
                size = max(box[axis] + box[axis + 2] for box in (area, mount or area)) + self.border
                joins, more = _joins(self._costs(axis, size, area, panels), size, sheet[axis])
                edges.append((0, *joins, round(size, 2)))
                cost += more
            if not best or cost < best[0]:
                best = cost, Mounting(area, mount, panels, (edges[0], edges[1]))
        assert best
        return best[1]

    def _mount_size(self, beside: bool) -> Size:
        """Measure the least mount that holds the panels in a row, or `beside` it in a column."""
        if not self.panels:
            return 0, 0
        widths, heights = ([size[axis] + 2 * _MARGIN for size in self.panels] for axis in (0, 1))
        return (max(widths), sum(heights)) if beside else (sum(widths), max(heights))

    def _scale(self, room: Size, beside: bool) -> float:
        (width, height), mount = (side - 2 * self.border for side in room), self._mount_size(beside)
        if mount[0] > width or mount[1] > height:
            return 0
        width, height = (width - mount[0], height) if beside else (width, height - mount[1])
        return min(width / self.shape[0], height / self.shape[1])

    def _arranged(self, scale: float, beside: bool) -> tuple[Box, Box | None, tuple[Box, ...]]:
        """Give the map's area, and the mount below or beside it with a panel at each end."""
        width, height = (math.floor(side * scale * 100) / 100 for side in self.shape)
        area, least = Box(self.border, self.border, width, height), self._mount_size(beside)
        if not self.panels:
            return area, None, ()
        if beside:
            mount = Box(area.right, area.y, least[0], max(least[1], height))
        else:
            mount = Box(area.x, area.bottom, max(least[0], width), least[1])
        panels = []
        for way, size in zip((-1, 1), self.panels, strict=False):
            room = mount.grown(-_MARGIN - size[0] / 2, -_MARGIN - size[1] / 2)
            x, y = room.centre
            x, y = (x, y + way * room.height / 2) if beside else (x + way * room.width / 2, y)
            panels.append(Box(round(x - size[0] / 2, 2), round(y - size[1] / 2, 2), *size))
        return area, mount, tuple(panels)

    def _costs(self, axis: int, size: float, area: Box, panels: Sequence[Box]) -> Floats:
        """Give the cost of a join at each half millimetre along one side of the board."""
        at = np.arange(math.ceil(2 * size)) / 2
        places = np.array(self.places) * area.width / self.shape[0] + area[:2]
        gaps = np.abs(at - places[:, axis, None])
        costs: Floats = (_THROUGH * (gaps < _OFF_JOIN) + (_EASY - gaps).clip(0) / 2).sum(axis=0)
        for box in panels:
            costs += _THROUGH * (np.abs(at - box.centre[axis]) < box[axis + 2] / 2 + 2)
        for link, is_pair in _tracks(self.links):
            chord = places[link.b] - places[link.a]
            span = float(tracks.length(chord))
            way, aside = np.abs(chord) / span, np.abs(tracks.beside(chord)) * is_pair
            half = link.size / 2 + aside[axis] * (link.size + PAIR_GAP) / 2 + _BESIDE_JOIN
            # Its squares get off a join by sliding along the line or, less well, by bowing it.
            spare = span - _least_length(link, is_pair, chord) - 4 - 0.8 * link.size * (aside @ way)
            bow = 0.15 * span - 5 * is_pair
            play = max(0, spare) / 2 * way[axis] + max(0, bow) * way[1 - axis]
            lack = half - play - np.abs(at - (places[link.a, axis] + places[link.b, axis]) / 2)
            costs += _LACKING * lack.clip(0) + (lack + 4).clip(0) / 2
        return costs


def _tracks(links: tuple[Link, ...]) -> Iterator[tuple[Link, bool]]:
    """Give each route or the larger half of each pair, and whether it is of a pair."""
    for group in grouped(links):
        yield max((links[number] for number in group), key=lambda each: each.size), len(group) > 1


def _least_length(link: Link, is_pair: bool, chord: Floats) -> float:
    # A square is upright, so it takes more of a line that slants.
    slant = float(np.hypot(*chord) / np.abs(chord).max()) if chord.any() else 1
    return link.size * slant + 2 * (_APPROACH_OF_PAIR if is_pair else _APPROACH)


def gaps_needed(
    places: Sequence[Point], links: tuple[Link, ...], radii: Sequence[float]
) -> dict[tuple[int, int], float]:
    """Give the least millimetres between each two cities, with the squares of any route."""
    needed = {(a, b): 2 * (radii[a] + radii[b]) for a, b in combinations(range(len(places)), 2)}
    for link, is_pair in _tracks(links):
        chord = np.subtract(places[link.b], places[link.a])
        needed[link.way[:2]] = _least_length(link, is_pair, chord)
    return needed


def _joins(costs: Floats, size: float, sheet: float) -> tuple[list[float], float]:
    """Find the cheapest joins that cut `size` into the fewest parts that fit a sheet."""
    count, reach, least = math.ceil(size / sheet - 1e-9) - 1, int(2 * sheet), 2 * _NARROWEST_SHEET
    at, totals, earlier = np.zeros(1, dtype=np.intp), np.zeros(1), []
    for number in range(1, count + 1):
        first = max(least * number, math.ceil(2 * size) - reach * (count + 1 - number))
        now = np.arange(first, min(reach * number, 2 * size - least) + 1).astype(np.intp)
        now = now if len(now) else np.array([reach * number])
        steps = now[:, None] - at
        ways = np.where((steps >= least) & (steps <= reach), totals, np.inf)
        earlier.append((now, ways.argmin(axis=1)))
        # Of joins that are as good, the one that leaves the sheets most alike is taken.
        uneven = np.abs(now / 2 - size * number / (count + 1)) / 1000
        at, totals = now, ways.min(axis=1) + costs[now] + uneven
    choice, joins = int(totals.argmin()), list[float]()
    for now, before in reversed(earlier):
        joins.insert(0, int(now[choice]) / 2)
        choice = before[choice]
    return joins, float(totals.min())
