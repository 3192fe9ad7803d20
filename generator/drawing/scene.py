"""The shapes that every component is made of.

Only someone's own picture, an `Illustration`, can be translucent: printers differ on that.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.drawing.fonts import Font
from generator.drawing.geometry import PT, Box, Point, Transform

Step = tuple[float, ...]
"""Two numbers draw a line to that point, and six a cubic curve."""
Align = Literal["left", "centre", "right"]
Tags = tuple[tuple[str, str], ...]
"""SVG attributes by which other tools find a shape."""
LEADING = 1.15


class Stroke(NamedTuple):
    """A run of a path that is drawn without lifting the pen."""

    start: Point
    steps: Sequence[Step]
    closed: bool = False


class Paint(NamedTuple):
    """How a shape is filled and outlined. `round` is for the ends and corners of lines."""

    fill: str | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    round: bool = False


class Path(NamedTuple):
    """A shape made of strokes. Where they nest, the inner one is a hole."""

    strokes: Sequence[Stroke]
    paint: Paint
    tags: Tags = ()


class Rect(NamedTuple):
    """A rectangle, whose corners may be round."""

    box: Box
    paint: Paint
    radius: float = 0
    tags: Tags = ()


class Circle(NamedTuple):
    """A circle about its centre."""

    centre: Point
    radius: float
    paint: Paint
    tags: Tags = ()


class Line(NamedTuple):
    """A straight line."""

    start: Point
    end: Point
    paint: Paint
    tags: Tags = ()


class TextStyle(NamedTuple):
    """How text is set. `size` is in points; `spacing` and `leading` are in ems."""

    font: Font
    size: float
    colour: str
    spacing: float = 0
    leading: float = LEADING

    def width(self, text: str) -> float:
        """Measure one line of text in millimetres."""
        return self.font.width(text, self.size, self.spacing)

    @property
    def cap_height(self) -> float:
        return self.font.cap_height(self.size)

    @property
    def line_height(self) -> float:
        return self.size * self.leading * PT


class Text(NamedTuple):
    """Some text. `at` is on the first line's baseline, and a newline starts another line."""

    text: str
    at: Point
    style: TextStyle
    align: Align = "left"
    tags: Tags = ()
    then: tuple[tuple[str, TextStyle], ...] = ()
    """More words, in other styles. Text that has them is one line."""
    right_to_left: bool | None = None
    """The direction of its paragraph, if that is not to be told from these words."""

    def width(self, line: str) -> float:
        """Measure one of its lines in millimetres."""
        return self.style.width(line) + sum(style.width(words) for words, style in self.then)

    def lines(self) -> Iterator[tuple[str, Point]]:
        """Give each line, and where it starts."""
        share = {"left": 0, "centre": 0.5, "right": 1}[self.align]
        for row, line in enumerate(self.text.split("\n")):
            x = self.at[0] - share * self.width(line)
            yield line, (x, self.at[1] + row * self.style.line_height)


class Group(NamedTuple):
    """Shapes with one transform. `clip` is in the shapes' own coordinates."""

    shapes: Sequence["Shape"]
    transform: Transform | None = None
    clip: Sequence[Stroke] = ()
    tags: Tags = ()


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Symbol:
    """Art that is stored once however often it is used. It must lie within `box`."""

    shapes: Sequence["Shape"]
    box: Box


class Use(NamedTuple):
    """One copy of a symbol."""

    symbol: Symbol
    transform: Transform | None = None


class Image(NamedTuple):
    """A picture, stretched to fill its box."""

    jpeg: bytes
    box: Box


class Bitmap(NamedTuple):
    """A JPEG, or an RGB or RGBA PNG."""

    data: bytes
    pixels: tuple[int, int]

    @property
    def is_png(self) -> bool:
        return self.data.startswith(b"\x89PNG")


@dataclass(frozen=True, slots=True, eq=False)
class Illustration:
    """Someone's picture, which has no pixels until its size is known.

    It belongs in a Symbol, to be stored once.
    """

    draw: Callable[[int], Bitmap]
    """Makes it with so many pixels on its longest side, or as many as it has."""
    box: Box
    dpi: int
    """The resolution that it needs in print."""
    digest: bytes = b""
    """Of its file."""


Shape = Path | Rect | Circle | Line | Text | Image | Illustration | Group | Use


@dataclass(frozen=True)
class Page:
    """Shapes from back to front, on a page of this size."""

    width: float
    height: float
    shapes: Sequence[Shape]
    title: str = ""
    section: str = ""
    """Pages of one section are bookmarked together."""
    trim: Box | None = None
    """Where a print shop cuts, if the page is one piece."""
    bleed: float = 0
    """How far the picture runs on beyond `trim`."""


def tagged(kind: str, **data: object) -> Tags:
    """Make the class and data attributes by which other tools find a shape in SVG."""
    return (("class", kind), *((f"data-{key}", str(value)) for key, value in data.items()))


def symbols_in(shapes: Iterable[Shape], known: dict[Symbol, str]) -> list[Symbol]:
    """List the symbols that are not yet `known`, each after those it uses, and name them there."""
    found = []
    for shape in shapes:
        if isinstance(shape, Group):
            found += symbols_in(shape.shapes, known)
        elif isinstance(shape, Use) and shape.symbol not in known:
            found += symbols_in(shape.symbol.shapes, known)
            known[shape.symbol] = f"s{len(known)}"
            found.append(shape.symbol)
    return found


def largest_scales(pages: Iterable[Page]) -> dict[Illustration, float]:
    """Find the largest scale at which each illustration is drawn."""
    return _scales([shape for page in pages for shape in page.shapes], {})


def _scales(
    shapes: Sequence[Shape], known: dict[Symbol, dict[Illustration, float]]
) -> dict[Illustration, float]:
    found: dict[Illustration, float] = {}
    for shape in shapes:
        if isinstance(shape, Illustration):
            found[shape] = max(found.get(shape, 0), 1)
        elif isinstance(shape, Use | Group):
            if isinstance(shape, Use) and shape.symbol not in known:
                known[shape.symbol] = _scales(shape.symbol.shapes, known)
            inner = known[shape.symbol] if isinstance(shape, Use) else _scales(shape.shapes, known)
            scale = math.hypot(*shape.transform[:2]) if shape.transform else 1
            for picture, own in inner.items():
                found[picture] = max(found.get(picture, 0), own * scale)
    return found


def bounds(shape: Shape) -> Box:
    """Return a box that holds the shape, give or take the width of its outline."""
    match shape:
        case Rect() | Image() | Illustration():
            return shape.box
        case Circle():
            return Box.around(shape.centre, 2 * shape.radius, 2 * shape.radius)
        case Line():
            return Box.holding((shape.start, shape.end))
        case Path():
            steps = [step for stroke in shape.strokes for step in (stroke.start, *stroke.steps)]
            points = [(s[i], s[i + 1]) for s in steps for i in range(0, len(s), 2)]
            return Box.holding(points or [(0, 0)])
        case Text():
            em = shape.style.size * PT
            return Box.holding(
                corner
                for line, (x, y) in shape.lines()
                for corner in ((x, y - 0.8 * em), (x + shape.width(line), y + 0.25 * em))
            )
    boxes = [shape.symbol.box] if isinstance(shape, Use) else map(bounds, shape.shapes)
    corners = [corner for box in boxes for corner in box.corners] or [(0, 0)]
    return Box.holding(map(shape.transform.apply, corners) if shape.transform else corners)
