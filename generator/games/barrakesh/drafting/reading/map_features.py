"""The layers of a map as lists: its pins are towns, its lines join them, and its areas are land."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from generator.games.barrakesh.drafting.given import DEGREES, MOST_TRAINS, GivenTown
from generator.games.barrakesh.drafting.locating import likely_places
from generator.games.barrakesh.drafting.reading import cells
from generator.games.barrakesh.drafting.reading.line_stops import towns_along
from generator.games.barrakesh.drafting.reading.link_lists import LinkList, RowPair, names_by_id
from generator.games.barrakesh.drafting.reading.listings import Listing, columns_of, share
from generator.games.barrakesh.drafting.reading.town_lists import TownList
from generator.games.barrakesh.pack.headings import VOCABULARY
from generator.games.barrakesh.rules.scenery import BORDER, RIVER, read_kind
from generator.maps.geography import earth_data, lookup
from generator.maps.geography.plane import Coordinates
from generator.maps.geography.spelling import name_key
from generator.playtest.drafting import Source
from generator.source import limits, scalars
from generator.source.map_files.features import MapFeature, MapFile, new_feature
from generator.source.map_files.wkt import WKT, feature_from_wkt
from generator.source.problems import BadValueError, InputError, Problem
from generator.source.spreadsheets.vocabulary import MOST_COLUMNS, normalised_words
from generator.source.wordings import Worded, joined

# In degrees, on a map of a country: a stop is at any town that is so near, or at one of its own
# name that is ten times as far. A map that is under so wide is of one town.
_SAME_PLACE, _SAME_TOWN = 0.05, 0.5
_MOST_STOPS = 1_000
# For each kind, the names of its layers and OpenStreetMap's tag for it.
_LINES_OF_LAND = {
    RIVER: ("rivers?|streams|waterways?|flusse|fluesse|rivieres|rios|fiumi", "waterway"),
    BORDER: ("borders?|boundary|boundaries|coasts?|coastlines?|grenzen?|frontieres", "boundary"),
}


def is_terrain(feature: MapFeature, source: Source) -> bool:
    """Say whether it is an area or has a kind, giving it one if its layer or its tags say which."""
    fields = feature.properties
    if not scalars.try_read(read_kind, fields.get("kind")):
        fields.pop("kind", None)
        words = normalised_words(feature.layer or source.path.stem)
        is_plain = not (
            source.holds or VOCABULARY.columns([*fields]).keys() & {"from", "cost", "points"}
        )
        for kind, (names, tag) in _LINES_OF_LAND.items() if is_plain and feature.lines else ():
            if tag in fields or re.search(rf"\b({names})\b", words):
                fields["kind"] = kind
    return "kind" in fields or bool(feature.polygons and not feature.points)


def layers_of(
    features: Sequence[MapFeature], source: Source, faults: list[Problem]
) -> Iterator[Listing]:
    """Make a list of each layer's pins, and another of its lines."""
    layers = defaultdict(list)
    for feature in features:
        try:
            for each in (feature, *feature.stops):
                each.require_degrees()
            layers[feature.layer if not feature.stops else "", bool(feature.lines)].append(feature)
        except InputError as error:
            faults += error.problems
    for (layer, _), own in layers.items():
        every = dict.fromkeys(key for feature in own for key in feature.properties)
        keys = sorted(every, key=lambda key: VOCABULARY.meaning(key) is None)[:MOST_COLUMNS]
        rows = [[feature.properties.get(key, "") for key in keys] for feature in own]
        places = [feature.place for feature in own]
        yield Listing(source, places[0], layer, columns_of(keys, rows), places, own)


def as_map(listing: Listing) -> MapFile | None:
    """Read a table that has a shape on each row, as My Maps and QGIS export one."""
    shapes = next((each for each in listing.columns if share(each.sample, WKT.match) > 0.5), None)
    if shapes is None:
        return None
    drawn, others = MapFile(), [each for each in listing.columns if each is not shapes]
    for row, place in enumerate(listing.places):
        fields = ((each.heading or "name", each.cells[row]) for each in others)
        plain = new_feature(place, "this row", fields)
        try:
            feature = feature_from_wkt(shapes.cells[row], place, plain.label) or plain
            drawn.features.append(replace(feature, properties=plain.properties))
        except InputError as error:
            drawn.faults += error.problems
    return drawn


def towns_on_lines(
    lines: Sequence[Listing], towns: Sequence[GivenTown]
) -> Iterator[tuple[Listing, GivenTown]]:
    """Give each stop of some directions that is no town already. With no towns, ends are stops."""
    found: list[tuple[Listing, int, str, Coordinates]] = []
    for listing in lines:
        for row, feature in enumerate(listing.features):
            stops = [(s.properties.get("name", ""), s.points[0]) for s in feature.stops if s.points]
            if not (stops or towns):
                ends = feature.lines[0][0], feature.lines[-1][-1]
                stops = list(zip(_named_ends(listing, row) or ("", ""), ends, strict=True))
            found += ((listing, row, address, (lat, lon)) for address, (lon, lat) in stops)
    if len(found) > _MOST_STOPS:
        where = lines[0].place
        raise limits.refusal(
            where, "stops", _MOST_STOPS, "stops and ends of lines", "mark the towns"
        )
    known = _places(towns)
    extent = (
        float(np.ptp([*known.values(), *(at for *_, at in found)], axis=0).max()) if found else 0
    )
    near = min(_SAME_PLACE, extent / 100)
    for listing, row, address, at in found:
        name = _town_of(address, at, is_local=extent < _SAME_TOWN)
        reaches = (
            (place, 10 * near if name_key(n) == name_key(name) else near)
            for n, place in known.items()
        )
        if name and not any(math.dist(place, at) <= reach for place, reach in reaches):
            numbered = (name, *(f"{name} {number}" for number in range(2, len(known) + 2)))
            known[name := next(each for each in numbered if each not in known)] = at
            yield listing, GivenTown(name, listing.places[row], at)


def _town_of(address: str, at: Coordinates, is_local: bool) -> str:
    """Name a stop for its town, as "Lyon, France" or a street there, unless all are in one town."""
    first, *rest = address.split(",")
    own = scalars.try_read(cells.read_name, first) or ""
    if own and (is_local or (len(rest) < 2 and not any(map(str.isdigit, own)))):
        return own
    near = lookup.towns_at([at])[0] if earth_data.is_installed() else None
    return near.usual_name if near else own


def _places(towns: Sequence[GivenTown]) -> dict[str, Coordinates]:
    return likely_places(towns) | {t.name: t.at for t in towns if t.at and t.axes == DEGREES}


def _named_ends(listing: Listing, row: int) -> Sequence[str]:
    """Return the two towns that a line's fields or its name give, if they do."""
    ends = [listing.cell(row, end) for end in ("from", "to")]
    halves = cells.DASH.split(listing.cell(row, "name"))
    return ends if all(ends) else halves if len(halves) == 2 else ()


def pairs_on_lines(
    lines: Sequence[Listing], town_lists: Sequence[TownList], towns: Sequence[GivenTown]
) -> Iterator[LinkList]:
    """Find the towns that each line joins: by its fields if they name two, or by its shape."""
    places = _places(towns)
    names, listed = list(places), {name_key(town.name): town.name for town in towns}
    features = [feature for listing in lines for feature in listing.features]
    shapes = iter(towns_along(features, list(places.values())))
    for listing in lines:
        ids = listed | _ids(listing, town_lists)
        pairs: list[RowPair] = []
        parts: dict[frozenset[str], RowPair] = {}
        for row, along in zip(range(len(listing.places)), shapes, strict=False):
            found = [(names[a], names[b]) for a, b in along.pairs]
            ends = [ids.get(name_key(end), "") for end in _named_ends(listing, row)]
            is_named = len(set(ends) - {""}) == 2 and (not found or bool(listing.cell(row, "from")))
            if is_named and (len(found) < 2 or _is_one_route(listing, row)):
                found = [(ends[0], ends[1])]
            elif (
                _is_one_route(listing, row)
                and found
                and all(p[1] == q[0] for p, q in pairwise(found))
            ):
                found = [(found[0][0], found[-1][1])]
            if len(found) == 1:
                pairs.append(RowPair(row, *found[0]))
            elif found or along.is_used:
                parts |= {frozenset(each): RowPair(row, *each, is_part=True) for each in found}
            else:
                why = "does not run from one town to another"
                listing.leave_out(row, BadValueError("source.skipped", why))
        # Two railways may share a stretch, which does not make it a double.
        whole = {frozenset((pair.a, pair.b)) for pair in pairs}
        yield LinkList(
            listing,
            sorted([*pairs, *(parts[e] for e in parts if e not in whole)], key=lambda p: p.row),
        )


def _ids(listing: Listing, town_lists: Sequence[TownList]) -> dict[str, str]:
    try:
        return names_by_id(listing, town_lists) if "from" in listing.roles else {}
    except InputError:
        return {}


def _is_one_route(listing: Listing, row: int) -> bool:
    """Say whether a line has a number of the game's, which is for the whole of it."""
    length = cells.number_in(listing.cell(row, "length")) or 0.5
    is_trains = length % 1 == 0 and length <= MOST_TRAINS
    return is_trains or bool(listing.cell(row, "cost") or listing.cell(row, "points"))


def lost_lines(lines: Sequence[Listing], joining: int, towns: int) -> list[Problem]:
    """Make an error if so many lines join no towns that routes would be made up in their place."""
    lost = [each for listing in lines for each in listing.odd]
    if len(lost) <= max(2, joining) or joining >= towns / 2:
        return []
    message = joined(
        f"{len(lost):,} lines do not run from one town to another; draw them to the towns, or ",
        Worded("give the towns with --towns", "choose Towns under Holds"),
        " and leave out any file that has only lines",
    )
    return [lost[0].place.error("source.lines", message)]
