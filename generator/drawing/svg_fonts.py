"""Naming a face in an SVG, and embedding as much of it as is used."""

import base64
import unicodedata
from functools import lru_cache
from io import BytesIO

from fontTools.ttLib import TTFont

from generator.drawing.faces import Face
from generator.source.problems import NOWHERE, InputError

# For programs that ignore embedded fonts. A system's own serif may be a fifth wider than ours.
_SERIF = "'Times New Roman', 'Liberation Serif', 'DejaVu Serif Condensed', serif"
_SANS = "Arial, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif"


@lru_cache(maxsize=64)
def font_attributes(face: Face) -> dict[str, str]:
    """Return the attributes that ask for a face, whether it is embedded, installed or neither."""
    families = (f"'{name}'" for name in dict.fromkeys((face.embedded_family, face.style.family)))
    return {
        "font-family": ", ".join([*families, _SERIF if face.style.serif else _SANS]),
        "font-weight": str(face.style.weight),
        "font-style": "italic" if face.style.italic else "normal",
    }


def font_rule(face: Face, characters: set[str], shaped: bool) -> str:
    """Make the CSS that embeds these characters, with the rules that shape them if need be."""
    text = "".join(sorted(characters))
    output = BytesIO()
    try:
        # HarfBuzz cuts down even a plain font, as it loads and runs far faster than fontTools.
        font = (
            _with_shaping(face, text) if shaped else _open(face.shaper.subset(text, shaped=False))
        )
        font.flavor = "woff"
        font.save(output)
    except Exception:  # A subsetter fails in many ways on a broken table.
        message = f'the font "{face.style.family}" is damaged, and cannot be embedded; get it again'
        raise InputError(NOWHERE.error("font.unreadable", message)) from None
    source = "data:font/woff;base64," + base64.b64encode(output.getvalue()).decode()
    asked = font_attributes(face)
    return (
        f'@font-face{{font-family:"{face.embedded_family}";src:url({source});'
        f"font-weight:{asked['font-weight']};font-style:{asked['font-style']}}}"
    )


def _open(data: bytes) -> TTFont:
    return TTFont(BytesIO(data), recalcTimestamp=False, recalcBBoxes=False, lazy=True)


def _with_shaping(face: Face, text: str) -> TTFont:
    # The browser may compose letters and marks, or take them apart, just as our shaper did.
    parts = set(unicodedata.normalize("NFD", text))
    whole = [c for c in face.shaper.characters if parts.issuperset(unicodedata.normalize("NFD", c))]
    return _open(face.shaper.subset([*text, *whole]))
