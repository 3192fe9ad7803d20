"""The one printed part."""

from generator.artwork.component import PAPER, Component
from generator.artwork.ornaments import page_column, page_head, plaque
from generator.artwork.print_job import PrintJob
from generator.drawing.geometry import Box
from generator.drawing.typesetting import centred
from generator.press.sheets import whole_sheet
from tests.games.heap.options import EXTRA
from tests.games.heap.rules import Content


def mat(content: Content, job: PrintJob) -> Component:
    """Make a page to pile the pyramids on."""
    column, theme = page_column(job.paper.box), job.theme
    words = f"Pile up {content.pyramids + job.options[EXTRA]} pyramids here"
    shapes = [
        *page_head(column, job.title, "Take the last one to win", theme),
        *plaque(Box.around(column.centre, 140, 140), theme.colours.land, theme.colours.ink),
        centred(words, column.centre, theme.text_style("bold", 18)),
    ]
    sheet = whole_sheet(shapes, job.paper, job.footer_label("Mat"), "Mat")
    return Component("Mat", [sheet], PAPER, "Keep this page whole.")
