"""Finding room for what may go anywhere: panels before the layout, captions after it."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from generator.drawing.geometry import Box, Point, placed
from generator.layout import audit
from generator.layout.plan import LayoutInput, Plan

_PANEL_INSET = 4.0
_PANEL_STRIDE = 6.0


def emptiest_spot(
    layout_input: LayoutInput, size: tuple[float, float], within: Box, near: Point
) -> Box:
    """Find a place for a panel along the border of `within`, as far from the routes as can be."""
    homes = np.array([station.home for station in layout_input.stations])
    starts = homes[[link.a for link in layout_input.links]]
    ends = homes[[link.b for link in layout_input.links]]
    ends[:, 0] += [link.laps * layout_input.area.width for link in layout_input.links]
    points = np.concatenate([starts + (ends - starts) * t for t in np.linspace(0, 1, 7)] + [homes])
    points[:, 0] = (
        layout_input.area.x + (points[:, 0] - layout_input.area.x) % layout_input.area.width
    )

    def cost(box: Box) -> tuple[bool, float]:
        gaps = (np.abs(points - box.centre) - (box.width / 2, box.height / 2)).max(axis=1)
        crowd = float((np.maximum(0, 22 - gaps) ** 2).sum())
        blocked = audit.on_join(layout_input, box.grown(2)) or any(
            box.grown(2).meets(other) for other in layout_input.panels
        )
        return blocked, crowd + abs(box.centre[0] - near[0]) + abs(box.centre[1] - near[1])

    return min(_border_spots(layout_input.area.grown(-_PANEL_INSET), within, size), key=cost)


def _border_spots(area: Box, within: Box, size: tuple[float, float]) -> Iterator[Box]:
    room = area.within(within)
    xs, ys = (
        np.linspace(low, low + slack, max(2, int(slack / _PANEL_STRIDE))).round(2).tolist()
        for low, slack in ((room.x, room.width - size[0]), (room.y, room.height - size[1]))
    )
    yield from (Box(x, y, *size) for x in xs for y in (ys[0], ys[-1]))
    sides = (xs[0], xs[-1]) if room.right >= area.right else (xs[0],)
    yield from (Box(x, y, *size) for x in sides for y in ys)


class FreeSpace:
    """The parts of a finished map on which nothing stands."""

    def __init__(self, layout_input: LayoutInput, plan: Plan, scenery: Sequence[Box]) -> None:
        self._brief = layout_input
        boxes = [
            audit.outline(box) for box in (*audit.standing(layout_input, plan).values(), *scenery)
        ]
        self._taken = shapely.STRtree([*boxes, *audit.tracks(plan)])
        self._captions: list[shapely.Polygon] = []

    def claim(self, wanted: Point, size: Sequence[float], angle: float, roam: int) -> Point | None:
        """Take the free spot nearest to `wanted` for a turned box, if any is within `roam`."""
        turn = placed(0, 0, angle=angle)
        corners = np.array([turn.apply(c) for c in Box.around((0, 0), *size).corners])
        steps = np.arange(-roam, roam + 0.1, max(1, roam / 8))
        offsets = np.array([(x, y) for x in steps for y in steps])
        distances = (offsets * offsets).sum(axis=1)
        order = np.argsort(distances, kind="stable")
        centres = offsets[order[distances[order] <= roam * roam]] + wanted
        shapes = np.asarray(shapely.polygons(centres[:, None, :] + corners))
        free = shapely.covers(audit.outline(self._brief.area.grown(-1)), shapes)
        free[self._taken.query(shapes, "dwithin", 1.4)[0]] = False
        for centre, shape in zip(centres[free].tolist(), shapes[free], strict=True):
            left, top, right, bottom = shape.bounds
            clear = not audit.on_join(self._brief, Box(left, top, right - left, bottom - top))
            if clear and not any(shape.distance(other) < 1 for other in self._captions):
                self._captions.append(shape)
                return centre[0], centre[1]
        return None
