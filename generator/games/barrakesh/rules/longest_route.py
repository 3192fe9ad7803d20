"""B12: a player's longest route. It may pass a city again, but uses no square twice."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from generator.games.barrakesh.rules.content import Route, by_city
from generator.games.barrakesh.rules.network import Journey
from generator.games.barrakesh.rules.trail_regions import best_by_regions


def longest_route(routes: Iterable[Route]) -> Journey:
    """Find the journey with the most pips over these squares. It is empty if there are none."""
    parts = _connected_parts(sorted(routes, key=lambda route: route.index))
    return max(map(_longest_in, parts), key=lambda way: way.pips, default=Journey((), ()))


def _connected_parts(routes: Sequence[Route]) -> Iterator[tuple[Route, ...]]:
    unvisited = by_city(routes)
    while unvisited:
        cities, part = [next(iter(unvisited))], set()
        for city in cities:
            for route in unvisited.pop(city, ()):
                part.add(route)
                cities += route.a, route.b
        yield tuple(route for route in routes if route in part)


@lru_cache(maxsize=1024)
def _longest_in(routes: tuple[Route, ...]) -> Journey:
    """Find the longest journey over squares that are all connected.

    A longest journey has used every square at its two ends, or it could go on. So unless it uses
    them all, it runs between two cities that have an odd number.
    """
    ends = _odd_cities(routes)
    if len(ends) <= 2:
        return _walk(routes)
    # Both searches are exact, and each is quick on the networks that the other is slow on.
    found, regions = best_by_regions(routes)
    if found:
        return _walk(found)
    from generator.games.barrakesh.rules.trail_cuts import best_by_cuts

    return _walk(best_by_cuts(routes, ends, regions))


def _odd_cities(routes: Sequence[Route]) -> list[str]:
    return [city for city, own in by_city(routes).items() if len(own) % 2]


def _walk(routes: Sequence[Route]) -> Journey:
    """Order squares that one journey can use all of (Hierholzer)."""
    exits, unused = by_city(routes), set(routes)
    start = (_odd_cities(routes) or [routes[0].a])[-1]
    ahead: list[tuple[str, Route | None]] = [(start, None)]
    done = []
    while ahead:
        city = ahead[-1][0]
        if route := next((each for each in exits[city] if each in unused), None):
            unused.remove(route)
            ahead.append((route.beyond(city), route))
        else:
            done.append(ahead.pop())
    return Journey(tuple(city for city, _ in done), tuple(route for _, route in done if route))
