"""Single faces with bleed for a print shop, and sheets of faces for a screen."""

import math
from collections.abc import Sequence

from generator.drawing.geometry import Box, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Paint, Rect, Shape
from generator.press.imposition import BLEED, Side


def upright(piece: Box) -> Box:
    """Stand a piece on its end, as print shops and Tabletop Simulator both take a wide card."""
    return Box(0, 0, min(piece[2:]), max(piece[2:]))


def _stood_upright(side: Side, piece: Box, cell: Box, bleed: float) -> Shape:
    wide = piece.width > piece.height
    transform = placed(cell.right, cell.y, angle=90) if wide else placed(cell.x, cell.y)
    area = piece.grown(bleed)
    return Group([Rect(area, Paint(side.ground)), *side.shapes], transform, [rounded(area)])


def with_bleed(side: Side, piece: Box) -> Page:
    """Put one face on a page of its own, with bleed all round."""
    cell = upright(piece).moved(BLEED, BLEED)
    return Page(
        cell.right + BLEED, cell.bottom + BLEED, [_stood_upright(side, piece, cell, BLEED + 1)]
    )


def contact_sheet(
    sides: Sequence[Side], piece: Box, most: tuple[int, int]
) -> tuple[Page, int, int]:
    """Put faces edge to edge in the grid nearest to square. Also gives its columns and rows."""
    cell = upright(piece)
    grids = [
        (columns, max(2, math.ceil(len(sides) / columns))) for columns in range(2, most[0] + 1)
    ]
    columns, rows = min(
        (grid for grid in grids if grid[1] <= most[1]),
        key=lambda grid: max(grid[0] * cell.width, grid[1] * cell.height),
    )
    shapes = [
        _stood_upright(
            side, piece, cell.moved(index % columns * cell.width, index // columns * cell.height), 0
        )
        for index, side in enumerate(sides)
    ]
    return Page(columns * cell.width, rows * cell.height, shapes), columns, rows


def without_bleed(side: Side, piece: Box) -> Page:
    """Put one face on a page of its own size."""
    cell = upright(piece)
    return Page(cell.width, cell.height, [_stood_upright(side, piece, cell, 0)])
