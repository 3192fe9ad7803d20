"""The collisions in a finished plan, from its exact geometry."""

from collections.abc import Iterator

import numpy as np
import shapely

from generator.drawing.geometry import Box
from generator.layout.plan import Collision, Cubic, LayoutInput, MapItem, Plan

# Room for outlines. With the second, which adds to it, there is room for the width of a line.
_BOX_MARGIN = 0.3
_LINE_MARGIN = 0.75
_JOIN_MARGIN = 0.5


def flattened(curve: Cubic) -> np.ndarray:
    t = np.linspace(0, 1, 48)[:, None]
    a, b, c, d = np.array(curve)
    flat: np.ndarray = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
    return flat


def tracks(plan: Plan) -> list[shapely.MultiLineString]:
    return [shapely.MultiLineString([flattened(part) for part in line]) for line in plan.lines]


def outline(box: Box) -> shapely.Polygon:
    return shapely.box(box.x, box.y, box.right, box.bottom)


def standing(given: LayoutInput, plan: Plan) -> dict[MapItem, Box]:
    """Everything that takes up room on the map."""
    sizes = [2 * station.radius for station in given.stations]
    return {
        **{
            MapItem("city", i): Box.around(at, sizes[i], sizes[i])
            for i, at in enumerate(plan.cities)
        },
        **{MapItem("name", i): box for i, box in enumerate(plan.names)},
        **{MapItem("square", i): box for i, box in enumerate(plan.squares)},
        **{MapItem("panel", i): box for i, box in enumerate(given.panels)},
    }


def collisions(given: LayoutInput, plan: Plan) -> tuple[Collision, ...]:
    boxes = standing(given, plan)
    things = list(boxes)
    tree = shapely.STRtree([outline(box.grown(_BOX_MARGIN)) for box in boxes.values()])
    found = [
        Collision(things[first], things[second])
        for first, second in tree.query(tree.geometries).T.tolist()
        if first < second
    ]
    lines = tracks(plan)
    for line, box in tree.query(lines, "dwithin", _LINE_MARGIN).T.tolist():
        link = given.links[line]
        own = (MapItem("square", line), MapItem("city", link.a), MapItem("city", link.b))
        if things[box] not in own:
            found.append(Collision(MapItem("line", line), things[box]))
    room = outline(given.area.grown(0.05))
    found += [
        Collision(MapItem("line", index), MapItem("edge"))
        for index, line in enumerate(lines)
        if not room.covers(line)
    ]
    for thing, box in boxes.items():
        if not room.covers(outline(box)):
            found.append(Collision(thing, MapItem("edge")))
        elif on_join(given, box):
            found.append(Collision(thing, MapItem("join")))
    return tuple(sorted([*found, *_signposts(given, plan)]))


def on_join(given: LayoutInput, box: Box) -> bool:
    box = box.grown(_JOIN_MARGIN)
    return any(box.x < x < box.right for x in given.joins_x) or any(
        box.y < y < box.bottom for y in given.joins_y
    )


def _signposts(given: LayoutInput, plan: Plan) -> Iterator[Collision]:
    tabs = {
        MapItem("tab", index): Box.around((given.area.x, plan.lines[index][1][0][1]), 1, link.tab)
        for index, link in enumerate(given.links)
        if link.laps
    }
    for thing, box in tabs.items():
        if box.y < given.area.y or box.bottom > given.area.bottom:
            yield Collision(thing, MapItem("edge"))
        if on_join(given, box):
            yield Collision(thing, MapItem("join"))
        yield from (Collision(thing, t) for t, b in tabs.items() if thing < t and box.meets(b))
