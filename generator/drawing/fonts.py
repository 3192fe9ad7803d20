"""Falling back from one face to the next, and measuring text in the faces that it gets."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from generator.drawing.faces import Face, bundled_face, read_face_name
from generator.drawing.geometry import PT
from generator.drawing.line_breaks import is_unspaced
from generator.drawing.scripts import (
    clusters,
    has_emoji,
    is_complex,
    levels_of,
    needs_shaping,
    scripts_of,
    starts_at_right,
)
from generator.source.problems import NOWHERE, BadValueError, InputError

if TYPE_CHECKING:
    from generator.drawing.shaping import Cluster

__all__ = ["Face", "Font", "Run", "missing_glyphs", "read_face_name"]

EMOJI_FONT = 'the font "Noto Emoji" from Google Fonts (not "Noto Color Emoji")'


class Run(NamedTuple):
    """Text in one face, script and direction. `advance` is in ems, before any spacing."""

    face: Face
    text: str
    advance: float
    clusters: "tuple[Cluster, ...] | None" = None
    """From left to right. Plain text in a simple face is not shaped, and has none."""
    level: int = 0
    adorned: bool = False
    """It has the font's kerning and ligatures, which complex scripts cannot do without."""

    @property
    def letters(self) -> int:
        """How many times letter-spacing is added to it."""
        if self.clusters is None:
            return len(self.text)
        return sum(1 for cluster in self.clusters if cluster.advance)


@dataclass(frozen=True)
class Font:
    """Faces in order of preference. Bundled ones are named, and loaded only if text needs them."""

    choices: tuple[Face | str, ...]
    language: str = "en"
    """That of the kit. It settles the direction of mixed text, and the local forms of letters."""

    def _face_for(self, text: str) -> Face | None:
        for choice in self.choices:
            if (face := bundled_face(choice) if isinstance(choice, str) else choice).has(text):
                return face
        return None

    def missing(self, text: str) -> str:
        """Return the characters of `text` that no face has."""
        lacking = "".join(c for c in dict.fromkeys(clusters(text)) if self._face_for(c) is None)
        return "".join(c for c in dict.fromkeys(lacking) if self._face_for(c) is None)

    def runs(self, text: str, levels: Sequence[int] = ()) -> tuple[Run, ...]:
        """Split a line into runs, in the order that it is read.

        `levels` are the characters' bidirectional levels, if they are part of a longer line.
        """
        return _runs(self, text, tuple(levels))

    def width(self, text: str, size: float, spacing: float = 0) -> float:
        """Measure `text` in millimetres, at `size` points with `spacing` ems between letters."""
        ems, gaps = _measure(self, text)
        return (ems + spacing * gaps) * size * PT

    def cap_height(self, size: float) -> float:
        """Return the height of capitals in millimetres, at `size` points."""
        return self._capitals.cap_height * size * PT

    @cached_property
    def _capitals(self) -> Face:
        face = self._face_for("H") or self._face_for("")
        assert face is not None
        return face


@lru_cache(maxsize=8192)
def _measure(font: Font, text: str) -> tuple[float, int]:
    """Return a line's width in ems, and how many gaps take letter-spacing."""
    runs = font.runs(text)
    gaps = 0 if is_complex(text) else max(0, sum(run.letters for run in runs) - 1)
    return sum(run.advance for run in runs), gaps


@lru_cache(maxsize=8192)
def _runs(font: Font, text: str, levels: tuple[int, ...]) -> tuple[Run, ...]:
    # Most text is plain, and a deck of a thousand cards has a great deal of it.
    if text.isascii() and not any(levels) and (face := font._face_for(text)) and face.simple:
        return (Run(face, text, face.advance(text)),)
    runs: list[Run] = []
    start = 0
    levels = levels or tuple(levels_of(text, starts_at_right(text, font.language)))
    for face, written in _by_face(font, text):
        words = face.spelling(written)
        own = levels[start : start + len(words)]
        start += len(words)
        if face.simple and not needs_shaping(words) and not any(own):
            runs.append(Run(face, words, face.advance(words)))
        else:
            runs += _shaped(face, words, own, font.language)
    return tuple(runs)


def _by_face(font: Font, text: str) -> list[tuple[Face, str]]:
    """Use one face for all of the text if any has it, since mixed faces in a word look wrong."""
    if face := font._face_for(text):
        return [(face, text)]
    if missing := font.missing(text):
        raise InputError(missing_glyphs(missing, text).at(NOWHERE))
    parts: list[tuple[Face, str]] = []
    for word in re.findall("[^ ]+| +", text) if needs_shaping(text) else text:
        for part in _coverable(font, word):
            # Spaces and punctuation stay in the face of the shaped words that they follow.
            stays = parts and needs_shaping(text) and not any(map(str.isalpha, part))
            face = parts[-1][0] if stays and parts[-1][0].has(part) else font._face_for(part)
            assert face is not None
            parts.append((face, part))
    return [
        (face, "".join(part for _, part in same))
        for face, same in groupby(parts, lambda pair: pair[0])
    ]


def _coverable(font: Font, text: str) -> Iterator[str]:
    """Split a word into as few parts as it takes for some face to have each."""
    if font._face_for(text):
        yield text
    elif len(parts := clusters(text)) == 1:
        yield from text
    else:
        for part in parts:
            yield from _coverable(font, part)


def _shaped(face: Face, text: str, levels: Sequence[int], language: str) -> Iterator[Run]:
    adorned, start = is_complex(text), 0
    for (level, script), same in groupby(zip(levels, scripts_of(text), strict=True)):
        part = slice(start, start := start + len(list(same)))
        shaped = face.shaper.shape(text, part, script, level % 2 == 1, language, adorned)
        for cluster in shaped:
            if any(glyph.number == 0 for glyph in cluster.glyphs):
                raise InputError(missing_glyphs(cluster.text, text).at(NOWHERE))
        advance = sum(cluster.advance for cluster in shaped) / face.shaper.units_per_em
        yield Run(face, text[part], advance, shaped, level, adorned)


def missing_glyphs(characters: str, text: str) -> BadValueError:
    """Make the error for text that no font can print."""
    shown = ", ".join(f"{c} (U+{ord(c):04X})" for c in characters[:5])
    if has_emoji(characters):
        wanted = EMOJI_FONT
    elif is_unspaced(characters):
        wanted = "a font that has it, such as Noto Sans CJK,"
    else:
        wanted = "a .ttf or .otf file that has it"
    return BadValueError(
        "font.glyph",
        f'no font has {shown}, so "{text}" cannot be printed; '
        f'put {wanted} in the pack\'s folder, and name it with "font:"',
    )
