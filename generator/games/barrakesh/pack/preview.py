"""A map that can be drawn, made from a pack that may be unfinished or have errors."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from generator.engine.content import PackFolder
from generator.games.barrakesh.pack.checks import terrain_errors
from generator.games.barrakesh.pack.coordinates import is_geographic
from generator.games.barrakesh.pack.keys import LABEL_SIDES, TerrainEntry, read_along, read_bend
from generator.games.barrakesh.pack.partial import PartialPack, read_partial
from generator.games.barrakesh.pack.terrain_files import read_terrain_files
from generator.games.barrakesh.rules.cards import most_paid
from generator.games.barrakesh.rules.content import City, Content, Route, span_and_laps
from generator.games.barrakesh.rules.scenery import Feature, MapOptions
from generator.source import scalars
from generator.source.models import parse, readable
from generator.source.problems import ProblemList, errors_in
from generator.source.scalars import try_read
from generator.source.values import LocatedMap, entries, section

_Spot = tuple[float, float]
_read_share = scalars.number(0, 1)


def preview_of(
    root: LocatedMap, folder: PackFolder | None = None, printable: Callable[[str], str] = str
) -> Content:
    """Make content with a city for each entry, and the routes and goals whose cities are known.

    A route's or a goal's `index` is that of its entry. There is no terrain without the `folder`.
    """
    partial, geographic = read_partial(root), is_geographic(root)
    options = readable(MapOptions, section(root, "map"))
    texts = {key: getattr(options, key) for key in ("name", "caption", "credit")}
    options = options.model_copy(update={k: printable(text) for k, text in texts.items() if text})
    cities = _cities(root, geographic, printable)
    by_entry = dict(zip(map(id, entries(root, "cities")), cities, strict=True))
    by_name = {name: by_entry[id(entry)] for name, entry in partial.cities.items()}
    terrain = _terrain(partial, folder) if folder else ()
    return Content(
        title=printable(try_read(scalars.name, root.get("title")) or "Untitled"),
        rules=partial.rules,
        map=options,
        cities=tuple(cities),
        routes=tuple(_routes(partial, by_name)),
        goals=tuple(
            replace(goal, a=by_name[goal.a].name, b=by_name[goal.b].name) for goal in partial.goals
        ),
        geographic=geographic,
        terrain=tuple(each._replace(name=each.name and printable(each.name)) for each in terrain),
    )


def _cities(root: LocatedMap, geographic: bool, printable: Callable[[str], str]) -> list[City]:
    written = entries(root, "cities")
    readers = (
        {"lat": scalars.latitude, "lon": scalars.longitude}
        if geographic
        else {"x": scalars.number(), "y": scalars.number()}
    )
    # A coordinate that cannot be read is taken to be in the middle of the others.
    axes = []
    for key, read in readers.items():
        found = [try_read(read, entry.get(key)) for entry in written]
        middle = fmean([each for each in found if each is not None] or [0])
        axes.append([middle if each is None else each for each in found])
    cities: dict[str, City] = {}
    spots: set[_Spot] = set()
    for entry, first, second in zip(written, *axes, strict=True):
        name = printable(try_read(scalars.name, entry.get("name")) or "?")
        while name in cities:
            name += "*"
        across, down = (try_read(_read_share, entry.get(key)) for key in ("across", "down"))
        spot = None if across is None or down is None or (across, down) in spots else (across, down)
        if spot:
            spots.add(spot)
        pin = try_read(scalars.flag, entry.get("pin")) or False
        side = try_read(scalars.word(*LABEL_SIDES), entry.get("label"))
        population = try_read(scalars.population, entry.get("population"))
        chief = try_read(scalars.flag, entry.get("chief")) or False
        cities[name] = City(name, (first, second), pin, side, spot, population, chief)
    return list(cities.values())


def _routes(partial: PartialPack, cities: dict[str, City]) -> list[Route]:
    pairs: dict[frozenset[str], list[Route]] = {}
    dearest = most_paid(partial.rules.jokers)
    for route, entry in partial.routes.items():
        a, b, cost = cities[route.a], cities[route.b], min(route.cost, dearest)
        span, laps = route.span, route.laps
        if partial.wraps and not span:
            span, laps = span_and_laps(a.at[1], b.at[1], None)
        pips = min(partial.rules.pips(cost), partial.rules.stash_pips)
        along, bend = (
            try_read(read_along, entry.get("along")),
            try_read(read_bend, entry.get("bend")),
        )
        drawn = Route(route.index, a.name, b.name, cost, route.suit, pips, span, laps, along, bend)
        pairs.setdefault(route.ends, []).append(drawn)
    return sorted((route for pair in pairs.values() for route in pair[:2]), key=lambda r: r.index)


def _terrain(partial: PartialPack, folder: PackFolder) -> tuple[Feature, ...]:
    """Read all of the terrain or, if it has an error, none."""
    root, problems = partial.root, ProblemList()
    written = [parse(TerrainEntry, entry, problems) for entry in entries(root, "terrain")]
    files = read_terrain_files(root, folder, is_geographic(root))
    if errors_in([*problems, *terrain_errors(partial), *files.problems]):
        return ()
    return files.among(tuple(filter(None, written)))
