"""The content that only print uses: terrain, and how the map is drawn."""

from typing import Annotated

from pydantic import BeforeValidator

from generator.source import scalars, value_schemas
from generator.source.models import Entry, Flag, Longitude, Model, Name, Text, exactly_two

AREAS = ("shallows", "sea", "land", "upland", "highland", "ice")

LINES = ("canyon", "channel", "ridge")

SPOTS = ("volcano", "crater")

LABEL = "label"


def _number_or(degrees: scalars.Reader[float]) -> BeforeValidator:
    @value_schemas.accepts({"type": ["number", "string"]})
    def read(value: object) -> float:
        found = scalars.try_read(scalars.number(), value)
        return degrees(value) if found is None else found

    return BeforeValidator(read)


_First = Annotated[float, _number_or(scalars.latitude)]

_Second = Annotated[float, _number_or(scalars.longitude)]

MapPlace = Annotated[tuple[_First, _Second], exactly_two("two numbers, as [lat, lon] or [x, y]")]

Size = Annotated[float, BeforeValidator(scalars.number(0.001))]


class Background(Model):
    """`corners` are the places of the picture's top left and bottom right."""

    file: Text
    corners: (
        Annotated[
            tuple[MapPlace, MapPlace], exactly_two("two places, as [[top left], [bottom right]]")
        ]
        | None
    ) = None


def _file_alone(value: object) -> object:
    return {"file": value} if isinstance(value, str) else value


_Picture = Annotated[
    Background, BeforeValidator(_file_alone, json_schema_input_type=str | Background)
]


class MapOptions(Model):
    """A pack's key `map`. Only `wraps` bears on the rules."""

    background: _Picture | None = None
    wraps: Flag = True
    name: Name | None = None
    caption: Name | None = None
    edge: Longitude | None = None
    cartouche: MapPlace | None = None
    key: MapPlace | None = None


read_kind = scalars.word(*AREAS, *LINES, *SPOTS, LABEL)


class Feature(Model):
    """A piece of terrain. Which keys it needs depends on its kind."""

    kind: Annotated[str, BeforeValidator(read_kind)]
    name: Name | None = None
    points: tuple[Entry[MapPlace], ...] = ()
    at: MapPlace | None = None
    size: Size | None = None
    angle: Annotated[float, BeforeValidator(scalars.number(-90, 90))] = 0
