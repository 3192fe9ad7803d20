"""Jumps that small steps cannot make: a name to another side, a line round the other way."""

from collections.abc import Iterable
from random import Random

import numpy as np

from generator.layout import crowding
from generator.layout.model import (
    NAME,
    SIDE_COSTS,
    SQUARE,
    Floats,
    Indices,
    LayoutModel,
    LayoutState,
    Positions,
    basis,
    blend,
    length,
    normal,
)

_BOWS = (0, 6, -6, 13, -13, 21, -21, 31, -31, 44, -44)
_SWERVES = ((20, -8), (-20, 8), (8, -20), (-8, 20), (32, 4), (-32, -4), (4, 32), (-4, -32))
_SHAPES = np.array([*((bow, bow) for bow in _BOWS), *_SWERVES], dtype=float)
# A line is left as it is if weighing it against its neighbours takes more than its share of this.
_WORK = 8_000_000
_STOPS = np.linspace(0.14, 0.86, 13)


def _near(
    centres: Floats, halves: Floats | float, region: Floats, reach: Floats | float
) -> Indices:
    """Find the boxes that come within `reach` of the bounds of the points `region`."""
    xs, ys = region[..., 0], region[..., 1]
    low, high = np.array([xs.min(), ys.min()]), np.array([xs.max(), ys.max()])
    within = np.abs(centres - (low + high) / 2) < (high - low) / 2 + reach + crowding.REACH + halves
    return np.flatnonzero(within[:, 0] & within[:, 1])


def _cost_of_box(
    model: LayoutModel, state: LayoutState, positions: Positions, box: int, places: Floats
) -> Floats:
    """Work out what the box would cost at each of `places`, with all else where it is."""
    half = model.halves[box]
    others = _near(positions.centres, model.halves, places, half)
    costs = crowding.box_cost(
        places[:, None, :], positions.centres[others], half + model.halves[others]
    )
    cost = (costs * crowding.box_weights(model, state, np.full_like(others, box), others)).sum(
        axis=1
    )

    points = _near(positions.samples, 0, places, half)
    weights = crowding.line_weights(
        model, state, model.sample_link[points], np.full_like(points, box)
    )
    costs, _ = crowding.line_pressure(places[:, None, :], positions.samples[points], half)
    borders, _ = crowding.border_push(model.input, places, np.broadcast_to(half, places.shape))
    total: Floats = (
        cost + (costs * weights).sum(axis=1) + borders.sum(axis=1) * state.box_urgency[box]
    )
    return total


def _cost_of_line(
    model: LayoutModel,
    state: LayoutState,
    positions: Positions,
    link: int,
    lines: Floats,
    own: slice,
) -> Floats:
    """Work out what the line would cost along each of `lines`, with all else where it is."""
    boxes = _near(positions.centres, model.halves, lines, 0)
    costs, _ = crowding.line_pressure(
        lines[:, :, None, :], positions.centres[boxes], model.halves[boxes]
    )
    cost = (costs * crowding.line_weights(model, state, np.full_like(boxes, link), boxes)).sum(
        axis=(1, 2)
    )

    points = _near(positions.samples, 0, lines, 0)
    points = points[model.in_open[points] & (model.sample_link[points] != link)]
    mine, theirs = lines[:, model.in_open[own], None, :], positions.samples[points]
    across, down = mine[..., 0] - theirs[:, 0], mine[..., 1] - theirs[:, 1]
    squared = across * across + down * down
    close = np.nonzero(squared < crowding.LINES_APART**2)
    cost += np.bincount(close[0], crowding.lines_pressure(np.sqrt(squared[close]))[0], len(lines))
    strays, _ = crowding.outside_push(model.input, lines, model.crosses[link].astype(float))
    total: Floats = cost + strays.sum(axis=1)
    return total


def _cheapest(costs: Floats, chance: Random | None) -> int:
    """Pick the cheapest or, with `chance`, one of the cheaper, so that a retry ends elsewhere."""
    if chance:
        costs = costs * np.array([1 + 2 * chance.random() for _ in range(len(costs))])
    return int(costs.argmin())


def rechoose_names(
    model: LayoutModel, state: LayoutState, cities: Iterable[int], chance: Random | None = None
) -> None:
    """Try each of these cities' names on every side, and keep the cheapest."""
    positions = Positions(model, state)
    for city in cities:
        if model.input.stations[city].side is None:
            box = model.rows[NAME].start + city
            offsets = np.concatenate([model.name_offsets[city], state.names[city][None]])
            places = state.cities[city] + offsets
            costs = _cost_of_box(model, state, positions, box, places) + np.append(SIDE_COSTS, 0.4)
            choice = _cheapest(costs, chance)
            state.names[city], positions.centres[box] = offsets[choice], places[choice]


def rechoose_lines(
    model: LayoutModel, state: LayoutState, links: Iterable[int], chance: Random | None = None
) -> None:
    """Try each of these lines in other shapes, with its square at other points."""
    positions = Positions(model, state)
    for link in links:
        _rechoose_line(model, state, positions, link, chance)


def _rechoose_line(
    model: LayoutModel, state: LayoutState, positions: Positions, link: int, chance: Random | None
) -> None:
    chord = positions.parts[link, 1] - positions.parts[link, 0]
    span, across, crosses = float(length(chord)), normal(chord), model.crosses[link]
    controls, stops = state.controls[link][None], state.along[link : link + 1]
    if np.isnan(model.pinned_bend[link]):
        controls = np.concatenate([controls, _SHAPES[:, :, None] * across * max(1, span / 130)])
    if np.isnan(model.pinned_along[link]):
        stops = np.concatenate([stops, _STOPS])
    ends = np.broadcast_to(positions.parts[link, :2], controls.shape)
    parts = np.concatenate([ends, controls], axis=1)[:, None]

    own = slice(model.sample_starts[link], model.sample_starts[link + 1])
    box = model.rows[SQUARE].start + link
    company = len(_near(positions.samples, 0, positions.samples[own], 0))
    if (own.stop - own.start) * company > _WORK / len(model.sizes):
        return
    lines = model.on_map(blend(model.sample_basis[own], parts), crosses)
    squares = model.on_map(blend(basis(stops), parts), crosses)
    by_shape = (
        _cost_of_line(model, state, positions, link, lines, own)
        + crowding.bending(controls, across)[0]
    )
    off_centre = (stops - 0.5) * span
    by_stop = crowding.CENTRING * off_centre * off_centre / 2

    # A shape whose line alone costs more than the present line and square cannot be better.
    present = (
        by_shape[0] + by_stop[0] + _cost_of_box(model, state, positions, box, squares[0, :1])[0]
    )
    worth_trying = np.flatnonzero(by_shape <= (np.inf if chance else present))
    costs = _cost_of_box(model, state, positions, box, squares[worth_trying].reshape(-1, 2))
    costs += (by_shape[worth_trying, None] + by_stop).ravel()
    row, stop = divmod(_cheapest(costs, chance), len(stops))
    shape = worth_trying[row]
    state.controls[link], state.along[link] = controls[shape], stops[stop]
    positions.samples[own], positions.centres[box] = lines[shape], squares[shape, stop]
