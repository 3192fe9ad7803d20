"""Small steps: everything that is crowded pushes, and the variables give way."""

import numpy as np
import shapely

from generator.layout import crowding
from generator.layout.model import (
    CITY,
    NAME,
    SQUARE,
    TAB,
    Floats,
    Indices,
    LayoutModel,
    LayoutState,
    Positions,
    blend,
    length,
    normal,
    slope_basis,
)

_STEPS_BETWEEN_SEARCHES = 12
_SEARCH_SLACK = 4.0
_CLEAR_LINE = 5.0
"""How much line should show between a square and each of its cities."""


def rectangles(centres: Floats, halves: Floats | float) -> np.ndarray:
    """Return boxes as geometry."""
    low, high = centres - halves, centres + halves
    return np.asarray(shapely.box(low[:, 0], low[:, 1], high[:, 0], high[:, 1]))


class Neighbours:
    """The pairs that are near enough to matter for the next few steps."""

    def __init__(self, model: LayoutModel, state: LayoutState, positions: Positions) -> None:
        reach = (crowding.REACH + _SEARCH_SLACK) / 2
        boxes = rectangles(positions.centres, model.halves + reach)
        points = rectangles(positions.samples, reach)
        box_tree = shapely.STRtree(boxes)

        first, second = box_tree.query(boxes)
        weights = crowding.box_weights(model, state, first, second)
        keep = (first < second) & (weights > 0)
        self.boxes = first[keep], second[keep], weights[keep]

        point, box = box_tree.query(points)
        weights = crowding.line_weights(model, state, model.sample_link[point], box)
        self.lines_and_boxes = point[weights > 0], box[weights > 0], weights[weights > 0]

        in_open = np.flatnonzero(model.in_open)
        first, second = in_open[shapely.STRtree(points[in_open]).query(points[in_open])]
        keep = model.sample_link[first] < model.sample_link[second]
        self.lines = first[keep], second[keep]


def _total(indices: Indices, pushes: Floats, count: int) -> Floats:
    sums = np.empty((count, 2))
    for axis in (0, 1):
        sums[:, axis] = np.bincount(indices, pushes[:, axis], count)
    return sums


def _sideways(offsets: Floats, normals: Floats, strength: Floats) -> Floats:
    """Push a line across itself, since sliding along itself would change nothing."""
    side = offsets[:, 0] * normals[:, 0] + offsets[:, 1] * normals[:, 1]
    return normals * np.copysign(strength, side)[:, None]


def _contacts(
    model: LayoutModel, state: LayoutState, positions: Positions, near: Neighbours, swell: float
) -> tuple[Floats, Floats]:
    """Work out the push on each box and each point of line."""
    centres, samples, halves = positions.centres, positions.samples, model.halves.copy()
    halves[: model.rows[SQUARE].stop] *= swell
    boxes, points = len(centres), len(samples)

    on_boxes = crowding.border_push(model.input, centres, halves)[1] * state.box_urgency[:, None]
    crosses = model.crosses[model.sample_link].astype(float)
    on_points = crowding.outside_push(model.input, samples, crosses)[1]
    on_points *= state.line_urgency[model.sample_link, None]

    first, second, weights = near.boxes
    push = crowding.box_push(centres[first], centres[second], halves[first] + halves[second])
    push *= weights[:, None]
    on_boxes += _total(first, push, boxes) - _total(second, push, boxes)
    on_boxes[model.rows[TAB], 0] = 0

    point, box, weights = near.lines_and_boxes
    places, others = samples[point], centres[box]
    strength = crowding.line_pressure(places, others, halves[box])[1]
    push = _sideways(places - others, positions.normals[point], strength * weights)
    on_points += _total(point, push, points)
    on_boxes -= _total(box, push, boxes)

    first, second = near.lines
    offsets = samples[first] - samples[second]
    distance = length(offsets)
    push = offsets * (crowding.lines_pressure(distance)[1] / distance)[:, None]
    on_points += _total(first, push, points) - _total(second, push, points)
    return on_boxes, on_points


def _forces(
    model: LayoutModel, state: LayoutState, positions: Positions, near: Neighbours, swell: float
) -> list[Floats]:
    """Work out the push on the cities, the names, the controls and the squares."""
    on_boxes, on_points = _contacts(model, state, positions, near, swell)
    on_squares = on_boxes[model.rows[SQUARE]]
    on_parts = positions.square_basis[:, :, None] * on_squares[:, None, :]
    on_parts[model.crossers] += positions.tab_basis[:, :, None] * on_boxes[model.rows[TAB], None, :]
    shares = model.sample_basis[:, :, None] * on_points[:, None, :]
    on_parts += np.add.reduceat(shares, model.sample_starts[:-1])

    chords = model.chords(state)
    spans = length(chords)
    way = chords / spans[:, None]
    radii = model.halves[model.a, 0] + model.halves[model.b, 0]
    needed = (model.sizes + radii + _CLEAR_LINE) / np.abs(way).max(axis=1).clip(0.7) + _CLEAR_LINE
    short = np.clip(needed - spans, 0, 12)
    on_parts[:, 0] -= way * 0.25 * short[:, None]
    on_parts[:, 1] += way * 0.25 * short[:, None]

    strayed = state.cities - model.homes
    count = len(strayed)
    on_cities = on_boxes[model.rows[CITY]] + on_boxes[model.rows[NAME]]
    on_cities += _total(model.a, on_parts[:, 0], count) + _total(model.b, on_parts[:, 1], count)
    on_cities = (on_cities - crowding.STEADINESS * strayed) * model.free[:, None]

    gaps, outwards = model.name_gaps(state)
    on_names = on_boxes[model.rows[NAME]] - crowding.CLINGING * outwards * gaps[:, None]
    on_names[model.name_held] = 0

    _, straighten = crowding.bending(state.controls, normal(chords))
    tangents = blend(slope_basis(state.along), positions.parts)
    off_centre = (state.along - 0.5) * spans
    slide = (on_squares * tangents).sum(axis=1) / length(tangents) - crowding.CENTRING * off_centre

    return [on_cities, on_names, on_parts[:, 2:] + straighten, slide]


def relax(
    model: LayoutModel,
    state: LayoutState,
    steps: int,
    stride: float,
    swell: tuple[float, float] = (1, 1),
) -> None:
    """Improve `state` in place.

    Strides shorten from `stride` millimetres to almost nothing. Boxes go from one `swell` of
    their size to the other: starting small lets them slip past each other before they jam.
    """
    sizes = [state.cities.size, state.names.size, state.controls.size, state.along.size]
    drift, unrest = np.zeros((2, sum(sizes)))
    bounds = np.cumsum(sizes)
    for step in range(steps):
        positions = Positions(model, state)
        if step % _STEPS_BETWEEN_SEARCHES == 0:
            near = Neighbours(model, state, positions)
        progress = step / steps
        size = swell[0] + (swell[1] - swell[0]) * progress
        force = np.concatenate(
            [push.ravel() for push in _forces(model, state, positions, near, size)]
        )
        drift += 0.35 * (force - drift)
        unrest = np.maximum(0.85 * unrest, np.abs(force))
        move = drift / (unrest + 0.25) * stride * (1.08 - progress)
        state.cities += move[: bounds[0]].reshape(-1, 2)
        state.names += move[bounds[0] : bounds[1]].reshape(-1, 2)
        state.controls += 2 * move[bounds[1] : bounds[2]].reshape(-1, 2, 2)
        spans = np.maximum(length(model.chords(state)), 20)
        state.along = np.clip(state.along + move[bounds[2] :] / spans, 0.08, 0.92)
        model.hold_pins(state)
