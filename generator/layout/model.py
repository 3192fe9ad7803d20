"""A layout in progress, as arrays.

A line is a cubic curve whose two controls are offsets from the thirds of its chord. Its square
sits on it, at the parameter `along`. So every position is linear in the variables, and a push on
any box or point of line can be handed back to them.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from generator.drawing.geometry import Box
from generator.layout.plan import LayoutInput

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

# The kinds of box. They are numbers because they index arrays.
CITY, NAME, SQUARE, TAB, PANEL, LANDMARK = range(6)

NAME_GAP = 0.9
_FARTHEST_NAME = 3.0
_SAMPLE_SPACING = 3.5
_MOST_SAMPLES = 30_000
# Signposts stand in the frame. Here they are wide boxes far off the map, which meet only
# each other and so can only move apart vertically.
_TAB_X, _TAB_HALF_WIDTH = -1e5, 1e3

# Places for a name round its city, and how much each is disliked. The first eight are the sides
# that a pack can ask for.
_SIDES = np.array(
    [
        *[(1, 0, 0), (0.9, -1, 0.5), (0, -1, 0), (-0.9, -1, 0.5)],
        *[(-1, 0, 0.1), (-0.9, 1, 0.5), (0, 1, 0.1), (0.9, 1, 0.5)],
        *[(x, y, 0.3) for x in (1, -1) for y in (0.55, -0.55)],
        *[(x, y, 0.3) for x in (0.3, -0.3, 0.6, -0.6) for y in (1, -1)],
    ]
)
SIDE_COSTS = _SIDES[:, 2]


@dataclass
class LayoutState:
    """The variables: everything about a layout that changes while it is being found."""

    cities: Floats
    controls: Floats
    """Shape (links, 2, 2): each line's two control offsets."""
    along: Floats
    names: Floats
    """Each name's offset from its city."""
    box_urgency: Floats
    line_urgency: Floats
    """These grow for things that keep colliding, until the rest make way for them."""


def basis(t: Floats) -> Floats:
    """Return how much of the start, the end and the two offsets make up a line's point at `t`."""
    u = 1 - t
    return np.stack([u, t, 3 * u * u * t, 3 * u * t * t], axis=-1)


def slope_basis(t: Floats) -> Floats:
    """Do as `basis` does, for the line's direction at `t`."""
    u, one = 1 - t, np.ones_like(t)
    return np.stack([-one, one, 3 * u * (1 - 3 * t), 3 * t * (2 - 3 * t)], axis=-1)


def blend(weights: Floats, parts: Floats) -> Floats:
    """Make points from `basis` weights (..., 4) and curve parts (..., 4, 2)."""
    blended: Floats = np.einsum("...k,...kd->...d", weights, parts)
    return blended


def length(vectors: Floats) -> Floats:
    """Measure vectors. None is quite zero, so that it can be divided by."""
    return np.sqrt(vectors[..., 0] * vectors[..., 0] + vectors[..., 1] * vectors[..., 1] + 1e-12)


def normal(vectors: Floats) -> Floats:
    """Return unit vectors to the left, as the page is seen."""
    return np.stack([vectors[..., 1], -vectors[..., 0]], axis=-1) / length(vectors)[..., None]


def _pairs(values: list[tuple[float, float]]) -> Floats:
    return np.array(values, dtype=float).reshape(-1, 2)


class LayoutModel:
    """Everything about a layout that does not change while it is being found."""

    def __init__(self, layout_input: LayoutInput) -> None:
        self.input = layout_input
        stations, links = layout_input.stations, layout_input.links
        self.homes = _pairs([station.home for station in stations])
        self.free = np.array([not station.pinned for station in stations])
        self.a = np.array([link.a for link in links], dtype=np.intp)
        self.b = np.array([link.b for link in links], dtype=np.intp)
        self.shift = _pairs([(link.laps * layout_input.area.width, 0) for link in links])
        self.crosses = self.shift[:, 0] != 0
        self.crossers = np.flatnonzero(self.crosses)
        self.sizes = np.array([link.size for link in links])
        self.pinned_along = np.array([link.along for link in links], dtype=float)
        self.pinned_bend = np.array([link.bend for link in links], dtype=float)
        self._set_boxes()
        self._set_samples()

    def _set_boxes(self) -> None:
        layout_input = self.input
        fixed: tuple[Box, ...] = (*layout_input.panels, *layout_input.landmarks)
        halves = [
            [(station.radius, station.radius) for station in layout_input.stations],
            [
                (station.name_size[0] / 2, station.name_size[1] / 2)
                for station in layout_input.stations
            ],
            [(link.size / 2, link.size / 2) for link in layout_input.links],
            [(_TAB_HALF_WIDTH, link.tab / 2) for link in layout_input.links if link.laps],
            [(box.width / 2, box.height / 2) for box in layout_input.panels],
            [(box.width / 2, box.height / 2) for box in layout_input.landmarks],
        ]
        counts = [len(group) for group in halves]
        self.halves = _pairs([half for group in halves for half in group])
        self.kinds = np.repeat(np.arange(len(counts)), counts)
        self.owners = np.concatenate([np.arange(count) for count in counts])
        starts = np.cumsum([0, *counts]).tolist()
        self.rows = [slice(starts[kind], starts[kind + 1]) for kind in range(len(counts))]
        self.fixed_centres = _pairs([box.centre for box in fixed])
        reach = self.halves[self.rows[CITY]] + self.halves[self.rows[NAME]] + NAME_GAP
        self.name_reach = reach
        self.name_offsets = reach[:, None, :] * _SIDES[None, :, :2]
        self.name_held = np.array([station.side is not None for station in layout_input.stations])

    def _set_samples(self) -> None:
        chords = length(self.homes[self.b] + self.shift - self.homes[self.a])
        expected = np.maximum(chords, 2 * self.sizes) * 1.15
        spacing = max(_SAMPLE_SPACING, float(expected.sum()) / _MOST_SAMPLES)
        counts = np.maximum(6, np.ceil(expected / spacing)).astype(np.intp)
        self.sample_link = np.repeat(np.arange(len(counts)), counts)
        self.sample_starts = np.concatenate([[0], np.cumsum(counts)])
        order = np.arange(len(self.sample_link)) - self.sample_starts[self.sample_link]
        even = (order + 0.5) / counts[self.sample_link]
        # Closer together towards the ends, where lines brush past the names of their cities.
        sample_t = even + 0.4 * (even * even * (3 - 2 * even) - even)
        self.sample_basis = basis(sample_t)
        self.sample_slopes = slope_basis(sample_t)
        # Lines have to meet at their city, so they may be close until this far from it.
        from_end = np.minimum(sample_t, 1 - sample_t) * expected[self.sample_link]
        self.in_open = from_end > 8

    def start(self) -> LayoutState:
        """Return true places and straight lines. Only the halves of a double bow apart."""
        links = self.input.links
        sides = np.array([station.side or 0 for station in self.input.stations], dtype=np.intp)
        state = LayoutState(
            cities=self.homes.copy(),
            controls=np.zeros((len(links), 2, 2)),
            along=np.full(len(links), 0.5),
            names=self.name_offsets[np.arange(len(sides)), sides],
            box_urgency=np.where(self.kinds == CITY, 2.0, 1.0),
            line_urgency=np.ones(len(links)),
        )
        # Cities in one spot need some direction to part in.
        order = np.arange(len(self.homes))
        state.cities += self.free[:, None] * 0.02 * np.stack([order % 7, order % 11], axis=-1)
        across = normal(self.chords(state))
        first: dict[tuple[int, int, int], int] = {}
        for index, link in enumerate(links):
            key = min((link.a, link.b, link.laps), (link.b, link.a, -link.laps))
            if (twin := first.setdefault(key, index)) != index:
                apart = across[twin] * (link.size + links[twin].size) * 0.37
                state.controls[twin], state.controls[index] = apart, -apart
        self.hold_pins(state)
        return state

    def hold_pins(self, state: LayoutState) -> None:
        """Put back whatever the pack has pinned, and keep each name by its city."""
        state.along = np.where(np.isnan(self.pinned_along), state.along, self.pinned_along)
        gaps, outwards = self.name_gaps(state)
        state.names += outwards * (np.clip(gaps, 0, _FARTHEST_NAME) - gaps)[:, None]
        held = ~np.isnan(self.pinned_bend)
        if held.any():
            chords = self.chords(state)[held]
            bow = normal(chords) * (length(chords) * self.pinned_bend[held] * 4 / 3)[:, None]
            state.controls[held] = bow[:, None, :]

    def name_gaps(self, state: LayoutState) -> tuple[Floats, Floats]:
        """Measure how far each name has drifted from its city's side, and in which direction."""
        by_axis = np.abs(state.names) - self.name_reach
        axis = np.eye(2)[by_axis.argmax(axis=1)]
        return by_axis.max(axis=1), np.copysign(axis, state.names)

    def chords(self, state: LayoutState) -> Floats:
        """Return the vector from the start of each line to its end."""
        return state.cities[self.b] + self.shift - state.cities[self.a]

    def parts(self, state: LayoutState) -> Floats:
        """Return start, end and two offsets, in shape (links, 4, 2). An end may be off the map."""
        ends = np.stack([state.cities[self.a], state.cities[self.b] + self.shift], axis=1)
        return np.concatenate([ends, state.controls], axis=1)

    def on_map(self, points: Floats, crosses: NDArray[np.bool_] | np.bool_) -> Floats:
        """Bring points of lines that cross the edge back in on the other side."""
        area = self.input.area
        x = points[..., 0]
        points[..., 0] = np.where(crosses, area.x + (x - area.x) % area.width, x)
        return points

    def crossing_t(self, parts: Floats) -> Floats:
        """Estimate where on its curve each of the `crossers` meets the map's edge."""
        area, own = self.input.area, parts[self.crossers]
        edge = np.where(self.shift[self.crossers, 0] > 0, area.right, area.x)
        run = own[:, 1, 0] - own[:, 0, 0]
        run = np.copysign(np.maximum(np.abs(run), 1), run)
        t = (edge - own[:, 0, 0]) / run
        for _ in range(2):
            t = np.clip(t + (edge - blend(basis(t), own)[:, 0]) / run, 0, 1)
        return t


class Positions:
    """Where everything is, in one state."""

    def __init__(self, model: LayoutModel, state: LayoutState) -> None:
        self.parts = model.parts(state)
        own = self.parts[model.sample_link]
        self.samples = model.on_map(
            blend(model.sample_basis, own), model.crosses[model.sample_link]
        )
        self.normals = normal(blend(model.sample_slopes, own))
        self.square_basis = basis(state.along)
        self.tab_basis = basis(model.crossing_t(self.parts))
        tabs = blend(self.tab_basis, self.parts[model.crossers])
        tabs[:, 0] = _TAB_X
        names = state.cities + state.names
        squares = model.on_map(blend(self.square_basis, self.parts), model.crosses)
        self.centres = np.concatenate([state.cities, names, squares, tabs, model.fixed_centres])
