"""The ground in flat bands of colour, as on a poster, or in contour lines, as on a chart."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random

import shapely

from generator.artwork import contour_relief, flat_relief
from generator.artwork.chart_ornaments import glowing
from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Point
from generator.drawing.paths import ellipse, polyline, smooth
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Stroke
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.print.ground import (
    Clearings,
    Geometry,
    Ground,
    areas_in,
    grown,
    part_near,
    scatter,
    strokes_round,
    tapered,
)
from generator.games.barrakesh.print.terrain_relief import relief
from generator.games.barrakesh.rules.scenery import DRY, LINES, OVERLAYS, SPOTS, WET, Feature


def banded_terrain(
    ground: Ground, theme: Theme, backdrop: Sequence[Shape], clearings: Clearings, barren: bool
) -> list[Shape]:
    """Draw the water and the land, each as a whole, and then what stands on them."""
    kind = _Flat if theme.style.terrain == "flat" else _Contours
    return list(kind(ground, theme, clearings, barren).shapes(backdrop))


def _softened(region: Geometry, by: float) -> Geometry:
    """Grow or shrink a region, and round off the corners that this leaves."""
    more = math.copysign(min(3, abs(by) * 0.6), by)
    return grown(grown(region, by + more), -more)


def _filled(region: Geometry, colour: str) -> Shape:
    return Path(strokes_round(region), Paint(colour))


def _clipped(shapes: Sequence[Shape], region: Geometry) -> list[Shape]:
    return [] if region.is_empty else [Group(shapes, clip=strokes_round(region))]


class _BandPainter(ABC):
    def __init__(self, ground: Ground, theme: Theme, clearings: Clearings, barren: bool) -> None:
        self.ground, self.projection = ground, ground.projection
        self.theme, self.colours = theme, theme.colours
        self.clearings, self.barren = clearings, barren

    def shapes(self, backdrop: Sequence[Shape]) -> Iterator[Shape]:
        ground, colours, area = self.ground, self.colours, self.projection.area
        at_sea, water = landforms.is_at_sea(ground.features), ground.water
        yield Rect(area, Paint(colours.sea if at_sea else colours.land))
        yield from backdrop
        wet: list[Shape] = [Rect(area, Paint(colours.sea))]
        wet += (
            _filled(ground.region(feature), colours.ground(feature.kind))
            for feature in ground.features
            if feature.kind in WET
        )
        land = ground.land
        if backdrop:
            # The picture shows wherever the pack has drawn nothing.
            water = areas_in(water.intersection(ground.covered_by(WET)))
            land = areas_in(land.intersection(ground.covered_by((*DRY, *OVERLAYS))))
        if not water.is_empty:
            yield from _clipped([*wet, *self.offshore(water)], water)
        if not land.is_empty:
            yield from _clipped(relief(ground, self.theme, self.clearings, self.barren), land)
        yield from self.coast()
        for feature in ground.features:
            yield from self._feature(feature)

    def _feature(self, feature: Feature) -> Iterator[Shape]:
        chance = landforms.chance_for(feature)
        if feature.kind == "ice":
            showing = self.ground.region(feature).intersection(self.ground.left_as("ice"))
            if not (region := areas_in(showing)).is_empty:
                yield from self.ice(region)
        elif feature.kind in SPOTS:
            for centre, radius in landforms.spots(feature, self.projection):
                yield from self.spot(feature.kind, centre, radius, chance)
        elif feature.kind in LINES:
            usual = {"ridge": 4.6, "canyon": 3.0, "channel": 1.3}[feature.kind]
            width = landforms.width_of(feature, self.projection, usual)
            for course in self.ground.courses(feature, 0.3):
                yield from self.line(feature.kind, course, width, chance)

    @abstractmethod
    def offshore(self, water: Geometry) -> Iterator[Shape]: ...

    @abstractmethod
    def coast(self) -> Iterator[Shape]: ...

    @abstractmethod
    def ice(self, region: Geometry) -> Iterator[Shape]: ...

    @abstractmethod
    def spot(self, kind: str, centre: Point, radius: float, chance: Random) -> list[Shape]: ...

    @abstractmethod
    def line(self, kind: str, course: list[Point], width: float, chance: Random) -> list[Shape]: ...


class _Flat(_BandPainter):
    def offshore(self, water: Geometry) -> Iterator[Shape]:
        colours, land = self.colours, self.ground.land
        deep = areas_in(water.difference(self.ground.left_as("shallows")))
        edge = areas_in(shapely.union(land, water.difference(deep)))
        lightened = partial(mix, colours.sea, colours.shallows)
        # Each band has a lighter line at its edge, as an engraver lines a coast.
        bands = [
            Path(
                strokes_round(_softened(edge, reach)),
                Paint(lightened(share), lightened(share + 0.26), 0.22),
            )
            for reach, share in ((10, 0.1), (6.2, 0.28), (3.4, 0.5), (1.4, 0.74))
        ]
        open_water = deep.difference(grown(edge, 13, 16, 0)).difference(
            self.clearings.first.buffer(6)
        )
        crests = [
            smooth(
                [(x + n * 1.3 - 4 + row * 2, y + 0.35 * (-1) ** n + row * 1.7) for n in range(6)]
            )
            for x, y in _spaced(scatter(open_water, 0.0016, Random(1)), 16)
            if not self.clearings.hides((x, y), 5)
            for row in (0, 1)
        ]
        foam = Paint(stroke=lightened(0.6), width=0.4, round=True)
        yield from _clipped([*bands, Path(crests, foam)], deep)

    def coast(self) -> Iterator[Shape]:
        if not self.ground.water.is_empty:
            colours, shores = self.colours, strokes_round(self.ground.land)
            yield Path(
                shores, Paint(stroke=mix(colours.shore, colours.land, 0.2), width=0.3, round=True)
            )

    def ice(self, region: Geometry) -> Iterator[Shape]:
        colours = self.colours
        yield _filled(region, mix(colours.ice, colours.shallows, 0.55))
        yield _filled(_softened(region, -1.8), colours.ice)

    def spot(self, kind: str, centre: Point, radius: float, chance: Random) -> list[Shape]:
        draw = flat_relief.volcano if kind == "volcano" else flat_relief.crater
        return draw(centre, radius, self.colours)

    def line(self, kind: str, course: list[Point], width: float, chance: Random) -> list[Shape]:
        colours = self.colours
        if kind == "ridge":
            return flat_relief.peaks(course, max(width, 1.5), colours, chance)
        bed = _softened(tapered(course, width, chance, one_way=kind == "channel"), 0.12)
        if kind == "channel":
            return _clipped([_filled(bed, colours.sea)], part_near(self.ground.land, bed, 1))
        return [_filled(bed, mix(colours.highland, colours.accent, 0.5))]


class _Contours(_BandPainter):
    def _lines(self, region: Geometry, steps: Sequence[float], ground: str, share: float) -> Shape:
        rings: list[Stroke] = []
        # Each is made from the last, which is quicker than from the first.
        for before, step in pairwise((0, *steps)):
            region = _softened(region, step - before)
            rings += strokes_round(region)
        return Path(rings, Paint(stroke=mix(ground, self.colours.sepia, share), width=0.14))

    def offshore(self, water: Geometry) -> Iterator[Shape]:
        colours, area = self.colours, self.projection.area
        pitch = max(4.0, math.sqrt(area.width * area.height / 9000))
        shapely.prepare(water)
        dots = [
            ellipse(at, 0.16)
            for column in range(int(area.width / pitch) + 1)
            for row in range(int(area.height / pitch) + 1)
            if shapely.contains_xy(water, *(at := (area.x + column * pitch, area.y + row * pitch)))
        ]
        yield Path(dots, Paint(mix(colours.sea, colours.shore, 0.3)))
        for reach, share in ((2.6, 0.45), (5.5, 0.28)):
            pen = Paint(stroke=mix(colours.sea, colours.shore, share), width=0.15, dash=(1.2, 0.9))
            yield Path(strokes_round(_softened(self.ground.land, reach)), pen)

    def coast(self) -> Iterator[Shape]:
        colours = self.colours
        if not self.ground.water.is_empty:
            lit = mix(colours.shore, colours.shallows, 0.25)
            yield from glowing(strokes_round(self.ground.land), lit, colours.shallows, 0.28, 1.9)

    def ice(self, region: Geometry) -> Iterator[Shape]:
        colours = self.colours
        edge = mix(colours.ice, colours.ink, 0.7)
        yield Path(strokes_round(region), Paint(colours.ice, edge, 0.25, round=True))
        yield self._lines(region, (-1.4, -3.2, -5.6), colours.ice, 0.35)

    def spot(self, kind: str, centre: Point, radius: float, chance: Random) -> list[Shape]:
        colours = self.colours
        if kind == "crater":
            return contour_relief.hollow(centre, radius, colours.upland, colours.sepia)
        ink = mix(colours.accent, colours.highland, 0.25)
        return contour_relief.summit(centre, radius, colours.highland, ink, chance)

    def line(self, kind: str, course: list[Point], width: float, chance: Random) -> list[Shape]:
        colours = self.colours
        if kind == "channel":
            lit = mix(colours.shore, colours.land, 0.35)
            return glowing([polyline(course)], lit, colours.land, 0.22, 1)
        bed = tapered(course, width, chance)
        ink = colours.sepia if kind == "ridge" else colours.accent
        fill = colours.highland if kind == "ridge" else colours.sea
        return [
            Path(strokes_round(_softened(bed, step)), Paint(inside, mix(fill, ink, share), 0.15))
            for step, inside, share in ((1.1, None, 0.3), (0.1, fill, 0.6), (-0.8, None, 0.75))
        ]


def _spaced(spots: Sequence[Point], cell: float) -> list[Point]:
    """Keep at most one spot in each cell, and none near a cell's edge, from north to south."""
    cells = {
        (y // cell, x // cell): (x, y)
        for x, y in spots
        if all(0.15 < value / cell % 1 < 0.85 for value in (x, y))
    }
    return [cells[key] for key in sorted(cells)]
