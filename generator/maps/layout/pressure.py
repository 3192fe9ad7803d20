"""The layout's cost function: penalties for things that are too close, and their gradients."""

import numpy as np

from generator.maps.layout.arrays import Floats, Indices, cross, short_way_round
from generator.maps.layout.model import (
    CITY,
    LANDMARK,
    NAME,
    PANEL,
    SQUARE,
    TAB,
    LayoutModel,
    LayoutState,
)
from generator.maps.layout.plan import LayoutInput
from generator.maps.layout.tracks import Middles, length

# Gaps in millimetres. Below the first of each pair there is a soft penalty, and below the second a
# hard one.
_BOX_ROOM, _BOX_LEAST = 6.0, 1.6
_LINE_ROOM, _LINE_LEAST = 4.5, 2.8
_BORDER_ROOM, _BORDER_LEAST = 3.0, 1.5
LINES_APART, _LINES_LEAST = 7.0, 4.6
# Squares that are not a pair keep this much further apart, so as not to look like one.
_STRANGERS = 2.0
REACH = max(_BOX_ROOM + _STRANGERS, _LINE_ROOM, LINES_APART)

_SOFT, _HARD = 0.16, 3.0
# The hard penalty's force stops growing at this depth, so that one bad overlap cannot scatter its
# neighbours.
_DEEPEST = 3.0

_BOX_WEIGHTS = np.ones((6, 6))
_BOX_WEIGHTS[LANDMARK, :] = _BOX_WEIGHTS[:, LANDMARK] = 0.09
_BOX_WEIGHTS[LANDMARK, CITY] = _BOX_WEIGHTS[CITY, LANDMARK] = 0
_BOX_WEIGHTS[PANEL:, PANEL:] = 0

_LINE_WEIGHTS = np.zeros(6)
_LINE_WEIGHTS[[CITY, NAME, SQUARE, PANEL]] = 0.4
_LINE_WEIGHTS[LANDMARK] = 0.025
# Lines that must cross repel weakly: just enough to cross at a steep angle.
_LINES_WEIGHT, _CROSSING_WEIGHT = 0.4, 0.04

STEADINESS = 0.025
"""The pull of the place that the spread gave a city, for each millimetre it strays."""
_STIFFNESS = 0.015
"""The pull that straightens a line."""
CENTRING = 0.02
"""The pull of a square towards the middle of its line."""
WADING = 0.6
"""The cost of each millimetre of line that is over water."""
CLINGING = 0.5
"""The pull of a city on its name."""


def _pressure(gap: Floats, room: float, least: float) -> tuple[Floats, Floats]:
    """Return the cost of a gap, and the force that widens it."""
    close = np.minimum(np.maximum(room - gap, 0), room)
    deep = np.maximum(least - gap, 0)
    capped = np.minimum(deep, _DEEPEST)
    cost = _SOFT * close * close / 2 + _HARD * capped * (deep - capped / 2)
    return cost, _SOFT * close + _HARD * capped


def _gaps(places: Floats, centres: Floats, halves: Floats) -> Floats:
    """Return the signed distance from points to boxes, negative inside. The arguments broadcast."""
    across = np.abs(places[..., 0] - centres[..., 0]) - halves[..., 0]
    down = np.abs(places[..., 1] - centres[..., 1]) - halves[..., 1]
    corner = np.sqrt(across * across + down * down)
    return np.where(np.minimum(across, down) > 0, corner, np.maximum(across, down))


def box_cost(places: Floats, centres: Floats, halves: Floats) -> Floats:
    """Return the cost of boxes at `places` and `centres`, whose half sizes add up to `halves`."""
    return _pressure(_gaps(places, centres, halves), _BOX_ROOM, _BOX_LEAST)[0]


def box_push(places: Floats, centres: Floats, halves: Floats) -> Floats:
    """Return the push on boxes at `places` from those at `centres`."""
    gap, offsets = _gaps(places, centres, halves), places - centres
    _, strength = _pressure(gap, _BOX_ROOM, _BOX_LEAST)
    # Overlapping boxes leave by the shortest way.
    way = np.maximum(np.abs(offsets) - halves - np.minimum(gap, 0)[:, None] + 1e-3, 0)
    return np.copysign(way, offsets) * (strength / length(way))[:, None]


def line_pressure(points: Floats, centres: Floats, halves: Floats) -> tuple[Floats, Floats]:
    """Return the cost and the strength of push for points of line near boxes."""
    return _pressure(_gaps(points, centres, halves), _LINE_ROOM, _LINE_LEAST)


def lines_pressure(distance: Floats) -> tuple[Floats, Floats]:
    """Return the cost and the strength of push for points of two lines so far apart."""
    return _pressure(distance, LINES_APART, _LINES_LEAST)


def border_push(
    layout_input: LayoutInput, centres: Floats, halves: Floats, leaders: Floats | None = None
) -> tuple[Floats, Floats]:
    """Return the cost and force for boxes near the map's edges and the joins of its sheets.

    A box that lies across a join is pushed to the side that its point in `leaders` is on. By
    default that is its own centre.
    """
    area = layout_input.area
    costs, pushes = [], []
    for axis, joins in enumerate((layout_input.joins_x, layout_input.joins_y)):
        at, half = centres[..., axis], halves[..., axis]
        borders = np.array([area[axis], *joins, area[axis] + area[axis + 2]])
        nearest = np.abs(at[..., None] - borders).argmin(axis=-1)
        leader = at if leaders is None else leaders[..., axis]
        way = np.where(leader >= borders[nearest], 1.0, -1.0)
        way = np.where(nearest == 0, 1, np.where(nearest == len(borders) - 1, -1, way))
        cost, strength = _pressure(
            (at - borders[nearest]) * way - half, _BORDER_ROOM, _BORDER_LEAST
        )
        costs.append(2 * cost)
        pushes.append(2 * strength * way)
    return np.stack(costs, axis=-1), np.stack(pushes, axis=-1)


def outside_push(
    layout_input: LayoutInput, points: Floats, crosses: Floats
) -> tuple[Floats, Floats]:
    """Return the cost and force that keep lines on the map, but for sides that one `crosses`."""
    area = layout_input.area.grown(-_LINE_LEAST)
    back = np.clip(points, (area.x, area.y), (area.right, area.bottom)) - points
    back[..., 0] *= 1 - crosses
    return (back * back).sum(axis=-1), 2 * np.clip(back, -_DEEPEST, _DEEPEST)


def reaches(model: LayoutModel, first: Indices, second: Indices) -> Floats:
    """Return the offsets at which each pair of boxes touch."""
    squares = (model.kinds[first] == SQUARE) & (model.kinds[second] == SQUARE)
    return np.asarray(model.halves[first] + model.halves[second] + (_STRANGERS * squares)[:, None])


def box_weights(model: LayoutModel, state: LayoutState, first: Indices, second: Indices) -> Floats:
    """Return the weight of the penalty between each pair of boxes.

    It is zero between a name and its city, and between the squares of a pair.
    """
    kinds = model.kinds[first], model.kinds[second]
    city_and_name = (np.minimum(*kinds) == CITY) & (np.maximum(*kinds) == NAME)
    pair = (kinds[0] == SQUARE) & (kinds[1] == SQUARE)
    own = (city_and_name | pair) & (model.owners[first] == model.owners[second])
    tabs_apart = (kinds[0] == TAB) != (kinds[1] == TAB)
    priority = np.maximum(state.box_priority[first], state.box_priority[second])
    priority = np.where(np.maximum(*kinds) == LANDMARK, 1, priority)
    return np.where(own | tabs_apart | (first == second), 0, _BOX_WEIGHTS[kinds] * priority)


def line_weights(model: LayoutModel, state: LayoutState, tracks: Indices, boxes: Indices) -> Floats:
    """Return the weight between each track and box: zero for its own squares and cities."""
    kinds, owners = model.kinds[boxes], model.owners[boxes]
    served = (kinds == CITY) & ((owners == model.a[tracks]) | (owners == model.b[tracks]))
    own = served | ((kinds == SQUARE) & (owners == tracks))
    priority = np.maximum(state.line_priority[tracks], state.box_priority[boxes])
    priority = np.where(kinds == LANDMARK, 1, priority)
    return np.where(own, 0, _LINE_WEIGHTS[kinds] * priority)


def lines_weights(
    model: LayoutModel, state: LayoutState, middles: Middles, first: Indices, second: Indices
) -> Floats:
    """Return the weight of the penalty between each pair of tracks."""
    chords = middles.chords.view(complex)[:, 0]
    centres = middles.starts.view(complex)[:, 0] + chords / 2
    apart = centres[second] - centres[first]
    if len(model.crossers):
        apart = short_way_round(apart, model.input.area.width)
    priority = np.maximum(state.line_priority[first], state.line_priority[second])
    crossing = cross(apart, chords[first], chords[second])
    return np.where(crossing, _CROSSING_WEIGHT, _LINES_WEIGHT * priority)


def bending(bows: Floats) -> tuple[Floats, Floats]:
    """Return the cost and straightening force of bows, in shape (..., 2). Equal bows cost least."""
    pull = _STIFFNESS * (2 * bows - bows[..., ::-1])
    return (pull * bows).sum(axis=-1) / 2, -pull
