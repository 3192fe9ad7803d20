"""The longest journey over squares that fall into regions with few routes between them.

Each city starts as a region, and neighbours are joined until there is one. A region need keep only
its best squares for each way in which a journey could cross its border.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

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


class Region(NamedTuple):
    """The most that a journey can have in a region, with no end there, with one and with both.

    A route inside counts twice its pips, and one that crosses the border counts them once.
    """

    inside: Squares
    border: Squares
    most: tuple[int, ...]


def best_by_regions(routes: Sequence[Route]) -> tuple[list[Route] | None, list[Region]]:
    """Give the squares of the longest journey over connected routes, unless a border is wide.

    Also give the regions that were made on the way.
    """
    bit = {route: 1 << n for n, route in enumerate(routes)}
    cities = [sum(bit[route] for route in own) for own in by_city(routes).values()]
    joins, made, longest = _joins(cities, routes), [], (0, 0)
    # The last two regions have the same border.
    regions = defaultdict[Squares, list[tuple[Best, Squares, int]]](list)
    for border in cities:
        if border.bit_count() <= _WIDEST:
            regions[border].append((_of_city(border), 0, 0))
    for one, other in joins:
        shared = {bit[route]: route.pips for route in routes if bit[route] & one & other}
        (a, in_a, whole_a), (b, in_b, whole_b) = regions[one].pop(), regions[other].pop()
        best, whole = _joined(a, b, shared)
        inside, most_whole = in_a | in_b | one & other, max(whole_a, whole_b, whole[0])
        regions[one ^ other].append((best, inside, most_whole))
        longest = max(longest, whole)
        leaving = {bit[route]: route.pips for route in routes if bit[route] & (one ^ other)}
        most = [0, 0, 2 * most_whole]
        for (groups, ends), (pips, _) in best.items():
            used = sum(groups)
            most[ends] = max(most[ends], 2 * pips + sum(p for r, p in leaving.items() if r & used))
        made.append(Region(inside, one ^ other, tuple(most)))
    if len(joins) < len(cities) - 1:
        return None, made
    return [route for route in routes if longest[1] & bit[route]], made


def _joins(cities: list[Squares], routes: Sequence[Route]) -> list[tuple[Squares, Squares]]:
    """Order the joins so that borders stay narrow. Cities on a short loop are joined early."""
    loops = [_shortest_loop(route, routes) for route in routes]
    sides = {n: [city for city in cities if city >> n & 1] for n in range(len(routes))}

    def urgency(n: int) -> tuple[bool, int, int]:
        one, other = sides[n]
        width = (one ^ other).bit_count()
        widens = width > max(one.bit_count(), other.bit_count())
        return widens, loops[n], width

    joins = []
    while sides:
        narrow = [
            n for n, (a, b) in sides.items() if max(map(int.bit_count, (a, b, a ^ b))) <= _WIDEST
        ]
        if not narrow:
            break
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
