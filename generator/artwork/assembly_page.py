"""The first page of a kit: what to print on what, what is optional, and how to put it together."""

from collections.abc import Sequence

from generator.artwork.component import Component
from generator.artwork.ornaments import page_column, page_head
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import (
    Block,
    StyledText,
    beside,
    fill_columns,
    running_text,
    stacked,
)
from generator.artwork.thumbnails import thumbnail
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Paint
from generator.press.sheets import Sheet, whole_sheet

_TITLE = "Putting the kit together"
_PRINTING = (
    "Print on {paper} at 100% (“actual size”), never “fit to page”. The ruler at the edge of each "
    "sheet should measure 50 mm above its line and 2 inches below it. "
)
_SIDES = {
    None: (
        "Print on one side. Where a part’s last pages are backs, stop after its fronts, turn each "
        "sheet over like a page and feed it in again, in the same order."
    ),
    "long": "Print on both sides, flipping on the long edge. Some backs are blank on purpose.",
    "short": "Print on both sides, flipping on the short edge. Some backs are blank on purpose.",
    "manual": (
        "Print on one side, a part at a time. Where a part has backs, stop after its fronts, turn "
        "the stack over like a page and feed it in again: the backs come last sheet first."
    ),
    "fold": (
        "Print on one side. Where a sheet has fronts and backs, fold it along the dash-dot line "
        "and glue it before cutting."
    ),
}
_THUMBNAIL = Box(0, 0, 30, 21)


def assembly_sheets(
    job: PrintJob, parts: Sequence[tuple[Component, range]], needs: str, credit: str
) -> list[Sheet]:
    """Make the kit's opening pages. `parts` come with their page numbers, in the kit's order."""
    theme, column = job.theme, page_column(job.paper.box)
    plain, strong = (
        theme.text_style("text", 9.5),
        theme.text_style("bold", 10, theme.colours.accent, 0.06),
    )
    printing = _PRINTING.format(paper=job.paper.title) + _SIDES[job.printer.duplex]
    blocks = [
        running_text([StyledText(words, plain)], column.width, above=1.5)
        for words in (printing, needs)
    ]
    for stock in dict.fromkeys(part.stock for part, _ in parts):
        group = [(part, pages) for part, pages in parts if part.stock == stock]
        span = range(group[0][1].start, group[-1][1].stop)
        blocks.append(
            running_text(
                [StyledText(f"On {stock}: {_pages(span)}".upper(), strong)],
                column.width,
                3.5,
                keep_with_next=True,
            )
        )
        blocks += (_row(job, part, pages, column.width) for part, pages in group)
    blocks.append(
        running_text(
            [StyledText(credit, theme.text_style("italic", 8.5, theme.colours.sepia))],
            column.width,
            above=2.5,
        )
    )
    pages = fill_columns(
        blocks, [column], [Box(column.x, column.y + 28, column.width, column.height - 28)]
    )
    pages[0] += page_head(column, job.title, _TITLE, theme, 25)
    return [whole_sheet(shapes, job.paper, job.footer_label(_TITLE), _TITLE) for shapes in pages]


def _pages(pages: range) -> str:
    return f"pages {pages[0]}–{pages[-1]}" if len(pages) > 1 else f"page {pages[0]}"


def _row(job: PrintJob, part: Component, pages: range, width: float) -> Block:
    theme, indent = job.theme, _THUMBNAIL.width + 4
    aside = theme.text_style("italic", 9.5, theme.colours.sepia)
    optional = f"; skip {part.skip_if}" if part.skip_if else ""
    backs = sum(sheet.back is not None for sheet in part.sheets)
    if backs and not job.printer.prints_both_sides:
        optional = f", with the backs on {_pages(pages[-backs:])}{optional}"
    head = [
        StyledText(f"{part.title}, ", theme.text_style("bold", 11.5)),
        StyledText(_pages(pages) + optional, aside),
    ]
    words = [
        running_text(head, width - indent),
        running_text(
            [StyledText(part.instructions, theme.text_style("text", 9.5))], width - indent, 0.8
        ),
    ]
    picture = Block(
        [thumbnail(part.assembled or part.sheets[0].front, _THUMBNAIL, theme.colours.sepia)],
        _THUMBNAIL.height,
    )
    row = beside([(0, picture), (indent, stacked(words))])
    rule = Line((0, 0), (width, 0), Paint(stroke=theme.colours.sepia, width=0.15))
    return Block([rule, row.at(0, 1.3)], row.height + 1.3, above=1.3)
