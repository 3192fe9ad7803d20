"""The collisions in a finished plan, from its exact geometry."""

from collections.abc import Iterator

import numpy as np
import shapely

from generator.drawing.geometry import Box
from generator.layout.brief import Brief, Collision, Cubic, Plan, Thing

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


def standing(brief: Brief, plan: Plan) -> dict[Thing, Box]:
    """Everything that takes up room on the map."""
    sizes = [2 * station.radius for station in brief.stations]
    return {
        **{
            Thing("city", i): Box.around(at, sizes[i], sizes[i]) for i, at in enumerate(plan.cities)
        },
        **{Thing("name", i): box for i, box in enumerate(plan.names)},
        **{Thing("square", i): box for i, box in enumerate(plan.squares)},
        **{Thing("furniture", i): box for i, box in enumerate(brief.furniture)},
    }


def collisions(brief: Brief, plan: Plan) -> tuple[Collision, ...]:
    boxes = standing(brief, plan)
    things = list(boxes)
    tree = shapely.STRtree([outline(box.grown(_BOX_MARGIN)) for box in boxes.values()])
    found = [
        Collision(things[first], things[second])
        for first, second in tree.query(tree.geometries).T.tolist()
        if first < second
    ]
    lines = tracks(plan)
    for line, box in tree.query(lines, "dwithin", _LINE_MARGIN).T.tolist():
        link = brief.links[line]
        own = (Thing("square", line), Thing("city", link.a), Thing("city", link.b))
        if things[box] not in own:
            found.append(Collision(Thing("line", line), things[box]))
    room = outline(brief.area.grown(0.05))
    found += [
        Collision(Thing("line", index), Thing("edge"))
        for index, line in enumerate(lines)
        if not room.covers(line)
    ]
    for thing, box in boxes.items():
        if not room.covers(outline(box)):
            found.append(Collision(thing, Thing("edge")))
        elif on_join(brief, box):
            found.append(Collision(thing, Thing("join")))
    return tuple(sorted([*found, *_signposts(brief, plan)]))


def on_join(brief: Brief, box: Box) -> bool:
    box = box.grown(_JOIN_MARGIN)
    return any(box.x < x < box.right for x in brief.joins_x) or any(
        box.y < y < box.bottom for y in brief.joins_y
    )


def _signposts(brief: Brief, plan: Plan) -> Iterator[Collision]:
    tabs = {
        Thing("tab", index): Box.around((brief.area.x, plan.lines[index][1][0][1]), 1, link.tab)
        for index, link in enumerate(brief.links)
        if link.laps
    }
    for thing, box in tabs.items():
        if box.y < brief.area.y or box.bottom > brief.area.bottom:
            yield Collision(thing, Thing("edge"))
        if on_join(brief, box):
            yield Collision(thing, Thing("join"))
        yield from (Collision(thing, t) for t, b in tabs.items() if thing < t and box.meets(b))
