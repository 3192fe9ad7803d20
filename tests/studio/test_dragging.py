"""What is dragged lands where it is dropped, on the board that prints."""

import pytest

import generator
from tests.studio.requests import send
from tests.support import printed
from tests.support.maps import awkward_map, bundled_map, generated_map, region_map

PACKS = {
    "mars": bundled_map,
    "clustered planet": lambda: generated_map(6, 16, clustered=True),
    "no map key": lambda: {k: v for k, v in generated_map(2, 12).items() if k != "map"},
    "small region": region_map,
    "thin region": lambda: awkward_map(1),
}


@pytest.mark.parametrize("name", PACKS)
def test_a_city_lands_where_it_is_dropped(serve, write, tmp_path, name):
    path = write(pack := PACKS[name]())

    def board():
        generator.build("board", path, out=tmp_path / "out", formats=["svg"])
        return printed.Board(tmp_path / "out" / "board.svg")

    url, before = serve(path), board()
    for index in (0, 3):
        city = pack["cities"][index]["name"]
        start = before.cities[city].centroid
        x, y = start.x + (20 if start.x < before.width / 2 else -20), start.y + 9
        send(url, "board")
        drag = {"do": "drag", "drag": "city", "path": ["cities", index], "x": x, "y": y}
        assert send(url, "edit", drag)[0] == send(url, "edit", {"do": "save"})[0] == 200
        after = board()
        assert (after.width, after.height) == (before.width, before.height)
        assert after.cities[city].centroid.coords[0] == pytest.approx((x, y), abs=2)
        before = after
