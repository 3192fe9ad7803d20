"""Sheets with one side or two, and the order in which their pages go to the printer."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.drawing.scene import Page, Shape
from generator.press.marks import CORNERS, FooterLabel, footer, plain_footer
from generator.press.papers import Paper

DUPLEX_MODES = ("long", "short", "manual", "fold")


class PrinterSetup(NamedTuple):
    """The paper, and how backs get behind their fronts."""

    paper: Paper
    duplex: str | None = None
    back_offset: tuple[float, float] = (0, 0)
    """Millimetres right and down, as the back is read."""
    marks: str = CORNERS
    """Which guides there are to cut by."""

    @property
    def prints_both_sides(self) -> bool:
        return self.duplex in ("long", "short")


class Sheet(NamedTuple):
    """One sheet of paper."""

    front: Page
    back: Page | None = None


def whole_sheet(
    shapes: Sequence[Shape], paper: Paper, footer_label: FooterLabel, title: str
) -> Sheet:
    """Make a sheet of shapes that are already in place, with a footer."""
    strip = footer(paper, footer_label, title)
    return Sheet(Page(paper.width, paper.height, [*shapes, strip], title, footer_label.component))


def page_to_read(
    shapes: Sequence[Shape], paper: Paper, footer_label: FooterLabel, title: str
) -> Page:
    """Make a page with nothing to cut or measure, whose footer has no ruler."""
    strip = plain_footer(paper, footer_label, title)
    return Page(paper.width, paper.height, [*shapes, strip], title, footer_label.component)


def collate(
    sheets: Sequence[Sheet], printer: PrinterSetup, among_two_sided: bool = False
) -> list[Page]:
    """Put pages in printing order. For a two-sided printer, a missing back is a blank page."""
    fronts = [sheet.front for sheet in sheets]
    backs = [sheet.back for sheet in sheets if sheet.back]
    if printer.prints_both_sides and (backs or among_two_sided):
        return [page for front, back in sheets for page in (front, back or blank_behind(front))]
    # The last sheet out is the first to go in again.
    return fronts + (backs[::-1] if printer.duplex == "manual" else backs)


def blank_behind(front: Page) -> Page:
    """Make an empty page to go behind a front."""
    return Page(front.width, front.height, (), section=front.section)
