"""The longest journey over squares that fall into regions with few routes between them.

Each city starts as a region, and neighbours are joined until there is one. A region need keep only
its best squares for each way in which a journey could cross its border.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_

from generator.games.barrakesh.rules.content import Route, by_city
from generator.games.barrakesh.rules.network import Network

Squares = int
"""A bit for each route. A region is known by its border, which is those that leave it."""
Crossing = tuple[frozenset[Squares], int]
"""The border's routes that are used, grouped as they connect inside; and the ends inside."""
Best = dict[Crossing, tuple[int, Squares]]
"""For each crossing, the most pips inside a region, and their squares."""

# A wider border has too many crossings.
_WIDEST = 7


def best_by_regions(routes: Sequence[Route]) -> list[Route] | None:
    """Give the squares of the longest journey over connected routes, unless a border is wide."""
    bit = {route: 1 << n for n, route in enumerate(routes)}
    cities = [sum(bit[route] for route in own) for own in by_city(routes).values()]
    if (joins := _joins(cities, routes)) is None:
        return None
    # The last two regions have the same border.
    regions, longest = defaultdict[Squares, list[Best]](list), (0, 0)
    for border in cities:
        regions[border].append(_of_city(border))
    for one, other in joins:
        shared = {bit[route]: route.pips for route in routes if bit[route] & one & other}
        best, whole = _joined(regions[one].pop(), regions[other].pop(), shared)
        regions[one ^ other].append(best)
        longest = max(longest, whole)
    return [route for route in routes if longest[1] & bit[route]]


def _joins(cities: list[Squares], routes: Sequence[Route]) -> list[tuple[Squares, Squares]] | None:
    """Order the joins so that borders stay narrow. Cities on a short loop are joined early."""
    if max(map(int.bit_count, cities)) > _WIDEST:
        return None
    loops = [_shortest_loop(route, routes) for route in routes]
    sides = {n: [city for city in cities if city >> n & 1] for n in range(len(routes))}

    def urgency(n: int) -> tuple[bool, int, int]:
        one, other = sides[n]
        width = (one ^ other).bit_count()
        widens = width > max(one.bit_count(), other.bit_count())
        return widens, loops[n], width

    joins = []
    while sides:
        narrow = [n for n, (a, b) in sides.items() if (a ^ b).bit_count() <= _WIDEST]
        if not narrow:
            return None
        one, other = sides[min(narrow, key=urgency)]
        joins.append((one, other))
        sides = {
            n: [one ^ other if side in (one, other) else side for side in pair]
            for n, pair in sides.items()
            if not (one & other) >> n & 1
        }
    return joins


def _shortest_loop(route: Route, routes: Sequence[Route]) -> int:
    way = Network(each for each in routes if each is not route).cheapest(route.a, route.b)
    return len(way.routes) if way else len(routes)


def _of_city(border: Squares) -> Best:
    """List the ways through a city. A journey ends there only when it has used every square."""
    best: Best = {(frozenset(), 0): (0, 0)}
    used = border
    while used:
        if used == border or used.bit_count() % 2 == 0:
            best[frozenset([used]), used.bit_count() % 2] = 0, 0
        used = (used - 1) & border
    return best


def _joined(one: Best, other: Best, shared: dict[Squares, int]) -> tuple[Best, tuple[int, Squares]]:
    """Join two regions across routes with these pips. Also give the best journey that is whole."""
    between, fitting = sum(shared), defaultdict(list)
    for (groups, ends), (pips, squares) in other.items():
        used = sum(groups) & between
        pips += sum(own for route, own in shared.items() if route & used)
        fitting[used].append((groups, ends, pips, squares | used))
    best: Best = {}
    whole = 0, 0
    for (groups, ends), (pips, squares) in one.items():
        for more_groups, more_ends, more_pips, more_squares in fitting[sum(groups) & between]:
            if ends + more_ends > 2:
                continue
            joined = list(groups)
            for group in more_groups:
                touching = [each for each in joined if each & group]
                joined = [each for each in joined if not each & group]
                joined.append(reduce(or_, touching, group))
            left = frozenset([group & ~between for group in joined])
            found = pips + more_pips, squares | more_squares
            if 0 not in left:
                crossing = left, ends + more_ends
                best[crossing] = max(found, best.get(crossing, found))
            elif len(joined) == 1:
                whole = max(whole, found)
    return best, whole
