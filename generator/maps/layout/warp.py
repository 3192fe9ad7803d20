"""One smooth bending of the plane that takes chosen points exactly to new places.

A single spline through large moves would fold. So the move is made in steps, each a thin-plate
spline that shifts no two points by as much as they are apart, and so cannot fold.

Editions keep the points of their warps, so the same points must always give the same warp.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.drawing.geometry import Point
from generator.maps.layout.arrays import Complexes, Floats, as_places, as_points

# Coordinates are divided by this, to keep the linear system well conditioned.
_UNIT = 100.0
# The largest gradient allowed in one step's displacement. Below 1, a step cannot fold the plane.
_STEEPEST = 0.55
_MOST_STEPS = 60
_UNDOING_ROUNDS = 9
_MOST_TERMS_AT_ONCE = 200_000
_NEGLIGIBLE = 0.02


def _squares(places: Complexes, centres: Complexes) -> Floats:
    across, down = places.real[:, None] - centres.real, places.imag[:, None] - centres.imag
    return across * across + down * down + 1e-30


class _SplineStep(NamedTuple):
    """A thin-plate spline of displacements."""

    centres: Complexes
    weights: Complexes
    """One for each centre, and then for 1, x and y."""

    @classmethod
    def through(cls, centres: Complexes, moves: Complexes) -> "_SplineStep":
        count = len(centres)
        squares = _squares(centres, centres)
        system = np.zeros((count + 3, count + 3))
        system[:count, :count] = squares * np.log(squares) + 1e-13 * np.eye(count)
        system[count:, :count] = np.ones(count), centres.real, centres.imag
        system[:count, count:] = system[count:, :count].T
        wanted = np.concatenate([moves, np.zeros(3)]).view(float).reshape(-1, 2)
        return cls(centres, np.linalg.solve(system, wanted) @ np.array([1, 1j]))

    def moves(self, places: Complexes) -> Complexes:
        squares = _squares(places, self.centres)
        bends = (squares * np.log(squares)) @ self.weights[:-3].view(float).reshape(-1, 2)
        shift, by_x, by_y = self.weights[-3:]
        moves: Complexes = (
            bends.view(complex)[:, 0] + shift + by_x * places.real + by_y * places.imag
        )
        return moves

    def steepness(self) -> float:
        """Estimate the largest gradient, from the centres and the midpoints between near ones."""
        centres = self.centres
        near = np.argsort(_squares(centres, centres), axis=1, kind="stable")[:, :4]
        probes = ((centres[:, None] + centres[near]) / 2).ravel()
        offsets = probes[:, None] - centres
        slopes = (np.log(_squares(probes, centres)) + 1) * self.weights[:-3]
        _, by_x, by_y = self.weights[-3:]
        turning = (slopes * offsets.conj()).sum(axis=1) + (by_x - 1j * by_y) / 2
        shearing = (slopes * offsets).sum(axis=1) + (by_x + 1j * by_y) / 2
        return float((np.abs(turning) + np.abs(shearing)).max())


class Warp:
    """Takes each of `starts` to its place in `ends`. They must not all be in a line."""

    def __init__(self, starts: Sequence[Point], ends: Sequence[Point]) -> None:
        self.starts, self.ends = tuple(starts), tuple(ends)
        self._steps: list[_SplineStep] = []
        places, targets = as_places(starts) / _UNIT, as_places(ends) / _UNIT
        if np.abs(targets - places).max() * _UNIT < _NEGLIGIBLE:
            return
        # Of points that coincide only the first is kept, since one point cannot go to two places.
        first = sorted(
            {at: n for n, at in reversed([*enumerate(places.round(6).tolist())])}.values()
        )
        places, targets = places[first], targets[first]
        for _ in range(_MOST_STEPS):
            step = _SplineStep.through(places, targets - places)
            share = min(1, _STEEPEST / (step.steepness() + 1e-9))
            self._steps.append(step._replace(weights=step.weights * share))
            places = places + self._steps[-1].moves(places)
            if share == 1:
                break

    def __bool__(self) -> bool:
        return bool(self._steps)

    def carry(self, points: Sequence[Point]) -> list[Point]:
        """Return where points end up."""
        carried: list[Point] = []
        for places in self._batches(points):
            for step in self._steps:
                places = places + step.moves(places)
            carried += as_points(places * _UNIT)
        return carried

    def undo(self, points: Sequence[Point]) -> list[Point]:
        """Return where points came from."""
        found: list[Point] = []
        for places in self._batches(points):
            for step in reversed(self._steps):
                ends, places = places, places.copy()
                unsure = np.arange(len(places))
                for _ in range(_UNDOING_ROUNDS):
                    miss = ends[unsure] - places[unsure] - step.moves(places[unsure])
                    places[unsure] += miss
                    unsure = unsure[np.abs(miss) * _UNIT > _NEGLIGIBLE / 4]
            found += as_points(places * _UNIT)
        return found

    def _batches(self, points: Sequence[Point]) -> list[Complexes]:
        terms = len(points) * (len(self._steps[0].centres) if self._steps else 0)
        return np.array_split(as_places(points) / _UNIT, 1 + terms // _MOST_TERMS_AT_ONCE)
