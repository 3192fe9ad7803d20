"""Half-page cards that remind a player of the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.artwork.ornaments import capitals, plaque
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
from generator.drawing.scene import Line, Paint, Shape, Symbol, Text, Use
from generator.drawing.typesetting import in_box
from generator.press.imposition import Side

_GUTTER = 6.0


class AidCard:
    """Makes blocks to the width of a column, and pours them on to as many cards as they need."""

    def __init__(self, job: PrintJob, box: Box, columns: int, size: float = 9) -> None:
        self.job, self.box, self.size = job, box, size
        self.theme: Theme = job.theme
        room = Box(box.x + 8, box.y + 18.5, box.width - 16, box.height - 25)
        self.width = (room.width - _GUTTER * (columns - 1)) / columns
        self._columns = [
            room._replace(x=room.x + n * (self.width + _GUTTER), width=self.width)
            for n in range(columns)
        ]

    def heading(self, text: str) -> Block:
        """Set a heading to the width of a column."""
        return heading(text, self.theme, self.size, self.width)

    def point(self, lead: str, text: str, width: float | None = None) -> Block:
        """Set one reminder, with its `lead` words in bold."""
        plain, bold = (
            replace(self.theme.text_style(role, self.size), leading=1.17)
            for role in ("text", "bold")
        )
        return running_text(
            [StyledText(f"{lead} " if lead else "", bold), StyledText(text, plain)],
            width or self.width,
            above=1.2,
        )

    def figures(
        self, above: str, below: str, values: Mapping[str, int] | Mapping[int, int]
    ) -> Block:
        """Set a table of two rows, labelled `above` and `below`."""
        indent = 17.0
        pitch = (self.width - indent) / len(values)
        shapes: list[Shape] = []
        italic, bold = (
            self.theme.text_style("italic", self.size),
            self.theme.text_style("bold", self.size),
        )
        for y, label, row, style in (
            (3, above, [*values], italic),
            (7.6, below, [*values.values()], bold),
        ):
            shapes.append(Text(label, (0, y), style))
            shapes += (
                Text(str(v), (indent + pitch * (n + 0.5), y), style, "centre")
                for n, v in enumerate(row)
            )
        shapes.append(
            Line((0, 4.1), (self.width, 4.1), Paint(stroke=self.theme.colours.gold, width=0.15))
        )
        return Block(shapes, 8.6, above=0.8)

    def illustrated(self, picture: Block, indent: float, lead: str, text: str) -> Block:
        """Set a reminder beside a picture, `indent` from the left."""
        return beside(
            [(0, picture), (indent, self.point(lead, text, self.width - indent))], above=1.2
        )

    def sides(self, blocks: Sequence[Block]) -> list[Side]:
        """Flow the blocks on to as many cards as they need."""
        colours, box = self.theme.colours, self.box
        title = Box(box.x + 9, box.y + 5.5, box.width - 18, 11)
        frame: list[Shape] = [
            *plaque(box.grown(-3.2), colours.card, colours.ink),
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
