"""Pages two to a side, on sheets that are stacked and folded once into a booklet."""

from collections.abc import Sequence

from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Line, Paint, Shape, tagged
from generator.press.marks import MARK_INK, FooterLabel
from generator.press.papers import EDGE, Paper
from generator.press.sheets import PrinterSetup, Sheet, page_to_read

PAGES_A_SHEET = 4


def half_of(paper: Paper) -> Box:
    """Return one page of a folded sheet, as it is read."""
    return Box(0, 0, paper.height / 2, paper.width)


def folded_sheets(
    pages: Sequence[Sequence[Shape]],
    printer: PrinterSetup,
    footer_label: FooterLabel,
    leftwards: bool,
) -> list[Sheet]:
    """Impose pages, outermost sheet first. A booklet that is read `leftwards` opens that way."""
    assert len(pages) % PAGES_A_SHEET == 0
    paper, count = printer.paper, len(pages) // PAGES_A_SHEET
    # The paper stays upright, as for pieces, and the pages lie on their sides.
    clockwise, anticlockwise = placed(paper.width, 0, angle=90), placed(0, paper.height, angle=-90)

    def spread(left: int, right: int) -> list[Shape]:
        left, right = (right, left) if leftwards else (left, right)
        return [*pages[left], Group(pages[right], placed(paper.height / 2, 0))]

    y, ink = paper.height / 2, Paint(stroke=MARK_INK, width=0.15)
    fold = [
        Line((x, y), (x + 3, y), ink, tagged("fold"))
        for x in (EDGE + 0.2, paper.width - EDGE - 3.2)
    ]
    sheets = []
    for number in range(count):
        first, title = 2 * number, footer_label.sheet_title(number + 1, count)
        outside = Group(spread(-1 - first, first), clockwise)
        behind = clockwise if printer.duplex == "short" else anticlockwise
        inside = Group(spread(first + 1, -2 - first), behind)
        front = page_to_read([outside, *fold], paper, footer_label, title)
        back_title = footer_label.say("footer.back", title=title)
        sheets.append(Sheet(front, page_to_read([inside], paper, footer_label, back_title)))
    return sheets
