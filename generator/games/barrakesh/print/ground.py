"""The areas of a board's terrain as regions, and which of them end up as land."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import shapely

from generator.drawing.geometry import Point
from generator.drawing.paths import polygon
from generator.drawing.scene import Stroke
from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.rules.scenery import DRY, WET, Feature
from generator.layout.collisions import outline
from generator.layout.projection import Projection

Region = shapely.geometry.base.BaseGeometry


class Ground:
    """A pack's terrain on one board."""

    def __init__(self, features: Sequence[Feature], projection: Projection) -> None:
        self.features, self.projection = features, projection
        self._view = outline(projection.area.grown(12))
        self._regions: dict[int, Region] = {}

    def region(self, feature: Feature) -> Region:
        """Return the part of an area that is in view."""
        if id(feature) not in self._regions:
            rings = landforms.outlines(feature, self.projection, 1.5)
            self._regions[id(feature)] = self.joined(
                shapely.Polygon(r) for r in rings if len(r) > 2
            )
        return self._regions[id(feature)]

    def joined(self, parts: Iterable[Region]) -> Region:
        """Join outlines into the region in view. Any may cross itself, as drawn or once ragged."""
        whole = shapely.union_all([shapely.make_valid(part).buffer(0) for part in parts])
        return whole.intersection(self._view).buffer(0)

    @cached_property
    def water(self) -> Region:
        return outline(self.projection.area).difference(self.land)

    @cached_property
    def land(self) -> Region:
        """What is not under water once every feature is drawn."""
        area = outline(self.projection.area)
        land: Region = shapely.Polygon() if landforms.is_at_sea(self.features) else area
        for feature in self.features:
            if feature.kind in WET:
                land = land.difference(self.region(feature))
            elif feature.kind in DRY:
                land = land.union(self.region(feature))
        return land.intersection(area).buffer(0)


def rings_of(region: Region) -> list[list[Point]]:
    """Return a region's outlines, each with the region on its right as the page is seen."""
    parts = shapely.get_parts(shapely.orient_polygons(region))
    return [
        [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]
        for ring in shapely.get_rings(parts)
        if not ring.is_empty
    ]


def strokes_round(region: Region) -> list[Stroke]:
    """Return a region's outlines as the strokes of a path."""
    return [polygon(ring[:-1]) for ring in rings_of(region)]
