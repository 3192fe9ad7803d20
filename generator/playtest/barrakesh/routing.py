"""A planner's geography: which free squares would join a goal, or close a loop."""

import heapq
from collections.abc import Container, Iterable

from generator.games.barrakesh.content import Content, Goal, Route

Exits = dict[str, list[tuple[str, Route, int]]]
Way = list[Route]

# Among ways of equal pips, the one that costs fewer cards is better.
_PIP = 100


def exits_of(content: Content) -> Exits:
    exits: Exits = {city.name: [] for city in content.cities}
    for route in content.routes:
        exits[route.a].append((route.b, route, route.laps))
        exits[route.b].append((route.a, route, -route.laps))
    return exits


def pips(routes: Iterable[Route]) -> int:
    return sum([route.pips for route in routes])


class Router:
    """Ways over the routes that are `open`, on which those `in_hand` cost nothing."""

    def __init__(
        self, exits: Exits, open_routes: Container[Route], in_hand: Iterable[Route]
    ) -> None:
        self._exits, self._open = exits, open_routes
        self.in_hand = dict.fromkeys(in_hand)

    def joining(self, goal: Goal, budget: int) -> Way | None:
        return self._search(goal.a, goal.b, 0, budget)

    def circling(self, starts: Iterable[str], budget: int) -> Way | None:
        best = None
        for city in starts:
            if (way := self._search(city, city, 1, budget)) is not None:
                best, budget = way, pips(way) - 1
        return best

    def _search(self, start: str, end: str, laps: int, budget: int) -> Way | None:
        """The squares still needed, within `budget` pips. Laps count only if some are asked for."""
        exits, open_routes, in_hand = self._exits, self._open, self.in_hand
        most = (budget + 1) * _PIP * _PIP
        came: dict[tuple[str, int], tuple[int, tuple[str, int], Route | None]] = {
            (start, 0): (0, (start, 0), None)
        }
        queue = [(0, (start, 0))]
        while queue:
            spent, here = heapq.heappop(queue)
            if here == (end, laps):
                way = []
                while (step := came[here])[2]:
                    way += [step[2]] if step[2] not in in_hand else []
                    here = step[1]
                return way
            if spent > came[here][0]:
                continue
            for city, route, turn in exits[here[0]]:
                if route in in_hand:
                    total = spent
                elif route in open_routes:
                    total = spent + route.pips * _PIP * _PIP + route.cost
                else:
                    continue
                there = city, (here[1] + turn) * laps
                if (
                    total < most
                    and -1 <= there[1] <= 2
                    and (there not in came or total < came[there][0])
                ):
                    came[there] = total, here, route
                    heapq.heappush(queue, (total, there))
        return None
