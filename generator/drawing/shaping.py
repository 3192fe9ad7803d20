"""Letters to placed glyphs, and glyphs to outlines. The only file that uses HarfBuzz."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from fontTools.pens.recordingPen import RecordingPen

Outline = list[tuple[str, tuple[tuple[float, float], ...]]]
"""The calls that draw something with a fontTools pen, in the font's units with y upwards."""

# Other scripts are neither kerned nor tied, whether or not they come this way.
_UNADORNED = dict.fromkeys(("kern", "liga", "clig", "calt"), False)
_COLOUR_TABLES = (b"COLR", b"CPAL", b"SVG ", b"sbix", b"CBDT", b"CBLC")
_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"kern")
_NAMES = (0, 1, 2, 4, 6, 13, 14, 16, 17)
# The shaper may draw on these without their being in the text.
_SPARES = " \u25cc"


class Glyph(NamedTuple):
    """A glyph's number in its font, and its place in its cluster in the font's units."""

    number: int
    x: int
    y: int


class Cluster(NamedTuple):
    """The glyphs that some characters became together, and their advance in the font's units."""

    text: str
    glyphs: tuple[Glyph, ...]
    advance: int


@lru_cache(maxsize=4)
def _blob(data: bytes) -> hb.Blob:
    """Copy a file for HarfBuzz once, however many of its fonts are used."""
    return hb.Blob(data)


class Shaper:
    """One font, at one place on its axes if it is variable. `number` is its place in a file."""

    def __init__(self, data: bytes, number: int, location: Mapping[str, float]) -> None:
        self._face = hb.Face(_blob(data), number)
        self._font = hb.Font(self._face)
        self._font.set_variations(dict(location))
        self._location = location
        self._outlines: dict[int, Outline] = {}
        self.units_per_em: int = self._face.upem

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(
            chr(code) for code in self._face.unicodes if self._font.get_nominal_glyph(code)
        )

    def shape(
        self, text: str, part: slice, script: str, leftwards: bool, language: str, adorned: bool
    ) -> tuple[Cluster, ...]:
        """Shape a `part` of text that has one script and direction, giving it from left to right.

        The rest of the text tells how its ends join. `adorned` allows kerning and ligatures.
        """
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, text)], part.start, part.stop - part.start)
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.script, buffer.language = script, language
        hb.shape(self._font, buffer, {} if adorned else _UNADORNED)
        shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
        starts = sorted({info.cluster for info, _ in shaped})
        ends = dict(zip(starts, [*starts[1:], part.stop], strict=False))
        found = []
        for start, members in groupby(shaped, lambda pair: pair[0].cluster):
            glyphs, x = [], 0
            for info, position in members:
                glyphs.append(Glyph(info.codepoint, x + position.x_offset, position.y_offset))
                x += position.x_advance
            found.append(Cluster(text[start : ends[start]], tuple(glyphs), x))
        return tuple(found)

    def alone(self, character: str) -> Cluster:
        """Return a character as the font has it before any shaping."""
        number = self._font.get_nominal_glyph(ord(character)) or 0
        return Cluster(character, (Glyph(number, 0, 0),), self._font.get_glyph_h_advance(number))

    def outline(self, cluster: Cluster) -> Outline:
        """Draw a cluster from its own origin. It is filled by the non-zero rule."""
        return [
            (call, tuple((x + glyph.x, y + glyph.y) for x, y in points))
            for glyph in cluster.glyphs
            for call, points in self._glyph_outline(glyph.number)
        ]

    def _glyph_outline(self, number: int) -> Outline:
        if number not in self._outlines:
            pen = RecordingPen()
            self._font.draw_glyph_with_pen(number, pen)
            self._outlines[number] = pen.value
        return self._outlines[number]

    def subset(self, characters: Iterable[str], shaped: bool = True) -> bytes:
        """Make a static font of one colour, with these characters and any `shaped` forms."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update({*map(ord, characters), *map(ord, _SPARES)})
        wanted.name_id_set.update(_NAMES)
        wanted.drop_table_tag_set.update({*map(int.from_bytes, _COLOUR_TABLES)})
        if not shaped:
            wanted.drop_table_tag_set.update({*map(int.from_bytes, _SHAPING_TABLES)})
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.SET_OVERLAPS_FLAG
        for tag, value in self._location.items():
            wanted.pin_axis_location(self._face, tag, value)
        return bytes(hb.subset(self._face, wanted).blob.data)
