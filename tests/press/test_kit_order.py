"""A kit for someone with one printer and scissors: what comes first, its backs and its marks."""

import re

import numpy as np
import pytest

import generator
from tests.support import printed
from tests.support.economies import sweep

PARTS = "Rules|Board|Goal slips|Playing cards|Resource cards|Tiles|Pieces|Backs|Box"
PARTS += "|Player aids|Score sheets|The game on one page|Starting layout"


def texts(path):
    return [printed.text_of(page) for page in printed.pages(path)]


def parts_on(pages):
    """Name the part that each page's footer gives, and say whether it is a back."""
    found = (re.search(f"· ({PARTS})", page) for page in pages)
    return [
        "back" if ", back" in page else each and each[1]
        for page, each in zip(pages, found, strict=True)
    ]


def test_seven_pages_make_a_game_and_the_rest_say_who_needs_them(kits):
    opening, *pages = texts(kits() / "kit.pdf")
    assert not list(kits().glob("reference*"))
    assert "If you own pyramids and a deck of cards, print only pages 2–8." in opening
    assert parts_on(pages) == [
        *["Rules"] * 3,
        *["Board"] * 2,
        *["Goal slips"] * 2,
        *["Playing cards"] * 7,
        "Pieces",
        *["back"] * 9,
        "The game on one page",
        "Player aids",
        "Score sheets",
        "Box",
    ]
    for line in (
        "Goal slips, pages 7–8, on card",
        "Playing cards, pages 9–15, on card; skip if you own a deck",
        "Pieces, page 16, on card; skip if you own pyramids",
        "Playing cards: backs, pages 19–25, on card; skip if",
        "Box, page 29, on card; skip if",
    ):
        assert line in opening


@pytest.mark.parametrize(
    "pack, options, needed",
    sweep(
        [
            ("colonists", {}, {"Rules", "Tiles", "Resource cards"}),
            ("barrakesh", {"duplex": "long"}, {"Rules", "Board", "Goal slips"}),
            ("barrakesh", {"sheets": (2, 2)}, {"Rules", "Board", "Goal slips"}),
        ]
    ),
)
def test_the_pages_that_the_first_line_names_are_all_of_the_game(kits, pack, options, needed):
    pages = texts(kits(pack, **options) / "kit.pdf")
    first, last = map(int, re.search(r"print only pages (\d+)–(\d+)", pages[0]).groups())
    assert set(parts_on(pages[first - 1 : last])) - {"back", None} == needed
    assert needed.isdisjoint(parts_on(pages[1 : first - 1] + pages[last:]))


def test_a_kit_that_lacks_a_part_of_the_game_promises_no_game(tmp_path):
    generator.build(only=["goals", "pieces"], out=tmp_path, formats=["pdf"])
    assert "print only" not in texts(tmp_path / "kit.pdf")[0]


@pytest.mark.parametrize(
    "pack, part, page",
    [("barrakesh", "backs", 0), ("barrakesh", "cards", 7), ("colonists", "tiles", 4)],
)
def test_a_back_is_light_but_leaves_no_window(kits, pack, part, page):
    picture = printed.pixels(printed.pages(kits(pack) / f"{part}.pdf")[page], 10)
    ink = 1 - picture[300:2400, 300:1800].mean(axis=2) / 255
    # In full colour these backs take over half of the ink that black would.
    assert ink.mean() < 0.25
    windows = ink.reshape(35, 60, 25, 60).mean(axis=(1, 3))
    assert windows.min() > 0.05


@pytest.mark.long
def test_a_print_shop_gets_its_backs_in_full_colour(tmp_path):
    generator.export("pdf", out=tmp_path)
    (deck,) = tmp_path.glob("goals*.pdf")
    assert 1 - printed.pixels(printed.pages(deck)[1]).mean() / 255 > 0.45


def test_each_piece_keeps_its_marks_once_the_margins_are_cut_off(kits):
    marked, plain = (
        printed.pages(kits(part="goals", formats=["pdf"], **options) / "goals.pdf")[0]
        for options in ({}, {"marks": "none"})
    )
    marks = np.abs(printed.pixels(marked, 10) - printed.pixels(plain, 10)).max(axis=2) > 30
    slips = printed.pieces(marked, 88.9, 50.8)
    assert len(slips) == 10
    for x, y in slips:
        # Along each edge, and within the slip's own length.
        spots = [(x + along, y + edge) for along in (2, 44.45, 86.9) for edge in (0, 50.8)]
        spots += [(x + edge, y + along) for along in (2, 25.4, 48.8) for edge in (0, 88.9)]
        for across, down in np.round(np.array(spots) * 10).astype(int):
            assert marks[down - 2 : down + 3, across - 2 : across + 3].any()
