"""Whatever is missing is drafted, and whatever was given is kept."""

import json
import re
import shlex
from itertools import pairwise
from pathlib import Path
from random import Random

import networkx
import numpy as np
import pytest
import shapely

import generator
from generator.games.barrakesh.drafting.hubs import standings
from generator.games.barrakesh.drafting.reading.sources import read_sources
from generator.games.barrakesh.drafting.route_choice import drafted_pairs
from generator.games.barrakesh.drafting.town_choice import choose_towns
from generator.games.barrakesh.drafting.ways import Ways
from generator.maps.geography.ground_cover import Raster
from generator.maps.geography.landscape import Landscape
from generator.maps.geography.plane import Plane
from generator.playtest.drafting import Source
from generator.source.problems import NOWHERE
from generator.source.values import located_map
from tests.support.drafts import ITALIAN_TOWNS, crossings, places_of, terrain_of, values_of
from tests.support.installed import contents

GRID = {
    f"{'ABCD'[n % 4]}{n // 4}": (100 * (n % 4) + 7 * (n % 3), 90 * (n // 4) + 5 * (n % 5))
    for n in range(12)
}
TOWNS = "name,x,y\n" + "".join(f"{name},{x},{y}\n" for name, (x, y) in GRID.items())
PACK = (
    "format: 1\ngame: barrakesh\ntitle: Mine  # my title\nmap: {wraps: false}\n"
    "art: {emblem: mark.svg}\ncities:\n  # my towns\n"
    + "".join(f"  - {{name: {name}, x: {x}, y: {y}}}\n" for name, (x, y) in GRID.items())
)
MARK = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
)


@pytest.mark.parametrize("seed", range(8))
def test_routes_join_every_town_without_crossing_and_every_bridge_is_busy(seed):
    chance = Random(seed)
    width = chance.choice((100, 400))
    towns = np.array(
        [(chance.uniform(0, width), chance.uniform(0, 100)) for _ in range(12 + 4 * seed)]
    )
    pairs = drafted_pairs(Ways(Plane(), towns, None), standings([0] * len(towns)), [], chance)
    graph = networkx.Graph(pairs)
    assert len(graph) == len(towns) and networkx.is_connected(graph)
    assert shapely.MultiLineString([towns[list(pair)] for pair in set(pairs)]).is_simple
    assert max(map(pairs.count, pairs)) == 2 and 1.7 <= len(pairs) / len(towns) <= 2.1


def test_routes_go_round_a_gulf_and_the_isthmus_is_doubled():
    west, east = ([(x + dx, y) for dx in (0, 30) for y in (0, 30, 60, 90)] for x in (0, 100))
    towns = np.array([*west, *east], float) + np.random.default_rng(0).uniform(-3, 3, (16, 2))
    land = shapely.box(-10, -10, 140, 100).difference(shapely.box(38, 12, 92, 100))
    pairs = drafted_pairs(
        Ways(Plane(), towns, Landscape(Plane(), 140, land, land, land)),
        standings([0] * 16),
        [],
        Random(0),
    )
    across = [pair for pair in pairs if pair[0] < 8 <= pair[1]]
    assert across.count((4, 8)) == 2 and len(set(across)) <= 2


def test_a_way_over_mountains_is_rough():
    land, hills = shapely.box(0, 0, 4, 2), Raster(np.array([[1.0], [0.0]]), (0, 0, 4, 2))
    towns = np.array([(1, 1.5), (3, 1.5), (1, 0.5), (3, 0.5)])
    ways = Ways(Plane(), towns, Landscape(Plane(), 4, land, land, land, rough=hills))
    assert (ways[0, 1].roughness, ways[2, 3].roughness) == (1, 0)


@pytest.mark.long
def test_towns_in_x_and_y_get_routes_goals_and_a_coast_from_the_seed(draft, write):
    for name, seed in (("one", 0), ("two", 1)):
        assert draft(name, "--from", write(TOWNS, "towns.csv"), "--seed", seed).status == 0
    pack = values_of("one")
    assert generator.validate("one", strict=True).valid and crossings(pack) == []
    assert {city["name"]: (city["x"], city["y"]) for city in pack["cities"]} == GRID
    first, second = (shapely.union_all(terrain_of(name, "land")) for name in ("one", "two"))
    at = places_of(pack)
    assert (
        all(map(first.contains, at.values()))
        and first.symmetric_difference(second).area > 0.05 * first.area
    )
    lengths = [at[r["between"][0]].distance(at[r["between"][1]]) for r in pack["routes"]]
    assert np.corrcoef(lengths, [route["cost"] for route in pack["routes"]])[0, 1] > 0.7
    assert all(path.read_text("utf-8").count("\n# ") > 1 for path in Path("one").glob("*.yaml"))


@pytest.mark.long
def test_lengths_colours_and_tickets_are_kept_and_routes_alone_are_laid_out(draft, write):
    names = [f"Qz{letter}" for letter in "abcdefghij"]
    links = [*pairwise(names), *zip(names, names[2:], strict=False)]
    routes = [(a, b, 1 + n % 6, "RGBYOKWPX"[n % 9]) for n, (a, b) in enumerate(links)]
    table = "City A,City B,Distance,Color\n" + "".join(",".join(map(str, r)) + "\n" for r in routes)
    tickets = write("City A,City B,Points\nqza,QZJ,13\n", "tickets.csv")
    assert draft("mine", "--from", write(table, "routes.csv"), "--from", tickets).status == 0
    pack = values_of("mine")
    assert [(*r["between"], r["cost"]) for r in pack["routes"]] == [
        (a, b, 5 * n) for a, b, n, _ in routes
    ]
    suits = {(given[3], route["suit"]) for given, route in zip(routes, pack["routes"], strict=True)}
    assert len(suits) == 9 and len({suit for _, suit in suits}) == 5 and ("X", "any") in suits
    assert (
        pack["goals"][0] == {"between": ["Qza", "Qzj"], "points": 13} and len(pack["goals"]) >= 12
    )
    assert crossings(pack) == []


def test_a_fault_in_what_was_given_is_reported_where_it_was_given(draft, write):
    routes = write("from,to,cost,suit\nA0,B0,9,hearts\nB0,C0,9,any\nC0,D0,900,any\n", "routes.csv")
    run = draft("mine", "--from", write(TOWNS, "towns.csv"), "--from", routes)
    assert ("route.unpayable", "routes.csv", 4) in [
        (p["rule"], Path(p["file"]).name, p["line"]) for p in run.json["problems"]
    ]
    assert not Path("mine").exists()


@pytest.mark.parametrize("command", ["validate", "board"])
def test_a_pack_without_routes_points_to_the_command_that_finishes_it(draft, gen, write, command):
    write(PACK, "my towns/game.yaml")
    write(MARK, "my towns/mark.svg")
    before, run = contents(Path("my towns")), gen(command, "my towns")
    _, _, name, *options = shlex.split(re.search(r"gen new .*(?= \[)", run.out + run.err)[0])
    assert draft(name, *options).status == 0 and generator.validate(name, strict=True).valid
    assert (
        Path(name, "game.yaml")
        .read_text("utf-8")
        .replace("# yaml-language-server: $schema=./.schema.json\n", "")
        .startswith(PACK)
    )
    assert Path(name, "mark.svg").exists() and contents(Path("my towns")) == before


@pytest.mark.long
def test_a_few_routes_in_a_pack_are_added_to_in_place(draft, write):
    write(MARK, "mark.svg")
    mine = "routes:\n  - {between: [A0, B0], cost: 33, suit: H}  # the toll bridge\n"
    mine += "  - {between: [B0, C0]}\n"
    run = draft("new", "--from", write(PACK + mine, "mine.yaml"), "--tables", "csv")
    assert run.status == 0 and "A0,B0,33,H" in Path("new/routes.csv").read_text("utf-8")
    assert draft("kept", "--from", "mine.yaml").status == 0
    assert "cost: 33, suit: H}  # the toll bridge\n" in Path("kept/mine.yaml").read_text("utf-8")
    assert len(values_of("kept")["routes"]) > 20


def test_a_whole_pack_with_its_own_land_is_only_copied(draft, gen):
    gen("new", "mars")
    assert draft("again", "--from", "mars").status == 0
    assert [*contents(Path("again")).values()] == [*contents(Path("mars")).values()]


def test_ones_own_outline_is_the_land_and_a_name_without_a_font_is_only_a_warning(draft, write):
    ring = [[-31, 19], [-25, 19], [-25, 24], [-31, 24], [-31, 19]]
    shapes = [("Isle", {"type": "Polygon", "coordinates": [ring]})]
    shapes += [
        (f"東{n}", {"type": "Point", "coordinates": [-30 + n % 4, 20 + n // 4 * 2 + n % 2]})
        for n in range(8)
    ]
    features = [{"type": "Feature", "properties": {"name": n}, "geometry": g} for n, g in shapes]
    run = draft(
        "isle",
        "--from",
        write(json.dumps({"type": "FeatureCollection", "features": features}), "a.geojson"),
    )
    assert run.status == 0 and "font.glyph" in {each["rule"] for each in run.json["problems"]}
    (land,) = terrain_of("isle", None)
    assert land.equals(shapely.Polygon(ring))


@pytest.mark.long
def test_a_long_packs_cities_are_all_kept_beside_another_file(write):
    cities = [{"name": f"T{n}", "x": n % 10, "y": n // 10} for n in range(70)]
    given = read_sources(
        [Source(write("T0,T69,12\n", "tickets.csv"))], located_map({"cities": cities}, NOWHERE)
    )
    assert len(choose_towns(given, None, None, Random(0))) == 70


@pytest.mark.long
def test_a_planet_with_routes_stays_a_planet(draft, write):
    names = [f"T{n}" for n in range(6)]
    cities = [{"name": name, "lat": -50, "lon": 40 * n} for n, name in enumerate(names)]
    routes = [
        {"between": list(pair), "cost": 9, "suit": "any"} for pair in pairwise([*names, "T0"])
    ]
    head = {"format": 1, "game": "barrakesh", "title": "Ring"}
    assert draft("new", "--from", write(head | {"cities": cities, "routes": routes})).status == 0
    assert "wraps" not in values_of("new").get("map", {})


@pytest.mark.parametrize("count", [7, 8])
def test_a_tiny_map_has_room_for_four_players(gen, write, count):
    towns = list(ITALIAN_TOWNS.items())[:count]
    rows = [f"{name},{round(70 * lon)},{round(5000 - 100 * lat)}" for name, (lat, lon) in towns]
    gen("new", "tiny", "--no-tune", "--from", write("\n".join(["name,x,y", *rows]), "towns.csv"))
    costs = [route["cost"] for route in values_of("tiny")["routes"]]
    assert sum(-(-int(cost) // 5) for cost in costs) >= 1.1 * 48
    assert generator.validate("tiny", strict=True).valid


@pytest.mark.long
def test_a_hub_in_a_corner_is_not_left_with_a_goal_that_is_too_hard(tmp_path):
    generator.new_pack(tmp_path / "otago", region="Otago")
    goals = generator.simulate(tmp_path / "otago", games=2000, seed=5).to_json()["goals"]
    assert min(goal["completed"] for goal in goals if "Oamaru" in goal["between"]) >= 0.35
