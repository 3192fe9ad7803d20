"""As much of a map as can be made out from a pack, whatever faults it has.

`keys` reports each bad value. This reads past them, so that the faults which lie between entries
are found in the same run.
"""

from dataclasses import dataclass, field

from generator.engine.faces import text_and_art
from generator.games.barrakesh.pack import keys
from generator.games.barrakesh.rules.content import Ends, Goal, Route, span_and_laps
from generator.games.barrakesh.rules.suits import ANY, read_suit
from generator.games.barrakesh.rules.switches import Switches
from generator.source import scalars
from generator.source.models import readable
from generator.source.names import Names, fold_name, quoted
from generator.source.problems import Place, ProblemList
from generator.source.scalars import try_read
from generator.source.values import LocatedList, LocatedMap, entries, place_of, section
from generator.source.wordings import Worded, joined

_count = scalars.whole_number(1)


@dataclass(eq=False, repr=False)
class PartialPack:
    """The cities, routes and goals that could be read, each with the entry that it came from."""

    root: LocatedMap
    rules: Switches
    wraps: bool
    problems: ProblemList = field(default_factory=ProblemList)
    cities: dict[str, LocatedMap] = field(default_factory=dict)
    routes: dict[Route, LocatedMap] = field(default_factory=dict)
    goals: dict[Goal, LocatedMap] = field(default_factory=dict)
    unpriced: set[Route | Goal] = field(default_factory=set)
    """Entries whose cost or points could not be read, and stand at 1."""
    all_linked: bool = True
    """Every route's two cities are known."""
    all_located: bool = True
    """Every route's way round the planet is known."""


def read_partial(root: LocatedMap) -> PartialPack:
    """Read what can be read, noting faults between entries on the way."""
    partial = PartialPack(root, readable(Switches, section(root, "rules")), wraps(root))
    _add_cities(partial)
    if isinstance(root.get("cities"), LocatedList):
        names = Names(partial.cities)
        _add_routes(partial, names)
        _add_goals(partial, names)
    listed = root.get("routes")
    partial.all_linked &= isinstance(listed, LocatedList) and len(listed) == len(
        entries(root, "routes")
    )
    return partial


def wraps(root: LocatedMap) -> bool:
    """Say whether the map is of a whole planet."""
    return try_read(scalars.flag, section(root, "map").get("wraps")) is not False


def _add_cities(partial: PartialPack) -> None:
    first: dict[str, Place] = {}
    for entry in entries(partial.root, "cities"):
        name = try_read(scalars.text, entry.get("name"))
        if name is None:
            continue
        place = entry.places["name"]
        if fold_name(name) in first:
            earlier = first[fold_name(name)].seen_from(place)
            message = f"there is already a city called {quoted(name)}, at {earlier}; rename one"
            partial.problems.append(place.error("city.repeated", message))
        else:
            first[fold_name(name)] = place
            partial.cities[name] = entry


def _two_cities(
    partial: PartialPack, entry: LocatedMap, names: Names, kind: str
) -> tuple[str, str] | None:
    """Read an entry's cities. A misspelt one is taken as meant, to cause no further fault."""
    between = entry.get("between")
    if not isinstance(between, LocatedList) or len(between) != 2:
        return None
    found, exact = [], True
    for value, place in zip(between, between.places, strict=True):
        written = try_read(scalars.text, value)
        city = names.find(written) if written else None
        if written and not city:
            hint = names.hint(written, 'add it to "cities", or check the spelling')
            message = f"no city is called {quoted(written)}; {hint}"
            partial.problems.append(place.error("city.unknown", message))
            city, exact = names.guess(written), False
        found.append(city)
    a, b = found
    if a and a == b and exact:
        message = f"this {kind} runs from {a} to itself; name two different cities"
        partial.problems.append(between.place.error(f"{kind}.same-city", message))
    return (a, b) if a and b and a != b else None


def _add_routes(partial: PartialPack, names: Names) -> None:
    earlier: dict[Ends, list[Place]] = {}
    for index, entry in enumerate(entries(partial.root, "routes")):
        cities = _two_cities(partial, entry, names, "route")
        if cities is None:
            between = entry.get("between")
            # A route from a city to itself is wrong, but hides no link between two.
            to_itself = isinstance(between, list) and len(between) == 2 and between[0] == between[1]
            if not to_itself:
                partial.all_linked = False
            continue
        a, b = cities
        places = earlier.setdefault(frozenset(cities), [])
        if len(places) >= 2:
            both = " and ".join(place.seen_from(entry.place) for place in places[:2])
            message = f"{a} - {b} is already doubled, at {both}; remove one of the three"
            partial.problems.append(entry.place.error("route.tripled", message))
        places.append(entry.place)
        cost = try_read(_count, entry.get("cost"))
        suit = try_read(read_suit, entry.get("suit")) or ANY
        pips = partial.rules.pips(cost or 1)
        route = Route(index, a, b, cost or 1, suit, pips, *_span_and_laps(partial, entry, a, b))
        partial.routes[route] = entry
        if cost is None:
            partial.unpriced.add(route)


def _span_and_laps(partial: PartialPack, entry: LocatedMap, a: str, b: str) -> tuple[float, int]:
    start, end = (try_read(scalars.longitude, partial.cities[city].get("lon")) for city in (a, b))
    if not partial.wraps or start is None or end is None:
        partial.all_located = False
        return 0, 0
    heading = try_read(keys.read_heading, entry.get("heading"))
    span, laps = span_and_laps(start, end, heading)
    if heading is None and abs(span) == 180:
        message = joined(
            f"{a} and {b} are exactly 180° apart, so neither way round is shorter; ",
            Worded('add "heading: east" or "heading: west"', "choose East or West as its Heading"),
        )
        partial.problems.append(entry.place.error("route.heading", message))
    return span, laps


def _add_goals(partial: PartialPack, names: Names) -> None:
    first: dict[Ends, Place] = {}
    for index, entry in enumerate(entries(partial.root, "goals")):
        cities = _two_cities(partial, entry, names, "goal")
        if cities is None:
            continue
        points = try_read(_count, entry.get("points"))
        goal = Goal(index, *cities, points or 1, text_and_art(entry, " - ".join(cities)))
        if goal.ends in first:
            place = place_of(entry, "between")
            message = (
                f"{goal.name} is already a goal, at {first[goal.ends].seen_from(place)}; remove one"
            )
            partial.problems.append(place.error("goal.repeated", message))
            continue
        first[goal.ends] = entry.place
        partial.goals[goal] = entry
        if points is None:
            partial.unpriced.add(goal)
