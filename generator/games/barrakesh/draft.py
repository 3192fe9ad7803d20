"""As much of a map as can be made out from a pack, whatever faults it has.

The schema reports each bad value. The draft reads past them, so that the faults which lie
between entries are found in the same run.
"""

from dataclasses import dataclass, field

from generator.games.barrakesh import schema
from generator.games.barrakesh.content import Ends, Goal, Route, passage
from generator.games.barrakesh.suits import ANY, read_suit
from generator.source import scalars
from generator.source.models import parse
from generator.source.names import Names, fold, quoted
from generator.source.problems import Place, Problem
from generator.source.scalars import attempt
from generator.source.values import Mapping, Sequence, entries, place_of, section

_count = scalars.whole(1)


@dataclass
class Draft:
    root: Mapping
    rules: schema.Rules
    wraps: bool
    problems: list[Problem] = field(default_factory=list)
    cities: dict[str, Mapping] = field(default_factory=dict)
    routes: dict[Route, Mapping] = field(default_factory=dict)
    goals: dict[Goal, Mapping] = field(default_factory=dict)
    unpriced: set[Route | Goal] = field(default_factory=set)
    """Entries whose cost or points could not be read, and stand at 1."""
    all_linked: bool = True
    """Every route's two cities are known."""
    all_located: bool = True
    """Every route's way round the planet is known."""


def draft_of(root: Mapping) -> Draft:
    wraps = attempt(scalars.flag, section(root, "map").get("wraps")) is not False
    draft = Draft(root, _readable_rules(section(root, "rules")), wraps)
    _add_cities(draft)
    if isinstance(root.get("cities"), Sequence):
        names = Names(draft.cities)
        _add_routes(draft, names)
        _add_goals(draft, names)
    listed = root.get("routes")
    draft.all_linked &= isinstance(listed, Sequence) and len(listed) == len(entries(root, "routes"))
    return draft


def _readable_rules(written: Mapping) -> schema.Rules:
    sound = Mapping(written.place)
    for key in written.keys() & schema.Rules.model_fields:
        alone = Mapping(written.place)
        alone.adopt(written, key)
        if parse(schema.Rules, alone, []):
            sound.adopt(written, key)
    return schema.Rules.model_validate(sound)


def _add_cities(draft: Draft) -> None:
    first: dict[str, Place] = {}
    for entry in entries(draft.root, "cities"):
        name = attempt(scalars.text, entry.get("name"))
        if name is None:
            continue
        place = entry.places["name"]
        if fold(name) in first:
            earlier = first[fold(name)].seen_from(place)
            message = f"there is already a city called {quoted(name)}, at {earlier}; rename one"
            draft.problems.append(place.error("city.repeated", message))
        else:
            first[fold(name)] = place
            draft.cities[name] = entry


def _two_cities(draft: Draft, entry: Mapping, names: Names, kind: str) -> tuple[str, str] | None:
    """An entry's cities. A misspelt one is taken as meant, so that it causes no further fault."""
    between = entry.get("between")
    if not isinstance(between, Sequence) or len(between) != 2:
        return None
    found, exact = [], True
    for value, place in zip(between, between.places, strict=True):
        written = attempt(scalars.text, value)
        city = names.find(written) if written else None
        if written and not city:
            hint = names.hint(written, 'add it to "cities", or check the spelling')
            message = f"no city is called {quoted(written)}; {hint}"
            draft.problems.append(place.error("city.unknown", message))
            city, exact = names.guess(written), False
        found.append(city)
    a, b = found
    if a and a == b and exact:
        message = f"this {kind} runs from {a} to itself; name two different cities"
        draft.problems.append(between.place.error(f"{kind}.same-city", message))
    return (a, b) if a and b and a != b else None


def _add_routes(draft: Draft, names: Names) -> None:
    earlier: dict[Ends, list[Place]] = {}
    for index, entry in enumerate(entries(draft.root, "routes")):
        cities = _two_cities(draft, entry, names, "route")
        if cities is None:
            between = entry.get("between")
            draft.all_linked &= isinstance(between, list) and between[:1] == between[1:] != []
            continue
        a, b = cities
        places = earlier.setdefault(frozenset(cities), [])
        if len(places) >= 2:
            both = " and ".join(place.seen_from(entry.place) for place in places[:2])
            message = f"{a} - {b} is already doubled, at {both}; remove one of the three"
            draft.problems.append(entry.place.error("route.tripled", message))
        places.append(entry.place)
        cost = attempt(_count, entry.get("cost"))
        suit = attempt(read_suit, entry.get("suit")) or ANY
        pips = draft.rules.pips(cost or 1)
        route = Route(index, a, b, cost or 1, suit, pips, *_passage(draft, entry, a, b))
        draft.routes[route] = entry
        if cost is None:
            draft.unpriced.add(route)


def _passage(draft: Draft, entry: Mapping, a: str, b: str) -> tuple[float, int]:
    start, end = (attempt(scalars.longitude, draft.cities[city].get("lon")) for city in (a, b))
    if not draft.wraps or start is None or end is None:
        draft.all_located = False
        return 0, 0
    heading = attempt(schema.read_heading, entry.get("heading"))
    span, laps = passage(start, end, heading)
    if heading is None and abs(span) == 180:
        message = (
            f"{a} and {b} are exactly 180° apart, so neither way round is shorter; "
            'add "heading: east" or "heading: west"'
        )
        draft.problems.append(entry.place.error("route.heading", message))
    return span, laps


def _add_goals(draft: Draft, names: Names) -> None:
    first: dict[Ends, Place] = {}
    for index, entry in enumerate(entries(draft.root, "goals")):
        cities = _two_cities(draft, entry, names, "goal")
        if cities is None:
            continue
        points = attempt(_count, entry.get("points"))
        goal = Goal(index, *cities, points or 1)
        if goal.ends in first:
            place = place_of(entry, "between")
            message = (
                f"{goal.name} is already a goal, at {first[goal.ends].seen_from(place)}; remove one"
            )
            draft.problems.append(place.error("goal.repeated", message))
            continue
        first[goal.ends] = entry.place
        draft.goals[goal] = entry
        if points is None:
            draft.unpriced.add(goal)
