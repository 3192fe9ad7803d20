"""The pages that explain a kit: what to print on what, and how a large board's sheets join."""

from collections.abc import Sequence

from generator.artwork.component import Component
from generator.artwork.diagrams import thumbnail
from generator.artwork.frames import page_head
from generator.artwork.ornaments import capitals, page_column
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import (
    Block,
    StyledText,
    beside,
    fill_columns,
    running_text,
    stacked,
)
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Page, Paint, Rect, Shape
from generator.drawing.typesetting import centred, paragraph
from generator.press.sheets import Sheet, whole_sheet
from generator.press.tiling import BoardPart
from generator.wording.phrasebook import Phrasebook

_THUMBNAIL = Box(0, 0, 25, 16.5)


def assembly_sheets(
    job: PrintJob, parts: Sequence[tuple[Component, range]], needs: str, credit: str
) -> list[Sheet]:
    """Make the kit's opening pages. `parts` come with their page numbers, in the kit's order."""
    theme, column, say = job.theme.on_white, page_column(job.paper.box), job.say
    title = say("kit.title")
    plain, strong = (
        theme.text_style("text", 9.5),
        theme.text_style("bold", 10, theme.colours.accent, 0.06),
    )
    blocks = [
        running_text([StyledText(words, plain)], column.width, above=1.5)
        for words in (printing_advice(job), needs)
    ]
    for stock in dict.fromkeys(part.stock for part, _ in parts):
        group = [(part, pages) for part, pages in parts if part.stock == stock]
        span = range(group[0][1].start, group[-1][1].stop)
        heading = capitals(say(f"kit.on.{stock}", pages=page_range(span, say)), theme)
        blocks.append(
            running_text(
                [StyledText(heading, strong)],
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
    pages[0] += page_head(column, job.title, title, job.theme, 25)
    return [whole_sheet(shapes, job.paper, job.footer_label(title), title) for shapes in pages]


def printing_advice(job: PrintJob, has_backs: bool = True) -> str:
    """Say at what scale to print, and on which sides."""
    scale = job.say("kit.scale", paper=job.paper.title)
    if not (has_backs or job.printer.prints_both_sides):
        return scale
    return scale + " " + job.say(f"kit.sides.{job.printer.duplex or 'none'}")


def page_range(pages: range, say: Phrasebook) -> str:
    """Name a page, or the first and last of several."""
    if len(pages) > 1:
        return say("kit.pages", first=pages[0], last=pages[-1])
    return say("kit.page", number=pages[0])


def _row(job: PrintJob, part: Component, pages: range, width: float) -> Block:
    theme, indent = job.theme.on_white, _THUMBNAIL.width + 4
    aside = theme.text_style("italic", 9.5, theme.colours.sepia)
    say, where = job.say, page_range(pages, job.say)
    backs = sum(sheet.back is not None for sheet in part.sheets)
    if backs and not job.printer.prints_both_sides:
        where = say("kit.with-backs", pages=where, backs=page_range(pages[-backs:], say))
    if part.skip_if:
        where = say("kit.optional", pages=where, skip=part.skip_if)
    head = [
        StyledText(f"{part.title}, ", theme.text_style("bold", 11.5)),
        StyledText(where, aside),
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


def sheet_guide(
    board: Page, board_parts: list[BoardPart], instructions: str, job: PrintJob
) -> Sheet:
    """Draw the board in small, with each sheet's part outlined and numbered."""
    theme, column = job.theme.on_white, page_column(job.paper.box)
    size = job.say("board.size", width=f"{board.width:g}", height=f"{board.height:g}")
    title = job.say("board.joining")
    words, y = paragraph(
        f"{size} {instructions}",
        (column.x, column.y + 31),
        column.width,
        theme.text_style("text", 10.5),
    )
    scale = min(column.width / board.width, (column.bottom - y - 6) / board.height)
    spot = Box(
        column.centre[0] - board.width * scale / 2, y + 6, board.width * scale, board.height * scale
    )
    shapes: list[Shape] = [
        *page_head(column, job.title, title, job.theme, 26),
        words,
        thumbnail(board, spot, theme.colours.ink),
    ]
    for number, board_part in enumerate(board_parts, 1):
        cell = Box(*(value * scale for value in board_part.box)).moved(spot.x, spot.y)
        style = theme.text_style("bold", max(7, min(18, cell.width * 0.42)))
        label = Box.around(
            cell.centre, style.width(f"{board_part.label} · {number}") + 3, style.line_height + 1.5
        )
        shapes += [
            Rect(cell, Paint(stroke=theme.colours.accent, width=0.6)),
            Rect(label, Paint(theme.colours.card, theme.colours.accent, 0.3), 1),
            centred(f"{board_part.label} · {number}", cell.centre, style),
        ]
    return whole_sheet(shapes, job.paper, job.footer_label(job.say("board.title")), title)
