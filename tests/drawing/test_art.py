"""Pictures as printed, beside another program's drawing of the same file."""

import base64
import gzip
import subprocess
import sys
from io import BytesIO

import numpy as np
import pypdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageCms, ImageDraw

from generator.drawing.art import notes
from generator.drawing.art.reading import read_art
from generator.drawing.geometry import Box
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page, Paint, Rect
from generator.drawing.svg import render_svgs
from generator.source.problems import BadValueError
from tests.support.examples import ROOT
from tests.support.printed import difference, inked, pixels

GROUND = "#ddeecc"
SQUARE = '<rect x="20" y="20" width="60" height="60" fill="#c00"/>'
STAR = "M50 5L78 92 5 38h90L22 92z"
STOPS = (
    '<stop stop-color="red"/><stop offset="40%" stop-color="#ff0"/>'
    '<stop offset="1" stop-color="navy"/>'
)


def svg(body, size='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def saved(image, kind="PNG", **options):
    output = BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def cut_out(size=(200, 100)):
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2 - 1, size[1] // 2 - 1), "#ff0000")
    ImageDraw.Draw(image).rectangle((size[0] // 2, size[1] // 2, *size), "#0000ff80")
    return image


def photograph(size=(600, 400)):
    noise = np.random.default_rng(1).normal(128, 12, (size[1], size[0], 3))
    return Image.fromarray(noise.astype("uint8"))


EMBEDDED = "data:image/png;base64," + base64.b64encode(saved(cut_out((800, 400)))).decode()


def by_resvg(source, width):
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


@pytest.mark.parametrize("name", DRAWINGS)
def test_svg_is_drawn_as_resvg_draws_it(name):
    source = DRAWINGS[name]
    assert read_art(source.encode()).notes == ()
    for ours in shown(source.encode()):
        theirs = by_resvg(source, ours.shape[1])
        assert ours.shape == theirs.shape
        # PDFium moves the edges of a bitmap to whole pixels.
        assert difference(ours, theirs, block=10) < (40 if "<image" in source else 30)


@pytest.mark.parametrize("kind", ["luminance", "alpha"])
def test_a_mask_hides_what_it_should(kind):
    source = svg(
        f'<mask id="m" style="mask-type:{kind}"><path d="{STAR}" fill="#ccc"/>'
        f'<circle cx="50" cy="50" r="9"/></mask><g mask="url(#m)">{SQUARE}</g>'
    )
    for ours in shown(source.encode()):
        assert difference(ours, by_resvg(source, 400), block=10) < 30


@pytest.mark.parametrize(
    "change",
    [
        lambda text: gzip.compress(text.encode()),
        lambda text: text.encode("utf-8-sig"),
        lambda text: ('<?xml version="1.0" encoding="UTF-8"?>' + text).encode("utf-16"),
        lambda text: ("\r\n<!-- Köln -->" + text).encode("cp1252"),
        lambda text: text.replace("xmlns", "data").encode(),
        lambda text: text.replace("<", "<n:").replace("<n:/", "</n:").encode(),
    ],
)
def test_svg_is_read_however_it_was_saved(change):
    assert np.array_equal(shown(change(svg(SQUARE)))[0], shown(svg(SQUARE).encode())[0])


def test_svg_without_a_size_is_as_large_as_its_shapes():
    art = read_art(svg('<rect x="300" y="9" width="40" height="20" fill="#123456"/>', "").encode())
    assert (art.symbol.box, art.opaque, art.edge_colour) == ((0, 0, 100, 50), True, "#123456")


def test_vector_stays_vector():
    art = read_art(DRAWINGS["fading gradient"].encode())
    page = Page(50, 50, [art.fitted(Box(0, 0, 50, 50))])
    assert (art.pixels, art.opaque, art.edge_colour) == (None, False, "#ffffff")
    assert b"/Subtype /Image" not in render_pdf([page], "")
    assert b"<image" not in render_svgs([page], "")[0]
    assert read_art(DRAWINGS["embedded picture"].encode()).pixels == (1000, 1000)


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ("<text>secret</text>", notes.TEXT),
        ("<script>secret()</script>", notes.SCRIPTS),
        ('<g onclick="secret()"/>', notes.SCRIPTS),
        (f'<a href="secret.html">{SQUARE}</a>', notes.LINKS),
        ("<foreignObject><p>secret</p></foreignObject>", notes.FOREIGN),
        ('<image href="secret.png" width="9" height="9"/>', notes.OUTSIDE),
        ('<use href="secret.svg#a"/>', notes.OUTSIDE),
        ('<style>@import "secret.css";</style>', notes.OUTSIDE),
        ('<circle r="9" fill="url(secret.svg#a)"/>', notes.OUTSIDE),
        ('<use href="#secret"/>', notes.MISSING),
        ('<filter id="f"/><circle r="9" filter="url(#f)"/>', notes.FILTERS),
        (f'<mask id="m">{SQUARE}</mask><circle r="9" mask="url(#m)"/>', notes.MASKS),
        ('<pattern id="p"/><circle r="9" fill="url(#p)"/>', notes.PATTERNS),
        ('<path d="M0 0L9 9" stroke="red" marker-end="url(#m)"/>', notes.MARKERS),
        ('<circle r="9"><animate/></circle>', notes.ANIMATION),
        ('<circle r="9" style="mix-blend-mode:multiply"/>', notes.BLENDING),
        ('<circle r="9" fill="secret&quot;"/>', notes.VALUES),
        ('<circle r="9" transform="secret(1)"/>', notes.VALUES),
        ('<path d="M0 0h9v9 L"/>', notes.BROKEN_PATHS),
        ("<style>a:hover{fill:red}</style>", notes.STYLES),
        ('<image href="data:image/svg+xml,secret"/>', notes.EMBEDDED),
        ('<circle style="r:9px"/>', notes.STYLES),
        ("<secret/>", notes.UNKNOWN),
    ],
)
def test_what_is_dropped_is_noted_once_and_leaves_no_trace(body, note):
    art = read_art(svg(SQUARE + 2 * body).encode())
    assert art.notes == (note,)
    assert b"secret" not in render_svgs([Page(9, 9, [art.fitted(Box(0, 0, 9, 9))])], "")[0]


def test_a_file_that_svg_names_is_not_read(tmp_path):
    (tmp_path / "a.png").write_bytes(saved(photograph()))
    (tmp_path / "a.xml").write_text('<circle r="90"/>')
    head = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{(tmp_path / "a.xml").as_uri()}">]>'
    source = (head + svg(f'{SQUARE}&a;<image href="{tmp_path / "a.png"}"/>')).encode()
    assert read_art(source).notes == (notes.OUTSIDE,)
    assert np.array_equal(shown(source)[0], shown(svg(SQUARE).encode())[0])


def doubled(times):
    uses = (f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(times))
    return svg(f'<defs><g id="a0"/>{"".join(uses)}</defs><use href="#a{times}"/>')


TOO_MUCH = {
    "elements": lambda: svg("<g/>" * 50_001),
    "nesting": lambda: svg("<g>" * 5000 + "</g>" * 5000),
    "copies": lambda: doubled(25),
    "points": lambda: svg(f'<path d="M0 0{"h1" * 500_001}"/>'),
    "dashes": lambda: svg('<path d="M0 0H9000" stroke="red" stroke-dasharray=".001"/>'),
    "entities in entities": lambda: (
        '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;")
    ),
    "long entities": lambda: f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9000}">]>' + svg("&a;" * 9000),
    "layers": lambda: svg(f'<g opacity=".5">{SQUARE * 2}</g>' * 2001),
    "far shape": lambda: svg('<circle r="1e9"/>'),
    "thin": lambda: svg(SQUARE, 'viewBox="0 0 100000 30"'),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused(name):
    with pytest.raises(BadValueError, match=r"^is over the limit of") as fault:
        read_art(TOO_MUCH[name]().encode())
    assert fault.value.rule == "limit.picture"


def test_too_many_bytes_or_pixels_are_refused():
    for data in (gzip.compress(b" " * 31_000_000), saved(Image.new("1", (8000, 8000)))):
        with pytest.raises(BadValueError, match=r"^is over the limit of"):
            read_art(data)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is not a PNG"),
        (b"<html><svg/></html>", "is not a PNG"),
        (saved(photograph(), "GIF"), "is not a PNG"),
        (saved(photograph())[:900], "is not a whole"),
        (gzip.compress(svg(SQUARE).encode())[:40], "is not a whole"),
        (svg("\n<g>").encode(), "on line 2"),
        (svg("<text>Fish</text>").encode(), "nothing that can be drawn; its text"),
        (svg('<g id="a"><use href="#a"/></g>').encode(), "uses itself"),
        (svg('<circle r="1e999"/>').encode(), "too large"),
        (svg('<path d="M0 0L1e999 1 2 2"/>').encode(), "too large"),
        (
            svg('<linearGradient id="a" href="#a"/><circle r="9" fill="url(#a)"/>').encode(),
            "itself",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_reason(data, words):
    with pytest.raises(BadValueError, match=words) as fault:
        read_art(data)
    assert fault.value.rule == "picture.unreadable"


@pytest.mark.parametrize(
    "data",
    [saved(cut_out()), saved(cut_out().quantize()), saved(cut_out(), "WEBP", lossless=True)],
    ids=["png", "palette", "webp"],
)
def test_a_cut_out_keeps_its_transparency(data):
    art = read_art(data)
    assert (art.symbol.box, art.pixels, art.opaque) == ((0, 0, 100, 50), (200, 100), False)
    assert art.notes == ()
    for ours in shown(data):
        seen = [ours[50, 100], ours[50, 300], ours[150, 300]]
        assert np.abs(np.array(seen) - [(255, 0, 0), (221, 238, 204), (110, 119, 230)]).max() < 4


def test_a_white_cut_out_has_no_dark_fringe():
    image = Image.new("RGBA", (40, 40))
    ImageDraw.Draw(image).ellipse((5, 5, 35, 35), "white")
    assert shown(saved(image))[0].min() >= 200


def test_a_photograph_is_turned_as_its_camera_says_and_loses_its_metadata():
    image, exif = Image.new("RGB", (200, 100), "blue"), Image.Exif()
    image.paste("red", (0, 0, 50, 100))
    exif[0x0112], exif[0x013B] = 6, "Somebody"
    data = saved(image, "JPEG", exif=exif, comment="Somebody")
    art = read_art(data)
    assert (art.pixels, art.opaque) == ((100, 200), True)
    assert all(ours[20, 100, 0] > 240 > ours[300, 100, 0] for ours in shown(data))
    assert b"Somebody" not in render_pdf([Page(9, 9, [art.fitted(Box(0, 0, 9, 9))])], "")


def test_a_photograph_with_a_damaged_tag_is_still_turned():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Somebody"
    data = saved(photograph(), "JPEG", exif=exif)
    # The artist's name becomes the picture's width.
    assert read_art(data.replace(b"\x01\x3b\x00\x02", b"\x01\x00\x00\x02", 1)).pixels == (400, 600)


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (saved(Image.new("I;16", (9, 9), 0x4040)), (64, 64, 64)),
        (saved(Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG"), (255, 0, 0)),
        (saved(Image.new("L", (9, 9), 99), "JPEG"), (99, 99, 99)),
        (saved(Image.new("RGB", (9, 9), "teal"), icc_profile=SRGB), (0, 128, 128)),
        (saved(Image.new("RGB", (9, 9), "teal"), icc_profile=b"damaged"), (0, 128, 128)),
    ],
    ids=["16 bits", "cmyk", "grey", "profile", "bad profile"],
)
def test_colours_survive_every_kind_of_file(data, colour):
    assert np.abs(np.array([*bytes.fromhex(read_art(data).edge_colour[1:])]) - colour).max() < 3
    assert all(np.abs(ours[200, 200] - colour).max() < 3 for ours in shown(data))


def stored_images(art):
    pdf = render_pdf([Page(9, 9, [art.fitted(Box(0, 0, 9, 9))])], "")
    return pypdf.PdfReader(BytesIO(pdf), strict=True).pages[0].images


def test_line_art_keeps_every_pixel_and_a_photograph_is_made_small():
    drawing = Image.new("RGB", (1500, 1000), "white")
    for n in range(0, 1500, 13):
        ImageDraw.Draw(drawing).line((n, 0, 1500 - n, 1000), (n % 255, 0, 90))
    assert stored_images(read_art(saved(drawing)))[0].image.tobytes() == drawing.tobytes()
    assert stored_images(read_art(saved(photograph())))[0].image.format == "JPEG"
    assert read_art(saved(Image.new("1", (6000, 300)))).pixels == (4000, 200)


@pytest.mark.parametrize(
    "data",
    [saved(photograph()), saved(cut_out()), DRAWINGS["fading gradient"].encode()],
    ids=["photograph", "cut-out", "svg"],
)
def test_a_picture_is_stored_once_and_always_as_the_same_bytes(data):
    def written(art, copies, pages):
        page = Page(99, 99, [art.fitted(Box(n, n, 9 + n, 9)) for n in range(copies)])
        return render_pdf([page] * pages, ""), render_svgs([page], "")[0]

    once, often = written(read_art(data), 1, 1), written(read_art(data), 40, 3)
    assert once[0].count(b"/Subtype") == often[0].count(b"/Subtype")
    assert len(often[1]) < len(once[1]) + 40 * 100
    read_art.cache_clear()
    assert written(read_art(data), 40, 3) == often


def test_a_picture_fits_or_fills_a_box_and_keeps_its_proportions():
    art = read_art(svg('<circle cx="100" cy="50" r="900"/>', 'viewBox="0 0 200 100"').encode())
    box, page = Box(10, 10, 40, 40), Box(0, 0, 60, 60)
    for shape, edges in ((art.fitted(box), (10, 20, 50, 40)), (art.filling(box), (10, 10, 50, 50))):
        for ours in printed([shape], page):
            assert inked(ours + 150, 4) == pytest.approx(edges, abs=0.3)


def test_a_raster_needs_no_svg_library(tmp_path):
    (tmp_path / "a").write_bytes(saved(cut_out()))
    code = (
        "import sys; from generator.drawing.art.reading import read_art;"
        "read_art(open(sys.argv[1], 'rb').read()); assert 'svgelements' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path / "a"], check=True, cwd=ROOT)
