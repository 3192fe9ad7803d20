"""The search for cheapest paths, which scoring, validation and the bots all use."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from generator.games.barrakesh.rules.content import Route

Node = TypeVar("Node", str, tuple[str, int])
"""A city, or a city with the laps made to reach it."""

Arrivals = dict[Node, tuple[int, Node, Route | None]]
"""For each node reached: what that cost, and the last node and route on the way."""


def cheapest_paths(
    start: Node,
    steps_from: Callable[[Node], Iterable[tuple[Node, Route, int]]],
    *,
    end: Node | None = None,
    below: float = math.inf,
) -> Arrivals[Node]:
    """Find the cheapest way from `start` to each node that costs less than `below` (Dijkstra).

    `steps_from` gives each next node, the route to it and its cost. With an `end`, the search
    stops there, and only the path to that node is sure to be the cheapest.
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
