"""Searching for costs, suits and goal values that balance a map better."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from generator.games.barrakesh.bots.balance import imbalance, last_pyramid_share
from generator.games.barrakesh.bots.findings import COMPLETION, RAREST_CLAIM, MapFigures
from generator.games.barrakesh.rules.cards import WHOLE_SUIT
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.network import Network
from generator.playtest.report import OWN_ENDINGS, Report
from generator.playtest.tuning import PlaytestContent

# A cost stays this close to its author's, so that it still tells of distance and ground.
_COST_LEEWAY = 0.25
# Enough that validation does not call a goal's points far from its path.
_POINTS_LEEWAY = 2
_NOTICEABLE_EFFECT = 0.06


def search(
    content: Content,
    playtest: PlaytestContent[Content],
    rounds: int,
    held: Collection[Route],
    chance: Random,
) -> Content:
    """Each round, change what the last reports point to, and keep that only if it helps."""
    best, reports = content, playtest(content)
    for _ in range(rounds):
        adjusted = _Adjustment(
            content, best, {route.index for route in held}, reports, chance
        ).applied()
        tried = playtest(adjusted)
        if imbalance(adjusted, tried) < imbalance(best, reports):
            best, reports = adjusted, tried
    return best


class _Adjustment:
    def __init__(
        self,
        original: Content,
        content: Content,
        held: set[int],
        reports: Sequence[Report],
        chance: Random,
    ) -> None:
        self.original, self.content, self.held = original, content, held
        self.reports, self.chance = reports, chance
        self.figures = [MapFigures(content, report.players, report.tally) for report in reports]
        self.routes = list(content.routes)

    def applied(self) -> Content:
        """Return the adjusted map. Each fault is acted on half the time, so that rounds differ."""
        full, network = self.figures[-1], Network(self.content.routes)
        for route, claimed in full.claimed.items():
            if claimed.value < 2 * RAREST_CLAIM and self._coin_toss():
                self._reprice(route, -1)
        for goal in self.content.goals:
            results = [figures.goals[goal] for figures in self.figures]
            done = [result.completed.value for result in results if result.kept] or [0.5]
            step = _direction(up=max(done) > COMPLETION[1], down=min(done) < COMPLETION[0])
            if step and self._coin_toss() and (path := network.cheapest(goal.a, goal.b)):
                self._reprice(self.chance.choice(path.routes), step)
        if any(last_pyramid_share(report) < OWN_ENDINGS for report in self.reports):
            # Stashes run out only if there are small squares for the last pyramids.
            self._reprice(
                min(
                    self.chance.sample(self.routes, min(4, len(self.routes))), key=lambda r: r.cost
                ),
                -1,
            )
        self._even_the_suits(full.demand)
        network = Network(self.routes)
        return replace(
            self.content,
            routes=tuple(self.routes),
            goals=tuple(self._revalued(g, network) for g in self.content.goals),
        )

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
