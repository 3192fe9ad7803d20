"""The land has the colour of what grows on it, whatever its height."""

import numpy as np
import pytest

from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import islands

PER_MM = 2
WEST = [[-30, -30], [30, -30], [30, 90], [-30, 90]]


def with_in_the_west(*kinds):
    pack = islands()
    pack["terrain"] += ({"kind": kind, "points": WEST, "ragged": False} for kind in kinds)
    return pack


def western_ground(board, tmp_path):
    """Give the pixels of the western island's ground, between its line and its coast."""
    (x, top), (_, bottom) = (board.cities[name].centroid.coords[0] for name in ("Ash", "Bay"))
    picture = printed.svg_pixels(tmp_path / "out" / "board.svg", PER_MM)
    rows, columns = ((top + 15, bottom - 15), (x - 30, x - 15))
    part = picture[tuple(slice(*(round(n * PER_MM) for n in each)) for each in (rows, columns))]
    assert part.size > 3000
    return part.reshape(-1, 3)


def key_of(board):
    return {text.text for text in board.root.findall(".//{*}text")}


@pytest.mark.parametrize("kind", sweep(["mountains", "hills", "highland", "upland"]))
def test_high_ground_stays_green_and_is_shaded(draw, tmp_path, kind):
    plain, high = (
        western_ground(draw(pack, formats=["svg"], theme="poster")[0], tmp_path)
        for pack in (islands(), with_in_the_west(kind))
    )
    assert (high[:, 1] > high[:, 0]).mean() > 0.97
    assert np.ptp(np.percentile(high[:, 1], [5, 95])) > np.ptp(np.percentile(plain[:, 1], [5, 95]))


@pytest.mark.long
@pytest.mark.parametrize("theme", ["poster", "atlas"])
def test_peaks_are_white_only_under_snow(draw, tmp_path, theme):
    shares = []
    for kinds in (["peaks"], ["peaks", "snow"]):
        board, _ = draw(with_in_the_west(*kinds), formats=["svg"], theme=theme)
        shares.append((western_ground(board, tmp_path).min(axis=1) > 238).mean())
        assert ("Snow" in key_of(board)) == ("snow" in kinds)
    assert shares[0] == 0 and shares[1] > 0.1


@pytest.mark.long
def test_each_cover_has_a_colour_of_its_own_and_leaves_the_sea_alone(draw, tmp_path):
    colours = {}
    for kind, word in (("forest", "Forest"), ("moor", "Moor, tundra"), ("sand", "Desert")):
        board, _ = draw(with_in_the_west(kind), formats=["svg"], theme="poster")
        colours[kind] = np.median(western_ground(board, tmp_path), axis=0)
        assert word in key_of(board)
        assert board.land().equals(draw(islands(), formats=["svg"], theme="poster")[0].land())
    (forest, moor, sand) = colours.values()
    assert forest[1] > forest[0] + 25 and sand[0] > sand[1] and abs(moor[0] - moor[1]) < 15
