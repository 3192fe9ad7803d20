"""B12: a player's longest route. It may pass a city again, but uses no square twice."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from generator.games.barrakesh.rules.content import Route, by_city
from generator.games.barrakesh.rules.network import Journey

# Every journey over so few squares can be tried in less time than a cleverer search needs.
_FEW = 12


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
    if len(routes) <= _FEW:
        return _walk(_best_of_all(routes, ends))
    from generator.games.barrakesh.rules.trail_search import best_trail

    return _walk(best_trail(routes, ends))


def _odd_cities(routes: Sequence[Route]) -> list[str]:
    return [city for city, own in by_city(routes).items() if len(own) % 2]


def _best_of_all(routes: Sequence[Route], starts: Sequence[str]) -> list[Route]:
    """Try every journey from each start, and give the squares of the longest."""
    exits, bit = by_city(routes), {route: 1 << n for n, route in enumerate(routes)}

    @cache
    def onward(city: str, used: int) -> tuple[int, int]:
        best = 0, used
        for route in exits[city]:
            if not used & bit[route]:
                pips, in_all = onward(route.beyond(city), used | bit[route])
                best = max(best, (pips + route.pips, in_all))
        return best

    _, used = max(onward(city, 0) for city in starts)
    return [route for route in routes if used & bit[route]]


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
