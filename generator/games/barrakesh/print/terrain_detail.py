"""Limiting terrain to the detail that a board can show, which also bounds the time to draw it."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from generator.games.barrakesh.print import landforms
from generator.games.barrakesh.rules.scenery import AREAS, PENS, SPOTS, Feature, Places
from generator.maps.layout.projection import Projection
from generator.source import limits
from generator.source.problems import NOWHERE, InputError

# So many millimetres of line to the square millimetre print as solid ink.
_SOLID = 3.0
_SMALLEST_CELL = 2.0
# Outlines and relief may together be this many times as long as the map's diagonal.
_MOST_DIAGONALS = 500
# An outline is a scribble if a sample of its segments cross more than so many others on average.
_SAMPLED_STEPS, _MOST_CROSSINGS = 50, 20


def printable_terrain(features: Sequence[Feature], projection: Projection) -> tuple[Feature, ...]:
    """Return the terrain without detail that would print as a blot. Raises InputError."""
    kept = tuple(
        feature._replace(
            points=_untangled(feature.points, projection),
            holes=tuple(_untangled(hole, projection) for hole in feature.holes),
        )
        for feature in features
    )
    for feature in (each for each in kept if each.kind in AREAS):
        if any(_is_scribble(ring, projection) for ring in (feature.points, *feature.holes)):
            start = ", ".join(f"{value:g}" for value in feature.points[0])
            message = (
                f"the {feature.kind} that starts at [{start}] crosses itself again and again; "
                "list its points in order round its outline"
            )
            raise InputError(NOWHERE.error("terrain.tangled", message))
    most = _MOST_DIAGONALS * math.hypot(*projection.area[2:])
    if length_on_board((each for each in kept if each.kind not in PENS), projection) > most:
        unit = "times the board's diagonal in outlines and relief, which would print as solid ink"
        remedy = "simplify the terrain, or leave some out"
        raise limits.refusal(NOWHERE, "terrain", _MOST_DIAGONALS, unit, remedy)
    return kept


def length_on_board(features: Iterable[Feature], projection: Projection) -> float:
    """Measure, in millimetres of the plain map, the lines and rims that are in view."""
    area, length = projection.area, 0.0
    (left, top), (right, bottom) = area[:2], (area.right, area.bottom)
    diagonal = math.hypot(*area[2:])
    for feature in features:
        if feature.kind in SPOTS:
            spots = landforms.spots(feature, projection)
            length += sum(math.tau * radius for at, radius in spots if area.grown(radius).holds(at))
        for places in filter(None, (feature.points, *feature.holes)):
            length += sum(
                min(diagonal, math.dist(a, b))
                for line in landforms.copies(projection.chain(places), projection)
                for a, b in pairwise(line)
                if (a[0] > left or b[0] > left)
                and (a[0] < right or b[0] < right)
                and (a[1] > top or b[1] > top)
                and (a[1] < bottom or b[1] < bottom)
            )
    return length


def _is_scribble(places: Places, projection: Projection) -> bool:
    """Say whether an outline crosses itself so often that it has no inside to speak of."""
    if len(places) <= landforms.FEW_POINTS:
        return False
    import shapely

    line = projection.chain(places)
    if shapely.LineString(line).is_simple:
        return False
    steps = shapely.linestrings(list(pairwise(line)))
    sample = steps[:: len(steps) // _SAMPLED_STEPS]
    crossings = shapely.STRtree(steps).query(sample, "crosses")
    return len(crossings[0]) > _MOST_CROSSINGS * len(sample)


def _untangled(places: Places, projection: Projection) -> Places:
    """Drop every other point where a line is packed solid, until it is so nowhere."""
    if len(places) <= landforms.FEW_POINTS:
        return places
    # Imported late, since the slips of a sketched map do without it.
    import numpy as np

    line, kept = np.array(projection.chain(places)) @ (1, 1j), np.arange(len(places))
    while True:
        steps = np.abs(np.diff(line[kept]))
        side = max(_SMALLEST_CELL, float(np.median(steps)))
        cells = np.unique((line[kept[1:]] / side).round(), return_inverse=True)[1]
        # One long step must not make its cell look full.
        ink = np.bincount(cells, np.minimum(steps, 2 * side))
        packed = np.flatnonzero(ink[cells[:-1]] > _SOLID * side**2) + 1
        if len(packed) <= landforms.FEW_POINTS // 4:
            return tuple(places[index] for index in kept.tolist())
        kept = np.delete(kept, packed[::2])
