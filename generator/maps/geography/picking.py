"""Picking a map's towns from many: those that are well known and well spread."""

import math
import re
from collections.abc import Sequence
from random import Random

import numpy as np

from generator.maps.geography.plane import Numbers, Points, extent_of, plane_round
from generator.maps.geography.towns import Town, all_towns
from generator.source import documents

# Shares of the spacing that evenly spread towns would have. Beyond the first, more distance is no
# better. Below the second, a town is treated as a suburb.
_FAR_ENOUGH, _LEAST = 1.2, 0.42
# The fame that makes up for standing at 1/e of the distance.
_WORTH_OF_ROOM = 1.9
_LUCK = 0.12
CERTAIN = 9
"""The fame that has a town picked before all others."""
# The best known town in so many of a map's is always picked. The rest are from so many for each.
_CHIEF, _CONSIDERED = 5, 12
_MOST_WEIGHED, _UNHEARD_OF = 5_000, 0.3
# A city is taken for a disc with so many people to a square degree, and whatever is in it and has
# under _SUBURB of its population for a suburb. The disc is no wider than a share of the map, so
# that a map of one city has its districts. Nor are any two towns nearer than a share of
# the spacing that they would have in a grid.
_DENSITY, _SUBURB = 1_500 * 111.2**2, 0.45
_WIDEST, _CLOSEST = 0.13, 0.27


def pick(
    points: Points,
    fames: Sequence[float],
    names: Sequence[str],
    count: int,
    chance: Random,
    given: int = 0,
) -> list[int]:
    """Pick `count` of the points, or all that differ in name and place; the first are `given`.

    The points may be on a plane or on a globe.
    """
    merits = np.array([fame + chance.gauss(0, _LUCK) for fame in fames])
    spacing, named = _spacing(points, merits, count), np.array(names)
    picked: list[int] = []
    room = np.full(len(points), np.inf)
    while len(picked) < min(max(count, given), len(points)):
        shares = np.clip(room / spacing, 1e-9, _FAR_ENOUGH)
        scores = merits + _WORTH_OF_ROOM * np.log(shares) - 8 * np.maximum(0, 1 - shares / _LEAST)
        scores[room == 0] = -np.inf
        best = len(picked) if len(picked) < given else int(scores.argmax())
        if best >= given and room[best] == 0:
            break
        picked.append(best)
        room = np.minimum(room, np.linalg.norm(points - points[best], axis=1))
        room[named == names[best]] = 0
    return picked


def _spacing(points: Points, merits: Numbers, count: int) -> float:
    """Estimate the spacing of `count` evenly spread towns, by farthest-point sampling."""
    room = np.linalg.norm(points - points[merits.argmax()], axis=1)
    for _ in range(min(count, len(points)) - 2):
        room = np.minimum(room, np.linalg.norm(points - points[room.argmax()], axis=1))
    return float(room.max()) or 1.0


def local_towns(
    towns: Sequence[Town], centres: Sequence[Town], count: int
) -> tuple[list[Town], list[float]]:
    """List the towns from which to pick `count` for part of a country, and the fame of each."""
    apart = without_suburbs(towns, count, centres)
    chiefs = [*centres, *apart[: count // _CHIEF]]
    return apart, [_local_fame(town) + CERTAIN * chiefs.count(town) for town in apart]


def without_suburbs(towns: Sequence[Town], count: int, first: Sequence[Town] = ()) -> list[Town]:
    """List the towns that would stand apart on a map of `count`, with the best known first."""
    largest = sorted(towns, key=lambda town: -town.population)[:_MOST_WEIGHED]
    towns = [*first, *sorted(largest, key=lambda town: (-_local_fame(town), town))]
    places = [town.place for town in towns]
    points, people = plane_round(places).points(places), np.array([t.population for t in towns])
    extent = extent_of(points)
    # Only a ward or a district has a number in its name.
    is_free = np.array([town in first or not re.search(r"\d", town.name) for town in towns])
    kept: list[Town] = []
    while is_free.any() and len(kept) < count * _CONSIDERED:
        n = int(is_free.argmax())
        kept.append(towns[n])
        away = np.hypot(*(points - points[n]).T)
        built_up = min(math.sqrt(people[n] / _DENSITY / math.pi), _WIDEST * extent)
        is_free &= away > _CLOSEST * extent / math.sqrt(count)
        is_free &= (away > built_up) | (people > _SUBURB * people[n])
    return kept


def _local_fame(town: Town) -> float:
    """Doubt a place that has no other name, since its population is often a whole district's."""
    return town.fame if len(town.other_names) > 1 else town.fame - _UNHEARD_OF


def stepping_stones() -> list[Town]:
    """Return the towns that a map of the world needs, to cross its oceans."""
    wanted = documents.read_template("earth/names.yaml")["stepping stones"]
    return [
        town
        for town in all_towns()
        if town.population > 100_000 and town.usual_name in wanted.get(town.country.lower(), ())
    ]
