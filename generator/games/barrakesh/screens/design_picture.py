"""The board in Design: its buttons, a sketch of newer edits, and what clicks and drags do."""

import math
from dataclasses import replace
from typing import Literal

from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, Point
from generator.engine.content import GameContent
from generator.engine.differences import Difference
from generator.games.barrakesh.print.board import board_page
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.board_map import afresh_warnings
from generator.games.barrakesh.print.board_report import warned_faults
from generator.games.barrakesh.print.emblems import CITY_RADIUS, suit_colour
from generator.games.barrakesh.print.squares import square_side
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.suits import ANY, SUITS
from generator.games.barrakesh.screens.board import board_of, lay_out_without_routes
from generator.games.barrakesh.screens.design_changes import stretches_of
from generator.games.barrakesh.screens.design_edits import (
    ROUTE,
    DesignMap,
    city_keys,
    is_nudged,
    kept_as_drawn,
    kept_inside,
    label_side,
    map_of,
    new_goal,
    new_route,
    square_keys,
    square_point,
)
from generator.maps.layout.plan import Fault
from generator.source.editing import END, Edit
from generator.source.problems import Problem
from generator.source.values import entries
from generator.widgets.controls.canvas import CanvasLine, Hotspot
from generator.widgets.controls.messages import refusal
from generator.widgets.design_screen import Design, PackChange, Selection, Tool
from generator.widgets.forms import cell, free_name, items

_NAME = "name"
"""The part of a city that is its name's plate."""
_RIM = 1.0
# The second half of a double is sketched to one side.
_TWIN_BEND = 0.2


class _MapMarks:
    """The map as it is `now`, over the picture of the one that was `drawn`."""

    def __init__(self, drawn: DesignMap, layout: BoardLayout, now: DesignMap) -> None:
        self._drawn, self._layout, self._now = drawn, layout, now
        self.unmoved = {
            key: number
            for number, (key, was) in enumerate(drawn.cities.items())
            if (city := now.cities.get(key)) and (city.at, city.spot) == (was.at, was.spot)
        }
        """The cities that are where they were drawn, with their numbers in the layout."""
        self.centres = {key: self._centre(key) for key in now.cities}
        self._squares = dict(zip(drawn.routes, layout.plan.squares, strict=True))
        self._laps = {
            key: link.laps for key, link in zip(drawn.routes, layout.input.links, strict=True)
        }

    def city_near(self, at: Point, but: str | None = None) -> str | None:
        """Find a city that covers a point."""
        near = [k for k, c in self.centres.items() if math.dist(c, at) < self._radius(k) + _RIM]
        return next((key for key in near if key != but), None)

    def apart(self, first: str, second: str) -> float:
        """Measure between two cities, the short way round a planet."""
        (ax, ay), (bx, by) = self.centres[first], self.centres[second]
        return math.hypot(bx + self._short_shift(ax, bx) - ax, by - ay)

    def shift(self, key: str) -> float:
        """Return the shift in x of a route's second city, if its line crosses the map's edge."""
        route, was = self._now.routes[key], self._drawn.routes.get(key)
        if was and (self._drawn.ends(was), was.span) == (self._now.ends(route), route.span):
            return self._laps[key] * self._layout.input.area.width
        (ax, _), (bx, _) = (self.centres[end] for end in self._now.ends(route))
        return self._short_shift(ax, bx)

    def marks(self, selection: Selection, theme: Theme) -> tuple[list[Hotspot], list[CanvasLine]]:
        """List the hotspots, with the cities on top, and the lines."""
        now, lit, lines = self._now, set[str](), []
        if goal := now.goals.get(selection.thing or ""):
            path = Network(now.content.routes).cheapest(goal.a, goal.b)
            lit = {key for key, route in now.routes.items() if path and route in path.routes}
            lit.update(now.ends(goal))
            lines.append(CanvasLine(*now.ends(goal), "dashed"))
        squares = []
        for key, route in now.routes.items():
            colour = suit_colour(route.suit, theme)
            squares.append(self._square(key, route, colour))
            lines += self._lines(key, route, colour)
        spots = [*squares, *self._names(), *map(self._city, now.cities)]
        if selection.tool:
            links: Literal["link"] | None = "link" if selection.tool.second_hint else None
            spots = [
                spot._replace(drag=links if spot.key in now.cities else None) for spot in spots
            ]
        return [s._replace(look=f"{s.look} lit") if s.key in lit else s for s in spots], lines

    def _centre(self, key: str) -> Point:
        city, area = self._now.cities[key], self._layout.input.area
        if key in self.unmoved:
            return self._layout.plan.cities[self.unmoved[key]]
        if city.spot:
            return area.x + city.spot[0] * area.width, area.y + city.spot[1] * area.height
        x, y = self._layout.projection.point(city.at)
        return min(max(x, area.x), area.right), min(max(y, area.y), area.bottom)

    def _radius(self, key: str) -> float:
        stations = self._layout.input.stations
        return stations[self.unmoved[key]].radius if key in self.unmoved else CITY_RADIUS

    def _short_shift(self, start: float, end: float) -> float:
        width = self._layout.input.area.width
        return round((start - end) / width) * width if self._layout.projection.wraps else 0

    def _city(self, key: str) -> Hotspot:
        side, name = 2 * (self._radius(key) + _RIM), self._now.design.things[key].name
        box = Box.around(self.centres[key], side, side)
        if key in self.unmoved:
            return Hotspot(key, box, name, "round", "move")
        return Hotspot(key, box, name, "round sketched", "move", name)

    def _names(self) -> list[Hotspot]:
        things, plates = self._now.design.things, self._layout.plan.names
        return [
            Hotspot(
                f"{key}/{_NAME}", plates[number], f"The name {things[key].name}", "part", "move"
            )
            for key, number in self.unmoved.items()
        ]

    def _is_as_drawn(self, key: str, route: Route) -> bool:
        was, ends = self._drawn.routes.get(key), self._now.ends(route)
        return (
            was is not None
            and (self._drawn.ends(was), was.along, was.bend) == (ends, route.along, route.bend)
            and all(end in self.unmoved for end in ends)
        )

    def _square(self, key: str, route: Route, colour: str) -> Hotspot:
        if self._is_as_drawn(key, route):
            box = self._squares[key]
            if self._drawn.routes[key].price == route.price:
                return Hotspot(key, box, route.name, "", "move")
        else:
            side = square_side(route, self._now.content.rules)
            x, y = self._sketched_square(key, route)
            area = self._layout.input.area
            box = Box.around(
                (area.x + (x - area.x) % area.width if self.shift(key) else x, y), side, side
            )
        return Hotspot(key, box, route.name, "sketched", "move", str(route.cost), colour)

    def _sketched_square(self, key: str, route: Route) -> Point:
        start, (x, y) = (self.centres[end] for end in self._now.ends(route))
        twin = self._now.content.twin(route)
        usual = _TWIN_BEND if twin and twin.index < route.index else 0
        bend = usual if route.bend is None else route.bend
        return square_point(start, (x + self.shift(key), y), route.along or 0.5, bend)

    def _lines(self, key: str, route: Route, colour: str) -> list[CanvasLine]:
        (a, b), shift = self._now.ends(route), self.shift(key)
        (ax, ay), (bx, by) = self.centres[a], self.centres[b]
        lines = [
            CanvasLine(a, (bx + shift, by), "following", colour),
            CanvasLine(b, (ax - shift, ay), "following", colour),
        ]
        if shift:
            return lines if self._is_as_drawn(key, route) else [e._replace(look="") for e in lines]
        look = "following" if self._is_as_drawn(key, route) else ""
        return [*lines, CanvasLine(key, a, look, colour), CanvasLine(key, b, look, colour)]


class EditableMap:
    """The board that will print or, while the pack has errors, that of its sketch."""

    def __init__(self, design: Design, content: Content, job: PrintJob) -> None:
        self._drawn, self._job = DesignMap(design, content), job
        if content.routes:
            board = board_of(content, job)
            self._layout, self.page = board.layout, board.page
        else:
            self._layout = lay_out_without_routes(content, job)
            self.page = board_page(content, self._layout, job)
        self.colours = {suit: suit_colour(suit, job.theme) for suit in (*SUITS, ANY)}
        faults = warned_faults(content, self._layout, None) if content.routes else ()
        self.problems: list[tuple[Problem, str | None]] = [
            (problem, fault and self._culprit(fault)) for problem, fault in faults
        ]
        self.problems += [(problem, None) for problem in afresh_warnings(self._layout.spread)]

    def marks(self, design: Design, selection: Selection) -> tuple[list[Hotspot], list[CanvasLine]]:
        return self._marks(design).marks(selection, self._job.theme)

    def whereabouts(
        self, design: Design, change: Difference, old: GameContent
    ) -> list[tuple[Point, Point]] | None:
        assert isinstance(old, Content)
        marks = self._marks(design)
        centres = {design.things[key].name: at for key, at in marks.centres.items()}
        return stretches_of(change, old, self._drawn.content, centres, self._layout)

    def placed(self, design: Design, at: Point) -> PackChange:
        if not self._layout.input.area.holds(at):
            raise refusal("that is off the map; click inside its frame")
        now, cities = map_of(design), items(design.root, "cities")
        keys, edits = city_keys(
            self._with_land(now), self._job, self._layout, len(now.cities), at, False
        )
        name = free_name("New city", (cell(entry, "name") for entry in cities))
        edits.insert(0, Edit(("cities", END), {"name": name, **keys}))
        edits += kept_as_drawn(design.root, [*entries(design.root, "cities"), keys])
        return PackChange("Add a city", edits, ("cities", len(cities)))

    def joined(self, design: Design, tool: Tool, first: str, second: str) -> PackChange:
        if tool == ROUTE:
            return new_route(map_of(design), first, second, self._marks(design).apart)
        return new_goal(map_of(design), first, second)

    def moved(self, design: Design, key: str, at: Point) -> PackChange:
        now, marks = map_of(design), self._marks(design)
        key, _, part = key.partition("/")
        if key not in now.cities and key not in now.routes:
            raise refusal("that is no longer on the map")
        thing, edits = design.things[key], list[Edit]()
        at = kept_inside(self._layout.input.area, at)
        if part == _NAME:
            side = label_side(marks.centres[key], at)
            return PackChange(
                f"Move the name {thing.name}", [Edit((*thing.path, "label"), side)], thing.path
            )
        if key in now.routes:
            start, end = (marks.centres[end] for end in now.ends(now.routes[key]))
            keys = square_keys(start, end, marks.shift(key), at)
        elif other := marks.city_near(at, but=key):
            return self.joined(design, ROUTE, key, other)
        else:
            hold = key in marks.unmoved and is_nudged(self._layout, marks.unmoved[key])
            index = list(now.cities).index(key)
            keys, edits = city_keys(self._with_land(now), self._job, self._layout, index, at, hold)
        edits += (Edit((*thing.path, name), value) for name, value in keys.items())
        return PackChange(f"Move {thing.name}", edits, thing.path)

    def _marks(self, design: Design) -> _MapMarks:
        return _MapMarks(self._drawn, self._layout, map_of(design))

    def _with_land(self, now: DesignMap) -> Content:
        """Add the drawn map's terrain, which affects the layout. Refuse if the picture is stale."""
        drawn = self._drawn.content
        if (drawn.geographic, drawn.map.wraps) != (now.content.geographic, now.content.map.wraps):
            raise refusal("the map is being laid out anew; try again when it is drawn")
        return replace(now.content, terrain=drawn.terrain)

    def _culprit(self, fault: Fault) -> str | None:
        for kind, number in fault.items:
            if kind in ("city", "name"):
                return list(self._drawn.cities)[number]
            if kind in ("square", "line", "tab"):
                return list(self._drawn.routes)[number]
        return None
