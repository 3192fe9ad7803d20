"""Checks of a whole map: errors that make it unplayable, and warnings about doubtful design."""

from collections.abc import Iterator
from itertools import count

from generator.games.barrakesh.pack.coordinates import (
    MAKE_IT_A_REGION,
    coordinate_errors,
    given_keys,
    is_geographic,
)
from generator.games.barrakesh.pack.keys import TerrainEntry
from generator.games.barrakesh.pack.partial import PartialPack
from generator.games.barrakesh.rules import scenery
from generator.games.barrakesh.rules.cards import most_paid
from generator.games.barrakesh.rules.content import PLAYERS
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.scenery import MapOptions, Places
from generator.games.barrakesh.rules.suits import SUITS
from generator.games.barrakesh.rules.switches import Switches
from generator.source import scalars
from generator.source.names import counted
from generator.source.problems import Problem
from generator.source.scalars import try_read
from generator.source.values import LocatedList, entries, key_place, place_of, section
from generator.source.wordings import Worded, joined

# "Far" is beyond this ratio. A goal must also be this many points out, or small ones would trip.
_FAR = 1.5
_NOTICEABLE_POINTS = 3
_FULL_TABLE = PLAYERS[-1]


def errors(partial: PartialPack, network: Network) -> Iterator[Problem]:
    """Report everything that makes a map unplayable, but for single bad values."""
    yield from partial.problems
    yield from coordinate_errors(partial)
    yield from _unplayable_mixes(partial)
    yield from _costs(partial)
    yield from _goals(partial, network)
    yield from terrain_errors(partial)


def _unplayable_mixes(partial: PartialPack) -> Iterator[Problem]:
    """Report switches that are sound by themselves, but not together or on this map."""
    rules, written = partial.rules, section(partial.root, "rules")

    def error(rule: str, message: str, *switches: str) -> Iterator[Problem]:
        # A switch that cannot be read stands at its default, and has an error of its own.
        given = given_keys(written, *switches)
        if all(key in rules.model_fields_set for key in given):
            yield written.places[given[0]].error(rule, message)

    if rules.goals_kept > rules.goals_dealt:
        message = (
            f"a player cannot keep {rules.goals_kept} goals after being dealt "
            f"{rules.goals_dealt}; keep fewer, or deal more"
        )
        yield from error("rules.goals-kept", message, "goals_kept", "goals_dealt")
    if (needed := rules.face_up + _FULL_TABLE * rules.starting_hand) > len(rules.deck):
        laid = "the row and four hands take" if rules.starting_hand else "the row takes"
        message = f"{laid} {needed} cards, but the deck has {len(rules.deck)}; lay out fewer"
        yield from error("rules.deck", message, "starting_hand", "face_up", "jokers")
    if rules.hand_limit is None:
        return
    if rules.starting_hand > rules.hand_limit:
        message = (
            f"a starting hand of {rules.starting_hand} is over the hand limit of "
            f"{rules.hand_limit}; deal fewer cards, or raise the limit"
        )
        yield from error("rules.hand-limit", message, "starting_hand", "hand_limit")
    dearest = max(partial.routes, key=lambda route: route.cost, default=None)
    if dearest and rules.dearest_payable < dearest.cost <= most_paid(rules.jokers):
        enough = next(n for n in count(1) if most_paid(rules.jokers, n) >= dearest.cost)
        message = (
            f"a hand of {counted(rules.hand_limit, 'card')} pays at most {rules.dearest_payable}, "
            f"so nobody could claim {dearest.name}; raise the limit to {enough} or more"
        )
        yield from error("rules.hand-limit", message, "hand_limit")


def _costs(partial: PartialPack) -> Iterator[Problem]:
    stash, whole_suit = partial.rules.stash_pips, most_paid(partial.rules.jokers)
    for route, entry in partial.routes.items():
        if route.pips > stash:
            most = stash * partial.rules.points_per_pip
            message = (
                f"{route.name} takes {route.pips} pips, but a whole stash has {stash}; "
                f"lower the cost to {most} or less"
            )
            yield entry.places["cost"].error("route.uncoverable", message)
        if route.cost > whole_suit:
            message = (
                f"{route.name} costs more than a whole suit with any jokers is worth; "
                f"lower the cost to {whole_suit} or less"
            )
            yield entry.places["cost"].error("route.unpayable", message)


def _goals(partial: PartialPack, network: Network) -> Iterator[Problem]:
    listed, fewest = partial.root.get("goals"), partial.rules.goals_to_deal(PLAYERS.start)
    if isinstance(listed, LocatedList) and len(listed) < fewest:
        message = (
            f"the pack has {counted(len(listed), 'goal')}, but two players are dealt {fewest}; "
            f"add {fewest - len(listed)} more"
        )
        place, written = key_place(partial.root, "goals"), section(partial.root, "rules")
        if len(listed) >= Switches().goals_to_deal(PLAYERS.start):
            message, place = f"{message}, or deal fewer", written.places["goals_dealt"]
        yield place.error("goals.too-few", message)
    if not isinstance(partial.root.get("routes"), LocatedList):
        return
    for goal, entry in partial.goals.items():
        if network.cheapest(goal.a, goal.b) is None:
            message = f"no routes join {goal.a} to {goal.b}; add a route, or change the goal"
            yield entry.place.error("goal.unreachable", message)


def terrain_errors(partial: PartialPack) -> Iterator[Problem]:
    """Report each feature that lacks what its kind needs, and each place that is on no globe."""
    geographic = is_geographic(partial.root)
    options = section(partial.root, "map")
    points = [options.get("cartouche"), options.get("key")]
    for entry in entries(partial.root, "terrain"):
        kind = try_read(scenery.read_kind, entry.get("kind"))
        listed = entry.get("points")
        listed = listed if isinstance(listed, LocatedList) else []
        points += [entry.get("at"), *listed]
        if given_keys(entry, "file"):
            for key in given_keys(entry, "points", "at"):
                message = f'the file has its own places; move "{key}" to another entry'
                yield key_place(entry, key).error("terrain.incomplete", message)
            continue
        if not given_keys(entry, "kind") and entry.keys() <= TerrainEntry.model_fields.keys():
            yield entry.place.missing("kind")
        if kind in (*scenery.AREAS, *scenery.LINES, *scenery.PENS):
            fewest = 3 if kind in scenery.AREAS else 2
            needs = "" if len(listed) >= fewest else f'"points", a list of {fewest} or more places'
        else:
            needed = ("at", "name" if kind == scenery.LABEL else "size")
            needs = (
                "" if len(given_keys(entry, *needed)) == 2 else f'"{needed[0]}" and "{needed[1]}"'
            )
        if kind and needs:
            yield entry.place.error("terrain.incomplete", f"this {kind} needs {needs}")
    for point in points:
        if geographic and isinstance(point, LocatedList) and len(point) == 2:
            lat, lon = (try_read(scalars.number(), value) or 0 for value in point)
            if abs(lat) > 90 or not -180 <= lon <= 360:
                message = "a place is [lat, lon]: first -90 to 90, then -180 to 360"
                yield point.place.error("value.range", message)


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
    listed = partial.root.get("goals")
    fewest, wanted = map(partial.rules.goals_to_deal, (PLAYERS.start, _FULL_TABLE))
    if isinstance(listed, LocatedList) and fewest <= len(listed) < wanted:
        message = (
            f"{len(listed)} goals are too few to deal to four players; "
            f"add {wanted - len(listed)} or more"
        )
        yield key_place(partial.root, "goals").warning("goals.few-for-four", message)


def is_mispriced(points: int, pips: int) -> bool:
    """Say whether a goal's points are far from the pips of its cheapest path."""
    low, high = sorted((points, pips))
    return high > low * _FAR and high - low >= _NOTICEABLE_POINTS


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
        if is_mispriced(goal.points, pips):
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
        else joined("no loop of routes goes round the planet; close one, or ", MAKE_IT_A_REGION)
    )
    yield key_place(partial.root, "routes").warning("map.no-way-round", message)


def spot_errors(partial: PartialPack) -> Iterator[Problem]:
    """Report each city that has half a spot on the board, or another's."""
    taken: dict[tuple[float | None, ...], str] = {}
    for name, entry in partial.cities.items():
        given = given_keys(entry, "across", "down")
        spot = tuple(try_read(scalars.number(0, 1), entry[key]) for key in given)
        if len(given) == 1:
            message = Worded(
                'a spot on the board needs both "across" and "down"; add one or remove one',
                f"{name} has only half a spot on the board; untick “Held where it was put”",
            )
        elif given and None not in spot and taken.setdefault(spot, name) != name:
            message = joined(
                f"{name} has the same ",
                Worded('"across" and "down"', "spot on the board"),
                f" as {taken[spot]}; move one",
            )
        else:
            continue
        yield key_place(entry, given[0]).error("city.coordinates", message)


def steering_hints(partial: PartialPack, options: MapOptions) -> Iterator[Problem]:
    """Warn of a key that is for the other kind of map, and of corners that hold no picture."""
    written = section(partial.root, "map")
    idle, kind = ("turn", "a whole planet") if options.wraps else ("edge", "a region")
    if getattr(options, idle):
        message = f'"{idle}" does nothing on {kind}; remove it'
        yield key_place(written, idle).warning("map.idle-key", message)
    corners = options.background.corners if options.background else None
    if corners and (fault := _corners_fault(corners, options, is_geographic(partial.root))):
        yield key_place(section(written, "background"), "corners").warning("map.corners", fault)


def _corners_fault(corners: Places, options: MapOptions, geographic: bool) -> str | None:
    """Say why two corners do not place a picture. Either end of a side may come first."""
    (a, b), (c, d) = corners
    if a == c or (b == d and not geographic):
        return "these corners leave no room; give the picture's top left and its bottom right"
    if geographic and b > d and (d - b) % 360 > 180 and (a < c or not options.wraps):
        top, bottom = max(a, c), min(a, c)
        return (
            f"the picture would run east from {b:g}° most of the way round to {d:g}°; write "
            f"[[{top:g}, {d:g}], [{bottom:g}, {b:g}]] for the short way, or "
            f"[[{top:g}, {b:g}], [{bottom:g}, {d + 360:g}]] for the long"
        )
    return None
