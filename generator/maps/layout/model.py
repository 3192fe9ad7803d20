"""A layout in progress, as arrays: its constants, its variables, and the positions they give.

Everything that takes up room is a box, and each line is a row of sample points. Lines and squares
are numbered as lanes, track by track (see `tracks`), which is not the order of the input.
"""

from dataclasses import dataclass

import numpy as np

from generator.drawing.geometry import Box
from generator.maps.layout import tracks
from generator.maps.layout.arrays import Flags, Floats, Indices
from generator.maps.layout.plan import LayoutInput
from generator.maps.layout.shores import Shores
from generator.maps.layout.tracks import Middles, length, normal

# The kinds of box. They are numbers because they index arrays.
CITY, NAME, SQUARE, TAB, PANEL, LANDMARK = range(6)

_NAME_GAP = 0.9
_FARTHEST_NAME = 7.0
_SAMPLE_SPACING = 4.0
_MOST_SAMPLES = 30_000
# Lines have to meet at their city, so they may be close until this far from it.
_JUNCTION = 9.0
# The most that a track may bow without being a detour, as a share of its chord, and the millimetres
# of that which a pair's passing loop uses up.
_MOST_BOW, _BOW_OF_LOOP = 0.43, 13.0
# The least millimetres from a square's edge to its city's centre, for one route and for a pair.
_APPROACH, _APPROACH_OF_PAIR = 7.5, 11.5
# Signposts stand in the frame. Here they are wide boxes far off the map, which meet only
# each other and so can only move apart vertically.
_TAB_X, _TAB_HALF_WIDTH = -1e5, 1e3

# Positions for a name round its city, as (x, y, cost). The first eight are the sides that a pack
# can ask for.
_SIDES = np.array(
    [
        *[(1, 0, 0), (0.9, -1, 0.5), (0, -1, 0), (-0.9, -1, 0.5)],
        *[(-1, 0, 0.1), (-0.9, 1, 0.5), (0, 1, 0.1), (0.9, 1, 0.5)],
        *[(x, y, 0.3) for x in (1, -1) for y in (0.55, -0.55)],
        *[(x, y, 0.3) for x in (0.3, -0.3, 0.6, -0.6) for y in (1, -1)],
    ]
)
# Between the lines of a busy city, a name has to stand further out.
_FURTHER_OUT, _FURTHER_COST = 4.5, 4.0
SIDE_COSTS = np.concatenate([_SIDES[:, 2], _SIDES[:, 2] + _FURTHER_COST])


@dataclass
class LayoutState:
    """The variables: everything about a layout that changes while it is being found."""

    cities: Floats
    names: Floats
    """Each name's offset from its city."""
    bows: Floats
    """How far each track's two control points are to the left of its chord."""
    along: Floats
    """The `t`, from 0 to 1, of each track's squares."""
    beside: Floats
    """The direction in which a pair's squares are offset from its centre line."""
    box_priority: Floats
    line_priority: Floats
    """Both multiply costs. They rise for things that keep colliding, until the rest make way."""


def _pairs(values: list[tuple[float, float]]) -> Floats:
    return np.array(values, dtype=float).reshape(-1, 2)


class LayoutModel:
    """Everything about a layout that does not change while it is being found."""

    def __init__(self, layout_input: LayoutInput) -> None:
        self.input = layout_input
        self.homes = _pairs([station.home for station in layout_input.stations])
        self.free = np.array([not station.pinned for station in layout_input.stations])
        self._set_tracks()
        self._set_boxes()
        self._set_samples()
        self.shores = Shores(layout_input.water) if layout_input.water else None
        self.easy_bows = np.zeros((len(self.a), 2))
        """The bows that each track has if nothing presses on it."""
        if self.shores:
            starts, chords = self.homes[self.a], self.homes[self.b] - self.homes[self.a]
            self.easy_bows = self.shores.dry_bows(starts, chords, self.most_bows(length(chords)))

    def _set_tracks(self) -> None:
        found = list(tracks.tracks_of(self.input.links))
        links = [track.link for track in found]
        self.a = np.array([link.a for link in links], dtype=np.intp)
        self.b = np.array([link.b for link in links], dtype=np.intp)
        self.shift = _pairs([(link.laps * self.input.area.width, 0) for link in links])
        self.crosses: Flags = self.shift[:, 0] != 0
        self.sizes = np.array([link.size for link in links])
        self.pinned_along = np.array([link.along for link in links], dtype=float)
        self.pinned_bend = np.array([link.bend for link in links], dtype=float)
        self.bearings = np.array([self.input.bearings[track.lanes[0].link] for track in found])
        counts = np.array([len(track.lanes) for track in found])
        self.paired: Flags = counts > 1
        self.approach = np.where(self.paired, _APPROACH_OF_PAIR, _APPROACH)

        lanes = [lane for track in found for lane in track.lanes]
        self.lane_track = np.repeat(np.arange(len(found)), counts)
        self.lane_starts = np.concatenate([[0], np.cumsum(counts)])
        self.lane_link = np.array([lane.link for lane in lanes], dtype=np.intp)
        self.link_lane = np.argsort(self.lane_link)
        self.reach = np.array([lane.reach for lane in lanes], dtype=float)
        self.rail = np.array([lane.rail for lane in lanes], dtype=float)
        self.crossers = np.flatnonzero(self.crosses)

    def _set_boxes(self) -> None:
        stations = self.input.stations
        links = [self.input.links[link] for link in self.lane_link]
        fixed: tuple[Box, ...] = (*self.input.panels, *self.input.landmarks)
        halves = [
            [(station.radius, station.radius) for station in stations],
            [(station.name_size[0] / 2, station.name_size[1] / 2) for station in stations],
            [(link.size / 2, link.size / 2) for link in links],
            [(_TAB_HALF_WIDTH, links[self.lane_starts[track]].tab / 2) for track in self.crossers],
            [(box.width / 2, box.height / 2) for box in self.input.panels],
            [(box.width / 2, box.height / 2) for box in self.input.landmarks],
        ]
        counts = [len(group) for group in halves]
        self.halves = _pairs([half for group in halves for half in group])
        self.kinds = np.repeat(np.arange(len(counts)), counts)
        starts = np.cumsum([0, *counts]).tolist()
        self.rows = [slice(starts[kind], starts[kind + 1]) for kind in range(len(counts))]
        self.owners = np.concatenate([np.arange(count) for count in counts])
        self.owners[self.rows[SQUARE]] = self.lane_track
        self.owners[self.rows[TAB]] = self.crossers
        self.fixed_centres = _pairs([box.centre for box in fixed])
        self.name_reach = self.halves[self.rows[CITY]] + self.halves[self.rows[NAME]] + _NAME_GAP
        self.name_offsets = np.concatenate(
            [(self.name_reach[:, None] + out) * _SIDES[:, :2] for out in (0, _FURTHER_OUT)], axis=1
        )
        self.name_held = np.array([station.side is not None for station in stations])

    def _set_samples(self) -> None:
        chords = length(self.homes[self.b] + self.shift - self.homes[self.a])
        expected = (np.maximum(chords, 2.2 * self.sizes) * 1.08)[self.lane_track]
        spacing = max(_SAMPLE_SPACING, float(expected.sum()) / _MOST_SAMPLES)
        counts = np.maximum(6, np.ceil(expected / spacing)).astype(np.intp)
        self.sample_lane = np.repeat(np.arange(len(counts)), counts)
        self.sample_track = self.lane_track[self.sample_lane]
        self.sample_starts = np.concatenate([[0], np.cumsum(counts)])
        order = np.arange(len(self.sample_lane)) - self.sample_starts[self.sample_lane]
        even = (order + 0.5) / counts[self.sample_lane]
        # Closer together towards the ends, where lines brush past the names of their cities.
        self.sample_t = even + 0.4 * (even * even * (3 - 2 * even) - even)
        from_end = np.minimum(self.sample_t, 1 - self.sample_t) * expected[self.sample_lane]
        self.in_open: Flags = from_end > _JUNCTION

    def start(self) -> LayoutState:
        """Return the cities where the spread has them, with their lines at ease."""
        sides = np.array([station.side or 0 for station in self.input.stations], dtype=np.intp)
        state = LayoutState(
            cities=self.homes.copy(),
            names=self.name_offsets[np.arange(len(sides)), sides],
            bows=self.easy_bows.copy(),
            along=np.full(len(self.a), 0.5),
            beside=np.zeros((len(self.a), 2)),
            box_priority=np.where(self.kinds == CITY, 2.0, 1.0),
            line_priority=np.ones(len(self.a)),
        )
        self.hold_limits(state)
        state.beside = tracks.beside(self.middles(state).slopes(state.along))
        return state

    def hold_limits(self, state: LayoutState) -> None:
        """Clamp the variables to their limits, and restore the values that the pack pins."""
        gaps, outwards = self.name_gaps(state)
        state.names += outwards * (np.clip(gaps, 0, _FARTHEST_NAME) - gaps)[:, None]
        chords = self.middles(state).chords
        spans = length(chords)
        least = np.minimum(self.least_approach(state, chords) / spans, 0.5)
        along = np.clip(state.along, least, 1 - least)
        state.along = np.where(np.isnan(self.pinned_along), along, self.pinned_along)
        most, pinned = self.most_bows(spans)[:, None], (self.pinned_bend * spans * 4 / 3)[:, None]
        state.bows = np.where(np.isnan(pinned), np.clip(state.bows, -most, most), pinned)

    def most_bows(self, spans: Floats) -> Floats:
        """Return how far each track may bow."""
        return np.maximum(_MOST_BOW * spans - _BOW_OF_LOOP * self.paired, 0)

    def least_approach(self, state: LayoutState, chords: Floats) -> Floats:
        """Return how far along each track the middle of its squares must be from either city."""
        ways = chords / length(chords)[:, None]
        # Where a pair slants across its squares, one of them is nearer to each city.
        ahead = np.abs((state.beside * ways).sum(axis=1)) * self.paired
        reach = 1 / np.abs(ways).max(axis=1).clip(0.7) + 0.8 * ahead
        least: Floats = self.sizes / 2 * reach + self.approach
        return least

    def name_gaps(self, state: LayoutState) -> tuple[Floats, Floats]:
        """Measure how far each name has drifted from its city's side, and in which direction."""
        by_axis = np.abs(state.names) - self.name_reach
        axis = np.eye(2)[by_axis.argmax(axis=1)]
        return by_axis.max(axis=1), np.copysign(axis, state.names)

    def lanes_of(self, track: int) -> range:
        """Return the numbers of a track's lanes."""
        return range(self.lane_starts[track], self.lane_starts[track + 1])

    def middles(self, state: LayoutState, which: Indices | slice = slice(None)) -> Middles:
        """Return the centre lines of some tracks, or of all. One that wraps ends off the map."""
        starts = state.cities[self.a[which]]
        ends = state.cities[self.b[which]] + self.shift[which]
        return Middles(starts, ends - starts, state.bows[which])

    def lane_points(
        self, state: LayoutState, lanes: Indices, t: Floats, swell: float = 1
    ) -> tuple[Floats, Floats]:
        """Return the point at `t` of each of `lanes`, and its track's left normal there."""
        track = self.lane_track[lanes]
        middles = self.middles(state, track)
        spans, left = length(middles.chords), normal(middles.slopes(t))
        reach = self.reach[lanes] * swell
        stations = tracks.loop_stations(spans, state.along[track], reach)
        out, rail = state.beside[track] * reach[:, None], left * self.rail[lanes, None]
        return middles.points(t) + tracks.lane_offsets(t, spans, stations, out, rail), left

    def on_map(self, points: Floats, crosses: Flags | np.bool_) -> Floats:
        """Bring points of lines that cross the edge back in on the other side."""
        if len(self.crossers):
            area, x = self.input.area, points[..., 0]
            points[..., 0] = np.where(crosses, area.x + (x - area.x) % area.width, x)
        return points


class Positions:
    """The coordinates of every box and sample point in one state.

    `swell` scales how far a pair's squares stand from its centre line.
    """

    def __init__(self, model: LayoutModel, state: LayoutState, swell: float = 1) -> None:
        self.middles = model.middles(state)
        samples, self.normals = model.lane_points(state, model.sample_lane, model.sample_t, swell)
        self.tab_t, tabs = _tabs(model, samples)
        self.samples = model.on_map(samples, model.crosses[model.sample_track])
        track = model.lane_track
        squares = self.middles.points(state.along)[track]
        squares += state.beside[track] * (model.reach * swell)[:, None]
        squares = model.on_map(squares, model.crosses[track])
        names = state.cities + state.names
        self.centres = np.concatenate([state.cities, names, squares, tabs, model.fixed_centres])


def _tabs(model: LayoutModel, samples: Floats) -> tuple[Floats, Floats]:
    """Find the `t` at which each of the `crossers` meets the map's edge, and its signpost."""
    area = model.input.area
    t, tabs = np.zeros(len(model.crossers)), np.full((len(model.crossers), 2), (_TAB_X, 0))
    for row, track in enumerate(model.crossers.tolist()):
        way = np.sign(model.shift[track, 0])
        edge, lanes = area.right if way > 0 else -area.x, model.lanes_of(track)
        for lane in lanes:
            own = slice(model.sample_starts[lane], model.sample_starts[lane + 1])
            reached = np.maximum.accumulate(samples[own, 0] * way)
            t[row] += np.interp(edge, reached, model.sample_t[own]) / len(lanes)
            tabs[row, 1] += np.interp(edge, reached, samples[own, 1]) / len(lanes)
    return t, tabs
