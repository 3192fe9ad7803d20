"""Text in an SVG, and the fonts that it needs."""

import base64
from collections.abc import Sequence
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement

from fontTools import subset
from fontTools.ttLib import TTFont

from generator.drawing.fonts import Face
from generator.drawing.geometry import PT, Point
from generator.drawing.scene import Text

_NEEDED_TABLES = {"OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"}


class Markup:
    """A finished element, in the form that the SVG writer takes as a child."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self.elementname, self.attribs = element.tag, element.attrib

    def get_xml(self) -> Element:
        return self._element


class SvgText:
    """Makes the text of one page, and notes the letters that it uses."""

    def __init__(self, outlines: bool) -> None:
        self._outlines = outlines
        self.letters: dict[Face, set[str]] = {}

    def element(self, shape: Text) -> Markup:
        """Make the element for some text."""
        style = shape.style
        lines = list(shape.lines())
        # Lines end in a space, so that the element's text reads as the words that were wrapped.
        spans: list[tuple[Face, str, Point | None]] = []
        for row, (line, line_start) in enumerate(lines):
            runs = style.font.runs(line)
            for index, (face, run) in enumerate(runs):
                wraps = row + 1 < len(lines) and index + 1 == len(runs)
                spans.append((face, run + " " if wraps else run, None if index else line_start))
        element = Element("text", _position(lines[0][1]), fill=style.colour)
        element.set("font-size", _number(style.size * PT))
        element.set("font-family", _family(spans[0][0]))
        if style.spacing:
            element.set("letter-spacing", _number(style.spacing * style.size * PT))
        for face, run, at in spans:
            self.letters.setdefault(face, set()).update(run)
            span = element
            if len(spans) > 1:
                span = SubElement(element, "tspan", _position(at) if at else {})
                span.set("font-family", _family(face))
            span.text = run
        return Markup(element)


def font_rules(pages: Sequence[SvgText]) -> list[list[str]]:
    """Make the CSS that embeds each page's fonts."""
    letters: dict[Face, set[str]] = {}
    for page in pages:
        for face, characters in page.letters.items():
            letters.setdefault(face, set()).update(characters)
    rules = {face: _font_rule(face, characters) for face, characters in letters.items()}
    return [[rules[face] for face in page.letters] for page in pages]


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


def _position(at: Point) -> dict[str, str]:
    return {"x": _number(at[0]), "y": _number(at[1])}


def _family(face: Face) -> str:
    """Name a face, and the nearest kind for programs that ignore embedded fonts."""
    return f"'{face.name}', {'serif' if face.name.startswith('Spectral') else 'sans-serif'}"
