"""A planner's geography: which free squares would join a goal, or close a loop."""

from collections.abc import Container, Iterable
from functools import lru_cache

from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.network import Node, Steps, cheapest_paths, steps_back

Exits = dict[str, list[tuple[str, Route, int, int]]]
"""From each city: the next city, the route, its laps that way, and its weight in a search."""
Way = list[Route]

# Among ways of equal pips, the one that costs fewer cards is better.
_PIP_WEIGHT = 10_000


@lru_cache(maxsize=8)
def exits_of(content: Content) -> Exits:
    """List the routes out of each city, once for all the games on a map."""
    exits: Exits = {city.name: [] for city in content.cities}
    for route in content.routes:
        weight = route.pips * _PIP_WEIGHT + route.cost
        exits[route.a].append((route.b, route, route.laps, weight))
        exits[route.b].append((route.a, route, -route.laps, weight))
    return exits


def pips(routes: Iterable[Route]) -> int:
    """Add up the pips that these squares take."""
    return sum([route.pips for route in routes])


class Router:
    """Ways over the routes that are `open`, on which those `in_hand` cost nothing."""

    def __init__(
        self, exits: Exits, open_routes: Container[Route], in_hand: Iterable[Route]
    ) -> None:
        self._exits, self._open = exits, open_routes
        self.in_hand = dict.fromkeys(in_hand)

    def joining(self, goal: Goal, budget: int) -> Way | None:
        """Find the squares that would join a goal most cheaply, within `budget` pips."""
        exits, open_routes, in_hand = self._exits, self._open, self.in_hand

        def steps_from(here: str) -> list[tuple[str, Route, int]]:
            return [
                (city, route, 0 if route in in_hand else weight)
                for city, route, _, weight in exits[here]
                if route in open_routes or route in in_hand
            ]

        return self._needed(goal.a, goal.b, steps_from, budget)

    def circling(self, starts: Iterable[str], budget: int) -> Way | None:
        """Find the squares that would most cheaply close a loop through one of `starts`."""
        exits, open_routes, in_hand = self._exits, self._open, self.in_hand

        def steps_from(here: tuple[str, int]) -> list[tuple[tuple[str, int], Route, int]]:
            return [
                ((city, here[1] + laps), route, 0 if route in in_hand else weight)
                for city, route, laps, weight in exits[here[0]]
                if -1 <= here[1] + laps <= 2 and (route in open_routes or route in in_hand)
            ]

        best = None
        for city in starts:
            if (way := self._needed((city, 0), (city, 1), steps_from, budget)) is not None:
                best, budget = way, pips(way) - 1
        return best

    def _needed(self, start: Node, end: Node, steps_from: Steps[Node], budget: int) -> Way | None:
        """Find the squares that the cheapest way still needs, within `budget` pips."""
        arrivals = cheapest_paths(start, steps_from, end=end, below=(budget + 1) * _PIP_WEIGHT)
        if end not in arrivals:
            return None
        return [route for _, route in steps_back(arrivals, end) if route not in self.in_hand]
