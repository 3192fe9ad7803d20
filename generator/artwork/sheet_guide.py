"""A diagram of how the sheets of a large board go together."""

from generator.artwork.frames import page_head
from generator.artwork.ornaments import page_column
from generator.artwork.print_job import PrintJob
from generator.artwork.thumbnails import thumbnail
from generator.drawing.geometry import Box
from generator.drawing.scene import Page, Paint, Rect, Shape
from generator.drawing.typesetting import centred, paragraph
from generator.press.sheets import Sheet, whole_sheet
from generator.press.tiling import BoardPart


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
