"""Keeping lines on land, where a map's water cannot be moved out of their way."""

from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.maps.layout.arrays import Floats
from generator.maps.layout.tracks import Middles, length

# A line's middle should be this many millimetres from the water.
_BEACH = 2.5
_STEPS = np.linspace(0.02, 0.98, 33)
# Shapes to try, as shares of the most that a track may bow.
_SHAPES = np.array([(0, 0), *product(np.linspace(-1, 1, 13), repeat=2)])
# A millimetre of line over water costs as much as bowing by this many.
_WORTH_A_BOW = 3.0
# A line is bent only if that leaves less than this share of its water. Any other is a ferry.
_LEFT_WET = 0.35


class Shores:
    """A map's water, and the beach beside it."""

    def __init__(self, water: BaseGeometry) -> None:
        self._areas = water, water.buffer(_BEACH, quad_segs=2)
        shapely.prepare(self._areas)

    def wetness(self, lines: Floats) -> Floats:
        """Return the share of each row of points that is in the water. A beach counts for less."""
        water, beach = (shapely.contains_xy(a, lines[..., 0], lines[..., 1]) for a in self._areas)
        return np.asarray((0.75 * water + 0.25 * beach).mean(axis=-1))

    def dry_bows(self, starts: Floats, chords: Floats, most_bows: Floats) -> Floats:
        """Return the bows that take each track round a bay or a lake, if any do."""
        found = np.zeros((len(starts), 2))
        straight = self.wetness(
            Middles(starts[:, None], chords[:, None], found[:, None]).points(_STEPS)
        )
        for track in np.flatnonzero(straight):
            bows = _SHAPES * most_bows[track]
            wet = self.wetness(Middles(starts[track], chords[track], bows[:, None]).points(_STEPS))
            costs = _WORTH_A_BOW * wet * length(chords[track]) + length(bows) / 2
            if wet[best := costs.argmin()] < _LEFT_WET * straight[track] + 0.03:
                found[track] = bows[best]
        return found
