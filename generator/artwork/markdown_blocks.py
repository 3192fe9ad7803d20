"""Markdown to blocks for a column: headings, paragraphs, lists, tables and figures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from generator.artwork.text_flow import Block, StyledText, beside, heading, running_text, stacked
from generator.artwork.theme import FontRole, Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Paint, Rect, Shape, TextStyle

Figure = Callable[[float], Sequence[Block]]
"""Draws itself to a width. A column may end between its blocks."""

RULING = "†"
_INDENT = 5.0


def sections(markdown: str) -> list[list[Node]]:
    """Parse Markdown, and split it at its horizontal rules."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parts: list[list[Node]] = [[]]
    for node in Node(parser.parse(markdown)).children:
        if node.type == "hr":
            parts.append([])
        else:
            parts[-1].append(node)
    return parts


class Typesetter:
    """Sets parsed Markdown in a theme, at one width and size."""

    def __init__(
        self, theme: Theme, width: float, size: float, figures: Mapping[str, Figure]
    ) -> None:
        self._theme, self._width, self._size, self._figures = theme, width, size, figures
        self._gap = size * 0.19

    def blocks(self, nodes: Sequence[Node]) -> Iterator[Block]:
        """Set each heading, paragraph, list item, table and figure as a block."""
        for node in nodes:
            first = node.children[0]
            if node.type == "heading":
                words = "".join(span.text for span in self._spans(first))
                yield replace(
                    heading(words, self._theme, self._size + 1, self._width), above=self._gap * 2.6
                )
            elif node.type == "table":
                yield self._table(node)
            elif node.type.endswith("_list"):
                yield from self._items(node)
            elif first.children[0].type == "image":
                yield from self._figure(first.children[0])
            else:
                yield running_text(self._spans(first), self._width, self._gap)

    def _style(self, role: FontRole, colour: str | None = None) -> TextStyle:
        return replace(self._theme.text_style(role, self._size, colour), leading=1.27)

    def _spans(self, node: Node, role: FontRole = "text") -> list[StyledText]:
        colours, spans = self._theme.colours, []
        for child in node.children:
            if child.type == "code_inline":
                spans.append(
                    StyledText(
                        child.content,
                        self._theme.text_style("small", 7, mix(colours.sepia, colours.shore, 0.6)),
                    )
                )
            elif child.type == "text":
                for index, words in enumerate(child.content.split(RULING)):
                    if index:
                        spans.append(StyledText(RULING, self._style("small", colours.accent)))
                    spans.append(StyledText(words, self._style(role)))
            elif child.children:
                spans += self._spans(child, "bold" if child.type == "strong" else "italic")
            else:
                spans.append(StyledText(" ", self._style(role)))
        return spans or [StyledText("", self._style(role))]

    def _items(self, node: Node) -> Iterator[Block]:
        for number, entry in enumerate(node.children, 1):
            mark = f"{number}." if node.type == "ordered_list" else "•"
            bullet = running_text(
                [StyledText(mark, self._style("bold", self._theme.colours.accent))], 2 * _INDENT
            )
            words = running_text(self._spans(entry.children[0].children[0]), self._width - _INDENT)
            yield beside([(0.5, bullet), (_INDENT, words)], self._gap * 0.7)

    def _table(self, node: Node) -> Block:
        colours = self._theme.colours
        rows = [
            [cell.children[0] for cell in row.children]
            for part in node.children
            for row in part.children
        ]
        cells = [
            [self._spans(cell, "text" if index else "italic") for cell in row]
            for index, row in enumerate(rows)
        ]
        wanted = [
            max(sum(span.style.width(span.text) for span in cell) for cell in column) + 3
            for column in zip(*cells, strict=True)
        ]
        # Only the widest column gives way when there is too little room.
        spare = self._width - sum(wanted)
        if spare > 0:
            widths = [want + spare / len(wanted) for want in wanted]
        else:
            widths = [want + spare if want == max(wanted) else want for want in wanted]
        lines = []
        for index, row in enumerate(cells):
            placed = [
                (sum(widths[:n]) + 1.5, running_text(cell, max(6, widths[n] - 2.9)))
                for n, cell in enumerate(row)
            ]
            words = beside(placed)
            box = Box(0, 0, self._width, words.height + 1)
            ground: list[Shape] = (
                [] if index else [Rect(box, Paint(self._theme.tint(colours.gold, 0.2)))]
            )
            rule = Line(
                (0, box.height), (box.width, box.height), Paint(stroke=colours.gold, width=0.15)
            )
            lines.append(Block([*ground, words.at(0, 0.75), rule], box.height))
        return stacked(lines, self._gap * 1.2)

    def _figure(self, image: Node) -> Iterator[Block]:
        first, *rest = self._figures[str(image.attrs["src"])](self._width)
        blocks = [replace(first, above=self._gap * 1.6), *rest]
        if image.children:
            style = replace(
                self._theme.text_style("italic", self._size - 1, self._theme.colours.sepia),
                leading=1.2,
            )
            words = "".join(child.content for child in image.walk() if child.type == "text")
            caption = running_text([StyledText(words, style)], self._width, above=1.5)
            blocks[-1:] = [
                replace(blocks[-1], keep_with_next=True),
                replace(caption, height=caption.height + 0.8),
            ]
        yield from blocks
