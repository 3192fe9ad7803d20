"""A board too large for one sheet, cut into panels that are trimmed and glued together."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.geometry import Box, placed, polar
from generator.drawing.paths import polyline, rounded
from generator.drawing.scene import Group, Line, Page, Paint, Path, Rect, Shape, bounds, tagged
from generator.drawing.typesetting import centred
from generator.press.exports import edge_colour
from generator.press.imposition import BLEED
from generator.press.marks import FOOTER_HEIGHT, HAIRLINE, MARK_INK, FooterLabel, footer
from generator.press.papers import EDGE, SHORT_EDGE, Paper
from generator.press.sheets import Sheet

# The most that both Letter and A4 can print, with room for a flap. So a board is the same size,
# with the same layout, on every paper.
PANEL = (192.5, 254.0)
# The picture runs this far on to a flap, so that a join a little out shows no white.
_OVERLAP = 1.2
_WIDEST_FLAP = 12.0
_FLAP = Paint(fill="#e4e4e4")
_TRIM = Paint(stroke=MARK_INK, width=0.2, dash=(2, 1.2))


@dataclass(frozen=True)
class Tiling:
    """A board's size, in columns and rows of panels."""

    columns: int
    rows: int
    upright: bool = True
    cuts: tuple[tuple[float, ...], tuple[float, ...]] | None = None
    """The `edges`, if the panels are cut down to a board of its own size."""

    @property
    def panel(self) -> tuple[float, float]:
        return PANEL if self.upright else (PANEL[1], PANEL[0])

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def edges(self, axis: int) -> tuple[float, ...]:
        """Give the sides of the panels across the board or down it, from 0 to its size."""
        whole = (self.panel[axis] * n for n in range(1 + (self.columns, self.rows)[axis]))
        return self.cuts[axis] if self.cuts else tuple(whole)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.edges(0)[-1], self.edges(1)[-1])

    @property
    def joins_x(self) -> tuple[float, ...]:
        return self.edges(0)[1:-1]

    @property
    def joins_y(self) -> tuple[float, ...]:
        return self.edges(1)[1:-1]


class BoardPart(NamedTuple):
    """The part of a board that one sheet carries."""

    box: Box
    row: int
    column: int

    @property
    def label(self) -> str:
        """Rows are lettered and columns numbered, as on a street map."""
        high, low = divmod(self.row, 26)
        return f"{chr(64 + high) if high else ''}{chr(65 + low)}{self.column + 1}"


def parts_on(paper: Paper, tiling: Tiling) -> tuple[Paper, list[BoardPart]]:
    """Divide the board among sheets, with the paper turned whichever way needs fewer."""
    ways = [way for way in (paper, paper.turned()) if all(way.holds(*tiling.panel))]
    return min(((way, _parts(way, tiling)) for way in ways), key=lambda option: len(option[1]))


def _parts(paper: Paper, tiling: Tiling) -> list[BoardPart]:
    xs, ys = (
        [*tiling.edges(axis)[:-1:step], tiling.edges(axis)[-1]]
        for axis, step in enumerate(paper.holds(*tiling.panel))
    )
    return [
        BoardPart(Box(left, top, right - left, bottom - top), row, column)
        for row, (top, bottom) in enumerate(pairwise(ys))
        for column, (left, right) in enumerate(pairwise(xs))
    ]


def tiled(board: Page, tiling: Tiling, paper: Paper, footer_label: FooterLabel) -> list[Sheet]:
    """Cut a board into sheets, with flaps and trim lines where they meet."""
    paper, board_parts = parts_on(paper, tiling)
    extents = [(shape, bounds(shape).grown(1)) for shape in board.shapes]
    pages = []
    largest = Box(0, 0, *(max(each.box[side] for each in board_parts) for side in (2, 3)))
    for number, board_part in enumerate(board_parts, 1):
        part = board_part.box
        spot = _spot(paper, board_part, largest, board_parts[-1])
        shown = part.grown(_OVERLAP).within(Box(0, 0, part.right, part.bottom))
        picture = [shape for shape, extent in extents if extent.meets(shown)]
        title = footer_label.sheet_title(number, len(board_parts))
        if board_parts[-1].row or len(board_parts) > 2:
            title += f" ({board_part.label})"
        shapes = [
            *_edges(paper, board_part, board_parts, spot, footer_label),
            Group(picture, placed(spot.x - part.x, spot.y - part.y), [rounded(shown)]),
            footer(paper, footer_label, title, at_side=not paper.upright),
        ]
        pages.append(Sheet(Page(paper.width, paper.height, shapes, title, footer_label.component)))
    return pages


def poster(board: Page, footer_label: FooterLabel) -> Sheet:
    """Put a whole board on one page of its own size, with bleed and marks for trimming it."""
    paper = Paper("poster", "Poster", board.width + 2 * SHORT_EDGE, board.height + 2 * SHORT_EDGE)
    # It sits a little high, so that its bleed clears the footer.
    below = EDGE + FOOTER_HEIGHT + BLEED + 0.3
    trim = Box(SHORT_EDGE, paper.height - below - board.height, board.width, board.height)
    marks = [
        polyline([polar(corner, reach, angle) for reach in (BLEED + 0.3, SHORT_EDGE)])
        for turn, corner in enumerate(trim.corners)
        for angle in (180 + 90 * turn, 270 + 90 * turn)
    ]
    title = footer_label.component
    shapes: list[Shape] = [
        Rect(trim.grown(BLEED), Paint(edge_colour(board))),
        Group(board.shapes, placed(trim.x, trim.y)),
        Group([Path(marks, HAIRLINE)], clip=[rounded(paper.box.grown(-EDGE))]),
        footer(paper, footer_label, footer_label.say("footer.poster", part=title)),
    ]
    return Sheet(Page(paper.width, paper.height, shapes, title, title, trim, BLEED))


def _spot(paper: Paper, board_part: BoardPart, largest: Box, last: BoardPart) -> Box:
    """Place a part on its sheet. Spare room is given to its flaps, then its trim lines."""

    def share(index: int, final: int) -> float:
        return 0.5 if not final else 0.15 if not index else 0.96 if index == final else 0.8

    safe = paper.safe
    x = safe.x + (safe.width - largest.width) * share(board_part.column, last.column)
    y = safe.y + (safe.height - largest.height) * share(board_part.row, last.row)
    return Box(x, y, board_part.box.width, board_part.box.height)


def _edges(
    paper: Paper,
    board_part: BoardPart,
    board_parts: list[BoardPart],
    spot: Box,
    footer_label: FooterLabel,
) -> Iterator[Shape]:
    """Draw flaps on the left and top, and trim lines on the right and bottom, where sheets meet."""
    numbers = {(other.row, other.column): n for n, other in enumerate(board_parts, 1)}
    # Along the footer's edge there is no room for words.
    room_right = paper.width - spot.right - (EDGE if paper.upright else SHORT_EDGE - 1)
    room_below = paper.height - spot.bottom - (SHORT_EDGE - 1 if paper.upright else EDGE)
    # Each edge is drawn along the x axis of a frame in which the picture lies below it.
    edges = (
        ((0, -1), placed(spot.x, spot.bottom, angle=-90), spot.height, spot.x - EDGE),
        ((-1, 0), placed(spot.x, spot.y), spot.width, spot.y - EDGE),
        ((0, 1), placed(spot.right, spot.y, angle=90), spot.height, room_right),
        ((1, 0), placed(spot.right, spot.bottom, angle=180), spot.width, room_below),
    )
    for (down, across), frame, length, room in edges:
        if other := numbers.get((board_part.row + down, board_part.column + across)):
            draw = _flap if down + across < 0 else _trim
            yield Group(draw(length, room - 0.1, other, footer_label), frame)


def _flap(length: float, room: float, other: int, footer_label: FooterLabel) -> list[Shape]:
    width = min(room, _WIDEST_FLAP)
    shapes: list[Shape] = [Rect(Box(0, -width, length, width), _FLAP, tags=tagged("flap"))]
    if width >= _OVERLAP + 2.6:
        words = footer_label.say("board.flap", number=other)
        shapes.append(centred(words, (length / 2, -(width + _OVERLAP) / 2), footer_label.style))
    return shapes


def _trim(length: float, room: float, other: int, footer_label: FooterLabel) -> list[Shape]:
    """Draw the line just outside the picture, so that cutting along it leaves no trace."""
    ends = [polyline([(-2, 0), (-0.4, 0)]), polyline([(length + 0.4, 0), (length + 2, 0)])]
    shapes: list[Shape] = [
        Line((0, -0.15), (length, -0.15), _TRIM, tagged("trim")),
        Path(ends, HAIRLINE),
    ]
    if room >= 3.4:
        words = footer_label.say("board.trim", number=other)
        shapes.append(centred(words, (length / 2, -2.1), footer_label.style))
    return shapes
