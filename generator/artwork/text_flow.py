"""Wrapping text into blocks, and flowing blocks into columns and pages."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.artwork.ornaments import capitals
from generator.artwork.theme import Theme
from generator.drawing.geometry import PT, Box, placed
from generator.drawing.line_breaks import unbroken_parts
from generator.drawing.scene import Group, Line, Paint, Shape, Text, TextStyle
from generator.drawing.scripts import is_written_from_right, starts_at_right
from generator.drawing.typesetting import wrapped


class StyledText(NamedTuple):
    """A run of text in one style."""

    text: str
    style: TextStyle


@dataclass(frozen=True)
class Block:
    """Something drawn from its own top left corner, which is never split."""

    shapes: Sequence[Shape]
    height: float
    above: float = 0
    """The space before it, which is dropped at the top of a column."""
    keep_with_next: bool = False
    starts_section: bool = False
    mirror_width: float = 0
    """Its width if it is right-to-left text, which mirrors the layout round it. Otherwise 0."""

    def at(self, x: float, y: float) -> Shape:
        """Place the block with its top left corner here."""
        return Group(self.shapes, placed(x, y))


def running_text(
    spans: Sequence[StyledText], width: float, above: float = 0, keep_with_next: bool = False
) -> Block:
    """Wrap text in any mixture of styles to `width`."""
    leading = max(span.style.line_height for span in spans)
    ascent = max(span.style.size for span in spans) * PT * 0.85
    whole, language = "".join(span.text for span in spans), spans[0].style.font.language
    from_right = is_written_from_right(language)
    # A bullet or a number has no direction of its own, and takes the language's.
    leftwards = starts_at_right(whole, language) or (
        from_right and not any(map(str.isalpha, whole))
    )
    lines = _lines(spans, width)
    # A name alone in a table keeps to the side that the other cells do.
    at_right = from_right or (leftwards and len(lines) > 1)
    shapes = [
        Text(
            line[0].text,
            (width if at_right else 0, ascent + row * leading),
            line[0].style,
            "right" if at_right else "left",
            then=tuple(line[1:]),
            right_to_left=leftwards,
        )
        for row, line in enumerate(lines)
        if line
    ]
    return Block(
        shapes, len(lines) * leading, above, keep_with_next, mirror_width=width if from_right else 0
    )


def _lines(spans: Sequence[StyledText], width: float) -> list[list[StyledText]]:
    """Break text into lines, each with its spans in the order that they are read."""
    lines: list[list[StyledText]] = [[]]
    x = 0.0
    for word in _words(spans, width):
        visible = sum(style.width(text.rstrip(" ")) for text, style in word)
        if x + visible > width + 1e-6 and lines[-1]:
            lines.append([])
            x = 0
        for text, style in word:
            if lines[-1] and lines[-1][-1].style == style:
                lines[-1][-1] = StyledText(lines[-1][-1].text + text, style)
            else:
                lines[-1].append(StyledText(text, style))
            x += _advance(text, style)
    for line in lines:
        while line and not line[-1].text.strip(" "):
            line.pop()
        if line:
            line[-1] = StyledText(line[-1].text.rstrip(" "), line[-1].style)
    return lines


def heading(text: str, theme: Theme, size: float, width: float) -> Block:
    """Set a heading in capitals over a line. It stays with the block after it."""
    colours = theme.colours
    words = running_text(
        [StyledText(capitals(text, theme), theme.text_style("bold", size, colours.accent, 0.1))],
        width,
    )
    y = words.height + 0.2
    return Block(
        [*words.shapes, Line((0, y), (width, y), Paint(stroke=colours.sepia, width=0.15))],
        y + 0.2,
        above=2.8,
        keep_with_next=True,
        starts_section=True,
        mirror_width=words.mirror_width,
    )


def _advance(text: str, style: TextStyle) -> float:
    return style.width(text) + style.spacing * style.size * PT if text else 0


def _words(spans: Sequence[StyledText], width: float) -> list[list[StyledText]]:
    """Split text into unbreakable words, each with its trailing space and its styles."""
    words: list[list[StyledText]] = [[]]
    # Where Chinese or Japanese may break depends on the text on both sides, whatever its style.
    parts = unbroken_parts("".join(text for text, _ in spans))
    breaks, start = list(accumulate(map(len, parts))), 0
    for text, style in spans:
        end = start + len(text)
        within = breaks[bisect_right(breaks, start) : bisect_right(breaks, end)]
        for first, last in pairwise(dict.fromkeys([start, *within, end])):
            part = text[first - start : last - start]
            *whole, rest = wrapped(part.rstrip(" "), style, width).split("\n")
            for piece in (*whole, rest + " " if part.endswith(" ") else rest):
                words[-1].append(StyledText(piece, style))
                if piece.endswith(" ") or whole or last < end or within[-1:] == [end]:
                    words.append([])
        start = end
    return [word for word in words if word]


def beside(blocks: Sequence[tuple[float, Block]], above: float = 0) -> Block:
    """Put blocks side by side, each at its own x, mirrored if all are right-to-left text."""
    height = max(block.height for _, block in blocks)
    if not all(block.mirror_width for _, block in blocks):
        return Block([block.at(x, 0) for x, block in blocks], height, above)
    width = max(x + block.mirror_width for x, block in blocks)
    shapes = [block.at(width - x - block.mirror_width, 0) for x, block in blocks]
    return Block(shapes, height, above, mirror_width=width)


def stacked(blocks: Iterable[Block], above: float = 0) -> Block:
    """Put blocks one under another, as one block."""
    shapes: list[Shape] = []
    y = 0.0
    for block in blocks:
        y += block.above if shapes else 0
        shapes.append(block.at(0, y))
        y += block.height
    return Block(shapes, y, above)


def fill_columns(
    blocks: Sequence[Block], columns: Sequence[Box], first: Sequence[Box] = ()
) -> list[list[Shape]]:
    """Fill the `columns` of as many pages as it takes. The first page may have its own."""
    if any(block.mirror_width for block in blocks):
        columns, first = (sorted(each, key=lambda box: -box.x) for each in (columns, first))
    runs: list[list[Block]] = [[]]
    for block in blocks:
        runs[-1].append(block)
        if not block.keep_with_next:
            runs.append([])
    pages: list[list[Shape]] = [[]]
    left = list(first or columns)
    y = left[0].y
    for run in filter(None, runs):
        unit = stacked(run)
        # Move on to the next column while the run does not fit, unless this one is empty and full
        # height.
        while y + (run[0].above if y > left[0].y else 0) + unit.height > left[0].bottom + 1e-6 and (
            y > left[0].y or left[0].height < columns[0].height
        ):
            left.pop(0)
            if not left:
                left = list(columns)
                pages.append([])
            y = left[0].y
        y += run[0].above if y > left[0].y else 0
        pages[-1].append(unit.at(left[0].x, y))
        y += unit.height
    return pages
