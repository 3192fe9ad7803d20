"""What is printed round the pieces: cut marks, and the footer with its ruler."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.colours import LEAST, contrast
from generator.drawing.fonts import Font
from generator.drawing.geometry import INCH, Box, Point, between, placed
from generator.drawing.paths import polyline
from generator.drawing.scene import Group, Paint, Path, Shape, Text, TextStyle, tagged
from generator.press.papers import EDGE, Paper
from generator.wording.phrasebook import Phrasebook

MARKS = CORNERS, LINES, NO_MARKS = "corners", "lines", "none"
MARK_INK = "#3a3a3a"
HAIRLINE = Paint(stroke=MARK_INK, width=0.15)
# For marks that run from a dark bleed on to white paper, and must show on both.
_GREY_LINE = Paint(stroke="#939393", width=0.3)
FOOTER_HEIGHT = 4.4
_FOOTER_INSET = EDGE + 0.15
_RULER_ROOM = 70.0
_MARK_GAP, _MARK_LENGTH, _ARM = 0.5, 4.0, 3.0


class FooterLabel(NamedTuple):
    """What a sheet's footer says, and the font to say it in."""

    game: str
    component: str
    font: Font
    say: Phrasebook

    @property
    def style(self) -> TextStyle:
        return TextStyle(self.font, 7, MARK_INK)

    def sheet_title(self, number: int, count: int) -> str:
        """Name one of a component's sheets."""
        return self.say("footer.sheet", part=self.component, number=number, count=count)


def footer(paper: Paper, footer_label: FooterLabel, title: str, at_side: bool = False) -> Shape:
    """Draw the strip with the title and the ruler: along the bottom, or up the right side."""
    inset = _FOOTER_INSET + FOOTER_HEIGHT
    length = (paper.height if at_side else paper.width) - 2 * 14
    say, style = footer_label.say, footer_label.style
    text = say("footer", game=footer_label.game, title=title)
    ruler = _ruler(length - _RULER_ROOM, style, say("ruler.metric"), say("ruler.inches"))
    style = style._replace(size=style.size * min(1, (length - _RULER_ROOM - 2) / style.width(text)))
    shapes = [Text(text, (0, 3.1), style), *ruler]
    if at_side:
        return Group(shapes, placed(paper.width - inset, paper.height - 14, angle=-90))
    return Group(shapes, placed(14, paper.height - inset))


def plain_footer(paper: Paper, footer_label: FooterLabel, title: str) -> Shape:
    """Name a page that is only read, and so may be printed at any scale."""
    text, style, room = f"{footer_label.game} · {title}", footer_label.style, paper.width - 28
    style = style._replace(size=style.size * min(1, room / style.width(text)))
    return Text(text, (paper.width / 2, paper.height - _FOOTER_INSET - 1.3), style, "centre")


@lru_cache(maxsize=8)
def _ruler(x: float, style: TextStyle, metric: str, inches: str) -> Sequence[Shape]:
    """Draw millimetres above a line and inches below it."""
    start, y = x + 10, FOOTER_HEIGHT / 2
    ticks = [(float(mm), -2 if mm % 10 == 0 else -1.3 if mm % 5 == 0 else -0.7) for mm in range(51)]
    ticks += [(n * INCH / 8, 2 if n % 8 == 0 else 1.3 if n % 4 == 0 else 0.7) for n in range(17)]
    strokes = [polyline([(start + at, y), (start + at, y + reach)]) for at, reach in ticks]
    strokes.append(polyline([(start, y), (start + 2 * INCH, y)]))
    return [
        Text(metric, (start - 1.2, y - 0.1), style, "right"),
        Path(strokes, HAIRLINE, tagged("ruler")),
        Text(inches, (start + 2 * INCH + 1.2, y + 1.7), style),
    ]


def mark_paint(bleeds: Iterable[str]) -> Paint:
    """Choose a paint for cut marks that shows on each of these colours."""
    return HAIRLINE if all(contrast(MARK_INK, bleed) >= LEAST for bleed in bleeds) else _GREY_LINE


def cut_marks(
    limit: Box,
    slots: Sequence[Box],
    paint: Paint,
    marks: str = CORNERS,
    gap: float = _MARK_GAP,
    crosses: bool = True,
) -> list[Shape]:
    """Draw short lines that point at each cut from `gap` outside the `slots`, or whole lines.

    The short lines go on in `crosses`, at the corners of the slots.
    """
    return [] if marks == NO_MARKS else [_marks(limit, tuple(slots), paint, marks, gap, crosses)]


# Every full sheet of a deck has the same.
@lru_cache(maxsize=4)
def _marks(
    limit: Box, slots: Sequence[Box], paint: Paint, marks: str, gap: float, crosses: bool
) -> Shape:
    block = Box.holding(corner for slot in slots for corner in slot.corners)
    reach = block.grown(gap + _MARK_LENGTH).within(limit)
    start = block.grown(gap).within(reach)
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.bottom)})
    lines = [[(x, start.y), (x, reach.y)] for x in xs]
    lines += [[(x, start.bottom), (x, reach.bottom)] for x in xs]
    lines += [[(start.x, y), (reach.x, y)] for y in ys]
    lines += [[(start.right, y), (reach.right, y)] for y in ys]
    if marks == CORNERS and crosses:
        lines += _crosses(slots)
    elif marks == LINES:
        lines = [[(x, reach.y), (x, reach.bottom)] for x in xs]
        lines += [[(reach.x, y), (reach.right, y)] for y in ys]
    strokes = [polyline(line) for line in lines if line[0] != line[1]]
    return Path(strokes, paint, tagged("cut-marks"))


def _crosses(slots: Sequence[Box]) -> list[list[Point]]:
    """Mark each edge at its ends and its middle, since the first cuts take the margins away."""
    lines: dict[tuple[Point, ...], None] = {}
    for slot in slots:
        for a, b in pairwise((*slot.corners, slot.corners[0])):
            arm = _ARM / math.dist(a, b)
            for start, end in ((0, arm), (0.5 - arm / 2, 0.5 + arm / 2), (1 - arm, 1)):
                ends = (between(a, b, share) for share in (start, end))
                lines[tuple(sorted((round(x, 3), round(y, 3)) for x, y in ends))] = None
    return [list(line) for line in lines]
