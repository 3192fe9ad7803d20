"""Completing the populations of someone's towns, by which the hubs are chosen."""

from collections.abc import Sequence

from generator.games.barrakesh.drafting.given import DEGREES, Given, GivenTown
from generator.maps.geography import earth_data, lookup
from generator.source.names import counted
from generator.source.scalars import MOST_PEOPLE

_UNITS = {1: "", 1_000: "thousands", 1_000_000: "millions"}
# Figures are in a unit if more than half of them, and so many, are then this near the gazetteer's.
_FEWEST, _TIMES = 3, 2.5
# Whole figures that are all below this may be ranks or weights, and no number of people.
_A_SCORE = 10
# No city has so many thousands.
_TOO_MANY_THOUSANDS = 40_000


def find_in_gazetteer(towns: Sequence[GivenTown]) -> None:
    """Match each town that came with its own place to any real one of its name that is there."""
    for town in towns if earth_data.is_installed() else ():
        if town.at and town.axes == DEGREES and not town.real:
            town.real = lookup.town_called_at(town.name.partition(",")[0], town.at)


def settle_populations(given: Given, towns: Sequence[GivenTown]) -> None:
    """Put the listed figures into people, and take those that are missing from the gazetteer."""
    # A pack's own cities are kept as they are written.
    own = [town for town in towns if town.real or not town.is_in_pack]
    listed = [town for town in own if town.population]
    are_people = all(town.population == 0 for town in own) or any(
        town.population > _TOO_MANY_THOUSANDS for town in own
    )
    has_fractions = not are_people and any(town.population % 1 for town in listed)
    if are_people and len(listed) == len(own):
        return
    find_in_gazetteer(own)
    unit = 1 if are_people else _unit_of(listed, has_fractions)
    if unit > 1:
        given.notes.append(f"The populations are taken to be in {_UNITS[unit]}.")
        for town in listed:
            town.population = min(town.population * unit, MOST_PEOPLE)
    elif has_fractions and not unit:
        given.notes.append(
            "The populations have no unit, so they choose the hubs but are not kept; "
            'to keep them, head the column like "population (millions)".'
        )
        for town in listed:
            town.has_head_count = False
    # Real figures would outrank any on another scale.
    if unit:
        blank = [town for town in own if not town.population]
        for town in blank:
            town.population = town.real.population if town.real else 0
        if count := sum(town.population > 0 for town in blank):
            given.notes.append(f"Took the populations of {counted(count, 'town')} from GeoNames.")
            given.used_populations = True


def _unit_of(towns: Sequence[GivenTown], has_fractions: bool) -> int:
    """Return the unit in which the figures agree with the gazetteer, or 0 if there is none."""
    if not has_fractions and all(town.population <= _A_SCORE for town in towns):
        return 0
    ratios = [t.real.population / t.population for t in towns if t.real and t.real.population]
    for unit in _UNITS:
        near = sum(unit / _TIMES < ratio < unit * _TIMES for ratio in ratios)
        if near >= _FEWEST and 2 * near > len(ratios):
            return unit
    return 0
