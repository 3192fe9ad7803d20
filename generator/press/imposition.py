"""Pieces of one size, laid out on sheets with each back behind its own front."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.geometry import INCH, Box, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Group, Line, Page, Paint, Rect, Shape, tagged
from generator.press.marks import (
    FOOTER_HEIGHT,
    MARK_INK,
    FooterLabel,
    cut_marks,
    footer,
    mark_paint,
)
from generator.press.papers import EDGE
from generator.press.sheets import PrinterSetup, Sheet
from generator.press.stocks import Grid, grids_for
from generator.source.problems import NOWHERE, InputError

BLEED = INCH / 8
_TURNING = {"long": "footer.flip-long", "short": "footer.flip-short"}


class Side(NamedTuple):
    """One face of a piece, drawn from its top left corner. It may run on into the bleed."""

    shapes: Sequence[Shape]
    ground: str | None = None
    """A colour that fills the piece and its bleed."""
    name: str = ""
    is_pattern: bool = False
    """It runs on across the cuts, to match its neighbours."""
    bleed: Sequence[Shape] = ()
    """What shows beyond its edges, and must not cover a neighbour."""
    on_white: "Side | None" = None
    """What takes its place on a sheet for a home printer, to save ink."""


class Cutout(NamedTuple):
    """One thing to cut out."""

    front: Side
    back: Side | None = None


class Block(NamedTuple):
    """Pieces of one size on one sheet, in the slots of a grid."""

    grid: Grid
    pieces: Sequence[Cutout]


class _Laid(NamedTuple):
    side: Side
    slot: Box
    angle: int


def impose(
    pieces: Sequence[Cutout], grid: Grid, footer_label: FooterLabel, printer: PrinterSetup
) -> list[Sheet]:
    """Lay pieces out on as many sheets as they need, with cut marks and footers."""
    if printer.duplex == "fold" and any(piece.back for piece in pieces):
        return _folded(pieces, grid, footer_label, _mark_paint(pieces), printer.marks)
    batches = [pieces[start : start + grid.size] for start in range(0, len(pieces), grid.size)]
    return [
        sheet_of(
            [Block(grid, batch)],
            footer_label.sheet_title(number, len(batches)),
            footer_label,
            printer,
        )
        for number, batch in enumerate(batches, 1)
    ]


def sheet_of(
    blocks: Sequence[Block], title: str, footer_label: FooterLabel, printer: PrinterSetup
) -> Sheet:
    """Make one sheet, with each block's cut marks, and with backs if any piece has one."""
    shapes: list[Shape] = []
    behind: list[Shape] = []
    first = blocks[0].grid
    for grid, pieces in blocks:
        slots, reach = [grid.slot(index) for index in range(len(pieces))], _reach(first)
        fronts, backs = _lay(pieces, slots, grid, over_the_top=printer.duplex == "short")
        shapes.append(_pieces(fronts, grid, reach))
        shapes += cut_marks(reach, slots, _mark_paint(pieces), printer.marks)
        behind += [_pieces(backs, grid, reach)] if backs else []
    turning = _TURNING.get(printer.duplex or "", "footer.turn-over") if behind else None
    front = _page(shapes, first, footer_label, title, turning)
    if not behind:
        return Sheet(front)
    # Backs have no cut marks: printed a little out, one would land on a piece and give it away.
    shapes, title = (
        [Group(behind, placed(*printer.back_offset))],
        footer_label.say("footer.back", title=title),
    )
    return Sheet(front, _page(shapes, first, footer_label, title, turning))


def _mark_paint(pieces: Sequence[Cutout]) -> Paint:
    return mark_paint(front.ground for front, _ in pieces if front.ground)


def _lay(
    pieces: Sequence[Cutout], slots: Sequence[Box], grid: Grid, over_the_top: bool
) -> tuple[list[_Laid], list[_Laid]]:
    """Put fronts in their slots, and backs where those slots fall once the sheet is turned over."""
    angle, paper = 90 if grid.sideways else 0, grid.paper
    fronts, backs = [], []
    for (front, back), slot in zip(pieces, slots, strict=True):
        fronts.append(_Laid(front, slot, angle))
        back = back and (back.on_white or back)
        if back and over_the_top:
            backs.append(_Laid(back, slot._replace(y=paper.height - slot.bottom), 180 - angle))
        elif back:
            backs.append(_Laid(back, slot._replace(x=paper.width - slot.right), -angle))
    return fronts, backs


def _folded(
    pieces: Sequence[Cutout], grid: Grid, footer_label: FooterLabel, paint: Paint, marks: str
) -> list[Sheet]:
    """Put fronts on one half of a sheet and backs on the other, to be folded down the middle."""
    ways = [
        (
            each._replace(rows=each.rows // 2 * 2)
            if across
            else each._replace(columns=each.columns // 2 * 2),
            across,
        )
        for each in (grid, *grids_for(grid.paper, grid.width, grid.height))
        for across in (False, True)
    ]
    grid, across = max(ways, key=lambda way: way[0].size)
    if not grid.size:
        message = f"these pieces are too large to fold on {grid.paper.title} paper"
        raise InputError(NOWHERE.error("stock.size", message))
    reach, (x, y) = _reach(grid), grid.paper.box.centre
    first = reach._replace(height=y - reach.y) if across else reach._replace(width=x - reach.x)
    second = reach.within(Box(0 if across else x, y if across else 0, 2 * x, 2 * y))
    free = [slot for slot in map(grid.slot, range(grid.size)) if first.meets(slot.grown(-1))]
    ends = ((reach.x, y), (reach.right, y)) if across else ((x, reach.y), (x, reach.bottom))
    crease = Line(*ends, Paint(stroke=MARK_INK, width=0.15, dash=(3, 1, 0.5, 1)), tagged("fold"))
    batches = [pieces[start : start + len(free)] for start in range(0, len(pieces), len(free))]
    sheets = []
    for number, batch in enumerate(batches, 1):
        fronts, backs = _lay(batch, free[: len(batch)], grid, across)
        guides = cut_marks(first, [laid.slot for laid in fronts], paint, marks)
        shapes = [_pieces(fronts, grid, first), _pieces(backs, grid, second), *guides, crease]
        title = footer_label.sheet_title(number, len(batches))
        sheets.append(Sheet(_page(shapes, grid, footer_label, title, "footer.fold")))
    return sheets


def _footer_at_side(grid: Grid) -> bool:
    return not grid.corner and grid.block.x >= grid.block.y - 0.01


def _reach(grid: Grid) -> Box:
    """Return how far bleed and marks may extend. It is equal on all sides, so backs match."""
    room = EDGE + FOOTER_HEIGHT + 0.3
    return grid.paper.box.grown(
        *((-room, -EDGE - 0.1) if _footer_at_side(grid) else (-EDGE - 0.1, -room))
    )


def _page(
    shapes: list[Shape], grid: Grid, footer_label: FooterLabel, title: str, advice: str | None
) -> Page:
    """Make a page with its footer. `advice` is the key of a message that adds to the title."""
    words = footer_label.say(advice, title=title) if advice else title
    strip = footer(grid.paper, footer_label, words, _footer_at_side(grid))
    return Page(
        grid.paper.width, grid.paper.height, [*shapes, strip], title, footer_label.component
    )


def _pieces(laid: Sequence[_Laid], grid: Grid, reach: Box) -> Shape:
    """Draw all the bleed first and then the pieces, so that no bleed lies over a neighbour."""
    shapes: list[Shape] = [
        Rect(slot.grown(BLEED), Paint(side.ground)) for side, slot, _ in laid if side.ground
    ]
    shapes += (_in_slot(each.side.bleed, each, grid) for each in laid if each.side.bleed)
    shapes += (
        Rect(slot, Paint(side.ground), tags=tagged("piece", name=side.name))
        for side, slot, _ in laid
    )
    shapes += (_in_slot(each.side.shapes, each, grid) for each in laid)
    return Group(shapes, clip=[rounded(reach)])


def _in_slot(shapes: Sequence[Shape], laid: _Laid, grid: Grid) -> Shape:
    (x, y), middle = laid.slot.centre, placed(0, 0, angle=laid.angle).apply(grid.piece.centre)
    return Group(shapes, placed(x - middle[0], y - middle[1], angle=laid.angle))
