"""Fonts for tests: real ones from packages, and small ones of every kind that are built here."""

from io import BytesIO

import fontpkg_amiri
import fontpkg_fira_sans
import fontpkg_heebo
import fontpkg_hind
from fontTools import designspaceLib, subset, varLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HEBREW = fontpkg_heebo.ROOT / "files" / "Heebo[wght].ttf"
ARABIC = fontpkg_amiri.ROOT / "files" / "Amiri-Regular.ttf"
ARABIC_BOLD = fontpkg_amiri.ROOT / "files" / "Amiri-Bold.ttf"
DEVANAGARI = fontpkg_hind.ROOT / "files" / "Hind-Regular.ttf"
BUNDLED = fontpkg_fira_sans.ROOT / "files" / "FiraSans-Regular.ttf"


def saved(font, flavor=None):
    """Return a font's bytes."""
    font.flavor, output = flavor, BytesIO()
    font.save(output)
    return output.getvalue()


def cut_down(path, text):
    """Return a real font with only these characters."""
    font, subsetter = TTFont(path), subset.Subsetter()
    subsetter.populate(text=text)
    subsetter.subset(font)
    return font


def bar_font(letters="東", thick=100, tall=700, cff=False, family="Bars", name="Bars-Regular"):
    """Build a font of 1000 units in which each letter is an upright bar, 100 from its left."""
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "bar"))
    blank, bar = (T2CharStringPen(1000, None) if cff else TTGlyphPen(None) for _ in range(2))
    if thick:
        bar.moveTo((100, 0))
        for corner in (100, tall), (100 + thick, tall), (100 + thick, 0):
            bar.lineTo(corner)
        bar.closePath()
    if cff:
        builder.setupCFF(
            name, {}, {".notdef": blank.getCharString(), "bar": bar.getCharString()}, {}
        )
    else:
        builder.setupGlyf({".notdef": blank.glyph(), "bar": bar.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 100)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0, sCapHeight=700, usWinAscent=800, usWinDescent=200)
    builder.setupPost()
    return builder.font


def variable_bar_font(cff=False):
    """Build a bar that is 100 thick at weight 400 and 400 at 700, and half as tall in italic."""
    space = designspaceLib.DesignSpaceDocument()
    space.addAxisDescriptor(name="wght", tag="wght", minimum=400, default=400, maximum=900)
    space.addAxisDescriptor(name="ital", tag="ital", minimum=0, default=0, maximum=1)
    for weight, italic, thick, tall in (400, 0, 100, 700), (900, 0, 600, 700), (400, 1, 100, 350):
        master = TTFont(BytesIO(saved(bar_font(thick=thick, tall=tall, cff=cff))))
        space.addSourceDescriptor(font=master, location={"wght": weight, "ital": italic})
    return varLib.build(space)[0]
