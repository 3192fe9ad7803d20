"""Shapes to the compressed operators of a PDF's page or form.

A stream numbers its own symbols and pictures, and most letters have fixed codes. So it is the same
in any document, and a kit draws each page once, for its part's PDF and for kit.pdf.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.drawing import paths
from generator.drawing.colours import channels
from generator.drawing.geometry import PT, Box, Point, Transform
from generator.drawing.pdf_text import DocumentFonts, Letters, TextWriter
from generator.drawing.scene import (
    Circle,
    Group,
    Illustration,
    Image,
    Line,
    Paint,
    Path,
    Rect,
    Shape,
    Stroke,
    Symbol,
    Text,
    Use,
)
from generator.drawing.text_lines import set_lines

Stored = Symbol | Image | Illustration
"""What a document holds once, outside the streams that show it."""

# Coordinates are written in points, not scaled into them, so that type has its true size.
_STEPS = "%.2f %.2f m ", "%.2f %.2f l ", "%.2f %.2f %.2f %.2f %.2f %.2f c ", "h "
_K = 1 / PT
_PICTURES = Image, Illustration
# zlib's usual level takes four times as long, to save one part in twenty.
_COMPRESSION = 4


class Stream(NamedTuple):
    """Compressed operators, with the names of what they show and the letters that they need."""

    data: bytes
    names: dict[Stored, str]
    letters: Letters


class Streams:
    """Draws streams, and keeps those that would do for another document."""

    def __init__(self) -> None:
        # Holding the shapes keeps their id from being given to others.
        self._kept: dict[tuple[int, str], tuple[Sequence[Shape], Stream]] = {}

    def of(self, shapes: Sequence[Shape], fonts: DocumentFonts, opening: str = "") -> Stream:
        """Return the stream of some shapes, whose letters are added to a document's `fonts`."""
        key = id(shapes), opening
        if key in self._kept:
            _, stream = self._kept[key]
        else:
            writer = _Writer(fonts, opening)
            stream = writer.stream(shapes)
            if writer.text.fits_any_document:
                self._kept[key] = shapes, stream
        fonts.add(stream.letters)
        return stream


class _Writer:
    def __init__(self, fonts: DocumentFonts, opening: str) -> None:
        self.text = TextWriter(fonts)
        self._lines = [opening]
        self._names: dict[Stored, str] = {}

    def stream(self, shapes: Sequence[Shape]) -> Stream:
        self._draw(shapes)
        data = zlib.compress("\n".join([*self._lines, ""]).encode(), _COMPRESSION)
        return Stream(data, self._names, self.text.letters)

    def _draw(self, shapes: Iterable[Shape]) -> None:
        write = self._lines.append
        for shape in shapes:
            if isinstance(shape, Text):
                self._text(shape)
            elif isinstance(shape, Group):
                clip = f"{_outline(shape.clip)}W* n" if shape.clip else ""
                write(f"q {_matrix(shape.transform)} {clip}")
                self._draw(shape.shapes)
                write("Q")
            elif isinstance(shape, Use):
                write(f"q {_matrix(shape.transform)} /{self._name(shape.symbol)} Do Q")
            elif isinstance(shape, _PICTURES):
                x, y, width, height = (value * _K for value in shape.box)
                place = f"{width:.4f} 0 0 {-height:.4f} {x:.4f} {y + height:.4f} cm"
                write(f"q {place} /{self._name(shape)} Do Q")
            # An outline with no paint is only for readers of the SVG, and may be very long.
            elif (shape.paint.fill or shape.paint.stroke) and (outline := _traced(shape)):
                before, after = _painting(shape.paint)
                write(f"{before} {outline}{after}")

    def _name(self, stored: Stored) -> str:
        return self._names.setdefault(stored, f"s{len(self._names)}")

    def _text(self, shape: Text) -> None:
        for line in set_lines(shape):
            # Readers expect glyphs as they are seen, and work out the order of reading from that.
            for index in line.order:
                run, style, x, _, spacing = line.runs[index]
                self._lines.append(
                    f"BT {_fill(style.colour)} {spacing / PT:.4f} Tc "
                    f"1 0 0 -1 {x / PT:.2f} {line.y / PT:.2f} Tm "
                    f"{self.text.showing(run, style.size)} ET"
                )


def _traced(shape: Path | Rect | Circle | Line) -> str:
    if isinstance(shape, Path):
        return _outline(shape.strokes)
    if isinstance(shape, Rect):
        return _rectangle(shape.box, shape.radius)
    if isinstance(shape, Circle):
        return _outline([paths.ellipse(shape.centre, shape.radius)])
    return _line(shape.start, shape.end)


def _outline(strokes: Iterable[Stroke]) -> str:
    template, numbers = paths.as_template(strokes, *_STEPS)
    return template % tuple([number * _K for number in numbers])


# Every sheet of a deck has the same slots and cut marks. A cache cannot tell -0.0 from 0.0, so
# adding 0 makes them alike, lest the bytes depend on which came first.
@lru_cache(maxsize=256)
def _rectangle(box: Box, radius: float) -> str:
    return _outline([paths.rounded(Box(*(side + 0 for side in box)), radius + 0)])


@lru_cache(maxsize=256)
def _line(start: Point, end: Point) -> str:
    return _outline([Stroke((start[0] + 0, start[1] + 0), [(end[0] + 0, end[1] + 0)])])


@lru_cache(maxsize=1024)
def _matrix(transform: Transform | None) -> str:
    if transform is None:
        return ""
    a, b, c, d, e, f = [number + 0 for number in transform]
    return f"{a:.5f} {b:.5f} {c:.5f} {d:.5f} {e * _K:.3f} {f * _K:.3f} cm"


@lru_cache(maxsize=1024)
def _painting(paint: Paint) -> tuple[str, str]:
    """Return the operators that go before an outline, and the one that paints it."""
    before = []
    if paint.fill:
        before.append(_fill(paint.fill))
    if paint.stroke:
        dash = " ".join(f"{length * _K:.3f}" for length in paint.dash)
        ends = int(paint.round)
        before.append("{:.4f} {:.4f} {:.4f} RG".format(*channels(paint.stroke)))
        before.append(f"{paint.width * _K:.3f} w [{dash}] 0 d {ends} J {ends} j 4 M")
    if paint.fill:
        return " ".join(before), "B*" if paint.stroke else "f*"
    return " ".join(before), "S" if paint.stroke else "n"


@lru_cache(maxsize=1024)
def _fill(colour: str) -> str:
    return "{:.4f} {:.4f} {:.4f} rg".format(*channels(colour))
