"""Drawing the board's terrain.

The engraved style, low ink, rivers and borders are here. The flat and contour styles are in
`terrain_bands`.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from random import Random

import numpy as np

from generator.artwork import engraved_relief
from generator.artwork.theme import Palette, Theme
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Point
from generator.drawing.paths import ellipse, polyline
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Stroke
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.print.ground import (
    MOST_SPECKS,
    Clearings,
    Geometry,
    Ground,
    grown,
    part_near,
    rings_of,
    scatter,
    strokes_round,
    tapered,
)
from generator.games.barrakesh.rules.scenery import (
    AREAS,
    BORDER,
    COASTED,
    COVERS,
    DRY,
    HEIGHTS,
    OVERLAYS,
    PENS,
    WET,
    Feature,
)
from generator.maps.layout.measures import outline

_WATERLINES = (0.7, 1.55, 2.6, 3.9)
# Where areas lie deeper than this, most are hidden, and so each gets fewer specks.
_MOST_LAYERS = 5

_RIVER_WIDTH = 0.7
_DASH_AND_DOT = (2.2, 0.9, 0.1, 0.9)


def terrain(
    ground: Ground, theme: Theme, backdrop: Sequence[Shape], clearings: Clearings, on_mars: bool
) -> list[Shape]:
    """Draw land or sea, any background picture, and then each feature in the pack's order.

    No small craters are strewn in the `clearings`.
    """
    return [*_areas(ground, theme, backdrop, clearings, on_mars), *_pen_lines(ground, theme)]


def _areas(
    ground: Ground, theme: Theme, backdrop: Sequence[Shape], clearings: Clearings, on_mars: bool
) -> list[Shape]:
    colours, features, projection = theme.colours, ground.features, ground.projection
    if theme.low_ink:
        return list(_outlined(ground, colours))
    barren = landforms.is_barren(features, theme, on_mars)
    if theme.style.terrain != "engraved":
        from generator.games.barrakesh.print.terrain_bands import banded_terrain

        return banded_terrain(ground, theme, backdrop, clearings, barren)
    painter = _EngravedPainter(ground, colours, clearings)
    at_sea = landforms.is_at_sea(features)
    shapes: list[Shape] = [
        Rect(projection.area, Paint(colours.shallows if at_sea else colours.land))
    ]
    shapes += backdrop
    if not barren and not backdrop:
        from generator.games.barrakesh.print.terrain_relief import relief

        # The land is drawn as a whole, between the water and what stands on it.
        waters = [each for each in features if each.kind in (*WET, *COASTED)]
        shapes += (shape for feature in waters for shape in painter.feature(feature))
        shores = strokes_round(ground.land)
        if shores:
            shapes.append(Group(relief(ground, theme, clearings, barren), clip=shores))
            shapes.append(Path(shores, painter.shore))
        features = [each for each in features if each.kind not in (*WET, *DRY, *OVERLAYS)]
    elif not backdrop and not at_sea:
        shapes.append(painter.stipple(outline(projection.area), colours.land, 0.05, Random(0)))
    for kind, run in groupby(features, lambda feature: feature.kind):
        if kind == "canyon":
            shapes += painter.canyons(list(run))
        else:
            shapes += (shape for feature in run for shape in painter.feature(feature))
    return shapes


def _outlined(ground: Ground, colours: Palette) -> Iterator[Shape]:
    """Draw shores, canyons and volcanoes in a thin line, for low ink."""
    pen = Paint(stroke=mix(colours.shore, WHITE, 0.35), width=0.15, round=True)
    projection = ground.projection
    for feature in ground.features:
        if feature.kind in ("shallows", *COASTED, "ice"):
            yield Path(strokes_round(ground.region(feature)), pen)
        elif feature.kind == "canyon":
            yield Path([polyline(line) for line in ground.courses(feature, 0.35)], pen)
        elif feature.kind == "volcano":
            spots = landforms.spots(feature, projection)
            yield Path(
                [ellipse(at, radius * share) for at, radius in spots for share in (1, 0.25)], pen
            )


def _paces(ring: Sequence[Point], stride: float) -> Iterator[tuple[Point, float]]:
    """Step evenly along an outline, giving each point and the angle that faces out of it there."""
    points = np.array(ring)
    reached = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    distances = np.arange(0, reached[-1], max(stride, reached[-1] / MOST_SPECKS))
    behind, here, ahead = (
        np.stack([np.interp((distances + d) % reached[-1], reached, axis) for axis in points.T], 1)
        for d in (-1.2, 0, 1.2)
    )
    for (x, y), (dx, dy) in zip(here.tolist(), (ahead - behind).tolist(), strict=True):
        yield (x, y), math.degrees(math.atan2(dy, dx)) - 90


class _EngravedPainter:
    def __init__(self, ground: Ground, colours: Palette, clearings: Clearings) -> None:
        self.ground, self.projection = ground, ground.projection
        self.colours, self.clearings = colours, clearings
        self.shore = Paint(stroke=mix(colours.shore, colours.ink, 0.25), width=0.28, round=True)
        self._has_neighbours = any(feature.kind == "abroad" for feature in ground.features)

    def feature(self, feature: Feature) -> Iterator[Shape]:
        colours, chance = self.colours, landforms.chance_for(feature)
        if feature.kind in AREAS:
            if not (region := self.ground.region(feature)).is_empty:
                yield from self._area(feature.kind, region, chance, cratered=feature.ragged)
        elif feature.kind == "ridge":
            width = landforms.width_of(feature, self.projection, 4.0)
            for course in self.ground.courses(feature, 0.3):
                yield from engraved_relief.hills(course, max(width, 1.5), colours, chance)
        elif feature.kind == "channel":
            for course in self.ground.courses(feature, 0.9):
                bed = tapered(
                    course, landforms.width_of(feature, self.projection, 1.1), chance, one_way=True
                )
                ink = mix(colours.shore, colours.land, 0.25)
                yield Path(strokes_round(bed), Paint(colours.shallows, ink, 0.14, round=True))
        elif feature.kind in ("volcano", "crater"):
            draw = engraved_relief.volcano if feature.kind == "volcano" else engraved_relief.crater
            for centre, radius in landforms.spots(feature, self.projection):
                yield from draw(centre, radius, colours, chance)

    def _area(self, kind: str, region: Geometry, chance: Random, cratered: bool) -> Iterator[Shape]:
        colours, strokes = self.colours, strokes_round(region)
        fill = colours.ground(kind)
        if kind in COASTED:
            lines = list(self._waterlines(region, colours.shallows, 1))
            # Where two lands meet there is no water to line.
            if self._has_neighbours:
                water = part_near(self.ground.water, region, _WATERLINES[-1] + 1)
                lines = [Group(lines, clip=strokes_round(water))] if water else []
            yield from lines
        yield Path(strokes, Paint(fill))
        if kind in ("upland", "highland", *HEIGHTS):
            yield self.stipple(region, fill, 0.06, chance)
            yield self._slope(region, 1.9, mix(fill, colours.sepia, 0.27), chance)
            if kind == "upland" and cratered:
                bare = self.clearings.first.buffer(1.5)
                sizes = (
                    (at, 0.45 + 1.3 * chance.random() ** 3)
                    for at in scatter(region.difference(bare), 0.006, chance)
                )
                shown = [spot for spot in _apart(sizes) if not self.clearings.hides(spot[0], 1.4)]
                yield from engraved_relief.pockmarks(shown, colours)
        elif kind in ("desert", *COVERS):
            yield self.stipple(region, fill, 0.12, chance)
        elif kind == "sea":
            yield Group([self._ruling(region, mix(fill, colours.shore, 0.2))], clip=strokes)
            edge = Paint(stroke=mix(fill, colours.shore, 0.6), width=0.16, dash=(1.2, 0.5))
            yield Path(strokes, edge)
        elif kind == "ice":
            yield from self._waterlines(region, fill, -1.3, strength=0.35)
            yield self._slope(region, 1.5, mix(colours.ice, colours.shore, 0.7), chance)
            yield Path(strokes, Paint(stroke=colours.shore, width=0.2, round=True))
        else:
            if kind == "shallows":
                yield from self._waterlines(region, fill, -1)
            yield Path(strokes, self.shore)

    def _waterlines(
        self, region: Geometry, ground: str, way: float, strength: float = 0.6
    ) -> Iterator[Shape]:
        """Draw lines that follow a shore, fainter with distance. Very long shores get fewer."""
        count = math.ceil(len(_WATERLINES) / self.ground.sparseness**2)
        for index, distance in enumerate(_WATERLINES[:count]):
            line = grown(region, way * distance, 3, 0.06 * self.ground.sparseness)
            ink = mix(ground, self.colours.shore, strength * (1 - index * 0.2))
            yield Path(strokes_round(line), Paint(stroke=ink, width=0.12, round=True))

    def _ruling(self, region: Geometry, ink: str) -> Shape:
        left, top, right, bottom = region.bounds
        heights = np.arange(math.floor(top), bottom, 1.0).tolist()
        return Path(
            [polyline([(left, y), (right, y)]) for y in heights], Paint(stroke=ink, width=0.12)
        )

    def _slope(self, region: Geometry, length: float, ink: str, chance: Random) -> Shape:
        """Draw hachures down from an outline, or with a negative `length` down into it."""
        strokes, stride = [], 0.7 * self.ground.sparseness
        for at, angle in (pace for ring in rings_of(region) for pace in _paces(ring, stride)):
            if length < 0:
                angle += 180
            dark = engraved_relief.shade(angle)
            reach = abs(length) * (0.5 + 0.4 * dark + 0.5 * chance.random())
            strokes.append(engraved_relief.hachure(at, angle, reach, 0.13 + 0.22 * dark))
        return Path(strokes, Paint(ink))

    def stipple(self, region: Geometry, ground: str, density: float, chance: Random) -> Shape:
        density /= max(1, self.ground.layers / _MOST_LAYERS)
        specks = [polyline([(x, y), (x + 0.06, y)]) for x, y in scatter(region, density, chance)]
        return Path(
            specks, Paint(stroke=mix(ground, self.colours.sepia, 0.3), width=0.2, round=True)
        )

    def canyons(self, features: list[Feature]) -> list[Shape]:
        """Draw canyons that are listed together, opening into one another."""
        colours, chance = self.colours, landforms.chance_for(features[0])
        region = self.ground.joined(
            tapered(course, landforms.width_of(feature, self.projection, 3), chance)
            for feature in features
            for course in self.ground.courses(feature, 0.35)
        )
        dark, strokes = mix(colours.sepia, colours.accent, 0.25), strokes_round(region)
        return [
            Path(strokes, Paint(mix(colours.highland, colours.accent, 0.22))),
            Path(
                strokes_round(grown(region, -1.5, 16, 0.01)),
                Paint(mix(colours.highland, colours.accent, 0.5)),
            ),
            Group([self._slope(region, -1.7, dark, chance)], clip=strokes),
            Path(strokes, Paint(stroke=dark, width=0.22, round=True)),
        ]


def _apart(spots: Iterable[tuple[Point, float]]) -> list[tuple[Point, float]]:
    """Keep at most one spot in each 5 mm cell, and none that reaches out of its own."""
    cells = {
        (x // 5, y // 5): ((x, y), radius)
        for (x, y), radius in spots
        if all(radius * 0.6 < value % 5 < 5 - radius * 0.6 for value in (x, y))
    }
    return list(cells.values())


def _pen_lines(ground: Ground, theme: Theme) -> list[Shape]:
    """Draw the rivers and then the borders, on land only."""
    features = [feature for feature in ground.features if feature.kind in PENS]
    if not features or ground.land.is_empty:
        return []
    strokes: dict[Paint, list[Stroke]] = {}
    for feature in sorted(features, key=lambda feature: feature.kind == BORDER):
        paint = _pen_paint(
            feature, landforms.width_of(feature, ground.projection, _RIVER_WIDTH), theme
        )
        courses = ground.courses(feature, 0.5)
        strokes.setdefault(paint, []).extend(map(polyline, courses))
    lines = [Path(each, paint) for paint, each in strokes.items()]
    return [Group(lines, clip=strokes_round(ground.land))]


def _pen_paint(feature: Feature, width: float, theme: Theme) -> Paint:
    colours, is_flat = theme.colours, theme.style.terrain == "flat"
    if feature.kind == BORDER:
        ink = mix(colours.sepia, colours.land, 0.5 if theme.low_ink else 0.15)
        width = 0.15 if theme.low_ink else 0.4 if is_flat else 0.28
        return Paint(stroke=ink, width=width, dash=_DASH_AND_DOT, round=True)
    if theme.low_ink:
        return Paint(stroke=mix(colours.shore, WHITE, 0.6), width=0.15, round=True)
    ink = colours.sea if is_flat else mix(colours.shore, colours.land, 0.25)
    return Paint(stroke=ink, width=round(width if is_flat else width * 0.45, 2), round=True)
