"""A font file's bytes to the faces that it offers, or the reason that it cannot be used."""

import hashlib
import logging
import re
import struct
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO

from fontTools.misc.xmlWriter import XMLWriter
from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import calcChecksum

from generator.drawing.faces import Face, FaceStyle
from generator.drawing.fonts import EMOJI_FONT
from generator.drawing.scripts import has_emoji, visible
from generator.source.limits import FONT_MB
from generator.source.problems import BadValueError

MOST_IN_COLLECTION = 36
# A larger table takes minutes to read in full.
_LARGEST_READ = 10 * 2**20

_PACKED = (b"wOFF", b"wOF2")
_STARTS = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf", *_PACKED)
_OUTLINES = ("glyf", "CFF ", "CFF2")
_COLOURS = ("COLR", "SVG ", "sbix", "CBDT")
_SHAPING_TABLES = (*_OUTLINES, "loca", "hmtx", "cmap", "gvar", "GDEF", "GSUB", "GPOS")
# Panose's styles of serif, from cove to triangle.
_SERIFS = range(2, 11)
_ITALIC_SLANT = -12
# The platforms and encodings of the tables of characters that can be read.
_CHARACTER_MAPS = {
    (3, 10),
    (3, 1),
    (3, 0),
    (1, 0),
    *((0, encoding) for encoding in (0, 1, 2, 3, 4, 6)),
}

# Its remarks on harmless oddities would reach the terminal unasked.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


@dataclass(frozen=True, eq=False)
class FontFile:
    """One font, which is `number` in `data`. No other has its `mark`.

    `axes` has the least, usual and greatest value of each that varies.
    """

    data: bytes
    number: int
    mark: str
    postscript_name: str
    style: FaceStyle
    axes: Mapping[str, tuple[float, float, float]]

    def nearest(self, weight: int, italic: bool) -> FaceStyle:
        """Return the nearest to this weight and slope that the font can give."""
        style = self.style
        if "wght" in self.axes:
            least, _, most = self.axes["wght"]
            style = style._replace(weight=round(min(max(weight, least), most)))
        if self._slope(True) != self._slope(False):
            style = style._replace(italic=italic)
        return style

    def face(self, style: FaceStyle, renamed: bool) -> Face:
        """Make the face for a style that `nearest` gave. If `renamed`, it gets a unique family."""
        location = {tag: usual for tag, (_, usual, _) in self.axes.items()}
        location |= self._slope(style.italic)
        if "wght" in location:
            location["wght"] = style.weight
        instance = f"-{style.weight}{'Italic' if style.italic else ''}" if location else ""
        name = f"{self.postscript_name}{instance}-{self.mark}"
        family = f"{style.family} {self.mark}" if renamed else None
        return Face(self.data, name, style, location, family, self.number)

    def _slope(self, italic: bool) -> dict[str, float]:
        for tag, sloped in (("ital", 1), ("slnt", _ITALIC_SLANT)):
            if tag in self.axes:
                least, _, most = self.axes[tag]
                return {tag: min(max(sloped if italic else 0, least), most)}
        return {}


def read_fonts(data: bytes) -> list[FontFile]:
    """Read the font in a file, or each in a collection. Raises BadValueError."""
    if not data.startswith(_STARTS):
        raise _unusable("is not a font; use a .ttf, .otf, .ttc, .woff or .woff2 file")
    try:
        count, checked = _count(data), set[int]()
        data = _unpacked(data) if data.startswith(_PACKED) else data
        digest = hashlib.sha256(data).hexdigest()[:8]
        return [_read(data, n, f"{digest}{n or ''}", checked) for n in range(count)]
    except BadValueError:
        raise
    except Exception:  # The parser fails in many ways on a broken file.
        raise _unusable("is damaged or cut short; get a fresh copy of it") from None


def _unusable(message: str) -> BadValueError:
    return BadValueError("font.unreadable", message)


def _count(data: bytes) -> int:
    """Count the fonts in a file, from a header that must be within the limits."""
    if data.startswith(_PACKED) and struct.unpack(">I", data[16:20])[0] > FONT_MB * 2**20:
        message = f"is over the limit of {FONT_MB} MB unpacked; use a smaller font"
        raise BadValueError("limit.font", message)
    count: int = struct.unpack(">I", data[8:12])[0] if data.startswith(b"ttcf") else 1
    if count > MOST_IN_COLLECTION:
        message = f"is over the limit of {MOST_IN_COLLECTION} fonts a collection; use single files"
        raise BadValueError("limit.font", message)
    return max(1, count)


def _open(data: bytes, number: int = 0) -> TTFont:
    # Unless it is lazy, each font of a collection copies the whole file.
    return TTFont(
        BytesIO(data), fontNumber=number, lazy=True, recalcTimestamp=False, recalcBBoxes=False
    )


def _unpacked(data: bytes) -> bytes:
    packed, output = _open(data), BytesIO()
    packed.flavor = None
    packed.save(output)
    return output.getvalue()


def _read(data: bytes, number: int, mark: str, checked: set[int]) -> FontFile:
    font = _open(data, number)
    _check_tables(font, checked)
    _check_licence(font)
    listed = font["fvar"].axes if "fvar" in font else []
    axes = {axis.axisTag: (axis.minValue, axis.defaultValue, axis.maxValue) for axis in listed}
    name = re.sub("[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "")[:60] or "Font"
    found = FontFile(data, number, mark, name, _style(font), axes)
    if not any(tag in font for tag in _OUTLINES):
        raise _not_one_colour(found, "has pictures of letters but no outlines")
    if any(tag in font for tag in _COLOURS):
        _check_one_colour(found)
    return found


def _check_tables(font: TTFont, checked: set[int]) -> None:
    """Refuse a broken font. A collection's fonts share tables, so note where each `checked` is."""
    for tag, entry in font.reader.tables.items():
        if entry.offset in checked:
            continue
        checked.add(entry.offset)
        table = font.reader[tag]
        # The shaper passes over a broken table in silence. Sound fonts may have wrong sums too,
        # so a wrong one only earns the slow reading.
        if tag in _SHAPING_TABLES and _checksum(table) != entry.checkSum:
            if len(table) > _LARGEST_READ:
                raise ValueError("wrong sum")
            font[tag].toXML(XMLWriter(BytesIO()), font)
    # Reading the widths or the characters would read the name of every glyph, which is slow.
    widths = font["hhea"].numberOfHMetrics
    if not (font["head"].unitsPerEm and 0 < 4 * widths <= font.reader.tables["hmtx"].length):
        raise ValueError("no metrics")
    maps = font.reader["cmap"]
    listed = maps[4 : 4 + 8 * int.from_bytes(maps[2:4])]
    if _CHARACTER_MAPS.isdisjoint(struct.iter_unpack(">HH4x", listed)):
        raise _unusable("does not say which glyph is which letter; use a Unicode font")


def _checksum(table: bytes) -> int:
    """Sum a table in parts, since fontTools takes ten times its size in memory to do it."""
    parts = (table[start : start + 2**18] for start in range(0, len(table), 2**18))
    return int(sum(map(calcChecksum, parts))) % 2**32


def _check_licence(font: TTFont) -> None:
    rights = font["OS/2"].fsType if "OS/2" in font else 0
    # Restricted; or to be embedded only whole, or only as bitmaps.
    if rights & 0xF == 2 or rights & 0x300:
        raise _unusable("is marked by its maker as not to be embedded; use another font")


def _check_one_colour(font: FontFile) -> None:
    """Refuse a colour font, unless it also has its letters as plain outlines."""
    shaper = font.face(font.style, renamed=False).shaper
    for character in sorted(shaper.characters):
        is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lo", "Nd", "So")
        if is_letter and visible(character) and not shaper.outline(shaper.alone(character)):
            fault = f"is a colour font with no plain outline for U+{ord(character):04X}"
            raise _not_one_colour(font, fault)


def _not_one_colour(font: FontFile, fault: str) -> BadValueError:
    characters = font.face(font.style, renamed=False).shaper.characters
    wanted = (
        EMOJI_FONT
        if has_emoji("".join(characters)) and "a" not in characters
        else "a font of one colour"
    )
    return _unusable(f"{fault}; use {wanted}")


def _style(font: TTFont) -> FaceStyle:
    # The name goes into CSS.
    family = " ".join(re.findall(r"[\w.+-]+", font["name"].getBestFamilyName() or "")) or "Font"
    flags = font["head"].macStyle
    if "OS/2" not in font:
        return FaceStyle(family, 700 if flags & 1 else 400, bool(flags & 2), False)
    facts = font["OS/2"]
    italic = bool(flags & 2 or facts.fsSelection & 0x201)
    weight = min(max(facts.usWeightClass, 100), 900)
    return FaceStyle(family, weight, italic, facts.panose.bSerifStyle in _SERIFS)
