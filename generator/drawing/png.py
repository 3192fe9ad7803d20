"""Pages to PNG, by way of the PDF so that the two cannot differ."""

import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image, PngImagePlugin
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.geometry import INCH
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.source.bundled import MAKER

# A page too large for this many pixels gets a lower resolution.
_MOST_PIXELS = 80_000_000
# PDFium is not thread-safe, even for different documents.
_PDFIUM = threading.RLock()


def render_pngs(pages: Sequence[Page], dpi: float) -> Iterator[bytes]:
    """Write a PNG of each page, one at a time."""
    metadata = PngImagePlugin.PngInfo()
    metadata.add_text("Software", MAKER)
    for page, picture in zip(pages, render_images(pages, dpi), strict=True):
        resolution, output = min(dpi, finest_dpi(page)), BytesIO()
        picture.save(output, "PNG", dpi=(resolution, resolution), pnginfo=metadata)
        yield output.getvalue()


def render_images(pages: Sequence[Page], dpi: float) -> Iterator[Image.Image]:
    """Give the pixels of each page, one at a time."""
    pdf = render_pdf(pages, "", least_dpi=dpi)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index, page in enumerate(pages):
            yield _rendered(document, index, min(dpi, finest_dpi(page)))
    finally:
        with _PDFIUM:
            document.close()


def finest_dpi(page: Page) -> float:
    """Return the highest resolution at which a page is rendered."""
    return INCH * math.sqrt(_MOST_PIXELS / (page.width * page.height))


def as_inked(cmyk: Image.Image) -> Image.Image:
    """Return CMYK pixels in RGB, as a PDF reader shows them. It knows a usual press's inks."""
    canvas = Canvas(None, pagesize=cmyk.size)
    canvas.drawImage(ImageReader(cmyk), 0, 0, *cmyk.size)
    with _PDFIUM, closing(pypdfium2.PdfDocument(canvas.getpdfdata())) as document:
        return _rendered(document, 0, 72)


def _rendered(document: pypdfium2.PdfDocument, index: int, dpi: float) -> Image.Image:
    """Return a page's pixels, having closed all that PDFium made for them."""
    # The renderer rounds sizes up, which a hair's excess would turn into a further pixel.
    scale = dpi / 72 * (1 - 1e-6)
    with _PDFIUM, closing(document[index]) as page, closing(page.render(scale=scale)) as bitmap:
        # From PDFium's blue-first order, Pillow makes a copy of its own.
        picture: Image.Image = bitmap.to_pil()
        return picture
