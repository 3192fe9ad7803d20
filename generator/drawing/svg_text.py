"""Text in an SVG.

Browsers use the embedded fonts, and editors substitute what they have. So the words of a line flow
from one anchor and cannot overprint each other, and `textLength` holds the line to its room.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.drawing.faces import Face
from generator.drawing.fonts import Font
from generator.drawing.geometry import PT
from generator.drawing.scene import Text
from generator.drawing.svg_fonts import font_attributes, font_rule
from generator.drawing.text_lines import SHARE_BEFORE, PlacedRun, SetLine, set_lines

Attributes = dict[str, str]
_UNSAID = {
    "font-weight": "400",
    "font-style": "normal",
    "letter-spacing": "0",
    "text-anchor": "start",
    "direction": "ltr",
}
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_FROM_LEFT, _FROM_RIGHT = "\u200e{}\u200e", "\u200e\u202b{}\u202c\u200e"
# The strokes of a letter may overlap, and Inkscape would cut holes there by the page's own rule.
_OVERLAPS = "text{fill-rule:nonzero}"
_ADORNED = "font-kerning:normal;font-variant-ligatures:normal"


class Markup:
    """A finished element, in the form that the SVG writer takes as a child."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self.elementname, self.attribs = element.tag, element.attrib

    def get_xml(self) -> Element:
        return self._element


class _Line(NamedTuple):
    """Spans that flow from one point, each as its words and its look."""

    spans: list[tuple[str, Attributes]]
    place: Attributes
    flow: Attributes
    length: Attributes


class SvgText:
    """Makes the text of one page, and notes the `letters` used and the faces that are `shaped`."""

    def __init__(self, outlines: bool) -> None:
        self._outlines = outlines
        self.letters: dict[Face, set[str]] = {}
        self.shaped: set[Face] = set()

    def element(self, shape: Text) -> Markup:
        """Make the element for some text."""
        lines = list(set_lines(shape))
        if self._outlines:
            return Markup(_outlined(lines))
        for run in (placed.run for line in lines for placed in line.runs):
            self.letters.setdefault(run.face, set()).update(run.text, " " if len(lines) > 1 else "")
            if run.clusters is not None:
                self.shaped.add(run.face)
        if not lines:
            return Markup(Element("text", x=_number(shape.at[0]), y=_number(shape.at[1])))
        if shape.tags or len(lines) == 1:
            return Markup(_text([_line(line, shape, line is not lines[-1]) for line in lines]))
        # Only a whole element is sure to be held to its length.
        group = Element("g")
        for line in lines:
            group.append(_text([_line(line, shape, wraps=False)]))
            group[-1].tail = " "
        return Markup(group)


def font_rules(pages: Sequence[SvgText]) -> list[list[str]]:
    """Make the CSS that embeds each page's fonts."""
    letters: dict[Face, set[str]] = {}
    for page in pages:
        for face, characters in page.letters.items():
            letters.setdefault(face, set()).update(characters)
    shaped = {face for page in pages for face in page.shaped}
    rules = {face: font_rule(face, used, face in shaped) for face, used in letters.items()}
    return [[*(rules[face] for face in page.letters), _OVERLAPS] for page in pages]


def _outlined(lines: Sequence[SetLine]) -> Element:
    from generator.drawing.svg_outlines import path_data

    by_colour: dict[str, list[tuple[PlacedRun, float]]] = {}
    for line in lines:
        for placed in line.runs:
            by_colour.setdefault(placed.style.colour, []).append((placed, line.y))
    paths = [Element("path", d=path_data(runs), fill=colour) for colour, runs in by_colour.items()]
    element = paths[0] if len(paths) == 1 else Element("g")
    if len(paths) > 1:
        element.extend(paths)
    words = " ".join("".join(placed.run.text for placed in line.runs) for line in lines)
    element.attrib |= {"fill-rule": "nonzero", "aria-label": words}
    return element


def _line(line: SetLine, shape: Text, wraps: bool) -> _Line:
    """Write a line. One that `wraps` ends in a space, so that the text reads as its words."""
    runs, right_to_left = line.runs, line.right_to_left
    spans = [("".join(p.run.text for p in same), look) for look, same in groupby(runs, _look)]
    # Tagged text is read by other tools, so it always stays as it was written.
    if not shape.tags and _turns_across_spans(line):
        spans, right_to_left = [_as_seen(runs[index]) for index in line.order], False
    # Not every program heeds a direction, and words that are all of one need none.
    if len(runs) == 1 and all(
        unicodedata.bidirectional(runs[0].run.text[end]) in ("R", "AL", "NSM") for end in (0, -1)
    ):
        right_to_left = False
    # Programs differ on whether the space after the last letter counts.
    share = 0 if runs[-1].spacing else SHARE_BEFORE[shape.align]
    width = sum(placed.width for placed in runs)
    left = runs[line.order[0]].x
    if wraps:
        spans[-1] = spans[-1][0] + " ", spans[-1][1]
        space = _space_after(runs[-1])
        left, width = left - space if right_to_left else left, width + space
    x = left + share * width
    flow = {
        "text-anchor": _ANCHORS[1 - share if right_to_left else share],
        "direction": "rtl" if right_to_left else "ltr",
    }
    length = {"textLength": _number(width), "lengthAdjust": "spacingAndGlyphs"}
    # Given a length, Inkscape smears text that runs leftwards, and resvg stretches spaced text.
    if any(p.run.level or p.spacing for p in runs) or sum(p.run.letters for p in runs) < 2:
        length = {}
    return _Line(spans, {"x": _number(x), "y": _number(line.y)}, flow, length)


def _space_after(placed: PlacedRun) -> float:
    face = placed.run.face
    return Font((face,)).width(" ", placed.style.size) + placed.spacing if face.has(" ") else 0


def _turns_across_spans(line: SetLine) -> bool:
    """Say whether several spans together run against the line. librsvg orders each span alone."""
    span_of = [n for n, (_, same) in enumerate(groupby(line.runs, _look)) for _ in same]
    seen = [span_of[index] for index in line.order]
    return seen != sorted(seen, reverse=line.right_to_left)


def _as_seen(placed: PlacedRun) -> tuple[str, Attributes]:
    """Make a span that keeps its own direction, and its place in a line from the left."""
    marked = _FROM_RIGHT if placed.run.level % 2 else _FROM_LEFT
    return marked.format(placed.run.text), _look(placed)


def _look(placed: PlacedRun) -> Attributes:
    look = {
        "fill": placed.style.colour,
        "font-size": _number(placed.style.size * PT),
        **font_attributes(placed.run.face),
        "letter-spacing": _number(placed.spacing),
    }
    return look | {"style": _ADORNED} if placed.run.adorned else look


def _text(lines: Sequence[_Line]) -> Element:
    first = lines[0]
    words, look = first.spans[0]
    element = Element("text", first.place | (first.length if len(lines) == 1 else {}))
    if len(lines) == len(first.spans) == 1:
        element.text = words
        element.attrib |= _changes(look | first.flow, _UNSAID)
    else:
        shared = {key: value for key, value in look.items() if key != "style"} | first.flow
        element.attrib |= _changes(shared, _UNSAID)
        for line in lines:
            for index, (words, look) in enumerate(line.spans):
                place = {} if index or len(lines) == 1 else line.place
                own = place | _changes(look | line.flow, shared)
                SubElement(element, "tspan", own).text = words
    whole = "".join(element.itertext())
    if len(element) or whole != " ".join(whole.split()):
        element.set("xml:space", "preserve")
    return element


def _changes(attributes: Attributes, inherited: Attributes) -> Attributes:
    return {key: value for key, value in attributes.items() if inherited.get(key) != value}


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:.9g}"
