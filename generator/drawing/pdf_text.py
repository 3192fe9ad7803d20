"""The codes of letters in a PDF. reportlab embeds plain text's fonts; shaped text has ours."""

from collections import defaultdict
from functools import lru_cache
from typing import TYPE_CHECKING

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFName
from reportlab.pdfbase.ttfonts import TTFont

from generator.drawing.faces import Face
from generator.drawing.fonts import Run

if TYPE_CHECKING:
    from generator.drawing.pdf_fonts import ClusterFont

Letters = dict[Face, set[str]]
"""Those that are used, of the letters that have fixed codes."""

# A font is embedded in subsets of 256 codes. The first has the letters of this code page at their
# own codes. Other letters take the next free one in each document, and code 0 is never a letter.
_FIXED = "cp1252"
_SUBSET = 256


class DocumentFonts:
    """The letters that one document needs of each face."""

    def __init__(self) -> None:
        self._fixed: Letters = defaultdict(set)
        self._others: dict[Face, dict[str, tuple[int, int]]] = defaultdict(dict)
        self._shaped: dict[Face, ClusterFont] = {}

    def add(self, letters: Letters) -> None:
        """Note that these letters are to be embedded."""
        for face, used in letters.items():
            self._fixed[face] |= used

    def code_of(self, face: Face, letter: str) -> tuple[int, int]:
        """Return the subset and the code of a letter that has no fixed one."""
        codes = self._others[face]
        subset, code = divmod(len(codes), _SUBSET - 1)
        return codes.setdefault(letter, (subset + 1, code + 1))

    def shaped(self, face: Face) -> "ClusterFont":
        """Return the font that holds a face's shaped text."""
        from generator.drawing.pdf_fonts import ClusterFont

        if face not in self._shaped:
            self._shaped[face] = ClusterFont(face, len(self._shaped))
        return self._shaped[face]

    def embed(self, document: PDFDocument) -> None:
        """Embed the fonts, once every page is written."""
        for face, fixed in self._fixed.items():
            first = {letter.encode(_FIXED)[0]: ord(letter) for letter in fixed}
            state = TTFont.State()
            state.internalName = face.name
            state.subsets = [[first.get(code, 0) for code in range(max([32, *first]) + 1)]]
            for letter, (_, code) in self._others[face].items():
                if code == 1:
                    state.subsets.append([0])
                state.subsets[-1].append(ord(letter))
            assert face.simple is not None
            face.simple.state[document] = state
            face.simple.addObjects(document)
        for font in self._shaped.values():
            font.embed(document)


class TextWriter:
    """Writes the runs of one page or form, and notes the `letters` with fixed codes among them."""

    def __init__(self, fonts: DocumentFonts) -> None:
        self._fonts = fonts
        self.letters: Letters = defaultdict(set)
        self.fits_any_document = True

    def showing(self, run: Run, size: float) -> str:
        """Return the operators that choose a run's font and show it."""
        if run.clusters is not None:
            self.fits_any_document = False
            font = self._fonts.shaped(run.face)
            return f"/{font.key} {size:.3f} Tf <{font.codes(run)}> Tj"
        return " ".join(
            [
                f"{_font_key(run.face, subset)} {size:.3f} Tf <{codes.hex()}> Tj"
                for subset, codes in self._coded(run.face, run.text.replace("\xa0", " "))
            ]
        )

    def _coded(self, face: Face, text: str) -> list[tuple[int, bytes]]:
        """Split text into the codes of one subset after another."""
        used, fixed = self.letters[face], text.encode(_FIXED, "ignore")
        if len(fixed) == len(text):
            used.update(text)
            return [(0, fixed)]
        self.fits_any_document = False
        parts: list[tuple[int, bytes]] = []
        for letter in text:
            if fixed := letter.encode(_FIXED, "ignore"):
                used.add(letter)
            subset, code = (0, fixed[0]) if fixed else self._fonts.code_of(face, letter)
            before = parts.pop()[1] if parts and parts[-1][0] == subset else b""
            parts.append((subset, before + bytes([code])))
        return parts


@lru_cache(maxsize=64)
def _font_key(face: Face, subset: int) -> str:
    return str(PDFName(f"{face.name}+{subset}"))
