"""Warnings: what is playable in a map but doubtful design."""

from collections.abc import Iterator

from generator.games.barrakesh.content import GOALS_DEALT, PLAYERS
from generator.games.barrakesh.draft import Draft
from generator.games.barrakesh.network import Network
from generator.games.barrakesh.suits import SUITS
from generator.source.names import counted
from generator.source.problems import Problem
from generator.source.values import Sequence, key_place, place_of

# "Far" is beyond this ratio. A goal must also be this many points out, or small ones would trip.
_FAR = 1.5
_NOTICEABLE_POINTS = 3
_FULL_TABLE = PLAYERS.stop - 1


def warnings(draft: Draft, network: Network) -> Iterator[Problem]:
    yield from _goal_count(draft)
    if not isinstance(draft.root.get("routes"), Sequence) or not draft.cities:
        return
    yield from _goal_values(draft, network)
    yield from _room(draft)
    yield from _suit_demand(draft)
    yield from _lonely_cities(draft, network)
    if not draft.wraps:
        yield from _idle_headings(draft)
    if draft.wraps and draft.all_linked and draft.all_located:
        yield from _way_round(draft, network)


def demand_by_suit(draft: Draft) -> dict[str, int]:
    return {suit: sum(r.cost for r in draft.routes if r.suit == suit) for suit in SUITS}


def _goal_count(draft: Draft) -> Iterator[Problem]:
    listed, wanted = draft.root.get("goals"), GOALS_DEALT * _FULL_TABLE
    if isinstance(listed, Sequence) and GOALS_DEALT * PLAYERS.start <= len(listed) < wanted:
        message = (
            f"{len(listed)} goals are too few to deal to four players; "
            f"add {wanted - len(listed)} or more"
        )
        yield key_place(draft.root, "goals").warning("goals.few-for-four", message)


def _goal_values(draft: Draft, network: Network) -> Iterator[Problem]:
    stash = draft.rules.stash_pips
    for goal, entry in draft.goals.items():
        path = network.cheapest(goal.a, goal.b)
        if path is None or draft.unpriced.intersection((goal, *path.routes)):
            continue
        pips = path.pips
        if pips > stash:
            message = (
                f"the cheapest path for {goal.name} takes {pips} pips, but a stash has {stash}; "
                "choose nearer cities, or add a cheaper route"
            )
            yield entry.place.warning("goal.beyond-stash", message)
        low, high = sorted((goal.points, pips))
        if high > low * _FAR and high - low >= _NOTICEABLE_POINTS:
            rule = "goal.overvalued" if goal.points > pips else "goal.undervalued"
            message = (
                f"{goal.name} is worth {goal.points}, but its cheapest path takes "
                f"{counted(pips, 'pip')}; make it worth about {pips}"
            )
            yield place_of(entry, "points").warning(rule, message)


def _room(draft: Draft) -> Iterator[Problem]:
    pips = sum(route.pips for route in draft.routes)
    wanted = _FULL_TABLE * draft.rules.stash_pips
    if pips < wanted:
        message = (
            f"the squares take {counted(pips, 'pip')} in all, but four stashes hold {wanted}; "
            "add routes or raise costs"
        )
        yield key_place(draft.root, "routes").warning("routes.few-pips", message)


def _suit_demand(draft: Draft) -> Iterator[Problem]:
    demand = demand_by_suit(draft)
    suit = max(demand, key=demand.__getitem__)
    others = (sum(demand.values()) - demand[suit]) / (len(SUITS) - 1)
    if demand[suit] > others * _FAR:
        message = (
            f"squares in {suit} cost {demand[suit]} in all, and the other suits {others:.0f} "
            f"on average; give some of the {suit} squares another suit"
        )
        yield key_place(draft.root, "routes").warning("routes.suit-demand", message)


def _lonely_cities(draft: Draft, network: Network) -> Iterator[Problem]:
    for name, entry in draft.cities.items():
        if not network.serves(name):
            message = f"no route serves {name}; add one, or remove the city"
            yield entry.place.warning("city.no-route", message)


def _idle_headings(draft: Draft) -> Iterator[Problem]:
    for entry in draft.routes.values():
        if entry.get("heading"):
            message = "a regional map has no way round, so this heading does nothing; remove it"
            yield key_place(entry, "heading").warning("route.idle-heading", message)


def _way_round(draft: Draft, network: Network) -> Iterator[Problem]:
    loop, stash = network.cheapest_loop(), draft.rules.stash_pips
    if draft.rules.circumnavigation_bonus == 0 or (loop and loop.pips <= stash):
        return
    message = (
        f"the cheapest way round the planet takes {loop.pips} pips, but a stash has {stash}; "
        "lower some costs, or add a shorter way"
        if loop
        else 'no loop of routes goes round the planet; close one, or set "map: {wraps: false}"'
    )
    yield key_place(draft.root, "routes").warning("map.no-way-round", message)
