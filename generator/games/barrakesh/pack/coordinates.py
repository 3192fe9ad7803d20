"""How a map places its cities: by latitude and longitude, or by x and y."""

from collections.abc import Iterator, Mapping, Sequence

from generator.games.barrakesh.pack import keys
from generator.games.barrakesh.pack.partial import PartialPack, wraps
from generator.games.barrakesh.rules.scenery import is_one_region
from generator.source import scalars
from generator.source.problems import Problem
from generator.source.scalars import try_read
from generator.source.values import LocatedMap, Null, entries, key_place, section
from generator.source.wordings import Worded, joined, on_page

_CONTINENT = 50
MAKE_IT_A_REGION = Worded('set "map: {wraps: false}"', "untick “A whole planet”, under Pack")


def coordinate_hints(partial: PartialPack) -> Iterator[Problem]:
    """Say once each way in which the places may not be read as they were meant."""
    root, cities = partial.root, entries(partial.root, "cities")
    unsaid = unsaid_keys(root, cities)
    if "wraps" in unsaid:
        message: str = joined(
            "these cities are all in one corner of a planet, and the map does not say which it "
            "is; ",
            Worded(
                f"{_how_to_set(root, 'wraps: false')} for a region, or with true for a whole "
                "planet",
                f"{on_page(MAKE_IT_A_REGION)}, for a region, and tick it again for a planet",
            ),
        )
        yield key_place(root, "cities").warning("place.region", message)
    if "y" in unsaid:
        message = (
            'these look like degrees, but "y" runs down the page, so north would be at the bottom; '
            'rename "x" to "lon" and "y" to "lat" or, if this is a drawing, '
            + _how_to_set(root, "y: down")
        )
        yield key_place(cities[0], "y").warning("place.degrees", message)
    for entry in [entry for entry in cities if _has_both(entry)][:1] if is_geographic(root) else ():
        message = '"lat" and "lon" place the cities, so "x" and "y" are not used; remove those'
        yield key_place(entry, given_keys(entry, "x", "y")[0]).warning("place.twice", message)


def _how_to_set(root: LocatedMap, line: str) -> str:
    return f'put "{line}" under "map"' if section(root, "map") else f'add "map: {{{line}}}"'


def unsaid_keys(root: LocatedMap, cities: Sequence[Mapping[str, object]]) -> dict[str, object]:
    """Give the keys of `map` that these cities leave in doubt, each with its usual value."""
    options = section(root, "map")
    if wraps(root):
        lons = [try_read(scalars.longitude, city.get("lon")) for city in cities]
        # Only a planet has a long way round, and so only there can a heading change a score.
        has_heading = any(given_keys(route, "heading") for route in entries(root, "routes"))
        if len(lons) < 2 or None in lons or has_heading or given_keys(options, "wraps"):
            return {}
        return {"wraps": True} if is_one_region([lon or 0 for lon in lons]) else {}
    if len(cities) < 2 or is_geographic(root) or given_keys(options, "y"):
        return {}
    xs, ys = ([try_read(scalars.number(), city.get(key)) or 0 for city in cities] for key in "xy")
    return {"y": "down"} if _look_like_degrees(xs, ys) else {}


def _look_like_degrees(xs: list[float], ys: list[float]) -> bool:
    """Say whether numbers fit a globe, and are unlike those of a drawing on squared paper."""
    if min(xs) < -180 or max(xs) > 360 or max(map(abs, ys)) > 90:
        return False
    far_x, far_y = (max(min(axis), -max(axis)) > (max(axis) - min(axis)) / 2 for axis in (xs, ys))
    if sum(value % 0.25 > 0 for value in (*xs, *ys)) > len(xs):
        # Only a continent or the world has both the equator and Greenwich within it.
        return far_x or far_y or (min(xs) < 0 and min(ys) < 0 and max(xs) - min(xs) > _CONTINENT)
    return far_y and min(xs) < 0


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
                Worded(
                    'give "lat" and "lon", or make the map regional with "map: {wraps: false}"',
                    f"give a latitude and a longitude, or {on_page(MAKE_IT_A_REGION)}",
                )
                if partial.wraps
                else f'give "{wanted[0]}" and "{wanted[1]}" alone, as the other cities do'
            )
            message = joined(f'"{stray[0]}" cannot place a city on this map; ', remedy)
            yield key_place(entry, stray[0]).error("city.coordinates", message)
        elif entry.keys() <= keys.CityEntry.model_fields.keys():
            # Otherwise a key is misspelt, which is reported already and is likely this one.
            for key in wanted:
                if not given_keys(entry, key):
                    yield entry.place.missing(key)


def _has_both(entry: LocatedMap) -> bool:
    return len(given_keys(entry, "lat", "lon")) == 2 and bool(given_keys(entry, "x", "y"))


def is_geographic(root: LocatedMap) -> bool:
    """Say whether cities are placed by latitude and longitude, going by most of them."""
    cities = entries(root, "cities")
    flat = [entry for entry in cities if given_keys(entry, "x", "y")]
    if not cities and given_keys(section(root, "map"), "y"):
        return wraps(root)
    return wraps(root) or len(flat) <= len(
        [entry for entry in cities if given_keys(entry, "lat", "lon")]
    )


def given_keys(entry: LocatedMap, *keys: str) -> list[str]:
    """Return those of the keys that an entry has, and has not left blank."""
    return [key for key in keys if not isinstance(entry.get(key, Null()), Null)]
