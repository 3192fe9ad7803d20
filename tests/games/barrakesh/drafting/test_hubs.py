"""A drafted network knows which of its towns matter."""

from collections import Counter
from random import Random
from statistics import fmean

import networkx
import numpy as np
import pytest
import shapely

import generator
from generator.games.barrakesh.drafting.hubs import standings
from generator.games.barrakesh.drafting.route_choice import drafted_pairs
from generator.games.barrakesh.drafting.ways import Ways
from generator.maps.geography.plane import Plane
from tests.support.drafts import values_of


def scattered(chance, columns=5, rows=5):
    return np.array(
        [
            (100 * x + chance.uniform(-32, 32), 100 * y + chance.uniform(-32, 32))
            for x in range(columns)
            for y in range(rows)
        ]
    )


def network(towns, populations, chance):
    return drafted_pairs(Ways(Plane(), towns, None), standings(populations), [], chance)


@pytest.mark.parametrize("seed", range(6))
def test_hubs_have_the_lines_and_the_doubles_and_villages_have_few(seed):
    chance = Random(seed)
    towns, ranks = scattered(chance), chance.sample(range(25), 25)
    pairs = network(towns, [900_000 // (1 + rank) ** 1.3 for rank in ranks], chance)
    assert networkx.is_connected(graph := networkx.Graph(pairs)) and len(graph) == 25
    assert shapely.MultiLineString([towns[list(pair)] for pair in set(pairs)]).is_simple
    lines = Counter(ranks[town] for pair in pairs for town in pair)
    doubles = [{ranks[a], ranks[b]} for a, b in set(pairs) if pairs.count((a, b)) == 2]
    hubs, villages = range(5), range(17, 25)
    assert lines.most_common(1)[0][0] in hubs
    assert fmean(lines[n] for n in hubs) > 2 * fmean(lines[n] for n in villages)
    assert sum(min(ends) in hubs for ends in doubles) >= 0.7 * len(doubles) > 0
    assert all(sum(n in ends for ends in doubles) <= 1 for n in villages)


@pytest.mark.parametrize("seed", range(6))
def test_two_hubs_that_are_near_are_joined(seed):
    chance = Random(seed)
    towns, populations = scattered(chance), [1000] * 25
    # They face each other across the middle of four towns, where no route is otherwise needed.
    towns[[6, 7, 11, 12]] = (100, 100), (95, 205), (205, 95), (200, 200)
    populations[6] = populations[12] = 500_000
    assert (6, 12) in network(towns, populations, chance)


def test_hubs_in_one_spot_do_not_hold_up_the_draft():
    towns = scattered(Random(0))
    towns[[7, 13]] = towns[[6, 12]]
    populations = [500_000 if n in (6, 7, 12, 13, 18) else 1000 for n in range(25)]
    assert networkx.is_connected(networkx.Graph(network(towns, populations, Random(0))))


@pytest.mark.parametrize(
    "columns, rows, tuning",
    [(13, 2, ["--no-tune"]), pytest.param(13, 2, [], marks=pytest.mark.long)],
)
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.long)])
def test_every_listed_town_is_on_a_goal(draft, write, columns, rows, tuning, seed):
    towns = [*scattered(Random(seed), columns, rows).round(), (-500, 0), (1800, 400)]
    text = "".join(f"Town {n},{x},{y}\n" for n, (x, y) in enumerate(towns))
    assert draft("mine", "--from", write(f"name,x,y\n{text}", "towns.csv"), *tuning).status == 0
    pack = values_of("mine")
    assert {end for goal in pack["goals"] for end in goal["between"]} == {
        city["name"] for city in pack["cities"]
    }
    assert len(pack["goals"]) == 22


@pytest.mark.parametrize(
    "cells, read",
    [
        (["1200000", '"48,000"', "3 500", "2.400"], [1_200_000, 48_000, 3500, 2400]),
        (["1200000", "", "0", "12"], [1_200_000, None, 0, 12]),
        (["c. 2 million", "48000", "#REF!", "1.5"], [None] * 4),
    ],
)
def test_a_column_of_populations_is_read_unless_it_holds_notes(tmp_path, cells, read):
    folder = tmp_path / "mine"
    generator.new_pack(folder, blank=True, tables="csv")
    lines = (folder / "cities.csv").read_text("utf-8-sig").splitlines()
    rows = zip(lines, ["Population", *cells], strict=True)
    (folder / "cities.csv").write_text("".join(f"{a},{b}\n" for a, b in rows), "utf-8")
    assert [city.population for city in generator.load_pack(folder).content.cities] == read
