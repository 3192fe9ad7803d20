"""A pack's values to its content, with every problem in it."""

from dataclasses import replace

from generator.engine.content import ContentReading, PackFolder, PackFormat, TextTable
from generator.games.barrakesh.pack import checks
from generator.games.barrakesh.pack.art_slots import ART_SLOTS, city_slots
from generator.games.barrakesh.pack.coordinates import coordinate_hints, is_geographic
from generator.games.barrakesh.pack.keys import SLIPS, SPREADSHEET_LISTS, PackFile
from generator.games.barrakesh.pack.partial import PartialPack, read_partial
from generator.games.barrakesh.pack.terrain_files import TerrainFiles, read_terrain_files
from generator.games.barrakesh.rules.content import City, Content
from generator.games.barrakesh.rules.network import Network
from generator.games.barrakesh.rules.scenery import LABEL, OVERLAYS, MapOptions
from generator.games.barrakesh.rules.suits import SUITS
from generator.games.barrakesh.rules.switches import Switches
from generator.source import scalars
from generator.source.models import parse, readable
from generator.source.names import counted, drafting_hint, fold_name
from generator.source.problems import Place, Problem, ProblemList, errors_in
from generator.source.values import LocatedMap, entries, section
from generator.source.wordings import joined

# A pack that renames one of these may be about canals or roads.
_RAILWAY_WORDS = {"route", "railway", "train"}


def read_content(root: LocatedMap, folder: PackFolder) -> ContentReading[Content]:
    """Check a pack's values, and make its content if there is no error."""
    problems = ProblemList()
    written = parse(PackFile, root, problems)
    partial = read_partial(root)
    network = Network(partial.routes)
    problems += checks.errors(partial, network)
    problems += checks.warnings(partial, network)
    problems += coordinate_hints(partial)
    problems += checks.spot_errors(partial)
    terrain = read_terrain_files(root, folder, is_geographic(partial.root))
    problems += terrain.problems
    if written and written.map:
        problems += checks.steering_hints(partial, written.map)
    goals = [
        {
            "between": [goal.a, goal.b],
            "points": None if goal in partial.unpriced else goal.points,
            "cheapest_pips": path.pips if (path := network.cheapest(goal.a, goal.b)) else None,
        }
        for goal in partial.goals
    ]
    found = [_with_way_on(problem, root, folder) for problem in problems]
    reading = ContentReading[Content](None, found, {"goals": goals}, files=terrain.paths)
    reading.lettering = [*_lettering(root), *terrain.names]
    reading.art_slots = city_slots(partial.cities)
    reading.faces = [goal.face for goal in partial.goals if goal.face]
    options = section(root, "map")
    caption = scalars.try_read(scalars.name, options.get("caption"))
    reading.renamable = [*SUITS, *filter(None, [caption])]
    holder, key = (
        (options, "background")
        if isinstance(options.get("background"), str)
        else (section(options, "background"), "file")
    )
    if type(file := holder.get(key)) is str and file.strip():
        reading.picture = file.strip(), holder.places[key]
        if not (is_geographic(root) or readable(MapOptions, options).is_mars):
            reading.style["world"] = "earth"
    if _RAILWAY_WORDS & set(map(fold_name, section(root, "words"))):
        reading.style["lines"] = "plain"
    if written and not errors_in(problems):
        reading.content = _content(written, partial, terrain)
        if any(feature.kind in OVERLAYS for feature in reading.content.terrain):
            reading.occasions = ["ground."]
        reading.summary = [_summary(partial, network), _goal_table(partial, network)]
    return reading


def _with_way_on(problem: Problem, root: LocatedMap, folder: PackFolder) -> Problem:
    """Point to the command that drafts it, if the problem is a list that the pack lacks."""
    lacks_a_list = not (root.get("routes") and root.get("goals"))
    is_about_lists = problem.rule in ("goals.too-few", "goal.unreachable") or problem.place in (
        root.place if problem.rule == "key.missing" else None,
        *(root.places.get(key) for key in ("routes", "goals")),
    )
    if problem.severity != "error" or not (
        problem.rule == "goals.too-few" or (lacks_a_list and is_about_lists)
    ):
        return problem
    pack = str(folder.path) if folder.is_own else root.place.file or ""
    return problem.followed_by(joined(", or ", drafting_hint(pack, "use Draft, in Design")))


def _content(written: PackFile, partial: PartialPack, terrain: TerrainFiles) -> Content:
    geographic = is_geographic(partial.root)
    cities = []
    for city in written.cities:
        first, second = (city.lat, city.lon) if geographic else (city.x, city.y)
        assert first is not None and second is not None
        spot = None if city.across is None or city.down is None else (city.across, city.down)
        size = city.population, city.chief
        cities.append(City(city.name, (first, second), city.pin, city.label, spot, *size))
    routes = (
        replace(route, along=entry.along, bend=entry.bend)
        for route, entry in zip(partial.routes, written.routes, strict=True)
    )
    return Content(
        title=written.title,
        rules=partial.rules,
        map=written.map or MapOptions(),
        cities=tuple(cities),
        routes=tuple(routes),
        goals=tuple(partial.goals),
        geographic=geographic,
        terrain=terrain.among(written.terrain),
        colours=written.colours.model_dump(exclude_none=True) if written.colours else {},
    )


def _lettering(root: LocatedMap) -> list[tuple[str, Place]]:
    labels = [e for e in entries(root, "terrain") if str(e.get("kind")).strip().lower() == LABEL]
    options = section(root, "map")
    holders = [(root, "title"), (options, "name"), (options, "caption"), (options, "credit")]
    holders += [(entry, "name") for entry in (*entries(root, "cities"), *labels)]
    return [
        (text, holder.places[key])
        for holder, key in holders
        if (text := scalars.try_read(scalars.name, holder.get(key)))
    ]


def _summary(partial: PartialPack, network: Network) -> TextTable:
    doubled = len(partial.routes) - len({route.ends for route in partial.routes})
    pips = sum(route.pips for route in partial.routes)
    demand = ", ".join(f"{suit} {cost}" for suit, cost in checks.demand_by_suit(partial).items())
    lines = [
        f"{counted(len(partial.cities), 'city', 'cities')}, {counted(len(partial.goals), 'goal')}",
        f"{counted(len(partial.routes), 'square')} ({doubled} doubled), {pips} pips in all",
        f"cost by suit: {demand}",
    ]
    if loop := network.cheapest_loop():
        lines.append(f"cheapest way round: {loop.pips} pips, {' > '.join(loop.cities)}")
    return TextTable([[line] for line in lines])


def _goal_table(partial: PartialPack, network: Network) -> TextTable:
    paths = {goal: network.cheapest(goal.a, goal.b) for goal in partial.goals}
    rows = [(goal.name, goal.points, path.pips) for goal, path in paths.items() if path]
    return TextTable([("goal", "points", "cheapest pips"), *rows], flush_right=(1, 2))


PACK_FORMAT = PackFormat(PackFile, read_content, SPREADSHEET_LISTS, ART_SLOTS, (SLIPS,), Switches)
