"""As much of a map as can be made out from a pack, whatever faults it has.

The schema reports each bad value. The draft reads past them, so that the faults which lie
between entries are found in the same run.
"""

from dataclasses import dataclass, field

from generator.games.barrakesh.pack import keys
from generator.games.barrakesh.rules.content import Ends, Goal, Route, passage
from generator.games.barrakesh.rules.suits import ANY, read_suit
from generator.games.barrakesh.rules.switches import Rules
from generator.source import scalars
from generator.source.models import parse
from generator.source.names import Names, fold, quoted
from generator.source.problems import Place, Problem
from generator.source.scalars import attempt
from generator.source.values import LocatedList, LocatedMap, entries, place_of, section

_count = scalars.whole(1)


@dataclass
class PartialPack:
    root: LocatedMap
    rules: Rules
    wraps: bool
    problems: list[Problem] = field(default_factory=list)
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
    wraps = attempt(scalars.flag, section(root, "map").get("wraps")) is not False
    partial = PartialPack(root, _readable_rules(section(root, "rules")), wraps)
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


def _readable_rules(written: LocatedMap) -> Rules:
    sound = LocatedMap(written.place)
    for key in written.keys() & Rules.model_fields:
        alone = LocatedMap(written.place)
        alone.adopt(written, key)
        if parse(Rules, alone, []):
            sound.adopt(written, key)
    return Rules.model_validate(sound)


def _add_cities(partial: PartialPack) -> None:
    first: dict[str, Place] = {}
    for entry in entries(partial.root, "cities"):
        name = attempt(scalars.text, entry.get("name"))
        if name is None:
            continue
        place = entry.places["name"]
        if fold(name) in first:
            earlier = first[fold(name)].seen_from(place)
            message = f"there is already a city called {quoted(name)}, at {earlier}; rename one"
            partial.problems.append(place.error("city.repeated", message))
        else:
            first[fold(name)] = place
            partial.cities[name] = entry


def _two_cities(
    partial: PartialPack, entry: LocatedMap, names: Names, kind: str
) -> tuple[str, str] | None:
    """An entry's cities. A misspelt one is taken as meant, so that it causes no further fault."""
    between = entry.get("between")
    if not isinstance(between, LocatedList) or len(between) != 2:
        return None
    found, exact = [], True
    for value, place in zip(between, between.places, strict=True):
        written = attempt(scalars.text, value)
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
            partial.all_linked &= isinstance(between, list) and between[:1] == between[1:] != []
            continue
        a, b = cities
        places = earlier.setdefault(frozenset(cities), [])
        if len(places) >= 2:
            both = " and ".join(place.seen_from(entry.place) for place in places[:2])
            message = f"{a} - {b} is already doubled, at {both}; remove one of the three"
            partial.problems.append(entry.place.error("route.tripled", message))
        places.append(entry.place)
        cost = attempt(_count, entry.get("cost"))
        suit = attempt(read_suit, entry.get("suit")) or ANY
        pips = partial.rules.pips(cost or 1)
        route = Route(index, a, b, cost or 1, suit, pips, *_passage(partial, entry, a, b))
        partial.routes[route] = entry
        if cost is None:
            partial.unpriced.add(route)


def _passage(partial: PartialPack, entry: LocatedMap, a: str, b: str) -> tuple[float, int]:
    start, end = (attempt(scalars.longitude, partial.cities[city].get("lon")) for city in (a, b))
    if not partial.wraps or start is None or end is None:
        partial.all_located = False
        return 0, 0
    heading = attempt(keys.read_heading, entry.get("heading"))
    span, laps = passage(start, end, heading)
    if heading is None and abs(span) == 180:
        message = (
            f"{a} and {b} are exactly 180° apart, so neither way round is shorter; "
            'add "heading: east" or "heading: west"'
        )
        partial.problems.append(entry.place.error("route.heading", message))
    return span, laps


def _add_goals(partial: PartialPack, names: Names) -> None:
    first: dict[Ends, Place] = {}
    for index, entry in enumerate(entries(partial.root, "goals")):
        cities = _two_cities(partial, entry, names, "goal")
        if cities is None:
            continue
        points = attempt(_count, entry.get("points"))
        goal = Goal(index, *cities, points or 1)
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
