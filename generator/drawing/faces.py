"""One typeface in one weight and slope, and the faces that come with the program."""

import re
import unicodedata
from collections.abc import Container, Mapping
from functools import cache, cached_property
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

import fontpkg_fira_sans
import fontpkg_spectral
from reportlab.pdfbase.ttfonts import TTFont

from generator.drawing.scripts import needs_shaping, visible
from generator.source import scalars
from generator.source.deferred import deferred_pattern
from generator.source.names import fold_name
from generator.wording.prose import NO_BREAK_SPACES

if TYPE_CHECKING:
    from generator.drawing.shaping import Shaper

BUNDLED_FAMILIES = {"Spectral": fontpkg_spectral.ROOT, "Fira Sans": fontpkg_fira_sans.ROOT}
_WEIGHTS = ("Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold")
_WEIGHTS_BY_NAME = {name: 100 * n for n, name in enumerate((*_WEIGHTS, "Black"), 1)}
_TALLEST_CAPITALS = 0.75
_KEYCAP = "\u20e3"
_PLAIN = deferred_pattern(f"[ -~{NO_BREAK_SPACES}](?!\ufe0f?{_KEYCAP})")


class FaceStyle(NamedTuple):
    """A face's family, weight and slope, as CSS names them."""

    family: str
    weight: int
    italic: bool
    serif: bool


class Face:
    """A TrueType or OpenType font, or one instance of a variable one.

    No other face has its `name`. `embedded_family` is its family in an SVG, which is its real one
    unless another face could be taken for it. `number` is its place in a collection, whose faces
    share their `data`.
    """

    def __init__(
        self,
        data: bytes,
        name: str,
        style: FaceStyle,
        location: Mapping[str, float] | None = None,
        embedded_family: str | None = None,
        number: int = 0,
    ) -> None:
        self.data, self.name, self.style = data, name, style
        self.embedded_family = embedded_family or style.family
        self._location, self._number = location or {}, number

    @cached_property
    def simple(self) -> TTFont | None:
        """The font as reportlab reads it, if it can. That sets plain text with no shaper."""
        return None if self._location else _simple_font(self.data, self._number, self.name)

    @cached_property
    def _widths(self) -> dict[str, float]:
        assert self.simple is not None
        metrics = self.simple.face
        return {
            chr(code): width
            for code, width in metrics.charWidths.items()
            if metrics.charToGlyph.get(code)
        }

    @cached_property
    def _characters(self) -> Container[str]:
        return self._widths if self.simple else self.shaper.characters

    @cached_property
    def shaper(self) -> "Shaper":
        from generator.drawing.shaping import Shaper

        return Shaper(self.data, self._number, self._location)

    @cached_property
    def cap_height(self) -> float:
        """In ems."""
        if self.simple:
            return min(float(self.simple.face.capHeight) / 1000, _TALLEST_CAPITALS)
        if not self.has("H"):
            return 0.7
        outline = self.shaper.outline(self.shaper.alone("H"))
        top = max((y for _, points in outline for _, y in points), default=0)
        return min(top / self.shaper.units_per_em, _TALLEST_CAPITALS)

    def has(self, text: str) -> bool:
        """Say whether the face can set all of `text`."""
        if self._is_for_emoji and _PLAIN.search(text):
            return False
        if all(map(self._characters.__contains__, self.spelling(text))):
            return True
        if not needs_shaping(text):
            return False
        # The shaper composes a letter and its marks, or takes them apart, to suit the font.
        return all(
            character in self._characters
            or all(part in self._characters for part in unicodedata.normalize("NFD", character))
            for character in unicodedata.normalize("NFC", visible(self.spelling(text)))
        )

    def spelling(self, text: str) -> str:
        """Put a plain space for any no-break space that the face lacks."""
        return text if text.isascii() else text.translate(self._lacking_spaces)

    @cached_property
    def _is_for_emoji(self) -> bool:
        """Such a font's digits are for keycaps, and its space is as wide as a picture."""
        return _KEYCAP in self._characters and "a" not in self._characters

    @cached_property
    def _lacking_spaces(self) -> dict[int, str]:
        return {ord(space): " " for space in NO_BREAK_SPACES if space not in self._characters}

    def advance(self, text: str) -> float:
        """Measure plain text in ems. Neither back end kerns it, so that the two agree."""
        return sum(map(self._widths.__getitem__, text)) / 1000


def _simple_font(data: bytes, number: int, name: str) -> TTFont | None:
    try:
        font = TTFont(name, BytesIO(data), subfontIndex=number)
    except Exception:  # It fails in many ways on what it does not know; the shaper reads those.
        return None
    # reportlab takes two fonts with the same name inside them to be one.
    font.face.name = name.encode()
    return font


def read_face_name(value: object) -> str:
    """Read the name of a bundled face, from a theme."""
    return _face_reader()(value)


@cache
def _face_reader() -> scalars.Reader[str]:
    faces: dict[str, str] = {
        fold_name(path.stem): path.stem
        for root in BUNDLED_FAMILIES.values()
        for path in (root / "files").glob("*.ttf")
    }
    return scalars.one_of(faces, shown=("Spectral-Bold", "FiraSans-Italic", "the like"))


@cache
def bundled_face(name: str) -> Face:
    """Load a bundled face, once."""
    joined, _, cut = name.partition("-")
    family = re.sub("(?<=.)(?=[A-Z])", " ", joined)
    weight = _WEIGHTS_BY_NAME[cut.removesuffix("Italic") or "Regular"]
    style = FaceStyle(family, weight, cut.endswith("Italic"), family == "Spectral")
    return Face((BUNDLED_FAMILIES[family] / "files" / f"{name}.ttf").read_bytes(), name, style)
