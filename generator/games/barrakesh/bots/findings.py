"""What games show about a map: its squares, goals and suits."""

from collections.abc import Iterable, Sequence

from generator.engine.verdicts import PlayerScore
from generator.games.barrakesh.bots.advice import Adviser, remedies
from generator.games.barrakesh.bots.course import WORDS, course_of, timeline
from generator.games.barrakesh.bots.figures import COMPLETION, RAREST_CLAIM, MapFigures
from generator.games.barrakesh.rules.cards import JOKER, suit_of
from generator.games.barrakesh.rules.content import Content, Goal
from generator.games.barrakesh.rules.moves import Claim, Move
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.suits import SUITS
from generator.playtest.feel import count_course, feelings
from generator.playtest.findings import Chart, Findings, Unused
from generator.playtest.statistics import Rate
from generator.playtest.tally import WHOLE, Counts, Tally
from generator.source.json_types import JsonObject


def observe(
    state: State,
    moves: Sequence[Move],
    scores: Sequence[PlayerScore],
    shares: Sequence[int],
    tally: Counts,
) -> None:
    """Count the goals kept, the squares claimed and the suits paid in one game, and its feel."""
    observe_goals(state.goals, scores, shares, tally)
    played = timeline(moves)
    count_course(course_of(state, played, scores), shares, tally)
    paid, players = [0] * len(SUITS), len(shares)
    for turn, move in played.moves:
        if type(move) is Claim:
            index = move.route.index
            tally["claimed", index] += 1
            tally["claim's round", index] += turn // players + 1
            if share := shares[move.player]:
                tally["claimed and won", index] += share
            # Jokers alone show no suit.
            if (lowest := min(move.pay)) != JOKER:
                paid[suit_of(lowest)] += move.route.cost
    for suit, points in enumerate(paid):
        if points:
            tally["paid", suit] += points
            tally["share paid", suit] += WHOLE * points // sum(paid)


def observe_goals(
    kept: Sequence[Sequence[Goal]],
    scores: Sequence[PlayerScore],
    shares: Sequence[int],
    tally: Counts,
) -> None:
    """Count the goals that each player kept, and the loops round the planet."""
    tally["circled", sum(1 for score in scores if score.parts["circumnavigates"])] += 1
    for goals, score, share in zip(kept, scores, shares, strict=True):
        for goal, outcome in zip(goals, score.parts["goals"], strict=True):
            tally["kept", goal.index] += 1
            if outcome["completed"]:
                tally["completed", goal.index] += 1
            if share:
                tally["kept and won", goal.index] += share


def findings(content: Content, players: int, tally: Tally) -> Findings:
    """Report on the map's squares, goals and suits."""
    figures, fair = MapFigures(content, players, tally), 1 / players
    adviser = Adviser(content, players, tally, figures)
    return Findings(
        _facts(figures),
        _charts(figures, fair, content.map.wraps),
        adviser.hypotheses(),
        remedies(content, players),
        adviser.certain_faults(),
        feel=feelings(WORDS, players, tally),
        unused=_unused(figures) if tally["finished",] else (),
    )


def _unused(figures: MapFigures) -> list[Unused]:
    squares = [route.name for route, claimed in figures.claimed.items() if not claimed.value]
    goals = [goal.name for goal, result in figures.goals.items() if not result.kept]
    return [
        Unused("squares", "Squares that nobody claimed", squares),
        Unused("goals", "Goals that nobody kept", goals),
    ]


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
            meaning="The share of all costs paid in each suit. If it is even, no card is idle.",
        ),
        Chart(
            "Round the planet",
            circling,
            meaning="The share of players whose routes make a loop right round it.",
        ),
        Chart(
            "Goals completed",
            completed,
            remark="By those who keep them.",
            meaning="Of the players who keep a goal, the share who complete it; "
            f"{COMPLETION[0]:.0%} to {COMPLETION[1]:.0%} is healthy. Its points are in brackets.",
        ),
        Chart(
            "Wins by those who keep each goal",
            wins,
            mark=fair,
            meaning="How often a player who keeps the goal wins. Far above the mark, it may be "
            "worth too many points; far below, too few.",
        ),
        Chart(
            "Squares claimed",
            claimed,
            remark="The share of games.",
            meaning="The share of games in which someone claims the square, named here with its "
            f"cost and suit. Under {RAREST_CLAIM:.0%} at a full table, it is hardly in play.",
        ),
    ]
