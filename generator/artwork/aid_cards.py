"""Half-page cards that remind a player of the rules."""

from collections.abc import Callable, Mapping, Sequence

from generator.artwork.component import LoosePiece
from generator.artwork.edition_marks import marked
from generator.artwork.frames import panel
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import (
    Block,
    StyledText,
    beside,
    fill_columns,
    heading,
    running_text,
)
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Paint, Shape, Symbol, TextStyle, Use
from generator.drawing.typesetting import SMALLEST, in_box
from generator.press.imposition import Side

_GUTTER = 6.0


class AidCard:
    """Sets blocks of text to the width of a column, and flows them on to cards."""

    def __init__(self, job: PrintJob, box: Box, columns: int, size: float = 9) -> None:
        self.job, self.box, self.size = job, box, size
        self.theme: Theme = job.theme
        room = Box(box.x + 8, box.y + 18.5, box.width - 16, box.height - 25)
        self.width = (room.width - _GUTTER * (columns - 1)) / columns
        self._columns = [
            room._replace(x=room.x + n * (self.width + _GUTTER), width=self.width)
            for n in range(columns)
        ]

    def heading(self, key: str) -> Block:
        """Set a message as a heading, to the width of a column."""
        return heading(self.job.say(key), self.theme, self.size, self.width)

    def point(self, key: str, /, indent: float = 0, **values: object) -> Block:
        """Set a message as one reminder, with its first words in bold."""
        lead, text = self.job.say.with_lead(key, **values)
        plain, bold = (
            self.theme.text_style(role, self.size, leading=1.17) for role in ("text", "bold")
        )
        return running_text(
            [StyledText(f"{lead} " if lead else "", bold), StyledText(text, plain)],
            self.width - indent,
            above=1.2,
        )

    def figures(
        self, above: str, below: str, values: Mapping[str, int] | Mapping[int, int]
    ) -> Block:
        """Set a table of two rows, labelled `above` and `below`, as large as fits."""
        rows = [above, *map(str, values)], [below, *map(str, values.values())]

        def wanted(style: TextStyle) -> list[float]:
            return [max(map(style.width, column)) + 1.6 for column in zip(*rows, strict=True)]

        bold = self.theme.text_style("bold", self.size)
        size = max(SMALLEST, min(self.size, self.size * self.width / sum(wanted(bold))))
        italic, bold = (self.theme.text_style(role, size) for role in ("italic", "bold"))
        widths = wanted(bold)
        spare = (self.width - sum(widths)) / len(widths)
        shapes: list[Shape] = []
        for y, row, style in zip((0, 4.6), rows, (italic, bold), strict=True):
            x = 0.0
            for column, (text, width) in enumerate(zip(row, widths, strict=True)):
                cell = Box(x, y - 0.4, width + spare, 4.6)
                shapes.append(in_box(text, cell, style, "centre" if column else "left"))
                x = cell.right
        shapes.append(
            Line((0, 4.1), (self.width, 4.1), Paint(stroke=self.theme.colours.gold, width=0.15))
        )
        return Block(shapes, 8.6, above=0.8)

    def illustrated(self, picture: Block, indent: float, key: str, /, **values: object) -> Block:
        """Set a reminder beside a picture, `indent` from the left."""
        return beside([(0, picture), (indent, self.point(key, indent, **values))], above=1.2)

    def sides(self, blocks: Sequence[Block]) -> list[Side]:
        """Flow the blocks on to as many cards as they need."""
        colours, box = self.theme.colours, self.box
        title = Box(box.x + 9, box.y + 5.5, box.width - 18, 11)
        frame: list[Shape] = [
            *panel(box.grown(-3.2), colours.card, colours.ink, self.theme),
            in_box(
                capitals(self.job.title, self.theme),
                title,
                self.theme.text_style("display", 14, colours.accent, 0.1),
            ),
        ]
        return [
            Side([Use(Symbol([*frame, *shapes], box))], colours.paper, "aid")
            for shapes in fill_columns(blocks, self._columns)
        ]


def aid_sides(
    job: PrintJob, box: Box, columns: int, size: float, blocks: Callable[[AidCard], list[Block]]
) -> list[Side]:
    """Set an aid on as few cards as possible, in the largest type up to `size` that allows."""
    ways: list[list[Side]] = []
    while not ways or (len(ways[-1]) > 1 and size >= SMALLEST):
        card = AidCard(job, box, columns, size)
        ways.append(card.sides(blocks(card)))
        size -= 0.3
    return marked(min(ways, key=len), box, job)


def loose_summaries(sides: Sequence[Side], box: Box, players: int) -> list[LoosePiece]:
    """List an aid's cards, a copy for each player, for a print shop or a virtual table."""
    return [
        LoosePiece(f"summary-{n}", box, side, quantity=players) for n, side in enumerate(sides, 1)
    ]
