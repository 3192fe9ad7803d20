"""What holds for every sheet."""

import re

import pypdf
import pytest

from tests.support import printed


@pytest.mark.parametrize("paper", printed.PAPERS)
@pytest.mark.parametrize(
    ("pack", "title"), [("barrakesh", "Barrakesh Express"), ("colonists", "Martian Colonists")]
)
@pytest.mark.long
def test_page_size_margins_footer_and_type_size(kits, pack, title, paper):
    for page in printed.pages(kits(pack, paper=paper) / "kit.pdf"):
        width, height = printed.size_of(page)
        left, top, right, bottom = printed.inked(printed.pixels(page, 5), 5)
        assert sorted((width, height)) == pytest.approx(printed.PAPERS[paper], abs=0.01)
        assert min(left, top, width - right, height - bottom) >= 6.35 - 0.2
        assert min(size for _, size, _ in printed.letters(page)) >= 7
        words = printed.text_of(page)
        is_cut = not re.search(f"{title} · (Rules, page|The game on one page)", words)
        assert title in words
        assert [part in words for part in ("100%", "50 mm", "2 in")] == [is_cut] * 3
        # The reader counts the width of the line on each side.
        rulers = (abs(max(box[2:]) - 50.8 - 0.3) < 0.05 for box in printed.outlines(page))
        assert any(rulers) or not is_cut


def test_a_pdf_has_a_title_bookmarks_embedded_fonts_and_asks_not_to_be_scaled(kits):
    pdf = pypdf.PdfReader(kits() / "kit.pdf")
    assert pdf.metadata.title == "Barrakesh Express: Kit"
    assert pdf.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert {"Board", "Goal slips"} < {mark.title for mark in pdf.outline if hasattr(mark, "title")}
    for page in pdf.pages:
        fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
        assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
        assert not page.images


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("component", ["goals", "backs"])
@pytest.mark.long
def test_svg_sheets_look_like_the_pdf(kits, paper, component):
    folder = kits(part=component, paper=paper)
    for number, page in enumerate(printed.pages(folder / f"{component}.pdf"), 1):
        svg = printed.svg_pixels(folder / f"{component}-{number:02}.svg", 10)
        assert printed.difference(svg, printed.pixels(page, 10), 15) < 32


@pytest.mark.long
def test_the_board_svg_looks_like_its_sheets_joined(kits):
    whole = printed.svg_pixels(kits() / "board.svg", 10)
    for side, page in enumerate(printed.pages(kits() / "board.pdf")):
        x, y, *_ = next(box for box in printed.outlines(page) if abs(box[2] - 385) < 0.1)
        left, top = round((x + 192.5 * side) * 10), round(y * 10)
        sheet = printed.pixels(page, 10)[top : top + 2540, left : left + 1925]
        assert printed.difference(sheet, whole[:, 1925 * side :], 25) < 32
