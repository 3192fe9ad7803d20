"""A pack's values to its content, with every problem in it."""

from dataclasses import replace

from generator.games.barrakesh import advice, checks
from generator.games.barrakesh.content import City, Content
from generator.games.barrakesh.draft import Draft, draft_of
from generator.games.barrakesh.network import Network
from generator.games.barrakesh.schema import LABEL, MapOptions, PackFile
from generator.games.packs import Reading
from generator.source import scalars
from generator.source.models import parse
from generator.source.names import counted
from generator.source.problems import Place, Problem, errors_in
from generator.source.values import Mapping, entries, section


def read_content(root: Mapping) -> Reading[Content]:
    problems: list[Problem] = []
    written = parse(PackFile, root, problems)
    draft = draft_of(root)
    network = Network(draft.routes)
    problems += checks.errors(draft, network)
    problems += advice.warnings(draft, network)
    goals = [
        {
            "between": [goal.a, goal.b],
            "points": None if goal in draft.unpriced else goal.points,
            "cheapest_pips": path.pips if (path := network.cheapest(goal.a, goal.b)) else None,
        }
        for goal in draft.goals
    ]
    reading = Reading[Content](None, problems, {"goals": goals}, lettering=_lettering(root))
    options = section(root, "map")
    holder, key = (
        (options, "background")
        if isinstance(options.get("background"), str)
        else (section(options, "background"), "file")
    )
    if type(file := holder.get(key)) is str and file.strip():
        reading.picture = file.strip(), holder.places[key]
    if written and not errors_in(problems):
        reading.content = _content(written, draft)
        reading.summary = _summary(draft, network)
    return reading


def _content(written: PackFile, draft: Draft) -> Content:
    geographic = checks.is_geographic(draft)
    cities = []
    for city in written.cities:
        first, second = (city.lat, city.lon) if geographic else (city.x, city.y)
        assert first is not None and second is not None
        cities.append(City(city.name, (first, second), city.pin, city.label))
    routes = (
        replace(route, along=entry.along, bend=entry.bend)
        for route, entry in zip(draft.routes, written.routes, strict=True)
    )
    return Content(
        title=written.title,
        rules=draft.rules,
        map=written.map or MapOptions(),
        cities=tuple(cities),
        routes=tuple(routes),
        goals=tuple(draft.goals),
        geographic=geographic,
        terrain=written.terrain,
        colours=written.colours.model_dump(exclude_none=True) if written.colours else {},
    )


def _lettering(root: Mapping) -> list[tuple[str, Place]]:
    labels = [e for e in entries(root, "terrain") if str(e.get("kind")).strip().lower() == LABEL]
    options = section(root, "map")
    holders = [(root, "title"), (options, "name"), (options, "caption")]
    holders += [(entry, "name") for entry in (*entries(root, "cities"), *labels)]
    return [
        (text, holder.places[key])
        for holder, key in holders
        if (text := scalars.attempt(scalars.name, holder.get(key)))
    ]


def _summary(draft: Draft, network: Network) -> list[str]:
    doubled = len(draft.routes) - len({route.ends for route in draft.routes})
    pips = sum(route.pips for route in draft.routes)
    demand = ", ".join(f"{suit} {cost}" for suit, cost in advice.demand_by_suit(draft).items())
    lines = [
        f"{counted(len(draft.cities), 'city', 'cities')}, {counted(len(draft.goals), 'goal')}",
        f"{counted(len(draft.routes), 'square')} ({doubled} doubled), {pips} pips in all",
        f"cost by suit: {demand}",
    ]
    if loop := network.cheapest_loop():
        lines.append(f"cheapest way round: {loop.pips} pips, {' > '.join(loop.cities)}")
    return lines
