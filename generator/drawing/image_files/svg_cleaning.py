"""An SVG made fit for resvg, which opens any file that it is given the name of.

What is left names nothing outside itself, and has its CSS settled as a browser would settle it.
"""

import base64
import re
from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from operator import mul
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from tinycss2 import color4, color5

from generator.drawing.image_files import notes
from generator.drawing.image_files.limits import Tally, over_limit
from generator.drawing.image_files.pixels import stored
from generator.drawing.image_files.rasters import is_raster, unchecked_picture
from generator.drawing.image_files.svg_css import Styles
from generator.drawing.image_files.svg_document import parsed
from generator.source.problems import BadValueError

SERIF, SANS = "Spectral", "Fira Sans"
_DRAWN = re.compile(
    r"svg|g|a|defs|use|symbol|switch|image|path|rect|circle|ellipse|line|poly(line|gon)|text|tspan"
    r"|textPath|clipPath|mask|marker|pattern|(linear|radial)Gradient|stop|filter|fe[A-Z]\w+"
)
_UNSEEN = re.compile(r".*:.*|title|desc|metadata|style|view|font(-face)?|color-profile")
_NOTED = {
    "script": notes.SCRIPTS,
    "foreignObject": notes.FOREIGN,
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "set"), notes.ANIMATION),
}
_PROPERTY = re.compile(
    r"(fill|stroke|marker|font|text|clip|mask|stop|flood|color|transform)(-[a-z-]+)?|display|filter"
    r"|opacity|overflow|visibility|direction|isolation|[a-z]+-(spacing|baseline|rendering|color)"
    r"|paint-order|baseline-shift|writing-mode|mix-blend-mode|vector-effect|background"
)
_ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_COLOURED = re.compile(r"fill|stroke|(.*-)?color")
_KEYWORDS = {"none", "inherit", "context-fill", "context-stroke"}
_URL = re.compile(r"url\(\s*+['\"]?+([^)'\"]*+)['\"]?+\s*+\)?", re.IGNORECASE)
_FONT = re.compile(r"(.*?)([\d.]+(?:px|pt|r?em|%|mm|cm|in))(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": str.title,
}
# Figma ends a line with one of these, which resvg would draw as a missing letter.
_BREAKS = str.maketrans("\u2028\u2029", "  ")
_BOTH_WAYS = {
    "translateX": "translate({} 0)",
    "translateY": "translate(0 {})",
    "scaleX": "scale({} 1)",
    "scaleY": "scale(1 {})",
}
_ONE_WAY = re.compile(rf"({'|'.join(_BOTH_WAYS)})\(([^()]*)\)")
_SERIFS = re.compile(
    r"(?<!sans[- ])serif|times|georgia|garamond|palatino|cambria|baskerville|minion"
)
_OUR_FAMILIES = {SERIF.lower(), SANS.lower(), "serif", "sans-serif"}
# The matrices from CIE XYZ to linear sRGB.
_LINEAR_FROM = {
    "xyz-d65": ((3.2410, -1.5374, -0.4986), (-0.9692, 1.8760, 0.0416), (0.0556, -0.2040, 1.0570)),
    "xyz-d50": ((3.1339, -1.6169, -0.4906), (-0.9788, 1.9161, 0.0335), (0.0719, -0.2290, 1.4052)),
}
_LONGEST_VALUE = 300
_LONGEST_EMBEDDED = 5000
_MOST_INSIDE = 3


@dataclass
class Document:
    """A cleaned SVG, in which most properties are attributes."""

    root: Element
    by_id: dict[str, Element] = field(default_factory=dict)
    embedded: dict[Element, "tuple[int, int] | Document"] = field(default_factory=dict)
    """The size of each embedded raster, and each embedded SVG."""


def cleaned(data: bytes, tally: Tally, inside: int = 0) -> Document:
    """Read and clean an SVG, which may be `inside` others. Raises BadValueError."""
    if inside > _MOST_INSIDE:
        raise over_limit(f"{_MOST_INSIDE} levels of embedded SVG")
    cleaner = _Cleaner(parsed(data, tally), tally, inside)
    cleaner.clean(cleaner.document.root, ChainMap())
    return cleaner.document


class _Cleaner:
    def __init__(self, root: Element, tally: Tally, inside: int) -> None:
        self.document, self.styles = Document(root), Styles(root, tally)
        self.tally, self.inside = tally, inside

    def clean(self, node: Element, variables: ChainMap[str, str], case: str = "") -> None:
        declared = [(name, value) for name, value in node.items() if _PROPERTY.fullmatch(name)]
        declared += self.styles.of(node)
        if own := [(name, value) for name, value in declared if name.startswith("--")]:
            variables = variables.new_child()
            for name, value in own:
                variables[name] = self.styles.filled_in(value, variables)
        href = node.get("href", "").strip()
        if any(name.startswith("on") for name in node.attrib):
            self.tally.note(notes.SCRIPTS)
        node.attrib = {name: value for name, value in node.items() if _is_plain(name)}
        for name, value in declared:
            if _PROPERTY.fullmatch(name):
                self._declare(node, name, self.styles.filled_in(value, variables))
        if styled := [name for name in _ONLY_AS_STYLE if name in node.attrib]:
            node.set("style", ";".join(f"{name}:{node.attrib.pop(name)}" for name in styled))
        if "id" in node.attrib:
            node.set("id", _as_id(node.attrib["id"]))
            self.document.by_id.setdefault(node.attrib["id"], node)
        if href:
            self._refer(node, href)
        case = node.attrib.pop("text-transform", case)
        recased = _CASES.get(case, str)
        node.text = recased(node.text or "").translate(_BREAKS)
        for child in node:
            child.tail = recased(child.tail or "").translate(_BREAKS)
            if _DRAWN.fullmatch(child.tag):
                self.clean(child, variables, case)
                continue
            # In a switch, something else is drawn in its place.
            if not _UNSEEN.fullmatch(child.tag) and node.tag != "switch":
                self.tally.note(_NOTED.get(child.tag, notes.UNKNOWN))
            # It is emptied and not removed, to keep the text that follows it.
            child.tag, child.text, child.attrib, child[:] = "desc", None, {}, []

    def _declare(self, node: Element, name: str, value: str) -> None:
        """Set a property. If its value is no use, an earlier one stands, as in a browser."""
        if not value or ";" in value:
            return
        if value in ("initial", "unset"):
            node.attrib.pop(name, None)
            return
        targets = _URL.findall(value)
        if not all(target.startswith("#") for target in targets):
            self.tally.note(notes.OUTSIDE)
            value = "none"
        elif targets and not name.startswith("background"):
            value = _URL.sub(lambda found: f"url({_as_id(found[1])})", value)
        elif name == "background" or _COLOURED.fullmatch(name):
            name = "background-color" if name == "background" else name
            value = self._paint(value, node.get(name))
        elif name == "transform":
            value = self._transform(value)
        elif name == "font-size":
            value = _without_rems(value)
        elif name == "font-family":
            value = self._family(value)
        elif name == "font" and (parts := _FONT.fullmatch(value[:_LONGEST_VALUE])):
            self._font(node, *parts.groups())
        elif name == "transform-box" and value != "view-box":
            self.tally.note(notes.STYLES)
        elif name == "clip-path" and value != "none":
            self.tally.note(notes.CLIP_SHAPES)
        elif value == "non-scaling-stroke":
            self.tally.note(notes.FIXED_STROKES)
        if name == "marker":
            node.attrib |= {f"marker-{where}": value for where in ("start", "mid", "end")}
        elif value and name != "font":
            node.set(name, value)

    def _transform(self, value: str) -> str:
        """Write a CSS transform as the attribute has it, since resvg passes over any other."""
        value = re.sub(r"(?<=[\d.])(px|deg)", "", value)
        value = _ONE_WAY.sub(lambda found: _BOTH_WAYS[found[1]].format(found[2]), value)
        if re.search(r"%|3d|Z|[\d.](r?em|turn|g?rad|mm|cm|in|pt)", value):
            self.tally.note(notes.STYLES)
        return value

    def _paint(self, value: str, earlier: str | None) -> str:
        if value.lower() in _KEYWORDS:
            return value.lower()
        colour, is_exact = _colour(value[:_LONGEST_VALUE].partition(" icc-color")[0])
        if not colour and not earlier:
            self.tally.note(notes.COLOURS)
        return colour if is_exact else earlier or colour

    def _font(self, node: Element, manner: str, size: str, family: str) -> None:
        """Spell out the shorthand, which resvg misreads."""
        weight = re.search(r"bold(er)?|lighter|[1-9]00", manner)
        node.attrib |= {
            "font-style": "italic" if re.search("italic|oblique", manner) else "normal",
            "font-variant": "small-caps" if "small-caps" in manner else "normal",
            "font-weight": weight[0] if weight else "normal",
            "font-size": _without_rems(size),
            "font-family": self._family(family),
        }

    def _family(self, written: str) -> str:
        names = [name.strip("'\" ").lower() for name in written.split(",")]
        if names == ["inherit"]:
            return "inherit"
        if names[0] not in _OUR_FAMILIES:
            self.tally.note(notes.FONTS)
        ours = next((name for name in names if name in _OUR_FAMILIES), names[0])
        return "serif" if ours == SERIF.lower() or _SERIFS.search(ours) else "sans-serif"

    def _refer(self, node: Element, href: str) -> None:
        is_picture = node.tag in ("image", "feImage")
        if node.tag == "a":
            self.tally.note(notes.LINKS)
        elif is_picture and href.startswith("data:"):
            try:
                node.set("href", self._embedded(node, href))
            except BadValueError as fault:
                if fault.rule == "limit.picture":
                    raise
                self.tally.note(notes.EMBEDDED)
        elif node.tag != "image" and re.fullmatch(
            r"#[\w.:-]+" if is_picture else "#.+", _as_id(href)
        ):
            node.set("href", _as_id(href))
        else:
            self.tally.note(notes.OUTSIDE)

    def _embedded(self, node: Element, href: str) -> str:
        """Write an embedded picture afresh, so that resvg sees only what we have checked."""
        heading, _, written = href.partition(",")
        data = unquote_to_bytes(written)
        if heading.endswith("base64"):
            try:
                data = base64.b64decode(data + b"==")
            except ValueError:
                data = b""
        if is_raster(data):
            picture = unchecked_picture(data)
            self.tally.spend("embedded pixels", picture.width * picture.height)
            data, _ = bitmap = stored(picture.pixels(_LONGEST_EMBEDDED), picture.is_photograph)
            kind = "png" if bitmap.is_png else "jpeg"
            self.document.embedded[node] = picture.width, picture.height
            if "width" not in node.attrib and "height" not in node.attrib:
                node.attrib |= {"width": str(picture.width), "height": str(picture.height)}
        else:
            inner = self.document.embedded[node] = cleaned(data, self.tally, self.inside + 1)
            inner.root.set("xmlns", "http://www.w3.org/2000/svg")
            data, kind = tostring(inner.root, "unicode").encode(), "svg+xml"
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _as_id(written: str) -> str:
    """Spell an id or a reference to one with no space, at which resvg would stop reading."""
    return "-._".join(unquote(written).split())


def _without_rems(size: str) -> str:
    found = re.fullmatch(r"(\d{0,9}\.?\d{1,9})rem", size)
    return f"{16 * float(found[1]):g}" if found else size


def _is_plain(name: str) -> bool:
    """Say whether an attribute can go to resvg as it is."""
    # Browsers ignore requiredFeatures, and draw.io relies on that to hide an apology.
    handled = name in ("href", "style", "class", "xmlns", "requiredFeatures")
    foreign = name.startswith("on") or (":" in name and name != "xml:space")
    return not (handled or foreign or _PROPERTY.fullmatch(name))


@lru_cache(maxsize=1024)
def _colour(written: str) -> tuple[str, bool]:
    """Return a CSS colour as resvg reads it, or else nothing, and whether that is exact."""
    try:
        colour = color5.parse_color(written)
        if isinstance(colour, str):
            return "currentColor", True
        if not isinstance(colour, color4.Color):
            return "", False
        # A wide gamut is taken for sRGB. Programs that write one write a plain colour before it.
        is_exact = not written.lower().startswith("color(") or colour.space == "srgb"
        if colour.space in ("hsl", "hwb"):
            colour = colour.to("srgb")
        if colour.space in ("lab", "lch", "oklab", "oklch"):
            colour = colour.to("xyz-d65" if colour.space.startswith("ok") else "xyz-d50")
        values = [value or 0 for value in colour.coordinates]
        if rows := _LINEAR_FROM.get(colour.space):
            values = [_with_gamma(sum(map(mul, row, values))) for row in rows]
        return "#" + bytes(map(_byte, [*values[:3], colour.alpha])).hex(), is_exact
    except (ValueError, ArithmeticError, TypeError, LookupError, AttributeError):
        # tinycss2 fails in these ways on functions with too few or odd arguments.
        return "", False


def _with_gamma(linear: float) -> float:
    return 12.92 * linear if linear <= 0.0031308 else 1.055 * float(linear ** (1 / 2.4)) - 0.055


def _byte(share: float) -> int:
    return round(255 * min(1, max(0, share)))
