"""A draft never puts other land, or none, in the place of the user's own."""

import json

import pytest
import shapely

import generator
from tests.support.drafts import terrain_of
from tests.support.examples import RING

TOWNS = [(-130 + n % 4, -40 + n // 4) for n in range(8)]
"""They are in the Pacific, far from any land."""
HALF = shapely.box(-131, -41, -128.5, -38)


def feature(shape, **properties):
    return {"properties": properties, "geometry": shapely.geometry.mapping(shape)}


def towns_and(*features):
    towns = (feature(shapely.Point(at), name=f"Port {n}") for n, at in enumerate(TOWNS))
    return json.dumps({"type": "FeatureCollection", "features": [*towns, *features]})


def refusal(gen, *sources):
    run = gen("new", "out", "--json", *(part for each in sources for part in ("--from", each)))
    (problem,) = json.loads(run.out)["problems"]
    assert run.status == 1
    return problem


def test_an_outline_under_half_the_towns_is_not_replaced_by_an_invented_island(gen, write):
    problem = refusal(gen, str(write(towns_and(feature(HALF)), "map.geojson")))
    assert problem["rule"] == "source.terrain" and "4 of the 8 towns" in problem["message"]


@pytest.mark.long
def test_once_it_is_called_land_it_is_the_only_land(gen, write):
    write(towns_and(feature(HALF, kind="land")), "map.geojson")
    assert gen("new", "out", "--from", "map.geojson").status == 0
    (land,) = terrain_of("out", "land")
    assert land.equals(HALF) and generator.validate("out").valid


def test_terrain_is_not_dropped_for_a_pack_that_has_its_own(gen, write):
    pack = write(RING + "terrain: [{kind: crater, at: [1, 2], size: 3}]", "ring/game.yaml").parent
    more = write(towns_and(feature(HALF, kind="lake")), "map.geojson")
    assert refusal(gen, str(pack), str(more))["rule"] == "source.terrain"


@pytest.mark.long
def test_a_kml_file_has_the_limit_on_features(gen, write):
    write("<kml>" + "<Placemark/>" * 100_001 + "</kml>", "map.kml")
    assert refusal(gen, "map.kml")["rule"] == "limit.features"
