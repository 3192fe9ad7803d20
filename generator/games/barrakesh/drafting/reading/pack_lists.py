"""The cities, routes and goals of a pack that is to be finished."""

from dataclasses import replace

from generator.games.barrakesh.drafting.given import FLAT, Given, GivenLink, GivenTown
from generator.games.barrakesh.pack.coordinates import coordinate_hints, given_keys
from generator.games.barrakesh.pack.partial import read_partial
from generator.source import scalars
from generator.source.problems import BadValueError, InputError, Place
from generator.source.values import LocatedList, LocatedMap


def given_by(pack: LocatedMap) -> Given:
    """Take a pack's entries as they are. Its reader finds any fault in their other keys."""
    given = Given()
    # The pack keeps its cities as they are written, so a doubt about them would outlast the draft.
    given.problems += (
        replace(doubt, severity="error")
        for doubt in coordinate_hints(read_partial(pack))
        if doubt.rule == "place.degrees"
    )
    for key in ("cities", "routes", "goals"):
        listed_there = pack.get(key) or LocatedList(pack.place)
        if not isinstance(listed_there, LocatedList):
            raise InputError(pack.places[key].error("value.type", f'"{key}" needs a list'))
        for entry, place in zip(listed_there, listed_there.places, strict=True):
            try:
                if key == "cities":
                    given.towns.append(_city(entry, place))
                else:
                    (given.routes if key == "routes" else given.goals).append(_link(entry, place))
            except BadValueError as fault:
                given.problems.append(place.error(fault.rule, f'an entry of "{key}" {fault}'))
    for town in given.towns:
        town.is_in_pack = True
    return given


def _city(entry: object, place: Place) -> GivenTown:
    if not isinstance(entry, LocatedMap):
        return GivenTown(scalars.name(entry), place)
    town = GivenTown(scalars.name(entry.get("name", "")), place)
    if given_keys(entry, "lat", "lon"):
        town.at = scalars.latitude(entry.get("lat", "")), scalars.longitude(entry.get("lon", ""))
    elif given_keys(entry, "x", "y"):
        x, y = (scalars.number()(entry.get(key, "")) for key in "xy")
        town.at, town.axes = (x, y), FLAT
    town.population = scalars.try_read(scalars.population, entry.get("population")) or 0
    town.chief = bool(scalars.try_read(scalars.flag, entry.get("chief")))
    town.others = {k: v for k, v in entry.items() if k not in ("name", "lat", "lon", "x", "y")}
    return town


def _link(entry: object, place: Place) -> GivenLink:
    ends = entry.get("between") if isinstance(entry, LocatedMap) else entry
    if not isinstance(ends, list) or len(ends) != 2:
        raise BadValueError("value.type", "needs two cities, as in {between: [A, B]}")
    link = GivenLink(scalars.name(ends[0]), scalars.name(ends[1]), place)
    if isinstance(entry, LocatedMap):
        link.cost, link.points = (
            scalars.whole_number(1)(entry[key]) if given_keys(entry, key) else None
            for key in ("cost", "points")
        )
        link.colour = scalars.name(entry["suit"]) if given_keys(entry, "suit") else None
        link.others = {
            k: v for k, v in entry.items() if k not in ("between", "cost", "points", "suit")
        }
    return link
