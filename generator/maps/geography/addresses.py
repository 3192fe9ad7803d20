"""Reading the state, the country and the town from whatever comes with a name."""

import re
from typing import NamedTuple

from generator.maps.geography.areas import Area
from generator.maps.geography.region_names import areas_called
from generator.maps.geography.spelling import letters_of
from generator.maps.geography.towns import Town, towns_spelt

PART_ENDS = re.compile(r"[,;\n()\[\]]|\s-\s")
_MOST_PARTS, _MOST_WORDS, _LONGEST_AREA, _LONGEST_CODE = 12, 12, 5, 3
# A name that so large a town has is not taken for a country's in another language: "Granada".
_LARGE = 15_000

Readings = list[Area]
"""What one name or code may stand for."""


class Address(NamedTuple):
    """Where a town is said to be."""

    areas: list[Readings]
    towns: list[str]
    """The parts that may name a town, likeliest first."""
    has_number: bool
    """It has a house number or a postcode, so its town is no county of the same name."""

    def holds(self, town: Town) -> bool:
        return all(any(area.holds(town) for area in readings) for readings in self.areas)


def read_address(text: str, name: str) -> Address:
    """Read what comes with a name. Parts that are not known, such as counties, narrow nothing."""
    parts = [part.strip() for part in PART_ENDS.split(text) if letters_of(part)][-_MOST_PARTS:]
    named: list[Readings] = []
    towns: list[str] = []
    states: list[str] = []
    has_number = bool(re.search(r"\d", text))
    for number, part in enumerate(reversed(parts)):
        words = [word for word in part.split() if not re.search(r"\d", word)][-_MOST_WORDS:]
        # The town's own name says nothing of its state, even if it is "Washington".
        if letters_of("".join(words[-len(name.split()) :])) == letters_of(name):
            towns.append(name)
            words = words[: -len(name.split())]
        rest, areas = split_off_areas(words)
        # An area's name may also end a street's, as in "Rue du Maine".
        if number and rest and not _towns_called(" ".join(rest)):
            rest, areas = words, []
        named += areas
        if not rest:
            # It may yet be the town, as in "New York, NY 10118".
            states += [" ".join(words)] * has_number
            continue
        # A postcode may have letters, as in "1012 LG Amsterdam".
        towns.append(" ".join(word for word in rest if not re.fullmatch("[A-Z]{1,2}", word)))
        if not number and re.search(r"\d", part):
            # With no commas, the town is the last few words after the street.
            towns += (" ".join(rest[-count:]) for count in (3, 2, 1) if count < len(rest))
    if not any(area.countries for readings in named for area in readings):
        named += _in_other_languages([part for part in towns if part != name])
    return Address(_agreeing(named), towns + states, has_number)


def split_off_areas(words: list[str]) -> tuple[list[str], list[Readings]]:
    """Take the states and countries off the end of some words, as in "Portland Maine USA"."""
    for start in range(max(0, len(words) - _LONGEST_AREA), len(words)):
        end = " ".join(words[start:])
        is_a_word = start and len(letters_of(end)) <= _LONGEST_CODE and not end.isupper()
        if not is_a_word and (areas := areas_called(end)):
            if start and _towns_called(" ".join(words), as_own_name=True):
                break
            rest, earlier = split_off_areas(words[:start])
            return rest, [areas, *earlier]
    return words, []


def _towns_called(name: str, as_own_name: bool = False) -> list[Town]:
    towns = towns_spelt(letters_of(name))
    return [town for town, written in towns if not as_own_name or town.name in written]


def _in_other_languages(parts: list[str]) -> list[Readings]:
    for part in parts:
        is_a_town = any(town.population > _LARGE for town in _towns_called(part, as_own_name=True))
        if not is_a_town and (areas := areas_called(part, in_any_language=True)):
            return [areas]
    return []


def _agreeing(named: list[Readings]) -> list[Readings]:
    """Pass over what the rest contradicts: in "MI, Italy", MI is not Michigan.

    A name that can only be a country counts first, and then the nearer the end the more.
    """
    kept: list[Readings] = []
    for readings in sorted(named, key=lambda each: not all(area.countries for area in each)):
        possible = [
            area
            for area in readings
            if all(any(_overlap(area, other) for other in others) for others in kept)
        ]
        if possible:
            kept.append(possible)
    return kept


def _overlap(one: Area, other: Area) -> bool:
    if one.countries or other.countries:
        return bool(one.all_countries & other.all_countries)
    return bool(one.states & other.states)
