"""From a map's own coordinates to millimetres on a board."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing.geometry import Box, Point

# A regional map may be drawn this much wider or taller than true, to fill its sheets.
_MOST_STRETCH = 1.3


@dataclass(frozen=True)
class Projection:
    """Evenly spaced meridians and parallels, or plain x and y."""

    area: Box
    window: Box
    """What the area shows: longitude and negated latitude, or x and y."""
    geographic: bool = True
    wraps: bool = False

    @property
    def scale(self) -> Point:
        return self.area.width / self.window.width, self.area.height / self.window.height

    def point(self, at: Point) -> Point:
        """Return where a `(lat, lon)` or an `(x, y)` falls."""
        x, y = at
        if self.geographic:
            west = self.window.centre[0] - 180
            x, y = west + (at[1] - west) % 360, -at[0]
        across, down = self.scale
        return self.area.x + (x - self.window.x) * across, self.area.y + (y - self.window.y) * down

    def place(self, point: Point) -> Point:
        """Return the `(lat, lon)` or `(x, y)` at a point, to about a tenth of a millimetre."""
        across, down = self.scale
        digits = max(0, math.ceil(math.log10(max(across, down) * 5)))
        x = self.window.x + (point[0] - self.area.x) / across
        y = self.window.y + (point[1] - self.area.y) / down
        if not self.geographic:
            return round(x, digits), round(y, digits)
        lon = x % 360 if self.wraps else (x + 180) % 360 - 180
        return round(min(90, max(-90, -y)), digits), round(lon, digits)

    def chain(self, places: Sequence[Point]) -> list[Point]:
        """Project a line that takes the short way between its places, even past the map's edge."""
        points = [self.point(at) for at in places]
        if self.geographic:
            turn = 360 * self.scale[0]
            for index in range(1, len(points)):
                x, y = points[index]
                points[index] = x - round((x - points[index - 1][0]) / turn) * turn, y
        return points


def planet(area: Box, edge: float) -> Projection:
    """Make a projection of a whole planet, whose sides are at the longitude `edge`."""
    return Projection(area, Box(edge % 360, -90, 360, 180), wraps=True)


def region(area: Box, places: Sequence[Point], geographic: bool, margin: float) -> Projection:
    """Make a projection that fits `places` into `area`, `margin` clear of its edges."""
    extent, squeeze = extent_of(places, geographic)
    inner = area.grown(-margin)
    across, down = inner.width / (extent.width * squeeze), inner.height / extent.height
    across, down = min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH)
    window = Box.around(extent.centre, area.width / (across * squeeze), area.height / down)
    return Projection(area, window, geographic)


def extent_of(places: Sequence[Point], geographic: bool) -> tuple[Box, float]:
    """Return the window that just holds `places`, and the true length of its x unit in y units."""
    squeeze = 1.0
    if geographic:
        lons = sorted(lon % 360 for _, lon in places)
        gaps = zip([lons[-1] - 360, *lons], lons, strict=False)
        west = max(gaps, key=lambda gap: gap[1] - gap[0])[1]
        places = [(west + (lon % 360 - west) % 360, -lat) for lat, lon in places]
    box = Box.holding(places)
    if geographic:
        squeeze = max(0.2, math.cos(math.radians(box.centre[1])))
    least = max(box.width, box.height) / 20 or 1
    return Box.around(box.centre, max(box.width, least), max(box.height, least)), squeeze


def quiet_meridian(lons: Sequence[float], spans: Sequence[tuple[float, float]]) -> float:
    """Choose an edge that few routes cross, with no city on it or halfway round from it.

    `spans` gives each route's first longitude and its change.
    """

    def cost(edge: int) -> float:
        crossings = sum(1 for lon, span in spans if not 0 <= (lon - edge) % 360 + span < 360)
        near_edge = sum(max(0, 1 - abs((lon - edge + 180) % 360 - 180) / 20) for lon in lons)
        near_join = sum(max(0, 1 - abs((lon - edge) % 360 - 180) / 8) for lon in lons)
        return crossings + 3 * near_edge + 2 * near_join

    return min(range(0, 360, 5), key=cost)
