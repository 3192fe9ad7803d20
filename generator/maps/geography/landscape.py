"""The real land round some towns: its coasts, its borders, and the names of seas and countries."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely

from generator.maps.geography.drawn_borders import ground_between
from generator.maps.geography.earth_shapes import crinkled, detail_for, land_within, lines_within
from generator.maps.geography.ground_cover import Raster, ground_cover, pictures_within
from generator.maps.geography.outlines import bridges, smoothed
from generator.maps.geography.plane import (
    Bounds,
    Flags,
    Geometry,
    Numbers,
    Plane,
    Points,
    degrees_apart,
    dots,
    extent_of,
    indices_within,
    lines_in,
    on_globe,
    one_to_a_cell,
    only_areas,
    polygons_in,
    without_holes,
)
from generator.maps.geography.regions import Region
from generator.maps.geography.rivers import main_rivers
from generator.maps.geography.towns import all_places, all_towns, countries
from generator.source import documents

# As shares of the map's extent: how far the land reaches beyond the towns, since a board may be
# turned or have another shape; the finest detail; and the least island, lake and ground for a town.
_REACH, _DETAIL, _ISLAND, _LAKE, _FOOTING = 1.05, 1 / 1400, 1 / 190, 1 / 95, 1 / 170
_PLANET_EXTENT = 150.0
# The ground's cover is read in so many cells to the extent.
_CELLS, _PLANET_CELLS = 150, 210

_HAIR = 1e-4
# A border that stops this near the sea or another border is carried on to it.
_WIDEST_GAP = 0.35
# In degrees, the most by which a true outline overruns a border.
_STRIP = 0.08
# The lines are not exact, so only towns this far inside a piece of land can show it to be mixed.
_WELL_INSIDE = 0.15

_STEPS = np.linspace(0, 1, 14)[:, None, None]


@dataclass
class Landscape:
    """Shapes on a plane. `home` is the part of the `land` that the map is of."""

    plane: Plane
    extent: float
    land: Geometry
    home: Geometry
    framed: Geometry
    """The parts of the home land that the board should take in whole."""
    cover: dict[str, Geometry] = field(default_factory=dict)
    rivers: Sequence[Geometry] = ()
    borders: Sequence[Geometry] = ()
    rough: Raster | None = None

    def roughness(self, points: Points) -> Numbers:
        """Return 0 for a plain, and up to 1 for high mountains."""
        return self.rough.at(points) if self.rough else np.zeros(len(points))


def real_landscape(plane: Plane, towns: Points, region: Region | None) -> Landscape:
    """Draw the Earth round towns, each of which ends up on land."""
    extent = _PLANET_EXTENT if plane.wraps else max(extent_of(towns), 0.1)
    bounds = _view(plane, towns, extent * _REACH)
    # These come first, since decoding them is when a draft needs the most memory.
    pictures = pictures_within(plane, bounds)
    land = land_within(plane, bounds, detail_for(extent), extent * _ISLAND, extent * _LAKE)
    land = _generalised(crinkled(land, extent), bounds, extent * _DETAIL)
    land = under_towns(land, towns, extent * _FOOTING)
    nations = lines_within("countries", plane, bounds)
    home, states = land, []
    if region and any(area.states for area in region.areas):
        states = lines_within("states", plane, bounds)
    if region and region.has_borders:
        home = _homeland(plane, bounds, land, [*nations, *states], region)
        home = only_areas(under_towns(home, towns, extent * _FOOTING / 2).intersection(land))
    framed = _framed(home, towns, bounds, extent)
    near = _view(plane, np.vstack([towns, shapely.get_coordinates(framed)]), extent * 0.15)
    near = bounds if home is land else near
    cells = _PLANET_CELLS if plane.wraps else _CELLS
    cover = ground_cover(pictures, home.intersection(_hull(towns, extent)), extent / cells)
    sea = shapely.box(*near).difference(without_holes(land))
    return Landscape(
        plane,
        extent,
        land,
        home,
        framed,
        cover.areas,
        main_rivers(
            plane, near, home.intersection(_hull(towns, extent)), sea, extent, extent * _LAKE
        ),
        [] if plane.wraps else _borders([*nations, *states], land, home, extent),
        cover.roughness,
    )


def share_on_land(plane: Plane, towns: Points) -> float:
    """Return the share of towns that are on the Earth's land, or next to it."""
    extent = max(extent_of(towns), 0.1)
    land = land_within(plane, _view(plane, towns, 1), detail_for(extent))
    shapely.prepare(land)
    return float(shapely.dwithin(land, dots(towns), 0.03 + extent / 300).mean())


def _view(plane: Plane, points: Points, reach: float) -> Bounds:
    assert plane.middle is not None
    middle = plane.middle * plane.squeeze
    # A planet's sides overlap, so that no seam shows between them.
    half = plane.lap / 2 + (4 if plane.wraps else -1)
    (left, bottom), (right, top) = points.min(0) - reach, points.max(0) + reach
    if plane.wraps:
        return middle - half, -90, middle + half, 90
    return max(left, middle - half), max(bottom, -90), min(right, middle + half), min(top, 90)


def _hull(towns: Points, extent: float) -> Geometry:
    return shapely.MultiPoint(towns).convex_hull.buffer(extent * 0.12)


def _generalised(land: Geometry, bounds: Bounds, detail: float) -> Geometry:
    """Fill creeks that are too narrow to print, and round the coast but not the view's edge."""
    parts = [
        part.simplify(detail / 2).buffer(detail, 2).buffer(-detail, 2) for part in polygons_in(land)
    ]
    edge = shapely.box(*bounds).exterior.buffer(14 * detail).intersection(land)
    return shapely.union(smoothed(shapely.GeometryCollection(parts), detail * 0.8), edge)


def under_towns(land: Geometry, towns: Points, radius: float) -> Geometry:
    """Add ground round each town. One just offshore is joined to the shore."""
    added = []
    for town in dots(towns):
        foot = town.buffer(radius, 3)
        if not land.is_empty and radius / 2 < town.distance(land) < 3 * radius:
            foot = shapely.shortest_line(town, land).buffer(radius, 3)
        added.append(foot)
    return only_areas(land.union(shapely.union_all(added)))


def _framed(home: Geometry, towns: Points, bounds: Bounds, extent: float) -> Geometry:
    """Keep the parts that have a town or lie among those, unless the view cuts them off."""
    inner, dots = shapely.box(*bounds).buffer(-extent / 50), shapely.MultiPoint(towns)
    whole = [part for part in polygons_in(home) if inner.contains(part)]
    settled = [part for part in whole if part.intersects(dots)]
    among = shapely.GeometryCollection([dots, *settled]).convex_hull.buffer(extent * 0.04)
    return shapely.MultiPolygon([part for part in whole if among.contains(part)])


def _borders(
    lines: Sequence[Geometry], land: Geometry, home: Geometry, extent: float
) -> list[Geometry]:
    """Return the home land's own edge, and the other borders as far as they keep clear of it."""
    slack = extent * _DETAIL
    # Shrinking the land is slow, so it is first cut down to what matters.
    around = shapely.envelope(home).buffer(slack, join_style="mitre")
    own = home.boundary.intersection(land.intersection(around).buffer(-slack / 4))
    others = shapely.line_merge(shapely.union_all(list(lines))).simplify(slack / 2)
    if not own.is_empty:
        others = others.difference(own.simplify(slack / 2).buffer(3 * slack, 2))
    joined = [*lines_in(shapely.line_merge(own)), *lines_in(others.intersection(land))]
    return [line.simplify(slack / 3) for line in joined if line.length > 10 * slack]


def _homeland(
    plane: Plane, bounds: Bounds, land: Geometry, borders: Sequence[Geometry], region: Region
) -> Geometry:
    """Return the region's part of the land. Where no line is known, it runs between the towns."""
    lines = lines_in(shapely.line_merge(shapely.union_all(list(borders))))
    lines += bridges(lines, [part.boundary for part in polygons_in(land)], _WIDEST_GAP)
    cuts = shapely.buffer(shapely.MultiLineString(lines), _HAIR, quad_segs=1)
    if outline := region.outline(plane):
        return _short_of(cuts, only_areas(land.intersection(outline)))
    points, others = plane.points(all_places()), all_towns()
    near = indices_within(points, bounds)
    near = near[points[near, 0].argsort(kind="stable")]
    points, at_home = points[near], np.array(region.are_home([others[n] for n in near.tolist()]))
    edge = shapely.box(*bounds).exterior
    parts: list[Geometry] = []
    for piece in polygons_in(land.difference(cuts)):
        shapely.prepare(piece)
        first, last = points[:, 0].searchsorted(piece.bounds[::2])
        inside = first + indices_within(points[first:last], piece.bounds)
        inside = inside[shapely.contains_xy(piece, *points[inside].T)]
        if not len(inside):
            # An empty island goes with the nearest town, but a land that the view cuts off cannot.
            if piece.intersects(edge):
                continue
            across, down = (points - piece.point_on_surface().coords[0]).T
            inside = np.array([(across**2 + down**2).argmin()])
        own = at_home[inside]
        is_shared = region.has_counties and own.any() and not own.all()
        if is_shared or _is_mixed(piece, points[inside], own, at_home.sum()):
            parts.append(piece.intersection(ground_between(points[inside], own)))
        elif own.mean() > 0.5:
            parts.append(piece)
    joined = shapely.union_all(parts).buffer(2 * _HAIR, join_style="mitre")
    return shapely.MultiPolygon(polygons_in(joined.intersection(land)))


def _short_of(cuts: Geometry, home: Geometry) -> Geometry:
    """Cut off the strips that lie beyond a border, where an outline is widened or inexact."""
    strips = [
        piece.buffer(2 * _HAIR, 1)
        for piece in polygons_in(home.difference(cuts))
        if piece.dwithin(cuts, _HAIR) and piece.buffer(-_STRIP / 2, 1).is_empty
    ]
    kept = only_areas(home.difference(shapely.union_all(strips)))
    return home if kept.area < home.area / 2 else kept


def _is_mixed(piece: Geometry, points: Points, own: Flags, all_own: int) -> bool:
    if own.mean() <= 0.5 and own.sum() > 0.3 * all_own:
        return True
    strays = points[own != (own.mean() > 0.5)][:300]
    return bool((shapely.distance(dots(strays), piece.boundary) > _WELL_INSIDE).sum() >= 3)


def sea_names(landscape: Landscape, points: Points) -> list[str | None]:
    """Name each point for the smallest sea that has a mark within reach across open water."""
    plane, seas = landscape.plane, documents.read_template("earth/names.yaml")["seas"]
    marks = sorted(
        (float(reach), seas.written[key][0], float(lat), float(lon))
        for key, listed in seas.items()
        for lat, lon, reach in listed
    )
    # An islet does not hide one part of a sea from another.
    rough = landscape.land.simplify(landscape.extent / 1000, preserve_topology=False)
    land = rough.buffer(-landscape.extent / 250, 2)
    shapely.prepare(land)
    vectors = on_globe(plane.degrees(points)[:, ::-1])
    names: list[str | None] = [None] * len(points)
    for reach, name, lat, lon in reversed(marks):
        near = np.flatnonzero(degrees_apart(vectors, on_globe([(lat, lon)])) <= reach)
        ways = points[near] + _STEPS * (plane.points([(lat, lon)]) - points[near])
        for index in near[~shapely.contains_xy(land, ways[..., 0], ways[..., 1]).any(axis=0)]:
            names[index] = name
    return names


def country_names(landscape: Landscape, points: Points, own: set[str]) -> list[str | None]:
    """Name each point's country, if its nearest town is across no border and in none of `own`."""
    every, reach = landscape.plane.points(all_places()), landscape.extent / 2
    bounds = (*points.min(0) - reach, *points.max(0) + reach)
    if not len(near := one_to_a_cell(every, bounds, landscape.extent / 100)):
        return [None] * len(points)
    nearest = near[shapely.STRtree(dots(every[near])).nearest(dots(points))]
    ways = shapely.linestrings(np.stack([points, every[nearest]], 1))
    crossed = np.asarray(shapely.intersects(shapely.union_all(list(landscape.borders)), ways))
    codes = [all_towns()[number].country for number in nearest]
    return [
        None if code in own or unsure else countries()[code].name
        for code, unsure in zip(codes, crossed, strict=True)
    ]
