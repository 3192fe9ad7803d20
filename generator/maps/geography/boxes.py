"""Reading a box of coordinates, and giving it the name that those who live there would."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from generator.engine.options import bad_option
from generator.maps.geography.areas import Area
from generator.maps.geography.division_areas import placed_in
from generator.maps.geography.divisions import Unit, divisions_of
from generator.maps.geography.plane import Coordinates, extent_of, plane_round
from generator.maps.geography.towns import (
    Town,
    all_towns,
    continent_name,
    countries,
    printable_name,
)
from generator.source import limits, scalars
from generator.source.names import first_few, quoted

# A box is named for a place if it holds _MUCH of the place, which fills _HALF of it. It is named
# as a part of one that fills _MOST of it.
_HALF, _MUCH, _MOST = 0.45, 0.55, 0.7
# A second place is named if it has this share of the first's ground. Less than _SLIGHT of a place
# is not named as a part of it. A box that is so many degrees across is named for its continent.
_PEER, _SLIGHT, _CONTINENTAL = 0.5, 0.08, 25
# Ground is measured in cells that have a town, with so many across the box.
_CELLS = 16
_COUNTRIES = 3
# A part that is less than this share of the whole's extent from its middle is central.
_CENTRAL = 0.12
_SIDES = (
    *("Eastern", "North-East", "Northern", "North-West"),
    *("Western", "South-West", "Southern", "South-East"),
)

Cell = tuple[int, int]


class _Place(NamedTuple):
    name: str
    cells: set[Cell]


def read_box(text: str, notes: list[str]) -> Area:
    """Read two corners. Latitude is first unless letters say otherwise, or it cannot be."""
    parts = re.split(r"\s*[,;]\s*|\s+(?![NSEWnsew]\b)", re.sub(r"[][()]", " ", text).strip())
    readings = []
    for first in (0, 1) if len(parts) == 4 else ():
        lats = [scalars.try_read(scalars.latitude, part) for part in parts[first::2]]
        lons = [scalars.try_read(scalars.longitude, part) for part in parts[1 - first :: 2]]
        readings.append([each for each in (*lats, *lons) if each is not None])
    whole = [reading for reading in readings if len(reading) == 4]
    if not whole:
        message = (
            f"{quoted(text)} is not a box; give two corners, each as latitude and longitude, "
            "such as 45N,5E,48N,11E"
        )
        raise bad_option("region", message)
    (south, north), (west, east) = sorted(whole[0][:2]), whole[0][2:]
    if east < west:
        # It straddles 180°, or else has its eastern corner first.
        west, east = (west, east + 360) if west - east > 180 else (east, west)
    box = Area("", box=(south, west, north, east))
    towns = list(filter(box.holds, all_towns()))
    people: Counter[str] = Counter()
    for town in towns:
        people[town.country] += town.population + 1
    names = [countries()[code].name for code, _ in people.most_common()]
    sides = (
        f"{_side(south, 'NS')} to {_side(north, 'NS')}, {_side(west, 'EW')} to {_side(east, 'EW')}"
    )
    if not names:
        message = f"there is no town from {sides}; if that is not the box, add N, S, E and W"
        raise bad_option("region", message)
    notes.append(f"The box is from {sides}, in {first_few(names, 4)}.")
    return replace(box, name=_title(towns, [code for code, _ in people.most_common(_COUNTRIES)]))


def _side(degrees: float, letters: str) -> str:
    degrees = degrees - 360 if degrees > 180 else degrees
    return f"{abs(degrees):g}°{letters[degrees < 0]}"


def _title(towns: Sequence[Town], codes: Sequence[str]) -> str:
    """Name some towns for the place that they match, or else a part of one, or else for two."""
    plane = plane_round([town.place for town in towns])
    size = max(extent_of(plane.points([town.place for town in towns])), 0.1) / _CELLS

    def cells(places: Sequence[Coordinates]) -> set[Cell]:
        return {(x, y) for x, y in (plane.points(places) // size).astype(int).tolist()}

    box = cells([town.place for town in towns])
    places: list[_Place] = []
    for code in codes:
        by_unit: dict[Unit, list[Coordinates]] = {}
        for town, unit in placed_in(code):
            by_unit.setdefault(unit, []).append(town.place)
        places += _places(code, {unit: cells(each) for unit, each in by_unit.items()})
    places = [each for each in places if each.cells & box]

    def likeness(own: set[Cell]) -> float:
        filled, held = len(own & box) / len(box), len(own & box) / len(own)
        return filled * held if filled >= _HALF and held >= _MUCH else 0

    seat = max(towns, key=lambda town: town.population)
    if len(box) < _CELLS or not places:
        return f"Around {seat.usual_name}"
    held = [each for each in places if len(each.cells & box) >= _MUCH * len(each.cells)]
    if held:
        first = max(held, key=lambda each: (likeness(each.cells), len(each.cells & box)))
        second = max(held, key=lambda each: len((each.cells & box) - first.cells))
        one, two = likeness(first.cells), likeness(first.cells | second.cells)
        both = f"{first.name} and {second.name}"
        is_a_peer = len(second.cells & box) > _PEER * len(first.cells & box)
        if two > max(one, _HALF) and is_a_peer and len(both) <= limits.NAME_LENGTH:
            return both
        if one:
            return first.name
    wholes = [each for each in places if len(each.cells & box) >= _MOST * len(box)]
    whole = min(wholes, key=lambda each: len(each.cells), default=None)
    if whole and len(box) > _SLIGHT * len(whole.cells):
        return f"{_side_of(box, whole.cells)} {whole.name}"
    if size * _CELLS > _CONTINENTAL:
        shares = Counter(countries()[town.country].continent for town in towns)
        return continent_name(shares.most_common()[0][0])
    is_the_heart = held and len(first.cells & box) >= _HALF / 2 * len(box)
    return f"Around {first.name if is_the_heart else seat.usual_name}"


def _places(country: str, cells: dict[Unit, set[Cell]]) -> Iterator[_Place]:
    for (state, _), each in list(cells.items()):
        cells.setdefault((state, ""), set()).update(each)
    yield _Place(countries()[country].name, set().union(*cells.values()))
    for division in divisions_of(country):
        own = set().union(*(cells.get(unit, ()) for unit in division.units))
        yield _Place(printable_name(division.name), own)


def _side_of(part: set[Cell], whole: set[Cell]) -> str:
    every = np.array(sorted(whole), dtype=float)
    east, north = (np.mean(sorted(part & whole), axis=0) - every.mean(axis=0)) / extent_of(every)
    if math.hypot(east, north) < _CENTRAL:
        return "Central"
    step = 2 if len(part & whole) > len(whole) / 4 else 1
    return _SIDES[step * round(math.atan2(north, east) / math.tau * 8 / step) % 8]
