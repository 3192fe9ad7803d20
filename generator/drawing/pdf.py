"""Pages to PDF."""

import threading
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.drawing import paths
from generator.drawing.bitmaps import bitmaps_for
from generator.drawing.colours import channels
from generator.drawing.faces import Face, bundled_face
from generator.drawing.geometry import PT, Box, Transform
from generator.drawing.pdf_illustrations import draw_bitmap
from generator.drawing.scene import (
    Bitmap,
    Circle,
    Group,
    Illustration,
    Image,
    Line,
    Page,
    Paint,
    Path,
    Rect,
    Shape,
    Stroke,
    Symbol,
    Text,
    Use,
    symbols_in,
)
from generator.drawing.text_lines import PlacedRun, set_lines
from generator.source.bundled import MAKER

if TYPE_CHECKING:
    from generator.drawing.pdf_fonts import ClusterFont

# Coordinates are written in points, not scaled into them, so that type has its true size.
_MOVE, _LINE, _CURVE = "%.2f %.2f m", "%.2f %.2f l", "%.2f %.2f %.2f %.2f %.2f %.2f c"
_K = 1 / PT
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
# Each font has one reading position, which every document that embeds it moves.
_REPORTLAB = threading.Lock()
# Nearly every page has it, so naming it seldom loads a font for nothing.
_FOOTER_FACE = "Spectral-Medium"


class _Canvas(Canvas):  # type: ignore[misc]
    """A canvas to which fonts can be added."""

    @property
    def document(self) -> pdfdoc.PDFDocument:
        return self._doc


def render_pdf(
    pages: Sequence[Page],
    title: str,
    language: str = "en",
    duplex: str | None = None,
    least_dpi: float = 0,
) -> bytes:
    """Write pages as one PDF, with its fonts embedded and a bookmark for each page.

    If `duplex` is "long" or "short", the print dialog is told to flip on that edge. Pictures that
    have the pixels get `least_dpi`, if that is more than they usually do.
    """
    with _REPORTLAB:
        return _document(pages, title, language, _DUPLEX.get(duplex or ""), least_dpi)


def _document(
    pages: Sequence[Page], title: str, language: str, flip: str | None, least_dpi: float
) -> bytes:
    output = BytesIO()
    canvas = _Canvas(
        output,
        invariant=1,
        pageCompression=1,
        initialFontName=_first_font(),
        lang=language,
        # The key Duplex came with PDF 1.7.
        pdfVersion=(1, 7) if flip else None,
    )
    canvas.setTitle(title)
    canvas.setSubject(title)
    canvas.setAuthor(MAKER)
    canvas.setCreator(MAKER)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if flip:
        canvas.setViewerPreference("Duplex", flip)
    writer = _Writer(canvas, pages, least_dpi)
    section = ""
    for number, page in enumerate(pages, 1):
        writer.page(page)
        if page.section and page.section != section:
            _bookmark(canvas, f"section{number}", page.section, 0)
        section = page.section
        if page.shapes and (page.title != section or not section):
            _bookmark(canvas, f"page{number}", page.title or title, 1 if section else 0)
        canvas.showPage()
    writer.text.finish()
    canvas.save()
    return output.getvalue()


def _bookmark(canvas: _Canvas, key: str, title: str, level: int) -> None:
    canvas.bookmarkPage(key)
    canvas.addOutlineEntry(title, key, level)


class _Writer:
    def __init__(self, canvas: _Canvas, pages: Sequence[Page], least_dpi: float) -> None:
        self.canvas, self.pages, self.least_dpi = canvas, pages, least_dpi
        self.text = _TextWriter(canvas)
        self.forms: dict[Symbol, str] = {}
        self.illustrations = 0

    @cached_property
    def bitmaps(self) -> dict[Illustration, Bitmap]:
        return bitmaps_for(self.pages, self.least_dpi)

    def page(self, page: Page) -> None:
        for symbol in symbols_in(page.shapes, self.forms):
            box = symbol.box.grown(1)
            corners = box.x * _K, box.y * _K, box.right * _K, box.bottom * _K
            self.canvas.beginForm(self.forms[symbol], *corners)
            self._draw(symbol.shapes)
            self.canvas.endForm()
        height = round(page.height * _K, 4)
        self.canvas.setPageSize((round(page.width * _K, 4), height))
        self.canvas.setTrimBox(page.trim and _corners(page.trim, page))
        self.canvas.setBleedBox(page.trim and _corners(page.trim.grown(page.bleed), page))
        self.canvas.addLiteral(f"1 0 0 -1 0 {height} cm")
        self._draw(page.shapes)

    def _draw(self, shapes: Iterable[Shape]) -> None:
        write = self.canvas.addLiteral
        for shape in shapes:
            if isinstance(shape, Text):
                self.text.draw(shape)
            elif isinstance(shape, Image):
                x, _, width, height = (value * _K for value in shape.box)
                write(f"q 1 0 0 -1 {x:.3f} {shape.box.bottom * _K:.3f} cm")
                self.canvas.drawImage(ImageReader(BytesIO(shape.jpeg)), 0, 0, width, height)
                write("Q")
            elif isinstance(shape, Use):
                write(f"q {_matrix(shape.transform)}")
                self.canvas.doForm(self.forms[shape.symbol])
                write("Q")
            elif isinstance(shape, Illustration):
                self.illustrations += 1
                draw_bitmap(self.canvas, self.bitmaps[shape], shape.box, f"art{self.illustrations}")
            elif isinstance(shape, Group):
                clip = f"{_outline(shape.clip)} W* n" if shape.clip else ""
                write(f"q {_matrix(shape.transform)} {clip}")
                self._draw(shape.shapes)
                write("Q")
            # An outline with no paint is only for readers of the SVG, and may be very long.
            elif (shape.paint.fill or shape.paint.stroke) and (strokes := _strokes(shape)):
                before, after = _painting(shape.paint)
                write(f"{before} {_outline(strokes)} {after}")


def _corners(box: Box, page: Page) -> tuple[float, ...]:
    """Return a box as PDF gives a page's: in points, from the bottom left."""
    edges = box.x, page.height - box.bottom, box.right, page.height - box.y
    return tuple(abs(round(edge * _K, 4)) for edge in edges)


def _strokes(shape: Path | Rect | Circle | Line) -> Sequence[Stroke]:
    if isinstance(shape, Path):
        return shape.strokes
    if isinstance(shape, Rect):
        return [paths.rounded(shape.box, shape.radius)]
    if isinstance(shape, Circle):
        return [paths.ellipse(shape.centre, shape.radius)]
    return [Stroke(shape.start, [shape.end])]


def _outline(strokes: Iterable[Stroke]) -> str:
    parts = []
    for (x, y), steps, closed in strokes:
        parts.append(_MOVE % (x * _K, y * _K))
        for step in steps:
            if len(step) == 2:
                parts.append(_LINE % (step[0] * _K, step[1] * _K))
            else:
                a, b, c, d, e, f = step
                parts.append(_CURVE % (a * _K, b * _K, c * _K, d * _K, e * _K, f * _K))
        if closed:
            parts.append("h")
    return " ".join(parts)


def _matrix(transform: Transform | None) -> str:
    if transform is None:
        return ""
    a, b, c, d, e, f = transform
    return f"{a:.5f} {b:.5f} {c:.5f} {d:.5f} {e * _K:.3f} {f * _K:.3f} cm"


@lru_cache(maxsize=1024)
def _painting(paint: Paint) -> tuple[str, str]:
    """Return the operators that go before an outline, and the one that paints it."""
    before = []
    if paint.fill:
        before.append(_fill(paint.fill))
    if paint.stroke:
        dash = " ".join(f"{length * _K:.3f}" for length in paint.dash)
        ends = int(paint.round)
        before.append("{:.4f} {:.4f} {:.4f} RG".format(*channels(paint.stroke)))
        before.append(f"{paint.width * _K:.3f} w [{dash}] 0 d {ends} J {ends} j 4 M")
    if paint.fill:
        return " ".join(before), "B*" if paint.stroke else "f*"
    return " ".join(before), "S" if paint.stroke else "n"


@lru_cache(maxsize=1024)
def _fill(colour: str) -> str:
    return "{:.4f} {:.4f} {:.4f} rg".format(*channels(colour))


def _first_font() -> str:
    """Name the font that pages start in. reportlab's own is Helvetica, which is not embedded."""
    return _registered(bundled_face(_FOOTER_FACE))


def _registered(face: Face) -> str:
    if face.name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(face.simple)
    return face.name


class _TextWriter:
    """Writes a document's text. reportlab sets plain text; shaped text gets fonts made here."""

    def __init__(self, canvas: _Canvas) -> None:
        self._canvas = canvas
        self._fonts: dict[Face, ClusterFont] = {}
        self._plain_fonts: dict[Face, TTFont] = {}

    def draw(self, shape: Text) -> None:
        """Write text on the page or form that is open."""
        for line in set_lines(shape):
            # Readers expect glyphs as they are seen, and work out the order of reading from that.
            for index in line.order:
                placed = line.runs[index]
                at = round(placed.x / PT, 2), round(line.y / PT, 2)
                if placed.run.clusters is None:
                    self._plain(placed, at)
                else:
                    self._shaped(placed, at)

    def _plain(self, placed: PlacedRun, at: tuple[float, float]) -> None:
        # reportlab's own text object takes much longer over the same operators.
        face, document = placed.run.face, self._canvas.document
        if face not in self._plain_fonts:
            self._plain_fonts[face] = pdfmetrics.getFont(_registered(face))
        font = self._plain_fonts[face]
        shown = " ".join(
            f"{font.getSubsetInternalName(subset, document)} {placed.style.size:.3f} Tf "
            f"<{codes.hex()}> Tj"
            for subset, codes in font.splitString(placed.run.text, document)
        )
        self._write(placed, at, shown)

    def _shaped(self, placed: PlacedRun, at: tuple[float, float]) -> None:
        from generator.drawing.pdf_fonts import ClusterFont

        face, style = placed.run.face, placed.style
        if face not in self._fonts:
            self._fonts[face] = ClusterFont(face, len(self._fonts))
        font = self._fonts[face]
        self._write(placed, at, f"/{font.key} {style.size:.3f} Tf <{font.codes(placed.run)}> Tj")

    def _write(self, placed: PlacedRun, at: tuple[float, float], shown: str) -> None:
        self._canvas.addLiteral(
            f"BT {_fill(placed.style.colour)} {placed.spacing / PT:.4f} Tc "
            f"1 0 0 -1 {at[0]:.2f} {at[1]:.2f} Tm {shown} ET"
        )

    def finish(self) -> None:
        """Embed the fonts, once every page is written."""
        for font in self._fonts.values():
            font.embed(self._canvas.document)
