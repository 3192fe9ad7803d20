"""Reading the names and boxes that make a region, and finding its towns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import shapely

from generator.engine.options import bad_option
from generator.maps.geography import earth_data, namesakes
from generator.maps.geography.areas import Area
from generator.maps.geography.boxes import read_box
from generator.maps.geography.division_areas import area_of, outline_of, with_its_cities
from generator.maps.geography.divisions import Division, bare, kinds_in, short_name
from generator.maps.geography.picking import without_suburbs
from generator.maps.geography.plane import Coordinates, Geometry, Plane, extent_of, plane_round
from generator.maps.geography.region_names import (
    country_named,
    in_another_language,
    us_state_named,
)
from generator.maps.geography.spelling import loosely
from generator.maps.geography.surroundings import read_distance, read_town, surroundings, widened
from generator.maps.geography.territories import without_far_off
from generator.maps.geography.towns import Town, all_towns, nearest_towns
from generator.source import limits
from generator.source.names import counted, first_few, listed
from generator.source.wordings import Worded, joined

_WORLD = Area("The World")
_WORLD_NAMES = ("world", "earth", "whole world", "globe")
_JOINER = re.compile(r"\s*([,;+&]|\band\b)\s*", re.IGNORECASE)
_MOST_PARTS = 100
# The most parts in one name, and in the state and country after it.
_LONGEST_NAME, _MOST_AFTER = 4, 3
_MUCH_OF_IT = 0.55
# A place with fewer towns than these gets those round it as well.
_FEWEST_IN_A_STATE, _FEWEST_IN_A_COUNTY = 6, 8
_USUAL_TOWNS = 25


@dataclass
class Region:
    """One area or several. `notes` say how it was understood."""

    areas: Sequence[Area]
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        names = [area.name for area in self.areas]
        whole = listed(names)
        return whole if len(whole) <= limits.NAME_LENGTH else f"{names[0]} and beyond"

    @property
    def is_world(self) -> bool:
        return _WORLD in self.areas

    @property
    def has_borders(self) -> bool:
        """It is not the world, a box or some surroundings, where all the land is on the map."""
        return all(area.has_borders for area in self.areas)

    @property
    def has_counties(self) -> bool:
        return any(area.states and area.places for area in self.areas)

    @property
    def is_local(self) -> bool:
        """It has no whole country, so small towns and suburbs vie for a place on its map."""
        return not (self.is_world or any(area.countries for area in self.areas))

    @property
    def centres(self) -> list[Town]:
        """The towns whose surroundings it is."""
        return [area.centre for area in self.areas if area.centre]

    @property
    def has_outline(self) -> bool:
        """The data has the true shape of every part."""
        return all(map(outline_of, self.areas))

    def outline(self, plane: Plane) -> Geometry | None:
        """Return its true shape, if it has one."""
        if not self.has_outline:
            return None
        whole = shapely.union_all([outline_of(area) for area in self.areas])
        return shapely.transform(whole, lambda degrees: plane.points(degrees[:, ::-1]))

    def holds(self, town: Town) -> bool:
        return any(area.holds(town) for area in self.areas)

    def are_home(self, towns: Sequence[Town]) -> list[bool]:
        """Say of each town whether it is in one of its countries or states, even beyond its box."""
        return [any(area.is_home_of(town) for area in self.areas) for town in towns]

    def covers(self, places: Sequence[Coordinates]) -> list[bool]:
        """Say of each place whether the nearest town is one of its own."""
        own = set(self.towns)
        return [town in own for town in nearest_towns(places)]

    @cached_property
    def towns(self) -> list[Town]:
        """Those of each area's main body. Asking for them notes any that are left out."""
        towns: list[Town] = []
        for area in self.areas:
            own = [town for town in all_towns() if area.holds(town)]
            sure = [town for town in own if town.place not in area.doubtful]
            own = sure if len(sure) > _USUAL_TOWNS else own
            near, far = without_far_off(own) if area.has_borders else (own, [])
            towns += near
            if far:
                names = first_few([town.usual_name for town in far], 4)
                self.notes.append(f"Left out, as far from the rest of {area.name}: round {names}.")
        return list(dict.fromkeys(towns))


def read_region(
    texts: Sequence[str], around: str | None = None, within: str | None = None
) -> Region:
    """Read names and boxes, or a town and a distance. Each text may list several names.

    Raises InputError.
    """
    earth_data.require("a region")
    areas: list[Area] = []
    notes: list[str] = []
    if around is not None:
        km = None if within is None else read_distance(within)
        areas.append(surroundings(read_town(around, notes), km, notes))
    for text in texts:
        if len(text) > 2_000 or len(_JOINER.findall(text)) > _MOST_PARTS:
            raise bad_option("region", f"a region has at most {_MOST_PARTS} parts")
        if re.search(r"\d", text) and not namesakes.is_a_division(text):
            areas.append(read_box(text, notes))
        else:
            areas += _named(text, notes)
    region = Region(list(dict.fromkeys(areas)), notes)
    return _with_enough_towns(region) if len(region.areas) == 1 and areas[0].states else region


def _with_enough_towns(region: Region) -> Region:
    towns, least = region.towns, _FEWEST_IN_A_COUNTY if region.has_counties else _FEWEST_IN_A_STATE
    if not towns or len(kept := without_suburbs(towns, _USUAL_TOWNS)) >= least:
        return region
    note = f"{region.name} has only {counted(len(kept), 'town')}, so the map has those near it too."
    return Region([widened(region.areas[0], kept)], [*region.notes, note])


def region_round(places: Sequence[Coordinates]) -> Region | None:
    """Return the one country that some places are all in, if they are spread over much of it."""
    codes = {town.country for town in nearest_towns(places)}
    if len(codes) > 1 or (area := country_named(codes.pop())) is None:
        return None
    region, plane = Region([area]), plane_round(places)
    whole = extent_of(plane.points([town.place for town in region.towns]))
    return region if extent_of(plane.points(places)) > _MUCH_OF_IT * whole else None


def _named(text: str, notes: list[str]) -> list[Area]:
    """Read a list of names, each of which may have a state or a country after it."""
    pieces = _JOINER.split(text.replace("(", ",").replace(")", "").strip())
    areas: list[Area] = []
    while pieces:
        if pieces[0] or not (areas or any(pieces[::2])):
            area, used = _first_named(pieces, notes)
            areas.append(area)
            pieces = pieces[used - 1 :]
        pieces = pieces[2:]
    return areas


def _first_named(pieces: list[str], notes: list[str]) -> tuple[Area, int]:
    """Return the area that some names and joiners start with, and how many of them it takes."""
    # The longest name is first, since "Bosnia and Herzegovina" is one.
    counts = range(min(2 * _LONGEST_NAME - 1, len(pieces)), 0, -2)
    names = {count: " ".join(pieces[:count]) for count in counts}
    for count, name in names.items():
        if found := _well_known(name, pieces[count:], notes):
            return found[0], count + found[1]
    for count, name in names.items():
        is_one_name = "," not in pieces[:count] or namesakes.is_a_division(name, exactly=True)
        if is_one_name and (divisions := namesakes.divisions_called(name)):
            if country := namesakes.country_before(name, divisions):
                return country, count
            area, more = _narrowed(name, divisions, pieces[count:], notes)
            return area, count + more
    for count, name in names.items():
        if country := in_another_language(name):
            return country, count
    if parts := _without_its_comma(pieces[0]):
        area, used = _first_named([parts[0], ",", parts[1], *pieces[1:]], notes)
        return area, max(1, used - 2)
    area, more = _narrowed(pieces[0], [], pieces[1:], notes)
    return area, 1 + more


def _without_its_comma(text: str) -> tuple[str, str] | None:
    """Split "Orange County CA", if the first part is a division that lies in the second."""
    words = text.split()
    for count in range(min(len(words) - 1, 2 * _LONGEST_NAME), 0, -1):
        name, after = " ".join(words[:count]), " ".join(words[count:])
        if divisions := namesakes.divisions_called(name):
            areas = namesakes.areas_meant(after)
            if any(namesakes.is_within(each, areas) for each in divisions):
                return name, after
    return None


def _well_known(name: str, rest: list[str], notes: list[str]) -> tuple[Area, int] | None:
    """Find the world, a country or a state of the USA. No other needs the data on counties."""
    country = _WORLD if loosely(name) in _WORLD_NAMES else country_named(name)
    state = us_state_named(name)
    after = country_named(rest[1]) if rest[:1] == [","] else None
    if state and after and after.countries == {"US"}:
        return state, 2
    if (
        state
        and after
        and any(
            each.country in after.countries and not each.is_county
            for each in namesakes.divisions_called(name)
        )
    ):
        # Such as "Florida, Uruguay".
        return None
    if state and country:
        notes.append(f'{country.name} is the country; for the state, write "{state.name}, USA".')
    area = country or state
    return (area, 0) if area else None


def _names_after(rest: list[str]) -> list[tuple[str, int]]:
    """List the names that follow commas, each with the number of pieces that it takes up."""
    found: list[tuple[str, int]] = []
    while len(found) < _MOST_AFTER and rest[:1] == [","] and rest[1]:
        # Such as "Trinidad and Tobago".
        longer = " ".join(rest[1:4]) if rest[2:3] not in ([], [","]) else ""
        is_one = longer and (country_named(longer) or namesakes.is_a_division(longer, exactly=True))
        found.append((longer, 4) if is_one else (rest[1], 2))
        rest = rest[found[-1][1] :]
    return found


def _narrowed(
    name: str, divisions: list[Division], rest: list[str], notes: list[str]
) -> tuple[Area, int]:
    """Choose a division or a town, by as many of the names after it as hold one."""
    within: list[list[Area]] = []
    after, used = _names_after(rest), 0
    is_a_state = namesakes.is_a_state(name)
    # Only an address has a state and then a country.
    is_an_address = any(country_named(each) for each, _ in after[1:])
    for next_name, count in after:
        areas = namesakes.areas_meant(next_name)
        if is_a_state and not (within or is_an_address):
            # "Tuscany, Umbria" is two states, whatever counties the second has.
            areas = [area for area in areas if area.countries]
        inside = [each for each in divisions if namesakes.is_within(each, areas)]
        may_be_a_list = is_a_state or all(area.places for area in areas)
        if not inside and (not namesakes.has_town(name, [*within, areas]) or kinds_in(name)):
            if divisions and not (may_be_a_list or within):
                raise namesakes.not_within(name, next_name, divisions)
            break
        # "Durham, Northumberland" is two counties, whatever villages the second has.
        if not inside and divisions and may_be_a_list and not is_an_address:
            break
        divisions, within, used = inside, [*within, areas], used + count
    if divisions:
        meant = namesakes.place_meant(name, divisions, within, notes)
    elif namesakes.has_town(name, within, 0 if within else namesakes.WELL_KNOWN):
        meant = namesakes.town_meant(name, within, notes, "region")
    else:
        raise namesakes.unknown_region(name)
    if isinstance(meant, Division):
        # The map has the name as it was asked for: Granada, and not Provincia de Granada.
        meant = meant if kinds_in(name) else meant._replace(name=short_name(meant.name))
        return _whole_of(meant, notes), used
    how = Worded("; to say how far they reach, use --around and --within")
    notes.append(
        joined(f"{meant.usual_name} is a town, so the map is of its surroundings", how, ".")
    )
    return surroundings(meant, None, notes), used


def _whole_of(division: Division, notes: list[str]) -> Area:
    division = with_its_cities(division)
    area, parts = area_of(division), sorted(county or state for state, county in division.units)
    if len(parts) > 1:
        others = [short_name(part) for part in parts if bare(part) != bare(area.name)]
        notes.append(f"{area.name} takes in {first_few(others, 4)}.")
    return area
