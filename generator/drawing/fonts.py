"""Typefaces, their measurements, and falling back from one to the next."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from io import BytesIO
from itertools import groupby

import fontpkg_fira_sans
import fontpkg_spectral
from reportlab.pdfbase.ttfonts import TTFont

from generator.drawing.geometry import PT
from generator.source import scalars
from generator.source.names import fold_name
from generator.source.problems import NOWHERE, BadValueError, InputError

_FAMILIES = {"Spectral": fontpkg_spectral.ROOT, "FiraSans": fontpkg_fira_sans.ROOT}


class Face:
    """One static TrueType font."""

    def __init__(self, data: bytes, name: str | None = None) -> None:
        self.data = data
        self.name = name or "Pack-" + hashlib.sha256(data).hexdigest()[:8]
        try:
            self.embeddable = TTFont(self.name, BytesIO(data))
        except Exception:  # The parser fails in many ways on what is not a font.
            message = "is not a TrueType font that may be embedded; use a static .ttf file"
            raise BadValueError("font.unreadable", message) from None
        metrics = self.embeddable.face
        self._widths: dict[int, float] = {
            code: width
            for code, width in metrics.charWidths.items()
            if metrics.charToGlyph.get(code)
        }
        self.cap_height: float = min(metrics.capHeight / 1000, 0.75)

    def has(self, text: str) -> bool:
        """Say whether the face has every character of `text`."""
        return all(ord(character) in self._widths for character in text)

    def advance(self, text: str) -> float:
        """Measure `text` in ems. Neither back end kerns, so that the two agree."""
        return sum(self._widths[ord(character)] for character in text) / 1000


def read_face_name(value: object) -> str:
    """Read the name of a bundled face, from a theme."""
    return _face_reader()(value)


@cache
def _face_reader() -> scalars.Reader[str]:
    faces: dict[str, str] = {
        fold_name(path.stem): path.stem
        for root in _FAMILIES.values()
        for path in (root / "files").glob("*.ttf")
    }
    return scalars.one_of(faces, shown=("Spectral-Bold", "FiraSans-Italic", "the like"))


@cache
def bundled_face(name: str) -> Face:
    """Load a bundled face, once."""
    folder = _FAMILIES[name.partition("-")[0]]
    return Face((folder / "files" / f"{name}.ttf").read_bytes(), name)


@dataclass(frozen=True)
class Font:
    """Faces in order of preference. Bundled ones are named, and loaded only if text needs them."""

    choices: tuple[Face | str, ...]
    language: str = "en"
    """That of the kit, which settles the direction of a paragraph that has both."""

    def _face_for(self, text: str) -> Face | None:
        faces = (bundled_face(c) if isinstance(c, str) else c for c in self.choices)
        return next((face for face in faces if face.has(text)), None)

    def missing(self, text: str) -> str:
        """Return the characters of `text` that no face has."""
        return "".join(c for c in dict.fromkeys(text) if self._face_for(c) is None)

    def runs(self, text: str) -> tuple[tuple[Face, str], ...]:
        """Split `text` by the face that each part is set in."""
        return _runs(self, text)

    def width(self, text: str, size: float, spacing: float = 0) -> float:
        """Measure `text` in millimetres, at `size` points with `spacing` ems between letters."""
        return (_ems(self, text) + spacing * max(0, len(text) - 1)) * size * PT

    def cap_height(self, size: float) -> float:
        """Return the height of capitals in millimetres, at `size` points."""
        return self._capitals.cap_height * size * PT

    @cached_property
    def _capitals(self) -> Face:
        face = self._face_for("H") or self._face_for("")
        assert face is not None
        return face


@lru_cache(maxsize=8192)
def _runs(font: Font, text: str) -> tuple[tuple[Face, str], ...]:
    """Use one face for all of the text if any has it, since mixed faces in a word look wrong."""
    if face := font._face_for(text):
        return ((face, text),)
    runs = []
    for face, characters in groupby(text, font._face_for):
        if face is None:
            raise InputError(missing_glyphs(font.missing(text), text).at(NOWHERE))
        runs.append((face, "".join(characters)))
    return tuple(runs)


@lru_cache(maxsize=8192)
def _ems(font: Font, text: str) -> float:
    return sum(face.advance(run) for face, run in font.runs(text))


def missing_glyphs(characters: str, text: str) -> BadValueError:
    """Make the error for text that no font can print."""
    shown = ", ".join(f"{c} (U+{ord(c):04X})" for c in characters[:5])
    return BadValueError(
        "font.glyph",
        f'no font has {shown}, so "{text}" cannot be printed; '
        'put a .ttf file that has it in the pack\'s folder, and name it with "font:"',
    )
