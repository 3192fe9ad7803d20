"""Warnings: what is playable in a map but doubtful design."""

from collections.abc import Iterator

from generator.games.barrakesh.pack.partial import PartialPack
from generator.games.barrakesh.rules.content import PLAYERS, goals_to_deal
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.suits import SUITS
from generator.source.names import counted
from generator.source.problems import Problem
from generator.source.values import LocatedList, key_place, place_of

# "Far" is beyond this ratio. A goal must also be this many points out, or small ones would trip.
_FAR = 1.5
_NOTICEABLE_POINTS = 3
_FULL_TABLE = PLAYERS[-1]


def warnings(partial: PartialPack, network: Network) -> Iterator[Problem]:
    """Report everything that is doubtful in a map."""
    yield from _goal_count(partial)
    if not isinstance(partial.root.get("routes"), LocatedList) or not partial.cities:
        return
    yield from _goal_values(partial, network)
    yield from _room(partial)
    yield from _suit_demand(partial)
    yield from _lonely_cities(partial, network)
    if not partial.wraps:
        yield from _idle_headings(partial)
    if partial.wraps and partial.all_linked and partial.all_located:
        yield from _way_round(partial, network)


def demand_by_suit(partial: PartialPack) -> dict[str, int]:
    """Add up the costs of the squares in each suit."""
    return {suit: sum(r.cost for r in partial.routes if r.suit == suit) for suit in SUITS}


def _goal_count(partial: PartialPack) -> Iterator[Problem]:
    listed, wanted = partial.root.get("goals"), goals_to_deal(_FULL_TABLE)
    if isinstance(listed, LocatedList) and goals_to_deal(PLAYERS.start) <= len(listed) < wanted:
        message = (
            f"{len(listed)} goals are too few to deal to four players; "
            f"add {wanted - len(listed)} or more"
        )
        yield key_place(partial.root, "goals").warning("goals.few-for-four", message)


def _goal_values(partial: PartialPack, network: Network) -> Iterator[Problem]:
    stash = partial.rules.stash_pips
    for goal, entry in partial.goals.items():
        path = network.cheapest(goal.a, goal.b)
        if path is None or partial.unpriced.intersection((goal, *path.routes)):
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


def _room(partial: PartialPack) -> Iterator[Problem]:
    pips = sum(route.pips for route in partial.routes)
    wanted = _FULL_TABLE * partial.rules.stash_pips
    if pips < wanted:
        message = (
            f"the squares take {counted(pips, 'pip')} in all, but four stashes hold {wanted}; "
            "add routes or raise costs"
        )
        yield key_place(partial.root, "routes").warning("routes.few-pips", message)


def _suit_demand(partial: PartialPack) -> Iterator[Problem]:
    demand = demand_by_suit(partial)
    suit = max(demand, key=demand.__getitem__)
    others = (sum(demand.values()) - demand[suit]) / (len(SUITS) - 1)
    if demand[suit] > others * _FAR:
        message = (
            f"squares in {suit} cost {demand[suit]} in all, and the other suits {others:.0f} "
            f"on average; give some of the {suit} squares another suit"
        )
        yield key_place(partial.root, "routes").warning("routes.suit-demand", message)


def _lonely_cities(partial: PartialPack, network: Network) -> Iterator[Problem]:
    for name, entry in partial.cities.items():
        if not network.serves(name):
            message = f"no route serves {name}; add one, or remove the city"
            yield entry.place.warning("city.no-route", message)


def _idle_headings(partial: PartialPack) -> Iterator[Problem]:
    for entry in partial.routes.values():
        if entry.get("heading"):
            message = "a regional map has no way round, so this heading does nothing; remove it"
            yield key_place(entry, "heading").warning("route.idle-heading", message)


def _way_round(partial: PartialPack, network: Network) -> Iterator[Problem]:
    loop, stash = network.cheapest_loop(), partial.rules.stash_pips
    if partial.rules.circumnavigation_bonus == 0 or (loop and loop.pips <= stash):
        return
    message = (
        f"the cheapest way round the planet takes {loop.pips} pips, but a stash has {stash}; "
        "lower some costs, or add a shorter way"
        if loop
        else 'no loop of routes goes round the planet; close one, or set "map: {wraps: false}"'
    )
    yield key_place(partial.root, "routes").warning("map.no-way-round", message)
