"""How a map places its cities: by latitude and longitude, or by x and y."""

from collections.abc import Iterator

from generator.games.barrakesh.pack import keys
from generator.games.barrakesh.pack.partial import PartialPack, wraps
from generator.games.barrakesh.rules.scenery import REGION_REMEDY, is_one_region
from generator.source import scalars
from generator.source.problems import Problem
from generator.source.scalars import try_read
from generator.source.values import LocatedMap, Null, entries, key_place, section


def coordinate_hints(partial: PartialPack) -> Iterator[Problem]:
    """Warn once of each way in which the places may not be read as they were meant."""
    cities = entries(partial.root, "cities")
    if is_geographic(partial.root):
        yield from _region_as_planet(partial, cities)
        for entry in [entry for entry in cities if _has_both(entry)][:1]:
            message = '"lat" and "lon" place the cities, so "x" and "y" are not used; remove those'
            yield key_place(entry, given_keys(entry, "x", "y")[0]).warning("place.twice", message)
        return
    xs, ys = ([try_read(scalars.number(), entry.get(key)) or 0 for entry in cities] for key in "xy")
    if _may_be_degrees(xs, ys):
        message = (
            'these look like degrees, but "y" runs down the page, so north will be at the bottom; '
            'if they are, rename "x" to "lon" and "y" to "lat"'
        )
        yield key_place(cities[0], "y").warning("place.degrees", message)


def _region_as_planet(partial: PartialPack, cities: list[LocatedMap]) -> Iterator[Problem]:
    found = (try_read(scalars.longitude, entry.get("lon")) for entry in cities)
    lons = [lon for lon in found if lon is not None]
    stated = "wraps" in section(partial.root, "map")
    if len(lons) == len(cities) > 1 and not stated and is_one_region(lons):
        message = (
            "the map is a whole planet unless it says otherwise, and these cities are all in one "
            f"corner of it; {REGION_REMEDY}"
        )
        yield key_place(partial.root, "cities").warning("place.region", message)


def _may_be_degrees(xs: list[float], ys: list[float]) -> bool:
    """Say whether numbers fit a globe, and are unlike those of a drawing on squared paper."""
    on_a_globe = min(xs) >= -180 and max(xs) <= 360 and max(map(abs, ys)) <= 90
    has_fractions = any(value % 1 for value in (*xs, *ys))
    off_the_origin = any(
        min(axis) < 0 or min(axis) > (max(axis) - min(axis)) / 2 for axis in (xs, ys)
    )
    return on_a_globe and (has_fractions or min(xs) < 0 < min(ys)) and off_the_origin


def coordinate_errors(partial: PartialPack) -> Iterator[Problem]:
    """Report each city that is not placed as the others are."""
    wanted, other = ("lat", "lon"), ("x", "y")
    if not is_geographic(partial.root):
        wanted, other = other, wanted
    for entry in entries(partial.root, "cities"):
        if _has_both(entry) and wanted[0] == "lat":
            continue
        if stray := given_keys(entry, *other):
            remedy = (
                'give "lat" and "lon", or make the map regional with "map: {wraps: false}"'
                if partial.wraps
                else f'give "{wanted[0]}" and "{wanted[1]}" alone, as the other cities do'
            )
            message = f'"{stray[0]}" cannot place a city on this map; {remedy}'
            yield key_place(entry, stray[0]).error("city.coordinates", message)
        elif entry.keys() <= keys.CityEntry.model_fields.keys():
            # Otherwise a key is misspelt, which is reported already and is likely this one.
            for key in wanted:
                if not given_keys(entry, key):
                    message = f'"{key}" is missing; add "{key}: ..."'
                    yield entry.place.error("key.missing", message)


def _has_both(entry: LocatedMap) -> bool:
    return len(given_keys(entry, "lat", "lon")) == 2 and bool(given_keys(entry, "x", "y"))


def is_geographic(root: LocatedMap) -> bool:
    """Say whether cities are placed by latitude and longitude, going by most of them."""
    cities = entries(root, "cities")
    flat = [entry for entry in cities if given_keys(entry, "x", "y")]
    return wraps(root) or len(flat) <= len(
        [entry for entry in cities if given_keys(entry, "lat", "lon")]
    )


def given_keys(entry: LocatedMap, *keys: str) -> list[str]:
    """Return those of the keys that an entry has, and has not left blank."""
    return [key for key in keys if not isinstance(entry.get(key, Null()), Null)]
