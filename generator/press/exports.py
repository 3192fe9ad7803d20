"""Single faces with bleed for a print shop, and sheets of faces for a screen."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from generator.drawing.geometry import Box, Transform, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Paint, Path, Rect, Shape, Symbol, Use, bounds
from generator.press.imposition import BLEED, Side

# Art is drawn to BLEED, and is trusted to a little short of that.
_OWN_BLEED = BLEED - 0.2


def upright(piece: Box) -> Box:
    """Stand a piece on its end, as print shops and Tabletop Simulator both take a wide card."""
    return Box(0, 0, min(piece[2:]), max(piece[2:]))


def edge_colour(page: Page) -> str | None:
    """Return the colour of a page's border: the topmost fill that reaches all its edges."""
    inside = Box(0, 0, page.width, page.height).grown(-0.01).corners
    for shape in reversed(page.shapes):
        fill = shape.paint.fill if isinstance(shape, Path | Rect) else None
        if fill and all(map(bounds(shape).holds, inside)):
            return fill
    return None


def face_page(side: Side, piece: Box, bleed: float = 0, stood_up: bool = False) -> Page:
    """Put one face on a page of its own, with `bleed` all round."""
    width, height = (upright(piece) if stood_up else piece)[2:]
    trim = Box(bleed, bleed, width, height)
    # A face with no ground is a shape on white paper, which has nothing to carry on.
    mirrored = bleed > BLEED + 0.01 and side.ground is not None
    shapes = [_face(side, piece, trim, bleed + 1, mirrored)]
    return Page(trim.right + bleed, trim.bottom + bleed, shapes, side.name, trim=trim, bleed=bleed)


def _face(side: Side, piece: Box, cell: Box, reach: float, mirrored: bool = False) -> Shape:
    """Draw a face in a cell, turned if the cell is, and cut off `reach` beyond it."""
    turned = cell.width != piece.width
    transform = placed(cell.right, cell.y, angle=90) if turned else placed(cell.x, cell.y)
    area, shapes = piece.grown(reach), side.shapes
    if side.bleed and reach:
        shapes = [*side.bleed, Rect(piece.grown(-0.2), Paint(side.ground)), *shapes]
    if mirrored and not all(map(piece.grown(1).holds, bounds(Group(shapes)).corners)):
        shapes = list(_with_mirrored_bleed(shapes, piece, reach))
    return Group([Rect(area, Paint(side.ground)), *shapes], transform, [rounded(area)])


def _with_mirrored_bleed(shapes: Sequence[Shape], piece: Box, reach: float) -> Iterator[Shape]:
    """Extend art to `reach` beyond the cut, by mirroring and stretching its own bleed."""
    own, art = piece.grown(_OWN_BLEED), Symbol(shapes, piece.grown(BLEED))
    width = reach - _OWN_BLEED
    stretch = max(1, width / (_OWN_BLEED - 0.3))

    def bands(start: float, end: float) -> list[tuple[float, float, float, float]]:
        """List where each band starts, its length, and the scale and shift of the art in it."""
        return [
            (start - width, width + 0.1, -stretch, start * (1 + stretch)),
            (end - 0.1, width + 0.1, -stretch, end * (1 + stretch)),
            (start, end - start, 1, 0),
        ]

    for (x, wide, a, e), (y, high, d, f) in product(
        bands(own.x, own.right), bands(own.y, own.bottom)
    ):
        yield Group([Use(art, Transform(a, 0, 0, d, e, f))], clip=[rounded(Box(x, y, wide, high))])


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
        _face(
            side, piece, cell.moved(index % columns * cell.width, index // columns * cell.height), 0
        )
        for index, side in enumerate(sides)
    ]
    return Page(columns * cell.width, rows * cell.height, shapes), columns, rows
