"""The area round a town."""

import re

import numpy as np

from generator.engine.options import bad_option
from generator.maps.geography.areas import Area
from generator.maps.geography.candidates import Query, candidates
from generator.maps.geography.namesakes import areas_meant, check_is_no_region, has_town, town_meant
from generator.maps.geography.plane import Coordinates, Flags, Numbers, degrees_apart, on_globe
from generator.maps.geography.towns import Town, all_places, all_towns
from generator.source.names import listed, quoted

_KM_A_DEGREE, _KM_A_MILE = 111.2, 1.609344
_LEAST_KM, _MOST_KM = 5, 1_000
# Unless a distance is given, it is the first of these steps that fits the town's population, and
# that takes in so many towns beyond its suburbs. Far out fewer will do, or an island's town would
# always bring the mainland.
_STEPS = {30: 15_000, 40: 50_000, 50: 150_000, 60: 500_000, 70: 2_000_000}
_STEPS |= dict.fromkeys((80, 100, 150, 200, 300, 400, 600), 10**9)
_ENOUGH, _FEWEST, _NEAR_KM, _SUBURBS_KM = 30, 7, 50, 15
_DISTANCE = re.compile(r"(\d{1,6}(?:\.\d*|,\d\d?)?)\s*(km|kms|kilomet(?:er|re)s?|mi|miles?|)", re.I)
_LONGEST_NAME, _MOST_PARTS = 200, 3


def read_distance(text: str) -> float:
    """Read a distance such as "60km" or "40 miles", in kilometres. Raises InputError."""
    if not (match := _DISTANCE.fullmatch(text.strip().replace(",000", "000"))):
        raise bad_option("within", f"{quoted(text)} is not a distance such as 60km or 40mi")
    km = float(match[1].replace(",", ".")) * (_KM_A_MILE if match[2][:1] in ("m", "M") else 1)
    if not _LEAST_KM <= km <= _MOST_KM:
        reach = f"from {_LEAST_KM} to {_MOST_KM:,} km, not {round(km, 1):,g}"
        raise bad_option("within", f"a town's surroundings reach {reach}")
    return km


def read_town(text: str, notes: list[str]) -> Town:
    """Find a town, which may have a county, a state or a country after it. Raises InputError."""
    if not re.search(r"[^\W\d]", text):
        raise bad_option("around", f"{quoted(text)} is not the name of a town")
    name, *rest = (part.strip() for part in re.split(r"[,()]", text[:_LONGEST_NAME]))
    rest = [part for part in rest if part][:_MOST_PARTS]
    within = [areas_meant(part) for part in rest]
    for part in (part for part, areas in zip(rest, within, strict=True) if not areas):
        raise bad_option("around", f"no country, state or county is called {quoted(part)}")
    if has_town(name, within):
        if not within:
            check_is_no_region(name)
        return town_meant(name, within, notes, "around")
    near = sorted(candidates(Query(name), allow_typos=True), key=lambda each: -each.merit)
    guesses = list(dict.fromkeys(quoted(str(each.town)) for each in near))[:3]
    where = f" in {quoted(', '.join(rest))}" if rest else ""
    hint = f"did you mean {listed(guesses, 'or')}?" if guesses else "name a larger one near it"
    raise bad_option("around", f"no town{where} is called {quoted(name)}; {hint}")


def surroundings(town: Town, km: float | None, notes: list[str]) -> Area:
    """Return the towns within so many kilometres of one, or else within enough to make a map."""
    kms = _kms_from(town)
    if km is None:
        beyond = kms[kms > _SUBURBS_KM]
        suited = (step for step, most in _STEPS.items() if town.population < most)
        enough = {step: np.clip(_ENOUGH * _NEAR_KM / step, _FEWEST, _ENOUGH) for step in suited}
        km = next((s for s in enough if (beyond <= s).sum() >= enough[s]), max(_STEPS))
    notes.append(f"The map is of the towns within {km:,.0f} km of {town}.")
    return Area(f"Around {town.usual_name}", places=_places(kms <= km), centre=town)


def widened(area: Area, towns: list[Town]) -> Area:
    """Add the nearest others of its country to an area that has too few towns for a map."""
    kms = np.min([_kms_from(town) for town in towns[:_ENOUGH]], axis=0)
    home = area.all_countries
    kms[[town.country not in home for town in all_towns()]] = np.inf
    km = min(np.partition(kms, _ENOUGH)[_ENOUGH], max(_STEPS))
    seat = max(towns, key=lambda town: town.population)
    return Area(f"Around {area.name}", places=_places(kms <= km), centre=seat)


def _kms_from(town: Town) -> Numbers:
    """Measure to each of `all_towns`, or give infinity where that is plainly too far."""
    places = all_places()
    near = np.abs(places[:, 0] - town.lat) <= _MOST_KM / _KM_A_DEGREE
    kms = np.full(len(places), np.inf)
    kms[near] = degrees_apart(on_globe(places[near]), on_globe([town.place])) * _KM_A_DEGREE
    return kms


def _places(chosen: Flags) -> frozenset[Coordinates]:
    towns = all_towns()
    return frozenset(towns[n].place for n in np.flatnonzero(chosen))
