"""An earlier plan as the state of an edited map's layout, and back to a plan.

Whatever stays put gets its earlier geometry exactly, so it does not depend on today's formulas.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from generator.drawing.geometry import Box
from generator.maps.layout import tracks
from generator.maps.layout.arrange import edge_crossings, plan_of
from generator.maps.layout.model import LayoutModel, LayoutState
from generator.maps.layout.plan import LayoutInput, Link, MapItem, Plan, line_backwards

# A name that differs in size by less than this many millimetres is the same.
_UNSEEN = 0.005


@dataclass(frozen=True)
class EarlierPlan:
    """A plan with its input, and the number that each of today's cities and links had in it."""

    input: LayoutInput
    plan: Plan
    cities: tuple[int | None, ...]
    links: tuple[int | None, ...]

    def item(self, item: MapItem) -> MapItem | None:
        """Return one of today's things as that plan numbers it, if it was there."""
        if item.kind in ("panel", "join", "edge"):
            return item
        number = (self.cities if item.kind in ("city", "name") else self.links)[item.number]
        return None if number is None else MapItem(item.kind, number)

    def is_reversed(self, number: int, link: Link) -> bool:
        """Say whether one of today's links started from its other end in that plan."""
        was = self.links[number]
        return was is not None and self.cities[link.a] != self.input.links[was].a

    def is_same(self, layout_input: LayoutInput, plan: Plan) -> bool:
        """Say whether a plan has the same things in the same places, with no new joins."""
        was, now = self.input, layout_input
        return (
            plan._replace(faults=(), crowding=0, edge_crossings=()) == self.plan
            and [each.radius for each in now.stations] == [each.radius for each in was.stations]
            and now.panels == was.panels
            and {*now.joins_x} <= {*was.joins_x}
            and {*now.joins_y} <= {*was.joins_y}
        )


class Loose(NamedTuple):
    """Some of a layout's variables, such as those that may change."""

    cities: frozenset[int] = frozenset()
    names: frozenset[int] = frozenset()
    tracks: frozenset[int] = frozenset()

    @classmethod
    def between(cls, first: LayoutState, second: LayoutState) -> "Loose":
        """Find what differs between two states."""
        shaped = (first.bows != second.bows) | (first.beside != second.beside)
        differ = (
            (first.cities != second.cities).any(axis=1),
            (first.names != second.names).any(axis=1),
            shaped.any(axis=1) | (first.along != second.along),
        )
        return cls(*(frozenset(np.flatnonzero(each).tolist()) for each in differ))

    def joined(self, other: "Loose") -> "Loose":
        """Return the variables of both."""
        return Loose(*(mine | theirs for mine, theirs in zip(self, other, strict=True)))

    def restore(self, state: LayoutState, source: LayoutState) -> None:
        """Give these variables the values that they have in `source`."""
        cities, names, which = ([*each] for each in self)
        state.cities[cities], state.names[names] = source.cities[cities], source.names[names]
        state.bows[which], state.along[which] = source.bows[which], source.along[which]
        state.beside[which] = source.beside[which]


class CarriedOver:
    """An edited map's model, in the state that is nearest to an earlier plan.

    A city whose `home` is where that plan had it has not been moved.
    """

    def __init__(self, layout_input: LayoutInput, earlier: EarlierPlan) -> None:
        self.model, self._earlier = LayoutModel(layout_input), earlier
        self.state = self.model.start()
        self.placed_anew = np.array(
            [
                was is None or station.home != earlier.plan.cities[was]
                for station, was in zip(layout_input.stations, earlier.cities, strict=True)
            ]
        )
        self.steered: set[MapItem] = set()
        """What the pack now holds in another way, so that its faults are worth another try."""
        self._same_names: dict[int, Box] = {}
        self._same_lines: dict[int, int] = {}
        """The earlier numbers of the links whose lines are as they were."""
        self._earlier_lanes = {
            lane.link: lane
            for track in tracks.tracks_of(earlier.input.links)
            for lane in track.lanes
        }
        names = frozenset(city for city in range(len(earlier.cities)) if not self._carry_name(city))
        every = range(len(self.model.a))
        self.unsettled = Loose(
            names=names, tracks=frozenset(track for track in every if not self._carry_track(track))
        )
        """What has no place yet."""
        self.grown = frozenset(
            self._track_of(number)
            for number, (link, was) in enumerate(
                zip(layout_input.links, earlier.links, strict=True)
            )
            if was is not None and link.size > earlier.input.links[was].size
        )
        """The tracks with a square that is larger than it was."""

    def plan_of(self, state: LayoutState) -> Plan:
        """Convert a state to a plan, in which whatever has not moved is exactly as it was."""
        model, earlier, moved = self.model, self._earlier, Loose.between(state, self.state)
        plan = plan_of(model, state)
        cities, names = list(plan.cities), list(plan.names)
        for city, station in enumerate(model.input.stations):
            if city not in moved.cities:
                cities[city] = station.home
                if city not in moved.names:
                    names[city] = self._same_names.get(city, names[city])
        squares, lines, shapes = list(plan.squares), list(plan.lines), list(plan.shapes)
        for number, was in self._same_lines.items():
            link = model.input.links[number]
            if self._track_of(number) in moved.tracks or moved.cities & {link.a, link.b}:
                continue
            x, y = earlier.plan.squares[was].centre
            squares[number] = Box.around((round(x, 2), round(y, 2)), link.size, link.size)
            lines[number], shapes[number] = earlier.plan.lines[was], earlier.plan.shapes[was]
            if earlier.is_reversed(number, link):
                lines[number], shapes[number] = (
                    line_backwards(lines[number]),
                    shapes[number].reversed(),
                )
        crossings = edge_crossings(model, lines)
        return Plan(
            tuple(cities), tuple(names), tuple(squares), tuple(lines), crossings, tuple(shapes)
        )

    def _carry_name(self, city: int) -> bool:
        """Put a name as far from its city's side as it was, and say whether that settles it."""
        earlier, model, station = self._earlier, self.model, self.model.input.stations[city]
        if (was := earlier.cities[city]) is None:
            return False
        before, box = earlier.input.stations[was], earlier.plan.names[was]
        if self.placed_anew[city] or before.pinned != station.pinned:
            self.steered.add(MapItem("city", city))
        if before.side != station.side:
            self.steered.add(MapItem("name", city))
            return station.side is not None
        offset = np.subtract(box.centre, earlier.plan.cities[was])
        growth = np.subtract(station.name_size, before.name_size) / 2
        growth += station.radius - before.radius
        axis = (np.abs(offset) - model.name_reach[city] + growth).argmax()
        offset[axis] += growth[axis] * np.sign(offset[axis])
        self.state.names[city] = offset
        if not self.placed_anew[city] and np.abs(growth).max() < _UNSEEN:
            self._same_names[city] = box
        return True

    def _carry_track(self, track: int) -> bool:
        """Give a track its earlier shape, and say whether that settles it."""
        model, earlier, state = self.model, self._earlier, self.state
        lanes = model.lanes_of(track)
        links = model.lane_link[lanes].tolist()
        known = {link: was for link in links if (was := earlier.links[link]) is not None}
        if not known:
            return False
        first, was = next(iter(known.items()))
        shape = earlier.plan.shapes[was]
        if earlier.cities[model.a[track]] != earlier.input.links[was].a:
            shape = shape.reversed()
        state.bows[track], state.along[track], state.beside[track] = shape
        if len(known) == 2 and np.isnan(model.pinned_bend[track]):
            # The halves of a double keep their sides, whichever is now listed first.
            left, right = (earlier.plan.squares[each].centre for each in known.values())
            offset = np.subtract(left, right)
            if model.crosses[track]:
                offset[0] -= round(offset[0] / model.input.area.width) * model.input.area.width
            if offset @ state.beside[track] < 0:
                model.reach[lanes] *= -1
                model.rail[lanes] *= -1
        moved = self.placed_anew[[model.a[track], model.b[track]]].any()
        if moved or any(self._is_steered(link, was) for link, was in known.items()):
            self.steered |= {MapItem(kind, link) for kind in ("line", "square") for link in links}
            return False
        before = {link: self._earlier_lanes[was] for link, was in known.items()}
        for link, was in known.items():
            lane, (_, reach, rail) = model.link_lane[link], before[link]
            if (abs(model.reach[lane]), abs(model.rail[lane])) == (abs(reach), abs(rail)):
                self._same_lines[link] = was
        if model.paired[track] and not before[first].rail and np.isnan(model.pinned_bend[track]):
            slopes = model.middles(state).slopes(state.along)
            state.beside[track] = tracks.beside(slopes)[track]
            return False
        return True

    def _is_steered(self, number: int, was: int) -> bool:
        link, before = self.model.input.links[number], self._earlier.input.links[was]
        return _pins(link, self._earlier.is_reversed(number, link)) != _pins(before, False)

    def _track_of(self, link: int) -> int:
        return int(self.model.lane_track[self.model.link_lane[link]])


def _pins(link: Link, reverse: bool) -> tuple[float | None, float | None]:
    along = link.along if link.along is None else round(abs(reverse - link.along), 9)
    return along, -link.bend if reverse and link.bend else link.bend
