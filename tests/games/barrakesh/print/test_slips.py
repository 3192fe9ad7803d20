"""The goal slips, measured in their PDF."""

import numpy as np
import pytest

import generator
from tests.support import printed
from tests.support.examples import RING
from tests.support.maps import bundled_map

STOCKS = {
    "letter": ((88.9, 50.8), [(19.05 + 88.9 * (n % 2), 12.7 + 50.8 * (n // 2)) for n in range(10)]),
    "a4": ((85, 54), [(15 + 95 * (n % 2), 13.5 + 54 * (n // 2)) for n in range(10)]),
}


@pytest.mark.parametrize("paper", STOCKS)
@pytest.mark.parametrize("component", ["goals", "backs"])
def test_slips_and_backs_fit_business_card_stock(kits, paper, component):
    size, corners = STOCKS[paper]
    sheets = printed.pages(kits(paper=paper) / f"{component}.pdf")
    assert len(sheets) == 2
    for page in sheets:
        assert np.array(printed.pieces(page, *size)) == pytest.approx(np.array(corners), abs=0.06)


@pytest.mark.parametrize("paper", STOCKS)
def test_each_slip_has_its_cities_and_points_and_the_spare_ones_are_blank(kits, paper):
    size, corners = STOCKS[paper]
    sheets = printed.pages(kits(paper=paper) / "goals.pdf")
    slips = [printed.text_in(page, *corner, *size) for page in sheets for corner in corners]
    for goal, words in zip(bundled_map()["goals"], slips, strict=False):
        assert {*goal["between"], str(goal["points"])} <= set(words.split())
    assert slips[18:] == ["won if joined, lost if not"] * 2


@pytest.mark.parametrize("paper", STOCKS)
def test_backs_are_alike_either_way_up_even_when_cut_2_mm_out(kits, paper):
    (width, height), corners = STOCKS[paper]
    picture = printed.pixels(printed.pages(kits(paper=paper) / "backs.pdf")[0], 20)

    def cut(x, y):
        return picture[round((y - 2) * 20) : round((y + height + 2) * 20)][
            :, round((x - 2) * 20) : round((x + width + 2) * 20)
        ]

    first = cut(*corners[0])
    assert first.std() > 20
    assert printed.difference(first, first[::-1, ::-1], 20) < 16
    assert all(printed.difference(first, cut(*corner), 20) < 16 for corner in corners)


@pytest.mark.parametrize(
    "name",
    ["W" * 60, "Llanfair " * 6 + "uchaf", "Łódź", "Θεσσαλονίκη", "Нижний Новгород", "<b>&amp;"],
)
def test_any_name_is_printed_whole_within_its_slip(write, tmp_path, name):
    generator.build("goals", write(RING.replace("Birch", f'"{name}"')), out=tmp_path)
    (page,) = printed.pages(tmp_path / "goals.pdf")
    words = printed.text_in(page, 19.05 + 3, 12.7 + 3, 88.9 - 6, 13.5)
    assert name.replace(" ", "") in words.replace(" ", "")
    assert min(size for _, size, _ in printed.letters(page)) >= 7
