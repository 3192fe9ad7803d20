"""Errors that make a map unplayable, beyond those of single values."""

from collections.abc import Iterator

from generator.games.barrakesh import schema
from generator.games.barrakesh.cards import WHOLE_SUIT
from generator.games.barrakesh.content import GOALS_DEALT, PLAYERS
from generator.games.barrakesh.draft import Draft
from generator.games.barrakesh.network import Network
from generator.source import scalars
from generator.source.names import counted
from generator.source.problems import Problem
from generator.source.scalars import attempt
from generator.source.values import Mapping, Null, Sequence, entries, key_place, section


def errors(draft: Draft, network: Network) -> Iterator[Problem]:
    yield from draft.problems
    yield from _coordinates(draft)
    yield from _costs(draft)
    yield from _goals(draft, network)
    yield from _terrain(draft)


def _given(entry: Mapping, *keys: str) -> list[str]:
    return [key for key in keys if not isinstance(entry.get(key, Null()), Null)]


def is_geographic(draft: Draft) -> bool:
    """Cities are placed by latitude and longitude, as most of them are."""
    cities = entries(draft.root, "cities")
    flat = sum(bool(_given(entry, "x", "y")) for entry in cities)
    return draft.wraps or flat <= sum(bool(_given(entry, "lat", "lon")) for entry in cities)


def _coordinates(draft: Draft) -> Iterator[Problem]:
    wanted, other = ("lat", "lon"), ("x", "y")
    if not is_geographic(draft):
        wanted, other = other, wanted
    for entry in entries(draft.root, "cities"):
        if stray := _given(entry, *other):
            remedy = (
                'give "lat" and "lon", or make the map regional with "map: {wraps: false}"'
                if draft.wraps
                else f'give "{wanted[0]}" and "{wanted[1]}" alone, as the other cities do'
            )
            message = f'"{stray[0]}" cannot place a city on this map; {remedy}'
            yield key_place(entry, stray[0]).error("city.coordinates", message)
        elif entry.keys() <= schema.CityEntry.model_fields.keys():
            # Otherwise a key is misspelt, which is reported already and is likely this one.
            for key in wanted:
                if not _given(entry, key):
                    message = f'"{key}" is missing; add "{key}: ..."'
                    yield entry.place.error("key.missing", message)


def _costs(draft: Draft) -> Iterator[Problem]:
    stash = draft.rules.stash_pips
    for route, entry in draft.routes.items():
        if route.pips > stash:
            most = stash * draft.rules.points_per_pip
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


def _goals(draft: Draft, network: Network) -> Iterator[Problem]:
    listed, fewest = draft.root.get("goals"), GOALS_DEALT * PLAYERS.start
    if isinstance(listed, Sequence) and len(listed) < fewest:
        message = (
            f"the pack has {counted(len(listed), 'goal')}, but two players are dealt {fewest}; "
            f"add {fewest - len(listed)} more"
        )
        yield key_place(draft.root, "goals").error("goals.too-few", message)
    if not isinstance(draft.root.get("routes"), Sequence):
        return
    for goal, entry in draft.goals.items():
        if network.cheapest(goal.a, goal.b) is None:
            message = f"no routes join {goal.a} to {goal.b}; add a route, or change the goal"
            yield entry.place.error("goal.unreachable", message)


def _terrain(draft: Draft) -> Iterator[Problem]:
    geographic = is_geographic(draft)
    options = section(draft.root, "map")
    points = [options.get("cartouche"), options.get("key")]
    for entry in entries(draft.root, "terrain"):
        kind = attempt(schema.read_kind, entry.get("kind"))
        listed = entry.get("points")
        listed = listed if isinstance(listed, Sequence) else []
        points += [entry.get("at"), *listed]
        if kind in schema.AREAS or kind in schema.LINES:
            fewest = 3 if kind in schema.AREAS else 2
            needs = "" if len(listed) >= fewest else f'"points", a list of {fewest} or more places'
        else:
            keys = ("at", "name" if kind == schema.LABEL else "size")
            needs = "" if len(_given(entry, *keys)) == 2 else f'"{keys[0]}" and "{keys[1]}"'
        if kind and needs:
            yield entry.place.error("terrain.incomplete", f"this {kind} needs {needs}")
    for point in points:
        if geographic and isinstance(point, Sequence) and len(point) == 2:
            lat, lon = (attempt(scalars.number(), value) or 0 for value in point)
            if abs(lat) > 90 or not -180 <= lon <= 360:
                message = "a place is [lat, lon]: first -90 to 90, then -180 to 360"
                yield point.place.error("value.range", message)
