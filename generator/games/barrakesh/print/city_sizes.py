"""How large each city is drawn. The chief cities are largest, and get their room first."""

from collections.abc import Callable, Sequence

from generator.artwork.theme import Theme
from generator.games.barrakesh.print.emblems import city_art
from generator.games.barrakesh.print.kept_board import KeptBoard
from generator.games.barrakesh.rules.content import Content, chief_cities, chiefs_first
from generator.games.barrakesh.rules.scenery import USUAL_CROWDING
from generator.maps.layout.arrange import badness
from generator.maps.layout.measures import measured
from generator.maps.layout.plan import LayoutInput, Plan

HALT, TOWN, JUNCTION, CHIEF = range(4)
"""Editions keep these. A junction is the chief city of a board that has no room to spare."""
_RADII, _CROWDED_RADII = (7.0, 8.6, 8.6, 12.0), (5.7, 6.6, 7.8, 7.8)
# Each outranks more than this share of the cities.
_TOWN_BY_POPULATION, _TOWN_BY_LINES, _CHIEF_BY_LINES = 0.4, 0.25, 0.75
# The half width of the square that the search keeps clear for each.
_ROOM = (5.0, 6.5, 6.5, 11.0)
# A halt and a town are at most these shares of the smallest chief city, while that is legible.
_SHARES, _LEGIBLE = (0.74, 0.85), 5.7

_Search = Callable[[LayoutInput], Plan]


def _is_crowded(content: Content) -> bool:
    return content.map.crowding > USUAL_CROWDING


def _people(content: Content) -> list[float]:
    cities = content.cities
    return chiefs_first([city.population or 0 for city in cities], [city.chief for city in cities])


def grandeurs(content: Content, kept: KeptBoard | None) -> list[int]:
    """Rank each city by its population, or by its lines if most have none. An edition's stay."""
    cities, ranks = content.cities, _people(content)
    is_counted = 2 * sum(bool(city.population) for city in cities) >= len(cities)
    if not (chiefs := chief_cities(ranks) if is_counted else []):
        lines = [len(content.routes_at.get(city.name, ())) for city in cities]
        ranks = chiefs_first(lines, [city.chief for city in cities])
    found = []
    for number, rank in enumerate(ranks):
        above = sum(other < rank for other in ranks) / len(ranks)
        if kept and (was := kept.cities[number]):
            found.append(was.skyline[1])
        elif cities[number].chief or number in chiefs or (not chiefs and above > _CHIEF_BY_LINES):
            found.append(JUNCTION if _is_crowded(content) else CHIEF)
        else:
            is_town = above > (_TOWN_BY_POPULATION if chiefs else _TOWN_BY_LINES)
            found.append(TOWN if is_town else HALT)
    return found


def wished_radii(content: Content, grades: Sequence[int], theme: Theme) -> list[float]:
    """Give the size that each city may grow to. A pack's picture keeps the size it was made for."""
    radii = _CROWDED_RADII if _is_crowded(content) else _RADII
    return [
        0 if city_art(city.name, theme) else radii[grade]
        for city, grade in zip(content.cities, grades, strict=True)
    ]


def with_room(search: _Search, content: Content, grades: Sequence[int]) -> _Search:
    """Make a search that keeps room for the cities to grow into, unless that costs a fault."""
    if _is_crowded(content):
        return search

    def roomy_search(layout_input: LayoutInput) -> Plan:
        roomy = layout_input.with_radii(
            max(station.radius, _ROOM[grade])
            for station, grade in zip(layout_input.stations, grades, strict=True)
        )
        plan = measured(layout_input, search(roomy))
        if not plan.faults:
            return plan
        return min(plan, search(layout_input), key=lambda each: badness(each.faults))

    return roomy_search


def outranked(
    grown: LayoutInput, content: Content, grades: Sequence[int], wishes: Sequence[float]
) -> LayoutInput:
    """Shrink the lesser cities, wherever a chief one has not had the room to outgrow them."""
    radii = [station.radius for station in grown.stations]
    people = _people(content)
    chiefs = [n for n, grade in enumerate(grades) if grade > TOWN and wishes[n]]
    for number in (number for number, wish in enumerate(wishes) if wish):
        if number in chiefs:
            caps = [radii[chief] for chief in chiefs if people[chief] > people[number]]
        else:
            share = _SHARES[grades[number]]
            caps = [min(radii[chief], max(_LEGIBLE, radii[chief] * share)) for chief in chiefs]
        radii[number] = round(min([radii[number], *caps]), 2)
    return grown.with_radii(radii)
