"""What holds for every kind of picture: limits, refusals, storage and fitting."""

import gzip
import pickle
import sys

import pytest
from PIL import Image

from generator.drawing.geometry import Box
from generator.drawing.image_files import vectors
from generator.drawing.image_files.reading import read_art
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.drawing.svg import render_svgs
from generator.source.problems import BadValueError
from tests.support.art import DRAWINGS, SQUARE, cut_out, embedded, photograph, printed, saved, svg
from tests.support.economies import sweep
from tests.support.examples import FAULTS
from tests.support.printed import inked


def doubled(times):
    uses = (f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(times))
    return svg(f'<defs><g id="a0"/>{"".join(uses)}</defs><use href="#a{times}"/>')


def filtered(steps):
    return svg(f'<filter id="f">{steps}</filter><circle r="90" filter="url(#f)"/>')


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
    "markers": lambda: svg(
        f'<marker id="m">{SQUARE * 300}</marker><path d="M0 0{"h1" * 300}" style="marker:url(#m)"/>'
    ),
    "patterns in patterns": lambda: svg(
        "<style>"
        + "".join(f"#p{n}{{fill:red}} #p{n} g{{fill:url(#p{n + 1})}}" for n in range(9))
        + "</style>"
        + "".join(f'<pattern id="p{n}"><g>{"<rect/>" * 9}</g></pattern>' for n in range(9))
        + '<circle r="9" fill="url(#p0)"/>'
    ),
    "filter steps": lambda: filtered("<feOffset/>" * 2001),
    "turbulence": lambda: filtered('<feTurbulence baseFrequency=".1" numOctaves="999999"/>'),
    "letters": lambda: svg(f"<text>{'a' * 50_001}</text>"),
    "embedded pixels": lambda: svg(embedded(saved(Image.new("1", (8000, 8000))))),
    "embedded copies": lambda: svg(embedded(gzip.compress(doubled(25).encode()))),
    "thin": lambda: svg(SQUARE, 'viewBox="0 0 100000 30"'),
}


@pytest.mark.parametrize("name", sweep(TOO_MUCH, 3))
def test_too_much_is_refused(name):
    with pytest.raises(BadValueError, match=r"^is over the limit of") as fault:
        read_art(TOO_MUCH[name]().encode())
    assert fault.value.rule == "limit.picture"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_an_svg_that_would_fill_the_memory_is_refused():
    tile = f'<pattern id="p" width="15000" height="15000" patternUnits="userSpaceOnUse">{SQUARE}'
    with pytest.raises(BadValueError, match="over the limit of 2 GB"):
        read_art(svg(f'{tile}</pattern><circle r="90" fill="url(#p)"/>').encode())


def test_an_svg_that_would_take_hours_is_stopped(monkeypatch):
    monkeypatch.setattr(vectors, "_SECONDS_TO_PREVIEW", 0.3)
    with pytest.raises(BadValueError, match="seconds to draw"):
        read_art(filtered('<feMorphology radius="900"/>' * 1000).encode())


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
        (svg("<foreignObject/>").encode(), "nothing that can be drawn; its embedded HTML"),
        (svg('<text y="50">Fish 魚</text>').encode(), "魚 .U.9B5A., which our fonts lack"),
        ((FAULTS / "phone-photo" / "photo.heic").read_bytes()[:3000], "is not a whole"),
        ((FAULTS / "phone-photo" / "photo.avif").read_bytes()[:3000], "is not a whole"),
        (svg('<g id="a"><use href="#a"/></g>').encode(), "uses itself"),
        (svg('<circle r="1e999"/>').encode(), "nothing that can be drawn"),
        (svg('<path d="M0 0L1e999 1 2 2"/>').encode(), "nothing that can be drawn"),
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
    [saved(photograph()), saved(cut_out()), DRAWINGS["fading gradient"].encode()],
    ids=["photograph", "cut-out", "svg"],
)
def test_a_picture_is_stored_once_and_always_as_the_same_bytes(data):
    def written(art, copies, pages):
        page = Page(99, 99, [art.fitted(Box(n, n, 9, 9)) for n in range(copies)])
        return render_pdf([page] * pages, ""), render_svgs([page], "")[0]

    once, often = written(read_art(data), 1, 1), written(read_art(data), 40, 3)
    assert once[0].count(b"/Subtype") == often[0].count(b"/Subtype")
    assert len(often[1]) < len(once[1]) + 40 * 100
    assert written(read_art(data), 40, 3) == often
    assert written(pickle.loads(pickle.dumps(read_art(data))), 40, 3) == often


def test_a_picture_fits_or_fills_a_box_and_keeps_its_proportions():
    art = read_art(svg('<circle cx="100" cy="50" r="900"/>', 'viewBox="0 0 200 100"').encode())
    box, page = Box(10, 10, 40, 40), Box(0, 0, 60, 60)
    for shape, edges in ((art.fitted(box), (10, 20, 50, 40)), (art.filling(box), (10, 10, 50, 50))):
        for ours in printed([shape], page):
            assert inked(ours + 150, 4) == pytest.approx(edges, abs=0.3)
