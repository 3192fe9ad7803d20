"""The edits that clicks and drags on the map make: new routes and goals, and new positions."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box, Point
from generator.games.barrakesh.pack.coordinates import unsaid_keys
from generator.games.barrakesh.pack.keys import LABEL_SIDES
from generator.games.barrakesh.pack.preview import preview_of
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.board_map import spread_map
from generator.games.barrakesh.rules.content import City, Content, Goal, Route, span_and_laps
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.suits import SUITS
from generator.games.barrakesh.screens.board import padded
from generator.source.editing import END, Edit
from generator.source.names import fold_name
from generator.source.values import LocatedMap, entries
from generator.widgets.controls.messages import refusal
from generator.widgets.design_screen import Design, PackChange, Tool
from generator.widgets.forms import cell, items

CITY = Tool("City", "add_location_alt", "Click where the new city is to be.")
ROUTE = Tool(
    "Route",
    "timeline",
    "Drag from one city to another, or click both.",
    "Now click the city at the other end.",
)
GOAL = Tool("Goal", "flag", "Click the two cities to be joined.", "Now click the second city.")
# The pips of a map's first route, and the most that any new route is given.
_USUAL_PIPS, _MOST_PIPS = 3, 6
_USUAL_POINTS = 8
# A city that would land within this many millimetres of the drop needs no spot on the board.
_NEAR_ENOUGH = 1.5


class DesignMap:
    """One version of a map: its cities, routes and goals by id, in the order of `content`."""

    def __init__(self, design: Design, content: Content) -> None:
        self.design, self.content = design, content
        cities, routes, goals = (self._ids(key) for key in ("cities", "routes", "goals"))
        self.cities: dict[str, City] = dict(zip(cities, content.cities, strict=True))
        self.routes: dict[str, Route] = {routes[route.index]: route for route in content.routes}
        self.goals: dict[str, Goal] = {goals[goal.index]: goal for goal in content.goals}
        self._by_name = {city.name: key for key, city in self.cities.items()}

    def ends(self, link: Route | Goal) -> tuple[str, str]:
        """Return the ids of a route's or a goal's cities."""
        return self._by_name[link.a], self._by_name[link.b]

    def _ids(self, key: str) -> list[str]:
        """Content passes over whatever in a list is not a mapping."""
        listed = enumerate(items(self.design.root, key))
        return [self.design.ids[key, n] for n, entry in listed if isinstance(entry, LocatedMap)]


@lru_cache(maxsize=1)
def map_of(design: Design) -> DesignMap:
    """Read a version quickly, without its terrain."""
    return DesignMap(design, preview_of(design.root))


def new_route(
    now: DesignMap, first: str, second: str, apart: Callable[[str, str], float]
) -> PackChange:
    """Join two cities, at a cost in step with the other routes, in the suit least asked for."""
    content, (a, b) = now.content, _names(now, first, second)
    twins = [route for route in content.routes if set(now.ends(route)) == {first, second}]
    if len(twins) > 1:
        raise refusal(f"{a} - {b} is a double already, and two routes are the most")
    entry: dict[str, object] = {
        "between": [a, b],
        "cost": twins[0].cost if twins else _cost(now, apart(first, second), apart),
        "suit": _suit(content.routes, twins),
    }
    span, _ = span_and_laps(now.cities[first].at[1], now.cities[second].at[1], None)
    if content.map.wraps and abs(span) == 180:
        entry["heading"] = "east"
    return _added(now, "routes", f"Add the route {a} - {b}", entry)


def new_goal(now: DesignMap, first: str, second: str) -> PackChange:
    """Make a goal of two cities, worth the pips of its cheapest path."""
    a, b = _names(now, first, second)
    if any(set(now.ends(goal)) == {first, second} for goal in now.goals.values()):
        raise refusal(f"{a} - {b} is a goal already")
    path = Network(now.content.routes).cheapest(now.cities[first].name, now.cities[second].name)
    entry = {"between": [a, b], "points": path.pips if path else _USUAL_POINTS}
    return _added(now, "goals", f"Add the goal {a} - {b}", entry)


def kept_as_drawn(root: LocatedMap, cities: Sequence[Mapping[str, object]]) -> list[Edit]:
    """Write out the map's settings, if these cities would make their defaults ambiguous."""
    if unsaid_keys(root, entries(root, "cities")):
        return []
    typed = [{key: str(value) for key, value in city.items()} for city in cities]
    return [Edit(("map", key), value) for key, value in unsaid_keys(root, typed).items()]


def _names(now: DesignMap, *cities: str) -> list[str]:
    """Return cities' names as they are written, if those will mean them and no others."""
    design = now.design
    names = [cell(design.root, *design.things[key].path, "name") for key in cities]
    taken = Counter(fold_name(cell(entry, "name")) for entry in items(design.root, "cities"))
    if not all(name and taken[fold_name(name)] == 1 for name in names):
        raise refusal("first give each of the two cities a name of its own")
    return names


def _cost(now: DesignMap, length: float, apart: Callable[[str, str], float]) -> int:
    rules = now.content.rules
    rates = [r.cost / max(1, apart(*now.ends(r))) for r in now.content.routes]
    cost = statistics.median(rates) * length if rates else _USUAL_PIPS * rules.points_per_pip
    return max(1, min(round(cost), min(_MOST_PIPS, rules.stash_pips) * rules.points_per_pip))


def _suit(routes: tuple[Route, ...], twins: list[Route]) -> str:
    demand: Counter[str] = Counter()
    for route in routes:
        demand[route.suit] += route.cost
    free = [suit for suit in SUITS if all(twin.suit != suit for twin in twins)]
    return min(free, key=demand.__getitem__)


def _added(now: DesignMap, key: str, label: str, entry: object) -> PackChange:
    return PackChange(label, [Edit((key, END), entry)], (key, len(items(now.design.root, key))))


def kept_inside(area: Box, at: Point) -> Point:
    """Return the nearest point on the map. A planet's right edge is also its left."""
    return min(max(at[0], area.x), area.right - 0.2), min(max(at[1], area.y), area.bottom)


def city_keys(
    content: Content, job: PrintJob, layout: BoardLayout, index: int, at: Point, hold: bool
) -> tuple[dict[str, float], list[Edit]]:
    """Place a city at a point, and pin it there if `hold` or if the layout would move it.

    An `index` past the last is a new city. Returns its keys, and edits that keep the board still.
    """
    before, place = layout.projection, layout.projection.place(at)
    values = dict(zip(("lat", "lon") if content.geographic else ("x", "y"), place, strict=True))
    if before.picture:
        return values, []
    cities = list(content.cities)
    cities[index : index + 1] = [
        cities[index]._replace(at=place) if index < len(cities) else City("", place)
    ]
    after = spread_map(padded(replace(content, cities=tuple(cities))), job)
    homes = after.kept.homes if after.kept else after.projection.cities
    if hold or cities[index].spot or math.dist(homes[index], at) > _NEAR_ENOUGH:
        area = before.area
        values["across"] = round((at[0] - area.x) / area.width, 4)
        values["down"] = round((at[1] - area.y) / area.height, 4)
    edits = []
    if after.tiling != layout.tiling:
        edits.append(Edit(("map", "sheets"), f"{layout.tiling.columns}x{layout.tiling.rows}"))
    if (after.tiling, after.projection.turn) != (layout.tiling, before.turn) and not before.wraps:
        edits.append(Edit(("map", "turn"), round(before.turn)))
    if before.wraps and after.projection.west != before.west:
        edits.append(Edit(("map", "edge"), before.west))
    return values, edits


def is_nudged(layout: BoardLayout, index: int) -> bool:
    """Say whether placing the lines moved a city away from its first position."""
    return math.dist(layout.input.stations[index].home, layout.plan.cities[index]) > _NEAR_ENOUGH


def label_side(city: Point, at: Point) -> str:
    """Name the side of a city that a point is on."""
    eighths = round(math.atan2(city[1] - at[1], at[0] - city[0]) / math.tau * len(LABEL_SIDES))
    return LABEL_SIDES[eighths % len(LABEL_SIDES)]


def square_keys(start: Point, end: Point, shift: float, at: Point) -> dict[str, float]:
    """Put a route's square at a point. `shift` carries `end` across a planet's edge."""
    (ax, ay), (x, y) = start, at
    dx, dy = end[0] + shift - ax, end[1] - ay
    x = min((x, x + shift), key=lambda each: abs(each - ax - dx / 2))
    squared = dx * dx + dy * dy or 1
    along = min(0.9, max(0.1, ((x - ax) * dx + (y - ay) * dy) / squared))
    bend = ((x - ax) * dy - (y - ay) * dx) / squared / (4 * along * (1 - along))
    return {"along": round(along, 2), "bend": round(min(1, max(-1, bend)), 2)}


def square_point(start: Point, end: Point, along: float, bend: float) -> Point:
    """Say where those keys put a square."""
    dx, dy, aside = end[0] - start[0], end[1] - start[1], bend * 4 * along * (1 - along)
    return start[0] + dx * along + dy * aside, start[1] + dy * along - dx * aside
