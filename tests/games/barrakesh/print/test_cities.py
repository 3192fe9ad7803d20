"""The cities' skylines, and the room that they take."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

from generator.api.print_jobs import make_print_job
from generator.drawing.scene import Page
from generator.drawing.svg import render_svgs
from generator.games.barrakesh.print import board_layout
from generator.games.barrakesh.print.city_marks import city_mark
from generator.games.barrakesh.print.skylines import (
    Skyline,
    architectures,
    landmark_of,
    skylines,
    style_at,
    style_of,
)
from generator.games.barrakesh.rules.content import City
from generator.games.barrakesh.rules.scenery import ARCHITECTURES
from generator.packs.loading import open_pack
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


def with_people(pack):
    """Give the cities with the fewest lines the most people."""
    lines = Counter(city for route in pack["routes"] for city in route["between"])
    pack["cities"].sort(key=lambda city: lines[city["name"]])
    for rank, city in enumerate(pack["cities"], 1):
        city["population"] = 1_000_000 // rank
    return pack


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
    assert skyline(draw(pack, formats=["svg"], theme="poster")[0], "Ash") != first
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


@pytest.mark.parametrize("forced", sweep([{}, {"sheets": (2, 1)}]))
def test_the_most_populous_cities_are_largest_whatever_their_lines(draw, forced):
    pack = with_people(generated_map(3, 15, wraps=False))
    board, _ = draw(pack, formats=["svg"], **forced)
    radii = [round(radius(board.cities[city["name"]]), 2) for city in pack["cities"]]
    assert radii[:3] == sorted(radii[:3], reverse=True)
    assert radii[2] >= max(radii[3:]) * (1 if forced else 1.3)
    sizes = {e.get("data-city"): float(e.get("font-size")) for e in board.find("text", "city-name")}
    assert sizes[pack["cities"][0]["name"]] > 1.3 * sizes[pack["cities"][-1]["name"]]


@pytest.mark.parametrize(
    ("lat", "lon", "style"),
    [
        (53.8, -1.5, "british"),
        (48.1, 11.6, "central european"),
        (41.9, 12.5, "mediterranean"),
        (55.8, 37.6, "eastern european"),
        (30.0, 31.2, "middle eastern"),
        (31.8, 35.2, "levantine"),
        (19.1, 72.9, "south asian"),
        (35.0, 135.8, "east asian"),
        (-1.3, 36.8, "african"),
        (-12.0, 283.0, "latin american"),
        (42.4, -71.1, "north american"),
        (-45.9, 170.5, "australasian"),
        (-16.8, -179.9, "pacific"),
    ],
)
def test_a_place_has_the_architecture_of_its_part_of_the_world(lat, lon, style):
    assert style_at(lat, lon) == style


@pytest.mark.parametrize(
    ("theme", "keys", "style"),
    [
        ("poster", {}, "east asian"),
        ("atlas", {}, "martian"),
        ("night", {"credit": "Data from GeoNames"}, "east asian"),
        ("poster", {"name": "Mars"}, "martian"),
        ("atlas", {"architecture": "Nordic"}, "nordic"),
    ],
)
def test_the_map_and_its_key_decide_the_architecture(write, theme, keys, style):
    pack = open_pack(write(ring(theme=theme, map=keys)))
    assert style_of(City("Kyoto", (35, 136)), pack.content, make_print_job(pack).theme) == style


@pytest.fixture
def storybook(write):
    pack = open_pack(write(generated_map(3, 6, wraps=False) | {"theme": "poster"}))
    return pack.content, make_print_job(pack).theme


def in_style(content, style, count):
    cities = tuple(City(f"Town {number}", (number, 0)) for number in range(count))
    options = content.map.model_copy(update={"architecture": style})
    return replace(content, cities=cities, routes=(), map=options)


@pytest.mark.parametrize("style", sweep(ARCHITECTURES))
def test_no_two_of_150_skylines_are_the_same_and_few_of_30_share_a_landmark(storybook, style):
    content, theme = storybook
    chosen = skylines(in_style(content, style, 150), theme, [n % 4 for n in range(150)], {})
    assert len({repr(city_mark(each, (0, 0), 8, theme)) for each in chosen}) == 150
    chosen = skylines(in_style(content, style, 30), theme, [0] * 30, {})
    assert max(Counter(landmark_of(each, theme) for each in chosen).values()) <= 3


@pytest.mark.long
@pytest.mark.parametrize("style", ARCHITECTURES)
def test_no_two_of_30_skylines_look_alike(storybook, tmp_path, style):
    content, theme = storybook
    chosen = skylines(in_style(content, style, 30), theme, [0] * 30, {})
    row = [s for n, each in enumerate(chosen) for s in city_mark(each, (n * 14 + 7, 7), 7, theme)]
    (tmp_path / "row.svg").write_bytes(render_svgs([Page(420, 14, row)], "")[0])
    cities = np.split(printed.svg_pixels(tmp_path / "row.svg", 2).astype(float), 30, axis=1)
    middles = [city[5:-5, 5:-5] for city in cities]
    assert min(np.abs(a - b).mean() for a, b in combinations(middles, 2)) > 12


def test_kept_landmarks_keep_their_meaning_until_another_style_is_asked_for(storybook):
    content, theme = storybook
    assert [*architectures()][2:] == list(ARCHITECTURES)
    numbers = {0: "cathedral", 8: "town hall", 300: "fairy castle", 10_304: "wizard tower"}
    kept = {c.name: Skyline("old", 0, n) for c, n in zip(content.cities, numbers, strict=False)}
    chosen = skylines(content, theme, [0] * 6, kept)
    assert [landmark_of(each, theme) for each in chosen[:4]] == [*numbers.values()]
    assert {each.architecture(theme).name for each in chosen[4:]} == {"storybook"}
    greek = replace(content, map=content.map.model_copy(update={"architecture": "greek"}))
    assert {s.architecture(theme).name for s in skylines(greek, theme, [0] * 6, kept)} == {"greek"}
