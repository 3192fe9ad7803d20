"""The goal slips, measured in their PDF."""

import math
from itertools import combinations

import numpy as np
import pytest

import generator
from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import FAULTS, RING
from tests.support.maps import awkward_map, bundled_map

STOCKS = {
    "letter": ((88.9, 50.8), [(19.05 + 88.9 * (n % 2), 12.7 + 50.8 * (n // 2)) for n in range(10)]),
    "a4": ((85, 54), [(15 + 95 * (n % 2), 13.5 + 54 * (n // 2)) for n in range(10)]),
}


@pytest.mark.parametrize("paper", STOCKS)
@pytest.mark.parametrize("component", ["goals", "backs"])
def test_slips_and_backs_fit_business_card_stock(kits, paper, component):
    size, corners = STOCKS[paper]
    sheets = printed.pages(kits(part=component, paper=paper) / f"{component}.pdf")
    assert len(sheets) == 2
    for page in sheets:
        assert np.array(printed.pieces(page, *size)) == pytest.approx(np.array(corners), abs=0.06)


@pytest.mark.parametrize("paper", STOCKS)
def test_each_slip_has_its_cities_and_points_and_the_spare_ones_are_blank(kits, paper):
    size, corners = STOCKS[paper]
    sheets = printed.pages(kits(part="goals", paper=paper) / "goals.pdf")
    slips = [printed.text_in(page, *corner, *size) for page in sheets for corner in corners]
    for goal, words in zip(bundled_map()["goals"], slips, strict=False):
        assert {*goal["between"], str(goal["points"])} <= set(words.split())
    assert slips[18:] == ["won if joined, lost if not"] * 2


@pytest.mark.long
@pytest.mark.parametrize("paper", sweep(STOCKS))
def test_backs_are_alike_either_way_up_even_when_cut_2_mm_out(kits, paper):
    (width, height), corners = STOCKS[paper]
    picture = printed.pixels(printed.pages(kits(part="backs", paper=paper) / "backs.pdf")[0], 20)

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


def first_slip(pack, folder):
    """Give the pixels of a pack's first slip, at ten a millimetre."""
    generator.build("goals", pack, out=folder, formats=["pdf"])
    return printed.pixels(printed.pages(folder / "goals.pdf")[0], 10)[127:635, 191:1079]


def where(picture, colour, within=14):
    """Give the x and y, in millimetres, of the pixels of one colour."""
    return np.argwhere(np.abs(picture - colour).max(axis=2) < within)[:, ::-1] / 10


def test_a_slip_shows_the_background_in_its_proportions(tmp_path):
    across, down = np.ptp(where(first_slip(FAULTS / "stretched", tmp_path), (90, 170, 90)), axis=0)
    assert across == pytest.approx(down, abs=0.4) and across > 20


def test_a_tall_map_stands_its_slip_on_end_and_has_the_shape_of_its_board(draw, tmp_path):
    board, _ = draw(FAULTS / "towns-in-sea", formats=["svg"])
    sea = printed.svg_pixels(tmp_path / "out" / "board.svg", 1)[int(board.height / 3), -15]
    down, across = np.ptp(where(first_slip(FAULTS / "towns-in-sea", tmp_path), sea, 8), axis=0)
    assert across / down == pytest.approx((board.width - 14) / (board.height - 14), rel=0.04)
    assert down > 42


def test_the_marks_of_two_near_towns_both_show(write, tmp_path):
    pack = awkward_map(1)
    first = pack["cities"][0]
    pack["cities"].append(first | {"name": "Suburb"})
    pack["routes"].append({"between": [first["name"], "Suburb"], "cost": 1, "suit": "any"})
    pack["goals"].insert(0, {"between": [first["name"], "Suburb"], "points": 1})
    generator.build("goals", write(pack), out=tmp_path, formats=["pdf"])
    page = printed.pages(tmp_path / "goals.pdf")[0]
    # Each mark is beside a name as well as on the map.
    boxes = [box for box in printed.outlines(page, forms=True) if box[0] < 107.9 and box[1] < 63.5]
    round_ones = [box for box in boxes if abs(box[2] - box[3]) < 0.02 and 2.4 < box[2] < 7]
    assert len(round_ones) == 4
    centres = [(x + side / 2, y + side / 2, side) for x, y, side, _ in round_ones]
    for a, b in combinations(centres, 2):
        assert math.dist(a[:2], b[:2]) > 0.4 * (a[2] + b[2])
