"""Pages to PDF."""

import threading
from collections.abc import Sequence
from functools import cached_property
from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFObjectReference, PDFStream
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.bitmaps import bitmaps_for
from generator.drawing.faces import bundled_face
from generator.drawing.geometry import PT, Box
from generator.drawing.pdf_streams import Stored, Stream, Streams
from generator.drawing.pdf_text import DocumentFonts
from generator.drawing.scene import Bitmap, Illustration, Image, Page
from generator.source.bundled import MAKER

_K = 1 / PT
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
# Each font has one reading position, which every document that embeds it moves.
_REPORTLAB = threading.Lock()
# Nearly every page has it, so naming it seldom loads a font for nothing.
_FOOTER_FACE = "Spectral-Medium"


class _Canvas(Canvas):  # type: ignore[misc]
    """A canvas to which fonts and streams can be added."""

    @property
    def document(self) -> pdfdoc.PDFDocument:
        return self._doc


def render_pdf(
    pages: Sequence[Page],
    title: str,
    language: str = "en",
    duplex: str | None = None,
    least_dpi: float = 0,
    streams: Streams | None = None,
) -> bytes:
    """Write pages as one PDF, with its fonts embedded and a bookmark for each page.

    If `duplex` is "long" or "short", the print dialog is told to flip on that edge. Pictures that
    have the pixels get `least_dpi`, if that is more than they usually do. Documents that have
    pages or symbols in common are quicker with the same `streams`, and come out no different.
    """
    with _REPORTLAB:
        flip = _DUPLEX.get(duplex or "")
        return _document(pages, title, language, flip, least_dpi, streams or Streams())


def _document(
    pages: Sequence[Page],
    title: str,
    language: str,
    flip: str | None,
    least_dpi: float,
    streams: Streams,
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
    writer = _Writer(canvas, pages, least_dpi, streams)
    section = ""
    for number, page in enumerate(pages, 1):
        if page.section and page.section != section:
            _bookmark(canvas, f"section{number}", page.section, 0)
        section = page.section
        if page.shapes and (page.title != section or not section):
            _bookmark(canvas, f"page{number}", page.title or title, 1 if section else 0)
        writer.page(page)
    writer.fonts.embed(canvas.document)
    canvas.save()
    return output.getvalue()


def _bookmark(canvas: _Canvas, key: str, title: str, level: int) -> None:
    canvas.bookmarkPage(key)
    canvas.addOutlineEntry(title, key, level)


class _Writer:
    def __init__(
        self, canvas: _Canvas, pages: Sequence[Page], least_dpi: float, streams: Streams
    ) -> None:
        self.canvas, self.pages, self.least_dpi, self.streams = canvas, pages, least_dpi, streams
        self.fonts = DocumentFonts()
        self.stored: dict[Stored, PDFObjectReference] = {}

    @cached_property
    def bitmaps(self) -> dict[Illustration, Bitmap]:
        return bitmaps_for(self.pages, self.least_dpi)

    def page(self, page: Page) -> None:
        """Draw the page that is open, and close it."""
        height = round(page.height * _K, 4)
        self.canvas.setPageSize((round(page.width * _K, 4), height))
        self.canvas.setTrimBox(page.trim and _corners(page.trim, page))
        self.canvas.setBleedBox(page.trim and _corners(page.trim.grown(page.bleed), page))
        self.canvas.showPage()
        stream = self.streams.of(page.shapes, self.fonts, f"1 0 0 -1 0 {height} cm")
        added = self.canvas.document.Pages[-1]
        added.Contents, added.Resources = _compressed(stream), self._resources(stream)

    def _resources(self, stream: Stream) -> PDFDictionary:
        """Give the fonts, and store what a stream shows unless that is done already."""
        for shown in stream.names:
            if shown not in self.stored:
                self.stored[shown] = self.canvas.document.Reference(self._object(shown))
        objects = PDFDictionary({name: self.stored[each] for each, name in stream.names.items()})
        return PDFDictionary({"Font": PDFObjectReference(pdfdoc.BasicFonts), "XObject": objects})

    def _object(self, shown: Stored) -> pdfdoc.PDFObject:
        if isinstance(shown, Image):
            return pdfdoc.PDFImageXObject("", ImageReader(BytesIO(shown.jpeg)))
        if isinstance(shown, Illustration):
            from generator.drawing.pdf_illustrations import image_of

            self.canvas.document.ensureMinPdfVersion("transparency")
            return image_of(self.bitmaps[shown])
        stream, box = self.streams.of(shown.shapes, self.fonts), shown.box.grown(1)
        return _compressed(
            stream,
            Type="/XObject",
            Subtype="/Form",
            BBox=PDFArray([edge * _K for edge in (box.x, box.y, box.right, box.bottom)]),
            Resources=self._resources(stream),
        )


def _compressed(stream: Stream, **entries: object) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), stream.data)


def _corners(box: Box, page: Page) -> tuple[float, ...]:
    """Return a box as PDF gives a page's: in points, from the bottom left."""
    edges = box.x, page.height - box.bottom, box.right, page.height - box.y
    return tuple(abs(round(edge * _K, 4)) for edge in edges)


def _first_font() -> str:
    """Name the font that pages start in. reportlab's own is Helvetica, which is not embedded."""
    face = bundled_face(_FOOTER_FACE)
    if face.name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(face.simple)
    return face.name
