"""Terrain up to its limits is drawn truly in bounded memory, and beyond them is refused."""

import json
import sys

import numpy as np
import pytest
import shapely

import generator
from benchmarks.measuring import GEN, measure
from generator.drawing.geometry import Box
from generator.games.barrakesh.print.ground import Ground, grown
from generator.games.barrakesh.print.terrain_detail import printable_terrain
from generator.games.barrakesh.rules.scenery import Feature
from generator.maps.layout.projection import planet
from generator.source.limits import MAP_POSITIONS
from tests.support import printed, terrains
from tests.support.examples import RING

PLANET = planet(Box(0, 0, 360, 180), -180)
"""A millimetre is a degree."""


def features(make, positions):
    def places(ring):
        return tuple(zip(ring.imag.tolist(), ring.real.tolist(), strict=True))

    return [
        Feature(kind, points=places(rings[0]), holes=tuple(map(places, rings[1:])), ragged=False)
        for kind, rings in make(positions, np.random.default_rng(0))
    ]


def on_board(feature):
    rings = [PLANET.chain(ring) for ring in (feature.points, *feature.holes)]
    return shapely.make_valid(shapely.Polygon(rings[0], rings[1:]))


@pytest.mark.parametrize("by", [2, -2])
def test_a_shore_grown_in_pieces_is_the_shore_grown_whole(by):
    (island,) = features(terrains.lakes, 5000)
    land = Ground([island], PLANET).land.segmentize(0.5)
    assert shapely.get_num_coordinates(land) > 4000
    true, drawn = land.buffer(by), grown(land, by)
    assert true.buffer(0.2).contains(drawn) and drawn.contains(true.buffer(-0.2))


def test_a_fine_coast_is_drawn_within_a_fifth_of_a_millimetre_with_far_fewer_points():
    (coast,) = features(terrains.coast, 30_000)
    land = Ground(printable_terrain([coast], PLANET), PLANET).land
    assert shapely.get_num_coordinates(land) < 12_000
    given = shapely.points(PLANET.chain(coast.points)[::20])
    assert shapely.distance(given, land.boundary).max() < 0.2


def test_spikes_that_would_print_as_a_blot_are_thinned_and_the_land_keeps_its_shape():
    (fringe,) = features(terrains.fringe, 60_000)
    (kept,) = printable_terrain([fringe], PLANET)
    assert len(kept.points) < 15_000
    assert on_board(kept).area == pytest.approx(np.pi * 135 * 70, rel=0.01)


def test_the_last_area_listed_decides_what_is_land():
    chance = np.random.default_rng(1)
    kinds = ["land", *chance.choice(["land", "sea", "upland", "shallows", "ice"], 40)]
    boxes = [
        Feature(kind, points=((y, x), (y, x + 40), (y + 30, x + 40), (y + 30, x)), ragged=False)
        for kind, (y, x) in zip(kinds, chance.uniform(-50, 20, (41, 2)).tolist(), strict=True)
    ]
    probes = shapely.points(chance.uniform((130, 40), (240, 140), (300, 2)))
    expected = np.zeros(len(probes), bool)
    for box in (box for box in boxes if box.kind != "ice"):
        expected[on_board(box).contains(probes)] = box.kind in ("land", "upland")
    assert (Ground(boxes, PLANET).land.contains(probes) == expected).all()


def refusal_of(pack, tmp_path, component="board"):
    with pytest.raises(generator.InputError) as refused:
        generator.build(component, pack, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()
    (problem,) = refused.value.problems
    return problem


@pytest.mark.parametrize("component", ["board", "goals"])
def test_an_outline_whose_points_are_in_no_order_is_refused(tmp_path, component):
    def scribble(count, chance):
        return [("land", [chance.uniform(-85, 85, (count, 2)) @ (1, 1j)])]

    pack = terrains.save_terrain(tmp_path / "pack", scribble, 5000, wraps=True)
    problem = refusal_of(pack, tmp_path, component)
    assert problem.rule == "terrain.tangled" and "in order" in problem.message


def test_more_outline_than_a_board_has_room_for_is_refused(tmp_path):
    def heaped(count, chance):
        return [kinds for _ in range(count // 20) for kinds in terrains.coast(20, chance)]

    pack = terrains.save_terrain(tmp_path / "pack", heaped, 10_000, wraps=True)
    assert refusal_of(pack, tmp_path).rule == "limit.terrain"


def test_land_that_misses_the_board_is_refused(tmp_path):
    def far_off(count, chance):
        return [("land", [np.array([900, 950, 950 + 50j])])]

    pack = terrains.save_terrain(tmp_path / "pack", far_off, 3)
    assert refusal_of(pack, tmp_path).rule == "terrain.no-land"


RIVER = {"type": "LineString", "coordinates": [[1, 2], [3, 4]]}


@pytest.mark.parametrize("key", ["", "terrain:\n"])
@pytest.mark.parametrize(
    "geometry, words",
    [
        (RIVER | {"coordinates": [[1, 2]] * (MAP_POSITIONS + 1)}, "limit of 200,000 positions"),
        ({"type": "Feature", "geometry": None}, "nothing to draw"),
    ],
    ids=["too large", "empty"],
)
def test_a_file_that_nothing_names_is_never_left_off_the_board(
    write, tmp_path, key, geometry, words
):
    write(json.dumps(geometry), "pack/terrain.geojson")
    pack = write(RING + key, "pack/game.yaml").parent
    assert words in refusal_of(pack, tmp_path).message


@pytest.mark.long
def test_positions_in_yaml_and_in_files_share_one_limit(write):
    write(json.dumps(RIVER | {"coordinates": [[1, 2]] * (MAP_POSITIONS - 2)}), "pack/a.geojson")
    for points, rules in (("[1, 2], [3, 4]", []), ("[1, 2], [3, 4], [5, 6]", ["limit.positions"])):
        text = f"{RING}terrain: [{{file: a.geojson}}, {{kind: river, points: [{points}]}}]"
        problems = generator.validate(write(text, "pack/game.yaml").parent).problems
        assert [each.rule for each in problems if each.severity == "error"] == rules


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit")
@pytest.mark.parametrize(
    "make, options, flags",
    [
        (terrains.coast, {"wraps": True}, []),
        (terrains.fringe, {"sketched": True}, ["--theme", "night"]),
        (terrains.islands, {}, ["--theme", "poster"]),
        (terrains.lines, {}, []),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_at_the_limit_a_board_has_its_land_in_under_500_megabytes(tmp_path, make, options, flags):
    pack = terrains.save_terrain(tmp_path / "pack", make, MAP_POSITIONS, **options)
    capped = ("sh", "-c", 'ulimit -v 1500000 && exec "$@"', "sh")
    cost = measure((*capped, GEN, "board", pack, "--out", "out", *flags), tmp_path)
    board = printed.Board(tmp_path / "out" / "board.svg")
    assert cost.megabytes < 500
    assert 0.05 < board.land().area / (board.width * board.height) < 0.8
