"""SVG pictures as printed. Cleaning one must not change what resvg would draw of it."""

import gzip
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from generator.drawing.image_files import notes
from generator.drawing.image_files.reading import read_art
from generator.drawing.image_files.vectors import read_drawing
from tests.support.art import (
    DRAWINGS,
    SQUARE,
    STAR,
    by_resvg,
    embedded,
    photograph,
    saved,
    shown,
    svg,
)
from tests.support.economies import sweep
from tests.support.examples import FAULTS
from tests.support.printed import difference


def small(data):
    return read_art(data).picture.draw(50).data


def middle(source):
    return Image.open(BytesIO(small(source.encode()))).convert("RGBA").getpixel((25, 25))


@pytest.mark.parametrize("name", sweep(DRAWINGS))
def test_svg_is_drawn_as_resvg_draws_it(name):
    source = DRAWINGS[name]
    assert read_art(source.encode()).notes == ()
    for ours in shown(source.encode()):
        theirs = by_resvg(source, ours.shape[1])
        assert ours.shape == theirs.shape
        # PDFium moves the edges of a bitmap to whole pixels.
        assert difference(ours, theirs, block=10) < (40 if "<image" in source else 30)


@pytest.mark.parametrize("kind", sweep(["luminance", "alpha"]))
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
    assert small(change(svg(SQUARE))) == small(svg(SQUARE).encode())


def box(style):
    return f'<rect width="50" height="50" style="{style}"/>'


def shaded(name, reference):
    stops = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
    return f'<linearGradient id="{name}">{stops}</linearGradient>{box(f"fill:url({reference})")}'


@pytest.mark.parametrize(
    ("written", "plainly"),
    [
        (shaded("Sky 1", "'#Sky 1'"), shaded("a", "#a")),
        (shaded("Sky 1", "#Sky%201"), shaded("a", "#a")),
        (box("--a:green;fill:var(--b,var(--a))"), box("fill:green")),
        (box("fill:blue;fill:unset"), box("")),
        (box("transform:translateX(40px) scaleY(2)"), box("transform:matrix(1,0,0,2,40,0)")),
        (
            '<text y="50" font-size="2rem">a&#x2028;b</text>',
            '<text y="50" font-size="32">a b</text>',
        ),
    ],
)
def test_css_that_resvg_lacks_is_drawn_as_a_browser_draws_it(written, plainly):
    assert small(svg(written).encode()) == small(svg(plainly).encode())


def test_a_transform_that_is_not_applied_is_noted():
    assert read_art(svg(box("transform:rotate(.1turn)")).encode()).notes == (notes.STYLES,)


def test_svg_without_a_size_is_as_large_as_its_shapes():
    art = read_art(svg('<rect x="300" y="9" width="40" height="20" fill="#123456"/>', "").encode())
    assert (art.symbol.box, art.opaque, art.edge_colour) == ((0, 0, 100, 50), True, "#123456")


def test_only_an_embedded_picture_gives_an_svg_a_resolution():
    art = read_art(DRAWINGS["fading gradient"].encode())
    assert (art.pixels, art.opaque, art.edge_colour) == (None, False, "#ffffff")
    assert read_art(DRAWINGS["embedded picture"].encode()).pixels == (1000, 1000)


@pytest.mark.parametrize(
    ("name", "colour"),
    [
        ("figma-p3", (229, 57, 53, 255)),
        ("drawio", (218, 232, 252, 255)),
        ("canva-mask", (229, 57, 53, 230)),
    ],
)
def test_exports_have_the_colours_that_a_browser_shows(name, colour):
    source = (FAULTS / "svg-exports" / f"{name}.svg").read_text("utf-8")
    assert middle(source) == pytest.approx(colour, abs=2)


@pytest.mark.parametrize(
    ("css", "colour"),
    [
        ("circle{fill:teal} .a{fill:shiny(1)}", (0, 128, 128, 255)),
        (":root{--ink:rebeccapurple} .a{fill:var(--ink, red)}", (102, 51, 153, 255)),
        (".a{fill:hsl(120deg 100% 25% / 50%)}", (0, 128, 0, 128)),
        (".a{fill:oklch(62.8% .2577 29.23)}", (255, 0, 0, 255)),
        (".a{fill:lab(32.39% 38.43 -47.69)}", (102, 51, 153, 255)),
        ("svg{color:teal} .a{fill:currentcolor}", (0, 128, 128, 255)),
    ],
)
def test_css_colours_are_settled_as_in_a_browser(css, colour):
    source = svg(f'<style>{css}</style><circle class="a" r="900"/>')
    assert middle(source) == pytest.approx(colour, abs=2)


def test_text_and_patterns_are_printed():
    for ours in shown((FAULTS / "svg-text" / "logo.svg").read_bytes()):
        white, red = ours.min(axis=2) > 240, np.abs(ours - (255, 0, 0)).max(axis=2) < 20
        assert white[110:170].sum() > 1500 and 3000 < red[:90].sum() < 7000


def test_text_is_set_as_its_css_says():
    css = "font:italic bold 40px/1.2 Arial,sans-serif;text-transform:uppercase"
    plain = 'font-style="italic" font-weight="700" font-size="40" font-family="Fira Sans"'
    styled = svg(f'<g style="{css}"><text y="50">g<tspan>o</tspan>t</text></g>')
    spelt_out = svg(f'<text y="50" {plain}>G<tspan>O</tspan>T</text>')
    assert small(styled.encode()) == small(spelt_out.encode())


def test_the_text_of_a_diagram_is_printed_without_its_apology():
    words, needs = '<text y="50" font-family="Helvetica">Go</text>', 'requiredFeatures="more"'
    source = svg(
        f"<switch><foreignObject {needs}><p>Go</p></foreignObject>{words}</switch>"
        f'<switch><g {needs}/><text y="90">Text is not SVG</text></switch>'
    )
    assert small(source.encode()) == small(svg(words.replace("Helvetica", "Fira Sans")).encode())


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ('<text font-family="secret">a</text>', notes.FONTS),
        ("<script>secret()</script>", notes.SCRIPTS),
        ('<g onclick="secret()"/>', notes.SCRIPTS),
        (f'<a href="secret.html">{SQUARE}</a>', notes.LINKS),
        ("<foreignObject><p>secret</p></foreignObject>", notes.FOREIGN),
        ('<image href="secret.png" width="9" height="9"/>', notes.OUTSIDE),
        ('<use href="secret.svg#a"/>', notes.OUTSIDE),
        ('<style>@import "secret.css";</style>', notes.OUTSIDE),
        ('<circle r="9" fill="url(secret.svg#a)"/>', notes.OUTSIDE),
        ('<use href="#secret"/>', notes.MISSING),
        ('<circle r="9"><animate/></circle>', notes.ANIMATION),
        ('<circle r="9" fill="secret&quot;"/>', notes.COLOURS),
        ("<style>a:hover{fill:red}</style>", notes.STYLES),
        ('<image href="data:image/svg+xml,secret"/>', notes.EMBEDDED),
        ('<circle style="r:9px"/>', notes.STYLES),
        ("<secret/>", notes.UNKNOWN),
    ],
)
def test_what_is_dropped_is_noted_once_and_leaves_no_trace(body, note):
    drawing = read_drawing(svg(SQUARE + 2 * body).encode())
    assert drawing.notes == (note,)
    assert "secret" not in drawing.markup.replace("#secret", "")


def test_a_file_that_svg_names_is_not_read(tmp_path):
    (tmp_path / "a.png").write_bytes(saved(photograph()))
    (tmp_path / "a.xml").write_text('<circle r="90"/>')
    head = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{(tmp_path / "a.xml").as_uri()}">]>'
    named = f'width="99" height="99" xlink:href="{tmp_path / "a.png"}"'
    body = f'<image {named}/><filter id="f"><feImage {named}/></filter><g filter="url(#f)"/>'
    inner = embedded(gzip.compress(svg(body).encode()))
    source = (head + svg(f"{SQUARE}&a;{body}{inner}")).encode()
    assert read_art(source).notes == (notes.OUTSIDE,)
    assert small(source) == small(svg(SQUARE).encode())


def test_an_embedded_svg_is_drawn():
    assert middle(svg(embedded(svg(SQUARE).encode()))) == (204, 0, 0, 255)
