"""Invented terrain: heights on a square grid, and their contours."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from generator.drawing.contours import contours
from generator.drawing.geometry import Box, Point
from generator.drawing.paths import polygon
from generator.drawing.scene import Stroke

Heights = NDArray[np.float64]
"""By row, and then by column."""

_TOLERANCE, _SPECK = 0.07, 10.0


def eased(values: Heights) -> Heights:
    """Hold values between 0 and 1, with no kink at either end."""
    held = np.clip(values, 0, 1)
    return held * held * (3 - 2 * held)


class HeightGrid:
    """Evenly spaced points over a square. `x` and `y` give the place of each."""

    def __init__(self, box: Box, count: int) -> None:
        self._box, self._count, self._step = box, count, box.width / (count - 1)
        along = np.linspace(0, box.width, count)
        self.x, self.y = np.meshgrid(box.x + along, box.y + along)

    def noise(self, wavelength: float, octaves: int, chance: Random) -> Heights:
        """Make swells from about -1 to 1. Each octave adds others of half the size."""
        total = np.zeros_like(self.x)
        for octave in range(octaves):
            knots = self._box.width * 2**octave / wavelength
            along = np.linspace(0, knots, self._count) + chance.random()
            size = int(knots) + 3
            weights = eased(1 - np.abs(along[:, None] - np.arange(size)))
            values = np.array([chance.random() for _ in range(size * size)]).reshape(size, size)
            total += weights @ (2 * values - 1) @ weights.T * 0.55**octave
        # Machines differ in the last digits of a product of matrices.
        return total.round(6)

    def within(self, course: Sequence[Point], widths: Sequence[float]) -> Heights:
        """Measure how far inside a band each point is, given the band's reach along its course."""
        xs, ys = np.array(course).T[:, :, None]
        across, down = (self.x[0] - xs) ** 2, (self.y[:, 0] - ys) ** 2
        deepest = np.full_like(self.x, -np.inf)
        # numpy's hypot takes ten times as long as a square root.
        for columns, rows, width in zip(across, down[:, :, None], widths, strict=True):
            np.maximum(deepest, width - np.sqrt(columns + rows), out=deepest)
        return deepest

    def at(self, heights: Heights, point: Point) -> float:
        """Return the height that is nearest to a point within the grid."""
        left, top, _, _ = self._box
        row, column = round((point[1] - top) / self._step), round((point[0] - left) / self._step)
        return float(heights[row, column])

    def at_each(self, heights: Heights, x: Heights, y: Heights) -> Heights:
        """Return the height that is nearest to each of many points."""
        row, column = (
            np.clip(np.rint(offset / self._step), 0, self._count - 1).astype(int)
            for offset in (y - self._box.y, x - self._box.x)
        )
        found: Heights = heights[row, column]
        return found

    def outlines(self, heights: Heights, level: float) -> list[Stroke]:
        """Outline all that is above a level. At the grid's edge an outline follows that edge."""
        rings = contours(heights - level, _TOLERANCE / self._step, _SPECK / self._step)
        placed = ((ring * self._step + self._box[:2]).round(2) for ring in rings)
        return [polygon(map(tuple, ring.tolist())) for ring in placed]
