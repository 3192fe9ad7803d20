"""What each column of a list of towns is for: by its heading, and else by what it holds."""

import re
from itertools import pairwise

from generator.games.barrakesh.drafting.reading.listings import (
    FIGURES,
    FLAGS,
    NUMBERS,
    POSITIONS,
    TEXT,
    Column,
    Listing,
    share,
)
from generator.maps.geography import earth_data
from generator.maps.geography.region_names import area_named
from generator.source.names import listed
from generator.source.problems import Problem
from generator.source.spreadsheets.vocabulary import normalised_words

AXES = (
    *(("lat", "lon"), ("lat", "west"), ("south", "lon"), ("south", "west")),
    *(("x", "y"), ("x", "northing")),
)
_SIDES = re.compile("(north|south)?-?(east|west)?")


def assign_town_roles(listing: Listing) -> None:
    """Fill in `roles`. Raises InputError."""
    listing.take("population", "state", "country", "address", "pin", "across", "down")
    if any(column.form == FLAGS for column in listing.named("chief")):
        listing.take("chief")
    _place_roles(listing)
    texts = [each for each in listing.texts if each.is_unique or not listing.features]
    names = [each for each in listing.named("name") if each in listing.spare and each.form == TEXT]
    names = names or [each for each in texts if not _is_codes(each)]
    if "lat" not in listing.roles and not listing.features:
        names = names or texts or listing.named("name", "id")
    if names:
        listing.roles["name"] = names[0]
    elif not listing.features and not listing.roles.keys() & {"lat", "position", "address"}:
        message = (
            f"no towns, routes or goals are found in {listing}; head the columns "
            "name, lat, lon; from, to, length, colour; or from, to, points"
        )
        raise listing.refusal("table.headings", message)
    for column in listing.spare:
        if column.meaning == "label" and share(column.sample, _SIDES.fullmatch) == 1:
            listing.roles["label"] = column
        elif not column.heading and column.form == TEXT and _may_narrow(listing, column):
            listing.roles.setdefault("country" if "state" in listing.roles else "state", column)


def _may_narrow(listing: Listing, column: Column) -> bool:
    """Say whether a column has states or countries, and not each town's own code."""
    is_placed = bool(listing.roles.keys() & {"first", "position"})
    return not (column.is_full and column.is_unique) or (not is_placed and are_areas(column))


def _is_codes(column: Column) -> bool:
    """Say whether it has ids such as "c12" or "ATL", and not names."""
    return share(column.sample, re.compile(r"\S*\d\S*|[A-Z_]{1,4}").fullmatch) > 0.8


def _place_roles(listing: Listing) -> None:
    # In German a longitude is a length.
    for column in listing.named("length") if listing.named("lat") else ():
        if normalised_words(column.heading) in ("lange", "laenge"):
            column.meaning = "lon"
            listing.roles |= {"lat": listing.named("lat")[0], "lon": column}
    for pair in AXES:
        if all(map(listing.named, pair)):
            listing.take(*(axis for axis in pair if axis not in listing.roles))
    if listing.roles.keys() & {"lat", "south", "x"} or any(f.points for f in listing.features):
        return
    if lone := [c for pair in AXES for c in listing.named(*pair) if c.form == NUMBERS]:
        message = (
            f"{lone[0]} is one coordinate, but no column is known for the other; "
            "head them lat and lon, or x and y"
        )
        raise listing.refusal("table.column", message)
    if positions := [column for column in listing.spare if column.form == POSITIONS]:
        listing.roles["position"] = positions[0]
        return
    pairs = [*pairwise(listing.free_numbers)]
    angles = [pair for pair in pairs if not (pair[0].is_whole or pair[1].is_whole)]
    for first, second in (angles or pairs)[:1] if angles or len(pairs) == 1 else ():
        spans = sorted(max(each.numbers) - min(each.numbers) for each in (first, second))
        if spans[1] <= 30 * spans[0] or len(first.numbers) < 4:
            listing.roles |= {"first": first, "second": second}


def unused_numbers(listing: Listing) -> list[Problem]:
    """Make the error that stops a draft from making up places for towns that have numbers."""
    numbers = [*listing.free_numbers, *(c for c in listing.spare if c.meaning in FIGURES)]
    message = (
        f"the towns have no places, and the numbers in {listed(numbers[:4])} are not used; "
        'in a row of headings call them x and y, lat and lon, or "notes"; '
        "or, if each row is a route, put a comma between its towns"
    )
    return list(listing.refusal("source.numbers", message).problems) if numbers else []


def are_areas(column: Column) -> bool:
    """Say whether a column has the names of states or countries."""
    some = [*dict.fromkeys(column.sample)][:6]
    return earth_data.is_installed() and share(some, area_named) > 0.6
