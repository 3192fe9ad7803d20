"""Paths and loops over a set of routes."""

import heapq
from collections.abc import Iterable
from typing import NamedTuple

from generator.games.barrakesh.content import Route


class Journey(NamedTuple):
    cities: tuple[str, ...]
    routes: tuple[Route, ...]

    @property
    def pips(self) -> int:
        return sum(route.pips for route in self.routes)


class _Arrival(NamedTuple):
    pips: int
    laps: int
    came_from: str
    route: Route | None


class Network:
    def __init__(self, routes: Iterable[Route]) -> None:
        self._routes = list(routes)
        self._exits: dict[str, list[tuple[str, Route]]] = {}
        self._trees: dict[str, dict[str, _Arrival]] = {}
        for route in self._routes:
            self._exits.setdefault(route.a, []).append((route.b, route))
            self._exits.setdefault(route.b, []).append((route.a, route))

    def serves(self, city: str) -> bool:
        return city in self._exits

    def cheapest(self, start: str, end: str) -> Journey | None:
        """The path with the fewest pips, if any joins the two."""
        tree = self._tree(start)
        if end not in tree:
            return None
        cities, routes = [end], []
        while (arrival := tree[cities[-1]]).route:
            routes.append(arrival.route)
            cities.append(arrival.came_from)
        return Journey(tuple(reversed(cities)), tuple(reversed(routes)))

    def cheapest_loop(self) -> Journey | None:
        """B11: the cheapest closed loop whose changes of longitude add up to a full turn or more.

        Seen from any city on it, that loop is two cheapest paths and one route that joins their
        ends a different number of laps apart. It must use a route that crosses longitude 0.
        """
        best: tuple[int, str, Route] | None = None
        for start in dict.fromkeys(route.a for route in self._routes if route.laps):
            tree = self._tree(start)
            for route in self._routes:
                if route.a in tree and tree[route.a].laps + route.laps != tree[route.b].laps:
                    pips = tree[route.a].pips + route.pips + tree[route.b].pips
                    if best is None or pips < best[0]:
                        best = pips, start, route
        if best is None:
            return None
        _, start, route = best
        out, back = self.cheapest(start, route.a), self.cheapest(start, route.b)
        assert out is not None and back is not None
        return Journey(out.cities + back.cities[::-1], (*out.routes, route, *back.routes[::-1]))

    def _tree(self, start: str) -> dict[str, _Arrival]:
        if start in self._trees:
            return self._trees[start]
        tree = self._trees[start] = {start: _Arrival(0, 0, start, None)}
        queue = [(0, start)]
        while queue:
            pips, city = heapq.heappop(queue)
            if pips > tree[city].pips:
                continue
            for neighbour, route in self._exits.get(city, ()):
                total = pips + route.pips
                if neighbour not in tree or total < tree[neighbour].pips:
                    laps = tree[city].laps + route.laps_from(city)
                    tree[neighbour] = _Arrival(total, laps, city, route)
                    heapq.heappush(queue, (total, neighbour))
        return tree
