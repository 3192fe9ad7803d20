"""A board that is the pack's own picture: when it is one, and the sizes that it may have."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, Point, Transform
from generator.games.barrakesh.print import board_panels
from generator.games.barrakesh.print.emblems import city_radius
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import Background
from generator.maps.layout.plan import Link
from generator.maps.layout.projection import Projection
from generator.press.tiling import Tiling

if TYPE_CHECKING:
    from generator.drawing.image_files.rasters import Picture
    from generator.maps.layout.mounting import Mounting

Corners = tuple[Point, Point]
Pair = tuple[int, int]

# Places are a picture's pixels if this share of them are on it, and reach across this share of it.
_ON_IT, _LEAST_REACH = 0.8, 0.45
# The room round a city that is off the picture, as a share of that.
_BEYOND = 0.04
# More sheets are worth trying only if they enlarge the picture by this.
_WORTH_MORE = 1.05
# So that the picture shows, the middle route should be this many times as long as its squares need.
_EASE = 1.7


def are_pixels(places: Sequence[Point], picture: Picture, reach: float = _LEAST_REACH) -> bool:
    """Say whether places look like a picture's pixels, and not like some other unit."""
    inside = [at for at in places if Box(0, 0, picture.width, picture.height).holds(at)]
    if not inside or len(inside) < _ON_IT * len(places):
        return False
    held = Box.holding(inside)
    return max(held.width / picture.width, held.height / picture.height) >= reach


def picture_corners(content: Content, picture: Picture | None) -> Corners | None:
    """Give the places of the picture's top left and bottom right, if it is to be the board."""
    if content.geographic or not picture:
        return None
    return corners_of(content.map.background, picture, [city.at for city in content.cities])


def corners_of(
    background: Background | None, picture: Picture, places: Sequence[Point]
) -> Corners | None:
    """Give a background's own corners or, if `places` in x and y are its pixels, those."""
    if background and background.corners:
        (left, top), (right, bottom) = background.corners
        return background.corners if left != right and top != bottom else None
    is_placed = background and are_pixels(places, picture)
    return ((0, 0), (picture.width, picture.height)) if is_placed else None


class PictureBoard:
    """A picture with a map's cities on it. It is measured in its pixels until it has sheets."""

    def __init__(
        self, content: Content, job: PrintJob, links: tuple[Link, ...], border: float
    ) -> None:
        from generator.maps.layout.mounting import FixedMap

        corners, picture = picture_corners(content, job.background), job.background
        assert corners and picture
        self._content, self._job = content, job
        (left, top), (right, bottom) = corners
        across, down = picture.width / (right - left), picture.height / (bottom - top)
        flat = Transform(across, 0, 0, down, -left * across, -top * down)
        whole = Box(0, 0, picture.width, picture.height)
        side = 2 * _BEYOND * max(whole[2:])
        strays = [at for city in content.cities if not whole.holds(at := flat.apply(city.at))]
        shown = [whole, *(Box.around(at, side, side) for at in strays)]
        x, y, width, height = Box.holding([corner for box in shown for corner in box.corners])
        self._flat, self._picture = flat.then(Transform(1, 0, 0, 1, -x, -y)), whole.moved(-x, -y)
        panels = (
            (board_panels.cartouche_size(job), content.map.cartouche),
            (board_panels.KEY, content.map.key),
        )
        places = tuple(self._flat.apply(city.at) for city in content.cities)
        unpinned = tuple(size for size, pin in panels if not pin)
        self._map = FixedMap((width, height), places, links, unpinned, border)

    @cached_property
    def scales_needed(self) -> dict[Pair, float]:
        """The least millimetres to a pixel for each two cities, and for any route between them."""
        from generator.maps.layout.mounting import gaps_needed

        places = self._map.places
        radii = [city_radius(city.name, self._job.theme) for city in self._content.cities]
        return {
            (a, b): gap / (math.dist(places[a], places[b]) or 1e-9)
            for (a, b), gap in gaps_needed(places, self._map.links, radii).items()
        }

    def scale_on(self, tiling: Tiling) -> float:
        """Return the most millimetres to a pixel that some sheets allow."""
        return self._map.scale_in((tiling.box.width, tiling.box.height))

    def worth_trying(self, tilings: Sequence[Tiling], fair: int) -> list[Tiling]:
        """List boards from the least that may do, each larger than the last.

        One of more than `fair` sheets comes first only if no other has room for every square.
        """
        growing: list[Tiling] = []
        for tiling in sorted(tilings, key=lambda each: (each.count, -self.scale_on(each))):
            if not growing or self.scale_on(tiling) > _WORTH_MORE * self.scale_on(growing[-1]):
                growing.append(tiling)
        most = self.scale_on(growing[-1])
        # Cities that are too close on every board are no reason for a larger one.
        least = max((scale for scale in self.scales_needed.values() if scale <= most), default=0)
        routes = sorted(self.scales_needed[link.way[:2]] for link in self._map.links)
        fairest = max(self.scale_on(t) for t in growing if t.count <= fair or t is growing[0])
        wanted = max(least, min(fairest, _EASE * routes[len(routes) // 2]), 1e-9)
        return [tiling for tiling in growing if self.scale_on(tiling) >= wanted]

    def on(self, tiling: Tiling) -> tuple[Tiling, Projection, Mounting]:
        """Put the picture on some sheets, which are cut down to it."""
        mounting = self._map.mounted(tiling.panel, (tiling.columns, tiling.rows))
        area, (xs, ys) = mounting.area, mounting.edges
        across, down = (area[2 + axis] / self._map.shape[axis] for axis in (0, 1))
        view = Transform(across, 0, 0, down, area.x, area.y)
        projection = Projection(area, self._flat.then(view), picture=view.box(self._picture))
        projection = projection.with_cities([city.at for city in self._content.cities])
        projection = projection._replace(cities=tuple(apart(projection.cities)))
        return (
            Tiling(len(xs) - 1, len(ys) - 1, tiling.upright, mounting.edges),
            projection,
            mounting,
        )


def apart(cities: Sequence[Point]) -> Iterator[Point]:
    """Round each place. Two on one pixel are parted by a hair, so that no route has zero length."""
    taken = set()
    for x, y in cities:
        while (at := (round(x, 2), round(y, 2))) in taken:
            x += 0.01
        taken.add(at)
        yield at
