"""The keys that make a city, a name or a square land where it was let go."""

import math
from dataclasses import replace

from generator.drawing.geometry import Box, Point
from generator.games.barrakesh.pack.keys import LABEL_SIDES
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.board_map import spread_map
from generator.games.barrakesh.rules.content import City, Content
from generator.games.barrakesh.screens.unfinished import padded
from generator.source.editing import Edit

# A city that would land within this many millimetres of the drop needs no spot on the board.
_NEAR_ENOUGH = 1.5


def kept_inside(area: Box, at: Point) -> Point:
    """Return the nearest point on the map. A planet's right edge is also its left."""
    return min(max(at[0], area.x), area.right - 0.2), min(max(at[1], area.y), area.bottom)


def city_keys(
    content: Content, layout: BoardLayout, index: int, at: Point, hold: bool
) -> tuple[dict[str, float], list[Edit]]:
    """Put a city on the ground under `at`, held there if asked or if the spread would move it.

    An `index` past the last is a new city. Returns its keys, and edits that keep the board still.
    """
    before, place = layout.projection, layout.projection.place(at)
    values = dict(zip(("lat", "lon") if content.geographic else ("x", "y"), place, strict=True))
    cities = list(content.cities)
    cities[index : index + 1] = [
        replace(cities[index], at=place) if index < len(cities) else City("", place)
    ]
    after = spread_map(padded(replace(content, cities=tuple(cities))), None)
    if hold or cities[index].spot or math.dist(after.projection.cities[index], at) > _NEAR_ENOUGH:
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
    """Say whether the layout has moved a city on from where the spread put it."""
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
