"""Cheapest paths and loops over a set of routes, for scoring, validation and the bots."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from generator.games.barrakesh.rules.content import Content, Route

Node = TypeVar("Node", str, tuple[str, int])
"""A city, or a city with the laps made to reach it."""

Arrivals = dict[Node, tuple[int, Node, Route | None]]
"""For each node reached: what that cost, and the last node and route on the way."""
Steps = Callable[[Node], Iterable[tuple[Node, Route, int]]]
"""Gives each next node, the route to it and its cost."""


def cheapest_paths(
    start: Node,
    steps_from: Steps[Node],
    *,
    end: Node | None = None,
    below: float = math.inf,
) -> Arrivals[Node]:
    """Find the cheapest way from `start` to each node that costs less than `below` (Dijkstra).

    With an `end`, the search stops there, and only the path to that node is sure to be cheapest.
    """
    arrivals: Arrivals[Node] = {start: (0, start, None)}
    queue = [(0, start)]
    while queue:
        spent, here = heapq.heappop(queue)
        if here == end:
            break
        if spent > arrivals[here][0]:
            continue
        for there, route, cost in steps_from(here):
            total = spent + cost
            if total < (arrivals[there][0] if there in arrivals else below):
                arrivals[there] = total, here, route
                heapq.heappush(queue, (total, there))
    return arrivals


def steps_back(arrivals: Arrivals[Node], end: Node) -> Iterator[tuple[Node, Route]]:
    """Walk from `end` back to the start, giving each route and the node that it was taken from."""
    _, before, route = arrivals[end]
    while route:
        yield before, route
        _, before, route = arrivals[before]


class Journey(NamedTuple):
    """A path or a loop: its cities in order, and the routes between them."""

    cities: tuple[str, ...]
    routes: tuple[Route, ...]

    @property
    def pips(self) -> int:
        return sum(route.pips for route in self.routes)


class Network:
    """Some routes, such as one player's or the whole map's, to be searched."""

    def __init__(self, routes: Iterable[Route]) -> None:
        self._routes = list(routes)
        self._exits: dict[str, list[tuple[str, Route, int]]] = {}
        self._searched: dict[str, Arrivals[str]] = {}
        for route in self._routes:
            self._exits.setdefault(route.a, []).append((route.b, route, route.pips))
            self._exits.setdefault(route.b, []).append((route.a, route, route.pips))

    def serves(self, city: str) -> bool:
        """Say whether any of the routes ends at a city."""
        return city in self._exits

    def cheapest(self, start: str, end: str) -> Journey | None:
        """Find the path with the fewest pips, if any joins the two cities."""
        if start != end and not (start in self._exits and end in self._exits):
            return None
        arrivals = self._arrivals_from(start)
        if end not in arrivals:
            return None
        steps = list(steps_back(arrivals, end))[::-1]
        return Journey((*[city for city, _ in steps], end), tuple([route for _, route in steps]))

    def cheapest_loop(self) -> Journey | None:
        """B11: find the cheapest closed loop whose changes of longitude add up to a full turn.

        Seen from any city on it, that loop is two cheapest paths and one route that joins their
        ends a different number of laps apart. It must use a route that crosses longitude 0.
        """
        exits = self._exits
        # Most players' crossings lead to a dead end, and every game of a playtest is scored.
        if not any(r.laps and len(exits[r.a]) > 1 and len(exits[r.b]) > 1 for r in self._routes):
            return None
        best: tuple[int, str, Route] | None = None
        for start in dict.fromkeys(route.a for route in self._routes if route.laps):
            arrivals = self._arrivals_from(start)
            laps = _laps_to_each(arrivals)
            for route in self._routes:
                if route.a in laps and laps[route.a] + route.laps != laps[route.b]:
                    pips = arrivals[route.a][0] + route.pips + arrivals[route.b][0]
                    if best is None or pips < best[0]:
                        best = pips, start, route
        if best is None:
            return None
        _, start, route = best
        out, back = self.cheapest(start, route.a), self.cheapest(start, route.b)
        assert out is not None and back is not None
        return Journey(out.cities + back.cities[::-1], (*out.routes, route, *back.routes[::-1]))

    def _arrivals_from(self, start: str) -> Arrivals[str]:
        if start not in self._searched:
            self._searched[start] = cheapest_paths(start, lambda city: self._exits.get(city, ()))
        return self._searched[start]


def _laps_to_each(arrivals: Arrivals[str]) -> dict[str, int]:
    """Count the laps on the cheapest path to each city. Nearer cities are counted first."""
    laps: dict[str, int] = {}
    for city in sorted(arrivals, key=lambda city: arrivals[city][0]):
        _, before, route = arrivals[city]
        laps[city] = laps[before] + route.laps_from(before) if route else 0
    return laps


def way_round(content: Content) -> Journey | None:
    """Find the cheapest loop that earns the bonus, if a stash can cover one."""
    loop = Network(content.routes).cheapest_loop() if content.bonus else None
    return loop if loop and loop.pips <= content.rules.stash_pips else None
