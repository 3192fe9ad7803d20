"""Finding the emptiest places on a map for its panels."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from generator.drawing.geometry import Box, Point, between
from generator.maps.layout.arrays import Floats
from generator.maps.layout.plan import PAIR_GAP, Link, Size, grouped

_INSET = 4.0
_JOIN_CLEARANCE = 1.5
_CELLS_ACROSS = 300
# A position costs its distance in millimetres from the panel's corner, plus these for each occupied
# square millimetre: under the panel, and within `_HALO` of it.
_COVERING, _CROWDING = 200.0, 0.6
_HALO = 12.0
# Using another corner costs as much as being this many millimetres from the preferred one.
_OTHER_SIDE = 70.0
_LINE_STRIDE = 5.0


class PanelWish(NamedTuple):
    """A panel's size and where it should go: `near` is a corner or, if `pinned`, its centre."""

    size: Size
    near: Point
    pinned: bool = False
    left_of: float = math.inf


class Panels(NamedTuple):
    """The panels' boxes, and whether every one that is not pinned found empty space."""

    boxes: tuple[Box, ...]
    clear: bool


def expected_boxes(cities: Sequence[Point], links: tuple[Link, ...], area: Box) -> list[Box]:
    """Estimate the room that a map will take, if its lines are straight."""
    boxes = [Box.around(city, 26, 18) for city in cities]
    for group in grouped(links):
        link = links[group[0]]
        start, end = cities[link.a], cities[link.b]
        end = end[0] + link.laps * area.width, end[1]
        across = abs(end[0] - start[0]) > abs(end[1] - start[1])
        wide = sum(links[number].size + PAIR_GAP for number in group)
        count = 1 + int(math.dist(start, end) / _LINE_STRIDE)
        for share, size in (
            (0.5, (link.size + 3, wide) if across else (wide, link.size + 3)),
            *((n / count, (_LINE_STRIDE, _LINE_STRIDE)) for n in range(1, count)),
        ):
            x, y = between(start, end, share)
            boxes.append(Box.around((area.x + (x - area.x) % area.width, y), *size))
    return boxes


def place_panels(
    wishes: Sequence[PanelWish],
    area: Box,
    joins: tuple[Sequence[float], Sequence[float]],
    taken: Iterable[Box],
    scenery: Iterable[Box] = (),
) -> Panels:
    """Put each panel in the emptiest place that is off the joins, avoiding scenery if it can."""
    grid = _CellGrid(area.grown(-_INSET))
    busy, scenic = grid.marked(taken), grid.marked(scenery)
    boxes = {n: pinned_box(wish, area) for n, wish in enumerate(wishes) if wish.pinned}
    clear = True
    for number, (size, near, pinned, left_of) in enumerate(wishes):
        if pinned:
            continue
        others = grid.marked(box.grown(2) for box in boxes.values())
        covered = grid.sums(busy + 100 * others, size)
        costs = _COVERING * covered + _CROWDING * grid.sums(busy, size, _HALO)
        costs += grid.sums(scenic, size) / 10
        for axis in (0, 1):
            starts = grid.room[axis] + grid.cell[axis] * np.arange(costs.shape[axis])
            middles = starts + size[axis] / 2
            offsets = np.abs(middles[:, None] - np.array(joins[axis]))
            astride = (offsets < size[axis] / 2 + _JOIN_CLEARANCE).any(axis=1)
            if axis == 0:
                astride |= starts + size[axis] > left_of
            opposite = 2 * area.centre[axis] - near[axis]
            away = np.minimum(abs(middles - near[axis]), abs(middles - opposite) + _OTHER_SIDE)
            costs += np.expand_dims(away + 1e9 * astride, 1 - axis)
        column, row = np.unravel_index(costs.round(3).argmin(), costs.shape)
        x, y = grid.room.x + column * grid.cell[0], grid.room.y + row * grid.cell[1]
        boxes[number] = Box(round(float(x), 2), round(float(y), 2), *size)
        clear = clear and covered[column, row] == 0
    return Panels(tuple(box for _, box in sorted(boxes.items())), bool(clear))


def pinned_box(wish: PanelWish, area: Box) -> Box:
    """Put a panel as near to its pin as the map's edges allow."""
    (x, y), room = wish.near, area.grown(-wish.size[0] / 2 - 1, -wish.size[1] / 2 - 1)
    centre = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
    return Box.around(centre, *wish.size)


class _CellGrid:
    """An area divided into cells, by column and row."""

    def __init__(self, room: Box) -> None:
        side = math.sqrt(room.width * room.height) / _CELLS_ACROSS
        self.room, self.shape = room, (round(room.width / side), round(room.height / side))
        self.cell = room.width / self.shape[0], room.height / self.shape[1]

    def marked(self, boxes: Iterable[Box]) -> Floats:
        cells, (across, down) = np.zeros(self.shape), self.cell
        for x, y, width, height in boxes:
            x, y = x - self.room.x, y - self.room.y
            columns = slice(max(0, int(x / across)), max(0, math.ceil((x + width) / across)))
            cells[columns, max(0, int(y / down)) : max(0, math.ceil((y + height) / down))] = 1
        return cells

    def sums(self, cells: Floats, size: Size, halo: float = 0) -> Floats:
        """Sum the marked area under a box and its halo at every position (a summed-area table)."""
        pad = round(halo / self.cell[0])
        wide, tall = (math.ceil(size[axis] / self.cell[axis]) + 2 * pad for axis in (0, 1))
        table = np.pad(cells, (pad + 1, pad)).cumsum(axis=0).cumsum(axis=1)
        strips = table[wide:] - table[:-wide]
        return np.asarray((strips[:, tall:] - strips[:, :-tall]) * math.prod(self.cell))
