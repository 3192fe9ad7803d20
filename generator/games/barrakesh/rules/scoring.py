"""B10 to B12: the scores, term by term."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from generator.engine.verdicts import PlayerScore, ScoreLine
from generator.games.barrakesh.rules.content import Content, Goal, Route
from generator.games.barrakesh.rules.longest_route import longest_route
from generator.games.barrakesh.rules.network import Journey, Network
from generator.games.barrakesh.rules.pyramids import Pyramids, full_stash
from generator.source.names import counted


class Holding(NamedTuple):
    """What one player has when the game is scored."""

    name: str
    routes: Mapping[Route, Pyramids]
    """Each square held, with the stack on it."""
    goals: Sequence[Goal]
    unplayed: Pyramids | range
    """The pyramids left or, where they are not known, the pips that they may be worth."""


Holdings = list[Holding]
"""A position: what each player has, in turn order."""


def scores(holdings: Sequence[Holding], content: Content) -> tuple[PlayerScore, ...]:
    """Score every player. Only the bonus for the longest route depends on the others."""
    alone = tuple([_score(holding, content) for holding in holdings])
    if not (bonus := content.rules.longest_route_bonus):
        return alone
    ways, best = [_longest(own, content) for own in holdings], winning_routes(holdings, content)
    return tuple(
        _with_longest(own, way, bonus if way in best else 0)
        for own, way in zip(alone, ways, strict=True)
    )


def winning_routes(holdings: Sequence[Holding], content: Content) -> list[Journey]:
    """B12: list the routes that earn the bonus, if there is one. All who tie have it in full."""
    if not content.rules.longest_route_bonus:
        return []
    ways = [way for own in holdings if (way := _longest(own, content)) and way.pips]
    return [way for way in ways if way.pips == max(each.pips for each in ways)]


def _longest(holding: Holding, content: Content) -> Journey | None:
    """Find a player's longest route, unless they list more squares than they have pyramids."""
    is_possible = len(holding.routes) <= sum(full_stash(content.rules.trios))
    return longest_route(holding.routes) if is_possible else None


def _with_longest(own: PlayerScore, way: Journey | None, bonus: int) -> PlayerScore:
    if way is None:
        reason = "not measured, with more squares than pyramids"
    else:
        reason = f"{counted(way.pips, 'pip')}: {' > '.join(way.cities)}" if way.pips else "none"
    part = way and {"pips": way.pips, "path": list(way.cities), "bonus": bonus}
    line = ScoreLine(bonus, "longest route", reason)
    return PlayerScore(own.name, (*own.lines, line), own.parts | {"longest_route": part})


def _score(holding: Holding, content: Content) -> PlayerScore:
    """Score one player: the stash, the pips left, each goal and any loop round the planet."""
    rules, left = content.rules, holding.unplayed
    network = Network(sorted(holding.routes, key=attrgetter("index")))
    if isinstance(left, range):
        unplayed, spread = left[-1], len(left) - 1
        reason = f"{left[0]} to {unplayed} pips" if spread else counted(unplayed, "pip")
    else:
        unplayed, spread, reason = left.pips, 0, str(left)
    lines = [
        ScoreLine(rules.stash_pips, "a full stash"),
        ScoreLine(-unplayed, "pyramids left", reason, spread),
    ]
    goals = []
    for goal in holding.goals:
        path = network.cheapest(goal.a, goal.b)
        points = goal.points if path else -goal.points
        lines.append(
            ScoreLine(points, goal.name, " > ".join(path.cities) if path else "not joined")
        )
        goals.append(
            {
                "between": [goal.a, goal.b],
                "points": goal.points,
                "completed": path is not None,
                "score": points,
                "path": list(path.cities) if path else [],
            }
        )
    loop = network.cheapest_loop()
    bonus = rules.circumnavigation_bonus if loop else 0
    if content.map.wraps:
        reason = " > ".join(loop.cities) if loop else "no loop"
        lines.append(ScoreLine(bonus, "round the planet", reason))
    parts = {
        "base": rules.stash_pips,
        "unplayed_pips": unplayed,
        "goals": goals,
        "circumnavigates": loop is not None,
        "loop": list(loop.cities) if loop else [],
        "bonus": bonus,
    }
    return PlayerScore(holding.name, tuple(lines), parts)
