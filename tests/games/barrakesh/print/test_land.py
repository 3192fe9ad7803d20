"""The land, the graticule and the background follow the towns."""

import base64
import csv
import re
from io import BytesIO
from random import Random

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from generator.maps.layout.warp import Warp
from tests.support.economies import sweep
from tests.support.examples import FAULTS, load
from tests.support.maps import awkward_map, generated_map
from tests.support.measures import missed


def britain():
    """Return the pack whose towns are on its coast, as one dictionary."""
    folder = FAULTS / "towns-in-sea"
    pack = {key: value for path in folder.glob("*.yaml") for key, value in load(path).items()}
    cities, routes = (
        list(csv.DictReader((folder / name).read_text("utf-8").splitlines()))
        for name in ("cities.csv", "routes.csv")
    )
    pack["cities"] = [row | {key: float(row[key]) for key in ("lat", "lon")} for row in cities]
    pack["routes"] = [{"between": [row.pop("from"), row.pop("to")], **row} for row in routes]
    return pack


def test_ports_stay_on_their_coast_and_the_frame_takes_in_the_whole_island(draw):
    board, output = draw(pack := britain(), formats=["svg"])
    assert missed(board, pack, output.to_json()["components"]["board"]["turn_degrees"]) == {}
    land = board.land()
    true = shapely.Polygon(next(f for f in pack["terrain"] if f["kind"] == "land")["points"])
    for city in pack["cities"]:
        offshore = land.distance(board.cities[city["name"]].centroid)
        assert offshore <= (0 if shapely.contains_xy(true, city["lat"], city["lon"]) else 3.3), city
    assert land.boundary.distance(board.cities["Dover"].centroid) < 8
    assert shapely.box(8, 8, board.width - 8, board.height - 8).contains(land)


@pytest.mark.long
@pytest.mark.parametrize("seed", sweep(range(4)))
def test_each_town_keeps_its_own_islet_and_a_lake_is_a_hole(draw, seed):
    pack = awkward_map(seed)
    towns = shapely.points([(city["lat"], city["lon"]) for city in pack["cities"]])
    reaches = [np.sort(shapely.distance(town, towns))[1] for town in towns]

    def round_town(kind, number, share):
        ring = towns[number].buffer(reaches[number] * share, quad_segs=3).exterior
        return {"kind": kind, "points": [list(point) for point in ring.coords[:-1]]}

    islets = [round_town("land", number, 0.4) for number in range(len(towns))]
    lake = int(np.argmax(reaches))
    board, _ = draw(pack | {"terrain": [*islets, round_town("sea", lake, 0.2)]}, formats=["svg"])
    land = board.land()
    dry = [land.contains(board.cities[city["name"]].centroid) for city in pack["cities"]]
    assert dry == [number != lake for number in range(len(towns))]
    assert (len(land.geoms), sum(len(part.interiors) for part in land.geoms)) == (len(towns), 1)


def test_the_graticule_and_the_degrees_in_the_border_are_true(draw):
    pack = britain()
    london = pack["cities"][0]
    london |= {"lat": 52, "lon": 0}
    board, _ = draw(pack, formats=["svg"])
    runs = board.root.find(".//{*}path[@class='graticule']").get("d").split("M")[1:]
    lines = [
        shapely.LineString(np.array(re.findall(r"-?[\d.]+", r), float).reshape(-1, 2)) for r in runs
    ]
    through = [line for line in lines if line.distance(board.cities["London"].centroid) < 0.5]
    assert len(through) == 2
    meridian = through[0]
    labels = [text for text in board.root.findall("{*}text") if text.text == "0°"]
    assert len(labels) == 2
    for label, y in zip(labels, (7, board.height - 7), strict=True):
        crossing = meridian.intersection(shapely.LineString([(0, y), (board.width, y)]))
        assert label.get("text-anchor") == "middle"
        assert float(label.get("x")) == pytest.approx(crossing.x, abs=0.6)


def pictures(board):
    """Give each picture, with its x, y, width and height."""
    for image in board.root.findall(".//{*}image"):
        data = next(value for key, value in image.items() if key.endswith("href")).partition(",")[2]
        box = [float(image.get(key)) for key in ("x", "y", "width", "height")]
        yield Image.open(BytesIO(base64.b64decode(data))).convert("RGB"), box


def colours_under(board):
    """Give the background's colour at each city."""
    found = {}
    for picture, (x, y, width, height) in pictures(board):
        for name, city in board.cities.items():
            across, down = (city.centroid.x - x) / width, (city.centroid.y - y) / height
            if 0 <= across < 1 and 0 <= down < 1:
                at = across * picture.width, down * picture.height
                found.setdefault(name, []).append(picture.getpixel(at))
    return found


@pytest.mark.long
@pytest.mark.parametrize("planet", sweep([True, False]))
def test_a_spot_painted_on_the_background_stays_under_its_city(draw, tmp_path, planet):
    pack = generated_map(6, 16, clustered=True) if planet else britain()
    (north, west), (south, east) = corners = (
        [[90, -180], [-90, 180]] if planet else [[61, -9], [48, 4]]
    )
    picture = Image.new("RGB", (1440, 1440), "white")
    for city in pack["cities"]:
        x = (city["lon"] - west) % 360 / (east - west) * 1440
        ImageDraw.Draw(picture).circle(
            (x, (north - city["lat"]) / (north - south) * 1440), 6, "red"
        )
    picture.save(tmp_path / "spots.png")
    pack["map"]["background"] = "spots.png" if planet else {"file": "spots.png", "corners": corners}
    found = colours_under(draw(pack, formats=["svg"])[0])
    assert len(found) == len(pack["cities"])
    assert [name for name, colours in found.items() if min(c[1] for c in colours) > 90] == []


def test_a_circle_in_the_background_is_a_circle(draw):
    ((picture, (_, _, width, height)),) = pictures(draw(FAULTS / "stretched")[0])
    ys, xs = np.nonzero(np.abs(np.asarray(picture, int) - (90, 170, 90)).max(axis=2) < 12)
    across, down = np.ptp(xs) * width / picture.width, np.ptp(ys) * height / picture.height
    assert across == pytest.approx(down, abs=1.5) and across > 200


def test_a_picture_of_16_bits_keeps_its_greys(draw):
    deep = Image.open(FAULTS / "grey16" / "a.png")
    assert deep.mode.startswith("I")
    ((grey, *_),) = colours_under(draw(FAULTS / "grey16")[0])["Alder"]
    assert grey == pytest.approx(deep.getpixel((0, 0)) / 257, abs=2)


@pytest.mark.parametrize("seed", range(8))
def test_the_warp_never_folds_even_when_towns_swap_sides(seed):
    chance = Random(seed)
    starts = [(chance.uniform(0, 400), chance.uniform(0, 400)) for _ in range(25)]
    ends = [(x + chance.uniform(-45, 45), y + chance.uniform(-45, 45)) for x, y in starts]
    warp = Warp(starts, ends)
    assert np.array(warp.carry(starts)) == pytest.approx(np.array(ends), abs=0.5)
    grid = np.mgrid[0:400:4, 0:400:4].reshape(2, -1).T.astype(float)
    here, right, below = (
        np.array(warp.carry((grid + step).tolist())) for step in ((0, 0), (0.01, 0), (0, 0.01))
    )
    across, down = right - here, below - here
    assert (across[:, 0] * down[:, 1] > across[:, 1] * down[:, 0]).all()
