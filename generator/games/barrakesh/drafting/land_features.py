"""A drafted map's land as GeoJSON features, with names for its seas and neighbouring countries."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from generator.games.barrakesh.pack.terrain_files import PROPERTIES
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.rules.scenery import BORDER, LABEL, OVERLAYS, RIVER
from generator.maps.geography.landscape import Landscape, country_names, sea_names
from generator.maps.geography.plane import (
    Geometry,
    Points,
    dots,
    indices_within,
    lines_in,
    polygons_in,
)
from generator.maps.layout.measures import line_shapes, occupied_boxes, outline
from generator.source.json_types import JsonObject
from generator.source.map_files.features import MapFeature

# A step is taken the short way round, so none may be long.
_LONGEST_STEP = 30
_GREAT_RIVERS = 3

# In millimetres: the grid of spots, the least clear room round a name, and the room for capitals.
_PITCH, _LEAST_ROOM, _GRAND_ROOM = 6.0, 9.0, 24.0
# On a planet, a name is set a second time if it can be this far from the first.
_AGAIN = 220.0


def features_of_land(landscape: Landscape) -> list[JsonObject]:
    """Return the land as GeoJSON features, in the order that they are drawn."""
    writer, home = _FeatureWriter(landscape), landscape.home
    # It overlaps the home land by a hair, so that no crack shows between them.
    abroad = landscape.land.difference(home.buffer(landscape.extent * 1e-5))
    abroad = abroad.buffer(landscape.extent / 2500, 1).intersection(landscape.land)
    wide = max(0.001, landscape.extent / (280 if landscape.plane.wraps else 420))
    framed: list[Geometry] = []
    loose: list[Geometry] = []
    for part in polygons_in(home):
        (framed if landscape.framed.contains(part.point_on_surface()) else loose).append(part)
    return [
        *writer.areas("land", framed),
        *writer.areas("land", loose, framed=False),
        *writer.areas("abroad", polygons_in(abroad)),
        *(f for kind in landscape.cover for f in writer.areas(kind, _cover(landscape, kind))),
        *writer.lines(RIVER, landscape.rivers[:_GREAT_RIVERS], size=float(f"{wide:.2g}")),
        *writer.lines(RIVER, landscape.rivers[_GREAT_RIVERS:]),
        *writer.lines(BORDER, landscape.borders),
    ]


def _cover(landscape: Landscape, kind: str) -> list[shapely.Polygon]:
    """List the areas of one kind that are on land. Ice would be drawn over the sea, so is cut."""
    area, land = landscape.cover[kind], landscape.land
    shapely.prepare(land)
    parts = polygons_in(area if kind in OVERLAYS else area.intersection(land))
    return [part for part in parts if land.intersects(part)]


def _label_feature(landscape: Landscape, name: str, point: Points, size: float) -> JsonObject:
    """Return a name as a GeoJSON feature."""
    return _feature(
        "Point",
        _FeatureWriter(landscape).positions(point[None])[0],
        kind=LABEL,
        name=name,
        size=size,
    )


def as_given(shape: MapFeature) -> Iterator[JsonObject]:
    """Return someone's own terrain, with the properties that bear on how it is drawn."""
    properties = {key: text for key, text in shape.properties.items() if key in PROPERTIES}
    polygons = [[[*ring, ring[0]] for ring in polygon] for polygon in shape.polygons]
    parts = {"MultiPolygon": polygons, "MultiLineString": shape.lines, "MultiPoint": shape.points}
    return (_feature(geometry, each, **properties) for geometry, each in parts.items() if each)


def _feature(geometry: str, coordinates: object, **properties: object) -> JsonObject:
    shape = {"type": geometry, "coordinates": coordinates}
    return {"type": "Feature", "properties": properties, "geometry": shape}


class _FeatureWriter:
    def __init__(self, landscape: Landscape) -> None:
        self._plane, self._least = landscape.plane, (landscape.extent / 700) ** 2
        self._digits = max(0, math.ceil(math.log10(8000 / landscape.extent)))

    def positions(self, points: Points) -> list[list[float]]:
        degrees = self._plane.degrees(points)
        # A shape that lies wholly past 180° is written where other programs expect it.
        if self._plane.geographic:
            degrees[:, 0] += 360 * (
                int(degrees[:, 0].max() < -180) - int(degrees[:, 0].min() > 180)
            )
        rounded = degrees.round(self._digits)
        moved = np.diff(rounded, axis=0, prepend=np.inf).any(axis=1)
        return [[x, y] for x, y in rounded[moved].tolist()]

    def areas(
        self, kind: str, parts: Sequence[Geometry], **properties: object
    ) -> Iterator[JsonObject]:
        for part in sorted(parts, key=lambda part: -part.area):
            rings = shapely.get_rings(shapely.orient_polygons(self._in_steps(part)))
            written = [self.positions(shapely.get_coordinates(ring)) for ring in rings]
            if part.area >= self._least and len(written[0]) > 3:
                yield _feature(
                    "Polygon", [r for r in written if len(r) > 3], kind=kind, **properties
                )

    def _in_steps(self, part: Geometry) -> Geometry:
        return part if self._plane.middle is None else part.segmentize(_LONGEST_STEP)

    def lines(
        self, kind: str, shapes: Sequence[Geometry], **properties: object
    ) -> Iterator[JsonObject]:
        for line in (line for shape in shapes for line in lines_in(shape)):
            if len(positions := self.positions(shapely.get_coordinates(line))) > 1:
                yield _feature("LineString", positions, kind=kind, **properties)


def labels(landscape: Landscape, layout: BoardLayout, own: set[str]) -> Iterator[JsonObject]:
    """Set each name at the spot in its sea or land that is furthest from all else."""
    projection, plane = layout.projection, landscape.plane
    area = projection.area
    xs, ys = np.meshgrid(
        np.arange(area.x, area.right, _PITCH), np.arange(area.y, area.bottom, _PITCH)
    )
    spots = np.column_stack([xs.ravel(), ys.ravel()])
    back = projection.flat.inverse()
    plain = [back.apply(point) for point in projection.undo([(x, y) for x, y in spots.tolist()])]
    points = plane.points([(-y, x) for x, y in plain])
    taken = [
        *map(outline, occupied_boxes(layout.input, layout.plan).values()),
        *line_shapes(layout.plan),
    ]
    room = _to_nearest(spots, [*taken, outline(area).boundary])
    wet = ~np.asarray(shapely.contains_xy(landscape.land, *points.T))
    abroad = ~wet & ~shapely.contains_xy(landscape.home, *points.T)
    names = np.full(len(spots), "", dtype=object)
    names[wet] = [name or "" for name in sea_names(landscape, points[wet])]
    if abroad.any():
        names[abroad] = [name or "" for name in country_names(landscape, points[abroad], own)]
    for name in sorted(set(names.tolist()) - {""}):
        mine = names == name
        clear = np.where(mine, np.minimum(room, _distances(spots, mine)), 0)
        for _ in range(2 if plane.wraps else 1):
            best = int(clear.argmax())
            if clear[best] >= _LEAST_ROOM:
                size = 13 if wet[best] and clear[best] >= _GRAND_ROOM else 9.5
                yield _label_feature(landscape, name, points[best], size)
            clear[np.hypot(*(spots - spots[best]).T) < _AGAIN] = 0


def _distances(spots: Points, mine: np.typing.NDArray[np.bool_]) -> Points:
    """Measure from each of my spots to the nearest other, counting across for less than down."""
    distances = np.zeros(len(spots))
    low, high = spots[mine].min(0) - 1.5 * _PITCH, spots[mine].max(0) + 1.5 * _PITCH
    around = indices_within(spots, (*low, *high))
    if len(others := spots[around[~mine[around]]]):
        distances[mine] = _to_nearest(spots[mine] * (0.7, 1), [*dots(others * (0.7, 1))])
    return distances


def _to_nearest(spots: Points, shapes: list[Geometry]) -> Points:
    found = shapely.STRtree(shapes).query_nearest(
        dots(spots), return_distance=True, all_matches=False
    )
    return np.asarray(found[1])
