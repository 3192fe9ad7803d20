"""Finding room for captions on a finished map."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import Box, Point, placed
from generator.layout.arrays import Floats
from generator.layout.collisions import line_shapes, on_join, outline, standing
from generator.layout.plan import LayoutInput, Plan

# How far a caption keeps from a box, from the middle of a line, and from scenery.
_FROM_BOX, _FROM_LINE, _FROM_SCENERY = 1.2, 2.2, 0.4


@cache
def _offsets(roam: int) -> Floats:
    """List steps from a place to those within `roam` of it, nearest first."""
    steps = np.arange(-roam, roam + 0.1, max(1, roam / 10))
    offsets = np.array([(x, y) for x in steps for y in steps])
    distances = (offsets * offsets).sum(axis=1)
    order = np.argsort(distances, kind="stable")
    nearest: Floats = offsets[order[distances[order] <= roam * roam]]
    return nearest


class FreeSpace:
    """The parts of a finished map on which nothing stands."""

    def __init__(
        self,
        layout_input: LayoutInput,
        plan: Plan,
        relief: Iterable[BaseGeometry],
        shores: Iterable[BaseGeometry],
    ):
        self._input = layout_input
        boxes = [outline(box) for box in standing(layout_input, plan).values()]
        self._taken = [
            (shapely.STRtree(boxes), _FROM_BOX),
            (shapely.STRtree(line_shapes(plan)), _FROM_LINE),
            (shapely.STRtree(list(relief)), _FROM_SCENERY),
        ]
        self._shores = shapely.STRtree(list(shores)), _FROM_SCENERY
        self.claimed: list[shapely.Polygon] = []

    def claim(
        self,
        wanted: Point,
        size: Sequence[float],
        angle: float,
        roam: int,
        within: BaseGeometry | None = None,
        over_shores: bool = False,
    ) -> Point | None:
        """Take the free spot nearest to `wanted` for a turned box, if any is within `roam`."""
        turn = placed(0, 0, angle=angle)
        corners = np.array([turn.apply(c) for c in Box.around((0, 0), *size).corners])
        room = self._input.area.grown(-1 - corners[:, 0].max(), -1 - corners[:, 1].max())
        centres = _offsets(roam) + wanted
        centres = centres[((centres >= room[:2]) & (centres <= (room.right, room.bottom))).all(1)]
        if within is not None:
            centres = centres[shapely.contains_xy(within, *centres.T)]
        shapes = np.asarray(shapely.polygons(centres[:, None, :] + corners))
        free = np.ones(len(shapes), dtype=bool)
        for tree, clearance in self._taken if over_shores else [*self._taken, self._shores]:
            left = np.flatnonzero(free)
            free[left[tree.query(shapes[left], "dwithin", clearance)[0]]] = False
        for centre, shape in zip(centres[free].tolist(), shapes[free], strict=True):
            x, y, right, bottom = shape.bounds
            clear = not on_join(self._input, Box(x, y, right - x, bottom - y))
            if clear and not any(shape.distance(other) < 1 for other in self.claimed):
                self.claimed.append(shape)
                return centre[0], centre[1]
        return None
