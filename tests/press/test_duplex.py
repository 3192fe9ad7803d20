"""Backs behind their fronts, measured in the PDF as a printer would turn the sheet."""

import numpy as np
import pytest

import generator
from generator.api.print_jobs import make_print_job
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Text
from generator.packs.loading import open_pack
from generator.press.imposition import Cutout, Side, impose
from generator.press.sheets import collate
from tests.support import printed

SIZES = {"slip": (88.9, 50.8), "card": (88.9, 63.5), "tile": (63.5, 63.5)}


@pytest.fixture
def numbered(tmp_path):
    """Thirteen pieces with a number near the top of each side. Every third has no back."""

    def pages(stock, **options):
        job = make_print_job(open_pack(), **options)
        style = job.theme.text_style("bold", 10)
        pieces = [
            Cutout(
                Side([Text(f"F{n}", (job.grid(stock).width / 2, 9), style, "centre")], "#eeeeee"),
                Side([Text(f"B{n}", (job.grid(stock).width / 2, 9), style, "centre")], "#dddddd")
                if n % 3
                else None,
            )
            for n in range(10, 23)
        ]
        sheets = impose(pieces, job.grid(stock), job.footer_label("Test"), job.printer)
        (tmp_path / "t.pdf").write_bytes(render_pdf(collate(sheets, job.printer), "Test"))
        return printed.pages(tmp_path / "t.pdf")

    return pages


def marks(page, letter):
    """The middle of each label such as F12, by its number."""
    found = list(printed.letters(page))
    labels = [
        found[n : n + 3]
        for n in range(len(found) - 2)
        if found[n][0] == letter and found[n][1] == 10
    ]
    return {
        label[1][0] + label[2][0]: np.array([box for *_, box in label]).reshape(-1, 2).mean(axis=0)
        for label in labels
    }


def assert_behind(fronts, backs, axis, size, offset=(0, 0)):
    """A label that is behind its front, and the same way up, is at the mirrored place."""
    assert backs.keys() == {number for number in fronts if int(number) % 3}
    for number, at in backs.items():
        mirrored = fronts[number].copy()
        mirrored[axis] = size[axis] - mirrored[axis]
        assert at == pytest.approx(mirrored + offset, abs=0.5)


@pytest.mark.parametrize("stock", SIZES)
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("duplex", "axis"), [("long", 0), ("short", 1)])
def test_each_back_is_behind_its_own_front(numbered, stock, paper, duplex, axis):
    pages = numbered(stock, paper=paper, duplex=duplex, back_offset=(1.5, -2))
    assert len(pages) == 4
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert_behind(marks(front, "F"), marks(back, "B"), axis, printed.size_of(front), (1.5, -2))
        assert f"flip on the {duplex} edge" in printed.text_of(front)


def test_manual_duplex_prints_the_backs_last_sheet_first(numbered):
    first, second, *backs = numbered("card", duplex="manual")
    for front, back in zip((second, first), backs, strict=True):
        assert_behind(marks(front, "F"), marks(back, "B"), 0, printed.size_of(front))


@pytest.mark.parametrize(("stock", "axis"), [("slip", 0), ("card", 0), ("tile", 1)])
def test_folding_brings_each_back_to_its_front(numbered, stock, axis):
    pages = numbered(stock, duplex="fold")
    assert sum(len(marks(page, "F")) for page in pages) == 13
    for page in pages:
        assert_behind(marks(page, "F"), marks(page, "B"), axis, printed.size_of(page))


@pytest.mark.long
@pytest.mark.parametrize("pack", ["barrakesh", "colonists"])
def test_in_a_two_sided_kit_only_backs_and_blanks_fall_on_even_pages(kits, pack):
    pages = printed.pages(kits(pack, duplex="long", formats=["pdf"]) / "kit.pdf")
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        words = printed.text_of(back)
        assert ", back" not in printed.text_of(front)
        assert not words or ", back" in words or "Rules, page" in words
        for size in SIZES.values() if "Rules, page" not in printed.text_of(front) else ():
            mirrored = sorted(round(215.9 - x - size[0]) for x, _ in printed.pieces(back, *size))
            assert mirrored == sorted(round(x) for x, _ in printed.pieces(front, *size))


def test_backs_alone_for_feeding_by_hand_come_last_sheet_first(tmp_path):
    generator.build("backs", out=tmp_path, duplex="manual", formats=["pdf"])
    first, second = map(printed.text_of, printed.pages(tmp_path / "backs.pdf"))
    assert ("sheet 2 of 2" in first, "sheet 1 of 2" in second) == (True, True)
