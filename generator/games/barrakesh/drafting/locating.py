"""Giving each town a place: from its list, by looking its name up, or from its routes."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from generator.games.barrakesh.drafting.given import FLAT, Given, GivenTown
from generator.maps.geography import earth_data, lookup
from generator.maps.geography.candidates import Candidate, NameMatch, Query
from generator.maps.geography.lookup import ChosenTown, choose
from generator.maps.geography.plane import Coordinates, degrees_apart, on_globe
from generator.maps.geography.regions import Region
from generator.maps.geography.towns import Town, countries, us_states
from generator.maps.layout.graph_drawing import place_by_links
from generator.source import limits
from generator.source.names import counted, first_few, fold_name, quoted
from generator.source.problems import InputError
from generator.source.wordings import Worded, joined

_MOST_LOOKED_UP = 1_000
_MOST_DOUBTS = 5
# Towns that are found at one spot are set apart by this share of the way to the next town.
_APART = 0.3
_FEWEST_DEGREES, _MOST_DEGREES = 0.02, 0.25

Links = frozenset[tuple[str, str]]
Neighbours = dict[str, set[str]]


def locate(
    given: Given, towns: Sequence[GivenTown], region: Region | None, chance: Random
) -> list[GivenTown]:
    """Return the towns with their places, and without any that has none and no route."""
    links = _links((route.a, route.b) for route in given.routes)
    towns = _one_of_each_name(given, towns, links)
    unplaced = [town for town in towns if town.at is None]
    is_flat = any(town.at and town.axes == FLAT for town in towns)
    if unplaced and not is_flat:
        found = _look_up(towns, links, region)
        if not found and len(unplaced) == len(towns) and not region:
            return _placed_by_routes(given, towns, chance)
        _adopt(given, towns, found, links)
        towns = _one_of_each_name(given, towns, links)
    if given.unused_numbers and 2 * sum(town.at is None for town in towns) > len(towns):
        raise InputError(*given.unused_numbers)
    _place_by_neighbours(given, towns, _neighbours(links), chance)
    for town in (town for town in towns if town.at is None):
        how = (
            "give its x and y"
            if is_flat
            else "check its spelling, or give its latitude and longitude"
        )
        message = f"{quoted(town.name)}{_in(town)} could not be placed"
        if any(town.name in (link.a, link.b) for link in (*given.routes, *given.goals)):
            raise InputError(town.where.error("town.not-found", f"{message}; {how}"))
        given.problems.append(
            town.where.warning("town.not-found", f"{message}, so it is left out; {how}")
        )
    return [town for town in towns if town.at]


def likely_places(
    towns: Sequence[GivenTown], links: Sequence[tuple[str, str]] = ()
) -> dict[str, Coordinates]:
    """Return where `locate` would put each town that has no place, if the map is of the Earth."""
    unplaced = sum(town.at is None for town in towns)
    is_flat = any(town.at and town.axes == FLAT for town in towns)
    if is_flat or not 0 < unplaced <= _MOST_LOOKED_UP or not earth_data.is_installed():
        return {}
    pairs = _links(links)
    places = _places(_look_up(towns, pairs, None), towns, pairs)
    return {query.name: place for query, place in sorted(places.items())}


def _links(pairs: Iterable[tuple[str, str]]) -> Links:
    return frozenset(link for a, b in pairs if a != b for link in ((a, b), (b, a)))


def _neighbours(links: Links) -> Neighbours:
    neighbours: Neighbours = {}
    for a, b in links:
        neighbours.setdefault(a, set()).add(b)
    return neighbours


def _query(town: GivenTown) -> Query:
    return Query(town.name, town.within)


def _in(town: GivenTown) -> str:
    return f" in {quoted(town.within)}" if town.within else ""


def _one_of_each_name(given: Given, towns: Sequence[GivenTown], links: Links) -> list[GivenTown]:
    """Choose among the namesakes that a long list has for a name in the routes or goals."""
    linked = {name for link in (*given.routes, *given.goals) for name in (link.a, link.b)}
    spelt = {fold_name(name): name for name in sorted(linked)}
    by_name: dict[str, list[GivenTown]] = {}
    for town in towns:
        if name := spelt.get(fold_name(town.name)):
            by_name.setdefault(name, []).append(town)
    listed: dict[Query, dict[Candidate, GivenTown]] = {}
    for name, each in by_name.items():
        for town in each if len(each) > 1 else ():
            if town.at:
                as_town = Town(name, *town.at, "", town.within, 0)
                option = Candidate(as_town, math.log10(1 + town.population))
                listed.setdefault(Query(name), {})[option] = town
    known = {n: at for n, each in by_name.items() if len(each) == 1 and (at := each[0].at)}
    dropped: set[int] = set()
    doubts = []
    for query, choice in choose(listed, known, links).items():
        kept = listed[query][choice.best]
        dropped |= {id(town) for town in by_name[query.name] if town is not kept}
        if choice.rival:
            one, other = (_whereabouts(listed[query][each]) for each in (choice.best, choice.rival))
            doubts.append(
                f"{query.name} is taken for the one {one}, not the one {other}; "
                "if that is wrong, remove the first from the list."
            )
    _note_doubts(given, doubts)
    return [town for town in towns if id(town) not in dropped]


def _whereabouts(town: GivenTown) -> str:
    at = ", ".join(f"{number:g}" for number in town.at or ())
    return f"in {town.within} ({at})" if town.within else f"at {at}"


def _note_doubts(given: Given, doubts: Sequence[str]) -> None:
    given.notes += doubts[:_MOST_DOUBTS]
    if more := len(doubts[_MOST_DOUBTS:]):
        given.notes.append(f"The choice was as close for {counted(more, 'more name')}.")


def _look_up(
    towns: Sequence[GivenTown], links: Links, region: Region | None
) -> dict[Query, ChosenTown]:
    unplaced = [town for town in towns if town.at is None]
    earth_data.require(f"looking up {first_few([quoted(town.name) for town in unplaced], 2)}")
    if len(unplaced) > _MOST_LOOKED_UP:
        where, remedy = unplaced[_MOST_LOOKED_UP].where, "list fewer, or give their coordinates"
        raise limits.refusal(where, "names", _MOST_LOOKED_UP, "names to look up", remedy)
    known = sorted((town.name, town.at) for town in towns if town.at)
    linked = {name for name, _ in links}
    # Of a long list, a sample is enough to show where the map is.
    sample = known[:: 1 + len(known) // _MOST_LOOKED_UP]
    known = [*sample, *(each for each in known if each[0] in linked)]
    areas = tuple(region.areas) if region and not region.is_world else ()
    return lookup.find(frozenset(map(_query, unplaced)), tuple(known), links, areas)


def _sharing_a_town(found: dict[Query, ChosenTown]) -> dict[Town, list[Query]]:
    """Group the names by the town that each was found at, with the best match first."""
    groups: dict[Town, list[Query]] = {}
    for query in sorted(found, key=lambda query: (found[query].best.match, query)):
        groups.setdefault(found[query].best.town, []).append(query)
    return groups


def _places(
    found: dict[Query, ChosenTown], towns: Sequence[GivenTown], links: Links
) -> dict[Query, Coordinates]:
    """Put each name at its town, or round it if several share one, as a city's stations do."""
    places = {query: choice.best.town.place for query, choice in found.items()}
    at = {t.name: t.at for t in towns if t.at} | {q.name: place for q, place in places.items()}
    every, neighbours = on_globe([*at.values()]), _neighbours(links)
    for town, group in _sharing_a_town(found).items():
        if len(group) == 1:
            continue
        away = degrees_apart(every, on_globe([town.place])[0])
        reach = np.clip(_APART * min(away[away > 0], default=1), _FEWEST_DEGREES, _MOST_DEGREES)
        # The town itself keeps the middle.
        ring = group[1:] if found[group[0]].best.match < NameMatch.PART else group
        bearings = {
            query: _bearing(town.place, [at[n] for n in neighbours.get(query.name, ()) if n in at])
            for query in ring
        }
        ring = sorted(ring, key=bearings.__getitem__)
        for number, query in enumerate(ring):
            angle = bearings[ring[0]] + math.tau * number / len(ring)
            north, east = (float(reach) * way(angle) for way in (math.cos, math.sin))
            lon = town.lon + east / math.cos(math.radians(town.lat))
            places[query] = town.lat + north, (lon + 180) % 360 - 180
    return {query: (round(lat, 3), round(lon, 3)) for query, (lat, lon) in places.items()}


def _bearing(start: Coordinates, ends: Collection[Coordinates]) -> float:
    north = math.fsum(lat - start[0] for lat, _ in ends)
    east = math.fsum((lon - start[1] + 180) % 360 - 180 for _, lon in ends)
    return math.atan2(east * math.cos(math.radians(start[0])), north)


def _adopt(
    given: Given, towns: Sequence[GivenTown], found: dict[Query, ChosenTown], links: Links
) -> None:
    places = _places(found, towns, links)
    unplaced = [town for town in towns if town.at is None]
    listed = {_query(town): town for town in unplaced}
    for town in (town for town in unplaced if _query(town) in found):
        meant = found[_query(town)].best
        town.at, town.real = places[_query(town)], meant.town
        if meant.match == NameMatch.TYPO:
            message = f"no town is called {quoted(town.name)}, so it is placed at {meant.town}"
            given.problems.append(town.where.warning("town.spelling", message))
    for shared, group in _sharing_a_town(found).items():
        if len(group) > 1:
            names = first_few([quoted(query.name) for query in group], 4)
            message = (
                f"{names} were found only as {shared}, so they are set a little apart there; "
                "give their latitudes and longitudes or, if they are one town, use one name"
            )
            given.problems.append(listed[group[1]].where.warning("town.shared", message))
    note = f"Found {len(found)} of {counted(len(listed), 'name')} in GeoNames"
    for match, how in (
        (NameMatch.PART, "by part of the name"),
        (NameMatch.ADDRESS, "by the address"),
    ):
        if some := [query.name for query, each in found.items() if each.best.match == match]:
            note += f"; {first_few(some, 2)} {how}"
    given.notes.append(f"{note}.")
    _note_doubts(
        given,
        [_doubt(q, each.best.town, each.rival.town) for q, each in found.items() if each.rival],
    )
    given.used_gazetteer = True


def _doubt(query: Query, town: Town, rival: Town) -> str:
    if str(town).partition(", ")[2] == str(rival).partition(", ")[2]:
        one, other = (f"{each} ({each.lat:.2f}, {each.lon:.2f})" for each in (town, rival))
        remedy = "give its latitude and longitude"
    else:
        one, other = str(town), str(rival)
        state = us_states().get(rival.state) if rival.country == "US" else None
        area = state or countries()[rival.country].name
        remedy = f"write {quoted(f'{rival.usual_name}, {area}')}"
    return f"{query.name} is taken for {one}, not {other}; if that is wrong, {remedy}."


def _place_by_neighbours(
    given: Given, towns: Sequence[GivenTown], neighbours: Neighbours, chance: Random
) -> None:
    """Put a town that was not found among those that its routes lead to."""
    at = {town.name: town for town in towns if town.at}
    while waiting := [t for t in towns if not t.at and neighbours.get(t.name, set()) & at.keys()]:
        town = max(waiting, key=lambda t: (len(neighbours[t.name] & at.keys()), t.name))
        near = sorted(neighbours[town.name] & at.keys())
        places, every = (np.array([at[name].at for name in names]) for names in (near, at))
        town.axes = at[near[0]].axes
        if town.axes != FLAT:
            places[:, 1] -= np.round((places[:, 1] - places[0, 1]) / 360) * 360
        room = np.median(np.abs(every - np.median(every, axis=0))) / (2 if len(near) == 1 else 12)
        first, second = places.mean(0) + np.array([chance.choice((-1, 1)) for _ in "xy"]) * (
            room or 0.1
        )
        if town.axes != FLAT:
            first, second = np.clip(first, -89, 89), (second + 180) % 360 - 180
        town.at, at[town.name] = (round(float(first), 3), round(float(second), 3)), town
        message = (
            f"{quoted(town.name)} was not found{_in(town)}, so it is put beside "
            f"{first_few(near, 3)}; move it in the new pack"
        )
        given.problems.append(town.where.warning("town.not-found", message))


def _placed_by_routes(given: Given, towns: Sequence[GivenTown], chance: Random) -> list[GivenTown]:
    """Lay out towns that are nowhere on Earth, by their routes if they have any."""
    if given.unused_numbers:
        raise InputError(*given.unused_numbers)
    in_order = sorted(towns, key=_query)
    number = {town.name: n for n, town in enumerate(in_order)}
    links = {(number[r.a], number[r.b]): r.length or r.cost or 1 for r in given.routes}
    given.notes.append(
        joined(
            "Too few of the names are surely towns on Earth, so the map is an invented one. "
            "If it should not be, ",
            Worded("add --region.", "start a new pack, and name a region under Within."),
        )
    )
    places = dict(zip(map(id, in_order), place_by_links(len(towns), links, chance), strict=True))
    return [replace(town, at=places[id(town)], axes=FLAT) for town in towns]
