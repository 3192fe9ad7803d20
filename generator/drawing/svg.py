"""Pages to SVG in which one unit is one millimetre. The only file that uses svgwrite."""

import base64
import codecs
from collections.abc import Iterable, Sequence
from functools import cached_property
from io import BytesIO
from typing import Any

import svgwrite

from generator.drawing.bitmaps import bitmaps_for
from generator.drawing.geometry import Box, Transform
from generator.drawing.paths import written
from generator.drawing.scene import (
    Bitmap,
    Circle,
    Group,
    Illustration,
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
from generator.drawing.svg_text import SvgText, font_rules

_TEXT_CSS = "text{font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision}"
_STEPS = "M%.2f %.2f", "L%.2f %.2f", "C%.2f %.2f %.2f %.2f %.2f %.2f", "Z"


def render_svgs(
    pages: Sequence[Page],
    title: str,
    clear: bool = False,
    *,
    language: str = "en",
    outlines: bool = False,
) -> list[bytes]:
    """Write an SVG of each page. They share their cut-down fonts, which are slow to make.

    A `clear` page has no white paper behind it. With `outlines`, text is drawn as paths.
    """
    writers = [_Writer(page, title, SvgText(outlines), clear, language) for page in pages]
    rules = font_rules([writer.text for writer in writers])
    return [writer.finish(own) for writer, own in zip(writers, rules, strict=True)]


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:.9g}"


class _Writer:
    def __init__(self, page: Page, title: str, text: SvgText, clear: bool, language: str) -> None:
        width, height = _number(page.width), _number(page.height)
        self.svg = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        self.svg["fill-rule"] = self.svg["clip-rule"] = "evenodd"
        self.svg["xml:lang"] = language
        self.svg.set_desc(title=f"{title}: {page.title}" if page.title else title)
        if not clear:
            self.svg.add(self.svg.rect(size=(width, height), fill="#ffffff"))
        self.page, self.text = page, text
        self.symbols: dict[Symbol, str] = {}
        self.clips = 0
        for symbol in symbols_in(page.shapes, self.symbols):
            self._draw(self.svg.defs.add(self.svg.g(id=self.symbols[symbol])), symbol.shapes)
        self._draw(self.svg, page.shapes)

    @cached_property
    def bitmaps(self) -> dict[Illustration, Bitmap]:
        return bitmaps_for([self.page])

    def finish(self, rules: Sequence[str]) -> bytes:
        self.svg.embed_stylesheet("\n".join([*rules, _TEXT_CSS]))
        # A StringIO would hold a large board at four bytes a character.
        output = BytesIO()
        self.svg.write(codecs.getwriter("utf-8")(output))
        return output.getvalue()

    def _draw(self, parent: Any, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path) and not shape.strokes:
                continue
            element = parent.add(self._element(shape))
            if not isinstance(shape, Use | Image | Illustration):
                element.attribs.update(shape.tags)
            if isinstance(shape, Use | Group):
                if shape.transform:
                    element["transform"] = _matrix(shape.transform)
            elif not isinstance(shape, Text | Image | Illustration):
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
                return self.text.element(shape)
            case Image():
                return self._image(shape.jpeg, "jpeg", shape.box)
            case Illustration():
                bitmap = self.bitmaps[shape]
                return self._image(bitmap.data, "png" if bitmap.is_png else "jpeg", shape.box)
            case Use():
                return svg.use("#" + self.symbols[shape.symbol])
        group = svg.g()
        if shape.clip:
            self.clips += 1
            svg.defs.add(svg.clipPath(id=f"c{self.clips}")).add(svg.path(d=_outline(shape.clip)))
            group["clip-path"] = f"url(#c{self.clips})"
        self._draw(group, shape.shapes)
        return group

    def _image(self, data: bytes, kind: str, box: Box) -> Any:
        x, y, width, height = map(_number, box)
        source = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
        return self.svg.image(source, (x, y), (width, height), preserveAspectRatio="none")


def _outline(strokes: Iterable[Stroke]) -> str:
    return "".join(written(strokes, *_STEPS))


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
