"""Railways, and ferries where they cross open water."""

import numpy as np
import pytest
import shapely

from generator.games.barrakesh.print.ferries import stretches
from tests.support.economies import sweep
from tests.support.examples import islands


def dashed(board, ends):
    """Join the board's dashed paths whose dashes have these `ends`: sleepers are cut square."""
    paths = (
        path
        for path in board.root.findall("{*}path[@stroke-dasharray]")
        if path.get("stroke-linecap", "butt") == ends
    )
    runs = [run for path in paths for run in path.get("d").split("M")[1:]]
    numbers = (run.replace("L", " ").replace("C", " ").split() for run in runs)
    return shapely.MultiLineString([np.array(each, float).reshape(-1, 2) for each in numbers])


@pytest.mark.parametrize(
    "options", sweep([{"theme": "poster"}, {}, {"theme": "night"}, {"ink": "low"}])
)
def test_track_keeps_to_land_and_a_ferry_crosses_the_sea(draw, options):
    board, _ = draw(islands(), formats=["svg"], **options)
    land, track, ferry = board.land(), dashed(board, "butt"), dashed(board, "round")
    (crossing,) = (line for (name, _), line in board.lines.items() if "Ash - Cove" in name)
    assert board.collisions() == []
    assert track.length > 100
    assert land.buffer(1).contains(track)
    assert not land.buffer(-1).intersects(ferry)
    assert ferry.buffer(1).contains(crossing.difference(land))
    assert len(board.root.findall("{*}g[@class='ferry']")) == 1


@pytest.mark.parametrize(
    "keys", sweep([{"map": {"wraps": False, "y": "down", "name": "Mars"}}, {"terrain": []}])
)
def test_there_is_no_ferry_on_mars_or_on_a_map_without_land(draw, keys):
    board, _ = draw(islands(**keys), formats=["svg"])
    assert dashed(board, "round").is_empty
    assert dashed(board, "butt").length > 100


CANALS = {"route": "canal", "routes": "canals"}


@pytest.mark.parametrize(
    ("words", "style", "has_rails"),
    sweep(
        [(CANALS, {}, False), ({}, {"lines": "plain"}, False), (CANALS, {"lines": "rails"}, True)]
    ),
)
def test_canals_have_no_sleepers_or_ferries_unless_their_theme_asks(
    draw, write, words, style, has_rails
):
    write({"based on": "poster", "style": style}, "pack/templates/themes/own.yaml")
    pack = write(islands(words=words, theme="own"), "pack/game.yaml").parent
    board, _ = draw(pack, formats=["svg"])
    assert len(board.lines) == 3
    assert [dashed(board, ends).length > 0 for ends in ("butt", "round")] == [has_rails] * 2


@pytest.mark.parametrize(
    ("waters", "ferries"),
    [
        pytest.param([(30, -50, 70, 50)], [(30, 70)], id="a strait"),
        pytest.param([(48, -50, 52, 50)], [], id="a bridge"),
        pytest.param([(20, -1, 80, 50)], [], id="a graze of the coast"),
        pytest.param([(20, -50, 48, 50), (52, -50, 80, 50)], [(20, 80)], id="an islet"),
        pytest.param([(20, -50, 40, 50), (60, -50, 80, 50)], [(20, 40), (60, 80)], id="an island"),
        pytest.param([(4, -50, 200, 50)], [(0, 100)], id="from a port"),
    ],
)
def test_only_open_water_takes_a_ferry(waters, ferries):
    water = shapely.union_all([shapely.box(*each) for each in waters])
    parts = stretches((((0, 0), (30, 0), (70, 0), (100, 0)),), water, water.boundary)
    found = [(each.points[0][0], each.points[-1][0]) for each in parts if each.is_ferry]
    assert found == [pytest.approx(each, abs=0.6) for each in ferries]
