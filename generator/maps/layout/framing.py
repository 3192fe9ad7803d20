"""Choosing a board and a rotation for a map, and fitting its cities and coast into the frame."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from generator.drawing.geometry import Box, Point, Transform
from generator.maps.layout.arrays import Complexes, Flags, as_places, as_points, inside, stretched
from generator.maps.layout.plan import Size, TrueMap
from generator.maps.layout.projection import rim
from generator.maps.layout.spread import CITY_MARGIN, MapGraph, SpreadSettings, spread
from generator.maps.layout.warp import Warp

_TURNS = (0, *(way * angle for angle in range(10, 50, 5) for way in (1, -1)))
# A map is turned only if that enlarges it by more than this, and a little more for each degree.
_WORTH_TURNING, _WORTH_A_DEGREE = 0.1, 0.002
# Two limits: how far a map may be stretched along one axis to fill the board, and the share of
# their ideal room that squares get. Both distort a coast visibly, so a map with one gets less.
_WITHOUT_COAST, _WITH_COAST = (1.5, 1.0), (1.22, 0.88)
# Full faithfulness takes away this share of the stretch.
_FAITHFUL_STIFFNESS = 0.45
# A map is stretched this far just to fill its board, and further for room. It keeps its shape if
# it has pins, or is so small that it is enlarged this many times.
_FILLING, _SMALL = 1.2, 2.0
_WORTH_FILLING = 1.03
# A board that the map fills less than this share of counts as so many more sheets.
_FILLED, _UNFILLED_SHEETS = 0.75, 1.5
# Stretching by a ratio r gains as much room as enlarging by r to this power.
_WORTH_OF_STRETCH = 0.35
# A board is roomy if it holds the unbounded spread at this scale.
_ROOMY = 1.04
# If no board is roomy, each is scored as its scale over its number of sheets to this power.
_THRIFT = 0.12
# Squares have one size on any board, so the room for them grows only as this power of the scale.
_YIELDING = 0.15
# A board longer than this many widths is hard to find a table for.
_LONGEST = 3.0
# The pull of a city's true place on a planet, and how many times more full faithfulness adds.
_PLANET_TETHER, _FAITHFUL_TETHER = 0.004, 6
# The share of a planet that squares cover when they have all the room that they want.
_EASY_COVER = 0.15
_EDGE_CLEARANCE, _MARGIN = 2.0, CITY_MARGIN + 4
_UNCHANGED = Transform(1, 0, 0, 1, 0, 0)

_DIRECTIONS, _LONELY_POINTS = 20, 24
# The least distance from a chosen point of coast to another or to a city, as a share of the map's
# extent: for the outermost points, and for the rest.
_OUTERMOST_APART, _LONELY_APART = 0.04, 0.1
_MOST_POINTS_WATCHED = 1500
# Coast that leaves the frame is pulled in: the rounds, then in millimetres the spacing of the
# points that are pulled, and how far inside they end.
_TUCKS, _TUCKS_APART, _TUCKED_IN = 3, 25.0, 6.0


class BoardChoice(NamedTuple):
    """A board that a map could have."""

    area: Box
    sheets: int


@dataclass(frozen=True)
class Framing:
    """A map spread over a board."""

    cities: tuple[Point, ...]
    warp: Warp
    """From the plain map to the spread one."""
    plain: Transform = _UNCHANGED
    """From a region's own units to the plain map."""


def frame_planet(true_map: TrueMap, area: Box) -> Framing:
    """Spread a planet's cities. Its edges stay where they are."""
    true = inside(as_places(true_map.places), area.grown(-_EDGE_CLEARANCE))
    graph = MapGraph(true, len(true), true_map.links, area.width)
    ease = min(1, math.sqrt(_EASY_COVER * area.width * area.height / graph.areas.sum()))
    usual = max(graph.true_length, graph.usual_length * ease)
    free, start = ~np.array(true_map.pinned), graph.true.copy()
    start[~free] = as_places(true_map.places)[~free]
    free = _hold_spots(true_map, area, start, free)
    faithfulness = true_map.faithfulness
    usual += (graph.true_length - usual) * faithfulness
    tether = _PLANET_TETHER * (1 + _FAITHFUL_TETHER * faithfulness)
    places = spread(
        graph, start, free, SpreadSettings(usual, ease, area, (1, 1), tether, faithfulness)
    )
    cities = as_points(np.where(free, inside(places, area.grown(-4)), places).round(2))
    edge = rim(area, [*true_map.places, *cities])
    return Framing(tuple(cities), Warp([*true_map.places, *edge], [*cities, *edge]))


class RegionSpread:
    """A region spread without bounds, which shows what size and shape of board it needs."""

    def __init__(self, true_map: TrueMap) -> None:
        self._map = true_map
        self._most_stretch, self._ease = _WITH_COAST if true_map.shore else _WITHOUT_COAST
        self._most_stretch -= (self._most_stretch - 1) * _FAITHFUL_STIFFNESS * true_map.faithfulness
        cities, self._shore = as_places(true_map.places), as_places(true_map.shore)
        self._own = np.append(cities, _capes(self._shore, cities))
        graph = self._graph(1)
        room, free = (
            SpreadSettings(
                graph.usual_length * self._ease, self._ease, faithfulness=true_map.faithfulness
            ),
            np.ones(len(self._own), dtype=bool),
        )
        places = spread(graph, graph.true * room.usual_length / graph.true_length, free, room)
        if len(pinned := np.flatnonzero(true_map.pinned)):
            # Pinned cities keep their true places among themselves.
            scale, shift = _likeness(self._own[pinned], places[pinned])
            places[pinned], free[pinned] = self._own[pinned] * scale + shift, False
            places = spread(graph, places, free, room)
        self._places, self._free = places, free

    def _graph(self, spin: complex) -> MapGraph:
        true = (self._own - _middle(self._own)) * spin
        return MapGraph(true, len(self._map.places), self._map.links)

    def _fit(self, extent: Size, area: Box) -> Size:
        """Return the scales across and down at which a map of this extent fills an area."""
        room = area.grown(-_MARGIN)
        across, down = room.width / extent[0], room.height / extent[1]
        least = min(across, down)
        filling = _FILLING if self._free.all() and least < _SMALL else 1
        most = least * min(self._most_stretch, max(filling, (_ROOMY / least) ** 1.5))
        return min(across, most), min(down, most)

    def best_board(
        self, choices: Sequence[BoardChoice], turn: float | None, strip: float
    ) -> tuple[int, float]:
        """Pick the fewest sheets that are roomy or, if none are, the roomiest.

        Also gives the degrees to turn the map by, unless `turn` settles that.
        """
        options, fewest = [], min(choice.sheets for choice in choices)
        for angle in [turn] if turn is not None else _TURNS if self._free.all() else [0]:
            extent = _extent(self._places * _spin(angle))
            handicap = bool(angle) * _WORTH_TURNING + abs(angle) * _WORTH_A_DEGREE
            handicap = 1 + handicap * (1 + self._map.faithfulness)
            for number, (area, sheets) in enumerate(choices):
                unwieldy = max(1, max(area[2:]) / min(area[2:]) / _LONGEST) ** 0.3
                room = _below(strip, area)
                across, down = self._fit(extent, room)
                least, most = sorted((across, down))
                size = least * (most / least) ** _WORTH_OF_STRETCH / unwieldy
                roomy = size >= _ROOMY * (handicap if turn is None else 1)
                room = room.grown(-_MARGIN)
                filled = min(across * extent[0] / room.width, down * extent[1] / room.height)
                paper = (
                    sheets + _UNFILLED_SHEETS if filled < _FILLED and sheets > fewest else sheets
                )
                # A map that is roomy with north at the top is not turned just to be larger.
                rank = (paper, bool(angle)) if roomy else (math.inf, False)
                options.append((rank, -size / handicap / sheets**_THRIFT, number, angle))
        return min(options)[2:]

    def fitted(self, area: Box, turn: float, strip: float) -> Framing:
        """Fit the region into `area`, leaving a `strip` empty at the top."""
        spin, room = _spin(turn), _below(strip, area)
        places, centre = np.asarray(self._places * spin), complex(*room.centre)
        across, down = self._fit(_extent(places), room)
        places = stretched(places - _middle(places), across, down) + centre
        size = math.sqrt(across * down)
        free = _hold_spots(self._map, area, places, self._free)
        graph, ease = self._graph(spin), self._ease * min(1.15, size**_YIELDING)
        wanted = SpreadSettings(
            graph.usual_length * size,
            ease,
            room,
            (across / size, down / size),
            faithfulness=self._map.faithfulness,
        )
        places = spread(graph, places, free, wanted)
        if free.all():
            # Squares do not grow with the board, so the spread may have left a margin.
            if (margin := min(self._fit(_extent(places), room))) > _WORTH_FILLING:
                places = (places - _middle(places)) * margin + centre
                larger = replace(wanted, usual_length=wanted.usual_length * margin)
                places = spread(graph, places, free, larger)
            places += centre - _middle(places)
        places = np.where(free, inside(places, area.grown(-4)), places).round(2)

        # The plain map is given the size and centre of the spread one. A distant ring of fixed
        # points makes the warp fade out beyond the board.
        scale, shift = _likeness(self._own * spin, places)
        factor = spin * scale
        plain = np.asarray(self._own * factor + shift)
        reach = 1.6 * max(np.abs(plain - centre).max(), math.hypot(*area[2:]) / 2)
        horizon = centre + reach * np.exp(2j * np.pi * np.arange(12) / 12)
        starts, ends = np.append(plain, horizon), np.append(places, horizon)
        return Framing(
            tuple(as_points(places[: graph.cities])),
            _warp_within(area, starts, ends, np.asarray(self._shore * factor + shift)),
            Transform(factor.real, factor.imag, -factor.imag, factor.real, shift.real, shift.imag),
        )


def _below(strip: float, area: Box) -> Box:
    return Box(area.x, area.y + strip, area.width, area.height - strip)


def _spin(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _likeness(places: Complexes, others: Complexes) -> tuple[float, complex]:
    """Find the scale and shift that give `places` the same size and centroid as `others`."""
    size = np.abs(places - places.mean()).sum()
    scale = float(np.abs(others - others.mean()).sum() / size) if size > 1e-12 else 1.0
    return scale, complex(others.mean() - places.mean() * scale)


def _extent(places: Complexes) -> Size:
    return max(float(np.ptp(places.real)), 1), max(float(np.ptp(places.imag)), 1)


def _middle(places: Complexes) -> complex:
    xs, ys = places.real, places.imag
    return complex(xs.min() + xs.max(), ys.min() + ys.max()) / 2


def _hold_spots(true_map: TrueMap, area: Box, places: Complexes, free: Flags) -> Flags:
    """Fix the cities that the pack gives a spot on the board, and return which are still free."""
    free = free.copy()
    for city, spot in enumerate(true_map.spots):
        if spot:
            # A tiny offset for each city keeps a route between two of them from having zero length.
            x = area.x + spot[0] * area.width + 1e-6 * (city + 1)
            places[city] = complex(x, area.y + spot[1] * area.height)
            free[city] = False
    return free


def _capes(shore: Complexes, cities: Complexes) -> Complexes:
    """Pick points of coast to move with the cities: the outermost, then those far from all else."""
    extent, picked = max(np.ptp(cities.real), np.ptp(cities.imag)), []
    distances = np.full(len(shore), np.inf)
    for city in cities:
        distances = np.minimum(distances, np.abs(shore - city))
    for number in range(_DIRECTIONS + _LONELY_POINTS if len(shore) else 0):
        outermost, way = number < _DIRECTIONS, np.exp(2j * np.pi * number / _DIRECTIONS)
        index = int(((shore / way).real if outermost else distances).argmax())
        if distances[index] > extent * (_OUTERMOST_APART if outermost else _LONELY_APART):
            picked.append(index)
            distances = np.minimum(distances, np.abs(shore - shore[index]))
    return shore[picked]


def _warp_within(area: Box, starts: Complexes, ends: Complexes, shore: Complexes) -> Warp:
    """Make a warp from `starts` to `ends` that also keeps the `shore` inside `area`."""
    shore = shore[:: 1 + len(shore) // _MOST_POINTS_WATCHED]
    warp = Warp(as_points(starts), as_points(ends))
    for _ in range(_TUCKS if len(shore) else 0):
        carried = as_places(warp.carry(as_points(shore)))
        tucked = inside(carried, area.grown(-_TUCKED_IN))
        strays, worst = np.abs(carried - tucked), []
        while strays.max() > _TUCKED_IN / 2:
            worst.append(int(strays.argmax()))
            strays[np.abs(tucked - tucked[worst[-1]]) < _TUCKS_APART] = 0
        # A point that would be pressed against another is better left out of the frame.
        worst = [n for n in worst if np.abs(ends - tucked[n]).min() > _TUCKED_IN / 2]
        if not worst:
            break
        starts, ends = np.append(starts, shore[worst]), np.append(ends, tucked[worst])
        warp = Warp(as_points(starts), as_points(ends))
    return warp
