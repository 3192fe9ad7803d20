"""Finding room for captions on a finished map."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import Box, Point, placed
from generator.maps.layout.arrays import Floats
from generator.maps.layout.measures import line_shapes, occupied_boxes, on_join, outline
from generator.maps.layout.plan import LayoutInput, Plan

# A caption's clearance in millimetres: from a box, a line's centre, scenery and another caption.
_FROM_BOX, _FROM_LINE, _FROM_SCENERY, _FROM_CAPTION = 1.2, 2.2, 0.4, 1.0


@cache
def _offsets(roam: int) -> Floats:
    """List steps from a place to those within `roam` of it, nearest first."""
    steps = np.arange(-roam, roam + 0.1, max(1, roam / 10))
    offsets = np.array([(x, y) for x in steps for y in steps])
    distances = (offsets * offsets).sum(axis=1)
    order = np.argsort(distances, kind="stable")
    nearest: Floats = offsets[order[distances[order] <= roam * roam]]
    return nearest


def _corners(size: Sequence[float], angle: float) -> Floats:
    turn = placed(0, 0, angle=angle)
    return np.array([turn.apply(corner) for corner in Box.around((0, 0), *size).corners])


def _upright_core(corners: Floats, size: Sequence[float], angle: float) -> Floats:
    """Return the half width and half height of an upright box that fits in a turned one."""
    bounds: Floats = corners.max(axis=0)
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    needed = 2 * np.array([[cos, sin], [sin, cos]]) @ bounds
    return bounds * float((np.array(size) / np.maximum(needed, 1e-9)).min())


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
        boxes = [outline(box) for box in occupied_boxes(layout_input, plan).values()]
        self._game = [
            (shapely.STRtree(boxes), _FROM_BOX),
            (shapely.STRtree(line_shapes(plan)), _FROM_LINE),
        ]
        self._scenery = relief, shores
        self.claimed: list[shapely.Polygon] = []
        self._cores = np.empty((0, 2, 2))
        """The middle and the half size of an upright box within each claim."""

    @cached_property
    def _relief_and_shores(self) -> list[tuple[shapely.STRtree, float]]:
        return [(shapely.STRtree(list(each)), _FROM_SCENERY) for each in self._scenery]

    def reclaim(self, centre: Point, size: Sequence[float], angle: float, new_ground: bool) -> bool:
        """Reserve a caption's earlier place, unless something has come too near to it."""
        corners = _corners(size, angle)
        shape = shapely.Polygon(corners + centre)
        taken = [*self._game, *(self._relief_and_shores if new_ground else ())]
        return (
            outline(self._input.area).covers(shape)
            and not any(tree.query(shape, "dwithin", gap / 2).size for tree, gap in taken)
            and self._reserve(shape, centre, _upright_core(corners, size, angle))
        )

    def claim(
        self,
        wanted: Point,
        size: Sequence[float],
        angle: float,
        roam: int,
        within: BaseGeometry | None = None,
        over_shores: bool = False,
    ) -> Point | None:
        """Reserve room for a rotated box, as near to `wanted` as possible, and return its centre.

        Returns None if there is no room within `roam` millimetres.
        """
        corners = _corners(size, angle)
        room = self._input.area.grown(-1 - corners[:, 0].max(), -1 - corners[:, 1].max())
        centres = _offsets(roam) + wanted
        centres = centres[((centres >= room[:2]) & (centres <= (room.right, room.bottom))).all(1)]
        core = _upright_core(corners, size, angle)
        centres = self._off_claims(centres, core, wanted, roam)
        if not len(centres):
            return None
        if within is not None:
            shapely.prepare(within)
            centres = centres[shapely.contains_xy(within, *centres.T)]
        shapes = np.asarray(shapely.polygons(centres[:, None, :] + corners))
        free = np.ones(len(shapes), dtype=bool)
        for tree, clearance in [*self._game, *self._relief_and_shores[: 1 if over_shores else 2]]:
            left = np.flatnonzero(free)
            free[left[tree.query(shapes[left], "dwithin", clearance)[0]]] = False
        for centre, shape in zip(centres[free].tolist(), shapes[free], strict=True):
            if self._reserve(shape, (centre[0], centre[1]), core):
                return centre[0], centre[1]
        return None

    def _reserve(self, shape: shapely.Polygon, centre: Point, core: Floats) -> bool:
        x, y, right, bottom = shape.bounds
        if on_join(self._input, Box(x, y, right - x, bottom - y)):
            return False
        if (shapely.distance(shape, self.claimed) < _FROM_CAPTION).any():
            return False
        self.claimed.append(shape)
        self._cores = np.append(self._cores, [[np.array(centre), core]], axis=0)
        return True

    def _off_claims(self, centres: Floats, core: Floats, wanted: Point, roam: int) -> Floats:
        """Drop the centres that surely overlap a claim, before the slower exact test."""
        middles, reaches = self._cores[:, 0], self._cores[:, 1] + core + _FROM_CAPTION / 2
        near = (np.abs(middles - wanted) < reaches + roam).all(axis=1)
        across, down = (
            np.abs(centres[:, None, axis] - middles[near, axis]) < reaches[near, axis]
            for axis in (0, 1)
        )
        return centres[~(across & down).any(axis=1)]
