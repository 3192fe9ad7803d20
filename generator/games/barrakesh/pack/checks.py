"""Errors that make a map unplayable, beyond those of single values."""

from collections.abc import Iterator

from generator.games.barrakesh.pack.coordinates import coordinate_errors, given_keys, is_geographic
from generator.games.barrakesh.pack.keys import TerrainEntry
from generator.games.barrakesh.pack.partial import PartialPack
from generator.games.barrakesh.rules import scenery
from generator.games.barrakesh.rules.cards import WHOLE_SUIT
from generator.games.barrakesh.rules.content import PLAYERS, goals_to_deal
from generator.games.barrakesh.rules.network import Network
from generator.source import scalars
from generator.source.names import counted
from generator.source.problems import Problem
from generator.source.scalars import try_read
from generator.source.values import LocatedList, entries, key_place, section


def errors(partial: PartialPack, network: Network) -> Iterator[Problem]:
    """Report everything that makes a map unplayable, but for single bad values."""
    yield from partial.problems
    yield from coordinate_errors(partial)
    yield from _costs(partial)
    yield from _goals(partial, network)
    yield from terrain_errors(partial)


def _costs(partial: PartialPack) -> Iterator[Problem]:
    stash = partial.rules.stash_pips
    for route, entry in partial.routes.items():
        if route.pips > stash:
            most = stash * partial.rules.points_per_pip
            message = (
                f"{route.name} takes {route.pips} pips, but a whole stash has {stash}; "
                f"lower the cost to {most} or less"
            )
            yield entry.places["cost"].error("route.uncoverable", message)
        if route.cost > WHOLE_SUIT:
            message = (
                f"{route.name} costs more than a whole suit with both jokers is worth; "
                f"lower the cost to {WHOLE_SUIT} or less"
            )
            yield entry.places["cost"].error("route.unpayable", message)


def _goals(partial: PartialPack, network: Network) -> Iterator[Problem]:
    listed, fewest = partial.root.get("goals"), goals_to_deal(PLAYERS.start)
    if isinstance(listed, LocatedList) and len(listed) < fewest:
        message = (
            f"the pack has {counted(len(listed), 'goal')}, but two players are dealt {fewest}; "
            f"add {fewest - len(listed)} more"
        )
        yield key_place(partial.root, "goals").error("goals.too-few", message)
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
            yield entry.place.error("key.missing", '"kind" is missing; add "kind: ..."')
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
