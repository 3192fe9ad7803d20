"""Every kind of font file prints what is in it, or is refused with the reason."""

import struct
from io import BytesIO
from random import Random

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable

import generator
from generator.drawing.scene import Text
from tests.studio.conftest import browser  # noqa: F401
from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import ring
from tests.support.specimens import PER_MM, browser_pixels, pdf_page, pdf_pixels, svg_of, theme_with
from tests.support.typefaces import (
    ARABIC,
    ARABIC_BOLD,
    BUNDLED,
    bar_font,
    cut_down,
    saved,
    variable_bar_font,
)

# An em is then 20 mm.
SIZE = 20 / printed.MM


def assert_bar(browser, theme, role, thick, tall, letter="東"):
    """Check in PDF, SVG and outlines that a letter is a bar of so many units."""
    shapes = [Text(letter, (10, 20), theme.text_style(role, SIZE))]
    svgs = (browser_pixels(browser, svg_of(shapes, outlines=way)) for way in (False, True))
    for picture in pdf_pixels(shapes), *svgs:
        wanted = 12, 20 - tall / 50, 12 + thick / 50, 20
        assert printed.inked(picture, PER_MM) == pytest.approx(wanted, abs=0.25)
    assert printed.text_of(pdf_page(shapes)) == letter


def collection(*fonts):
    together, output = TTCollection(), BytesIO()
    together.fonts = list(fonts)
    together.save(output)
    return output.getvalue()


def coloured(thick):
    font = bar_font(thick=thick)
    font["COLR"], font["CPAL"] = buildCOLR({"bar": [(".notdef", 0)]}), buildCPAL([[(1, 0, 0, 1)]])
    return saved(font)


@pytest.mark.parametrize(
    "make",
    [
        lambda: saved(bar_font()),
        lambda: saved(bar_font(cff=True)),
        lambda: saved(bar_font(), "woff"),
        lambda: saved(bar_font(cff=True), "woff2"),
        lambda: collection(bar_font("西", 300), bar_font()),
        lambda: coloured(100),
        lambda: saved(bar_font(family="A'\"]]></style>\\", name="A (b)/c")),
    ],
    ids=["ttf", "otf", "woff", "woff2", "ttc", "colour", "odd names"],
)
def test_each_kind_of_font_prints(browser, write, make):
    assert_bar(browser, theme_with(write, make()), "text", 100, 700)


@pytest.mark.long
@pytest.mark.parametrize("cff", [False, True])
def test_a_collection_of_35_mb_prints_and_only_its_used_glyphs_are_embedded(write, tmp_path, cff):
    fonts = [bar_font(letter, cff=cff, family=f"Bar{n}") for n, letter in enumerate("西東")]
    for font in fonts:
        font["BULK"] = DefaultTable("BULK")
        font["BULK"].data = Random(1).randbytes(35 * 2**20)
    write(collection(*fonts), "large.ttc")
    pack = write(ring(font="large.ttc", title="東"))
    generator.build("box", pack, out=tmp_path / "out", formats=["pdf", "svg"])
    assert "東" in printed.text_of(printed.pages(tmp_path / "out/box.pdf")[0])
    (svg,) = (tmp_path / "out").glob("*.svg")
    assert [key[0] for key in printed.embedded_fonts(svg) if key[0].startswith("Bar")] == ["Bar1"]
    assert max(file.stat().st_size for file in (tmp_path / "out").iterdir()) < 500_000


def test_a_font_is_loaded_once_however_often_its_pack_is_read_until_it_changes(write):
    path = write(ring(font="bar.ttf"))

    def face(thick):
        write(saved(bar_font(thick=thick)), "bar.ttf")
        return generator.load_pack(path).assets.fonts.by_role["text"][0]

    first = face(100)
    assert generator.load_pack(path).assets.fonts.by_role["text"][0] is first
    assert face(200).data != first.data


def test_a_font_has_a_limit_of_its_own(write):
    with write(b"", "huge.otf").open("wb") as file:
        file.truncate(100 * 2**20 + 1)
    problems = generator.validate(write(ring(font="huge.otf"))).problems
    (error,) = [p for p in problems if p.severity == "error"]
    assert error.rule == "limit.file" and "100 MB" in error.message


def test_emoji_that_cannot_be_printed_name_a_font_that_has_them(write):
    pictures = TTFont(BytesIO(saved(bar_font("🚂", cff=True))))
    del pictures["CFF "]
    write(saved(pictures), "colour.ttf")
    for keys, rule in (({}, "font.glyph"), ({"font": "colour.ttf"}, "font.unreadable")):
        problems = generator.validate(write(ring(title="Trip 🚂", **keys))).problems
        (message,) = [p.message for p in problems if p.rule == rule]
        assert '"Noto Emoji"' in message


def test_a_font_of_emoji_sets_neither_spaces_nor_numbers(write):
    font = theme_with(write, saved(bar_font("🚂 12\u20e3", family="Emoji"))).fonts["text"]

    def in_it(text):
        return [run.text for run in font.runs(text) if run.face.style.family == "Emoji"]

    assert in_it("12") == [] and in_it("Trip 🚂 1") == ["🚂"]
    assert in_it("1\u20e3 2") == ["1\u20e3"]


def test_a_font_without_a_no_break_space_prints_a_plain_one(write):
    style = theme_with(write, saved(bar_font("東 "))).text_style("text", 12)
    assert style.width("東\u202f東") == style.width("東 東")
    assert printed.text_of(pdf_page([Text("東\u202f東", (5, 15), style)])) == "東 東"


@pytest.mark.long
@pytest.mark.parametrize("cff", sweep([False, True]))
def test_a_variable_font_gives_its_bold_and_italic(browser, write, cff):
    theme = theme_with(write, saved(variable_bar_font(cff)))
    bars = {"text": (100, 700), "bold": (400, 700), "display": (400, 700), "italic": (100, 350)}
    for role, bar in bars.items():
        assert_bar(browser, theme, role, *bar)


def test_a_listed_family_gives_each_role_its_nearest_file(write):
    theme = theme_with(write, ARABIC, ARABIC_BOLD)
    for role, weight in {"text": 400, "italic": 400, "bold": 700, "display": 700}.items():
        svg = write(svg_of([Text("قمر", (5, 15), theme.text_style(role, 12))]), "a.svg")
        (font,) = printed.embedded_fonts(svg).values()
        assert font["OS/2"].usWeightClass == weight


@pytest.mark.long
def test_fonts_that_share_a_name_keep_their_own_glyphs(browser, write):
    bundled = [Text("Aé", (60, 20), theme_with(write).text_style("small", SIZE))]
    before = pdf_pixels(bundled)
    twins = (
        saved(bar_font(letter, thick, family="Fira Sans", name="FiraSans-Regular"))
        for letter, thick in (("東", 100), ("西", 300))
    )
    theme = theme_with(write, *twins)
    assert_bar(browser, theme, "small", 100, 700)
    assert_bar(browser, theme, "small", 300, 700, "西")
    shapes = [Text("東西", (5, 20), theme.text_style("small", SIZE)), *bundled]
    together = pdf_pixels(shapes)
    assert printed.difference(together[:, 540:], before[:, 540:]) == 0
    assert printed.difference(together, browser_pixels(browser, svg_of(shapes))) < 90


def test_a_part_of_a_bundled_font_takes_nothing_from_the_whole(write):
    def picture(*fonts):
        style = theme_with(write, *fonts).text_style("small", 20)
        return pdf_pixels([Text("ab", (5, 15), style), Text("xyz", (50, 15), style)])

    assert printed.difference(picture(saved(cut_down(BUNDLED, "ab"))), picture()) == 0


def restricted(rights):
    font = bar_font(cff=True)
    font["OS/2"].fsType = rights
    return saved(font)


def without_outlines():
    font = TTFont(BytesIO(saved(bar_font(cff=True))))
    del font["CFF "]
    return saved(font)


def scrambled(tag):
    data = saved(cut_down(ARABIC, "قمر"))
    entry = TTFont(BytesIO(data)).reader.tables[tag]
    return data[: entry.offset] + b"\x7f" * entry.length + data[entry.offset + entry.length :]


@pytest.mark.parametrize(
    ("make", "rule", "reason"),
    [
        (lambda: b"", "font.unreadable", "is not a font"),
        (lambda: ARABIC.read_bytes()[:200_000], "font.unreadable", "is damaged"),
        (lambda: saved(bar_font(), "woff2")[:-30], "font.unreadable", "is damaged"),
        (lambda: scrambled("GSUB"), "font.unreadable", "is damaged"),
        (lambda: scrambled("glyf"), "font.unreadable", "is damaged"),
        (lambda: scrambled("cmap"), "font.unreadable", "is damaged"),
        (lambda: restricted(2), "font.unreadable", "not to be embedded"),
        (lambda: restricted(0x200), "font.unreadable", "not to be embedded"),
        (lambda: coloured(0), "font.unreadable", "colour font"),
        (without_outlines, "font.unreadable", "no outlines"),
        (lambda: b"ttcf\0\1\0\0" + struct.pack(">I", 37), "limit.font", "36 fonts"),
        (lambda: b"wOF2" + b"\xff" * 60, "limit.font", "100 MB"),
    ],
)
def test_a_font_that_cannot_be_used_is_named_with_the_reason(write, make, rule, reason):
    write(saved(bar_font()), "good.ttf"), write(make(), "bad.ttf")
    pack = write(ring(font=["good.ttf", "bad.ttf"]))
    (problem,) = [p for p in generator.validate(pack).problems if p.severity == "error"]
    assert problem.rule == rule and '"bad.ttf"' in problem.message and reason in problem.message
    assert "bad.ttf" in pack.read_text("utf-8").splitlines()[problem.line - 1]


@pytest.mark.parametrize(
    ("font", "rule"),
    [
        (["good.ttf", "gone.ttf"], "file.missing"),
        (["good.ttf", ["good.ttf"]], "value.type"),
        ({"bold": "good.ttf"}, "value.type"),
        (["good.ttf"] * 13, "limit.font"),
    ],
)
def test_a_faulty_list_of_fonts(write, font, rule):
    write(saved(bar_font()), "good.ttf")
    problems = generator.validate(write(ring(font=font))).problems
    assert [p.rule for p in problems if p.severity == "error"] == [rule]
