"""The states and counties that GeoNames knows, and the names that they go by.

The data is a list of towns, each with the name of its state and its county. It has no outlines.
"""

import gzip
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import msgspec

from generator.maps.geography import earth_data
from generator.maps.geography.spelling import loosely
from generator.maps.geography.towns import countries
from generator.source import documents


class Row(msgspec.Struct, gc=False):
    """A town as reverse-geocode writes it."""

    country_code: str
    city: str
    latitude: float
    longitude: float
    population: int
    state: str = ""
    county: str = ""
    """Empty where it has the town's own name, as well as where it is not known."""


Unit = tuple[str, str]
"""A state and one of its counties, or a whole state and no county."""


class Division(NamedTuple):
    """A state or a county, or several that have one name between them."""

    name: str
    country: str
    units: frozenset[Unit]
    is_listed: bool = False
    """It is in our own table, of names that are widely used."""

    @property
    def is_county(self) -> bool:
        return bool(min(self.units)[1])

    @property
    def state(self) -> str:
        return min(self.units)[0]

    @property
    def population(self) -> int:
        return sum(_populations(self.country)[unit] for unit in self.units)

    def holds(self, unit: Unit) -> bool:
        return unit in self.units or (unit[0], "") in self.units

    def __str__(self) -> str:
        """Give a name that no other has."""
        state = self.state if self.is_county else None
        country = None if state and self.country == "US" else countries()[self.country].name
        return ", ".join(filter(None, (self.name, state, country)))


@cache
def rows() -> dict[str, list[Row]]:
    """Read the towns that are in some state, by country."""
    text = gzip.decompress(earth_data.divisions_file().read_bytes())
    found: dict[str, list[Row]] = {code: [] for code in countries()}
    for row in msgspec.json.decode(text, type=list[Row]):
        if row.state and row.country_code in found:
            found[row.country_code].append(row)
    return found


def unit_of(row: Row) -> Unit:
    """Return a town's state and county."""
    return row.state, row.county or row.city


@cache
def _populations(country: str) -> Counter[Unit]:
    people: Counter[Unit] = Counter()
    for row in rows()[country]:
        people[unit_of(row)] += row.population + 1
        people[row.state, ""] += row.population + 1
    return people


@cache
def words(kind: str) -> frozenset[str]:
    """Return one of the lists of words that the names of divisions are made with."""
    return frozenset(documents.read_template("earth/regions.yaml")["words"][kind].split())


@cache
def _spare_words() -> frozenset[str]:
    return words("county") | words("city") | words("other") | words("joining")


def bare(name: str) -> str:
    """Return a name without such words as "County" and "Province of" at its ends."""
    every, spare = loosely(name).split(), _spare_words()
    telling = [n for n, word in enumerate(every) if word not in spare]
    return "".join(every[telling[0] : telling[-1] + 1] if telling else every)


def short_name(name: str) -> str:
    """Return "Granada" for "Provincia de Granada", but "Orange County" as it is."""
    every, spare = name.split(), _spare_words()
    telling = [n for n, word in enumerate(every) if loosely(word) not in spare]
    short = " ".join(every[telling[0] : telling[-1] + 1]) if telling else name
    # "North West District" is more than a side.
    is_a_side = words("side") >= set(loosely(short).split())
    return name if is_a_side or kinds_in(name) <= {"county"} else short


def kinds_in(name: str) -> set[str]:
    """Say whether a name has a word for a "county", a "city" or some "other" division."""
    used = set(loosely(name).split())
    return {kind for kind in ("county", "city", "other") if used & words(kind)}


@cache
def states_of(country: str) -> list[Division]:
    """List a country's states, as the data names them."""
    names = sorted({row.state for row in rows()[country]})
    return [Division(name.strip(), country, frozenset([(name, "")])) for name in names]


@cache
def _counties_of(country: str) -> list[Division]:
    units = sorted({(row.state, row.county) for row in rows()[country] if row.county})
    return [Division(unit[1].strip(), country, frozenset([unit])) for unit in units]


@cache
def listed_in(country: str) -> list[Division]:
    """List the divisions that our table names in a country."""
    table = documents.read_template("earth/regions.yaml")["divisions"].get(country.lower())
    if not table:
        return []
    units = {bare(row.city): unit_of(row) for row in rows()[country] if not row.county}
    units |= {bare(d.name): min(d.units) for d in (*_counties_of(country), *states_of(country))}
    return [
        Division(name, country, frozenset(units[bare(part)] for part in parts.split(" + ")), True)
        for key, parts in table.items()
        for name in table.written[key][0].split(" / ")
    ]


@cache
def divisions_of(country: str) -> list[Division]:
    """List all of a country's divisions, under each name that they have."""
    named = (*states_of(country), *_counties_of(country), *listed_in(country))
    found = {(each.is_county and each.state, loosely(each.name)): each for each in named}
    for whole in _wholes(found.values()):
        key = whole.is_county and whole.state, loosely(whole.name)
        if key not in found:
            found[key] = whole
        elif whole.is_county and not found[key].is_listed:
            # Lincolnshire has North Lincolnshire in it, but Virginia has not West Virginia.
            found[key] = found[key]._replace(units=found[key].units | whole.units)
    return list(found.values())


def _wholes(divisions: Iterable[Division]) -> Iterator[Division]:
    """Put together such parts as East and West Sussex."""
    parts: dict[tuple[str, str], list[Division]] = {}
    plain, sides = set(), words("side")
    for each in divisions:
        state, every = each.state if each.is_county else "", each.name.split()
        rest = [word for word in every if word.lower() not in sides]
        if len(rest) == len(every):
            plain.add((state, each.name))
        elif name := " ".join(rest).removeprefix("of "):
            parts.setdefault((state, name), []).append(each)
    for key, some in parts.items():
        if (len(some) > 1 or key in plain) and loosely(key[1]) not in _spare_words():
            units = frozenset(unit for each in some for unit in each.units)
            yield Division(key[1], some[0].country, units)


@cache
def by_bare_name() -> dict[str, list[Division]]:
    """Index the divisions of the whole world."""
    found: dict[str, list[Division]] = {}
    for code in countries():
        for each in divisions_of(code):
            for name in each.name.split(" / "):
                found.setdefault(bare(name), []).append(each)
    return found
