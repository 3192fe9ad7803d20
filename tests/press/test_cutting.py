"""Cut guides, counters that forgive a slipped cut, and pyramids packed tightly."""

from itertools import combinations

import numpy as np
import pytest
import shapely

import generator
from tests.support import printed
from tests.support.economies import sweep

PER_MM = 10


def sheets(tmp_path, component, pack="barrakesh", **options):
    generator.build(component, pack, out=tmp_path, formats=["pdf"], paper="letter", **options)
    return printed.pages(tmp_path / f"{component}.pdf")


def counters(page):
    """Give the square of each flat pyramid."""
    sizes = (14.3, 19.8, 25.4)
    return {
        tuple(round(value, 1) for value in box)
        for box in printed.outlines(page, forms=True)
        if any(abs(box[2] - side) < 0.06 and abs(box[3] - side) < 0.06 for side in sizes)
    }


@pytest.mark.parametrize("component", sweep(["goals", "cards", "aids", "pieces"]))
def test_marks_are_at_the_corners_or_right_across_or_absent(tmp_path, component):
    corners, lines, none = (
        printed.pixels(sheets(tmp_path, component, marks=marks)[0], 5)
        for marks in ("corners", "lines", "none")
    )

    def longest_mark(picture):
        return (np.abs(picture - none).max(axis=2) > 12).sum(axis=1).max() / 5

    assert 2 < longest_mark(corners) < 50
    assert longest_mark(lines) > 100


@pytest.mark.parametrize("pack", ["barrakesh", "colonists"])
def test_a_cut_that_slips_a_millimetre_shows_no_other_colour(tmp_path, pack):
    seen = 0
    for page in sheets(tmp_path, "pieces", pack, marks="none"):
        picture = printed.pixels(page, PER_MM)

        def colour(x, y, picture=picture):
            return picture[round(y * PER_MM), round(x * PER_MM)]

        for x, y, side, _ in counters(page):
            own, seen = colour(x + side * 0.3, y + 0.3), seen + 1
            beyond = [(x + side * 0.3, y - 1), (x + side * 0.3, y + side + 1)]
            beyond += [(x - 1, y + side * 0.22), (x + side + 1, y + side * 0.22)]
            assert all(np.abs(colour(*at) - own).max() < 6 for at in beyond), (x, y)
    assert seen == {"barrakesh": 60, "colonists": 70}[pack]


def test_counters_of_a_size_make_a_grid_for_straight_cuts(tmp_path):
    (page,) = sheets(tmp_path, "pieces")
    for side in (14.3, 19.8, 25.4):
        xs, ys = zip(*(box[:2] for box in counters(page) if box[2] == side), strict=True)
        assert (len(set(xs)), len(set(ys)), len(xs)) == (5, 4, 20)


@pytest.mark.parametrize(("pack", "count", "faces"), [("barrakesh", 3, 240), ("colonists", 5, 280)])
def test_folded_pyramids_take_few_sheets_and_do_not_overlap(tmp_path, pack, count, faces):
    pages = sheets(tmp_path, "pieces", pack, folded=True)
    drawn = [[*map(shapely.Polygon, printed.triangles(page))] for page in pages]
    assert (len(pages), sum(map(len, drawn))) == (count, faces)
    for page, triangles in zip(pages, drawn, strict=True):
        assert all(a.intersection(b).area < 0.5 for a, b in combinations(triangles, 2))
        left, top, right, _ = printed.inked(printed.pixels(page, 5), 5)
        assert min(left, top, printed.size_of(page)[0] - right) >= 6.35 - 0.2
