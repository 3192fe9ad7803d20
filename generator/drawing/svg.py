"""Pages to SVG in which one unit is one millimetre."""

import base64
import codecs
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from io import BytesIO
from weakref import WeakKeyDictionary
from xml.etree.ElementTree import Element, SubElement

import svgwrite

from generator.drawing.bitmaps import bitmaps_for
from generator.drawing.geometry import Box, Transform
from generator.drawing.paths import as_template
from generator.drawing.scene import (
    Bitmap,
    Circle,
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
_PathData = dict[int, str]
"""By the id of its strokes. It is kept no longer than the shapes that hold them."""
# Writing numbers is most of the work, and a symbol is often on several pages.
_PATH_DATA: WeakKeyDictionary[Symbol, _PathData] = WeakKeyDictionary()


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


@lru_cache(maxsize=4096)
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
            group = Element("g", id=self.symbols[symbol])
            self.svg.defs.add(_Finished(group))
            group.extend(self._elements(symbol.shapes, _PATH_DATA.setdefault(symbol, {})))
        for element in self._elements(page.shapes, {}):
            self.svg.add(_Finished(element))

    @cached_property
    def bitmaps(self) -> dict[Illustration, Bitmap]:
        return bitmaps_for([self.page])

    def finish(self, rules: Sequence[str]) -> bytes:
        self.svg.embed_stylesheet("\n".join([*rules, _TEXT_CSS]))
        # A StringIO would hold a large board at four bytes a character.
        output = BytesIO()
        self.svg.write(codecs.getwriter("utf-8")(output))
        return output.getvalue()

    def _elements(self, shapes: Iterable[Shape], known: _PathData) -> list[Element]:
        return [
            self._element(shape, known)
            for shape in shapes
            if not isinstance(shape, Path) or shape.strokes
        ]

    def _element(self, shape: Shape, known: _PathData) -> Element:
        match shape:
            case Path():
                return _painted("path", shape, {"d": _outline(shape.strokes, known)})
            case Rect():
                return _painted("rect", shape, {**_place(shape.box), "rx": _number(shape.radius)})
            case Circle():
                x, y = map(_number, shape.centre)
                return _painted("circle", shape, {"cx": x, "cy": y, "r": _number(shape.radius)})
            case Line():
                x1, y1, x2, y2 = map(_number, (*shape.start, *shape.end))
                return _painted("line", shape, {"x1": x1, "y1": y1, "x2": x2, "y2": y2})
            case Text():
                text = self.text.element(shape)
                text.attrib.update(shape.tags)
                return text
            case Image():
                return _image(shape.jpeg, "jpeg", shape.box)
            case Illustration():
                bitmap = self.bitmaps[shape]
                return _image(bitmap.data, "png" if bitmap.is_png else "jpeg", shape.box)
            case Use():
                link = "#" + self.symbols[shape.symbol]
                return _made("use", {"xlink:href": link, "transform": _matrix(shape.transform)})
        own = {**dict(shape.tags), "transform": _matrix(shape.transform)}
        if shape.clip:
            self.clips += 1
            clip = Element("clipPath", id=f"c{self.clips}")
            SubElement(clip, "path", d=_outline(shape.clip, known))
            self.svg.defs.add(_Finished(clip))
            own["clip-path"] = f"url(#c{self.clips})"
        group = _made("g", own)
        group.extend(self._elements(shape.shapes, known))
        return group


class _Finished:
    """An element, in the form that svgwrite takes as a child. Its own are much slower to make."""

    def __init__(self, element: Element) -> None:
        self._element, self.elementname = element, element.tag

    def get_xml(self) -> Element:
        return self._element


def _made(name: str, attributes: dict[str, str]) -> Element:
    """Make an element as svgwrite does: with its attributes in order, and none that is empty."""
    return Element(name, {key: value for key, value in sorted(attributes.items()) if value})


def _painted(name: str, shape: Path | Rect | Circle | Line, own: dict[str, str]) -> Element:
    own.update(shape.tags)
    return _made(name, own | _painting(shape.paint))


def _image(data: bytes, kind: str, box: Box) -> Element:
    source = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return _made("image", {**_place(box), "xlink:href": source, "preserveAspectRatio": "none"})


def _place(box: Box) -> dict[str, str]:
    return dict(zip(("x", "y", "width", "height"), map(_number, box), strict=True))


def _outline(strokes: Sequence[Stroke], known: _PathData) -> str:
    if id(strokes) not in known:
        template, numbers = as_template(strokes, *_STEPS)
        known[id(strokes)] = template % tuple(numbers)
    return known[id(strokes)]


@lru_cache(maxsize=1024)
def _matrix(transform: Transform | None) -> str:
    if transform is None:
        return ""
    return "matrix({})".format(" ".join(f"{round(value, 5) + 0:.9g}" for value in transform))


@lru_cache(maxsize=1024)
def _painting(paint: Paint) -> dict[str, str]:
    attributes = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {"stroke": paint.stroke, "stroke-width": _number(paint.width)}
        if paint.dash:
            attributes["stroke-dasharray"] = " ".join(map(_number, paint.dash))
        if paint.round:
            attributes |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    return attributes
