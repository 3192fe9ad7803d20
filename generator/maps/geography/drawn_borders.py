"""Drawing a state's or a county's border, where the data has none, between its towns and others."""

import math
from random import Random

import numpy as np
import shapely

from generator.maps.geography.outlines import blurred, smoothed, traced
from generator.maps.geography.plane import (
    Flags,
    Geometry,
    Numbers,
    Points,
    dots,
    extent_of,
    one_to_a_cell,
    polygons_in,
)

# The ground is a grid with so many cells across the towns, and so many more on each side.
_CELLS, _MARGIN = 90, 50
# In cells: the least and the most that the line is smoothed by, and the ground that a town keeps.
_LEAST_BLUR, _MOST_BLUR, _FOOTING = 1.2, 4.0, 2.2
# Ground that is so many cells from any town is wild, and goes with the towns at home only if others
# are up to so many times as far. Otherwise Otago would reach an empty coast beyond its mountains.
_WILD, _CLAIM = (12, 24), 1.8
# Real borders wander at every scale. These are the lengths of the waves in cells, and how high each
# is for its length. Together they are too gentle to fold the line over itself.
_WAVES, _STEEPNESS = (17, 9, 5, 2.7, 1.5), 0.036


def ground_between(points: Points, own: Flags) -> Geometry:
    """Return the ground of the towns that are `own`, as one piece wherever it can be."""
    cell = max(extent_of(points[own]), 0.1) / _CELLS
    low, high = points[own].min(0) - _MARGIN * cell, points[own].max(0) + _MARGIN * cell
    bounds = (*low, *high)
    xs, ys = np.arange(low[0], high[0], cell), np.arange(high[1], low[1], -cell)
    grid = np.stack(np.meshgrid(xs + cell / 2, ys - cell / 2), axis=-1).reshape(-1, 2)
    near = one_to_a_cell(points, bounds, cell)
    to_own, to_others = (
        _cells_from(points[near[own[near] == side]], grid, cell) for side in (1, 0)
    )
    is_own = (to_own * np.interp(to_own, _WILD, (1, _CLAIM)) < to_others).reshape(len(ys), len(xs))
    # Where towns are few, the ground nearest to each has long sides and sharp corners.
    spacing = np.median(to_own[is_own.ravel()]) if is_own.any() else 0
    field = blurred(is_own.astype(float), float(np.clip(spacing / 2, _LEAST_BLUR, _MOST_BLUR)))
    view = (low[0], high[1] - len(ys) * cell, low[0] + len(xs) * cell, high[1])
    ground = traced(field > 0.5, view)
    # A town that the smoothing has left on the edge is taken back in, but a far stray is not.
    towns = dots(points[own])
    edge = towns[shapely.dwithin(ground.boundary, towns, 2 * _FOOTING * cell)]
    ground = shapely.union_all([ground, *shapely.buffer(edge, _FOOTING * cell, quad_segs=3)])
    ground = _filled(ground.buffer(2 * cell, 3).buffer(-2 * cell, 3))
    return smoothed(_wandering(ground, cell), cell / 12, rounds=1)


def _cells_from(towns: Points, grid: Points, cell: float) -> Numbers:
    if not len(towns):
        return np.full(len(grid), np.inf)
    nearest = towns[shapely.STRtree(dots(towns)).nearest(dots(grid))]
    return np.asarray(np.hypot(*(grid - nearest).T) / cell)


def _filled(ground: Geometry) -> Geometry:
    """Fill the small holes that a village leaves if it is filed under the wrong county."""
    return shapely.MultiPolygon(
        [
            shapely.Polygon(
                part.exterior,
                [ring for ring in part.interiors if shapely.Polygon(ring).area > part.area / 50],
            )
            for part in polygons_in(ground)
        ]
    )


def _wandering(ground: Geometry, cell: float) -> Geometry:
    chance = Random(0)

    def moved(points: Points) -> Points:
        for length in np.repeat(_WAVES, 4) * cell:
            way, phase = chance.uniform(0, math.tau), chance.uniform(0, math.tau)
            along = np.array([math.cos(way), math.sin(way)])
            wave = np.sin(points @ along * math.tau / (length * chance.uniform(0.8, 1.25)) + phase)
            points = points + np.outer(wave, (-along[1], along[0])) * _STEEPNESS * length
        return points

    return shapely.transform(ground.segmentize(cell / 3), moved)
