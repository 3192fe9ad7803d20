"""A walk over all that an SVG will draw, copies included, to refuse it before resvg starts."""

import math
import re
from contextlib import suppress
from itertools import pairwise
from xml.etree.ElementTree import Element

from generator.drawing.fonts import Font
from generator.drawing.geometry import Box
from generator.drawing.image_files import notes
from generator.drawing.image_files.limits import (
    CHARACTERS,
    MOST_NESTING,
    Tally,
    over_limit,
    unreadable,
)
from generator.drawing.image_files.svg_cleaning import Document

_NUMBER = re.compile(r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan"}
_ONLY_BY_REFERENCE = {
    *("defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter"),
    *("linearGradient", "radialGradient"),
}
_MARKERS = "marker-start", "marker-mid", "marker-end"
_INHERITED = "fill", "stroke", "stroke-dasharray", *_MARKERS
_POINTS = "points and dashes"
_MOST_OCTAVES = 20
_FONT = Font(("Spectral-Regular", "FiraSans-Regular"))


def survey(document: Document, tally: Tally) -> float:
    """Check the limits, and return the pixels to a unit of the coarsest embedded picture.

    Raises BadValueError.
    """
    walk = _Walk(document, tally)
    walk.visit(document.root, {}, 1)
    return walk.density


def length(node: Element, name: str) -> float:
    """Read an attribute in pixels. It is 0 if it is missing, or depends on something else."""
    written = node.get(name, "").strip()
    if not (number := _NUMBER.match(written)):
        return 0
    value = float(number[0]) * _PIXELS_IN.get(written[number.end() :], 0)
    return value if abs(value) < 1e30 else 0


def view_box(node: Element) -> Box | None:
    """Read an element's viewBox, if it has a sound one."""
    numbers = _numbers(node.get("viewBox", ""))
    is_sound = len(numbers) == 4 and min(numbers[2:]) > 0 and max(numbers) < 1e30
    return Box(*numbers) if is_sound else None


def _numbers(written: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(written[:1000])]


class _Walk:
    def __init__(self, document: Document, tally: Tally) -> None:
        self.document, self.tally = document, tally
        self.density = math.inf
        self.open: list[Element] = []

    def visit(self, node: Element, style: dict[str, str], scale: float) -> None:
        """Count one copy of an element. `scale` is 0 where it is not known."""
        if node in self.open:
            raise unreadable("has a part that uses itself")
        if len(self.open) >= MOST_NESTING:
            raise over_limit(f"{MOST_NESTING} levels of nesting")
        if node.get("display") == "none" and node.tag not in _ONLY_BY_REFERENCE:
            return
        self._count(node)
        self.open.append(node)
        own = {name: node.get(name, "inherit") for name in _INHERITED}
        style = style | {name: value for name, value in own.items() if value != "inherit"}
        scale *= _scale(node, self.open[-2] if self.open[1:] else node)
        if node.tag in _SHAPES:
            self._shape(node, style, scale)
        for name in ("clip-path", "mask", "filter"):
            self._follow(node.get(name, ""), 0)
        if embedded := self.document.embedded.get(node):
            self._picture(node, embedded, scale)
        elif href := node.get("href"):
            self._visit_id(href[1:], style, scale)
        for child in node:
            if child.tag not in _ONLY_BY_REFERENCE:
                self.visit(child, style, scale)
        self.open.pop()

    def _count(self, node: Element) -> None:
        spend = self.tally.spend
        spend("gradient stops" if node.tag == "stop" else "elements, counting each copy")
        counted_apart = ("d", "points", "href")
        spend(CHARACTERS, sum(len(v) for name, v in node.items() if name not in counted_apart))
        is_faded = len(node) and 0 < length(node, "opacity") < 1
        if is_faded or node.get("mask", "none") != "none":
            spend("masks and translucent layers")
        if node.tag.startswith("fe"):
            spend("filter steps")
            if length(node, "numOctaves") > _MOST_OCTAVES:
                raise over_limit(f"{_MOST_OCTAVES} octaves of turbulence")
        if node.tag == "text":
            words = " ".join("".join(node.itertext()).split())
            spend("letters", len(words))
            if missing := _FONT.missing(words):
                shown = ", ".join(f"{each} (U+{ord(each):04X})" for each in missing[:5])
                raise unreadable(
                    f"has text with {shown}, which our fonts lack; convert text to paths"
                )

    def _shape(self, node: Element, style: dict[str, str], scale: float) -> None:
        outline = node.get("d") or node.get("points") or ""
        numbers = _NUMBER.subn("", outline)[1]
        points = max(numbers // 2, len(re.findall("[A-DF-Za-df-z]", outline)))
        self.tally.spend(_POINTS, points)
        if (period := sum(_numbers(style.get("stroke-dasharray", "")))) > 0:
            self.tally.spend(_POINTS, int(min(1e9, _perimeter(node) / period)))
        area = abs(length(node, "width") * length(node, "height"))
        for name in ("fill", "stroke"):
            self._follow(style.get(name, ""), scale, math.sqrt(area))
        for name in _MARKERS:
            if "url(" in style.get(name, ""):
                for _ in range(points if name == "marker-mid" else 1):
                    self._follow(style[name], 0)

    def _follow(self, value: str, scale: float, side: float = 0) -> None:
        for name in re.findall(r"url\(#([^)]*)", value):
            target = self.document.by_id.get(name)
            if target is not None and target.get("patternContentUnits") == "objectBoundingBox":
                scale *= side
            self._visit_id(name, {}, scale)

    def _visit_id(self, name: str, style: dict[str, str], scale: float) -> None:
        if name in self.document.by_id:
            self.visit(self.document.by_id[name], style, scale)
        else:
            self.tally.spend("elements, counting each copy")
            self.tally.note(notes.MISSING)

    def _picture(self, node: Element, embedded: tuple[int, int] | Document, scale: float) -> None:
        if isinstance(embedded, Document):
            survey(embedded, self.tally)
            return
        shares = length(node, "width") / embedded[0], length(node, "height") / embedded[1]
        fills = re.search("slice|none", node.get("preserveAspectRatio", "")) or not all(shares)
        if (pixel := scale * (max(shares) if fills else min(shares))) > 0:
            self.density = min(self.density, 1 / pixel)


def _scale(node: Element, parent: Element) -> float:
    """Return how much an element enlarges what is in it."""
    scale = 1.0
    for kind, written in re.findall(r"(scale|matrix)\s*\(([^()]*)", node.get("transform", "")):
        numbers = _numbers(written) or [1]
        if kind == "matrix" and len(numbers) == 6:
            scale *= max(math.hypot(*numbers[:2]), math.hypot(*numbers[2:4]))
        else:
            scale *= max(map(abs, numbers))
    if view := view_box(node):
        port = parent if node.tag == "symbol" else node
        scale *= min(length(port, "width") / view.width, length(port, "height") / view.height)
    return scale


def _perimeter(node: Element) -> float:
    """Return roughly how long a shape's outline is."""
    if node.tag not in ("path", "polyline", "polygon"):
        ends = [(length(node, f"x{n}"), length(node, f"y{n}")) for n in (1, 2)]
        turns = {"width": 2, "height": 2, "r": 6, "rx": 3, "ry": 3}
        return math.dist(*ends) + sum(n * abs(length(node, name)) for name, n in turns.items())

    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    # As far as a mistake in it, a path is still drawn.
    with suppress(ValueError, LookupError, ArithmeticError, TypeError):
        parse_path(node.get("d") or f"M{node.get('points', '')}", pen)
    stops = [(step, points[-1]) for step, points in pen.value if points]
    return sum(math.dist(a, b) for (_, a), (step, b) in pairwise(stops) if step != "moveTo")
