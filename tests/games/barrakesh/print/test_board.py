"""The board, measured in its SVG and its PDF."""

import json
import math

import numpy as np
import pytest
from PIL import Image

import generator
from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import RING, TRIAL_MAP, ring, rules_of
from tests.support.maps import bundled_map, generated_map, with_another_city

PACK = bundled_map()


@pytest.fixture
def bundled(kits):
    return printed.Board(kits() / "board.svg")


def test_the_bundled_board_is_two_sheets_with_everything_on_it_and_no_collision(bundled):
    assert (bundled.root.get("width"), bundled.root.get("height")) == ("385mm", "254mm")
    assert [join.bounds for join in bundled.joins] == [(192.5, 0, 192.5, 254)]
    assert len(bundled.squares) == len(bundled.lines) == len(PACK["routes"])
    assert bundled.cities.keys() == bundled.names.keys() == {c["name"] for c in PACK["cities"]}
    assert bundled.collisions() == []


def test_squares_are_as_wide_as_their_largest_pyramid(bundled):
    for (name, index), square in bundled.squares.items():
        route = PACK["routes"][index]
        least = 14.3 if route["cost"] <= 5 else 19.8 if route["cost"] <= 10 else 25.4
        left, top, right, bottom = square.bounds
        assert name.startswith(f"{' - '.join(route['between'])} {route['cost']}")
        assert least - 1e-6 <= right - left == pytest.approx(bottom - top)
        assert right - left < least + 0.11


def test_without_exact_cover_every_square_takes_a_large_pyramid(draw):
    board, _ = draw(ring(("Ash", "Birch", 2, "any"), rules={"exact_cover": False}))
    assert all(square.area == pytest.approx(25.4**2) for square in board.squares.values())


def test_cities_stay_near_their_places(bundled):
    for city in PACK["cities"]:
        true = 7 + (city["lon"] - 20) % 360 / 360 * 371, 7 + (90 - city["lat"]) / 180 * 240
        assert math.dist(true, bundled.cities[city["name"]].centroid.coords[0]) < 15


def test_a_route_over_the_edge_returns_at_the_same_height_and_says_where_it_goes(bundled):
    crossing = {key: line.geoms for key, line in bundled.lines.items() if len(line.geoms) == 2}
    posts = [e.text for e in bundled.root.findall(".//{*}text[@class='signpost']")]
    assert len(crossing) >= 3
    for leaving, returning in crossing.values():
        (x1, y1), (x2, y2) = leaving.coords[-1], returning.coords[0]
        assert (sorted((x1, x2)), y1) == ([7, 378], y2)
    # The halves of a double leave side by side, under one signpost.
    pairs = {frozenset(PACK["routes"][index]["between"]) for _, index in crossing}
    assert sorted(posts) == sorted(f"to {city}" for pair in pairs for city in pair)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_pdf_has_each_square_where_the_svg_has_it(kits, bundled, paper):
    left, right = printed.pages(kits(part="board", paper=paper) / "board.pdf")
    assert "MARS" in printed.text_of(left).replace(" ", "")
    assert "MARS" not in printed.text_of(right).replace(" ", "")
    width, height = printed.PAPERS[paper]
    for side, page in enumerate((left, right)):
        frame = next(o for o in printed.outlines(page) if abs(o[2] - 385) < 0.1)
        start = frame[0] + 192.5 * side
        assert 6.34 <= start <= width - 6.34 - 192.5
        assert 12.69 <= frame[1] <= height - 12.69 - 254
        for (_, index), square in bundled.squares.items():
            x, y, x2, _ = square.bounds
            if (x > 192.5) == side:
                words = printed.text_in(page, x + frame[0], y + frame[1], x2 - x, x2 - x)
                assert words == str(PACK["routes"][index]["cost"])


def test_each_name_is_searchable_on_its_own_sheet_only(kits):
    left, right = map(printed.text_of, printed.pages(kits() / "board.pdf"))
    assert ("Helium" in left, "Helium" in right) == (True, False)
    assert ("Tarak" in left, "Tarak" in right) == (False, True)
    assert "cut along" in left and "glue flap" in right


@pytest.mark.long
@pytest.mark.parametrize("seed", sweep(range(5)))
def test_a_new_city_with_two_routes_needs_no_more_work(draw, seed):
    board, output = draw(with_another_city(seed), formats=["svg"])
    assert (board.collisions(), output.problems, board.width) == ([], (), 385)


@pytest.mark.parametrize("seed", sweep(range(6), 2))
def test_varied_maps_come_out_clean(draw, seed):
    pack = generated_map(seed, 14 + 2 * seed, seed % 2 == 0, seed % 3 == 0, seed % 4 * 2)
    board, output = draw(pack, formats=["svg"])
    assert board.collisions() == []
    assert "board.collision" not in rules_of(output, "warning")


def test_polar_cities_and_long_names_come_out_clean(draw):
    pack = generated_map(2, 14)
    text = json.dumps(pack)
    for city, name in zip(
        pack["cities"], ["W" * 60, "Saint " * 9 + "Denis", "Θεσσαλονίκη"], strict=False
    ):
        text = text.replace(json.dumps(city["name"]), json.dumps(name))
    pack = json.loads(text)
    pack["cities"][3]["lat"], pack["cities"][4]["lat"] = 90, -90
    assert draw(pack, formats=["svg"])[0].collisions() == []


def test_a_background_picture_lies_between_its_corners(draw, write, tmp_path):
    Image.new("RGB", (40, 20), "#3050f0").save(tmp_path / "sea.png")
    background = {"file": "sea.png", "corners": [[-50, 30], [-80, 90]]}
    draw(ring(map={"edge": 0, "background": background, "cartouche": [70, 60]}))
    picture = printed.svg_pixels(tmp_path / "out" / "board.svg", 1)
    ys, xs = np.nonzero(np.abs(picture - (48, 80, 240)).sum(axis=2) < 20)
    assert (xs.min(), xs.max(), ys.min(), ys.max()) == pytest.approx((38, 99, 194, 233), abs=1.5)
    sheet = printed.pixels(printed.pages(tmp_path / "out" / "board.pdf")[0], 1)
    assert np.abs(sheet[225, 60] - (48, 80, 240)).sum() < 20
    write("no picture", "sea.png")
    assert rules_of(generator.validate(tmp_path / "pack.yaml")) == ["picture.unreadable"]


def test_a_map_whose_routes_cross_comes_out_clean(draw):
    assert draw(TRIAL_MAP)[0].collisions() == []


@pytest.mark.long
def test_a_full_map_takes_more_sheets_with_no_warning(draw, tmp_path):
    board, output = draw(generated_map(1, 44, wraps=False))
    *tiles, guide = printed.pages(tmp_path / "out" / "board.pdf")
    sheets = len(tiles)
    assert "(B1)" in " ".join(map(printed.text_of, tiles)) and "B1 ·" in printed.text_of(guide)
    assert board.width * board.height == sheets * 192.5 * 254 > 385 * 254
    assert output.to_json()["components"]["board"]["sheets"] == sheets and not output.problems


@pytest.mark.long
def test_a_board_forced_too_small_reports_what_collides(draw):
    board, output = draw(generated_map(1, 30), sheets=(1, 1))
    assert board.collisions()
    assert "board.collision" in rules_of(output, "warning")
    named = [
        problem.message for problem in output.problems if "more of this" not in problem.message
    ]
    assert all("--sheets makes the board small" in message for message in named)


def test_pins_are_obeyed(draw):
    pack = ring(map={"edge": 325})
    pack["cities"][0] |= {"pin": True, "label": "south"}
    pack["routes"][0] |= {"bend": 0.2, "along": 0.5}
    board, _ = draw(pack)
    ash, birch = (board.cities[name].centroid for name in ("Ash", "Birch"))
    assert (ash.x, ash.y) == pytest.approx((7 + 45 / 360 * 371, 127), abs=0.01)
    assert board.names["Ash"].centroid.x == pytest.approx(ash.x, abs=0.5)
    assert board.names["Ash"].bounds[1] > ash.y
    square = board.squares["Ash - Birch 13D", 0].centroid
    middle = (ash.x + birch.x) / 2, (ash.y + birch.y) / 2
    assert math.dist(middle, (square.x, square.y)) == pytest.approx(0.2 * ash.distance(birch), 0.01)
    assert square.y < middle[1]


def test_a_long_name_wraps_whole_on_its_signpost(draw):
    name = "Saint-Rémy-en-Bouzemont-Saint-Genest-et-Isson sur la Marne"
    board, _ = draw(RING.replace("Dogwood", name).replace("title:", "map: {edge: 330}\ntitle:"))
    posts = board.root.findall(".//{*}text[@class='signpost']")
    assert sorted(len(post) for post in posts) == [0, 2]
    assert " ".join(max(posts, key=len).itertext()).replace("- ", "-").split() == [
        "to",
        *name.split(),
    ]
    assert board.collisions() == []


def test_a_title_whose_capitals_no_font_has_is_set_as_written(draw):
    board, _ = draw(RING.replace("title: Ring", "title: Map ȿ"))
    assert "Map ȿ" in "".join(board.root.itertext())


def test_poster_is_one_page_without_joins(draw, tmp_path):
    board, _ = draw(RING, poster=True, sheets=(3, 2))
    (page,) = printed.pages(tmp_path / "out" / "board.pdf")
    assert board.joins == []
    assert printed.size_of(page) == pytest.approx((board.width + 25.4, board.height + 25.4))


def test_a_board_past_the_limit_is_refused(draw):
    with pytest.raises(generator.InputError, match="limit of 100 sheets"):
        draw(RING, sheets=(11, 10))
