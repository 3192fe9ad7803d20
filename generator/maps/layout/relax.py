"""Force-directed relaxation: gradient descent on the costs in `pressure`."""

from collections.abc import Callable

import numpy as np
import shapely

from generator.maps.layout import pressure, tracks
from generator.maps.layout.arrays import Floats, Indices
from generator.maps.layout.measures import crowding_push
from generator.maps.layout.model import CITY, NAME, SQUARE, TAB, LayoutModel, LayoutState, Positions
from generator.maps.layout.tracks import length, normal

_STEPS_BETWEEN_SEARCHES = 12
_SEARCH_SLACK = 4.0
# A track's cities are pushed apart until this much line shows beyond the minimum.
_SPARE_LINE = 5.0
# Squares with this many millimetres free along their track start to slide instead of pushing their
# cities. With twice as many they only slide.
_EASY_SLIDE = 10.0
_MOST_TURN = np.radians(44)


def _rectangles(centres: Floats, halves: Floats | float) -> np.ndarray:
    """Return boxes as geometry."""
    low, high = centres - halves, centres + halves
    return np.asarray(shapely.box(low[:, 0], low[:, 1], high[:, 0], high[:, 1]))


class _Neighbours:
    """The pairs that are near enough to matter for the next few steps."""

    def __init__(self, model: LayoutModel, state: LayoutState, positions: Positions) -> None:
        reach = (pressure.REACH + _SEARCH_SLACK) / 2
        boxes = _rectangles(positions.centres, model.halves + reach)
        points = _rectangles(positions.samples, reach)
        box_tree = shapely.STRtree(boxes)

        first, second = box_tree.query(boxes)
        weights = pressure.box_weights(model, state, first, second)
        keep = (first < second) & (weights > 0)
        first, second = first[keep], second[keep]
        self.boxes = first, second, weights[keep], pressure.reaches(model, first, second)

        point, box = box_tree.query(points)
        weights = pressure.line_weights(model, state, model.sample_track[point], box)
        self.lines_and_boxes = point[weights > 0], box[weights > 0], weights[weights > 0]

        in_open, track = np.flatnonzero(model.in_open), model.sample_track
        first, second = in_open[shapely.STRtree(points[in_open]).query(points[in_open])]
        keep = track[first] < track[second]
        first, second = first[keep], second[keep]
        weights = pressure.lines_weights(
            model, state, positions.middles, track[first], track[second]
        )
        self.lines = first, second, weights

        squares = model.rows[SQUARE]
        self.crowding = state.box_priority[squares, None] * crowding_push(
            positions.centres[squares], model.halves[squares, 0], model.input.most_crowding
        )


def _total(indices: Indices, pushes: Floats, count: int) -> Floats:
    sums = np.empty((count, 2))
    for axis in (0, 1):
        sums[:, axis] = np.bincount(indices, pushes[:, axis], count)
    return sums


def _dot(first: Floats, second: Floats) -> Floats:
    return first[:, 0] * second[:, 0] + first[:, 1] * second[:, 1]


def _contacts(
    model: LayoutModel, state: LayoutState, positions: Positions, near: _Neighbours, swell: float
) -> tuple[Floats, Floats]:
    """Return the force on each box and on each sample point of a line."""
    centres, samples, halves = positions.centres, positions.samples, model.halves.copy()
    halves[: model.rows[SQUARE].stop] *= swell
    boxes, points = len(centres), len(samples)

    # A pair's squares must leave a join on the same side, or their forces would cancel.
    leaders, beside = centres.copy(), state.beside[model.lane_track]
    leaders[model.rows[SQUARE]] -= np.where(np.abs(beside) < 1, beside, 0) * model.reach[:, None]
    on_boxes = pressure.border_push(model.input, centres, halves, leaders)[1]
    on_boxes *= state.box_priority[:, None]
    on_boxes[model.rows[SQUARE]] += near.crowding
    crosses = model.crosses[model.sample_track].astype(float)
    on_points = pressure.outside_push(model.input, samples, crosses)[1]
    on_points *= state.line_priority[model.sample_track, None]

    first, second, weights, reaches = near.boxes
    push = pressure.box_push(centres[first], centres[second], reaches * swell)
    push *= weights[:, None]
    on_boxes += _total(first, push, boxes) - _total(second, push, boxes)
    on_boxes[model.rows[TAB], 0] = 0

    # A line is pushed across itself, since sliding along itself would change nothing.
    point, box, weights = near.lines_and_boxes
    places, others, normals = samples[point], centres[box], positions.normals[point]
    strength = pressure.line_pressure(places, others, halves[box])[1] * weights
    push = normals * np.copysign(strength, _dot(places - others, normals))[:, None]
    on_points += _total(point, push, points)
    on_boxes -= _total(box, push, boxes)

    first, second, weights = near.lines
    offsets = samples[first] - samples[second]
    distance = length(offsets)
    push = offsets * (pressure.lines_pressure(distance)[1] * weights / distance)[:, None]
    on_points += _total(first, push, points) - _total(second, push, points)
    return on_boxes, on_points


def _beyond_sliding(
    model: LayoutModel, state: LayoutState, chords: Floats, on_squares: Floats
) -> Floats:
    """Return the part of the force on squares that sliding along the track cannot relieve."""
    spans, track = length(chords), model.lane_track
    ways = (chords / spans[:, None])[track]
    ahead = _dot(on_squares, ways)
    share = np.where(ahead > 0, 1 - state.along[track], state.along[track])
    room = share * spans[track] - model.least_approach(state, chords)[track]
    loose = np.clip(room / _EASY_SLIDE - 1, 0, 1) * np.isnan(model.pinned_along[track])
    handed: Floats = on_squares - ways * (ahead * loose)[:, None]
    return handed


def _forces(
    model: LayoutModel, state: LayoutState, positions: Positions, near: _Neighbours, swell: float
) -> list[Floats]:
    """Return the forces on the cities, the names, the bows and the squares."""
    on_boxes, on_points = _contacts(model, state, positions, near, swell)
    on_squares, count = on_boxes[model.rows[SQUARE]], len(model.a)

    chords = positions.middles.chords
    spans, left = length(chords), normal(chords)

    # A force on any part of a track is shared among its two ends and its two bows.
    handed = _beyond_sliding(model, state, chords, on_squares)
    pushes = np.concatenate([on_points, handed, on_boxes[model.rows[TAB]]])
    track = np.concatenate([model.sample_track, model.lane_track, model.crossers])
    t = np.concatenate([model.sample_t, state.along[model.lane_track], positions.tab_t])
    on_ends = _total(track, pushes * t[:, None], count)
    on_starts = _total(track, pushes, count) - on_ends
    on_bows = _total(track, tracks.bow_shares(t) * _dot(pushes, left[track])[:, None], count)

    short = np.clip(2 * model.least_approach(state, chords) + _SPARE_LINE - spans, 0, 12)
    turn = (np.arctan2(chords[:, 1], chords[:, 0]) - model.bearings + np.pi) % (2 * np.pi) - np.pi
    overturned = np.clip(25 * (turn - turn.clip(-_MOST_TURN, _MOST_TURN)), -6, 6)
    apart = chords * (0.3 * short / spans)[:, None] + left * overturned[:, None]
    apart *= state.line_priority[:, None]

    strayed = state.cities - model.homes
    on_cities = on_boxes[model.rows[CITY]] + on_boxes[model.rows[NAME]]
    on_cities += _total(model.a, on_starts - apart, len(strayed))
    on_cities += _total(model.b, on_ends + apart, len(strayed))
    on_cities = (on_cities - pressure.STEADINESS * strayed) * model.free[:, None]

    gaps, outwards = model.name_gaps(state)
    on_names = on_boxes[model.rows[NAME]] - pressure.CLINGING * outwards * gaps[:, None]
    on_names[model.name_held] = 0

    slopes = positions.middles.slopes(state.along)
    slide = _dot(_total(model.lane_track, on_squares, count), slopes) / length(slopes)
    slide -= pressure.CENTRING * (state.along - 0.5) * spans
    on_bows += pressure.bending(state.bows - model.easy_bows)[1]
    return [on_cities, on_names, on_bows, slide]


def relax(
    model: LayoutModel,
    state: LayoutState,
    steps: int,
    stride: float,
    swell: tuple[float, float] = (1, 1),
    hold: Callable[[LayoutState], None] | None = None,
) -> None:
    """Improve `state` in place, in steps that shrink from `stride` millimetres to near zero.

    Boxes are scaled from `swell[0]` at the start to `swell[1]` at the end. Starting small lets them
    slip past each other before they jam. After each step, `hold` takes back what may not move.
    """
    sizes = [state.cities.size, state.names.size, state.bows.size, state.along.size]
    momentum, peak = np.zeros((2, sum(sizes)))
    bounds = np.cumsum(sizes)
    for step in range(steps):
        progress, searching = step / steps, step % _STEPS_BETWEEN_SEARCHES == 0
        size = swell[0] + (swell[1] - swell[0]) * progress
        if searching and progress < 0.5:
            slopes = model.middles(state).slopes(state.along)
            state.beside = tracks.beside_kept(state.beside, slopes)
        positions = Positions(model, state, size)
        if searching:
            near = _Neighbours(model, state, positions)
        force = np.concatenate(
            [push.ravel() for push in _forces(model, state, positions, near, size)]
        )
        # Momentum, with each step scaled by the largest recent force, as in AdaMax.
        momentum += 0.35 * (force - momentum)
        peak = np.maximum(0.85 * peak, np.abs(force))
        move = momentum / (peak + 0.25) * stride * (1.08 - progress)
        state.cities += move[: bounds[0]].reshape(-1, 2)
        state.names += move[bounds[0] : bounds[1]].reshape(-1, 2)
        state.bows += 2 * move[bounds[1] : bounds[2]].reshape(-1, 2)
        state.along += move[bounds[2] :] / np.maximum(length(positions.middles.chords), 20)
        model.hold_limits(state)
        if hold:
            hold(state)
