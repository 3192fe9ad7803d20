"""Whether the numbers beside some towns are degrees, and in which order, or x and y."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from generator.games.barrakesh.drafting.given import DEGREES, FLAT, MOST_CITIES, GivenTown
from generator.maps.geography import earth_data
from generator.maps.geography.lookup import share_found_at
from generator.source.problems import InputError, Problem

UNLABELLED = "two numbers"
_USUAL = "latitude and longitude"
_SAMPLE = 60
# The share of towns that must have a namesake at the place, for numbers to be taken as degrees.
_CONVINCING = 0.4


def settle_axes(
    towns: Sequence[GivenTown], is_doubtful: bool = False, on_picture: bool = False
) -> str:
    """Make one list's places latitude and longitude, or x and y, and say which they were.

    Numbers that `is_doubtful` says may be no places at all are dropped unless the towns are there.
    With a picture to be on, any numbers are its pixels unless the towns are there.
    """
    is_doubtful = is_doubtful and not on_picture
    unsure = [town for town in towns if town.at and town.axes != DEGREES]
    if not unsure:
        return _USUAL if any(town.at for town in towns) else ""
    numbers = np.array([town.at for town in unsure], dtype=float)
    orders = {_USUAL: numbers, "longitude and latitude": numbers[:, ::-1]}
    possible = {
        order: places
        for order, places in orders.items()
        if (np.abs(places[:, 0]) <= 90).all() and (np.abs(places[:, 1] - 90) <= 270).all()
    }
    names = [town.name for town in unsure[:_SAMPLE]]
    known = {
        order: share_found_at(names, places[:_SAMPLE]) if earth_data.is_installed() else 0
        for order, places in possible.items()
    }
    best = max(known, key=known.__getitem__, default=None)
    if best and known[best] < _CONVINCING:
        # Numbers from 0 to 1 are shares of a picture's sides.
        are_angles = (
            unsure[0].axes == UNLABELLED and (numbers % 1).any() and np.abs(numbers).max() > 1
        )
        best = next(iter(possible)) if are_angles and not (is_doubtful or on_picture) else None
    for town, place in zip(unsure, (possible[best] if best else numbers).tolist(), strict=True):
        town.at = None if is_doubtful and not best else (place[0], place[1])
        town.axes = DEGREES if best or is_doubtful else FLAT
    return best or ("" if is_doubtful else FLAT)


def check_same_axes(towns: Sequence[GivenTown]) -> None:
    """Raise InputError unless every place is in degrees, or every one in x and y."""
    placed = [town for town in towns if town.at]
    if stray := next((town for town in placed if town.axes != placed[0].axes), None):
        message = (
            f"{stray.name} is placed in {stray.axes}, but {placed[0].name} in {placed[0].axes}; "
            "place every town in the same way"
        )
        raise InputError(stray.where.error("city.coordinates", message))


def nearness(towns: Sequence[GivenTown]) -> float:
    """Return the distance within which two places of one name are taken for one town."""
    places = np.array([*{town.name: town.at for town in towns if town.at}.values()], dtype=float)
    if len(places) < 2:
        return 0
    apart = np.linalg.norm(places[:MOST_CITIES, None] - places, axis=2)
    return float(np.median(np.sort(apart)[:, 1])) * 0.6


def odd_places(towns: Sequence[GivenTown]) -> Iterator[Problem]:
    """Warn of a town that stands on another, or whose two numbers look swapped."""
    places = np.array([town.at for town in towns], dtype=float)
    middle = np.median(places, axis=0)
    spread = float(np.median(np.hypot(*(places - middle).T)))
    for number, (town, place) in enumerate(zip(towns, places, strict=True)):
        apart = np.hypot(*(places[:number] - place).T)
        if number and town.where.file and apart.min() <= spread / 100:
            message = (
                f"{town.name} is where {towns[apart.argmin()].name} is; if they are one, remove one"
            )
            yield town.where.warning("town.place", message)
        elif math.dist(place, middle) > 8 * spread > 3 * math.dist(place[::-1], middle):
            message = f"{town.name} is far from the others; its two numbers may be swapped"
            yield town.where.warning("town.place", message)
