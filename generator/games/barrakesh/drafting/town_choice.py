"""Choosing which towns the map has, from the user's lists or from a region."""

from collections.abc import Sequence
from random import Random

import numpy as np

from generator.engine.options import bad_option
from generator.games.barrakesh.drafting.axes import check_same_axes, odd_places
from generator.games.barrakesh.drafting.given import (
    DEGREES,
    FLAT,
    Given,
    GivenTown,
)
from generator.games.barrakesh.drafting.locating import locate
from generator.games.barrakesh.drafting.populations import find_in_gazetteer, settle_populations
from generator.games.barrakesh.drafting.town_names import (
    check_most,
    named_by_links,
    without_repeats,
)
from generator.maps.geography.picking import CERTAIN, local_towns, pick, stepping_stones
from generator.maps.geography.plane import on_globe
from generator.maps.geography.regions import Region
from generator.maps.geography.spelling import name_key
from generator.maps.geography.towns import Town
from generator.source.names import counted, first_few
from generator.source.problems import NOWHERE, InputError
from generator.source.wordings import Worded, joined

_USUAL_CITIES, FEWEST_CITIES = 25, 6
_CITIES_OF_THE_WORLD = 29
# A longer list is one to pick from.
_LONGEST_KEPT = 60
# Routes between fewer towns than this are only a start.
_A_NETWORK = 12
# Only this many of a region's largest towns are considered.
_MOST_CONSIDERED = 15_000


def choose_towns(
    given: Given, region: Region | None, count: int | None, chance: Random
) -> list[GivenTown]:
    """Return the map's towns, each with a place. Routes and goals are respelt to match them."""
    check_same_axes(given.towns)
    # A pack's cities are all kept, unless it has no routes and a number of cities was asked for.
    for town in given.towns if count and not given.routes else ():
        town.is_in_pack = False
    is_long = len({t.name for t in given.towns if not t.is_in_pack}) > (count or _LONGEST_KEPT)
    if not is_long:
        given.towns = without_repeats(given)
    elif region and not region.is_world:
        _keep_to_region(given, region)
    named = named_by_links(given)
    towns: list[GivenTown] = []
    spare: list[GivenTown] = []
    for town in given.towns:
        is_kept = not is_long or town.is_in_pack or name_key(town.name) in named
        (towns if is_kept else spare).append(town)
    listed, kept = ({name_key(town.name) for town in each} for each in (given.towns, towns))
    towns += (town for key, town in named.items() if key not in listed)
    check_most(len(kept | named.keys()))
    wanted = count or _usual_count(given, region, len(named))
    found = locate(given, [*towns, *(spare if len(towns) < wanted else ())], region, chance)
    kept |= named.keys()
    towns = [town for town in found if name_key(town.name) in kept]
    if is_long:
        spare = [town for town in found if name_key(town.name) not in kept]
        towns = _picked(towns, spare, _fames(spare), wanted, chance)
        taken = {town.name for town in towns}
        if left := [town.name for town in given.towns if town.name not in taken]:
            given.notes.append(f"Of {len(given.towns):,} towns, left out {first_few(left, 5)}.")
    if region:
        find_in_gazetteer(towns)
    settle_populations(given, towns)
    centres = [_centre_among(towns, each) for each in (region.centres if region else ())]
    if region and not is_long and len(towns) < wanted:
        towns = _with_towns_of(region, towns, wanted, chance)
    if len(towns) < wanted and (count or (region and not given.towns)):
        more = "" if region or is_long else Worded("; add --region for more")
        given.notes.append(
            joined(f"There are only {counted(len(towns), 'town')} to be had", more, ".")
        )
    elif count and len(towns) > count:
        given.notes.append(f"There are {len(towns)} towns, not {count}, since all are needed.")
    _check_fewest(given, towns, region)
    for centre in centres:
        centre.chief |= any(t.population >= centre.population for t in towns if t is not centre)
    given.problems += odd_places(towns)
    return towns


def _usual_count(given: Given, region: Region | None, linked: int) -> int:
    """Return how many towns to aim for, or 0 to take only those that the routes name."""
    if given.routes and not (region and linked < _A_NETWORK):
        return 0
    return _CITIES_OF_THE_WORLD if region and region.is_world else _USUAL_CITIES


def _keep_to_region(given: Given, region: Region) -> None:
    placed = [
        town for town in given.towns if town.at and town.axes == DEGREES and not town.is_in_pack
    ]
    inside = region.covers([town.at for town in placed if town.at])
    outside = {id(town) for town, is_in in zip(placed, inside, strict=True) if not is_in}
    given.towns = [town for town in given.towns if id(town) not in outside]


def _fames(towns: Sequence[GivenTown]) -> list[float]:
    """Score towns by population or, where the list gives none, by their order in it."""
    sizes = [town.population or (town.real.population if town.real else 0) for town in towns]
    # Figures in millions are below one.
    least = min([1, *filter(None, sizes)])
    return [
        float(np.log10(size / least)) if size else 2 - 1.5 * n / len(towns)
        for n, size in enumerate(sizes)
    ]


def _picked(
    kept: list[GivenTown], spare: list[GivenTown], fames: list[float], count: int, chance: Random
) -> list[GivenTown]:
    if not spare:
        return kept
    towns = [*kept, *spare]
    places = np.array([town.at for town in towns], dtype=float)
    points = places if towns[0].axes == FLAT else on_globe(places)
    names = [name_key(town.name) for town in towns]
    return [
        towns[n] for n in pick(points, [0] * len(kept) + fames, names, count, chance, len(kept))
    ]


def _with_towns_of(
    region: Region, kept: list[GivenTown], count: int, chance: Random
) -> list[GivenTown]:
    _check_on_earth(kept)
    if region.is_local:
        largest, fames = local_towns(region.towns, region.centres, count)
    else:
        largest = sorted(region.towns, key=lambda town: -town.population)[:_MOST_CONSIDERED]
        needed = stepping_stones() if region.is_world and count >= 20 else []
        largest += [town for town in needed if town not in largest]
        fames = [town.fame + CERTAIN * (town in needed) for town in largest]
    # Someone's "München" is the region's Munich.
    taken = {town.real for town in kept}
    free = [n for n, town in enumerate(largest) if town not in taken]
    spare = [_as_given(largest[n]) for n in free]
    return _picked(kept, spare, [fames[n] for n in free], count, chance)


def _check_on_earth(towns: Sequence[GivenTown]) -> None:
    if any(town.axes == FLAT for town in towns):
        remedy = Worded("leave out --region and --around", "leave Within empty")
        raise bad_option("region", joined("towns in x and y are nowhere on Earth; ", remedy))


def _centre_among(towns: list[GivenTown], centre: Town) -> GivenTown:
    """Find the town that the map is round, adding it if it was not listed."""
    _check_on_earth(towns)
    for town in towns:
        if town.real == centre or name_key(town.name) == name_key(centre.usual_name):
            return town
    towns.append(_as_given(centre))
    return towns[-1]


def _as_given(town: Town) -> GivenTown:
    place = round(town.lat, 3), round(town.lon, 3)
    return GivenTown(town.usual_name, NOWHERE, place, population=town.population, real=town)


def _check_fewest(given: Given, towns: Sequence[GivenTown], region: Region | None) -> None:
    if len(towns) < FEWEST_CITIES:
        names = f" ({first_few([town.name for town in towns], 5)})" if towns else ""
        remedy = (
            "take in a wider area" if region else Worded("list more, or add --region", "add more")
        )
        message = joined(
            f"a map needs {FEWEST_CITIES} towns, but this has {len(towns)}{names}; ", remedy
        )
        raise InputError(NOWHERE.error("towns.too-few", message), *given.problems)
