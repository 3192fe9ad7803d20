"""The errors and warnings of a map."""

import networkx
import pytest

import generator
from generator.packs.loading import open_pack
from tests.support.examples import RING, ring, rules_of
from tests.support.maps import bundled_map, generated_map


def edited(old, new):
    assert old in RING
    return RING.replace(old, new, 1)


def with_routes(*lines):
    return edited("goals:", "".join(f"  - {line}\n" for line in lines) + "goals:")


SAME = "{between: [Birch, Ash], cost: 13, suit: diamonds}"
ERRORS = [
    (edited("cost: 13", "cots: 13"), "key.unknown", 10, 'did you mean "cost"'),
    (edited(", suit: diamonds", ""), "key.missing", 10, '"suit"'),
    (edited(", lon: 10}", "}"), "key.missing", 5, '"lon"'),
    (edited("cost: 13", "cost: 13, Cost: 14"), "key.repeated", 10, "keep one"),
    (edited("cost: 13", "cost: lots"), "value.type", 10, "whole number"),
    (edited("cost: 13", "cost: 0"), "value.range", 10, "from 1"),
    (edited("lat: 10", "lat: 91"), "value.range", 6, "-90 to 90"),
    (edited("diamonds", "diamnods"), "value.choice", 10, 'did you mean "diamonds"'),
    (edited("[Ash, Birch], p", "[Ash], p"), "value.length", 15, "two cities"),
    (edited("[Ash, Birch]", "[Ash, Brich]"), "city.unknown", 10, 'did you mean "Birch"'),
    (edited("routes:", "  - {name: ASH, lat: 1, lon: 1}\nroutes:"), "city.repeated", 9, "line 5"),
    (edited("lat: 0, lon: 10", "x: 1, y: 2"), "city.coordinates", 5, "wraps: false"),
    (with_routes("{between: [Ash, ash], cost: 1, suit: any}"), "route.same-city", 14, "different"),
    (with_routes(SAME, SAME), "route.tripled", 15, "line 10 and line 14"),
    (with_routes("{between: [Ash, Cedar], cost: 9, suit: any}"), "route.heading", 14, "east"),
    (edited("cost: 13", "cost: 136"), "route.unpayable", 10, "135"),
    (edited("cost: 13", "cost: 31") + "rules: {trios: 1}", "route.uncoverable", 10, "30 or less"),
    (RING + "  - {between: [Ash, Ash], points: 1}", "goal.same-city", 21, "different"),
    (RING + "  - {between: [Birch, Ash], points: 1}", "goal.repeated", 21, "line 15"),
    (edited("  - {between: [Ash, Cedar], points: 6}\n", ""), "goals.too-few", 14, "add 1"),
    (
        edited("routes:", "  - {name: Elm, lat: 1, lon: 1}\nroutes:")
        + "  - {between: [Elm, Ash], points: 1}",
        "goal.unreachable",
        22,
        "add a route",
    ),
    (edited("format: 1", "format: 2"), "pack.format", 1, "upgrade"),
    (edited("barrakesh", "barakesh"), "game.unknown", 2, 'did you mean "barrakesh"'),
    (RING + "rules: {anchor: spent}", "value.choice", 21, "held or paid"),
    (RING + "terrain: [{kind: sea}]", "terrain.incomplete", 21, '"points"'),
]


@pytest.mark.parametrize(("text", "rule", "line", "words"), ERRORS, ids=[e[1] for e in ERRORS])
def test_each_error_is_reported_once_with_its_line_and_remedy(write, text, rule, line, words):
    result = generator.validate(write(text))
    (problem,) = [p for p in result.problems if p.severity == "error"]
    assert (problem.rule, problem.line, result.valid, result.pack) == (rule, line, False, None)
    assert words in problem.message


def test_faults_of_every_stage_come_in_one_run(write):
    text = edited("[Ash, Birch], cost: 13", "[Ash, Brich], cost: x, cost: y")
    text = text.replace("lat: -10", "lat: 100").replace("cost: 14", "cost: 140")
    text += "  - {between: [Cedar, Ash], points: 0}\ncolour: red\n"
    result = generator.validate(write(text.replace("points: 5", "points: 50")))
    assert sorted(rules_of(result)) == [
        "city.unknown",
        "goal.repeated",
        "key.repeated",
        "key.unknown",
        "route.unpayable",
        "value.range",
        "value.range",
        "value.type",
    ]
    assert "goal.overvalued" in rules_of(result, "warning")


def test_the_dearest_square_and_a_half_turn_with_a_heading_are_valid(write):
    assert generator.validate(write(ring(("Ash", "Cedar", 135, "♦", "West")))).valid


def change(path, value):
    def apply(pack):
        *steps, last = path
        for step in steps:
            pack = pack[step]
        pack[last] = value(pack[last]) if callable(value) else value

    return apply


@pytest.mark.parametrize(
    ("rule", "edit"),
    [
        ("goal.overvalued", change(["goals", 0, "points"], 20)),
        ("goal.undervalued", change(["goals", -1, "points"], 2)),
        ("goal.beyond-stash", change(["rules", "trios"], 1)),
        ("goals.few-for-four", change(["goals"], lambda goals: goals[:11])),
        ("routes.few-pips", change(["rules", "trios"], 8)),
        ("map.no-way-round", change(["rules", "trios"], 3)),
        ("routes.suit-demand", change(["routes"], lambda rs: [r | {"suit": "H"} for r in rs])),
        ("city.no-route", change(["cities"], lambda cs: [*cs, {"name": "X", "lat": 0, "lon": 0}])),
    ],
)
def test_each_warning_passes_unless_strict(write, rule, edit):
    pack = bundled_map()
    edit(pack)
    result = generator.validate(write(pack))
    assert result.valid
    assert rule in rules_of(result, "warning")
    assert all(problem.line for problem in result.problems)
    assert not generator.validate(write(pack), strict=True).valid


def test_an_open_line_has_no_way_round_but_a_region_needs_none(write):
    pack = ring()
    del pack["routes"][0]
    assert "map.no-way-round" in rules_of(generator.validate(write(pack)), "warning")
    pack["map"] = {"wraps": False}
    assert "map.no-way-round" not in rules_of(generator.validate(write(pack)), "warning")


def test_a_heading_on_a_regional_map_is_doubtful(write):
    pack = ring(("Ash", "Birch", 4, "C", "west"), map={"wraps": False})
    assert "route.idle-heading" in rules_of(generator.validate(write(pack)), "warning")


def test_terrain_takes_degrees_as_cities_do(write):
    pack = generator.load_pack(
        write(ring(terrain=[{"kind": "crater", "at": ["24S", "10W"], "size": 3}]))
    )
    assert open_pack(pack).content.terrain[0].at == (-24, -10)


@pytest.mark.parametrize("seed", range(6))
def test_cheapest_pips_agree_with_networkx(write, seed):
    pack = generated_map(seed, crossings=4)
    graph = networkx.MultiGraph()
    for route in pack["routes"]:
        graph.add_edge(*route["between"], pips=(route["cost"] + 4) // 5)
    goals = generator.validate(write(pack)).to_json()["goals"]
    assert [goal["cheapest_pips"] for goal in goals] == [
        networkx.shortest_path_length(graph, *goal["between"], "pips") for goal in pack["goals"]
    ]
