"""Choosing the cities of goals: for a map that lacks some, or in place of a poor one."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from generator.games.barrakesh.rules.content import Content, Ends, Goal, Route
from generator.games.barrakesh.rules.network import Network

_PROPOSED_GOALS = 18
# A goal that one route joins counts as this many pips further from the length wanted.
_DULLNESS = 4
# So does each other goal at one of its cities, by this many.
_REPETITION = 1.2


def proposed_goals(
    cities: Sequence[str],
    routes: Sequence[Route],
    stash: int,
    given: Sequence[Goal] = (),
    spare: int = 0,
    fewest: int = 0,
) -> list[Goal]:
    """Propose goals from short to about half a stash, worth their paths, spread over cities."""
    network, taken = Network(routes), {goal.ends for goal in given}
    uses = Counter(city for goal in given for city in goal.ends)
    # By length, and whether one route is the whole of it, which makes a dull goal.
    pairs: dict[tuple[int, bool], dict[int, tuple[str, str]]] = {}
    for order, pair in enumerate(combinations(cities, 2)):
        if (
            (path := network.cheapest(*pair))
            and (pips := path.pips) <= stash
            and {*pair} not in taken
        ):
            pairs.setdefault((pips, len(path.routes) == 1), {})[order] = pair
    usual = max(_PROPOSED_GOALS, fewest, round(len(cities) * 0.8)) + spare
    count = min(sum(map(len, pairs.values())), usual - len(given))
    goals: list[Goal] = []
    for index in range(count):
        wanted = stash * (0.15 + 0.3 * index / max(1, count - 1))
        # Among equals the earliest pair wins. A kind that cannot match the best is not searched.
        best = math.inf, 0, (0, False)
        for kind in sorted(pairs, key=lambda kind: abs(kind[0] - wanted)):
            off, dull = abs(kind[0] - wanted), _DULLNESS if kind[1] else 0
            if off + dull <= best[0] and pairs[kind]:
                used, order = min((uses[a] + uses[b], n) for n, (a, b) in pairs[kind].items())
                best = min(best, (off + 3 * used + dull, order, kind))
        _, order, kind = best
        a, b = pairs[kind].pop(order)
        goals.append(Goal(index, a, b, kind[0]))
        uses[a] += 1
        uses[b] += 1
    return goals


def with_goal_replaced(
    content: Content, goal: Goal, pips: float, tried: Collection[Ends], needed: Collection[str] = ()
) -> Content:
    """Put in a goal's place one of about so many pips, between cities that few others name.

    Cities that are `needed` and on no other goal come first.
    """
    network, others = Network(content.routes), [each for each in content.goals if each is not goal]
    uses = Counter(city for each in others for city in each.ends)
    options = [
        (
            not any(city in needed and not uses[city] for city in (a, b)),
            abs(path.pips - pips)
            + _DULLNESS * (len(path.routes) == 1)
            + _REPETITION * (uses[a] + uses[b]),
            a,
            b,
            path.pips,
        )
        for a, b in combinations([city.name for city in content.cities], 2)
        if (ends := frozenset((a, b))) not in tried and ends not in content.goal_between
        if (path := network.cheapest(a, b)) and path.pips <= content.rules.stash_pips
    ]
    if not options:
        return content
    *_, a, b, points = min(options)
    new = Goal(goal.index, a, b, points)
    return replace(content, goals=tuple(new if each is goal else each for each in content.goals))


def with_goals_at(
    content: Content, needed: Collection[str], held: Collection[int], tried: Collection[Ends] = ()
) -> Content:
    """Put each `needed` city on a goal, in place of goals that are not `held` and can be spared."""
    for index in (index for index in range(len(content.goals)) if index not in held):
        goal = content.goals[index]
        if not (lacking := len(left_out(content.goals, needed))):
            break
        changed = with_goal_replaced(content, goal, goal.points, tried, needed)
        if len(left_out(changed.goals, needed)) < lacking:
            content = changed
    return content


def left_out(goals: Iterable[Goal], cities: Collection[str]) -> set[str]:
    """Return those of the cities that are on none of the goals."""
    return set(cities).difference(*(goal.ends for goal in goals))
