"""From a map's own coordinates to millimetres on a board.

The plain map has evenly spaced meridians and parallels, and may be turned. Warps then bend it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from generator.drawing.geometry import Box, Point, Transform, between

if TYPE_CHECKING:
    from generator.maps.layout.warp import Warp

_RIM_STRIDE = 32.0
_MOST_RIM_POINTS = 120
_MOST_HALVINGS = 9
# Beyond this from the board, a line need not be followed closely.
_OUT_OF_SIGHT = 15.0


class Projection(NamedTuple):
    """Where places fall on a board."""

    area: Box
    flat: Transform
    """To the plain map, from longitude and negated latitude, or from x and y."""
    west: float | None = None
    """Longitudes are counted from here up. A map in x and y has none."""
    wraps: bool = False
    warps: tuple[Warp, ...] = ()
    plain_cities: tuple[Point, ...] = ()
    cities: tuple[Point, ...] = ()
    """Where the cities are before the warps, and after them."""
    first_cities: tuple[tuple[Point, Point], ...] | None = None
    """The same two places for the cities of an earlier map, whose land this one keeps."""
    picture: Box | None = None
    """Where the picture is, if that is the board. Then nothing is warped, and no city moves."""

    @property
    def drawn_round(self) -> tuple[tuple[Point, Point], ...]:
        """The points that a roughened line must not pass, before the warps and after them."""
        return self.first_cities or tuple(zip(self.plain_cities, self.cities, strict=True))

    @property
    def geographic(self) -> bool:
        return self.west is not None

    @property
    def scale(self) -> Point:
        """Millimetres on the plain map for each unit across, and for each unit down."""
        return math.hypot(*self.flat[:2]), math.hypot(*self.flat[2:4])

    @property
    def turn(self) -> float:
        """Degrees clockwise."""
        return round(math.degrees(math.atan2(self.flat.b, self.flat.a)), 6)

    def with_cities(self, places: Sequence[Point]) -> Projection:
        """Return a plain map with cities at these places."""
        cities = tuple(map(self.plain, places))
        return self._replace(plain_cities=cities, cities=cities)

    def bent(self, warp: Warp, cities: tuple[Point, ...]) -> Projection:
        """Return this projection with one more warp, which takes the cities to `cities`."""
        return self._replace(warps=(*self.warps, warp) if warp else self.warps, cities=cities)

    def unrolled(self, at: Point) -> Point:
        """Convert a `(lat, lon)` or an `(x, y)` to the input of `flat`."""
        return at if self.west is None else (self.west + (at[1] - self.west) % 360, -at[0])

    def plain(self, at: Point) -> Point:
        """Return where a `(lat, lon)` or an `(x, y)` falls on the plain map."""
        return self.flat.apply(self.unrolled(at))

    def chain(self, places: Sequence[Point]) -> list[Point]:
        """Project a line to the plain map. Each step goes the short way, even off the edge."""
        points = [self.unrolled(at) for at in places]
        if self.geographic:
            for index in range(1, len(points)):
                x, y = points[index]
                points[index] = x - round((x - points[index - 1][0]) / 360) * 360, y
        return [self.flat.apply(point) for point in points]

    def carry(self, points: Sequence[Point]) -> list[Point]:
        """Take points from the plain map to the board."""
        for warp in self.warps:
            points = warp.carry(points)
        return list(points)

    def undo(self, points: Sequence[Point]) -> list[Point]:
        """Take points from the board back to the plain map."""
        for warp in reversed(self.warps):
            points = warp.undo(points)
        return list(points)

    def point(self, at: Point) -> Point:
        """Return where a `(lat, lon)` or an `(x, y)` falls on the board."""
        return self.carry([self.plain(at)])[0]

    def place(self, point: Point) -> Point:
        """Return the `(lat, lon)` or `(x, y)` at a point, to about a tenth of a millimetre."""
        plain = self.undo([point])[0]
        digits = max(0, math.ceil(math.log10(max(self.scale) * self.zoom_at(plain) * 5)))
        x, y = self.flat.inverse().apply(plain)
        if not self.geographic:
            return round(x, digits), round(y, digits)
        lon = x % 360 if self.wraps else (x + 180) % 360 - 180
        return round(min(90, max(-90, -y)), digits), round(lon, digits)

    def zoom_at(self, plain: Point, reach: float = 0.5) -> float:
        """Measure how much the warps enlarge the ground within `reach` of a plain point."""
        west, north, east, south = self.carry(
            [(plain[0] + dx * reach, plain[1] + dy * reach) for dx, dy in _COMPASS]
        )
        return math.sqrt(math.dist(west, east) * math.dist(north, south)) / (2 * reach)

    def follow(self, line: Sequence[Point], step: float) -> list[Point]:
        """Warp a line from the plain map to the board, subdividing it down to `step`."""
        if not self.warps:
            return list(line)
        view = self.area.grown(_OUT_OF_SIGHT)
        pairs = list(zip(line, self.carry(line), strict=True))
        for _ in range(_MOST_HALVINGS):
            halves = {
                index: between(start[0], end[0], 0.5)
                for index, (start, end) in enumerate(pairwise(pairs))
                if (span := math.dist(start[1], end[1])) > step
                and Box.around(start[1], 2 * span, 2 * span).meets(view)
            }
            if not halves:
                break
            carried = dict(zip(halves, self.carry([*halves.values()]), strict=True))
            finer = []
            for index, pair in enumerate(pairs):
                finer.append(pair)
                if index in halves:
                    finer.append((halves[index], carried[index]))
            pairs = finer
        return [point for _, point in pairs]


_COMPASS = ((-1, 0), (0, -1), (1, 0), (0, 1))


def planet(area: Box, edge: float) -> Projection:
    """Make the plain map of a whole planet, whose sides are at the longitude `edge`."""
    across, down, west = area.width / 360, area.height / 180, edge % 360
    flat = Transform(across, 0, 0, down, area.x - west * across, area.y + 90 * down)
    return Projection(area, flat, west, wraps=True)


def region(places: Sequence[Point], geographic: bool) -> Projection:
    """Make a plain map of no set size, which is true to shape in the middle of `places`."""
    nowhere = Box(0, 0, 0, 0)
    if not geographic:
        return Projection(nowhere, Transform(1, 0, 0, 1, 0, 0))
    lats = [lat for lat, _ in places]
    squeeze = max(0.2, math.cos(math.radians((min(lats) + max(lats)) / 2)))
    start, span = _longitudes_of(places)
    return Projection(nowhere, Transform(squeeze, 0, 0, 1, 0, 0), start + span / 2 - 180)


def _longitudes_of(places: Sequence[Point]) -> tuple[float, float]:
    """Return the start and the length of the shortest run of longitude that holds `places`."""
    lons = sorted(lon % 360 for _, lon in places)
    before, after = max(pairwise([lons[-1] - 360, *lons]), key=lambda gap: gap[1] - gap[0])
    return after, 360 - (after - before)


def rim(area: Box, avoided: Sequence[Point]) -> list[Point]:
    """List points round an area's edge to hold it still in a warp, but none near `avoided`."""
    stride = max(_RIM_STRIDE, 2 * (area.width + area.height) / _MOST_RIM_POINTS)
    points = [
        between(start, end, n / count)
        for start, end in pairwise([*area.corners, area.corners[0]])
        for count in [math.ceil(math.dist(start, end) / stride)]
        for n in range(count)
    ]
    return [p for p in points if all(math.dist(p, other) > stride / 3 for other in avoided)]


def quiet_meridian(lons: Sequence[float], spans: Sequence[tuple[float, float]]) -> float:
    """Choose the longitude at which to cut a planet open.

    Few routes should cross it, and no city should be near it or near the join halfway round.
    `spans` gives each route's first longitude and its change in longitude.
    """

    def cost(edge: int) -> float:
        crossings = sum(1 for lon, span in spans if not 0 <= (lon - edge) % 360 + span < 360)
        near_edge = sum(max(0, 1 - abs((lon - edge + 180) % 360 - 180) / 20) for lon in lons)
        near_join = sum(max(0, 1 - abs((lon - edge) % 360 - 180) / 8) for lon in lons)
        return crossings + 3 * near_edge + 2 * near_join

    return min(range(0, 360, 5), key=cost)
