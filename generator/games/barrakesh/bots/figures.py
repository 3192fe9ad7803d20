"""A playtest's counts as rates, by square, goal and suit, and the targets for them."""

from typing import NamedTuple

from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.suits import SUITS
from generator.playtest.findings import OwnRate
from generator.playtest.statistics import Rate, rate
from generator.playtest.tally import WHOLE_WIN, Tally, counts_by_number

RAREST_CLAIM = 0.05
COMPLETION = (0.35, 0.90)
SUIT_LEEWAY = 0.05
FAR_MORE = 1.5
"""Those who keep a goal should win no more than so many fair shares."""
FEWEST_CIRCLE = 0.01


class GoalResult(NamedTuple):
    """How the players who kept one goal did."""

    kept: int
    completed: Rate
    wins: Rate
    effect: float
    """Their share of wins, less a fair one."""


class MapFigures:
    """A tally's counts as rates, by square, goal and suit."""

    def __init__(self, content: Content, players: int, tally: Tally) -> None:
        self.claimed = claim_rates(content, tally)
        self.goals = {goal: _goal_result(goal, players, tally) for goal in content.goals}
        paid = [tally["paid", suit] for suit in range(len(SUITS))]
        self.demand = {
            suit: points / max(1, sum(paid)) for suit, points in zip(SUITS, paid, strict=True)
        }
        by_game, seats = counts_by_number(tally, "circled"), tally["finished",] * players
        self.circlers = sum(circlers * games for circlers, games in by_game.items())
        self.circled = OwnRate("players who circle", rate(self.circlers, seats), seats, by_game)

    @property
    def kept_goals(self) -> dict[Goal, GoalResult]:
        """Those that anyone kept; the others have no figures."""
        return {goal: result for goal, result in self.goals.items() if result.kept}


def claim_rates(content: Content, tally: Tally) -> dict[Route, Rate]:
    """Return the share of finished games in which each square was claimed."""
    return {
        route: rate(tally["claimed", route.index], tally["finished",]) for route in content.routes
    }


def _goal_result(goal: Goal, players: int, tally: Tally) -> GoalResult:
    kept = tally["kept", goal.index]
    wins = rate(tally["kept and won", goal.index] / WHOLE_WIN, kept)
    effect = wins.value - 1 / players if kept else 0
    return GoalResult(kept, rate(tally["completed", goal.index], kept), wins, effect)
