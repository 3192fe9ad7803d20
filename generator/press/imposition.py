"""Pieces of one size, laid out on sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing.geometry import Box, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Page, Paint, Rect, Shape, tagged
from generator.press.marks import FOOTER_HEIGHT, Imprint, cut_marks, footer
from generator.press.papers import EDGE
from generator.press.stocks import Grid

BLEED = 3.0


@dataclass(frozen=True)
class Side:
    """One face of a piece, drawn from its top left corner. It may run on into the bleed."""

    shapes: Sequence[Shape]
    ground: str | None = None
    """A colour that fills the piece and its bleed."""


def impose(sides: Sequence[Side], grid: Grid, imprint: Imprint, backs: bool = False) -> list[Page]:
    """Sheets of `sides`. Rows of `backs` run from the right, to land behind their fronts."""
    batches = [sides[start : start + grid.size] for start in range(0, len(sides), grid.size)]
    pages = []
    for number, batch in enumerate(batches, 1):
        slots = [grid.slot(index) for index in range(len(batch))]
        if backs:
            slots = [slot._replace(x=grid.paper.width - slot.right) for slot in slots]
        title = imprint.sheet_title(number, len(batches))
        shapes = [
            Group(_pieces(batch, slots), clip=[rounded(grid.paper.box.grown(-EDGE))]),
            # On a back that is printed a little out, a mark would land on a piece and give it away.
            *([] if backs else [cut_marks(grid.paper, slots)]),
            footer(grid.paper, imprint, title, at_side=_footer_at_side(grid)),
        ]
        pages.append(Page(grid.paper.width, grid.paper.height, shapes, title, imprint.component))
    return pages


def _footer_at_side(grid: Grid) -> bool:
    return grid.block.x >= grid.block.y and grid.block.x >= EDGE + FOOTER_HEIGHT


def _pieces(sides: Sequence[Side], slots: Sequence[Box]) -> list[Shape]:
    """All the bleed goes down first, so that none of it lies over a neighbour."""
    grounds = [(slot, Paint(side.ground)) for side, slot in zip(sides, slots, strict=True)]
    return [
        *(Rect(slot.grown(BLEED), paint) for slot, paint in grounds if paint.fill),
        *(Rect(slot, paint, tags=tagged("piece")) for slot, paint in grounds),
        *(Group(s.shapes, placed(slot.x, slot.y)) for s, slot in zip(sides, slots, strict=True)),
    ]
