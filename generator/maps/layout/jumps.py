"""Discrete moves that relaxation cannot make: a name to another side, a line bent anew."""

from collections.abc import Iterable
from random import Random

import numpy as np

from generator.maps.layout import pressure, tracks
from generator.maps.layout.arrays import Floats, Indices
from generator.maps.layout.model import (
    NAME,
    SIDE_COSTS,
    SQUARE,
    LayoutModel,
    LayoutState,
    Positions,
)
from generator.maps.layout.tracks import Middles, length

# Shapes to try, as shares of the most that a track may bow.
_EVEN = (0, 0.16, -0.16, 0.36, -0.36, 0.62, -0.62, 0.95, -0.95)
_UNEVEN = ((0.5, -0.2), (-0.5, 0.2), (0.2, -0.5), (-0.2, 0.5), (0.85, 0.1), (-0.85, -0.1))
_SHAPES = np.array([*((bow, bow) for bow in _EVEN), *_UNEVEN, (0.1, 0.85), (-0.1, -0.85)])
_STOPS = np.linspace(0, 1, 9)
# A track is skipped if costing it would take more than its share of this many comparisons.
_WORK = 8_000_000
# A track is also skipped if its cost is already below this.
_CONTENT = 2.0


def _near(
    centres: Floats, halves: Floats | float, region: Floats, reach: Floats | float
) -> Indices:
    """Find the boxes that come within `reach` of the bounds of the points `region`."""
    xs, ys = region[..., 0], region[..., 1]
    low, high = np.array([xs.min(), ys.min()]), np.array([xs.max(), ys.max()])
    within = np.abs(centres - (low + high) / 2) < (high - low) / 2 + reach + pressure.REACH + halves
    return np.flatnonzero(within[:, 0] & within[:, 1])


def _cost_of_box(
    model: LayoutModel, state: LayoutState, positions: Positions, box: int, places: Floats
) -> Floats:
    """Return a box's cost at each of `places`, with everything else fixed."""
    half = model.halves[box]
    others = _near(positions.centres, model.halves, places, half)
    weights = pressure.box_weights(model, state, np.full_like(others, box), others)
    reach = pressure.reaches(model, np.full_like(others, box), others)
    costs = pressure.box_cost(places[:, None, :], positions.centres[others], reach)
    cost = (costs * weights).sum(axis=1)

    points = _near(positions.samples, 0, places, half)
    weights = pressure.line_weights(
        model, state, model.sample_track[points], np.full_like(points, box)
    )
    points, weights = points[weights > 0], weights[weights > 0]
    costs, _ = pressure.line_pressure(places[:, None, :], positions.samples[points], half)
    borders, _ = pressure.border_push(model.input, places, np.broadcast_to(half, places.shape))
    total: Floats = (
        cost + (costs * weights).sum(axis=1) + borders.sum(axis=1) * state.box_priority[box]
    )
    return total


def _cheapest(costs: Floats, chance: Random | None) -> int:
    """Pick the lowest cost. With `chance` the costs are perturbed, so that a retry can differ."""
    if chance:
        costs = costs * np.array([1 + 2 * chance.random() for _ in range(len(costs))])
    return int(costs.argmin())


def retry_names(
    model: LayoutModel, state: LayoutState, cities: Iterable[int], chance: Random | None = None
) -> None:
    """Try each of these cities' names on every side, and keep the cheapest."""
    positions = Positions(model, state)
    for city in cities:
        if model.input.stations[city].side is None:
            box = model.rows[NAME].start + city
            offsets = np.concatenate([model.name_offsets[city], state.names[city][None]])
            places = state.cities[city] + offsets
            drifted = (np.abs(state.names[city]) - model.name_reach[city]).max()
            costs = _cost_of_box(model, state, positions, box, places)
            costs += np.append(SIDE_COSTS, 0.4 + pressure.CLINGING * drifted**2 / 2)
            choice = _cheapest(costs, chance)
            state.names[city], positions.centres[box] = offsets[choice], places[choice]


def retry_tracks(
    model: LayoutModel, state: LayoutState, which: Iterable[int], chance: Random | None = None
) -> None:
    """Try each of these tracks in other shapes, with its squares at other points."""
    positions = Positions(model, state)
    approaches = model.least_approach(state, positions.middles.chords)
    most_bows = model.most_bows(length(positions.middles.chords))
    for track in which:
        trial = _TrackTrial(model, state, positions, track)
        trial.retry(approaches[track], most_bows[track], chance)


class _TrackTrial:
    """Costs one track in other shapes, with everything else fixed."""

    def __init__(
        self, model: LayoutModel, state: LayoutState, positions: Positions, track: int
    ) -> None:
        self.model, self.state, self.positions, self.track = model, state, positions, track
        self.lanes = model.lanes_of(track)
        self.own = slice(*model.sample_starts[self.lanes.start : self.lanes.start + 2])
        self.start, self.chord = positions.middles.starts[track], positions.middles.chords[track]
        self.span = float(length(self.chord))

    def retry(self, approach: float, most_bow: float, chance: Random | None) -> None:
        model, state, track, samples = self.model, self.state, self.track, self.positions.samples
        company = len(_near(samples, 0, samples[self.own], 0))
        if (self.own.stop - self.own.start) * company > _WORK / len(model.a):
            return
        bows, stops = state.bows[track][None], state.along[track : track + 1]
        of_squares = self._square_costs(bows, stops).item()
        if of_squares + self._line_costs(bows).item() < _CONTENT:
            return
        if np.isnan(model.pinned_bend[track]):
            bows = np.concatenate([bows, _SHAPES * most_bow])
        if np.isnan(model.pinned_along[track]):
            least = min(0.5, approach / self.span)
            stops = np.concatenate([stops, least + _STOPS * (1 - 2 * least)])

        # A shape whose line alone costs more than the present line and squares cannot be better.
        by_shape = self._line_costs(bows)
        worth_trying = np.flatnonzero(by_shape <= (by_shape[0] + of_squares) * (3 if chance else 1))
        costs = by_shape[worth_trying, None] + self._square_costs(bows[worth_trying], stops)
        row, stop = divmod(_cheapest(costs.ravel(), chance), len(stops))
        if worth_trying[row] or stop:
            self._take(bows[worth_trying[row]], stops[stop : stop + 1])

    def _take(self, bows: Floats, stop: Floats) -> None:
        model, state, track, lanes = self.model, self.state, self.track, self.lanes
        middle, crosses = Middles(self.start, self.chord, bows), model.crosses[track]
        state.bows[track], state.along[track] = bows, stop[0]
        state.beside[track] = tracks.beside(middle.slopes(stop))[0]
        own = slice(model.sample_starts[lanes.start], model.sample_starts[lanes.stop])
        points, _ = model.lane_points(state, model.sample_lane[own], model.sample_t[own])
        self.positions.samples[own] = model.on_map(points, crosses)
        squares = middle.points(stop) + state.beside[track] * model.reach[lanes, None]
        self.positions.centres[model.rows[SQUARE]][lanes] = model.on_map(squares, crosses)

    def _line_costs(self, bows: Floats) -> Floats:
        """Return the cost of the centre line in each shape. A pair's is widened to cover both."""
        model, state, positions, track = self.model, self.state, self.positions, self.track
        lines = Middles(self.start, self.chord, bows[:, None]).points(model.sample_t[self.own])
        lines = model.on_map(lines, model.crosses[track])
        girth = tracks.RAIL * model.paired[track]

        boxes = _near(positions.centres, model.halves, lines, 0)
        weights = pressure.line_weights(model, state, np.full_like(boxes, track), boxes)
        boxes, weights = boxes[weights > 0], weights[weights > 0]
        costs, _ = pressure.line_pressure(
            lines[:, :, None, :], positions.centres[boxes], model.halves[boxes] + girth
        )
        cost = (costs * weights).sum(axis=(1, 2))

        points = _near(positions.samples, 0, lines, 0)
        points = points[model.in_open[points] & (model.sample_track[points] != track)]
        mine, theirs = lines[:, model.in_open[self.own], None, :], positions.samples[points]
        across, down = mine[..., 0] - theirs[:, 0], mine[..., 1] - theirs[:, 1]
        squared = across * across + down * down
        close = np.nonzero(squared < (pressure.LINES_APART + girth) ** 2)
        others = model.sample_track[points[close[2]]]
        weights = pressure.lines_weights(
            model, state, positions.middles, np.full_like(others, track), others
        )
        costs, _ = pressure.lines_pressure(np.sqrt(squared[close]) - girth)
        cost += np.bincount(close[0], costs * weights, len(lines))
        strays, _ = pressure.outside_push(model.input, lines, model.crosses[track].astype(float))
        if model.shores:
            cost += pressure.WADING * self.span * model.shores.wetness(lines)
        cost += strays.sum(axis=1)
        total: Floats = cost + pressure.bending(bows - model.easy_bows[track])[0]
        return total

    def _square_costs(self, bows: Floats, stops: Floats) -> Floats:
        """Return the cost of the squares at each position along each shape."""
        model = self.model
        middles = Middles(self.start, self.chord, bows[:, None])
        points, beside = middles.points(stops), tracks.beside(middles.slopes(stops))
        beside[0, 0] = self.state.beside[self.track]
        off_centre = (stops - 0.5) * self.span
        costs = np.outer(np.ones(len(bows)), pressure.CENTRING * off_centre * off_centre / 2)
        for lane in self.lanes:
            places = model.on_map(points + beside * model.reach[lane], model.crosses[self.track])
            box = model.rows[SQUARE].start + lane
            found = _cost_of_box(model, self.state, self.positions, box, places.reshape(-1, 2))
            costs += found.reshape(costs.shape)
        return costs
