"""The longest route is exact, on small networks and on the largest that a stash can cover."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from random import Random

import networkx as nx
import pytest

from generator.games.barrakesh.rules import trail_regions
from generator.games.barrakesh.rules.content import Route, by_city
from generator.games.barrakesh.rules.longest_route import longest_route
from tests.support.economies import sweep


def squares(pairs, pips=lambda: 1):
    return [Route(n, str(a), str(b), 1, "any", pips()) for n, (a, b) in enumerate(pairs)]


def length(routes):
    """Find the longest route's pips, once it is seen to be a real journey."""
    way = longest_route(routes)
    assert len(set(way.routes)) == len(way.routes) and set(way.routes) <= set(routes)
    assert [route.ends for route in way.routes] == [set(step) for step in pairwise(way.cities)]
    return way.pips


def by_trying_all(routes):
    @cache
    def onward(city, left):
        steps = (r for r in left if city in r.ends)
        return max((r.pips + onward(r.beyond(city), left - {r}) for r in steps), default=0)

    return max(onward(city, frozenset(routes)) for city in by_city(routes))


@pytest.mark.parametrize("widest", [0, 4, trail_regions._WIDEST])
@pytest.mark.parametrize("seed", sweep(range(10)))
def test_it_agrees_with_trying_every_journey(monkeypatch, seed, widest):
    monkeypatch.setattr(trail_regions, "_WIDEST", widest)
    chance = Random(seed)
    for _ in range(40):
        pairs = list(combinations(range(chance.randint(4, 10)), 2)) * 2
        routes = squares(chance.sample(pairs, chance.randint(1, 12)), lambda: chance.randint(1, 5))
        assert length(routes) == by_trying_all(routes)


@pytest.mark.parametrize(
    ("network", "pips"),
    [
        # All but a square for each two cities with an odd number, of which two may be the ends.
        (nx.complete_graph(16), 120 - 7),
        (nx.grid_2d_graph(9, 9), 144 - 14),
        (nx.star_graph(150), 2),
        (nx.balanced_tree(2, 6), 12),
        # Every city once, and two of them twice.
        (nx.circular_ladder_graph(50), 101),
        (nx.petersen_graph(), 11),
    ],
)
def test_networks_whose_answer_is_known(network, pips):
    assert length(squares(network.edges)) == pips


@pytest.mark.parametrize("seed", sweep(range(30)))
def test_both_searches_agree_on_a_full_stash_of_fifty_trios(monkeypatch, seed):
    chance = Random(seed)
    pairs = [(n, chance.randrange(max(0, n - 4), n)) for n in range(1, 100)]
    pairs += [(n, n + chance.randint(1, 4)) for n in chance.sample(range(95), 51)]
    routes = squares(pairs, lambda: chance.randint(1, 3))
    found = set()
    # By regions alone, by cuts with what small regions allow, and by cuts alone.
    for widest in (150, 4, 0):
        monkeypatch.setattr(trail_regions, "_WIDEST", widest)
        found.add(length([replace(route) for route in routes]))
    assert len(found) == 1
