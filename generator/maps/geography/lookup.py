"""Finding towns by name or by coordinates, and telling a real map from an invented one.

Of several towns with one name, the one nearest the map's other towns is taken.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from generator.maps.geography.areas import Area
from generator.maps.geography.candidates import Candidate, NameMatch, Query, called, candidates
from generator.maps.geography.plane import Coordinates, Numbers, Points, degrees_apart, on_globe
from generator.maps.geography.spelling import letters_of
from generator.maps.geography.towns import Town, all_places, all_towns

# Penalties, in units of `Town.fame`: for being e times the usual distance from the neighbours, and
# for being the town that another name has matched.
_FAR, _TAKEN = 2.2, 2.0
# The choice is in doubt if a town elsewhere, so many degrees away or more, loses by less than this.
_CLOSE, _ELSEWHERE = 1.0, 0.45
_MOST_CANDIDATES, _ROUNDS = 40, 4

# A map is of the Earth if this share of its towns are surely found.
_ON_EARTH = 0.5
# Almost any short word names a village somewhere. A match is trusted if the town is famous, or if
# few towns share its name and either the name is long or the town is near the others.
_FAMOUS, _FEW, _LONG_NAME, _NEARBY = 6.0, 5, 8, 2.0
# It is of the Earth, too, if nearly all the names are found, and most at the best-known town of
# that name, and those are no more than so many degrees apart.
_NEARLY_ALL, _MOST, _ONE_CONTINENT = 0.85, 0.6, 12
# A town is astray at so many times the usual gap between towns, if it is linked and if it is not.
_ASTRAY_OF_LINKS, _ASTRAY = 5, 8
# Degrees between the places on a map of one city, and from the others to a likely misspelt town.
_IN_A_CITY, _TYPO_REACH = 0.1, 5
_MOST_PASSES = 3
_MOST_TYPOS = 40
_PIN_KM, _ROUGHLY_KM, _KM_A_DEGREE = 40, 25, 111.2
# A city is taken for a disc with so many people to a square kilometre. Across a border it loses
# this much fame, so that Newark is not New York.
_DENSITY, _OVER_A_BORDER = 6_000, 1.5


class ChosenTown(NamedTuple):
    """The town that a name is taken for."""

    best: Candidate
    rival: Candidate | None
    """Another that was nearly chosen."""
    gap: float
    """Degrees to the nearest few towns or, if that is more, to the nearest of several links."""
    usual_gap: float
    is_linked: bool


def choose(
    options: Mapping[Query, Collection[Candidate]],
    known: Mapping[str, Coordinates],
    links: Collection[tuple[str, str]],
) -> dict[Query, ChosenTown]:
    """Choose a town for each name, near the `known` places and above all near those it links to."""
    ranked = {
        query: sorted(each, key=lambda option: (-option.merit, option.town))[:_MOST_CANDIDATES]
        for query, each in sorted(options.items())
        if each
    }
    if not ranked:
        return {}
    lists = list(ranked.values())
    vectors = [on_globe([option.town.place for option in each]) for each in lists]
    merits = [np.array([option.merit for option in each]) for each in lists]
    fixed = on_globe([known[name] for name in sorted(known)])
    chosen = _round_the_best_centre(merits, vectors, fixed)
    at = np.vstack([*(each[n] for each, n in zip(vectors, chosen, strict=True)), fixed])
    linked = _linked([*(query.name for query in ranked), *sorted(known)], links)
    choices: dict[Query, ChosenTown] = {}
    for _ in range(_ROUNDS):
        before, usual = list(chosen), _usual_gap(at)
        for n, query in enumerate(ranked):
            others = at[linked[n]] if linked[n] else np.delete(at, n, axis=0)
            gaps = _to_nearest(vectors[n], others)
            # Routes are strong evidence, but a mere list may well hold one outlying town.
            weight, near_enough = (2 * _FAR, usual / 2) if linked[n] else (_FAR, usual * 1.5)
            scores = merits[n] - weight * np.log(np.maximum(1, gaps / near_enough))
            if lists[n][0].match == NameMatch.WHOLE:
                taken = [m for m in _at_any(at[: len(lists)], vectors[n]) if m != n]
                towns = {
                    lists[m][chosen[m]].town for m in taken if lists[m][0].match == NameMatch.WHOLE
                }
                scores -= [_TAKEN * (option.town in towns) for option in lists[n]]
            best = chosen[n] = int(scores.argmax())
            at[n] = vectors[n][best]
            is_elsewhere = _apart(vectors[n], at[n : n + 1])[:, 0] > max(_ELSEWHERE, usual / 4)
            second = int(np.where(is_elsewhere, scores, -np.inf).argmax())
            is_close = is_elsewhere[second] and scores[second] > scores[best] - _CLOSE
            rival = lists[n][second] if is_close else None
            gap = _gap(at, n, linked[n])
            choices[query] = ChosenTown(lists[n][best], rival, gap, usual, bool(linked[n]))
        if chosen == before:
            break
    return choices


def _linked(names: list[str], links: Collection[tuple[str, str]]) -> list[list[int]]:
    numbers = {name: number for number, name in enumerate(names)}
    others: dict[str, list[int]] = {}
    for a, b in sorted(links):
        if b in numbers:
            others.setdefault(a, []).append(numbers[b])
    return [others.get(name, []) for name in names]


def _apart(some: Points, others: Points) -> Numbers:
    """Measure the degrees from each of some places, by row, to each of the others."""
    return np.asarray(np.degrees(np.arccos(np.clip(some @ others.T, -1, 1))))


def _at_any(some: Points, others: Points) -> list[int]:
    return list(np.flatnonzero((some @ others.T > 1 - 1e-12).any(axis=1)))


def _to_nearest(some: Points, others: Points, skipped: int = 0) -> Numbers:
    """Measure the mean distance to the nearest three, so that no one stray counts for much."""
    nearest = np.sort(_apart(some, others))[:, skipped : skipped + 3]
    return np.asarray(nearest.mean(axis=1)) if nearest.size else np.zeros(len(some))


def _gap(at: Points, number: int, linked: list[int]) -> float:
    place = at[number : number + 1]
    # A single link may be to a town that is itself astray.
    to_links = _apart(place, at[linked]).min() if len(linked) > 1 else 0
    return float(max(_to_nearest(place, at, 1)[0], to_links))


def _usual_gap(places: Points) -> float:
    distinct = np.unique(places, axis=0)
    return max(0.05, float(np.median(_to_nearest(distinct, distinct, 1))))


def _round_the_best_centre(
    merits: list[Numbers], vectors: list[Points], known: Points
) -> list[int]:
    """Start from the place that most of the names have a well-known town near."""
    centres = known if len(known) else np.vstack([each[:5] for each in vectors])
    centres = centres[:: 1 + len(centres) // 400]
    scores = [
        merit[:, None] - np.log(np.maximum(3, _apart(each, centres)))
        for merit, each in zip(merits, vectors, strict=True)
    ]
    best = np.sum([each.max(axis=0) for each in scores], axis=0).argmax()
    return [int(each[:, best].argmax()) for each in scores]


@lru_cache(8)
def find(
    queries: frozenset[Query],
    known: tuple[tuple[str, Coordinates], ...] = (),
    links: frozenset[tuple[str, str]] = frozenset(),
    areas: tuple[Area, ...] = (),
) -> dict[Query, ChosenTown]:
    """Find the towns that some names mean, in `areas` if they can be.

    Where most of the matches look like accidents, there are none but those that `known` places or
    the areas bear out.
    """
    options = {query: candidates(query) for query in sorted(queries)}
    for query in [query for query in options if not options[query]][:_MOST_TYPOS]:
        options[query] = candidates(query, allow_typos=True)
    options = {query: _in_areas(each, areas) or each for query, each in options.items()}
    found = choose(options, dict(known), links)
    is_coherent = _is_coherent(found, options)
    for _ in range(_MOST_PASSES):
        homes = Counter(choice.best.town.country for choice in found.values())
        kept = {q: options[q] for q, choice in found.items() if not _is_astray(q, choice, homes)}
        if len(kept) < len(found):
            found = choose(kept, dict(known), links)
    sure = {q: choice for q, choice in found.items() if _is_sure(q, choice, len(options[q]))}
    count = len(queries) + len(known)
    # The stops of one city are all found at one spot, which makes no map.
    most_at_one = max(Counter(choice.best.town for choice in found.values()).values(), default=0)
    is_one_town = 2 * most_at_one > max(4, count)
    if (is_coherent or len(sure) + len(known) >= _ON_EARTH * count) and not is_one_town:
        return found
    if areas:
        return {query: choice for query, choice in found.items() if choice.best.is_narrowed}
    return sure if known else {}


def _in_areas(options: list[Candidate], areas: Sequence[Area]) -> list[Candidate]:
    inside = (each for each in options if any(area.holds(each.town) for area in areas))
    return [each._replace(is_narrowed=True) for each in inside]


def _is_coherent(found: dict[Query, ChosenTown], options: dict[Query, list[Candidate]]) -> bool:
    whole = {query: each for query, each in found.items() if each.best.match == NameMatch.WHOLE}
    best_known = [
        query
        for query, each in whole.items()
        if each.gap < _ONE_CONTINENT and all(o.merit <= each.best.merit for o in options[query])
    ]
    return len(whole) >= _NEARLY_ALL * len(options) and len(best_known) >= _MOST * len(options)


def _is_astray(query: Query, choice: ChosenTown, homes: Counter[str]) -> bool:
    """Say whether a town is too far from the others to be believed, for how well it matches."""
    best, is_whole = choice.best, choice.best.match == NameMatch.WHOLE
    if best.is_narrowed:
        return False
    if choice.usual_gap < _IN_A_CITY and choice.gap > _NEARBY and best.town.name != query.name:
        return True
    # A mere list of one country's towns may well have one on a far island.
    if is_whole and not choice.is_linked and 2 * homes[best.town.country] > homes.total():
        return False
    is_famous = best.merit > _FAMOUS + (choice.is_linked or not is_whole)
    if is_famous and best.match in (NameMatch.WHOLE, NameMatch.PART, NameMatch.ADDRESS):
        return False
    times = _ASTRAY_OF_LINKS if choice.is_linked or not is_whole else _ASTRAY
    least = _TYPO_REACH if is_famous else _NEARBY if is_whole else 0
    return choice.gap > max(least, times * choice.usual_gap)


def _is_sure(query: Query, choice: ChosenTown, namesakes: int) -> bool:
    best = choice.best
    if best.match in (NameMatch.CODE, NameMatch.TYPO):
        return False
    if best.is_narrowed or best.merit > _FAMOUS:
        return True
    if 0 < choice.gap < _NEARBY:
        return namesakes <= _FEW or best.merit > _FAMOUS - 1
    is_long = len(letters_of(query.name)) >= _LONG_NAME
    return best.match == NameMatch.WHOLE and is_long and namesakes == 1


def share_found_at(names: Sequence[str], places: Points) -> float:
    """Return the share of some places that are within a degree of a town of their name."""
    towns = ([each.town.place for each in called(name)] for name in names)
    near = [
        (degrees_apart(on_globe(each), at) < 1).any()
        for each, at in zip(towns, on_globe(places), strict=True)
    ]
    return float(np.mean(near))


def town_called_at(name: str, place: Coordinates) -> Town | None:
    """Return the town of a name that is at a place, which may be only roughly given."""
    found, pin = called(name), on_globe([place])[0]
    kms = degrees_apart(on_globe([each.town.place for each in found]), pin) * _KM_A_DEGREE
    near = [
        (each.merit - 2 * math.log10(2 + km), each.town)
        for each, km in zip(found, kms, strict=True)
        if km < _ROUGHLY_KM
    ]
    return max(near)[1] if near else None


def towns_at(places: Sequence[Coordinates]) -> list[Town | None]:
    """Return the town that a pin at each place means: a city rather than one of its districts."""
    return [_town_at(pin) for pin in on_globe(places)]


def _town_at(pin: Points) -> Town | None:
    near = np.flatnonzero(_vectors() @ pin > math.cos(math.radians(_PIN_KM / _KM_A_DEGREE)))
    if not len(near):
        return None
    towns, kms = [all_towns()[n] for n in near], degrees_apart(_vectors()[near], pin) * _KM_A_DEGREE
    radii = 1 + np.sqrt(np.array([town.population for town in towns]) / (math.pi * _DENSITY))
    nearest = towns[kms.argmin()]

    def claim(n: int) -> float:
        is_abroad = (towns[n].country, towns[n].state) != (nearest.country, nearest.state)
        return towns[n].fame - 2 * math.log10(2 + kms[n]) - _OVER_A_BORDER * is_abroad

    # A pin out in the country goes to the best known of the towns that are about as near as any.
    outside = kms - radii
    return towns[max(map(int, np.flatnonzero(outside <= max(0, 1.5 * outside.min()))), key=claim)]


@cache
def _vectors() -> Points:
    return on_globe(all_places())
