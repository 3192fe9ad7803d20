"""Pages to SVG in which one unit is one millimetre. The only file that uses svgwrite."""

import base64
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from typing import Any

import svgwrite
from fontTools import subset
from fontTools.ttLib import TTFont

from generator.drawing.fonts import Face
from generator.drawing.geometry import PT, Point, Transform
from generator.drawing.scene import (
    Circle,
    Group,
    Image,
    Line,
    Page,
    Paint,
    Path,
    Rect,
    Shape,
    Stroke,
    Symbol,
    Text,
    Use,
    symbols_in,
)
from generator.source.own_output import SVG_STYLE

_NEEDED_TABLES = {"OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"}
_LINE, _CURVE = "L%.2f %.2f", "C%.2f %.2f %.2f %.2f %.2f %.2f"


def render_svgs(pages: Sequence[Page], title: str, clear: bool = False) -> list[bytes]:
    """Write an SVG of each page. They share their cut-down fonts, which are slow to make.

    A `clear` page has no white paper behind it.
    """
    letters: dict[Face, set[str]] = {}
    writers = [_Writer(page, title, letters, clear) for page in pages]
    rules = {face: _font_rule(face, characters) for face, characters in letters.items()}
    return [writer.finish(rules) for writer in writers]


def _font_rule(face: Face, characters: set[str]) -> str:
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 4, 6, 13, 14])
    font = TTFont(BytesIO(face.data), recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    # The subsetter would spend most of its time reading tables that it then drops.
    for tag in set(font.reader.tables) - _NEEDED_TABLES:
        del font[tag]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(sorted(characters)))
    subsetter.subset(font)
    font.flavor = "woff"
    output = BytesIO()
    font.save(output)
    source = "data:font/woff;base64," + base64.b64encode(output.getvalue()).decode()
    return f'@font-face{{font-family:"{face.name}";src:url({source})}}'


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:.9g}"


class _Writer:
    def __init__(self, page: Page, title: str, letters: dict[Face, set[str]], clear: bool) -> None:
        width, height = _number(page.width), _number(page.height)
        self.svg = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        self.svg["fill-rule"] = self.svg["clip-rule"] = "evenodd"
        self.svg.set_desc(title=f"{title}: {page.title}" if page.title else title)
        if not clear:
            self.svg.add(self.svg.rect(size=(width, height), fill="#ffffff"))
        self.letters = letters
        self.faces: dict[Face, None] = {}
        self.symbols: dict[Symbol, str] = {}
        self.clips = 0
        for symbol in symbols_in(page.shapes, self.symbols):
            self._draw(self.svg.defs.add(self.svg.g(id=self.symbols[symbol])), symbol.shapes)
        self._draw(self.svg, page.shapes)

    def finish(self, font_rules: dict[Face, str]) -> bytes:
        self.svg.embed_stylesheet(
            "\n".join([*(font_rules[face] for face in self.faces), SVG_STYLE])
        )
        output = StringIO()
        self.svg.write(output)
        return output.getvalue().encode()

    def _draw(self, parent: Any, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path) and not shape.strokes:
                continue
            element = parent.add(self._element(shape))
            if not isinstance(shape, Use | Image):
                element.attribs.update(shape.tags)
            if isinstance(shape, Use | Group):
                if shape.transform:
                    element["transform"] = _matrix(shape.transform)
            elif not isinstance(shape, Text | Image):
                element.attribs.update(_painting(shape.paint))

    def _element(self, shape: Shape) -> Any:
        svg = self.svg
        match shape:
            case Path():
                return svg.path(d=_outline(shape.strokes))
            case Rect():
                x, y, width, height = map(_number, shape.box)
                return svg.rect((x, y), (width, height), rx=_number(shape.radius))
            case Circle():
                return svg.circle([*map(_number, shape.centre)], _number(shape.radius))
            case Line():
                return svg.line([*map(_number, shape.start)], [*map(_number, shape.end)])
            case Text():
                return self._text(shape)
            case Image():
                x, y, width, height = map(_number, shape.box)
                source = "data:image/jpeg;base64," + base64.b64encode(shape.jpeg).decode()
                return svg.image(source, (x, y), (width, height), preserveAspectRatio="none")
            case Use():
                return svg.use("#" + self.symbols[shape.symbol])
        group = svg.g()
        if shape.clip:
            self.clips += 1
            svg.defs.add(svg.clipPath(id=f"c{self.clips}")).add(svg.path(d=_outline(shape.clip)))
            group["clip-path"] = f"url(#c{self.clips})"
        self._draw(group, shape.shapes)
        return group

    def _text(self, shape: Text) -> Any:
        style = shape.style
        lines = list(shape.lines())
        # Lines end in a space, so that the element's text reads as the words that were wrapped.
        spans: list[tuple[Face, str, Point | None]] = []
        for row, (line, line_start) in enumerate(lines):
            runs = style.font.runs(line)
            for index, (face, run) in enumerate(runs):
                wraps = row + 1 < len(lines) and index + 1 == len(runs)
                spans.append((face, run + " " if wraps else run, None if index else line_start))
        element = self.svg.text(
            spans[0][1] if len(spans) == 1 else "",
            insert=[*map(_number, lines[0][1])],
            fill=style.colour,
            font_size=_number(style.size * PT),
            font_family=_family(spans[0][0]),
        )
        if style.spacing:
            element["letter-spacing"] = _number(style.spacing * style.size * PT)
        for face, run, at in spans:
            self.faces[face] = None
            self.letters.setdefault(face, set()).update(run)
            if len(spans) > 1:
                start = [*map(_number, at)] if at else None
                element.add(self.svg.tspan(run, insert=start, font_family=_family(face)))
        return element


def _family(face: Face) -> str:
    """Name a face, and the nearest kind for programs that ignore embedded fonts."""
    return f"'{face.name}', {'serif' if face.name.startswith('Spectral') else 'sans-serif'}"


def _outline(strokes: Iterable[Stroke]) -> str:
    parts = []
    for start, steps, closed in strokes:
        parts.append(f"M{start[0]:.2f} {start[1]:.2f}")
        for step in steps:
            parts.append((_LINE if len(step) == 2 else _CURVE) % tuple(step))
        if closed:
            parts.append("Z")
    return "".join(parts)


def _matrix(transform: Transform) -> str:
    return "matrix({})".format(" ".join(f"{round(value, 5) + 0:.9g}" for value in transform))


def _painting(paint: Paint) -> dict[str, str]:
    attributes = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {"stroke": paint.stroke, "stroke-width": _number(paint.width)}
        if paint.dash:
            attributes["stroke-dasharray"] = " ".join(map(_number, paint.dash))
        if paint.round:
            attributes |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    return attributes
