"""What games show about a map: its squares, goals and suits."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.engine.verdicts import PlayerScore
from generator.games.barrakesh.rules.cards import JOKER, suit_of
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.moves import Claim, Move
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.suits import SUITS
from generator.playtest.findings import Chart, ComparedRate, Findings
from generator.playtest.spec import PlayedGame
from generator.playtest.statistics import Rate, rate
from generator.playtest.tally import WHOLE_WIN, Tally
from generator.source.json_types import JsonObject
from generator.source.names import first_few

RAREST_CLAIM = 0.05
COMPLETION = (0.35, 0.90)
SUIT_LEEWAY = 0.05
_MOST_NAMED = 6


def observe(
    played: PlayedGame[State, Move],
    scores: Sequence[PlayerScore],
    shares: Sequence[int],
    tally: Tally,
) -> None:
    """Count the goals kept, the squares claimed and the suits paid in one game."""
    state = played.state
    for goals, score, share in zip(state.goals, scores, shares, strict=True):
        if score.parts["circumnavigates"]:
            tally["circled",] += 1
        for goal, outcome in zip(goals, score.parts["goals"], strict=True):
            tally["kept", goal.index] += 1
            if outcome["completed"]:
                tally["completed", goal.index] += 1
            tally["kept and won", goal.index] += share
    for move in played.moves:
        if type(move) is Claim:
            tally["claimed", move.route.index] += 1
            # Jokers alone show no suit.
            if (lowest := min(move.pay)) != JOKER:
                tally["paid", suit_of(lowest)] += move.route.cost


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
        games = tally["finished",]
        self.claimed = claim_rates(content, tally)
        self.goals = {goal: _goal_result(goal, players, tally) for goal in content.goals}
        paid = [tally["paid", suit] for suit in range(len(SUITS))]
        self.demand = {
            suit: points / max(1, sum(paid)) for suit, points in zip(SUITS, paid, strict=True)
        }
        self.circled = ComparedRate(
            "players who circle", rate(tally["circled",], games * players), games * players
        )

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


def findings(content: Content, players: int, tally: Tally) -> Findings:
    """Report on the map's squares, goals and suits."""
    figures, fair = MapFigures(content, players, tally), 1 / players
    advice = _advice(figures, fair)
    if content.bonus and tally["finished",] and figures.circled.rate.high < 0.01:
        advice.append("Almost nobody circles the planet: make one way round cheaper.")
    return Findings(
        _facts(figures), _charts(figures, fair, content.map.wraps), advice, [figures.circled]
    )


def _facts(figures: MapFigures) -> JsonObject:
    return {
        "squares": [
            {"square": route.name, **each.to_json("claimed")}
            for route, each in figures.claimed.items()
        ],
        "goals": [
            {
                "between": [goal.a, goal.b],
                "points": goal.points,
                "kept": result.kept,
                **result.completed.to_json("completed"),
                "win_rate": result.wins.value,
                "effect": result.effect,
            }
            for goal, result in figures.goals.items()
        ],
        "suits": figures.demand,
        "circled": figures.circled.to_json(),
    }


def _charts(figures: MapFigures, fair: float, wraps: bool) -> list[Chart]:
    def rising(rates: Iterable[tuple[str, Rate]]) -> list[tuple[str, float, float, float]]:
        return [(label, *each) for label, each in sorted(rates, key=lambda row: row[1])]

    goals = [
        (f"{goal.name} ({goal.points})", result) for goal, result in figures.kept_goals.items()
    ]
    demand = [(suit, share, None, None) for suit, share in figures.demand.items()]
    circling = [("players who circle it", *figures.circled.rate)] if wraps else []
    completed = rising((label, result.completed) for label, result in goals)
    wins = rising((label, result.wins) for label, result in goals)
    claimed = rising((route.name, each) for route, each in figures.claimed.items())
    return [
        Chart(
            "Demand by suit",
            demand,
            mark=1 / len(SUITS),
            remark="The share of all costs paid in each.",
        ),
        Chart("Round the planet", circling),
        Chart("Goals completed", completed, remark="By those who keep them."),
        Chart("Wins by those who keep each goal", wins, mark=fair),
        Chart("Squares claimed", claimed, remark="The share of games."),
    ]


def _advice(figures: MapFigures, fair: float) -> list[str]:
    goals = figures.kept_goals.items()
    doubts = {
        "Hardly anyone claims {}: lower the cost, or give a goal a reason to go there.": [
            route.name for route, claimed in figures.claimed.items() if claimed.high < RAREST_CLAIM
        ],
        "Few complete {}: add a way between the cities, or choose nearer ones.": [
            goal.name for goal, result in goals if result.completed.high < COMPLETION[0]
        ],
        "Nearly everyone completes {}: choose cities further apart, or keep the points low.": [
            goal.name for goal, result in goals if result.completed.low > COMPLETION[1]
        ],
        "Keeping {} goes with winning far more often: lower the points.": [
            goal.name for goal, result in goals if result.wins.low > fair * 1.5
        ],
        "Far more is paid in {} than in the other suits: change the suit of a busy square.": [
            suit for suit, share in figures.demand.items() if share > 1 / len(SUITS) + SUIT_LEEWAY
        ],
    }
    return [
        sentence.format(first_few(names, _MOST_NAMED))
        for sentence, names in doubts.items()
        if names
    ]
