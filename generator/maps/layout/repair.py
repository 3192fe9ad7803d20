"""Bringing an earlier plan up to date with an edited map, moving as little as will do.

What the edit touches is placed first, with all else held still. If that leaves new faults, ever
more of their surroundings are let go until they are gone. Then whatever can be is put back.
"""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from generator.maps.layout.arrange import badness, effort_for, raise_priorities
from generator.maps.layout.arrays import Flags, Floats
from generator.maps.layout.carrying_over import CarriedOver, EarlierPlan, Loose
from generator.maps.layout.jumps import retry_names, retry_tracks
from generator.maps.layout.measures import measured
from generator.maps.layout.model import NAME, SQUARE, LayoutState, Positions
from generator.maps.layout.plan import Fault, LayoutInput, MapItem, Plan
from generator.maps.layout.relax import relax
from generator.maps.layout.tracks import length

FARTHEST_NUDGE = 7.0
"""A city makes way by at most this many millimetres, so that it stays on its own ground."""
# A square or a name this near to one at fault may be asked to make way.
_NEAR = 9.0
# With more than this share of the lines at fault, the whole board is let go at once.
_WIDESPREAD = 0.3
_ROUNDS_WITH_CITIES = 12
_CITIES_TRIED_ALONE = 4
_MOST_PUT_BACK = 60
_JOLT = 5.0
_TIGHT = 1.8
# Rounds are given up after this many in a row that leave no fewer faults.
_PATIENCE = 5
# If faults must remain, it is worth moving this many things to be rid of one.
_WORTH_OF_FAULT = 12


class Repaired(NamedTuple):
    """A plan, and how it stands to the earlier one."""

    plan: Plan
    is_same: bool
    new_faults: tuple[Fault, ...]


@dataclass(frozen=True)
class _Trial:
    state: LayoutState
    plan: Plan
    faults: tuple[Fault, ...]
    """Those that the earlier plan did not have."""


def repair(layout_input: LayoutInput, earlier: EarlierPlan) -> Repaired:
    """Keep all of an earlier plan that an edited map allows. Its own faults are left alone."""
    repairer = _Repairer(layout_input, earlier)
    found = repairer.best()
    return Repaired(found.plan, earlier.is_same(layout_input, found.plan), found.faults)


def _cost(trial: _Trial, start: _Trial) -> float:
    moved = sum(map(len, Loose.between(trial.state, start.state)))
    return _WORTH_OF_FAULT * badness(trial.faults) + moved


class _Repairer:
    def __init__(self, layout_input: LayoutInput, earlier: EarlierPlan) -> None:
        self.earlier, self.carried = earlier, CarriedOver(layout_input, earlier)
        self.model = self.carried.model
        self.edited = self.carried.grown | self.carried.unsettled.tracks
        self.leash = np.where(self.carried.placed_anew, np.inf, FARTHEST_NUDGE)
        # A city that has just been put somewhere is the last to make way.
        self.free = self.model.free & ~self.carried.placed_anew

    def best(self) -> _Trial:
        state = deepcopy(self.carried.state)
        if any(unsettled := self.carried.unsettled):
            self._settle(state, unsettled, self.carried.state)
        best = start = self._tried(state)
        if not start.faults:
            return self._eased(start)
        for trial in self._trials(start):
            if not trial.faults:
                best = trial
                break
            best = min(best, trial, key=lambda each: _cost(each, start))
        if best is start:
            return start
        # Undoing one move can make another needless.
        fewer = self._put_back(best, start.state)
        return best if fewer is best else self._put_back(fewer, start.state)

    def _eased(self, start: _Trial) -> _Trial:
        """Slide a square that has grown to within a hair of something, if it has room itself."""
        before = self._rooms(start.state, self.carried.grown)
        if not (tight := frozenset(track for track in before if before[track] < _TIGHT)):
            return start
        state = deepcopy(start.state)
        self._settle(state, Loose(tracks=tight), start.state)
        after = self._rooms(state, tight)
        no_better = frozenset(track for track in tight if after[track] < before[track] + 0.5)
        Loose(tracks=no_better).restore(state, start.state)
        return start if (trial := self._tried(state)).faults else trial

    def _rooms(self, state: LayoutState, tracks: Iterable[int]) -> dict[int, float]:
        """Measure from each track's squares to the nearest city, name or other square."""
        model, centres, rooms = self.model, Positions(self.model, state).centres, {}
        for track in tracks:
            own = (model.kinds == SQUARE) & (model.owners == track)
            rooms[track] = float(self._gaps(centres, own)[~own & (model.kinds <= SQUARE)].min())
        return rooms

    def _gaps(self, centres: Floats, own: Flags) -> Floats:
        """Measure from each box to the nearest of some."""
        halves = self.model.halves
        gaps = np.abs(centres[:, None] - centres[own]) - halves[:, None] - halves[own]
        return np.asarray(gaps.max(axis=2).min(axis=1, initial=np.inf))

    def _trials(self, start: _Trial) -> Iterator[_Trial]:
        """Try ever wider repairs, each from the start."""
        model, at_fault = self.model, self._at_fault(start.faults)
        rounds = max(2, round(_ROUNDS_WITH_CITIES * effort_for(model)))
        if len(at_fault.tracks) > max(6, _WIDESPREAD * len(model.a)):
            self.leash[:], self.free = np.inf, model.free
            everything = self._with_cities(Loose(), range(len(model.homes)))
            yield from self._rounds(start, everything, 2 * rounds, with_cities=True)
            return
        edited = Loose(tracks=at_fault.tracks & self.edited)
        for loose in dict.fromkeys([Loose(names=at_fault.names), edited, at_fault]):
            if any(loose):
                yield from self._rounds(start, loose, 1)
        yield from self._rounds(start, at_fault, 3)
        yield from self._rounds(start, self._with_neighbours(at_fault, start.state), 2)
        for city in sorted(self._cities_at(start.faults))[:_CITIES_TRIED_ALONE]:
            yield from self._rounds(start, self._with_cities(at_fault, [city]), 2)
        yield from self._rounds(start, at_fault, rounds, with_cities=True)
        if (self.free != model.free).any():
            self.free = model.free
            yield from self._rounds(start, at_fault, rounds, with_cities=True)

    def _rounds(
        self, start: _Trial, loose: Loose, count: int, with_cities: bool = False
    ) -> Iterator[_Trial]:
        """Settle what is loose so many times, each time letting go of what is still at fault."""
        trial, chance, record = start, Random(0), (badness(start.faults), 0)
        for number in range(count):
            state = deepcopy(trial.state)
            if number:
                loose = loose.joined(self._at_fault(trial.faults))
                raise_priorities(self.model, state, trial.faults)
            if with_cities:
                cities = self._cities_at(trial.faults)
                loose = self._with_cities(loose, cities)
                if number > 2:
                    near = self._with_neighbours(self._at_fault(trial.faults), state)
                    loose = loose.joined(near)
                for city in sorted(cities) if number % 4 == 3 else ():
                    state.cities[city] += [chance.uniform(-_JOLT, _JOLT) for _ in "xy"]
            self._settle(state, loose, start.state, chance if number % 2 else None)
            yield (trial := self._tried(state))
            record = min(record, (badness(trial.faults), number))
            if number - record[1] >= _PATIENCE:
                return

    def _settle(
        self, state: LayoutState, loose: Loose, held: LayoutState, chance: Random | None = None
    ) -> None:
        """Find good places for what is loose, with the rest as it is in `held`."""
        model, cities, tracks = self.model, range(len(state.cities)), range(len(state.along))
        fixed = Loose(
            frozenset(cities) - loose.cities,
            frozenset(cities) - loose.names,
            frozenset(tracks) - loose.tracks,
        )

        def hold(state: LayoutState) -> None:
            strayed = state.cities - held.cities
            state.cities -= strayed * np.maximum(0, 1 - self.leash / length(strayed))[:, None]
            fixed.restore(state, held)

        if loose.cities:
            relax(model, state, 12, stride=2.0, hold=hold)
        for stride in (1.5, 0.7):
            retry_tracks(model, state, sorted(loose.tracks), chance)
            retry_names(model, state, sorted(loose.names), chance)
            relax(model, state, 24 if loose.cities else 12, stride, hold=hold)
            chance = None

    def _put_back(self, best: _Trial, start: LayoutState) -> _Trial:
        """Undo each move that turns out not to be needed."""
        moved = Loose.between(best.state, start)
        cities = [Loose(cities=frozenset([city])) for city in sorted(moved.cities)]
        whole = [self._with_cities(Loose(), each.cities) for each in cities]
        # What was edited comes last, since it is printed again in any case.
        tracks = sorted(moved.tracks, key=lambda track: (track in self.edited, track))
        groups = [
            *whole,
            *cities,
            *(Loose(tracks=frozenset([track])) for track in tracks),
            *(Loose(names=frozenset([city])) for city in sorted(moved.names)),
        ]
        for group in groups if len(groups) <= _MOST_PUT_BACK else whole[:_MOST_PUT_BACK]:
            state = deepcopy(best.state)
            group.restore(state, start)
            if any(Loose.between(state, best.state)):
                trial = self._tried(state)
                best = trial if badness(trial.faults) <= badness(best.faults) else best
        return best

    def _tried(self, state: LayoutState) -> _Trial:
        plan = measured(self.model.input, self.carried.plan_of(state))
        return _Trial(state, plan, tuple(f for f in plan.faults if not self._is_old(f)))

    @cached_property
    def _old_faults(self) -> dict[tuple[str, MapItem | None], list[Fault]]:
        """The earlier plan's faults, by their kind and each thing in them."""
        found: dict[tuple[str, MapItem | None], list[Fault]] = {}
        for fault in measured(self.earlier.input, self.earlier.plan).faults:
            for item in fault.items:
                found.setdefault((fault.kind, item), []).append(fault)
        return found

    def _is_old(self, fault: Fault) -> bool:
        if self.carried.steered.intersection(fault.items):
            return False
        items = {self.earlier.item(item) for item in fault.items}
        alike = (old for item in items for old in self._old_faults.get((fault.kind, item), ()))
        if fault.kind == "crowding":
            return any(fault.amount <= old.amount + 1e-4 for old in alike)
        return any(items == {*old.items} for old in alike)

    def _at_fault(self, faults: Iterable[Fault]) -> Loose:
        items = [item for fault in faults for item in fault.items]
        return Loose(
            names=frozenset(number for kind, number in items if kind == "name"),
            tracks=frozenset(self._tracks_among(items)),
        )

    def _tracks_among(self, items: Iterable[MapItem]) -> Iterator[int]:
        lanes = (self.model.link_lane[n] for kind, n in items if kind in ("line", "square", "tab"))
        return (int(self.model.lane_track[lane]) for lane in lanes)

    def _cities_at(self, faults: Iterable[Fault]) -> set[int]:
        """Find the cities that are at fault or whose lines are, unless the pack holds them."""
        model, items = self.model, [item for fault in faults for item in fault.items]
        cities = {number for kind, number in items if kind in ("city", "name")}
        for track in self._tracks_among(items):
            cities |= {int(model.a[track]), int(model.b[track])}
        return {city for city in cities if self.free[city]}

    def _with_cities(self, loose: Loose, cities: Iterable[int]) -> Loose:
        """Add cities, with their names and their lines."""
        model, names = self.model, frozenset(cities)
        tracks = np.flatnonzero(np.isin(model.a, [*names]) | np.isin(model.b, [*names]))
        free = frozenset(city for city in names if self.free[city])
        return loose.joined(Loose(free, names, frozenset(tracks.tolist())))

    def _with_neighbours(self, loose: Loose, state: LayoutState) -> Loose:
        """Add the names and the tracks whose boxes are near to those that are loose."""
        model = self.model
        is_name, is_square = model.kinds == NAME, model.kinds == SQUARE
        own = is_name & np.isin(model.owners, [*loose.names])
        own |= is_square & np.isin(model.owners, [*loose.tracks])
        near = self._gaps(Positions(model, state).centres, own) < _NEAR
        names, tracks = (model.owners[near & kind].tolist() for kind in (is_name, is_square))
        return loose.joined(Loose(names=frozenset(names), tracks=frozenset(tracks)))
