"""The longest route of a player who has 150 squares, the most that 50 trios can cover."""

import statistics
import time
from collections.abc import Callable, Hashable
from itertools import combinations, cycle
from pathlib import Path
from random import Random

from benchmarks.measuring import heading, row
from generator.games.barrakesh.rules.content import Route
from generator.games.barrakesh.rules.longest_route import longest_route

SQUARES, SEEDS = 150, 10
Pairs = list[tuple[Hashable, Hashable]]
# The Petersen graph without one city, whose neighbours were 0, 3 and 6. No way through visits all.
_KNOT = [(0, 1), (0, 2), (3, 4), (3, 5), (6, 7), (6, 8)]
_KNOT += [(1, 4), (4, 7), (7, 2), (2, 5), (5, 8), (8, 1)]


def among(cities: int, chance: Random) -> Pairs:
    """Join pairs of so many cities at random."""
    return chance.sample(list(combinations(range(cities), 2)), SQUARES)


def grid(across: int, down: int) -> Pairs:
    """Join each city of a grid to its neighbours."""
    cities = [(x, y) for x in range(across) for y in range(down)]
    return [((x, y), to) for x, y in cities for to in ((x + 1, y), (x, y + 1)) if to in cities]


def three_each(cities: int, knots: int, chance: Random) -> Pairs:
    """Give each city three routes at random, and put a knot in the place of some."""
    ends: list[Hashable] = [
        (n, way if n < knots else 0) for n in range(cities) for way in (0, 3, 6)
    ]
    chance.shuffle(ends)
    pairs = [(a, b) for a, b in zip(ends[::2], ends[1::2], strict=True) if a != b]
    return pairs + [((n, a), (n, b)) for n in range(knots) for a, b in _KNOT]


NETWORKS: dict[str, Callable[[Random], Pairs]] = {
    "18 cities, nearly all joined": lambda chance: among(18, chance),
    "75 cities, joined at random": lambda chance: among(75, chance),
    "A grid of 9 by 9": lambda _: grid(9, 9),
    "A ladder": lambda _: grid(2, 50),
    "100 cities of three routes each": lambda chance: three_each(100, 0, chance),
    "The same, with six knots made to mislead the search": lambda chance: three_each(52, 6, chance),
}


def seconds(network: Callable[[Random], Pairs], seed: int) -> float:
    """Time one search, with all squares of one pip or with 1, 2 and 3 in turn."""
    pairs = zip(network(Random(seed)), cycle((1, 2, 3) if seed % 2 else (1,)))
    routes = [Route(n, str(a), str(b), 1, "any", pips) for n, ((a, b), pips) in enumerate(pairs)]
    start = time.process_time()
    longest_route(routes)
    return time.process_time() - start


def run(_folder: Path) -> None:
    """Print the CPU time for each kind of network."""
    heading("Network", "Median", "Slowest")
    for name, network in NETWORKS.items():
        times = [seconds(network, seed) for seed in range(SEEDS)]
        row(name, f"{statistics.median(times):.2f} s", f"{max(times):.2f} s")
