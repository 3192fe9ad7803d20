"""The edits that make a dragged city, name or square land where it was let go."""

import math
from dataclasses import replace

from generator.drawing.geometry import Point
from generator.games.barrakesh.pack.keys import LABEL_SIDES
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.board_map import spread_map
from generator.games.barrakesh.rules.content import Content
from generator.source.editing import Edit

# A city that would land within this many millimetres of the drop needs no spot on the board.
_NEAR_ENOUGH = 1.5


def dropped(content: Content, layout: BoardLayout, kind: str, index: int, at: Point) -> list[Edit]:
    """Work out the keys that put the city, name or square of this index at a point."""
    area = layout.input.area
    at = min(max(at[0], area.x), area.right - 0.2), min(max(at[1], area.y), area.bottom)
    if kind == "city":
        return _city(content, layout, index, at)
    if kind == "name":
        x, y = layout.plan.cities[index]
        eighths = round(math.atan2(y - at[1], at[0] - x) / math.tau * len(LABEL_SIDES))
        return [Edit(("cities", index, "label"), LABEL_SIDES[eighths % len(LABEL_SIDES)])]
    return _square(layout, index, at)


def _city(content: Content, layout: BoardLayout, index: int, at: Point) -> list[Edit]:
    """Move a city to the ground under `at`, and hold it there if the spread would take it away."""
    before, place = layout.projection, layout.projection.place(at)
    keys = ("lat", "lon") if content.geographic else ("x", "y")
    values = dict(zip(keys, place, strict=True))
    cities = list(content.cities)
    cities[index] = replace(cities[index], at=place)
    after = spread_map(replace(content, cities=tuple(cities)), None)
    nudged = math.dist(layout.input.stations[index].home, layout.plan.cities[index])
    missed = math.dist(after.projection.cities[index], at)
    if cities[index].spot or max(nudged, missed) > _NEAR_ENOUGH:
        area = before.area
        values["across"] = round((at[0] - area.x) / area.width, 4)
        values["down"] = round((at[1] - area.y) / area.height, 4)
    edits = [Edit(("cities", index, key), value) for key, value in values.items()]
    # Nor may the board change under it.
    if after.tiling != layout.tiling:
        edits.append(Edit(("map", "sheets"), f"{layout.tiling.columns}x{layout.tiling.rows}"))
    if (after.tiling, after.projection.turn) != (layout.tiling, before.turn) and not before.wraps:
        edits.append(Edit(("map", "turn"), round(before.turn)))
    if before.wraps and after.projection.west != before.west:
        edits.append(Edit(("map", "edge"), before.west))
    return edits


def _square(layout: BoardLayout, index: int, at: Point) -> list[Edit]:
    link, width, (x, y) = layout.input.links[index], layout.input.area.width, at
    (ax, ay), (bx, by) = layout.plan.cities[link.a], layout.plan.cities[link.b]
    dx, dy = bx + link.laps * width - ax, by - ay
    x = min((x, x + link.laps * width), key=lambda each: abs(each - ax - dx / 2))
    squared = dx * dx + dy * dy or 1
    along = min(0.9, max(0.1, ((x - ax) * dx + (y - ay) * dy) / squared))
    bend = ((x - ax) * dy - (y - ay) * dx) / squared / (4 * along * (1 - along))
    return [
        Edit(("routes", index, "along"), round(along, 2)),
        Edit(("routes", index, "bend"), round(min(1, max(-1, bend)), 2)),
    ]
