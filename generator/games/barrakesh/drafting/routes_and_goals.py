"""Completing a draft's routes and goals."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from generator.games.barrakesh.bots.goal_choice import proposed_goals
from generator.games.barrakesh.bots.search import FixedEntries
from generator.games.barrakesh.drafting.balancing import SPARE_GOALS
from generator.games.barrakesh.drafting.given import FLAT, Given, GivenLink, GivenTown
from generator.games.barrakesh.drafting.hubs import sizes_of, standings
from generator.games.barrakesh.drafting.map_draft import MapDraft
from generator.games.barrakesh.drafting.pricing import costs_for, suits_for
from generator.games.barrakesh.drafting.route_choice import drafted_pairs
from generator.games.barrakesh.drafting.ways import Ways
from generator.games.barrakesh.pack.partial import read_partial
from generator.games.barrakesh.rules.content import PLAYERS, chief_cities
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.pyramids import full_stash
from generator.games.barrakesh.rules.switches import Switches
from generator.maps.geography.plane import degrees_apart, on_globe
from generator.source.names import counted
from generator.source.problems import NOWHERE
from generator.source.values import section

# A stretch of high mountains, or of sea, costs as this many more of the same length.
_MOUNTAINS, _FERRY = 0.7, 0.25
# The squares should take this many pips for each that a full table has.
_ROOM = 1.1
_FEWEST_TRIOS = 2
# To make that room, no square is raised above this many pips.
_MOST_RAISED = 5
# A loop round the planet may take this share of a stash.
_LOOP = 0.8


def add_routes(draft: MapDraft, given: Given, ways: Ways, chance: Random) -> None:
    """Give every town routes, and every route a cost and a suit."""
    names = [town.name for town in draft.towns]
    number = {name: n for n, name in enumerate(names)}

    def pair(link: GivenLink) -> tuple[int, int]:
        return min(number[link.a], number[link.b]), max(number[link.a], number[link.b])

    added = drafted_pairs(
        ways,
        standings(sizes_of(draft.towns)),
        [pair(route) for route in given.routes if route.a != route.b],
        chance,
    )
    if added and given.routes:
        given.notes.append(
            f"Added {counted(len(added), 'square')}, since not every town was joined."
        )
    routes = [*given.routes, *(GivenLink(names[a], names[b], NOWHERE) for a, b in added)]
    efforts = []
    for route in routes:
        way, ends = ways[pair(route)], [draft.towns[n].at or (0, 0) for n in pair(route)]
        length = (
            way.length if draft.towns[0].axes == FLAT else float(degrees_apart(*on_globe(ends)))
        )
        efforts.append(length * (1 + _MOUNTAINS * way.roughness + _FERRY * way.at_sea))
    rules = read_partial(draft.root()).rules
    costs = costs_for(routes, efforts, rules.points_per_pip, given.notes)
    costs = _with_room_for_all(routes, costs, rules)
    suits = suits_for(routes, costs, chance, given.notes)
    draft.routes = routes
    draft.price(costs, suits)
    _fit_the_stash(draft, given, rules)
    _open_a_way_round(draft, held_by(given, draft.towns))


def held_by(given: Given, towns: Sequence[GivenTown]) -> FixedEntries:
    """Say what tuning must leave as it was given. The user's `towns` and the hubs need goals."""
    hubs = chief_cities(sizes_of(towns))
    return FixedEntries(
        costs={n for n, route in enumerate(given.routes) if route.cost or route.length},
        suits={n for n, route in enumerate(given.routes) if route.colour},
        ends=set(range(len(given.goals))),
        points={n for n, goal in enumerate(given.goals) if goal.points},
        cities={town.name for n, town in enumerate(towns) if town.where != NOWHERE or n in hubs},
    )


def _with_room_for_all(routes: Sequence[GivenLink], costs: list[int], rules: Switches) -> list[int]:
    """Raise a tiny map's cheapest drafted costs, if the least stash then fits a full table."""
    wanted = _ROOM * PLAYERS[-1] * full_stash(min(_FEWEST_TRIOS, rules.trios)).pips
    free = [n for n, route in enumerate(routes) if not (route.cost or route.length)]
    raised = costs.copy()
    while sum(map(rules.pips, raised)) < wanted:
        if not (cheap := [n for n in free if rules.pips(raised[n]) < _MOST_RAISED]):
            return costs
        cheapest = routes[min(cheap, key=raised.__getitem__)]
        for n in cheap:
            if {routes[n].a, routes[n].b} == {cheapest.a, cheapest.b}:
                raised[n] += 1
    return raised


def _fit_the_stash(draft: MapDraft, given: Given, rules: Switches) -> None:
    """Give a small map a smaller stash, or no player could use theirs up."""
    pips = [rules.pips(route.cost or 1) for route in draft.routes]
    a_trio = rules.stash_pips // rules.trios
    longest = max([*pips, *(goal.points or 0 for goal in given.goals)])
    trios = max(_FEWEST_TRIOS, int(sum(pips) / _ROOM / PLAYERS[-1] / a_trio), -(-longest // a_trio))
    if trios >= rules.trios or "trios" in section(draft.base, "rules"):
        return
    if draft.only:
        given.notes.append(f"The map is small, so set Trios to {trios}, under Pack.")
    else:
        draft.offer_under("rules", "trios", trios)
        given.notes.append(
            f"The map is small, so a stash has {trios} of each size, not {rules.trios}."
        )


def _open_a_way_round(draft: MapDraft, held: FixedEntries) -> None:
    """Take a pip at a time off the cheapest loop, until a stash can cover it."""
    while True:
        partial = read_partial(draft.root())
        loop, rules = Network(partial.routes).cheapest_loop(), partial.rules
        free = [
            r for r in (loop.routes if loop else ()) if r.index not in held.costs and r.pips > 1
        ]
        if not (loop and free) or loop.pips <= _LOOP * rules.stash_pips:
            return
        dearest = max(free, key=lambda route: route.cost)
        draft.routes = [
            replace(route, cost=(dearest.pips - 1) * rules.points_per_pip)
            if {route.a, route.b} == dearest.ends and n not in held.costs
            else route
            for n, route in enumerate(draft.routes)
        ]


def add_goals(draft: MapDraft, given: Given) -> None:
    """Give every goal its points, and add goals unless there are enough for a full table."""
    draft.goals = [replace(goal, points=goal.points or 1) for goal in given.goals]
    partial = read_partial(draft.root())
    network = Network(partial.routes)

    def pips(goal: GivenLink) -> int:
        path = network.cheapest(goal.a, goal.b)
        return max(1, path.pips) if path else 1

    goals = [replace(goal, points=goal.points or pips(goal)) for goal in given.goals]
    if len(goals) < (needed := partial.rules.goals_to_deal(PLAYERS[-1])):
        cities: Sequence[str] = list(partial.cities)
        more = proposed_goals(
            cities,
            list(partial.routes),
            partial.rules.stash_pips,
            list(partial.goals),
            SPARE_GOALS,
            needed,
        )
        goals += (GivenLink(goal.a, goal.b, NOWHERE, points=goal.points) for goal in more)
        if given.goals:
            given.notes.append(
                f"Added goals, since {len(given.goals)} are too few for four players."
            )
    draft.goals = goals
