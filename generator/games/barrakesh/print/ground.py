"""A board's terrain as shapely geometry: what each kind covers, and what ends up as land."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from generator.drawing.geometry import Point
from generator.drawing.paths import polygon
from generator.drawing.scene import Stroke
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.print.terrain_detail import length_on_board
from generator.games.barrakesh.rules.scenery import (
    AREAS,
    DRY,
    LINES,
    OUTLINED,
    OVERLAYS,
    PENS,
    WET,
    Feature,
)
from generator.maps.layout.measures import outline
from generator.maps.layout.projection import Projection
from generator.source.problems import NOWHERE, InputError

Geometry = shapely.geometry.base.BaseGeometry

# Textures thin out on a very large board, so that its file stays small.
MOST_SPECKS = 9000
# Millimetres between the points of a sketched outline, and of a sketched line.
_OUTLINE_STEP, _LINE_STEP = 1.5, 1.4
# An overlay's edge is softened, so it need not be followed closely.
_OVERLAY_STEP = 9.0
# When the total length in millimetres passes these, the steps grow, so that their number does not.
_LONG_OUTLINES, _LONG_RELIEF, _LONG_PENS = 30_000, 10_000, 200_000
# A region is grown in pieces if it has more points than this, or steps finer than this.
_MOST_GROWN_WHOLE, _FINE_STEP = 4000, 0.4
_PIECE_STEPS = 20
# Detail smaller than this share of the distance does not show in a grown outline.
_UNSEEN_SHARE = 0.04
# In square millimetres.
_SPECK = 0.25


class Ground:
    """A pack's terrain on one board."""

    def __init__(self, features: Sequence[Feature], projection: Projection) -> None:
        self.projection = projection
        self.features: list[Feature] = []
        """One exact area stands for a whole run of its kind, as a file has hundreds of islands."""
        self._runs: dict[int, list[Feature]] = {}
        for (kind, ragged), each in groupby(features, lambda each: (each.kind, each.ragged)):
            run = list(each)
            if kind in AREAS and not ragged:
                self._runs[id(run[0])], run = run, run[:1]
            self.features += run
        self._view = outline(projection.area.grown(12))
        self._regions: dict[int, Geometry] = {}
        self._shown: dict[tuple[tuple[str, ...], tuple[str, ...]], Geometry] = {}

        def sparseness(kinds: tuple[str, ...], usual: float) -> float:
            chosen = (feature for feature in features if feature.kind in kinds)
            return max(1, length_on_board(chosen, projection) / usual)

        self.sparseness = sparseness(OUTLINED, _LONG_OUTLINES)
        """How many times further apart than usual the points and strokes of outlines are."""
        self._relief_sparseness = sparseness(LINES, _LONG_RELIEF)
        self._pen_sparseness = sparseness(PENS, _LONG_PENS)

    def region(self, feature: Feature) -> Geometry:
        """Return the part of an area that is in view."""
        if id(feature) not in self._regions:
            run = self._runs.get(id(feature), [feature])
            self._regions[id(feature)] = self.joined(p for each in run for p in self._parts(each))
        return self._regions[id(feature)]

    def _parts(self, feature: Feature) -> list[Geometry]:
        step = (_OVERLAY_STEP if feature.kind in OVERLAYS else _OUTLINE_STEP) * self.sparseness
        outlines, holes = (
            [shapely.Polygon(ring) for ring in rings(feature, self.projection, step) if ring[2:]]
            for rings in (landforms.outlines, landforms.holes)
        )
        parts: list[Geometry] = [*map(_without_specks, outlines)] if feature.ragged else [*outlines]
        return [self.joined(parts).difference(self.joined(holes))] if holes else parts

    def joined(self, parts: Iterable[Geometry]) -> Geometry:
        """Join outlines into the region in view. Any may cross itself, as drawn or once ragged."""
        whole = shapely.union_all([areas_in(shapely.make_valid(part)) for part in parts])
        return areas_in(whole.intersection(self._view))

    def courses(self, feature: Feature, roughness: float) -> list[list[Point]]:
        """Return a line feature's course, once for each place that it shows on the map."""
        if feature.kind in PENS:
            step = _LINE_STEP * self._pen_sparseness
            return landforms.courses(feature, self.projection, roughness, step)
        step = _LINE_STEP * self._relief_sparseness
        courses = landforms.courses(feature, self.projection, roughness, step)
        if len(feature.points) <= landforms.FEW_POINTS and self._relief_sparseness == 1:
            return courses
        # Relief is millimetres wide, and is built up at each point.
        return [_paced(course, step / 2) for course in courses]

    @cached_property
    def _areas(self) -> list[Feature]:
        return [feature for feature in self.features if feature.kind in AREAS]

    @cached_property
    def layers(self) -> float:
        """How many times over the areas cover the board."""
        return sum(self.region(feature).area for feature in self._areas) / self._view.area

    def require_land(self) -> None:
        """Raise InputError if the map is at sea, and all of its land has missed the board."""
        if landforms.is_at_sea(self.features) and self.land.is_empty:
            order = "[lat, lon] in YAML, but longitude first in GeoJSON"
            places = order if self.projection.geographic else "[x, y], as the cities are"
            message = f"none of the terrain's land shows on the board; its places must be {places}"
            raise InputError(NOWHERE.error("terrain.no-land", message))

    def covered_by(self, kinds: tuple[str, ...]) -> Geometry:
        """Return all that areas of these kinds cover."""
        return self._showing(kinds, ())

    def left_as(self, kind: str) -> Geometry:
        """Return where a kind of area still shows once every feature is drawn."""
        return self._showing((kind,), OUTLINED)

    @cached_property
    def abroad(self) -> Geometry:
        """The land that is no part of the game, whatever grows on it."""
        return self._showing(("abroad",), ("land",))

    def _showing(self, kinds: tuple[str, ...], hidden_by: tuple[str, ...]) -> Geometry:
        if (kinds, hidden_by) not in self._shown:
            areas = (each for each in self._areas if each.kind in kinds + hidden_by)
            layers = [(self.region(each), each.kind in kinds) for each in areas]
            self._shown[kinds, hidden_by] = _flattened(layers)
        return self._shown[kinds, hidden_by]

    @cached_property
    def water(self) -> Geometry:
        return outline(self.projection.area).difference(self.land)

    @cached_property
    def land(self) -> Geometry:
        """What is not under water once every feature is drawn."""
        area = outline(self.projection.area)
        if landforms.is_at_sea(self.features):
            return areas_in(area.intersection(self._showing(DRY, WET)))
        return areas_in(area.difference(self._showing(WET, DRY)))


def _flattened(layers: Sequence[tuple[Geometry, bool]]) -> Geometry:
    """Return the area in which the topmost layer is a marked one.

    Divide and conquer avoids working on the whole result once for each layer.
    """
    if all(marked for _, marked in layers) or not any(marked for _, marked in layers):
        return areas_in(shapely.union_all([region for region, marked in layers if marked]))
    lower, upper = layers[: len(layers) // 2], layers[len(layers) // 2 :]
    below = _flattened(lower)
    if not below.is_empty:
        hiding = shapely.union_all([region for region, marked in upper if not marked])
        below = areas_in(below.difference(areas_in(hiding)))
    return below.union(_flattened(upper))


def _paced(line: list[Point], stride: float) -> list[Point]:
    """Keep a line's ends, and between them points that are at least a stride apart."""
    kept = line[:1]
    for point in line[1:-1]:
        if math.dist(point, kept[-1]) >= stride:
            kept.append(point)
    return [*kept, line[-1]]


def areas_in(shape: Geometry) -> Geometry:
    """Return a shape without the lines and points that are left where two areas only touch."""
    if isinstance(shape, shapely.Polygon | shapely.MultiPolygon):
        return shape
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.MultiPolygon([part for part in parts if isinstance(part, shapely.Polygon)])


def in_pieces(line: Sequence[Point]) -> list[shapely.LineString]:
    """Cut a line into short lengths."""
    starts = range(0, len(line) - 1, _PIECE_STEPS)
    return [shapely.LineString(line[n : n + _PIECE_STEPS + 1]) for n in starts]


def grown(region: Geometry, by: float, quad_segs: int = 8, tolerance: float = 0.05) -> Geometry:
    """Buffer a region by `by`, which may be negative, to within a tolerance.

    A long or detailed outline is buffered in pieces. Buffered whole, it can run out of memory.
    """
    most = 2 * _PIECE_STEPS + region.length / _FINE_STEP
    if shapely.get_num_coordinates(region) <= min(_MOST_GROWN_WHOLE, most):
        return region.buffer(by, quad_segs=quad_segs).simplify(tolerance)
    region = areas_in(region)
    shores = shapely.simplify(region.boundary, abs(by) * _UNSEEN_SHARE, preserve_topology=False)
    pieces = [piece for shore in shapely.get_parts(shores) for piece in in_pieces(shore.coords[:])]
    bands = shapely.buffer(pieces, abs(by), quad_segs=quad_segs)
    band = shapely.union_all(shapely.simplify(bands, tolerance, preserve_topology=False))
    return areas_in(region.union(band) if by > 0 else region.difference(band))


def part_near(region: Geometry, other: Geometry, reach: float) -> Geometry:
    """Return enough of a region to clip whatever is drawn within `reach` of another."""
    left, top, right, bottom = other.bounds
    near = shapely.clip_by_rect(region, left - reach, top - reach, right + reach, bottom + reach)
    return areas_in(near)


def rings_of(region: Geometry) -> list[list[Point]]:
    """Return a region's outlines, each with the region on its right as the page is seen."""
    parts = shapely.get_parts(shapely.orient_polygons(region))
    return [
        [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]
        for ring in shapely.get_rings(parts)
        if not ring.is_empty
    ]


def strokes_round(region: Geometry) -> list[Stroke]:
    """Return a region's outlines as the strokes of a path."""
    return [polygon(ring[:-1]) for ring in rings_of(region)]


def tapered(course: list[Point], width: float, chance: Random, one_way: bool = False) -> Geometry:
    """Give a course width: widest in the middle or, `one_way`, at its end."""
    discs = []
    for index, point in enumerate(course):
        share = (index + 0.5) / len(course)
        swell = share if one_way else math.sin(math.pi * share) ** 0.7
        radius = width / 2 * (0.15 + 0.85 * swell) * (0.8 + 0.4 * chance.random())
        discs.append(shapely.Point(point).buffer(radius, quad_segs=2))
    pairs = pairwise(discs)
    return shapely.union_all([shapely.MultiPolygon(pair).convex_hull for pair in pairs])


class Clearings(NamedTuple):
    """The room that names take `now`, and that which they took when the land was `first` drawn.

    Trees and craters are strewn round the first, so that one name's move does not shuffle them all.
    """

    first: Geometry
    now: Geometry

    def hides(self, at: Point, reach: float) -> bool:
        """Say whether a name has since come within `reach` of something that was strewn."""
        point = shapely.Point(at)
        return self.now.dwithin(point, reach) and not self.first.dwithin(point, reach)


def scatter(region: Geometry, density: float, chance: Random) -> list[Point]:
    """Pick random points in a region, about `density` to the square millimetre."""
    if region.is_empty:
        return []
    left, top, right, bottom = region.bounds
    count = min(MOST_SPECKS, int((right - left) * (bottom - top) * density))
    shares = np.array([chance.random() for _ in range(2 * count)]).reshape(-1, 2)
    points = shares * (right - left, bottom - top) + (left, top)
    return [(x, y) for x, y in points[shapely.contains_xy(region, *points.T)].tolist()]


def _without_specks(outline: Geometry) -> Geometry:
    """Untangle an outline. Where a ragged tip crosses itself, the speck beyond is no island."""
    if outline.is_valid:
        return outline
    pieces = shapely.get_parts(areas_in(shapely.make_valid(outline)))
    return shapely.MultiPolygon([piece for piece in pieces if piece.area > _SPECK])
