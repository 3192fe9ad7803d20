"""What is dragged or placed lands where it is let go, on the board that prints."""

import math

import pytest

import generator
from tests.support import printed
from tests.support.designing import Designing
from tests.support.economies import sweep
from tests.support.maps import awkward_map, bundled_map, generated_map, region_map

PACKS = {
    "mars": bundled_map,
    "clustered planet": lambda: generated_map(6, 16, clustered=True),
    "no map key": lambda: {k: v for k, v in generated_map(2, 12).items() if k != "map"},
    "small region": region_map,
    "thin region": lambda: awkward_map(1),
}


def board_of(path):
    generator.build("board", path, out=path.parent / "out", formats=["svg"])
    return printed.Board(path.parent / "out" / "board.svg")


@pytest.mark.long
@pytest.mark.parametrize("name", sweep(PACKS))
def test_a_city_lands_where_it_is_dropped(write, name):
    path = write(pack := PACKS[name]())
    studio, before = Designing(path), board_of(path)
    for index in (0, 3):
        city = pack["cities"][index]["name"]
        start = before.cities[city].centroid
        x, y = start.x + (20 if start.x < before.width / 2 else -20), start.y + 9
        studio.apply(studio.draw().moved(studio.design, studio.key(city), (x, y)))
        studio.edits.save()
        after = board_of(path)
        assert (after.width, after.height) == (before.width, before.height)
        assert after.cities[city].centroid.coords[0] == pytest.approx((x, y), abs=2)
        before = after


@pytest.mark.long
def test_a_short_drag_on_mars_leaves_the_far_cities_where_they_were(write):
    studio = Designing(write(bundled_map()))
    studio.draw()
    before, key = studio.spots(), studio.key("Barrakesh")
    x, y = before[key].box.centre
    studio.apply(studio.picture.moved(studio.design, key, (x + 6, y + 5)))
    studio.draw()
    moves = sorted(
        math.dist(before[city].box.centre, studio.spots()[city].box.centre)
        for city in studio.design.in_list("cities")
    )
    assert moves[len(moves) // 2] < 3


def test_a_square_and_a_name_go_where_they_are_dragged(write):
    studio = Designing(write(region_map()))
    picture, route = studio.draw(), next(iter(studio.design.in_list("routes")))
    city = next(iter(studio.design.in_list("cities")))
    (x, y), (cx, cy) = (studio.spots()[key].box.centre for key in (route, city))
    studio.apply(picture.moved(studio.design, route, (x - 30, y + 9)))
    assert studio.spots()[route].box.centre == pytest.approx((x - 30, y + 9), abs=2), "at once"
    studio.apply(picture.moved(studio.design, f"{city}/name", (cx, cy - 30)))
    studio.draw()
    spots = studio.spots()
    assert spots[route].box.centre == pytest.approx((x - 30, y + 9), abs=5)
    assert spots[f"{city}/name"].box.bottom < spots[city].box.centre[1]


@pytest.mark.parametrize("wraps", sweep([True, False]))
def test_cities_are_placed_on_a_map_that_has_nothing(write, wraps):
    studio = Designing(
        write({"format": 1, "game": "barrakesh", "title": "T", "map": {"wraps": wraps}})
    )
    points = [(150, 110), (260, 80), (300, 170), (120, 190)]
    for count, point in enumerate(points, 1):
        studio.apply(studio.draw().placed(studio.design, point))
        studio.draw()
        centres = [studio.spots()[key].box.centre for key in studio.design.in_list("cities")]
        assert centres == [pytest.approx(each, abs=8) for each in points[:count]]
        assert centres[-1] == pytest.approx(point, abs=2)
    with pytest.raises(generator.InputError, match="off the map"):
        studio.picture.placed(studio.design, (1, 1))
