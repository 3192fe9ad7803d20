"""Text in an SVG, with its fonts embedded or as outlines.

Browsers use the embedded fonts, and editors substitute what they have. So the words of a line flow
from one anchor and cannot overprint each other, and `textLength` holds the line to its room.
"""

import base64
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

from generator.drawing.faces import Face
from generator.drawing.fonts import Font
from generator.drawing.geometry import PT
from generator.drawing.scene import Text
from generator.drawing.shaping import Cluster
from generator.drawing.text_lines import SHARE_BEFORE, PlacedRun, SetLine, set_lines
from generator.source.problems import NOWHERE, InputError

_Attributes = dict[str, str]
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
# For programs that ignore embedded fonts. A system's own serif may be a fifth wider than ours.
_SERIF = "'Times New Roman', 'Liberation Serif', 'DejaVu Serif Condensed', serif"
_SANS = "Arial, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif"
_COMMANDS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c", "closePath": "z"}


class _Line(NamedTuple):
    """Spans that flow from one point, each as its words and its look."""

    spans: list[tuple[str, _Attributes]]
    place: _Attributes
    flow: _Attributes
    length: _Attributes


class SvgText:
    """Makes the text of one page, and notes the `letters` used and the faces that are `shaped`."""

    def __init__(self, outlines: bool) -> None:
        self._outlines = outlines
        self.letters: dict[Face, set[str]] = {}
        self.shaped: set[Face] = set()

    def element(self, shape: Text) -> Element:
        """Make the element for some text."""
        lines = list(set_lines(shape))
        if self._outlines:
            return _outlined(lines)
        for run in (placed.run for line in lines for placed in line.runs):
            self.letters.setdefault(run.face, set()).update(run.text, " " if len(lines) > 1 else "")
            if run.clusters is not None:
                self.shaped.add(run.face)
        if not lines:
            return Element("text", x=_number(shape.at[0]), y=_number(shape.at[1]))
        if shape.tags or len(lines) == 1:
            return _text([_line(line, shape, line is not lines[-1]) for line in lines])
        # Only a whole element is sure to be held to its length.
        group = Element("g")
        for line in lines:
            group.append(_text([_line(line, shape, wraps=False)]))
            group[-1].tail = " "
        return group


def font_rules(pages: Sequence[SvgText]) -> list[list[str]]:
    """Make the CSS that embeds each page's fonts."""
    letters: dict[Face, set[str]] = {}
    for page in pages:
        for face, characters in page.letters.items():
            letters.setdefault(face, set()).update(characters)
    shaped = {face for page in pages for face in page.shaped}
    rules = {face: _font_rule(face, used, face in shaped) for face, used in letters.items()}
    return [[*(rules[face] for face in page.letters), _OVERLAPS] for page in pages]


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


def _as_seen(placed: PlacedRun) -> tuple[str, _Attributes]:
    """Make a span that keeps its own direction, and its place in a line from the left."""
    marked = _FROM_RIGHT if placed.run.level % 2 else _FROM_LEFT
    return marked.format(placed.run.text), _look(placed)


def _look(placed: PlacedRun) -> _Attributes:
    look = {
        "fill": placed.style.colour,
        "font-size": _number(placed.style.size * PT),
        **_font_attributes(placed.run.face),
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


def _changes(attributes: _Attributes, inherited: _Attributes) -> _Attributes:
    return {key: value for key, value in attributes.items() if inherited.get(key) != value}


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:.9g}"


@lru_cache(maxsize=64)
def _font_attributes(face: Face) -> dict[str, str]:
    """Return the attributes that ask for a face, whether it is embedded, installed or neither."""
    families = (f"'{name}'" for name in dict.fromkeys((face.embedded_family, face.style.family)))
    return {
        "font-family": ", ".join([*families, _SERIF if face.style.serif else _SANS]),
        "font-weight": str(face.style.weight),
        "font-style": "italic" if face.style.italic else "normal",
    }


def _font_rule(face: Face, characters: set[str], shaped: bool) -> str:
    """Make the CSS that embeds these characters, with the rules that shape them if need be."""
    text = "".join(sorted(characters))
    try:
        # HarfBuzz cuts down even a plain font, as it loads and runs far faster than fontTools.
        font = _with_shaping(face, text) if shaped else face.shaper.subset(text, shaped=False)
        woff = _as_woff(font)
    except Exception:  # A subsetter fails in many ways on a broken table.
        message = f'the font "{face.style.family}" is damaged, and cannot be embedded; get it again'
        raise InputError(NOWHERE.error("font.unreadable", message)) from None
    source = "data:font/woff;base64," + base64.b64encode(woff).decode()
    asked = _font_attributes(face)
    return (
        f'@font-face{{font-family:"{face.embedded_family}";src:url({source});'
        f"font-weight:{asked['font-weight']};font-style:{asked['font-style']}}}"
    )


def _as_woff(font: bytes) -> bytes:
    """Repack a font's tables unread. A TTFont would import the code for every kind of them."""
    tables, output = SFNTReader(BytesIO(font)), BytesIO()
    writer = SFNTWriter(output, len(tables.keys()), tables.sfntVersion, "woff")
    for tag in sorted(tables.keys()):
        writer[tag] = tables[tag]
    writer.close()
    return output.getvalue()


def _with_shaping(face: Face, text: str) -> bytes:
    # The browser may compose letters and marks, or take them apart, just as our shaper did.
    parts = set(unicodedata.normalize("NFD", text))
    whole = [c for c in face.shaper.characters if parts.issuperset(unicodedata.normalize("NFD", c))]
    return face.shaper.subset([*text, *whole])


def _outlined(lines: Sequence[SetLine]) -> Element:

    by_colour: dict[str, list[tuple[PlacedRun, float]]] = {}
    for line in lines:
        for placed in line.runs:
            by_colour.setdefault(placed.style.colour, []).append((placed, line.y))
    paths = [Element("path", d=_path_data(runs), fill=colour) for colour, runs in by_colour.items()]
    element = paths[0] if len(paths) == 1 else Element("g")
    if len(paths) > 1:
        element.extend(paths)
    words = " ".join("".join(placed.run.text for placed in line.runs) for line in lines)
    element.attrib |= {"fill-rule": "nonzero", "aria-label": words}
    return element


def _path_data(runs: Iterable[tuple[PlacedRun, float]]) -> str:
    """Write the outlines of runs, each on its own baseline, as the data of a path."""
    parts = []
    for placed, y in runs:
        run, x = placed.run, placed.x
        shaper = run.face.shaper
        scale = placed.style.size * PT / shaper.units_per_em
        for cluster in map(shaper.alone, run.text) if run.clusters is None else run.clusters:
            if steps := _cluster_path(run.face, cluster, scale):
                parts.append(f"M{x:.3f} {y:.3f}{steps}")
            if cluster.advance:
                x += cluster.advance * scale + placed.spacing
    return "".join(parts)


@lru_cache(maxsize=4096)
def _cluster_path(face: Face, cluster: Cluster, scale: float) -> str:
    """Draw a cluster from wherever the pen is. Whole microns keep errors from adding up."""
    steps = []
    pen = start = (0, 0)
    for call, points in face.shaper.outline(cluster):
        microns = [(round(x * scale * 1000), round(-y * scale * 1000)) for x, y in points]
        moves = (f"{(x - pen[0]) / 1000:g} {(y - pen[1]) / 1000:g}" for x, y in microns)
        steps.append(_COMMANDS[call] + " ".join(moves))
        pen = microns[-1] if microns else start
        if call == "moveTo":
            start = pen
    return "".join(steps)
