"""Pictures to read, and their pixels as we print them and as resvg draws them."""

import base64
from io import BytesIO

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image, ImageDraw

from generator.drawing.image_files.reading import read_art
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page, Paint, Rect
from generator.drawing.svg import render_svgs
from tests.support.printed import pixels

GROUND = "#ddeecc"
SQUARE = '<rect x="20" y="20" width="60" height="60" fill="#c00"/>'
STAR = "M50 5L78 92 5 38h90L22 92z"
STOPS = (
    '<stop stop-color="red"/><stop offset="40%" stop-color="#ff0"/>'
    '<stop offset="1" stop-color="navy"/>'
)


def svg(body, size='viewBox="0 0 100 100"'):
    """Wrap some shapes as an SVG file's text."""
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def saved(image, kind="PNG", **options):
    """Return an image as a file's bytes."""
    output = BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def cut_out(size=(200, 100)):
    """Make an image with a red quarter, a half-clear blue one, and two clear ones."""
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2 - 1, size[1] // 2 - 1), "#ff0000")
    ImageDraw.Draw(image).rectangle((size[0] // 2, size[1] // 2, *size), "#0000ff80")
    return image


def photograph(size=(600, 400)):
    """Make an image as noisy as a photograph."""
    noise = np.random.default_rng(1).normal(128, 12, (size[1], size[0], 3))
    return Image.fromarray(noise.astype("uint8"))


def embedded(data, size='width="100" height="100"'):
    """Write an SVG element that holds a picture."""
    return f'<image {size} href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


EMBEDDED = "data:image/png;base64," + base64.b64encode(saved(cut_out((800, 400)))).decode()


def by_resvg(source, width):
    """Return the pixels that resvg draws."""
    png = resvg_py.svg_to_bytes(
        source, width=width, dpi=96, background=GROUND, skip_system_fonts=True
    )
    return np.asarray(Image.open(BytesIO(bytes(png))).convert("RGB")).astype(int)


def printed(shapes, box):
    """Return the pixels of our PDF and of our SVG, four to the millimetre."""
    page = Page(box.width, box.height, [Rect(box.grown(1), Paint(GROUND)), *shapes])
    pdf = pypdfium2.PdfDocument(render_pdf([page], ""))
    source = render_svgs([page], "")[0].decode()
    return pixels(pdf[0], 3.9999), by_resvg(source, round(4 * box.width))


def shown(data):
    """Read a picture, and print it at its own size."""
    art = read_art(data)
    return printed([art.fitted(art.symbol.box)], art.symbol.box)


DRAWINGS = {
    "basic shapes": svg(
        '<rect x="5" y="5" width="40" height="30" rx="12" ry="6" fill="teal"/>'
        '<circle cx="70%" cy="20" r="15" fill="rgb(200, 20, 0)" fill-opacity=".5"/>'
        '<ellipse cx="25" cy="60" rx="20" ry="9" fill="hsl(280, 80%, 40%)"/>'
        '<line x1="5" y1="95" x2="95" y2="80" stroke="#0008" stroke-width="1mm"/>'
        '<polygon points="60,40 90,45 70,60"/><polyline points="50 60 60 75 90 65" stroke="red"/>'
    ),
    "every path command": svg(
        '<path stroke="red" d="m10 10h20v20H15V20zl5-8M40 10q10-12 20 0t20 0T95 30'
        "M10 50c5-20 15-20 20 0s15 20 20 0S70 40 70 50M10 80a12 8 30 1020 0A5 5 0 0 1 60 80"
        'a0 5 0 0 0 9 9l1e1-.5.5-9z"/>'
    ),
    "nonzero": svg(f'<path d="{STAR}"/>'),
    "evenodd": svg(f'<g fill-rule="evenodd"><path d="{STAR}"/></g>'),
    "units": svg(SQUARE, 'width="1in" height="36pt" viewBox="10 10 80 80"'),
    "no viewBox": svg(SQUARE, 'width="200" height="100"'),
    "slice": svg(
        SQUARE, 'width="80" height="40" viewBox="0 0 90 90" preserveAspectRatio="xMinYMax slice"'
    ),
    "huge viewBox": svg('<circle cx="4e5" cy="4e5" r="3e5"/>', 'viewBox="0 0 800000 800000"'),
    "transforms": svg(
        '<g transform="translate(50,10) rotate(30) skewX(20)"><rect width="30" height="20"/></g>'
        '<circle r="10" transform="matrix(3 0 0 1 50 75)" fill="none" stroke="red" '
        'stroke-width="5"/>'
        '<rect width="20" height="9" transform="rotate(45 10 40)scale(-1,1) translate(-20)"/>'
        '<rect x="70" width="20" height="9" transform="rotate(20)" transform-origin="center"/>'
    ),
    "use and symbol": svg(
        '<defs><path id="p" d="M0 0h20v20z"/></defs><use xlink:href="#p" x="5" y="5" fill="red"/>'
        '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol>'
        '<use href="#s" x="40" width="50" height="30" fill="blue" transform="translate(0 9)"/>'
        '<svg x="10" y="50" width="40" height="40" viewBox="0 0 5 5"><circle r="6"/></svg>'
    ),
    "pens": svg(
        '<g fill="none" stroke="currentColor" color="#036" stroke-width="6">'
        '<path d="M10 25l10-15 10 15" stroke-linecap="square" stroke-linejoin="bevel"/>'
        '<path d="M40 25l10-15 10 15M90 9h.01" stroke-linecap="round" stroke-linejoin="round"/>'
        '<path d="M70 45l4-25 4 25" stroke-miterlimit="10"/>'
        '<rect x="10" y="50" width="40" height="40" rx="9" stroke-dasharray="9 4 2" '
        'stroke-dashoffset="-3"/>'
        '<circle cx="75" cy="75" r="12" fill="gold" paint-order="stroke"/></g>'
    ),
    "Illustrator": (
        '<?xml version="1.0" encoding="utf-8"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" '
        '"svg11.dtd" [<!ENTITY ns_ai "urn:ai"><!ENTITY st "fill:#080;">]>'
    )
    + svg(
        '<style type="text/css"><![CDATA[/* x */.st0,.st1{fill:#00F;} .st1{stroke:red;}'
        "g > #a{fill:gold} svg circle{fill:purple!important}]]></style><switch>"
        '<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"/><g>'
        '<rect class="st0" fill="red" width="30" height="30"/>'
        '<rect id="a" class="x st1" x="40" y="5" width="30" height="30"/>'
        '<rect class="st1" style="&st;" x="5" y="50" width="30" height="30"/>'
        '<circle style="fill:red" cx="70" cy="70" r="20"/></g></switch>'
    ),
    "background": svg(SQUARE, 'viewBox="0 0 100 100" style="background-color:#fe9"'),
    "hidden": svg(
        f'<g display="none"><path display="inline" d="{STAR}"/></g><g style="visibility:hidden">'
        f'{SQUARE}<circle visibility="visible" cx="20" cy="20" r="15"/></g>'
    ),
    "group opacity": svg(f'<g opacity=".5">{SQUARE}<path d="{STAR}" fill="blue"/></g>'),
    "clip": svg(
        f'<clipPath id="c"><path d="{STAR}" clip-rule="evenodd"/></clipPath>'
        f'<g clip-path="url(#c)" transform="rotate(9)">{SQUARE}</g>'
    ),
    "clip of several shapes": svg(
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle r=".6"/>'
        f'<path d="M.2 .2v.7h.7v-.7z"/></clipPath><g clip-path="url(#c)">{SQUARE}</g>'
    ),
    "linear gradients": svg(
        f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="b" xlink:href="#a" '
        'gradientUnits="userSpaceOnUse" x1="20" x2="70" gradientTransform="rotate(30)"/>'
        '<rect width="100" height="40" fill="url(#a)"/><ellipse cx="25" cy="70" rx="20" ry="20" '
        'transform="scale(2 1)" fill="none" stroke-width="8" stroke="url(\'#b\')"/>'
    ),
    "radial gradient": svg(
        f'<radialGradient id="a" fx=".3" fy=".4">{STOPS}</radialGradient>'
        '<rect y="20" width="100" height="60" fill="url(#a)" opacity=".7"/>'
    ),
    "fading gradient": svg(
        '<linearGradient id="a" y2="1"><stop offset=".2" style="stop-color:blue"/><stop offset="1" '
        f'stop-color="blue" stop-opacity="0"/></linearGradient>{SQUARE}'
        f'<path d="{STAR}" fill="url(#a)" stroke="url(#a)" stroke-width="5"/>'
    ),
    "embedded picture": svg(
        f'<image xlink:href="{EMBEDDED}" x="10" width="80" height="50" transform="rotate(10)"/>'
        f'<image href="{EMBEDDED}" y="60" width="40" height="40" opacity=".6" '
        'preserveAspectRatio="xMidYMid slice"/>'
    ),
}
