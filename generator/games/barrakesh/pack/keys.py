"""The keys of a Barrakesh Express pack, and the columns of its spreadsheets."""

from typing import Annotated

from pydantic import BeforeValidator

from generator.engine.content import PackHead
from generator.engine.faces import LaidOutPieces, Paragraphs
from generator.games.barrakesh.pack.headings import VOCABULARY
from generator.games.barrakesh.pack.limits import LIST_LIMITS
from generator.games.barrakesh.rules.scenery import MapOptions, MapPlace, Size, read_kind
from generator.games.barrakesh.rules.suits import read_suit
from generator.games.barrakesh.rules.switches import Switches
from generator.source import scalars
from generator.source.models import (
    Colour,
    Count,
    Entry,
    Flag,
    Latitude,
    Longitude,
    Model,
    Name,
    Number,
    Text,
    exactly_two,
)
from generator.source.spreadsheets.columns import ListColumns

LABEL_SIDES = (
    "east",
    "north-east",
    "north",
    "north-west",
    "west",
    "south-west",
    "south",
    "south-east",
)


read_heading = scalars.one_of(
    {"east": "east", "west": "west", "e": "east", "w": "west"}, shown=("east", "west")
)
read_along, read_bend = scalars.number(0.05, 0.95), scalars.number(-1, 1)

_TwoCities = Annotated[tuple[Name, Name], exactly_two("two cities, as [A, B]")]
_Share = Annotated[float, BeforeValidator(scalars.number(0, 1))]


class SuitColours(Model):
    """A pack's own colours for the suits."""

    clubs: Colour | None = None
    diamonds: Colour | None = None
    hearts: Colour | None = None
    spades: Colour | None = None
    any: Colour | None = None


class CityEntry(Model):
    """One of `cities`, placed by `lat` and `lon` or by `x` and `y`."""

    name: Name
    lat: Latitude | None = None
    lon: Longitude | None = None
    x: Number | None = None
    y: Number | None = None
    population: Annotated[int, BeforeValidator(scalars.population)] | None = None
    chief: Flag = False
    pin: Flag = False
    label: Annotated[str, BeforeValidator(scalars.word(*LABEL_SIDES))] | None = None
    across: _Share | None = None
    down: _Share | None = None


class RouteEntry(Model):
    """One of `routes`. `along` and `bend` steer the layout."""

    between: _TwoCities
    cost: Count
    suit: Annotated[str, BeforeValidator(read_suit)]
    heading: Annotated[str, BeforeValidator(read_heading)] | None = None
    along: Annotated[float, BeforeValidator(read_along)] | None = None
    bend: Annotated[float, BeforeValidator(read_bend)] | None = None


class GoalEntry(Model):
    """One of `goals`."""

    between: _TwoCities
    points: Count
    text: Paragraphs | None = None
    art: Text | None = None


class TerrainEntry(Model):
    """One of `terrain`: a feature, or a `file` of them. Which keys it needs depends on its kind."""

    kind: Annotated[str, BeforeValidator(read_kind)] | None = None
    name: Name | None = None
    points: tuple[Entry[MapPlace], ...] = ()
    at: MapPlace | None = None
    size: Size | None = None
    angle: Annotated[float, BeforeValidator(scalars.number(-90, 90))] = 0
    ragged: Flag = True
    framed: Flag = True
    file: Text | None = None


def _file_alone(value: object) -> object:
    return [{"file": value}] if isinstance(value, str) else value


_Terrain = Annotated[
    tuple[Entry[TerrainEntry], ...],
    BeforeValidator(_file_alone, json_schema_input_type=str | tuple[TerrainEntry, ...]),
]


class PackFile(PackHead):
    """The whole pack."""

    rules: Switches | None = None
    map: MapOptions | None = None
    colours: SuitColours | None = None
    cities: tuple[Entry[CityEntry], ...]
    routes: tuple[Entry[RouteEntry], ...]
    goals: tuple[Entry[GoalEntry], ...]
    terrain: _Terrain = ()
    slip_layout: Text | None = None


_BETWEEN = {"from": ("between", 0), "to": ("between", 1)}

CITIES = ListColumns(
    "cities",
    LIST_LIMITS["cities"].most,
    VOCABULARY,
    layouts=(("name", "lat", "lon"), ("name", "x", "y")),
    optional=("label", "pin", "across", "down"),
    numbers=("lat", "lon", "x", "y", "across", "down"),
    if_readable={"population": scalars.population, "chief": scalars.flag},
)
ROUTES = ListColumns(
    "routes",
    LIST_LIMITS["routes"].most,
    VOCABULARY,
    layouts=(("from", "to", "cost", "suit"),),
    optional=("heading", "along", "bend"),
    numbers=("cost", "along", "bend"),
    nested=_BETWEEN,
)
GOALS = ListColumns(
    "goals",
    LIST_LIMITS["goals"].most,
    VOCABULARY,
    layouts=(("from", "to", "points"),),
    optional=("text", "art"),
    numbers=("points",),
    nested=_BETWEEN,
)
SPREADSHEET_LISTS = (CITIES, ROUTES, GOALS)
SLIPS = LaidOutPieces(
    "slip_layout",
    texts=("from", "to", "points", "text", "terms"),
    pictures=("art", "from art", "to art"),
    shapes=("map", "from mark", "to mark"),
)
