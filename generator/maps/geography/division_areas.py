"""Which towns a state or a county has, with the cities that were cut out of it."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
import shapefile
import shapely
from numpy.typing import NDArray

from generator.maps.geography import earth_data
from generator.maps.geography.areas import Area
from generator.maps.geography.divisions import (
    Division,
    Row,
    Unit,
    kinds_in,
    listed_in,
    rows,
    unit_of,
)
from generator.maps.geography.plane import (
    Coordinates,
    Flags,
    Geometry,
    Points,
    dots,
    extent_of,
    plane_round,
    without_holes,
)
from generator.maps.geography.towns import Town, all_towns, nearest_towns, printable_name

# A division has the whole of a state, as the towns' own codes have it, if it has this share.
_WHOLE = 0.8
# Neighbours are looked for in so many directions, and up to so many times as far as is usual.
_DIRECTIONS, _SIGHT = 16, 2.5
# The share of all directions in which a division must lie, to be said to surround another. For a
# city, which may be on the coast or the border, it is a share of those in which there is anything.
_ALL_ROUND, _MOSTLY = 0.85, 0.55
# In degrees: the widest that a city is, and how far a county's outline is taken out to sea.
_WIDEST_CITY, _OFFSHORE = 0.6, 0.025
# In degrees, the farthest apart that the two lists put one town.
_MOVED = 0.05
_A_TOWN, _A_CITY = 3_000, 50_000
# These states have no border with another.
_APART = {"AK", "HI"}


class Placed(NamedTuple):
    """A town, and the state and county that it is in."""

    town: Town
    unit: Unit


@cache
def _towns_by_country() -> dict[str, list[Town]]:
    found: dict[str, list[Town]] = {}
    for town in all_towns():
        found.setdefault(town.country, []).append(town)
    return found


@cache
def placed_in(country: str) -> list[Placed]:
    """Join the two lists of towns. One that is not in both goes with the nearest in its state."""
    towns = _towns_by_country().get(country, [])
    at = _rows_by_place(country)
    units = [unit_of(at[town.place]) if town.place in at else None for town in towns]
    states, known = np.array([town.state for town in towns]), np.array(list(map(bool, units)))
    places = np.array([town.place for town in towns])
    for state in np.unique(states[~known]):
        lost, found = (np.flatnonzero((states == state) & each) for each in (~known, known))
        # A town that is a county by itself has no villages.
        wide = [n for n in found if at[towns[n].place].county]
        if len(found := np.array(wide) if 2 * len(wide) > len(found) else found):
            plane = plane_round(places[found])
            tree = shapely.STRtree(dots(plane.points(places[found])))
            for n, near in zip(lost, tree.nearest(dots(plane.points(places[lost]))), strict=True):
                units[n] = units[found[near]]
    return [Placed(town, unit) for town, unit in zip(towns, units, strict=True) if unit]


@cache
def _rows_by_place(country: str) -> dict[Coordinates, Row]:
    """Give each row the place of its town, which may have moved between the lists' years."""
    at = {(row.latitude, row.longitude): row for row in rows()[country]}
    places = [town.place for town in _towns_by_country().get(country, [])]
    moved, free = sorted(at.keys() - set(places)), sorted(set(places) - at.keys())
    if moved and free:
        tree = shapely.STRtree(dots(np.array(free)))
        pairs = tree.query_nearest(dots(np.array(moved)), _MOVED, all_matches=False)
        # The largest is written last, where several are near one town.
        for old, new in sorted(pairs.T.tolist(), key=lambda pair: at[moved[pair[0]]].population):
            at[free[new]] = at[moved[old]]
    return at


def towns_of(division: Division) -> list[Town]:
    """List a division's towns. One that has lost them all between the lists has the nearest."""
    towns = [town for town, unit in placed_in(division.country) if division.holds(unit)]
    own = (row for row in rows()[division.country] if division.holds(unit_of(row)))
    return towns or nearest_towns([(row.latitude, row.longitude) for row in own])


def with_its_cities(division: Division) -> Division:
    """Add to a division what was cut out of it."""
    return division._replace(units=division.units | _cut_out_of(division))


def area_of(division: Division) -> Area:
    """Return the area of a division."""
    placed = placed_in(division.country)
    towns = towns_of(division)
    own = Counter((town.country, town.state) for town in towns)
    every = Counter((town.country, town.state) for town, _ in placed)
    name = printable_name(division.name.partition(" / ")[0])
    whole = {code for code in own if own[code] > _WHOLE * every[code] > 0}
    if not division.is_county and sum(own[code] for code in whole) > _WHOLE * len(towns):
        return Area(name, states=frozenset(whole))
    outline = _us_outline(towns) if division.country == "US" and towns else None
    if outline:
        near = [town for town, _ in placed if (town.country, town.state) in own]
        inside = shapely.contains_xy(outline, [(town.lon, town.lat) for town in near])
        towns = [town for town, is_in in zip(near, inside, strict=True) if is_in]
    states = frozenset(own)
    places = frozenset(town.place for town in towns)
    villages = frozenset(t.place for t in towns if t.population < _A_TOWN and not outline)
    doubtful = villages.difference(_rows_by_place(division.country))
    return Area(name, states=states, places=places, doubtful=doubtful, outline=outline)


@cache
def outline_of(area: Area) -> Geometry | None:
    """Return an area's true shape in longitude and latitude, if the data has it."""
    codes = {code for country, code in area.states if country == "US"} - _APART
    if area.places or area.box or area.countries or not codes or len(codes) < len(area.states):
        return area.outline
    # The lines between states have gaps where they follow rivers, and the counties have none.
    states, shapes = _us_counties([town for town in _towns_by_country()["US"] if area.holds(town)])
    return _out_to_sea(shapes, np.isin(states, list(codes)))


def _us_counties(towns: list[Town]) -> tuple[list[str], NDArray[np.object_]]:
    """Read the state and the shape of each county that is near some towns."""
    box = shapely.MultiPoint([(town.lon, town.lat) for town in towns]).envelope.buffer(1.5, 1)
    with shapefile.Reader(earth_data.maps_file("UScounties.shp"), encoding="latin-1") as file:
        near = [each for each in file.iterShapeRecords(["STATE"], box.bounds) if each.shape]
    shapes = shapely.make_valid([shapely.geometry.shape(each.shape) for each in near])
    return [str(each.record[0]) for each in near if each.record], shapes


def _out_to_sea(shapes: NDArray[np.object_], ours: Flags) -> Geometry:
    """Join some counties, and widen them wherever no other lies beside them."""
    # A hole is an independent city.
    whole = without_holes(shapely.union_all(shapes[ours]))
    outline = whole.buffer(_OFFSHORE, 2)
    others = shapes[~ours & ~shapely.contains(whole, shapely.point_on_surface(shapes))]
    return outline.difference(shapely.union_all(others[shapely.intersects(others, outline)]))


def _us_outline(towns: list[Town]) -> Geometry | None:
    """Join the counties that some towns are in, unless the outlines are of other counties."""
    marks = shapely.MultiPoint([(town.lon, town.lat) for town in towns])
    _, shapes = _us_counties(towns)
    every = np.array([(town.lon, town.lat) for town in _towns_by_country()["US"]])
    ours = np.array(
        [
            shapely.contains_xy(shape, shapely.get_coordinates(marks)).sum()
            > shapely.contains_xy(shape, every).sum() / 2
            for shape in shapes
        ],
        dtype=bool,
    )
    outline = _out_to_sea(shapes, ours)
    return outline if shapely.contains(outline, shapely.get_parts(marks)).mean() >= _WHOLE else None


def _cut_out_of(division: Division) -> frozenset[Unit]:
    """Find what a division surrounds, and the cities that have most of their border with it."""
    placed = placed_in(division.country)
    own = np.array([division.holds(unit) for _, unit in placed], dtype=bool)
    if not own.any() or is_a_city(division):
        return frozenset()
    places = np.array([town.place for town, _ in placed])
    points = plane_round(places[own]).points(places)
    low, high = points[own].min(0), points[own].max(0)
    beyond = np.maximum(low - points, points - high).max(axis=1)
    near = np.flatnonzero(beyond < 3 * _WIDEST_CITY)
    others: dict[Unit, list[int]] = {}
    for n in near[~own[near]].tolist():
        state, county = placed[n].unit
        if not division.is_county or state == division.state:
            others.setdefault((state, county if division.is_county else ""), []).append(n)
    # A city that our table gives to some county is in no other.
    settled = {u for each in listed_in(division.country) if each.is_county for u in each.units}
    found = set()
    for unit, members in others.items():
        seat = max(members, key=lambda n: placed[n].town.population)
        is_small = extent_of(points[members]) < min(_WIDEST_CITY, extent_of(points[own]) * 0.6)
        if unit in settled or not is_small or beyond[seat] > _WIDEST_CITY / 3:
            continue
        outside = np.setdiff1d(near, members)
        seen = own[outside[_neighbours(points[seat], points[outside])]]
        is_urban = is_a_city(Division(unit[1], division.country, frozenset([unit])))
        if seen.sum() >= (_MOSTLY * len(seen) if is_urban else _ALL_ROUND * _DIRECTIONS):
            found.add(unit)
    return frozenset(found)


def is_a_city(division: Division) -> bool:
    """Say whether it is a county that is called a city, or else just by a large town's name."""
    if not division.is_county or len(division.units) > 1:
        return False
    if kinds := kinds_in(division.name.removesuffix(" Council")):
        return "city" in kinds
    return any(
        division.holds(unit_of(row)) and division.name.startswith(row.city)
        for row in rows()[division.country]
        if row.population > _A_CITY
    )


def _neighbours(centre: Points, others: Points) -> list[int]:
    """Pick the nearest of some points in each direction, but none that is far across the sea."""
    across, down = (others - centre).T
    ways = np.floor(np.arctan2(down, across) / (2 * np.pi) * _DIRECTIONS)
    distances = np.hypot(across, down)
    order = distances.argsort(kind="stable")
    nearest = order[np.unique(ways[order], return_index=True)[1]]
    return list(nearest[distances[nearest] <= _SIGHT * np.median(distances[nearest])])
