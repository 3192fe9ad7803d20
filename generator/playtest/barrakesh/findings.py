"""What games show about a map: its squares, goals and suits."""

from collections.abc import Sequence
from typing import Any, cast

from generator.games.barrakesh.cards import JOKER, suit_of
from generator.games.barrakesh.content import Content
from generator.games.barrakesh.moves import Claim
from generator.games.barrakesh.state import State
from generator.games.barrakesh.suits import SUITS
from generator.games.verdicts import PlayerScore
from generator.playtest.arena import WHOLE, Chart, Findings, Played, Tally
from generator.playtest.statistics import rate
from generator.source.names import listed

RAREST_CLAIM = 0.05
COMPLETION = (0.35, 0.90)
SUIT_LEEWAY = 0.05
_MOST_NAMED = 6


def observe(
    played: Played, scores: Sequence[PlayerScore], shares: Sequence[int], tally: Tally
) -> None:
    state = cast(State, played.state)
    for goals, score, share in zip(state.goals, scores, shares, strict=True):
        tally["circled",] += score.parts["circumnavigates"]
        for goal, outcome in zip(goals, score.parts["goals"], strict=True):
            tally["kept", goal.index] += 1
            tally["completed", goal.index] += outcome["completed"]
            tally["kept and won", goal.index] += share
    for move in played.moves:
        if type(move) is Claim:
            tally["claimed", move.route.index] += 1
            # Jokers alone show no suit.
            if (lowest := min(move.pay)) != JOKER:
                tally["paid", suit_of(lowest)] += move.route.cost


def findings(content: Content, players: int, tally: Tally) -> Findings:
    games, fair = tally["finished",], 1 / players
    claims = {route: rate(tally["claimed", route.index], games) for route in content.routes}
    kept = {goal: tally["kept", goal.index] for goal in content.goals}
    done = {goal: rate(tally["completed", goal.index], kept[goal]) for goal in kept}
    wins = {goal: rate(tally["kept and won", goal.index] / WHOLE, kept[goal]) for goal in kept}
    paid = [tally["paid", suit] for suit in range(len(SUITS))]
    demand = {suit: points / max(1, sum(paid)) for suit, points in zip(SUITS, paid, strict=True)}
    circled = rate(tally["circled",], games * players)
    facts: dict[str, Any] = {
        "squares": [
            {"square": route.name, **each.to_json("claimed")} for route, each in claims.items()
        ],
        "goals": [
            {
                "between": [goal.a, goal.b],
                "points": goal.points,
                "kept": kept[goal],
                **done[goal].to_json("completed"),
                "win_rate": wins[goal].value,
                "effect": wins[goal].value - fair if kept[goal] else 0,
            }
            for goal in kept
        ],
        "suits": demand,
        "circled": {
            "measure": "players who circle",
            "of": games * players,
            **circled.to_json("rate"),
        },
    }
    held = [goal for goal in kept if kept[goal]]
    charts = [
        Chart(
            "Demand by suit",
            [(suit, share, None, None) for suit, share in demand.items()],
            mark=1 / len(SUITS),
            remark="The share of all costs paid in each.",
        ),
        Chart("Round the planet", [("players who circle it", *circled)] * content.map.wraps),
        Chart(
            "Goals completed",
            [(f"{g.name} ({g.points})", *done[g]) for g in sorted(held, key=done.__getitem__)],
            remark="By those who keep them.",
        ),
        Chart(
            "Wins by those who keep each goal",
            [(f"{g.name} ({g.points})", *wins[g]) for g in sorted(held, key=wins.__getitem__)],
            mark=fair,
        ),
        Chart(
            "Squares claimed",
            [(r.name, *claims[r]) for r in sorted(claims, key=claims.__getitem__)],
            remark="The share of games.",
        ),
    ]
    doubts = {
        "Hardly anyone claims {}: lower the cost, or give a goal a reason to go there.": [
            r.name for r in claims if claims[r].high < RAREST_CLAIM
        ],
        "Few complete {}: add a way between the cities, or choose nearer ones.": [
            g.name for g in held if done[g].high < COMPLETION[0]
        ],
        "Nearly everyone completes {}: choose cities further apart, or keep the points low.": [
            g.name for g in held if done[g].low > COMPLETION[1]
        ],
        "Keeping {} goes with winning far more often: lower the points.": [
            g.name for g in held if wins[g].low > fair * 1.5
        ],
        "Far more is paid in {} than in the other suits: change the suit of a busy square.": [
            s for s in SUITS if demand[s] > 1 / len(SUITS) + SUIT_LEEWAY
        ],
    }
    advice = [form.format(_some(names)) for form, names in doubts.items() if names]
    if content.bonus and games and circled.high < 0.01:
        advice.append("Almost nobody circles the planet: make one way round cheaper.")
    return Findings(facts, charts, advice)


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed(names[:_MOST_NAMED] + [f"{more} more"] * (more > 0))
