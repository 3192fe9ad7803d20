"""The tiles as one landscape, measured in their pixels."""

from itertools import combinations

import numpy as np
import pytest

import generator
from tests.support import printed
from tests.support.colonies import bundled_colony
from tests.support.economies import sweep

PER_MM, SIDE = 2, 127


@pytest.fixture
def tiles(tmp_path):
    """Print the tiles, and return the pixels of each front."""

    def build(pack="colonists", **options):
        generator.build("tiles", pack, out=tmp_path, formats=["pdf"], **options)
        found = []
        for page in printed.pages(tmp_path / "tiles.pdf"):
            if "back" not in printed.text_of(page):
                picture = printed.pixels(page, PER_MM)
                for corner in printed.pieces(page, 63.5, 63.5):
                    x, y = (round(value * PER_MM) for value in corner)
                    found.append(picture[y : y + SIDE, x : x + SIDE])
        return found

    return build


def unlike(first, second):
    """Return the share of pixels that plainly differ."""
    return (np.abs(first - second).sum(axis=-1) > 24).mean()


def edges(tiles):
    """Return the pixels just inside every edge of every tile."""
    return np.array([np.rot90(tile, turn)[1, 3:-3] for tile in tiles for turn in range(4)])


@pytest.mark.long
@pytest.mark.parametrize("theme", sweep(["atlas", "poster", "night"]))
def test_no_two_tiles_are_alike_but_any_edge_meets_any_other(tiles, theme):
    found = tiles(theme=theme, piecepacks=3)
    assert len(found) == 72
    assert min(unlike(a, b) for a, b in combinations(found, 2)) > 0.25
    usual = np.median(edges(found), axis=0)
    assert max(unlike(edge, usual) for edge in edges(found)) < 0.25
    assert unlike(usual, usual[::-1]) < 0.1


def test_edges_of_bricks_meet_half_a_tile_along(tiles, write):
    found = tiles(write(bundled_colony() | {"rules": {"grid": "brick"}}), piecepacks=1, players=2)
    usual = np.median(edges(found), axis=0)
    assert unlike(usual, np.roll(usual, SIDE // 2, axis=0)) < 0.1


def test_the_starting_layout_repeats_no_tile(tmp_path):
    generator.build("board", "colonists", out=tmp_path, formats=["svg"])
    assert (tmp_path / "board.svg").read_text("utf-8").count(' id="s') == 24 + 6


def test_the_smallest_tiles_have_no_small_type(tmp_path):
    generator.build("tiles", "colonists", out=tmp_path, formats=["pdf"], tile_size=38.1)
    page = printed.pages(tmp_path / "tiles.pdf")[0]
    assert min(size for _, size, _ in printed.letters(page)) >= 7
