"""Markdown to blocks for a column: headings, paragraphs, lists, tables and figures."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from generator.artwork.text_flow import Block, StyledText, beside, heading, running_text, stacked
from generator.artwork.theme import FontRole, Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box
from generator.drawing.scene import Line, Paint, Rect, Shape, TextStyle
from generator.source.names import Names, quoted
from generator.source.problems import BadValueError

Figure = Callable[[float], Sequence[Block]]
"""Draws itself to a width. A column may end between its blocks."""

_DAGGER = "†"
REFERENCE_MARK = re.compile(r"^ *<!-- *† *--> *$", re.MULTILINE)
_INDENT, _NARROWEST = 5.0, 30.0
_ROWS_TOGETHER, _MOST_BLOCKS = 10, 1500
_ROLES: dict[str, FontRole] = {"strong": "bold", "em": "italic"}
_LONE_FIGURE = re.compile(r"^!\[.*\]\(\S+\) *$", re.MULTILINE)
_COMMENT = re.compile(r"(?<!\\)<!--[^<]*?-->")


class Sections(NamedTuple):
    """The parts of a booklet, each of which starts a page. Only the rules are needed."""

    rules: list[Node]
    summary: list[Node]
    reference: list[Node]


def sections(markdown: str) -> Sections:
    """Parse Markdown, which is split at its first horizontal line and at REFERENCE_MARK."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parts = [
        parser.parse(_LONE_FIGURE.sub(r"\n\g<0>\n", _COMMENT.sub("", part)))
        for part in [*REFERENCE_MARK.split(markdown, 1), ""][:2]
    ]
    counted = ("inline", "hr", "list_item_open")
    if sum(token.type in counted for tokens in parts for token in tokens) > _MOST_BLOCKS:
        fault = f"is over the limit of {_MOST_BLOCKS:,} paragraphs, items and cells; shorten it"
        raise BadValueError("limit.template", fault)
    nodes, reference = (Node(tokens).children for tokens in parts)
    cut = next((n for n, node in enumerate(nodes) if node.type == "hr"), len(nodes))
    if not nodes[:cut]:
        raise _unsettable("has no text")
    return Sections(nodes[:cut], nodes[cut + 1 :], reference)


def figure_named(source: str, figures: Collection[str]) -> str:
    """Return the figure that an image names, by itself or as the file that we write for it."""
    name = source.removeprefix("rules-").removesuffix(".svg")
    if name not in figures:
        raise _unsettable(f"has no figure called {quoted(source)}; {Names(figures).hint(name)}")
    return name


def _unsettable(fault: str) -> BadValueError:
    return BadValueError("template.markdown", fault)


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
            if node.type == "heading":
                words = "".join(span.text for span in self._spans(node))
                yield replace(
                    heading(words, self._theme, self._size + 1, self._width), above=self._gap * 2.6
                )
            elif node.type == "table":
                yield from self._table(node)
            elif node.type.endswith("_list"):
                yield from self._items(node)
            elif node.type == "blockquote":
                yield from self._indented(node.children, "", self._gap)
            elif node.type == "hr":
                rule = Paint(stroke=self._theme.colours.sepia, width=0.15)
                yield Block([Line((0, 0), (self._width, 0), rule)], 0.2, self._gap * 1.6)
            elif node.type != "paragraph":
                code = quoted(node.content.strip())
                raise _unsettable(f"cannot set {code} as code; take away its indent or its fence")
            elif [child.type for child in node.children[0].children] == ["image"]:
                yield from self._figure(node.children[0].children[0])
            else:
                yield running_text(self._spans(node), self._width, self._gap)

    def _style(self, role: FontRole, colour: str | None = None) -> TextStyle:
        return self._theme.text_style(role, self._size, colour, leading=1.27)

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
                for index, words in enumerate(child.content.split(_DAGGER)):
                    if index:
                        spans.append(StyledText(_DAGGER, self._style("small", colours.accent)))
                    spans.append(StyledText(words, self._style(role)))
            elif child.type == "image":
                figure = quoted(str(child.attrs["src"]))
                raise _unsettable(f"needs the figure {figure} on a line of its own")
            elif child.children:
                spans += self._spans(child, _ROLES.get(child.type, role))
                address = str(child.attrs.get("href", "")) if child.type == "link" else ""
                if address and address != spans[-1].text:
                    spans.append(StyledText(f" ({address})", self._style(role)))
            else:
                spans.append(StyledText(" ", self._style(role)))
        return spans or [StyledText("", self._style(role))]

    def _items(self, node: Node) -> Iterator[Block]:
        for number, entry in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = f"{number}." if node.type == "ordered_list" else "•"
            yield from self._indented(entry.children, mark, self._gap * 0.7)

    def _indented(self, nodes: Sequence[Node], mark: str, above: float) -> Iterator[Block]:
        if self._width - _INDENT < _NARROWEST:
            raise _unsettable("has lists or quotations nested too deeply")
        inner = Typesetter(self._theme, self._width - _INDENT, self._size, self._figures)
        style = self._style("bold", self._theme.colours.accent)
        bullet = running_text([StyledText(mark, style)], 2 * _INDENT)
        first, *rest = list(inner.blocks(nodes)) or [Block([], 0)]
        yield beside([(0.5, bullet), (_INDENT, first)], above)
        yield from (beside([(_INDENT, block)], block.above) for block in rest)

    def _table(self, node: Node) -> Iterator[Block]:
        colours = self._theme.colours
        rows = [[*row.children] for part in node.children for row in part.children]
        cells = [
            [self._spans(cell, "text" if index else "italic") for cell in row]
            for index, row in enumerate(rows)
        ]
        wanted = [
            max(sum(span.style.width(span.text) for span in cell) for cell in column) + 3
            for column in zip(*cells, strict=True)
        ]
        widths = _shared_out(wanted, self._width)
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
        # A column may end within a long table, but not within a short one.
        yield stacked(lines[:_ROWS_TOGETHER], self._gap * 1.2)
        yield from lines[_ROWS_TOGETHER:]

    def _figure(self, image: Node) -> Iterator[Block]:
        name = figure_named(str(image.attrs["src"]), self._figures)
        first, *rest = self._figures[name](self._width)
        blocks = [replace(first, above=self._gap * 1.6), *rest]
        if image.children:
            style = self._theme.text_style(
                "italic", self._size - 1, self._theme.colours.sepia, leading=1.2
            )
            words = "".join(child.content for child in image.walk() if child.type == "text")
            caption = running_text([StyledText(words, style)], self._width, above=1.5)
            blocks[-1:] = [
                replace(blocks[-1], keep_with_next=True),
                replace(caption, height=caption.height + 0.8),
            ]
        yield from blocks


def _shared_out(wanted: Sequence[float], width: float) -> list[float]:
    """Share a table's width among its columns. If it is too narrow, the widest ones shrink."""
    if (spare := width - sum(wanted)) >= 0:
        return [want + spare / len(wanted) for want in wanted]
    if width / len(wanted) < 7:
        raise _unsettable(f"has a table of {len(wanted)} columns, which is too wide; turn it round")
    ranked = sorted(wanted)
    most = max((width - sum(ranked[:n])) / (len(ranked) - n) for n in range(len(ranked)))
    return [min(want, most) for want in wanted]
