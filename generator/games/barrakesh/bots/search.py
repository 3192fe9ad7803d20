"""Searching for costs, suits and goal values that balance a map better."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from generator.games.barrakesh.bots.balance import imbalance, last_pyramid_share
from generator.games.barrakesh.bots.figures import COMPLETION, RAREST_CLAIM, MapFigures
from generator.games.barrakesh.bots.goal_choice import with_goal_replaced
from generator.games.barrakesh.rules.content import Content, Ends, Goal, Route
from generator.games.barrakesh.rules.network import Network
from generator.playtest.report import Report
from generator.playtest.summary import OWN_ENDINGS
from generator.playtest.tuning import PlaytestContent

# A cost stays this close to its author's, so that it still tells of distance and ground.
_COST_LEEWAY = 0.25
# Enough that validation does not call a goal's points far from its path.
_POINTS_LEEWAY = 2
_NOTICEABLE_EFFECT = 0.06
# A goal that is too hard gives way to one of this share of its length, and at most this of a stash.
_NEARER, _LONGEST_NEW = 0.8, 0.4


class FixedEntries(NamedTuple):
    """By their indices, the routes' costs and suits and the goals' ends and points to leave."""

    costs: Collection[int] = ()
    suits: Collection[int] = ()
    ends: Collection[int] = ()
    points: Collection[int] = ()
    cities: Collection[str] = ()
    """Each of these is to be on a goal."""


def search(
    content: Content,
    playtest: PlaytestContent[Content],
    rounds: int,
    held: FixedEntries,
    chance: Random,
) -> Content:
    """Each round, change what the last reports point to, and keep that only if it helps."""
    best, reports, tried_ends = content, playtest(content), set[Ends]()
    for _ in range(rounds):
        tried_ends |= best.goal_between.keys()
        adjusted = Adjustment(content, best, held, reports, chance).for_a_pack(tried_ends)
        tried_ends |= adjusted.goal_between.keys()
        tried = playtest(adjusted)
        if imbalance(adjusted, tried) < imbalance(best, reports):
            best, reports = adjusted, tried
    return best


class Adjustment:
    """One round's changes. Each fault is acted on half the time, so that rounds differ."""

    def __init__(
        self,
        original: Content,
        content: Content,
        held: FixedEntries,
        reports: Sequence[Report],
        chance: Random,
    ) -> None:
        self.original, self.content, self.held = original, content, held
        self.reports, self.chance = reports, chance
        self.figures = [MapFigures(content, report.players, report.tally) for report in reports]
        self.routes = list(content.routes)

    def for_a_pack(self, tried: Collection[Ends]) -> Content:
        """Adjust costs, suits and points, and replace goals that no cost can bring in reach."""
        self._adjust_routes(self.content.goals)
        network = Network(self.routes)
        goals = tuple(self._revalued(goal, network) for goal in self.content.goals)
        content = replace(self.content, routes=tuple(self.routes), goals=goals)
        for old, goal in zip(self.content.goals, goals, strict=True):
            path = network.cheapest(goal.a, goal.b)
            if path and goal.index not in self.held.ends and self._is_too_hard(old, path.pips):
                nearer = min(path.pips * _NEARER, content.rules.stash_pips * _LONGEST_NEW)
                content = with_goal_replaced(content, goal, nearer, tried)
        return content

    def for_a_draft(self) -> Content:
        """Adjust the routes alone, and only for those goals that cannot be replaced."""
        self._adjust_routes([goal for goal in self.content.goals if goal.index in self.held.ends])
        return replace(self.content, routes=tuple(self.routes))

    def _is_too_hard(self, goal: Goal, pips: int) -> bool:
        completed = self.figures[-1].goals[goal].completed
        return pips > self.content.rules.stash_pips or completed.high < COMPLETION[0]

    def _adjust_routes(self, goals: Sequence[Goal]) -> None:
        full, network = self.figures[-1], Network(self.content.routes)
        for route, claimed in full.claimed.items():
            if claimed.value < 2 * RAREST_CLAIM and self._coin_toss():
                self._reprice(route, -1)
        for goal in goals:
            results = [figures.goals[goal] for figures in self.figures]
            done = [result.completed.value for result in results if result.kept] or [0.5]
            step = _direction(up=max(done) > COMPLETION[1], down=min(done) < COMPLETION[0])
            if step and self._coin_toss() and (path := network.cheapest(goal.a, goal.b)):
                self._reprice(self.chance.choice(path.routes), step)
        if any(last_pyramid_share(report) < OWN_ENDINGS for report in self.reports):
            # Stashes run out only if there are small squares for the last pyramids.
            some = self.chance.sample(self.routes, min(4, len(self.routes)))
            self._reprice(min(some, key=lambda route: route.cost), -1)
        self._even_the_suits(full.demand)

    def _coin_toss(self) -> bool:
        return self.chance.random() < 0.5

    def _reprice(self, route: Route, step: int) -> None:
        """Move a cost to the nearest that takes a pip more or fewer, or as far as is allowed."""
        rules, start = self.content.rules, self.original.routes[route.index].cost
        route, leeway = self.routes[route.index], max(1, round(start * _COST_LEEWAY))
        dearest_alike = route.pips * rules.points_per_pip
        cost = dearest_alike + 1 if step > 0 else dearest_alike - rules.points_per_pip
        most = min(
            start + leeway,
            rules.dearest_payable,
            rules.stash_pips * rules.points_per_pip,
            max(r.cost for r in self.original.routes),
        )
        cost = max(1, start - leeway, min(cost, most))
        if route.index not in self.held.costs:
            self.routes[route.index] = replace(route, cost=cost, pips=rules.pips(cost))

    def _even_the_suits(self, demand: dict[str, float]) -> None:
        busiest, idlest = max(demand, key=demand.__getitem__), min(demand, key=demand.__getitem__)
        options = [
            route
            for route in self.routes
            if route.suit == busiest and route.index not in self.held.suits
        ]
        if demand[busiest] - demand[idlest] > 0.04 and options:
            route = self.chance.choice(options)
            self.routes[route.index] = replace(route, suit=idlest)

    def _revalued(self, goal: Goal, network: Network) -> Goal:
        path = network.cheapest(goal.a, goal.b)
        assert path is not None
        if goal.index in self.held.points:
            return goal
        effect = sum(figures.goals[goal].effect for figures in self.figures) / len(self.figures)
        step = (
            _direction(up=effect < -_NOTICEABLE_EFFECT, down=effect > _NOTICEABLE_EFFECT)
            if self._coin_toss()
            else 0
        )
        points = max(
            1, path.pips - _POINTS_LEEWAY, min(goal.points + step, path.pips + _POINTS_LEEWAY)
        )
        return replace(goal, points=points)


def _direction(up: bool, down: bool) -> int:
    """Return 1 or -1 to go one way, or 0 if there is reason to go both ways or neither."""
    if up == down:
        return 0
    return 1 if up else -1
