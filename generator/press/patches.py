"""Where two boards differ, found in their pixels, and the patches that turn one into the other."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from generator.drawing.geometry import INCH, Box, placed
from generator.drawing.likeness import Likeness, essential
from generator.drawing.paths import rounded
from generator.drawing.png import render_images
from generator.drawing.scene import Group, Page, Shape, bounds

_PIXELS_A_MM, _CELL_MM = 4, 2
# A colour that differs by less than this, of 255, is not seen to.
_VISIBLE = 12
# A patch has this much of what is unchanged round it, to line it up by.
_RIM = 2.5
_LARGEST, _MOST_PATCHES, _MOST_SHARE = 150.0, 10, 0.4


def cut_from(board: Sequence[Shape], area: Box) -> Shape:
    """Draw an area of a board, from the area's top left corner."""
    shown = [shape for shape in board if bounds(shape).grown(1).meets(area)]
    return Group(shown, placed(-area.x, -area.y), [rounded(area)])


def patches_for(
    old: Page, new: Page, areas: Sequence[Box], things: Sequence[Box]
) -> Iterator[list[Box] | None]:
    """Give the patches for each sheet's area, or None where it is better printed again.

    Any of the `things`, such as squares, that is changed at all is patched whole.
    """
    likeness, boards = Likeness(), [essential(old.shapes), essential(new.shapes)]
    before, after = ({likeness([shape]): shape for shape in board} for board in boards)
    doubtful = [bounds((before | after)[key]).grown(2) for key in before.keys() ^ after.keys()]
    for area in areas:
        if not any(map(area.meets, doubtful)):
            yield []
            continue
        pages = [Page(area.width, area.height, [cut_from(board, area)]) for board in boards]
        cells = _changed_cells(pages, area)
        touched = [thing for thing in things if any(map(thing.grown(-1).meets, cells))]
        patches = _merged(_whole(box.grown(_RIM)).within(area) for box in (*cells, *touched))
        covered = sum(patch.width * patch.height for patch in patches)
        is_enough = (
            len(patches) <= _MOST_PATCHES
            and covered <= _MOST_SHARE * area.width * area.height
            and all(max(patch[2:]) <= _LARGEST for patch in patches)
        )
        yield sorted(patches, key=lambda patch: (patch.y, patch.x)) if is_enough else None


def _changed_cells(pages: Sequence[Page], area: Box) -> list[Box]:
    """Give each run of small cells in which two pages differ."""
    first, second = (
        np.asarray(image.convert("RGB"), dtype=np.int16)
        for image in render_images(pages, _PIXELS_A_MM * INCH)
    )
    # A very large page has fewer pixels to the millimetre.
    step = _CELL_MM * first.shape[1] / area.width
    ys, xs = np.nonzero(np.abs(first - second).max(axis=2) > _VISIBLE)
    changed = np.zeros(
        (math.ceil(area.height / _CELL_MM) + 1, math.ceil(area.width / _CELL_MM) + 3)
    )
    changed[(ys / step).astype(int), (xs / step).astype(int) + 1] = 1
    rows, columns = np.nonzero(np.diff(changed))
    return [
        Box(start * _CELL_MM, row * _CELL_MM, (end - start) * _CELL_MM, _CELL_MM).moved(*area[:2])
        for row, start, end in zip(
            rows[::2].tolist(), columns[::2].tolist(), columns[1::2].tolist(), strict=True
        )
    ]


def _whole(box: Box) -> Box:
    """Round a box outwards to whole millimetres."""
    corners = (math.floor(box.x), math.floor(box.y)), (math.ceil(box.right), math.ceil(box.bottom))
    return Box.holding(corners)


def _merged(boxes: Iterable[Box]) -> list[Box]:
    """Join boxes that touch, or nearly do, until none does."""
    apart: list[Box] = []
    for box in boxes:
        while near := [other for other in apart if other.grown(_RIM).meets(box)]:
            apart = [other for other in apart if other not in near]
            box = Box.holding(corner for each in (box, *near) for corner in each.corners)
        apart.append(box)
    return apart
