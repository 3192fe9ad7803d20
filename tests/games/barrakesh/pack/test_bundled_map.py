"""What the map that ships must be."""

from collections import Counter
from statistics import correlation

import networkx
import pytest

import generator
from tests.support.maps import apart, bundled_map

PACK = bundled_map()
CITIES = {city["name"]: city for city in PACK["cities"]}
ROUTES = PACK["routes"]


def pips(route):
    return (route["cost"] + 4) // 5


def test_it_has_no_problem_at_all():
    assert generator.validate("barrakesh").problems == ()


def test_the_named_cities_are_there_and_the_real_ones_in_place():
    assert {"Barrakesh", "Kushat", "Valkis", "Tarak", "Varnal", "Deuteronomy"} < CITIES.keys()
    true = {
        "Eridania": (-45, 140),
        "Electris": (-45, 170),
        "Thyle": (-70, 180),
        "Argyre": (-45, 335),
    }
    for name, (lat, lon) in true.items():
        assert apart(CITIES[name], {"lat": lat, "lon": lon}) < 6
    assert CITIES["Helium"]["lat"] == -30
    assert len(CITIES) >= 16


def test_there_is_room_for_four_stashes():
    doubles = Counter(frozenset(route["between"]) for route in ROUTES)
    assert len(ROUTES) >= 40
    assert sum(map(pips, ROUTES)) >= 140
    assert list(doubles.values()).count(2) >= 3


def test_costs_grow_with_distance_and_suits_are_even():
    costs = [route["cost"] for route in ROUTES]
    lengths = [apart(*(CITIES[name] for name in route["between"])) for route in ROUTES]
    assert (min(costs), max(costs)) == (4, 25)
    assert correlation(costs, lengths) > 0.7
    demand = Counter()
    for route in ROUTES:
        demand[route["suit"]] += route["cost"]
    assert demand.pop("any") > 0
    assert max(demand.values()) < 1.2 * min(demand.values())


@pytest.mark.parametrize("price", [(13, "diamonds"), (21, "spades")])
def test_the_squares_of_the_rules_examples_exist(price):
    assert price in [(route["cost"], route["suit"]) for route in ROUTES]


def test_there_are_separate_ways_round_and_none_is_cheap():
    graph = networkx.Graph()
    for route in sorted(ROUTES, key=pips, reverse=True):
        graph.add_edge(*route["between"], pips=pips(route))
    loops = {}
    for cycle in networkx.simple_cycles(graph):
        steps = list(zip(cycle, cycle[1:] + cycle[:1], strict=True))
        if sum((CITIES[b]["lon"] - CITIES[a]["lon"] + 180) % 360 - 180 for a, b in steps):
            loops[frozenset(cycle)] = sum(graph.edges[step]["pips"] for step in steps)
    affordable = [cities for cities, cost in loops.items() if cost <= 30]
    assert min(loops.values()) >= 18
    assert any(a.isdisjoint(b) for a in affordable for b in affordable)


def test_goals_are_short_and_long_fairly_priced_and_use_every_city():
    goals = generator.validate().to_json()["goals"]
    points = [goal["points"] for goal in goals]
    assert len(goals) == 18
    assert min(points) <= 5 and max(points) >= 12
    assert all(abs(goal["points"] - goal["cheapest_pips"]) <= 2 for goal in goals)
    assert {city for goal in goals for city in goal["between"]} == CITIES.keys()
