"""The keys of a Barrakesh Express pack, as they are written."""

from typing import Annotated

from pydantic import BeforeValidator

from generator.games.barrakesh.suits import read_suit
from generator.games.packs import PackHead
from generator.source import scalars, shapes
from generator.source.models import (
    Colour,
    Count,
    CountFromZero,
    Flag,
    Latitude,
    Longitude,
    Model,
    Name,
    Number,
    Text,
)
from generator.source.problems import BadValueError

SIDES = (
    "east",
    "north-east",
    "north",
    "north-west",
    "west",
    "south-west",
    "south",
    "south-east",
)
AREAS = ("shallows", "sea", "land", "upland", "highland", "ice")
LINES = ("canyon", "channel", "ridge")
SPOTS = ("volcano", "crater")
LABEL = "label"


def _two(wanted: str) -> BeforeValidator:
    def check(value: object) -> object:
        if not isinstance(value, list):
            raise scalars.wrong_type(wanted, value)
        if len(value) != 2:
            raise BadValueError("value.length", f"needs {wanted}, but lists {len(value)}")
        return value

    return BeforeValidator(check)


def _number_or(degrees: scalars.Reader[float]) -> BeforeValidator:
    @shapes.shaped({"type": ["number", "string"]})
    def read(value: object) -> float:
        found = scalars.attempt(scalars.number(), value)
        return degrees(value) if found is None else found

    return BeforeValidator(read)


read_heading = scalars.one_of(
    {"east": "east", "west": "west", "e": "east", "w": "west"}, shown=("east", "west")
)
read_trios = scalars.whole(1, 50)
read_anchor = scalars.word("held", "paid")

Pair = Annotated[tuple[Name, Name], _two("two cities, as [A, B]")]
_First = Annotated[float, _number_or(scalars.latitude)]
_Second = Annotated[float, _number_or(scalars.longitude)]
Point = Annotated[tuple[_First, _Second], _two("two numbers, as [lat, lon] or [x, y]")]
Size = Annotated[float, BeforeValidator(scalars.number(0.001))]


class Rules(Model):
    trios: Annotated[int, BeforeValidator(read_trios)] = 5
    face_up: Annotated[int, BeforeValidator(scalars.whole(1, 54))] = 3
    anchor: Annotated[str, BeforeValidator(read_anchor)] = "held"
    points_per_pip: Count = 5
    exact_cover: Flag = True
    both_doubles: Flag = True
    circumnavigation_bonus: CountFromZero = 5

    @property
    def stash_pips(self) -> int:
        return 6 * self.trios

    @property
    def anchor_held(self) -> bool:
        return self.anchor == "held"

    def pips(self, cost: int) -> int:
        """B6: one pip for every five points or part of five."""
        return -(-cost // self.points_per_pip)


class Background(Model):
    """`corners` are the places of the picture's top left and bottom right."""

    file: Text
    corners: (
        Annotated[tuple[Point, Point], _two("two places, as [[top left], [bottom right]]")] | None
    ) = None


def _file_alone(value: object) -> object:
    return {"file": value} if isinstance(value, str) else value


_Picture = Annotated[
    Background, BeforeValidator(_file_alone, json_schema_input_type=str | Background)
]


class MapOptions(Model):
    background: _Picture | None = None
    wraps: Flag = True
    name: Name | None = None
    caption: Name | None = None
    edge: Longitude | None = None
    cartouche: Point | None = None
    key: Point | None = None


class SuitColours(Model):
    clubs: Colour | None = None
    diamonds: Colour | None = None
    hearts: Colour | None = None
    spades: Colour | None = None
    any: Colour | None = None


class CityEntry(Model):
    name: Name
    lat: Latitude | None = None
    lon: Longitude | None = None
    x: Number | None = None
    y: Number | None = None
    pin: Flag = False
    label: Annotated[str, BeforeValidator(scalars.word(*SIDES))] | None = None


class RouteEntry(Model):
    between: Pair
    cost: Count
    suit: Annotated[str, BeforeValidator(read_suit)]
    heading: Annotated[str, BeforeValidator(read_heading)] | None = None
    along: Annotated[float, BeforeValidator(scalars.number(0.05, 0.95))] | None = None
    bend: Annotated[float, BeforeValidator(scalars.number(-1, 1))] | None = None


class GoalEntry(Model):
    between: Pair
    points: Count


read_kind = scalars.word(*AREAS, *LINES, *SPOTS, LABEL)


class Feature(Model):
    """A piece of terrain. Which keys it needs depends on its kind."""

    kind: Annotated[str, BeforeValidator(read_kind)]
    name: Name | None = None
    points: tuple[Point, ...] = ()
    at: Point | None = None
    size: Size | None = None
    angle: Annotated[float, BeforeValidator(scalars.number(-90, 90))] = 0


class PackFile(PackHead):
    rules: Rules | None = None
    map: MapOptions | None = None
    colours: SuitColours | None = None
    cities: tuple[CityEntry, ...]
    routes: tuple[RouteEntry, ...]
    goals: tuple[GoalEntry, ...]
    terrain: tuple[Feature, ...] = ()
