"""Letting cities grow into the room that a finished plan leaves round them."""

import math
from collections.abc import Iterator, Sequence

import shapely

from generator.drawing.geometry import Box, Point
from generator.maps.layout.measures import line_shapes, on_join, outline
from generator.maps.layout.plan import LayoutInput, Plan

_STEP = 0.2
# This many millimetres of line must still show between a city and a square.
_TRACK_SHOWN = 2.7
_FROM_LINE, _FROM_BOX, _FROM_OWN_NAME = 1.5, 1.0, 0.4
# A city keeps its earlier size unless something has come this much too near.
_LEEWAY = 0.6
_SLIDES = (0.5, 1, 1.5, 2, 2.5, 3, 3.5)
# A name slides away from its city, or this many degrees aside from that.
_VEERS = (0, 25, -25)


def grow_cities(
    layout_input: LayoutInput, plan: Plan, wishes: Sequence[float]
) -> tuple[LayoutInput, Plan]:
    """Enlarge each city towards the radius in `wishes`. Only its name may move, to make room."""
    return regrow_cities(layout_input, plan, wishes, [None] * len(wishes))


def regrow_cities(
    layout_input: LayoutInput,
    plan: Plan,
    wishes: Sequence[float],
    earlier: Sequence[float | None],
) -> tuple[LayoutInput, Plan]:
    """Give each city its `earlier` radius if that still fits, and grow the others."""
    grower = _CityGrower(layout_input, plan)
    grower.radii = [was or least for was, least in zip(earlier, grower.radii, strict=True)]
    growing = [city for city, was in enumerate(earlier) if not was or not grower.fits(city)]
    for city in growing:
        grower.radii[city] = layout_input.stations[city].radius
    for city in sorted(growing, key=lambda city: -wishes[city]):
        grower.grow(city, earlier[city] or wishes[city])
    return layout_input.with_radii(grower.radii), plan._replace(names=tuple(grower.names))


def _gap(at: Point, box: Box) -> float:
    x, y = at
    return math.hypot(max(box.x - x, 0, x - box.right), max(box.y - y, 0, y - box.bottom))


class _CityGrower:
    def __init__(self, layout_input: LayoutInput, plan: Plan) -> None:
        self._input, self._plan = layout_input, plan
        self._lines = shapely.STRtree(line_shapes(plan))
        self.radii = [station.radius for station in layout_input.stations]
        self.names = list(plan.names)

    def grow(self, city: int, wish: float) -> None:
        at, radius = self._plan.cities[city], min(wish, *self._limits(city, wish))
        places = list(self._name_places(city))
        while radius > self.radii[city]:
            for name in places:
                if _gap(at, name) >= radius + _FROM_OWN_NAME:
                    self.radii[city], self.names[city] = round(radius, 2), name
                    return
            radius -= _STEP

    def fits(self, city: int) -> bool:
        radius, name = self.radii[city], _gap(self._plan.cities[city], self.names[city])
        return radius <= min(name, min(self._limits(city, radius)) + _LEEWAY)

    def _limits(self, city: int, wish: float) -> Iterator[float]:
        """Give the radius at which a city would come too near to each other thing."""
        layout_input, plan, area = self._input, self._plan, self._input.area
        x, y = at = plan.cities[city]
        yield min(x - area.x, area.right - x, y - area.y, area.bottom - y) - _FROM_BOX
        yield from (abs(x - join) - _FROM_BOX for join in layout_input.joins_x)
        yield from (abs(y - join) - _FROM_BOX for join in layout_input.joins_y)
        yield from (_gap(at, box) - _TRACK_SHOWN for box in plan.squares)
        yield from (_gap(at, box) - _FROM_BOX for box in layout_input.panels)
        for other, there in enumerate(plan.cities):
            if other != city:
                apart = math.dist(at, there) - _TRACK_SHOWN
                yield min(apart / 2, apart - self.radii[other])
                yield _gap(at, self.names[other]) - _FROM_BOX
        point = shapely.Point(at)
        for line in self._lines.query(point, "dwithin", wish + _FROM_LINE + 1).tolist():
            link = layout_input.links[line]
            if city not in (link.a, link.b):
                yield point.distance(self._lines.geometries[line]) - _FROM_LINE - 1

    def _name_places(self, city: int) -> Iterator[Box]:
        """Give where a name is, and then the clear places that it can slide to, nearest first."""
        (x, y), name = self._plan.cities[city], self.names[city]
        yield name
        away = math.atan2(min(max(y, name.y), name.bottom) - y, min(max(x, name.x), name.right) - x)
        veers = _VEERS if self._input.stations[city].side is None else (0,)
        near = name.grown(_SLIDES[-1] + _FROM_BOX)
        others = [box for other, box in enumerate(self.names) if other != city]
        others += (
            Box.around(at, 2 * self.radii[other], 2 * self.radii[other])
            for other, at in enumerate(self._plan.cities)
            if other != city
        )
        boxes = [b for b in (*others, *self._plan.squares, *self._input.panels) if b.meets(near)]
        for slide in _SLIDES:
            for angle in (away + math.radians(veer) for veer in veers):
                place = name.moved(slide * math.cos(angle), slide * math.sin(angle))
                if self._is_clear(place, boxes):
                    yield place

    def _is_clear(self, name: Box, boxes: Sequence[Box]) -> bool:
        return (
            all(map(self._input.area.holds, name.grown(0.5).corners))
            and not on_join(self._input, name)
            and not any(map(name.grown(_FROM_BOX).meets, boxes))
            and not self._lines.query(outline(name), "dwithin", _FROM_LINE).size
        )
