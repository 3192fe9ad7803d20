"""Reading all of the files that a map is drafted from, each in the light of the others."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from generator.games.barrakesh.drafting.axes import settle_axes
from generator.games.barrakesh.drafting.given import DEGREES, Given, GivenLink, GivenTown
from generator.games.barrakesh.drafting.locating import likely_places
from generator.games.barrakesh.drafting.reading import (
    belonging,
    column_roles,
    link_lists,
    map_features,
    merging,
    town_columns,
    town_groups,
)
from generator.games.barrakesh.drafting.reading.link_kinds import kinds_of
from generator.games.barrakesh.drafting.reading.link_lists import LinkList
from generator.games.barrakesh.drafting.reading.listings import GOALS, ROUTES, TEXT, TOWNS, Listing
from generator.games.barrakesh.drafting.reading.pack_lists import given_by
from generator.games.barrakesh.drafting.reading.regrouping import regrouped
from generator.games.barrakesh.drafting.reading.sections import listings_in
from generator.games.barrakesh.drafting.reading.summaries import (
    MOST_NAMED,
    ReadingSummary,
    as_warnings,
    odd_rows,
)
from generator.games.barrakesh.drafting.reading.town_lists import TownList, read_towns
from generator.games.barrakesh.pack.headings import VOCABULARY
from generator.games.barrakesh.pack.limits import LIST_LIMITS
from generator.maps.geography.plane import Points, on_globe
from generator.maps.geography.spelling import name_key
from generator.playtest.drafting import Source
from generator.source import limits
from generator.source.map_files.features import MapFeature, MapFile
from generator.source.map_files.reading import read_map_file
from generator.source.problems import NOWHERE, InputError, Place, Problem, errors_in
from generator.source.spreadsheets.tables import read_tables
from generator.source.values import LocatedMap

# Each list is compared with every other.
_MOST_LISTS = 100


@dataclass
class _SourceFile:
    """What one file holds. `shapes` are its terrain."""

    lists: list[Listing] = field(default_factory=list)
    shapes: list[MapFeature] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def _read_file(source: Source) -> _SourceFile:
    """Find what a file holds. Raises InputError."""
    found = _SourceFile()
    if drawn := read_map_file(source.path):
        _add_map(found, drawn, source)
    else:
        tables, found.warnings = read_tables(VOCABULARY, source.path)
        for listing in (each for table in tables for each in listings_in(table, source)):
            if drawn := map_features.as_map(listing):
                _add_map(found, drawn, source)
            elif listing.columns:
                found.lists.append(listing)
            else:
                found.warnings += odd_rows(listing, 0)
    found.lists = [each for listing in found.lists for each in regrouped(listing)]
    if source.holds == TOWNS:
        found.lists = [each for each in found.lists if not each.is_drawn]
    if len(found.lists) == 1:
        found.lists[0].holds = source.holds
    return found


def _add_map(found: _SourceFile, drawn: MapFile, source: Source) -> None:
    shapes: list[MapFeature] = []
    others: list[MapFeature] = []
    for feature in drawn.features:
        (shapes if map_features.is_terrain(feature, source) else others).append(feature)
    layers = list(map_features.layers_of(others, source, drawn.faults))
    if len(drawn.faults) > sum(len(layer.places) for layer in layers) + len(shapes):
        raise InputError(*drawn.faults[:MOST_NAMED])
    found.lists += layers
    found.shapes += shapes
    found.warnings += [*drawn.hints, *as_warnings(drawn.faults)]


def read_sources(sources: Sequence[Source], pack: LocatedMap, on_picture: bool = False) -> Given:
    """Read a pack's lists and every file, in whatever order. Raises InputError."""
    reading = _Reading(
        sorted(sources, key=lambda each: (each.path.name, each.path)), given_by(pack), on_picture
    )
    for step in (
        reading.open_files,
        reading.assign_roles,
        reading.read_towns,
        reading.read_pairs,
        reading.add_towns,
        reading.follow_lines,
        reading.add_links,
    ):
        step()
        if errors := errors_in(reading.given.problems):
            raise InputError(*errors)
    reading.given.notes += reading.summary.lines()
    return reading.given


class _Reading:
    """The steps of reading. Each gathers the errors of every list, and any error stops the next."""

    def __init__(self, sources: Sequence[Source], given: Given, on_picture: bool) -> None:
        self._sources, self._on_picture = sources, on_picture
        self.given, self.summary = given, ReadingSummary([source.path for source in self._sources])
        self._lists: list[Listing] = []
        self._towns: list[TownList] = []
        self._links: list[LinkList] = []

    @contextmanager
    def _going_on(self, listing: Listing | None = None) -> Iterator[None]:
        """Gather an error and go on. A list that is no part of the map is only passed over."""
        try:
            yield
        except InputError as error:
            if listing and belonging.is_incidental(listing, self._lists, self._known_to(listing)):
                own = (each for each in self._lists if each.source == listing.source)
                titles = [each.place.sheet or each.title for each in own]
                self.summary.pass_over(listing, titles.count(listing.title) > 1)
            elif error.problems[-1].rule.startswith("limit."):
                raise
            else:
                self.given.problems += error.problems
            self._lists = [each for each in self._lists if each is not listing]
            self._towns = [each for each in self._towns if each.listing is not listing]
            self._links = [each for each in self._links if each.listing is not listing]

    def _known_to(self, listing: Listing) -> set[str]:
        """Gather the names that the pack and the other lists have."""
        columns = (column for each in self._lists if each is not listing for column in each.columns)
        names = {name for column in columns if column.form == TEXT for name in column.names}
        return names | {name_key(town.name) for town in self.given.towns if town.is_in_pack}

    def open_files(self) -> None:
        given, empty = self.given, list[Problem]()
        for source in self._sources:
            place = Place(str(source.path))
            with self._going_on():
                found = _read_file(source)
                self._lists += found.lists
                given.shapes += found.shapes
                given.problems += found.warnings
                self.summary.add(source.path, "shapes", len(found.shapes), "terrain")
                if not (found.lists or found.shapes):
                    fault = place.error("source.empty", "this holds no towns, routes or goals")
                    # A file that was said to hold something is not simply passed over.
                    (given.problems if source.holds else empty).append(fault)
            if len(self._lists) > _MOST_LISTS:
                raise limits.refusal(place, "sheets", _MOST_LISTS, "lists a draft", "give fewer")
        has_more = self._lists or given.shapes or given.towns
        given.problems += (
            replace(each, severity="warning") if has_more else each for each in empty
        )

    def assign_roles(self) -> None:
        # The longest goes first, since the others may need the names that are split out of it.
        for listing in sorted(self._lists, key=lambda each: -len(each.places)):
            with self._going_on(listing):
                column_roles.assign_roles(listing, self._known_to(listing))
                if not listing.is_links and (routes := town_groups.column_apart(listing)):
                    column_roles.assign_roles(routes, ())
                    self._lists.append(routes)

    def read_towns(self) -> None:
        for listing in [each for each in self._lists if not each.is_links]:
            with self._going_on(listing):
                towns = read_towns(listing, self._on_picture)
                self.given.problems += odd_rows(listing, len(towns.by_row))
                self._towns.append(towns)

    def read_pairs(self) -> None:
        for listing in [each for each in self._lists if each.is_links and not each.is_drawn]:
            with self._going_on(listing):
                if len(listing.places) > 2 * LIST_LIMITS[GOALS].most:
                    limits.check_length(ROUTES, listing.places, LIST_LIMITS)
                links = link_lists.read_pairs(listing, self._towns)
                self.given.problems += odd_rows(listing, len(links.pairs))
                self._links.append(links)

    def add_towns(self) -> None:
        for towns in self._towns:
            with self._going_on(towns.listing):
                others = [each for each in self._towns if each is not towns]
                belonging.check_towns_belong(towns, others, self._links)
        listed = {key for towns in self._towns for key in towns.keys}
        for links in self._links:
            with self._going_on(links.listing):
                belonging.check_links_belong(links, self._towns, listed)
        for towns in self._towns:
            listing, by_row, how = towns.listing, towns.by_row, towns.how
            self.given.towns += by_row.values()
            self.given.unused_numbers += [] if how else town_columns.unused_numbers(listing)
            distinct = {(town.name, town.within) for town in by_row.values()}
            self.summary.add_list(listing, TOWNS, len(distinct), how)
        placed = {name_key(town.name) for town in self.given.towns if town.at}
        for links in self._links:
            ends = {name_key(town.name): town for town in link_lists.towns_at_the_ends(links)}
            more = [town for key, town in ends.items() if key not in placed]
            placed |= ends.keys()
            self.given.towns += more
            self.summary.add(
                links.listing.source.path,
                TOWNS,
                len(more),
                settle_axes(more, on_picture=self._on_picture),
            )

    def follow_lines(self) -> None:
        if lines := [each for each in self._lists if each.is_drawn]:
            for listing, town in list(map_features.towns_on_lines(lines, self.given.towns)):
                self.given.towns.append(town)
                self.summary.add(listing.source.path, TOWNS, 1)
            self._links += map_features.pairs_on_lines(lines, self._towns, self.given.towns)
            joined = sum(len(each.pairs) for each in self._links) + len(self.given.routes)
            self.given.problems += map_features.lost_lines(
                lines, joined, len({town.name for town in self.given.towns})
            )

    def add_links(self) -> None:
        given = self.given
        lists: dict[str, list[list[GivenLink]]] = {ROUTES: [], GOALS: []}
        kinds = list(kinds_of(self._links, given.routes, cache(self._places)))
        for links, kind in zip(self._links, kinds, strict=True):
            with self._going_on():
                if isinstance(kind, InputError):
                    raise kind
                made = link_lists.goals_of(links) if kind == GOALS else link_lists.routes_of(links)
                given.problems += odd_rows(links.listing, len(made))
                made = merging.one_way(links.listing, made, given.problems)
                limits.check_length(kind, [link.where for link in made], LIST_LIMITS)
                made = merging.without_surplus(kind, made, given.problems)
                lists[kind].append(made)
                self.summary.add_list(links.listing, kind, len(made), merging.doubles_in(made))
        for kind, kept in ((ROUTES, given.routes), (GOALS, given.goals)):
            kept += merging.added_to(kind, kept, lists[kind], given.problems)
            limits.check_length(kind, [link.where for link in kept], LIST_LIMITS)

    def _places(self) -> dict[str, Points]:
        """Place the towns well enough to see which are neighbours."""
        names = (name for links in self._links for pair in links.pairs for name in (pair.a, pair.b))
        towns = {name_key(name): GivenTown(name, NOWHERE) for name in names}
        towns |= {name_key(town.name): town for town in self.given.towns}
        is_unplaced = sum(town.at is None for town in towns.values()) > len(towns) / 2
        found = likely_places([*towns.values()]) if is_unplaced else {}
        return {
            key: on_globe([at])[0] if town.axes == DEGREES or not town.at else np.array([*at, 0])
            for key, town in towns.items()
            if (at := town.at or found.get(town.name))
        }
