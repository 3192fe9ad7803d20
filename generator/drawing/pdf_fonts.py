"""A PDF font with one glyph for each shaped cluster.

A conjunct, or a letter with its marks, is then one code that stands for all of its characters. So
the text can be searched and copied in any reader, and every kind of font is embedded in one way.
"""

from collections.abc import Iterator
from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import replayRecording
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from generator.drawing.faces import Face
from generator.drawing.fonts import Run
from generator.drawing.scripts import visible
from generator.drawing.shaping import Cluster

# Coarse enough for a cluster 16 ems wide to keep within TrueType's coordinates.
_EM = 2000
_SYMBOLIC = 4
_MOST_IN_BLOCK = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class ClusterFont:
    """The clusters of one face that a document uses. Pages call it `key`."""

    def __init__(self, face: Face, number: int) -> None:
        self.key = f"Shaped{number}"
        self._face = face
        self._scale = _EM / face.shaper.units_per_em
        self._codes: dict[Cluster, int] = {}

    def codes(self, run: Run) -> str:
        """Return the hexadecimal string that shows a shaped run."""
        return "".join(
            f"{self._codes.setdefault(cluster, len(self._codes) + 1):04X}"
            for cluster in _coded(run)
        )

    def embed(self, document: pdfdoc.PDFDocument) -> None:
        """Add the font to the resources that every page and form shares."""
        name = PDFName(f"SHAPED+{self._face.name}")
        program, box = self._program()
        descriptor = {
            "Type": PDFName("FontDescriptor"),
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray([round(side * 1000 / _EM) for side in box]),
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -250,
            "CapHeight": round(self._face.cap_height * 1000),
            "StemV": 80,
            "FontFile2": document.Reference(_stream(program, Length1=len(program))),
        }
        widths = [cluster.advance * self._scale * 1000 / _EM for cluster in self._codes]
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity")}
        glyphs = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("CIDFontType2"),
            "BaseFont": name,
            "CIDSystemInfo": PDFDictionary({**system, "Supplement": 0}),
            "CIDToGIDMap": PDFName("Identity"),
            "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
            "W": PDFArray([1, PDFArray(widths)]),
        }
        font = {
            "Type": PDFName("Font"),
            "Subtype": PDFName("Type0"),
            "BaseFont": name,
            "Encoding": PDFName("Identity-H"),
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyphs))]),
            "ToUnicode": document.Reference(_stream(self._to_unicode().encode())),
        }
        shared = document.idToObject[pdfdoc.BasicFonts]
        shared.dict[self.key] = document.Reference(PDFDictionary(font))

    def _program(self) -> tuple[bytes, tuple[int, int, int, int]]:
        """Make the TrueType file, and give the box that holds its glyphs."""
        glyphs, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}
        for cluster, code in self._codes.items():
            pen = TTGlyphPen(None)
            scaled = TransformPen(Cu2QuPen(pen, 0.5), (self._scale, 0, 0, self._scale, 0, 0))
            replayRecording(self._face.shaper.outline(cluster), scaled)
            glyphs[f"c{code}"] = pen.glyph()
            advances[f"c{code}"] = max(0, round(cluster.advance * self._scale))
        builder = FontBuilder(_EM)
        builder.updateHead(created=0, modified=0)
        builder.font.recalcTimestamp = False
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap({})
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {name: (advances[name], glyph.xMin) for name, glyph in glyphs.items()}
        )
        builder.setupHorizontalHeader(ascent=_EM * 4 // 5, descent=-_EM // 4)
        builder.setupNameTable({"psName": self._face.name})
        builder.setupPost(keepGlyphNames=False)
        output = BytesIO()
        builder.save(output)
        head = builder.font["head"]
        return output.getvalue(), (head.xMin, head.yMin, head.xMax, head.yMax)

    def _to_unicode(self) -> str:
        pairs = [
            f"<{code:04X}> <{cluster.text.encode('utf-16-be').hex()}>"
            for cluster, code in self._codes.items()
        ]
        blocks = (pairs[n : n + _MOST_IN_BLOCK] for n in range(0, len(pairs), _MOST_IN_BLOCK))
        return _TO_UNICODE.format(
            "\n".join("\n".join([f"{len(b)} beginbfchar", *b, "endbfchar"]) for b in blocks)
        )


def _coded(run: Run) -> Iterator[Cluster]:
    """Give what each code shows, from left to right."""
    for cluster in run.clusters or ():
        text, glyphs, advance = cluster
        if run.level % 2 and run.adorned:
            # Readers turn such text round by the character, and would turn a cluster inside out.
            # So each character has a code and a share of the width, and the first draws them all.
            share, spare = divmod(advance, len(text))
            yield Cluster(text[-1], glyphs, share + spare)
            yield from (Cluster(character, (), share) for character in text[-2::-1])
        elif advance or visible(text):
            yield cluster


def _stream(content: bytes, **entries: int) -> PDFStream:
    return PDFStream(PDFDictionary(entries), content, [pdfdoc.PDFZCompress])
