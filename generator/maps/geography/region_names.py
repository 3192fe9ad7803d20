"""The names of countries, continents and the best-known states, as an address may have them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from babel import Locale, UnknownLocaleError

from generator.maps.geography.areas import Area
from generator.maps.geography.division_areas import area_of
from generator.maps.geography.divisions import Division, listed_in, rows, states_of, words
from generator.maps.geography.spelling import letters_of, loosely
from generator.maps.geography.towns import countries, towns_spelt, us_states
from generator.source import documents
from generator.source.values import LocatedMap

# Each takes some hundredths of a second to load. A country's own languages are tried as well.
_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "sv", "pl", "tr", "ru", "ar", "zh", "ja")
_A_CITY, _MANY_TOWNS = 100_000, 25


def country_named(name: str) -> Area | None:
    """Find a country or a group of them, by its English name or its code."""
    key = loosely(name)
    if key in _groups():
        return _group(*_groups()[key])
    return _country(_countries()[key]) if key in _countries() else None


def us_state_named(name: str) -> Area | None:
    """Find a state of the USA, which needs none of the data on other states."""
    key = loosely(name).removesuffix(" state").removeprefix("state of ")
    found = (_state(each, "US", code) for code, each in us_states().items() if loosely(each) == key)
    return next(found, None)


def area_named(name: str) -> Area | None:
    """Find a country in any language, a group of countries, or a state that no town is like."""
    found = country_named(name) or us_state_named(name)
    return found or next(iter(_states_called(loosely(name))), None) or in_another_language(name)


def areas_called(name: str, in_any_language: bool = False) -> list[Area]:
    """List all that a name or a code in an address may stand for: "CA" is Canada or California."""
    key, tables = loosely(name), documents.read_template("earth/regions.yaml")
    found = [_group(*_groups()[key])] if key in _groups() else []
    if code := _countries().get(key):
        overseas = str(tables["territories"].get(code.lower(), "")).split()
        found.append(Area(countries()[code].name, frozenset([code, *overseas])))
    if state := us_state_named(us_states().get(key.upper(), name)):
        found.append(state)
    for code, seats in tables["in addresses"].items():
        if key in seats:
            found.append(_state_of(name, code.upper(), seats[key]))
    if not any(area.countries or "US" in area.all_countries for area in found) and len(key) > 3:
        found += _states_called(key)
    if not found and in_any_language and (area := in_another_language(name)):
        return areas_called(min(area.countries))
    return found


def plain_names() -> dict[str, str]:
    """Give the countries and groups, by each spelling that is not a code."""
    named = {key: countries()[code].name for key, code in _countries().items() if len(key) > 3}
    return named | {key: name for key, (name, _) in _groups().items()}


def _country(code: str, name: str | None = None) -> Area:
    return Area(name or countries()[code].name, frozenset([code]))


def _state(name: str, country: str, code: str) -> Area:
    return Area(name, states=frozenset([(country, code)]))


@cache
def _state_of(name: str, country: str, seat: str) -> Area:
    named = (town for town, _ in towns_spelt(letters_of(seat)) if town.country == country)
    return _state(name, country, max(named, key=lambda town: town.population).state)


@cache
def _states_called(key: str) -> list[Area]:
    return [area_of(each) for each in _states().get(key, ())]


def _group(name: str, entry: LocatedMap) -> Area:
    continents = str(entry.get("continents", "")).split()
    codes = {code for code, each in countries().items() if each.continent in continents}
    states = [state.partition(".") for state in str(entry.get("states", "")).split()]
    box = None
    if "box" in entry:
        south, west, north, east = map(float, entry["box"])
        box = south, west, north, east
    return Area(
        name,
        frozenset(codes | set(str(entry.get("countries", "")).split())),
        frozenset((country, code) for country, _, code in states),
        box,
    )


def in_another_language(text: str) -> Area | None:
    """Find a country by a name that is not English, which then stays its name."""
    for language, codes in _languages_to_try():
        if found := _countries_in(language, codes).get(loosely(text)):
            code, name = found
            return _country(code, name if name < "\u0250" else None)
    return None


@cache
def _countries_in(language: str, codes: tuple[str, ...]) -> dict[str, tuple[str, str]]:
    try:
        names = Locale.parse(language).territories
    except (UnknownLocaleError, ValueError):
        return {}
    return {loosely(names[code]): (code, names[code]) for code in reversed(codes) if code in names}


def _languages_to_try() -> Iterator[tuple[str, tuple[str, ...]]]:
    yield from ((language, tuple(countries())) for language in _LANGUAGES)
    for code, country in countries().items():
        yield from ((language, (code,)) for language in country.languages[:1])


def _spellings(key: str, table: LocatedMap) -> list[str]:
    """Split a key such as "Bavaria / Bayern", as it was written."""
    return table.written[key][0].split(" / ")


@cache
def _groups() -> dict[str, tuple[str, LocatedMap]]:
    table = documents.read_template("earth/regions.yaml")["groups"]
    return {
        loosely(name): (_spellings(key, table)[0], entry)
        for key, entry in table.items()
        for name in _spellings(key, table)
    }


@cache
def _countries() -> dict[str, str]:
    found = {
        loosely(name): code
        for code, country in countries().items()
        for name in (*country.spellings, country.name)
    }
    for code, names in documents.read_template("earth/regions.yaml")["countries"].items():
        found |= {loosely(name): code.upper() for name in names}
    return found


@cache
def _states() -> dict[str, list[Division]]:
    """Index the states that an address can be trusted to mean. "Manchester" is not Jamaica's."""
    cities = {row.city for each in rows().values() for row in each if row.population > _A_CITY}
    addressed = documents.read_template("earth/regions.yaml")["in addresses"]
    found: dict[str, list[Division]] = {}
    for code, towns in rows().items():
        sizes = Counter(row.state for row in towns)
        for state in states_of(code):
            is_known = sizes[state.state] >= _MANY_TOWNS or code.lower() in addressed
            is_telling = not words("side") >= set(loosely(state.name).split()) - {"centre"}
            if is_known and is_telling and state.name not in cities:
                found.setdefault(loosely(state.name), []).append(state)
        for state in (each for each in listed_in(code) if not each.is_county):
            found.setdefault(loosely(state.name), []).insert(0, state)
    return found
