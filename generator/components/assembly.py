"""The first page of a kit: what to print on what, and how to put it together."""

from collections.abc import Sequence

from generator.components.component import Component, Order
from generator.components.ornaments import plaque, swelled_rule
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Line, Page, Paint, Rect, Shape, Text
from generator.drawing.typesetting import in_box, paragraph
from generator.press.marks import footer

_TITLE = "Putting the kit together"
_PRINTING = (
    "Print on {paper} paper at 100% (“actual size”), never “fit to page”. The ruler at the edge "
    "of each sheet should measure 50 mm above its line and 2 inches below it."
)


def assembly_page(order: Order, parts: Sequence[Component], needs: str, credit: str) -> Page:
    theme, paper = order.theme, order.paper
    colours = theme.colours
    column = Box.around(paper.box.centre, 178, 248)
    head = column._replace(height=36)
    title = theme.type("display", 27, colours.accent, 0.06)
    shapes: list[Shape] = [
        *plaque(head, colours.paper, colours.ink, 4),
        in_box(order.title.upper(), Box(head.x + 8, head.y + 5, head.width - 16, 14), title),
        swelled_rule((head.centre[0], head.y + 21.5), 80, colours.sepia),
        in_box(_TITLE, Box(head.x, head.y + 24, head.width, 8), theme.type("italic", 13)),
    ]
    y = head.bottom + 6
    for words in (_PRINTING.format(paper=paper.title), needs):
        text, y = paragraph(words, (column.x, y), column.width, theme.type("text", 10.5))
        shapes.append(text)
        y += 2.5
    height = min(52, (column.bottom - 12 - y) / len(parts))
    first_page = 2
    for index, part in enumerate(parts):
        row = Box(column.x, y + 2 + index * height, column.width, height)
        shapes += _row(order, part, row, first_page)
        first_page += len(part.pages)
    small_print = Box(column.x, column.bottom - 8, column.width, 8)
    shapes.append(in_box(credit, small_print, theme.type("italic", 9, colours.sepia)))
    shapes.append(footer(paper, order.imprint(_TITLE), _TITLE))
    return Page(paper.width, paper.height, shapes, _TITLE, _TITLE)


def _row(order: Order, part: Component, row: Box, first_page: int) -> list[Shape]:
    theme = order.theme
    last_page = first_page + len(part.pages) - 1
    pages = f"Pages {first_page}–{last_page}" if last_page > first_page else f"Page {first_page}"
    picture = Box(row.x, row.y + 3, 62, row.height - 6)
    words = Box(picture.right + 7, row.y + 13, row.width - picture.width - 7, row.height - 14)
    text, _ = paragraph(part.instructions, (words.x, words.y), words.width, theme.type("text", 10))
    where = theme.type("italic", 10, theme.colours.accent)
    return [
        Line((row.x, row.y), (row.right, row.y), Paint(stroke=theme.colours.sepia, width=0.2)),
        _thumbnail(part.whole or part.pages[0], picture, theme.colours.sepia),
        Text(part.title, (words.x, row.y + 9), theme.type("bold", 14)),
        Text(f"{pages}, on {part.stock}", (words.right, row.y + 9), where, "right"),
        text,
    ]


def _thumbnail(page: Page, box: Box, ink: str) -> Shape:
    """A page in small, without its words, which would be too small to read."""
    scale = min(box.width / page.width, box.height / page.height)
    spot = Box.around(box.centre, page.width * scale, page.height * scale)
    edge = Rect(Box(0, 0, page.width, page.height), Paint(stroke=ink, width=0.2 / scale))
    return Group([*_wordless(page.shapes), edge], placed(spot.x, spot.y, scale))


def _wordless(shapes: Sequence[Shape]) -> list[Shape]:
    return [
        Group(_wordless(shape.shapes), shape.transform, shape.clip)
        if isinstance(shape, Group)
        else shape
        for shape in shapes
        if not isinstance(shape, Text)
    ]
