"""Setting a little text in a pack's fonts, and looking at it in other programs."""

import base64
from io import BytesIO

import numpy as np
import pypdfium2
from PIL import Image

from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.drawing.svg import render_svgs
from generator.packs.loading import open_pack
from tests.support import printed
from tests.support.examples import ring

WIDTH, HEIGHT, PER_MM = 127, 25.4, 10
_CSS_PIXELS_PER_MM = 96 / 25.4


def theme_with(write, *fonts, language="en"):
    """Return the theme of a pack that lists these fonts, each a path or bytes."""
    names = [
        write(font if isinstance(font, bytes) else font.read_bytes(), f"font{number}").name
        for number, font in enumerate(fonts)
    ]
    assets = open_pack(write(ring(font=names))).assets
    return assets.theme(assets.print_templates(), language=language)


def pdf_page(shapes):
    """Draw shapes on a PDF page, and open it."""
    return pypdfium2.PdfDocument(render_pdf([Page(WIDTH, HEIGHT, shapes)], "Specimen"))[0]


def pdf_pixels(shapes):
    """Draw shapes on a PDF page, and render it."""
    return printed.pixels(pdf_page(shapes), PER_MM)


def svg_of(shapes, **options):
    """Draw shapes as an SVG."""
    return render_svgs([Page(WIDTH, HEIGHT, shapes)], "Specimen", **options)[0]


def browser_pixels(browser, svg):
    """Render an SVG in Chromium."""
    size = {"width": round(WIDTH * _CSS_PIXELS_PER_MM), "height": 96}
    context = browser.new_context(viewport=size, device_scale_factor=PER_MM / _CSS_PIXELS_PER_MM)
    page = context.new_page()
    page.goto("data:image/svg+xml;base64," + base64.b64encode(svg).decode())
    page.evaluate("document.fonts.ready")
    picture = Image.open(BytesIO(page.screenshot()))
    context.close()
    return np.asarray(picture.convert("RGB")).astype(int)
