"""Searching for costs, suits and goal values that balance a map better."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Any

from generator.games.barrakesh.cards import WHOLE_SUIT
from generator.games.barrakesh.content import Content, Goal, Route
from generator.games.barrakesh.network import Network
from generator.games.barrakesh.state import LAST_PYRAMID
from generator.games.barrakesh.suits import SUITS
from generator.playtest.barrakesh.findings import COMPLETION, RAREST_CLAIM
from generator.playtest.report import OWN_ENDINGS, SEAT_LEEWAY, STYLE_LEEWAY

Reports = Sequence[dict[str, Any]]
"""One for each number of players, the largest table last."""

# A cost stays this close to its author's, so that it still tells of distance and ground.
_COST_LEEWAY = 0.25
# Enough that validation does not call a goal's points far from its path.
_POINTS_LEEWAY = 2
_NOTICEABLE_EFFECT = 0.06
_PROPOSED_GOALS = 18


def measures(report: dict[str, Any]) -> dict[str, float]:
    fair = 1 / report["players"]
    done = [goal["completed"] for goal in report["goals"] if goal["kept"]] or [0]
    return {
        "last_pyramid": report["endings"].get(LAST_PYRAMID, 0) / report["games"],
        "seat_gap": max(abs(seat["win_rate"] - fair) for seat in report["seats"]),
        "best_style": max((style["win_rate"] for style in report["styles"]), default=0) / fair,
        "rarest_square": min(square["claimed"] for square in report["squares"]),
        "hardest_goal": min(done),
        "easiest_goal": max(done),
        "suit_gap": max(abs(share - 1 / len(SUITS)) for share in report["suits"].values()),
    }


def imbalance(reports: Reports) -> float:
    """How far the reports miss the targets, with a little for goals that decide games."""
    total = sum(max(0, RAREST_CLAIM - square["claimed"]) * 4 for square in reports[-1]["squares"])
    for report in reports:
        found = measures(report)
        total += max(0, OWN_ENDINGS - found["last_pyramid"]) * 3 + found["suit_gap"]
        total += max(0, found["seat_gap"] - SEAT_LEEWAY) + max(
            0, found["best_style"] - STYLE_LEEWAY
        )
        for goal in (goal for goal in report["goals"] if goal["kept"]):
            total += max(0, COMPLETION[0] - goal["completed"], goal["completed"] - COMPLETION[1])
            total += abs(goal["effect"]) / len(report["goals"])
    return float(total)


def search(
    content: Content,
    judge: Callable[[Content], Reports],
    rounds: int,
    held: Collection[Route],
    chance: Random,
) -> Content:
    """Each round changes what the last reports point to, and keeps that only if it helps."""
    best, reports = content, judge(content)
    for _ in range(rounds):
        trial = _Adjustment(
            content, best, {route.index for route in held}, reports, chance
        ).applied()
        if imbalance(tried := judge(trial)) < imbalance(reports):
            best, reports = trial, tried
    return best


class _Adjustment:
    def __init__(
        self, original: Content, content: Content, held: set[int], reports: Reports, chance: Random
    ) -> None:
        self.original, self.content, self.held, self.reports, self.chance = (
            original,
            content,
            held,
            reports,
            chance,
        )
        self.routes = list(content.routes)

    def applied(self) -> Content:
        """Each fault is acted on only half the time, so that rounds differ."""
        full, network = self.reports[-1], Network(self.content.routes)
        for route, square in zip(self.content.routes, full["squares"], strict=True):
            if square["claimed"] < 2 * RAREST_CLAIM and self._heads():
                self._reprice(route, -1)
        for index, goal in enumerate(self.content.goals):
            done = [
                r["goals"][index]["completed"] for r in self.reports if r["goals"][index]["kept"]
            ] or [0.5]
            step = (max(done) > COMPLETION[1]) - (min(done) < COMPLETION[0])
            if step and self._heads() and (path := network.cheapest(goal.a, goal.b)):
                self._reprice(self.chance.choice(path.routes), step)
        if any(measures(report)["last_pyramid"] < OWN_ENDINGS for report in self.reports):
            # Stashes run out only if there are small squares for the last pyramids.
            self._reprice(
                min(
                    self.chance.sample(self.routes, min(4, len(self.routes))), key=lambda r: r.cost
                ),
                -1,
            )
        self._even_the_suits(full["suits"])
        network = Network(self.routes)
        return replace(
            self.content,
            routes=tuple(self.routes),
            goals=tuple(self._revalued(g, network) for g in self.content.goals),
        )

    def _heads(self) -> bool:
        return self.chance.random() < 0.5

    def _reprice(self, route: Route, step: int) -> None:
        """To the nearest cost that takes a pip more or fewer, or as far that way as is allowed."""
        rules, start = self.content.rules, self.original.routes[route.index].cost
        route, leeway = self.routes[route.index], max(1, round(start * _COST_LEEWAY))
        cost = (route.pips - (step < 0)) * rules.points_per_pip + (step > 0)
        most = min(
            start + leeway,
            WHOLE_SUIT,
            rules.stash_pips * rules.points_per_pip,
            max(r.cost for r in self.original.routes),
        )
        cost = max(1, start - leeway, min(cost, most))
        if route.index not in self.held:
            self.routes[route.index] = replace(route, cost=cost, pips=rules.pips(cost))

    def _even_the_suits(self, demand: dict[str, float]) -> None:
        busiest, idlest = max(demand, key=demand.__getitem__), min(demand, key=demand.__getitem__)
        options = [
            route for route in self.routes if route.suit == busiest and route.index not in self.held
        ]
        if demand[busiest] - demand[idlest] > 0.04 and options:
            route = self.chance.choice(options)
            self.routes[route.index] = replace(route, suit=idlest)

    def _revalued(self, goal: Goal, network: Network) -> Goal:
        path = network.cheapest(goal.a, goal.b)
        assert path is not None
        effect = sum(report["goals"][goal.index]["effect"] for report in self.reports) / len(
            self.reports
        )
        step = (
            (effect < -_NOTICEABLE_EFFECT) - (effect > _NOTICEABLE_EFFECT) if self._heads() else 0
        )
        points = max(
            1, path.pips - _POINTS_LEEWAY, min(goal.points + step, path.pips + _POINTS_LEEWAY)
        )
        return replace(goal, points=points)


def proposed_goals(cities: Sequence[str], routes: Sequence[Route], stash: int) -> list[Goal]:
    """Goals from short to about half a stash, worth their cheapest paths, spread over cities."""
    network, uses = Network(routes), dict.fromkeys(cities, 0)
    # By length, and whether one route is the whole of it, which makes a dull goal.
    pairs: dict[tuple[int, bool], dict[int, tuple[str, str]]] = {}
    for order, pair in enumerate(combinations(cities, 2)):
        if (path := network.cheapest(*pair)) and (pips := path.pips) <= stash:
            pairs.setdefault((pips, len(path.routes) == 1), {})[order] = pair
    count = min(sum(map(len, pairs.values())), max(_PROPOSED_GOALS, round(len(cities) * 0.8)))
    goals: list[Goal] = []
    for index in range(count):
        wanted = stash * (0.15 + 0.3 * index / max(1, count - 1))
        # Among equals the earliest pair wins. A kind that cannot match the best is not searched.
        best = math.inf, 0, (0, False)
        for kind in sorted(pairs, key=lambda kind: abs(kind[0] - wanted)):
            off, dull = abs(kind[0] - wanted), 4 * kind[1]
            if off + dull <= best[0] and pairs[kind]:
                used, order = min((uses[a] + uses[b], n) for n, (a, b) in pairs[kind].items())
                best = min(best, (off + 3 * used + dull, order, kind))
        _, order, kind = best
        a, b = pairs[kind].pop(order)
        goals.append(Goal(index, a, b, kind[0]))
        uses[a] += 1
        uses[b] += 1
    return goals
