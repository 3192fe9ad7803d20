"""Choosing among the states, counties and towns that share a name, or else asking."""

import difflib
import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.engine.options import bad_option
from generator.maps.geography.areas import Area
from generator.maps.geography.candidates import NameMatch, Query, called, candidates
from generator.maps.geography.division_areas import (
    area_of,
    is_a_city,
    placed_in,
    towns_of,
    with_its_cities,
)
from generator.maps.geography.divisions import Division, bare, by_bare_name, kinds_in, rows
from generator.maps.geography.region_names import (
    areas_called,
    country_named,
    in_another_language,
    plain_names,
)
from generator.maps.geography.spelling import loosely, without_typed_accents
from generator.maps.geography.towns import Town, countries
from generator.source.names import listed, quoted
from generator.source.problems import InputError
from generator.source.wordings import Worded, joined

# One is plainly meant if it has so many times the weight of any other. A note names any other,
# unless it has under this share of the population.
_PLAINLY, _NO_DOUBT = 2.5, 0.015
# Few say "Kent" for Kent County, or "Kent County" for Kent.
_OTHER_FORM = 0.1
# A town of this size is weighed against any state or county of its name.
_A_CITY = 100_000
# A smaller place is not taken for a name that only resembles its own, or is better known for
# another kind of place: Transylvania County, or the town of Italy in Texas.
WELL_KNOWN = 25_000
_MOST_CHOICES, _MOST_OTHERS = 8, 3
_ALIKE = 0.78


class _Option(NamedTuple):
    meant: Division | Town
    weight: float
    is_own_name: bool = True


def divisions_called(name: str) -> list[Division]:
    """List the states and counties of a name, with or without a word such as "County"."""
    kinds, index = kinds_in(name), by_bare_name()
    found = index.get(bare(name)) or [
        each
        for key in sorted(without_typed_accents(bare(name)))
        for each in index.get(key, ())
        if not each.name.isascii()
    ]
    # The Lake District is no Lake County.
    found = [d for d in found if not kinds or not kinds_in(d.name) or kinds & kinds_in(d.name)]
    return found if bare(name) else []


def is_a_division(text: str, exactly: bool = False) -> bool:
    """Say whether a text starts with a state's or a county's name, or is `exactly` one."""
    if exactly:
        return any(loosely(each.name) == loosely(text) for each in divisions_called(text))
    return bool(re.search("[^\\W\\d]{3}", text) and divisions_called(text.partition(",")[0]))


def is_a_state(name: str) -> bool:
    """Say whether a name is likelier to be a state's than a county's."""
    found = _distinct(name, divisions_called(name))
    return bool(found) and not max(found, key=lambda each: _weight(each, name)).is_county


def country_before(name: str, divisions: Sequence[Division]) -> Area | None:
    """Return a country that is so called in some language, and outweighs the divisions that are."""
    people = max((each.population for each in divisions), default=0)
    country = in_another_language(name) if people < _A_CITY else None
    towns = rows()[min(country.countries)] if country else ()
    return country if sum(row.population + 1 for row in towns) > people else None


def areas_meant(name: str) -> list[Area]:
    """List all that a name after a comma may stand for."""
    found = areas_called(name)
    if any(area.countries for area in found):
        return found
    divisions = divisions_called(name)
    if found:
        # An address is trusted with only the best known of the states of a name.
        return found + [area_of(each) for each in divisions if not each.is_county]
    country = country_before(name, divisions)
    return [country] if country else [area_of(with_its_cities(each)) for each in divisions]


def is_within(division: Division, areas: Sequence[Area]) -> bool:
    """Say whether most of a division is in some one of the areas."""
    if not (areas := [area for area in areas if division.country in area.all_countries]):
        return False
    towns = towns_of(division)
    return any(2 * sum(map(area.holds, towns)) > len(towns) for area in areas)


def place_meant(
    name: str, divisions: Sequence[Division], within: Sequence[Sequence[Area]], notes: list[str]
) -> Division | Town:
    """Choose among some divisions and any city of their name. Raises InputError if it is close."""
    options = [_Option(each, _weight(each, name)) for each in _distinct(name, divisions)]
    if not kinds_in(name) and _is_a_citys_name(name):
        # A city stands for its own borough, and a wider division for the city that it holds.
        wide = [each for each in options if not _is_borough(each.meant)]
        towns = [each for each in _towns(name, within) if each.meant.population >= _A_CITY]
        towns = [each for each in towns if each.is_own_name]
        towns = [t for t in towns if not any(_holds(each.meant, t.meant) for each in wide)]
        options = wide + towns if towns else options
    said = len(notes)
    meant = _chosen("region", name, options, notes)
    if isinstance(meant, Division) and not within:
        is_unlike = _is_other_form(meant, name) and not meant.is_listed
        if is_unlike and meant.population < WELL_KNOWN:
            raise unknown_region(name, [str(meant)])
        if len(notes) == said:
            notes.append(f"The map is of {meant}.")
    return meant


def has_town(name: str, within: Sequence[Sequence[Area]], least: int = 0) -> bool:
    """Say whether some town of a name has a population of `least` or more."""
    return any(each.meant.population >= least for each in _towns(name, within))


def town_meant(name: str, within: Sequence[Sequence[Area]], notes: list[str], option: str) -> Town:
    """Choose among the towns of a name. Raises InputError if it is close."""
    town = _chosen(option, name, _towns(name, within), notes)
    assert isinstance(town, Town)
    return town


def check_is_no_region(name: str) -> None:
    """Raise InputError if only small towns have the name of a far larger place, and lie outside."""
    town = max(_towns(name, []), key=lambda each: each.weight).meant
    assert isinstance(town, Town)
    if town.population >= WELL_KNOWN:
        return
    country, key = country_named(name), loosely(name)
    is_a_region = bool(country and not country.holds(town)) or any(
        loosely(each.name) == key and each.population > _A_CITY and not _holds(each, town)
        for each in divisions_called(name)
    )
    if is_a_region:
        how = Worded(f"use --region {quoted(name)}", "put it under Region")
        other = f", or for the town write {quoted(_label(town, _towns(name, [])))}"
        raise bad_option("around", joined(f"{quoted(name)} is a region; ", how, other))


def _towns(name: str, within: Sequence[Sequence[Area]]) -> list[_Option]:
    found = [each for each in called(name) if _is_in_all(each.town, within)]
    if not found and not within:
        found = candidates(Query(name))
    if not name.isupper():
        found = [each for each in found if each.match == NameMatch.WHOLE or each.town.name == name]
    # This is about the population, for a town that is as well known as its size suggests.
    return [_Option(c.town, 10 ** (c.merit - 1.5), c.merit == c.town.fame) for c in found]


def _is_in_all(town: Town, within: Sequence[Sequence[Area]]) -> bool:
    return all(any(area.holds(town) for area in areas) for areas in within)


def _is_a_citys_name(name: str) -> bool:
    """Look first among the few large towns, since the index of every name is slow to make."""
    large = (row.city for each in rows().values() for row in each if row.population >= _A_CITY)
    return loosely(name) in map(loosely, large)


def _is_borough(meant: Division | Town) -> bool:
    return isinstance(meant, Division) and is_a_city(meant)


def _holds(division: Division | Town, town: Division | Town) -> bool:
    assert isinstance(division, Division)
    return division.country == town.country and town in towns_of(division)


def _distinct(name: str, divisions: Sequence[Division]) -> list[Division]:
    """Drop any that is part of another of the name, unless it is the one that was spelt out."""
    exact = [each for each in divisions if kinds_in(name) and loosely(each.name) == loosely(name)]
    ranked = sorted(exact or divisions, key=lambda each: (-each.population, not each.is_listed))
    kept: list[Division] = []
    for each in ranked:
        wholes = (whole for whole in kept if whole.country == each.country)
        if not any(all(map(whole.holds, each.units)) for whole in wholes):
            kept.append(each)
    return kept


def _is_other_form(division: Division, name: str) -> bool:
    """Say whether only one of them ends in "County". Durham is "County Durham" as often as not."""
    ends = (kinds_in(each.split()[-1]) == {"county"} for each in (name, division.name))
    return len(set(ends)) > 1


def _weight(division: Division, name: str) -> float:
    weight = division.population * (1 + 19 * division.is_listed)
    return weight * _OTHER_FORM if _is_other_form(division, name) else weight


def _chosen(option: str, name: str, options: list[_Option], notes: list[str]) -> Division | Town:
    best, *others = sorted(options, key=lambda each: (-each.weight, str(each.meant)))
    # Many towns once had another's name. They are no rivals to those that have it now.
    others = [each for each in others if each.is_own_name or not best.is_own_name]
    ranked = [best, *others]
    if others and best.weight < _PLAINLY * others[0].weight:
        choices = [quoted(_label(each.meant, ranked)) for each in ranked[:_MOST_CHOICES]]
        more = f" (and {len(ranked) - len(choices)} smaller)" if len(ranked) > len(choices) else ""
        message = f"several places are called {quoted(name)}; write {listed(choices, 'or')}{more}"
        raise bad_option(option, message)
    least = _NO_DOUBT * best.meant.population
    if rivals := [each for each in others[:_MOST_OTHERS] if each.meant.population > least]:
        choices = [quoted(_label(each.meant, ranked)) for each in rivals]
        notes.append(
            f"{name} is taken for {_label(best.meant, ranked)}; "
            f"for another, write {listed(choices, 'or')}."
        )
    return best.meant


def _label(meant: Division | Town, options: Sequence[_Option]) -> str:
    """Write a name that finds just this place, with no more parts than it needs."""
    if isinstance(meant, Division):
        return str(meant)
    # Those that differ only in spelling, as St Ives and Saint Ives do, answer to one name.
    area = str(meant).rpartition(meant.usual_name)[2]
    others = (each.meant for each in options if isinstance(each.meant, Town))
    alike = [town for town in others if town != meant and str(town).endswith(area)]
    units = dict(placed_in(meant.country)) if alike else {}
    if meant not in units:
        return str(meant)
    state, county = units[meant]
    is_shared = any(unit[0] == state for town, unit in units.items() if town in alike)
    county = county if is_shared and county != meant.name else ""
    parts = meant.usual_name, county, state, countries()[meant.country].name
    return ", ".join(filter(None, parts))


def not_within(name: str, area: str, divisions: Sequence[Division]) -> InputError:
    """Make the error for a county that is not where it was said to be."""
    largest = sorted(divisions, key=lambda each: -_weight(each, name))[:_MOST_CHOICES]
    choices = listed([quoted(str(each)) for each in largest], "or")
    return bad_option(
        "region",
        f"there is no {quoted(name)} in {quoted(area)}; write {choices}, "
        'or join two regions with "and"',
    )


def _likely_slips(name: str) -> list[str]:
    """List the regions whose names are nearly this one, or have it in them."""
    names = {key.replace(" ", ""): each for key, each in plain_names().items()}
    key, index = bare(name)[:60], by_bare_name()
    every = sorted({*names, *index})
    alike = [each for each in every if each[:1] == key[:1] or each[1:3] == key[1:3]]
    likeness = {
        each: difflib.SequenceMatcher(None, key, each).ratio()
        for each in difflib.get_close_matches(key, alike, 12, _ALIKE)
    }
    # Argyll is in "Argyll and Bute", and "Devonshire" is Devon.
    stem = key.removesuffix("shire")
    for each in (each for each in index if stem in each and len(stem) > 3):
        if any(stem in loosely(division.name).split() for division in index[each]):
            likeness[each] = max(likeness.get(each, 0), 0.9)
    guesses: dict[str, float] = {}
    likeness.pop(key, None)
    for each, ratio in likeness.items():
        largest = max(index.get(each, []), key=lambda d: d.population, default=None)
        people = largest.population if largest and each not in names else 1e8
        guess = names.get(each) or (largest.name if largest else "")
        guesses[guess] = ratio + 0.03 * len(str(int(people)))
    best = sorted(guesses, key=guesses.__getitem__, reverse=True)[:_MOST_OTHERS]
    return [each for each in best if guesses[each] > guesses[best[0]] - 0.06]


def unknown_region(name: str, guesses: Sequence[str] = ()) -> InputError:
    """Make the error for a name that is no region, with those that it may be a slip for."""
    best = [quoted(each) for each in (*guesses, *_likely_slips(name))]
    hint = f"did you mean {listed(best, 'or')}? Otherwise give" if best else "give"
    town = "TOWN"
    if towns := [each for each in _towns(name, []) if each.is_own_name]:
        town = quoted(_label(max(towns, key=lambda each: each.weight).meant, towns))
    return bad_option(
        "region",
        joined(
            f"no region is called {quoted(name)}; {hint} a country, a state, a county, a "
            "continent, world, or a box such as 45N,5E,48N,11E",
            Worded(f", or else use --around {town}", ", or else name a town below it"),
        ),
    )
