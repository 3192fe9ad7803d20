"""Scripts that join, reorder or run from the right, against Chromium's own setting of them."""

import base64
import subprocess
import sys
from unicodedata import normalize
from xml.etree import ElementTree

import pypdf
import pytest

import generator
from generator.artwork.text_flow import StyledText, beside, fill_columns, running_text
from generator.drawing.geometry import Box
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page, Text
from generator.drawing.typesetting import wrapped
from tests.studio.conftest import browser  # noqa: F401
from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import FAULTS, ROOT
from tests.support.specimens import (
    HEIGHT,
    WIDTH,
    browser_pixels,
    pdf_page,
    pdf_pixels,
    svg_of,
    theme_with,
)
from tests.support.typefaces import ARABIC, DEVANAGARI, HEBREW

FONTS = (HEBREW, ARABIC, DEVANAGARI)
ALIKE = 75
NAMES = ("חיפה", "القاهرة", "दिल्ली")


def set_by_browser(browser, markup, font, direction):
    """Have Chromium set a line from the whole font file, with none of our code."""
    source = base64.b64encode(font.read_bytes()).decode()
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}mm" height="{HEIGHT}mm"
      viewBox="0 0 {WIDTH} {HEIGHT}"><style>@font-face{{font-family:Whole;font-weight:100 900;
      src:url(data:font/ttf;base64,{source})}}</style><text x="{120 if direction == "rtl" else 5}"
      y="15" font-family="Whole" font-size="{18 * printed.MM}" direction="{direction}"
      text-rendering="geometricPrecision">{markup}</text></svg>"""
    return browser_pixels(browser, svg.encode())


def renderings(browser, shapes):
    yield pdf_pixels(shapes)
    yield browser_pixels(browser, svg_of(shapes))
    yield browser_pixels(browser, svg_of(shapes, outlines=True))


@pytest.mark.long
@pytest.mark.parametrize(
    ("text", "font", "direction"),
    sweep(
        [
            ("שָׁלוֹם (עד 35 קלפים), עולם!", HEBREW, "rtl"),
            ("עיר \u2066New York 2\u2069 גדולה [מאוד]?", HEBREW, "rtl"),
            ("from the port of תל אביב 12 (north).", HEBREW, "ltr"),
            ("السَّلَامُ في القاهرة، لا ١٢٣ مرة.", ARABIC, "rtl"),
            ("می\u200cخواهم ه\u200d کتاب\u200f", ARABIC, "rtl"),
            ("दिल्ली क्षत्रिय कर्म हिंदी", DEVANAGARI, "ltr"),
        ],
        2,
    ),
)
def test_a_line_looks_as_a_browser_sets_it_and_is_never_spaced_apart(
    browser,
    write,
    text,
    font,
    direction,
):
    style = theme_with(write, font).text_style("text", 18, "#000000", spacing=0.2)
    x, align = (120, "right") if direction == "rtl" else (5, "left")
    wanted = set_by_browser(browser, text, font, direction)
    for picture in renderings(browser, [Text(text, (x, 15), style, align)]):
        assert printed.difference(picture, wanted) < ALIKE
    assert printed.difference(pdf_pixels([Text(text[::-1], (x, 15), style, align)]), wanted) > 150


@pytest.mark.long
def test_a_paragraph_is_ordered_across_its_styles(browser, write):
    theme = theme_with(write, HEBREW, language="he")
    plain, bold = (theme.text_style(role, 18, "#000000") for role in ("text", "bold"))
    spans = [("Go ", plain), ("West", bold), (" הוא ", plain), ("משחק", bold), (" (ל-4).", plain)]
    block = running_text([StyledText(*span) for span in spans], 115)
    markup = "".join(
        f'<tspan font-weight="{700 if style is bold else 400}">{text}</tspan>'
        for text, style in spans
    )
    wanted = set_by_browser(browser, markup, HEBREW, "rtl")
    for picture in renderings(browser, [block.at(5, 15 - 0.85 * 18 * printed.MM)]):
        assert printed.difference(picture, wanted) < ALIKE


def test_an_accent_that_no_letter_has_built_in_keeps_its_spacing(browser, write):
    style = theme_with(write).text_style("small", 18, spacing=0.3)
    shapes = [Text("Q\u0301UI\u200eTO", (60, 15), style, "centre")]
    pdf, *svgs = renderings(browser, shapes)
    assert all(printed.difference(pdf, svg) < ALIKE for svg in svgs)
    plain = pdf_pixels([Text("QUITO", (60, 15), style, "centre")])
    assert printed.difference(pdf[105:], plain[105:]) < ALIKE < printed.difference(pdf, plain)


def test_paragraphs_lists_and_columns_start_at_the_right(write):
    style = theme_with(write, HEBREW, language="he").text_style("text", 10)
    bullet = running_text([StyledText("1.", style)], 10)
    words = running_text([StyledText("בכל תור שחקן אחד תובע מסלול או לוקח קלפים", style)], 45)
    (shapes,) = fill_columns(
        [beside([(0, bullet), (5, words)])], [Box(5, 5, 50, 20), Box(70, 5, 50, 20)]
    )
    letters = list(printed.letters(pdf_page(shapes)))
    right_edges = {letter: box[2] for letter, _, box in reversed(letters)}
    assert 115 < right_edges["."] < right_edges["1"] == pytest.approx(120, abs=1)
    for first_line in True, False:
        row = [box[2] for c, _, box in letters if c.isalpha() and (box[3] < 10) == first_line]
        assert max(row) == pytest.approx(115, abs=0.5)


def test_a_name_does_not_turn_an_english_sentence_round(write):
    style = theme_with(write, HEBREW).text_style("text", 10)
    block = running_text([StyledText("חיפה is a port.", style)], 100)
    lefts = {letter: box[0] for letter, _, box in printed.letters(pdf_page([block.at(5, 5)]))}
    assert 5 <= lefts["ה"] < lefts["ח"] < lefts["i"] < lefts["."] < 40


@pytest.mark.parametrize("text", [*NAMES, "שָׁלוֹם עולם", "السَّلَامُ لا", "क्षत्रिय कर्म"])
def test_shaped_text_is_copied_and_found_as_it_was_written(write, text):
    page = pdf_page([Text(text, (5, 15), theme_with(write, *FONTS).text_style("bold", 12))])
    assert normalize("NFC", printed.text_of(page)) == normalize("NFC", text)
    assert page.get_textpage().search(text.split()[-1]).get_next()


@pytest.mark.parametrize(
    "parts", [["क्ष", "त्रि", "य"], ["שָׁ", "ל", "וֹ", "ם"], ["Q\u0301", "Q\u0301"], ["سَّ", "لَ"]]
)
def test_wrapping_never_splits_a_cluster(write, parts):
    style = theme_with(write, *FONTS).text_style("text", 12)
    assert wrapped("".join(parts), style, 0.1).split("\n") == parts


@pytest.fixture
def pack(write):
    names = [write(font.read_bytes(), f"pack/{font.name}").name for font in FONTS]
    text = (FAULTS / "right-to-left/pack.yaml").read_text("utf-8")
    return write(f"{text}font: {names}\n", "pack/pack.yaml")


def test_a_board_in_three_scripts(pack, tmp_path):
    assert not [p for p in generator.validate(pack).problems if p.rule.startswith("font.")]
    generator.build("board", pack, out=tmp_path, poster=True)
    board = printed.Board(tmp_path / "board.svg")
    written = {e.get("data-city"): "".join(e.itertext()) for e in board.find("text", "city-name")}
    assert written == {name: name for name in (*NAMES, "D")}
    assert board.collisions() == []
    text = printed.text_of(printed.pages(tmp_path / "board.pdf")[0])
    assert all(name in text for name in NAMES)


@pytest.mark.long
def test_another_process_writes_the_same_bytes(pack, tmp_path, monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        command = [sys.executable, "-m", "generator", "goals", pack, "--out", tmp_path / seed]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    first, second = ({f.name: f.read_bytes() for f in (tmp_path / n).iterdir()} for n in "12")
    assert first == second


def test_only_what_is_seen_can_be_a_missing_glyph(write):
    font = theme_with(write, ARABIC).fonts["text"]
    assert font.missing("ا\u200c\u200d\u200e\u200f\u061c\u2067ب\u2069\ufe0f e\u0301") == ""
    assert font.missing("ا\u200dשָׁ") == "שָׁ"
    with pytest.raises(generator.InputError, match=r"U\+05E9"):
        font.width("ا ש", 10)


def test_the_files_name_their_language(tmp_path):
    (tmp_path / "a.pdf").write_bytes(render_pdf([Page(10, 10, [])], "A", "he"))
    assert pypdf.PdfReader(tmp_path / "a.pdf").trailer["/Root"]["/Lang"] == "he"
    root = ElementTree.fromstring(svg_of([], language="he"))
    assert root.get("{http://www.w3.org/XML/1998/namespace}lang") == "he"


def test_latin_text_loads_none_of_the_libraries_for_other_scripts(tmp_path):
    script = f"""if True:
        import sys, generator
        generator.build("goals", out={str(tmp_path)!r}, formats=["pdf", "svg"])
        assert not {{"bidi", "regex", "fontTools.subset"}} & sys.modules.keys()"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
