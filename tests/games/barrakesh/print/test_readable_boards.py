"""Whether awkward maps can be read, and whether the board says so truly."""

import cmath
import math
import os

import pytest
import shapely

import generator
from tests.support import printed
from tests.support.economies import sweep
from tests.support.examples import FAULTS, ring, rules_of
from tests.support.installed import shell
from tests.support.maps import awkward_map, bundled_map, generated_map, region_map
from tests.support.measures import measures, missed

# `make awkward` tries many more.
AWKWARD_MAPS = int(os.environ.get("AWKWARD_MAPS", 10))


def facts(output):
    return output.to_json()["components"]["board"]


def warnings(output):
    """List the board's warnings about its measures, as (rule, message)."""
    found = ((problem.rule, problem.message) for problem in output.problems)
    return [each for each in found if each[0].startswith("board.")]


@pytest.mark.long
def test_nine_in_ten_awkward_maps_meet_every_measure_and_the_rest_say_so(draw):
    failures = {}
    for seed in range(AWKWARD_MAPS):
        board, output = draw(pack := awkward_map(seed), formats=["svg"])
        if found := missed(board, pack, facts(output)["turn_degrees"]):
            failures[seed] = found
            assert warnings(output), seed
    print(f"{AWKWARD_MAPS - len(failures)} of {AWKWARD_MAPS} meet every measure; not {failures}")
    assert len(failures) <= AWKWARD_MAPS / 10


@pytest.mark.long
def test_mars_is_crowded_on_two_sheets_and_meets_every_measure_on_four(draw, kits):
    assert missed(printed.Board(kits() / "board.svg"), bundled_map()).keys() == {"crowding"}
    assert "--sheets 2x2" in printed.text_of(printed.pages(kits() / "kit.pdf")[0])
    board, output = draw(bundled_map(), sheets=(2, 2), formats=["svg"])
    assert (missed(board, bundled_map()), facts(output)["panels"], output.problems) == ({}, 4, ())


@pytest.mark.long
def test_a_board_forced_too_small_counts_its_faults_as_another_reader_does(draw):
    board, output = draw(pack := awkward_map(3), sheets=(2, 1), formats=["svg"])
    said, found = facts(output), measures(board, pack, facts(output)["turn_degrees"])
    assert said["crowding"] == pytest.approx(found["crowding"], abs=0.01)
    assert said["crowding"] > 0.45
    # The board allows for rounding, so it may count a near miss too.
    assert 0 < found["tangles"] <= said["tangles"] <= found["tangles"] * 1.15
    for key in ("detours", "parted_doubles", "panels"):
        assert said[key] == found[key], key
    crowded = next(message for rule, message in warnings(output) if rule == "board.crowding")
    assert any(f"round the city {name}," in crowded for name in board.cities)
    assert "--sheets makes the board small" in crowded


def _bent(pack):
    pack["routes"][0]["bend"] = 0.6


def _parted(pack):
    pack["routes"][0]["along"] = 0.25
    pack["routes"].append(pack["routes"][0] | {"suit": "hearts", "along": 0.75})


def _swapped(pack):
    pack["cities"][0] |= {"across": 0.9, "down": 0.9}
    pack["cities"][1] |= {"across": 0.1, "down": 0.9}


def _tangled(pack):
    pack["routes"].append({"between": ["Alder", "Cedar"], "cost": 5, "suit": "any", "bend": 0.45})
    for city in pack["cities"]:
        city["pin"] = True
    pack["routes"][0] |= {"bend": -0.3, "along": 0.3}


@pytest.mark.parametrize(
    ("change", "key", "rule", "cause"),
    sweep(
        [
            (_bent, "detours", "board.detour", 'the "bend" of Alder - Birch'),
            (_parted, "parted_doubles", "board.parted", 'the "along" of Alder - Birch'),
            (_swapped, "turned_routes", "board.turned", 'the "across" and "down" of Alder'),
            (_tangled, "tangles", "board.tangle", 'the "bend" of Alder'),
        ]
    ),
)
def test_a_pin_that_forces_a_fault_is_named_as_its_cause(draw, change, key, rule, cause):
    change(pack := region_map())
    board, output = draw(pack, formats=["svg"])
    assert facts(output)[key] == measures(board, pack, facts(output)["turn_degrees"])[key] > 0
    assert any(cause in message for found, message in warnings(output) if found == rule)


def test_a_pack_states_its_size_and_the_option_overrules_it(draw):
    pack = ring(map={"sheets": "3x2"})
    board, output = draw(pack, formats=["svg"])
    assert board.width * board.height == 6 * 192.5 * 254
    assert [rule for rule, _ in warnings(output)] == ["board.paper"]
    assert facts(draw(pack, sheets=(2, 1), formats=["svg"])[1])["panels"] == 2


def slanting(**keys):
    """Return a ladder of towns that runs from south-west to north-east."""
    pack = region_map(**keys)
    places = [cmath.rect(1, -math.pi / 4) * complex(n // 2, n % 2) for n in range(20)]
    pack["cities"] = [{"name": f"T{n}", "x": at.real, "y": at.imag} for n, at in enumerate(places)]
    pairs = [(n, n + 2) for n in range(18)] + [(n, n + 1) for n in range(0, 20, 2)]
    ends = [[f"T{a}", f"T{b}"] for a, b in pairs]
    pack["routes"] = [{"between": pair, "cost": 12, "suit": "any"} for pair in ends]
    return pack | {"goals": [{"between": pair, "points": 3} for pair in ends[:6]]}


@pytest.mark.parametrize("keys", sweep([{}, {"turn": 0}, {"turn": -30}]))
def test_a_slanting_country_is_turned_unless_told_and_the_rose_shows_north(draw, keys):
    board, output = draw(slanting(**keys), formats=["svg"])
    turn = facts(output)["turn_degrees"]
    assert turn == keys["turn"] if keys else abs(turn) >= 25
    first, last = (complex(*board.cities[name].centroid.coords[0]) for name in ("T0", "T18"))
    assert math.degrees(cmath.phase(last - first)) == pytest.approx(turn - 45, abs=12)
    roses = board.root.findall(".//{*}g[@class='compass']")
    assert roses
    for rose in roses:
        a, b = map(
            float, rose.get("transform").removeprefix("matrix(").replace(",", " ").split()[:2]
        )
        assert math.degrees(math.atan2(b, a)) == pytest.approx(turn, abs=0.1)


def test_panels_take_the_empty_middle_and_move_no_city(draw):
    board, _ = draw(FAULTS / "panels")
    alder, birch, cedar, damson = (city.centroid for city in board.cities.values())
    slips = alder.y - birch.y, birch.x - cedar.x, cedar.y - damson.y, damson.x - alder.x
    assert slips == pytest.approx((0, 0, 0, 0), abs=1)
    shape = (birch.x - alder.x) / (damson.y - alder.y)
    assert shape == pytest.approx(10 * math.cos(math.radians(47)) / 6, rel=0.05)


@pytest.mark.parametrize("height", [700, 900, 1250])
def test_a_region_fills_its_sheets_and_is_not_warned_of_their_number(draw, height):
    pack = generated_map(0, wraps=False)
    for number, city in enumerate(pack["cities"]):
        city.pop("lat", None), city.pop("lon", None)
        city.update(x=1000 * (number % 4) / 3, y=height * (number // 4) / 3)
    names = [city["name"] for city in pack["cities"]]
    pairs = [
        (n, n + step)
        for n in range(16)
        for step in (1, 4)
        if n + step < 16 and (step > 1 or n % 4 < 3)
    ]
    pack["routes"] = [
        {"between": [names[a], names[b]], "cost": 18, "suit": suit}
        for a, b in pairs
        for suit in ("clubs", "hearts")[: 1 + a % 2]
    ]
    board, output = draw(pack, formats=["svg"])
    left, top, right, bottom = shapely.union_all([*board.cities.values()]).bounds
    # So regular a map leaves no corner for the panels, which take a strip at the top.
    assert min((right - left) / board.width, (bottom - top) / (board.height - 50)) > 0.8
    assert facts(output)["panels"] > 2 and warnings(output) == []


def test_a_region_printed_as_a_planet_has_that_named_first(gen, fault):
    fault("region-as-planet")
    (line,) = gen("board", ".", "--format", "svg").said("place.region")
    assert "error" in line and "wraps: false" in line


def test_no_terrain_name_lies_under_a_line_or_a_square(kits):
    board = printed.Board(kits() / "board.svg")
    names = board.terrain_names()
    assert {"ELYSIUM", "MARGARITIFER"} <= {name.upper() for name in names}
    rails = [line.buffer(1.5) for line in board.lines.values()]
    game = shapely.union_all([*rails, *board.squares.values(), *board.names.values()])
    assert [name for name, shape in names.items() if shape.intersects(game)] == []


@pytest.mark.long
def test_the_same_map_gives_the_same_bytes_in_another_process(write, tmp_path):
    path = write(awkward_map(1))
    generator.build("board", path, out=tmp_path / "here")
    shell("gen board pack.yaml --out there", tmp_path, PYTHONHASHSEED="7")
    for name in ("board.svg", "board.pdf"):
        assert (tmp_path / "here" / name).read_bytes() == (tmp_path / "there" / name).read_bytes()


@pytest.mark.long
@pytest.mark.parametrize("wraps", [True, False])
def test_cities_in_one_spot_or_one_row_are_still_told_apart(draw, wraps):
    pack = generated_map(4, 10)
    pack["map"]["wraps"] = wraps
    for number, city in enumerate(pack["cities"]):
        city |= {"lat": 10, "lon": 20 + 9 * (number // 2)}
    board, _ = draw(pack, formats=["svg"])
    centres = [city.centroid for city in board.cities.values()]
    assert min(a.distance(b) for a in centres for b in centres if a is not b) > 6.6


def test_a_map_on_its_side_has_latitudes_along_the_top(draw):
    board, _ = draw(region_map(turn=90), formats=["svg"])
    top = [e.text for e in board.root.findall("{*}text") if float(e.get("y", 9)) < 7]
    assert len(top) >= 3 and all(words.endswith("° N") for words in top)


def test_a_panel_pinned_off_the_board_is_reported(draw):
    _, output = draw(region_map(cartouche=[-47, 5]), formats=["svg"])
    assert "board.panel" in dict(warnings(output))


@pytest.mark.parametrize(
    ("pack", "rule"),
    [
        (ring(map={"turn": 30}), "map.idle-key"),
        (region_map(edge=20), "map.idle-key"),
        (region_map(background={"file": "a.png", "corners": [[44, 10], [50, 0]]}), "map.corners"),
    ],
)
def test_a_key_that_cannot_work_is_not_passed_over(write, fault, pack, rule):
    fault("stretched")
    assert rule in [problem.rule for problem in generator.validate(write(pack)).problems]


@pytest.mark.parametrize("second", [{"across": 0.5}, {"across": 0.5, "down": 0.5}])
def test_half_a_spot_or_another_city_s_is_an_error(write, second):
    pack = region_map()
    pack["cities"][0] |= {"across": 0.5, "down": 0.5}
    pack["cities"][1] |= second
    assert rules_of(generator.validate(write(pack))) == ["city.coordinates"]
