"""The cities' skylines, and the room that they take."""

import re
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

from generator.games.barrakesh.print import board_layout
from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import ring
from tests.support.maps import bundled_map, generated_map

PACK = bundled_map()


def radius(disc):
    return (disc.bounds[2] - disc.bounds[0]) / 2


def skyline(board, city):
    """Return the markup of a city's picture, which is the first group after its circle."""
    parts = list(board.root)
    start = next(n for n, e in enumerate(parts) if e.get("data-city") == city)
    group = next(e for e in parts[start:] if e.tag.endswith("}g"))
    return re.findall(r' d="([^"]*)"', ElementTree.tostring(group, encoding="unicode"))


@pytest.mark.long
def test_every_city_is_large_and_unlike_the_rest_and_junctions_are_larger(kits):
    board = printed.Board(kits() / "board.svg")
    lines = Counter(city for route in PACK["routes"] for city in route["between"])
    sizes = [
        np.mean([radius(disc) for city, disc in board.cities.items() if min(lines[city], 5) == n])
        for n in (3, 4, 5)
    ]
    assert min(map(radius, board.cities.values())) >= 4.5
    assert sizes == sorted(set(sizes))
    picture = printed.svg_pixels(kits() / "board.svg", 5).mean(axis=2)
    middles = [
        picture[round(y * 5) - 15 : round(y * 5) + 15, round(x * 5) - 15 : round(x * 5) + 15]
        for x, y in (disc.centroid.coords[0] for disc in board.cities.values())
    ]
    assert min(np.abs(a - b).mean() for a, b in combinations(middles, 2)) > 12


@pytest.mark.parametrize("options", [{}, {"theme": "poster"}, {"theme": "night"}, {"ink": "low"}])
def test_the_circle_covers_all_that_is_drawn_of_a_city(draw, tmp_path, options):
    board, _ = draw(ring(), formats=["svg"], **options)
    parts, white = list(board.root), board.root.find("{*}rect")
    first = parts.index(board.find("circle", "city")[0])
    plate = parts.index(board.find("text", "city-name")[0]) - 1
    for part in (*parts[:first], *parts[plate:]):
        if part is not white and not part.tag.endswith("}defs"):
            board.root.remove(part)
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    ElementTree.ElementTree(board.root).write(tmp_path / "city.svg")
    ys, xs = np.nonzero(printed.svg_pixels(tmp_path / "city.svg", 4).min(axis=2) < 245)
    disc = board.cities["Ash"]
    reach = np.hypot((xs + 0.5) / 4 - disc.centroid.x, (ys + 0.5) / 4 - disc.centroid.y)
    assert radius(disc) - 0.8 < reach.max() < radius(disc) + 0.25


def test_a_skyline_follows_the_name_and_the_world(draw):
    pack = ring()
    first = skyline(draw(pack, formats=["svg"])[0], "Ash")
    assert skyline(draw(pack, formats=["svg"], theme="poster")[0], "Ash")[-4] != first[-4]
    pack["cities"].reverse()
    assert skyline(draw(pack, formats=["svg"])[0], "Ash") == first


@pytest.mark.parametrize(
    "pack", sweep([PACK, generated_map(3, 24, wraps=False)]), ids=["mars", "region"]
)
def test_growing_moves_only_names_and_leaves_every_line_in_view(draw, monkeypatch, pack):
    grown, _ = draw(pack, formats=["svg"])
    monkeypatch.setattr(board_layout, "grow_cities", lambda given, plan, _: (given, plan))
    plain, _ = draw(pack, formats=["svg"])
    assert (grown.squares, grown.lines, grown.collisions()) == (plain.squares, plain.lines, [])
    for city, disc in grown.cities.items():
        assert grown.names[city].centroid.distance(plain.names[city].centroid) < 3.52
        if radius(disc) > radius(plain.cities[city]) + 0.01:
            assert min(disc.distance(square) for square in grown.squares.values()) > 2.5
