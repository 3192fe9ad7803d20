"""Pages to PNG, by way of the PDF so that the two cannot differ."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO

import pypdfium2

from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page

# A page too large for this many pixels gets a lower resolution.
_MOST_PIXELS = 80_000_000


def render_pngs(pages: Sequence[Page], dpi: float) -> Iterator[bytes]:
    """Write a PNG of each page, one at a time."""
    with closing(pypdfium2.PdfDocument(render_pdf(pages, ""))) as document:
        for page in document:
            width, height = page.get_size()
            scale = min(dpi / 72, math.sqrt(_MOST_PIXELS / (width * height)))
            output = BytesIO()
            # The renderer rounds sizes up, which a hair's excess would turn into a further pixel.
            picture = page.render(scale=scale * (1 - 1e-6)).to_pil()
            picture.save(output, "PNG", dpi=(scale * 72, scale * 72))
            page.close()
            yield output.getvalue()
