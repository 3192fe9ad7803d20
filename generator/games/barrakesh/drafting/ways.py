"""The ground between any two towns of a draft."""

import math
from dataclasses import dataclass

import numpy as np
import shapely

from generator.maps.geography.landscape import Landscape
from generator.maps.geography.plane import Plane, Points, polygons_in, without_holes

Pair = tuple[int, int]

# A stretch of sea or of foreign land counts as this many more of the same length.
_AT_SEA, _ABROAD = 1.7, 0.9
# A line this share of its length from the home land only skirts it.
_SKIRTING = 0.11
# A lake counts as this share of as much sea. All of a picture's water counts as this much more,
# since its shores cannot be moved from under a line.
_LAKE, _PAINTED = 0.3, 3.0
_STEPS = np.linspace(0.02, 0.98, 33)[:, None]


@dataclass(frozen=True)
class Way:
    """The straight line between two towns, and the shares of it that are at sea and so on."""

    start: Points
    end: Points
    at_sea: float = 0
    abroad: float = 0
    roughness: float = 0

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @property
    def weight(self) -> float:
        """A ferry should leave from a port, so its part on land counts for more as well."""
        sea = _AT_SEA * min(1, 1.6 * self.at_sea)
        return self.length * (1 + sea + _ABROAD * self.abroad) + 1e-9


class Ways:
    """Surveys the line between any two towns. On a planet it takes the short way round."""

    def __init__(
        self, plane: Plane, towns: Points, landscape: Landscape | None, is_painted: bool = False
    ) -> None:
        self.plane, self.towns, self._landscape = plane, towns, landscape
        self._lake, self._sea = (_PAINTED, _PAINTED) if is_painted else (_LAKE, 1.0)
        self._known: dict[Pair, Way] = {}
        if landscape:
            shapely.prepare([landscape.land, landscape.home])
            self._landmasses = shapely.STRtree(polygons_in(landscape.land))
            self._with_lakes = without_holes(landscape.land)

    def offsets(self, town: int) -> Points:
        """Return the step from a town to each of them."""
        steps = self.towns - self.towns[town]
        if self.plane.wraps:
            steps[:, 0] -= np.round(steps[:, 0] / self.plane.lap) * self.plane.lap
        return np.asarray(steps)

    def __getitem__(self, pair: Pair) -> Way:
        if pair not in self._known:
            start = self.towns[pair[0]]
            self._known[pair] = self._surveyed(start, start + self.offsets(pair[0])[pair[1]])
        return self._known[pair]

    def _wrapped(self, points: Points) -> Points:
        return (
            self.plane.points(self.plane.degrees(points)[:, ::-1]) if self.plane.wraps else points
        )

    def _landmass(self, point: Points) -> int:
        return int(self._landmasses.nearest(shapely.Point(point)))

    def _surveyed(self, start: Points, end: Points) -> Way:
        if self._landscape is None:
            return Way(start, end)
        steps = self._wrapped(start + _STEPS * (end - start))
        dry, home = (
            shapely.contains_xy(area, *steps.T)
            for area in (self._landscape.land, self._landscape.home)
        )
        rough = self._landscape.roughness(steps) * dry
        wet, foreign = np.asarray(~dry, float), np.asarray(dry & ~home, float)
        wet *= np.where(shapely.contains_xy(self._with_lakes, *steps.T), self._lake, self._sea)
        if self._landmass(start) == self._landmass(self._wrapped(end[None])[0]):
            # A line may cut a bay or a bend in the border, which the railway would go round.
            skirts = shapely.dwithin(
                self._landscape.home, shapely.points(steps), _SKIRTING * math.dist(start, end)
            )
            wet, foreign = (np.where(skirts, each / 6, each) for each in (wet, foreign))
        return Way(
            start, end, min(1, float(wet.mean())), float(foreign.mean()), float(rough.mean())
        )
