"""The towns of a list whose columns are known."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.games.barrakesh.drafting.axes import UNLABELLED, nearness, settle_axes
from generator.games.barrakesh.drafting.given import DEGREES, FLAT, MOST_CITIES, GivenTown
from generator.games.barrakesh.drafting.reading import cells
from generator.games.barrakesh.drafting.reading.head_counts import read_populations
from generator.games.barrakesh.drafting.reading.listings import TEXT, TOWNS, Column, Listing, share
from generator.games.barrakesh.drafting.reading.town_columns import AXES
from generator.games.barrakesh.pack.headings import VOCABULARY
from generator.maps.geography import earth_data, lookup
from generator.maps.geography.plane import Coordinates
from generator.maps.geography.spelling import name_key
from generator.source import scalars
from generator.source.problems import BadValueError
from generator.source.wordings import Worded, joined

_NO_ID = 1_000
_NOT_IN_A_NAME = re.compile(r"[{}<>=|:;]|(\S+ ){7}|^\W*\d+\W*$")


class Ids(NamedTuple):
    """A way in which another list may call the towns. Of two that fit, the lower rank is used."""

    rank: int
    called: str
    names: dict[str, str]


@dataclass(eq=False)
class TownList:
    """The towns of one list, by row. `how` says how any coordinates were read."""

    listing: Listing
    by_row: dict[int, GivenTown]
    how: str

    @cached_property
    def keys(self) -> set[str]:
        return {name_key(town.name) for town in self.by_row.values()}

    @cached_property
    def ids(self) -> list[Ids]:
        """Each column that could have the towns' ids, and then their places in the list."""
        listing, found = self.listing, []
        namesakes = Counter(town.name for town in self.by_row.values())
        names = {
            row: town.with_its_area if namesakes[town.name] > 1 else town.name
            for row, town in self.by_row.items()
        }
        places = [listing.roles.get(role) for role in ("first", "second")]
        for column in listing.columns:
            is_free = column in listing.spare or not column.heading or column.meaning == "id"
            if is_free and column.is_unique and column not in places:
                meaning = VOCABULARY.meaning(column.heading)
                rank = meaning.rank if meaning and meaning.column == "id" else _NO_ID
                ids = {name_key(column.cells[row]): name for row, name in names.items()}
                found.append(Ids(rank, f"{column} of {listing.place.file}", ids))
        for first in (0, 1):
            ids = {str(row + first): name for row, name in names.items()}
            found.append(Ids(_NO_ID + 1, f"the rows of {listing.place.file} from {first}", ids))
        return found


def _downwards(value: object) -> float:
    return -scalars.number()(value)


def _south(value: object) -> float:
    return -abs(scalars.latitude(value))


def _west(value: object) -> float:
    return -abs(scalars.longitude(value))


_READERS: dict[str, scalars.Reader[float]] = {
    **{"lat": scalars.latitude, "lon": scalars.longitude, "south": _south, "west": _west},
    **{"x": scalars.number(), "y": scalars.number(), "northing": _downwards},
    **dict.fromkeys(("first", "second"), cells.read_coordinate),
}


def read_towns(listing: Listing, on_picture: bool = False) -> TownList:
    """Read each row that can be read. Raises InputError if the list is not one of towns."""
    by_row = {}
    for row in range(len(listing.places)):
        try:
            by_row[row] = _town(listing, row)
        except BadValueError as fault:
            listing.leave_out(row, fault)
    if column := listing.roles.get("population"):
        people = read_populations(column.heading, [column.cells[row] for row in by_row])
        for town, count in zip(by_row.values(), people, strict=True):
            town.population = count
    towns = list(by_row.values())
    _drop_placeholders(listing, towns)
    pair = [listing.roles[role] for role in ("first", "second") if role in listing.roles]
    is_headed = any(column.heading and not column.meaning for column in pair)
    how = settle_axes(towns, is_headed, on_picture)
    if not how and pair:
        del listing.roles["first"], listing.roles["second"]
    if listing.holds != TOWNS:
        _check_are_towns(listing, towns)
    _name_the_unnamed(listing, by_row)
    if listing.features and len(by_row) <= MOST_CITIES:
        _tell_namesakes_apart(list(by_row.values()))
    return TownList(listing, by_row, how)


def _drop_placeholders(listing: Listing, towns: Sequence[GivenTown]) -> None:
    """Programs write one place, such as 0 and 0, for all the towns that are not yet placed."""
    counts = Counter(at for at, _ in {(town.at, town.name) for town in towns if town.at})
    crowded = [at for at, count in counts.items() if count > 2]
    if len(crowded) == 1 and not listing.features:
        first, second = at = crowded[0]
        listing.remarks.append(f"the place {first:g}, {second:g} of {counts[at]} is not used")
        for town in (town for town in towns if town.at == at):
            town.at, town.axes = None, DEGREES


def _town(listing: Listing, row: int) -> GivenTown:
    town = GivenTown("", listing.places[row])
    town.at, town.axes = _place(listing, row)
    parts = [listing.cell(row, role) for role in ("state", "country", "address")]
    town.within = ", ".join(filter(None, parts))
    if "name" in listing.roles and listing.roles["name"].cells[row]:
        town.name = listing.read(row, "name", cells.read_name)
    elif not town.at:
        town.name = cells.read_name(parts[-1].partition(",")[0])
    town.chief = bool(scalars.try_read(scalars.flag, listing.cell(row, "chief")))
    town.others = listing.kept(row, "label", "pin", "across", "down")
    if not (town.at or town.within or town.name.startswith(",")):
        town.name, _, town.within = map(str.strip, town.name.partition(","))
    return town


def _place(listing: Listing, row: int) -> tuple[Coordinates | None, str]:
    for lon, lat in listing.features[row].points if listing.features else ():
        return (lat, lon), DEGREES
    for pair in (*AXES, ("first", "second")):
        if listing.roles.keys() >= set(pair) and any(listing.cell(row, each) for each in pair):
            first, second = (listing.read(row, each, _READERS[each]) for each in pair)
            return (first, second), {"x": FLAT, "first": UNLABELLED}.get(pair[0], DEGREES)
    if listing.cell(row, "position"):
        return listing.read(row, "position", cells.read_position), UNLABELLED
    # My Maps makes an address of a latitude and a longitude.
    return scalars.try_read(cells.read_position, listing.cell(row, "address")), DEGREES


def _check_are_towns(listing: Listing, towns: Sequence[GivenTown]) -> None:
    """Refuse what has only fallen into the shape of a list of towns."""
    names = [town.name for town in towns if town.name]
    distinct = {(town.name, town.at, town.within) for town in towns}
    unplaced = [town.name for town in towns if not town.at]
    words = Counter(word for name in unplaced for word in re.findall(r"[^\W\d]+", name))
    # One word, such as "Port" or "Station", may well be in every name.
    repeats = sum(count - 1 for _, count in words.most_common()[1:])
    is_guessed = "name" in listing.roles and listing.roles["name"].meaning != "name"
    ends = [each for each in listing.named("from", "to") if each is listing.roles.get("name")]
    if len(unplaced) > 3 and len(distinct) < 0.7 * len(towns):
        why = "names its towns several times each, as routes do"
    elif unplaced and (figures := [*listing.named("length", "cost", "points"), *ends]):
        why = f"has one town on each row, but {figures[0]} as routes or goals do"
    elif len(unplaced) == len(towns) and (more := _more_names(listing)):
        why = f"has other names in {more}, which may be more towns or the far ends of routes"
    elif "first" in listing.roles and len({town.at or town.name for town in towns}) < 0.7 * len(
        set(names)
    ):
        why = "has the same two numbers on many rows, so they are no places"
    elif not listing.features and _name_each_other(listing):
        why = "has rows that name the towns of other rows, as routes do"
    elif is_guessed and repeats > max(3, len(unplaced) / 2):
        why = "has the same words on many rows, as routes do"
    elif is_guessed and share(names, _NOT_IN_A_NAME.search) > (0.6 if not unplaced else 0.2):
        why = "does not look like towns' names"
    else:
        return
    raise listing.refusal(
        "source.unclear",
        joined(
            f"{listing} {why}; give each town or route a row of its own, under headings such as "
            "from, to and length, or take its first names for towns ",
            Worded("with --towns", "by choosing Towns under Holds"),
        ),
    )


def _more_names(listing: Listing) -> Column | None:
    """Find a column with no heading whose cells are all different, and too long to be codes."""
    columns = (each for each in listing.texts if not each.heading and each.is_unique)
    return next(
        (c for c in columns if share(c.sample, re.compile(r"[^\W\d]{4}\D*").fullmatch) > 0.6), None
    )


def _name_each_other(listing: Listing) -> bool:
    """Say whether most of the rows' first words turn up later in other rows."""
    texts = zip(
        *(each.cells[:MOST_CITIES] for each in listing.columns if each.form == TEXT), strict=True
    )
    rows = [words for row in texts if (words := re.findall(r"[^\W\d]+", " ".join(row).casefold()))]
    named = {first for first, *_ in rows} & {
        word for row in rows for word in row[1:] if word != row[0]
    }
    return len(named) >= max(4, 0.6 * len(rows))


def _name_the_unnamed(listing: Listing, by_row: dict[int, GivenTown]) -> None:
    """Name each pin for the town that it is at, unless most are unnamed among some that are not."""
    unnamed = {row: town for row, town in by_row.items() if not town.name}
    if len(unnamed) > len(by_row) - len(unnamed) > 0 and listing.features:
        listing.passed_over.append(f"{len(unnamed)} points with no name")
        for row in unnamed:
            del by_row[row]
        return
    pins = {row: town.at for row, town in unnamed.items() if town.at and town.axes == DEGREES}
    if pins and len(unnamed) == len(by_row):
        earth_data.require("naming a point for its nearest town")
    found = lookup.towns_at([*pins.values()]) if pins and earth_data.is_installed() else []
    for row, near in zip(pins, found, strict=False):
        unnamed[row].name = near.usual_name if near else ""
    if named := [town.name for town in unnamed.values() if town.name]:
        listing.remarks.append(f"{len(named)} named for the nearest town")
    for row in (row for row, town in unnamed.items() if not town.name):
        del by_row[row]
        listing.leave_out(row, BadValueError("source.skipped", "has no name; give it one"))


def _tell_namesakes_apart(pins: Sequence[GivenTown]) -> None:
    """Put near pins of one name at one place, and add a number to the name of a far one."""
    near, seen = nearness(pins), dict[str, list[Coordinates]]()
    for pin in pins:
        if pin.at and not pin.within:
            places = seen.setdefault(pin.name, [])
            number = next((n for n, at in enumerate(places) if math.dist(at, pin.at) <= near), None)
            if number is None:
                number = len(places)
                places.append(pin.at)
            pin.name, pin.at = pin.name + (f" {number + 1}" if number else ""), places[number]
