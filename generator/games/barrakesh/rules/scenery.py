"""The content that only print uses: terrain, and how the map is drawn."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from generator.source import limits, scalars, value_schemas
from generator.source.models import Flag, Longitude, Model, Name, Text, exactly_two
from generator.source.names import fold_name
from generator.source.problems import BadValueError

WET, DRY = ("shallows", "sea"), ("land", "abroad", "desert", "upland", "highland")

# These two show only where there is land, so their outlines need not follow its coast.
COVERS = ("scrub", "sand", "forest", "moor", "snow")
HEIGHTS = ("downs", "hills", "mountains", "peaks")
OVERLAYS = (*COVERS, *HEIGHTS)

OUTLINED = (*WET, *DRY, "ice")

AREAS = (*OUTLINED, *OVERLAYS)

# These make land of their own, and on a living world look like an overlay.
LOOKS_LIKE = {"desert": "sand", "upland": "hills", "highland": "mountains"}

COASTED = ("land", "abroad")

PENS = RIVER, BORDER = "river", "border"

LINES = ("canyon", "channel", "ridge")

SPOTS = ("volcano", "crater")

LABEL = "label"

USUAL_CROWDING = 45

ARCHITECTURES = (
    *("martian", "storybook", "british", "nordic", "western european", "central european"),
    *("mediterranean", "greek", "balkan", "eastern european", "middle eastern", "levantine"),
    *("south asian", "himalayan", "east asian", "south-east asian", "african"),
    *("latin american", "north american", "australasian", "pacific"),
)

SHEETS_PATTERN = r"([1-9][0-9]{0,5}) *[xX×] *([1-9][0-9]{0,5})"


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


@value_schemas.accepts({"type": "string", "pattern": f"^ *{SHEETS_PATTERN} *$"})
def _read_sheets(value: object) -> tuple[int, int]:
    wanted = "columns and rows of sheets, as in 3x2"
    if not (found := re.fullmatch(SHEETS_PATTERN, scalars.text(value, wanted))):
        raise scalars.wrong_type(wanted, value)
    columns, rows = int(found[1]), int(found[2])
    if columns * rows > limits.BOARD_SHEETS:
        message = f"is over the limit of {limits.BOARD_SHEETS} sheets a board; ask for fewer"
        raise BadValueError("limit.sheets", message)
    return columns, rows


class MapOptions(Model):
    """A pack's key `map`. Only `wraps` bears on the rules."""

    background: _Picture | None = None
    wraps: Flag = True
    y: Annotated[str, BeforeValidator(scalars.one_of({"down": "down"}))] | None = None
    name: Name | None = None
    caption: Name | None = None
    credit: Name | None = None
    edge: Longitude | None = None
    cartouche: MapPlace | None = None
    key: MapPlace | None = None
    sheets: Annotated[tuple[int, int], BeforeValidator(_read_sheets)] | None = None
    turn: Annotated[float, BeforeValidator(scalars.number(-180, 180))] | None = None
    spread: Annotated[float, BeforeValidator(scalars.number(0, 1))] = 1
    crowding: Annotated[int, BeforeValidator(scalars.whole_number(30, 100))] = USUAL_CROWDING
    architecture: Annotated[str, BeforeValidator(scalars.word(*ARCHITECTURES))] | None = None

    @property
    def is_mars(self) -> bool:
        return fold_name(self.name or "") == "mars"


_KINDS = (*AREAS, *PENS, *LINES, *SPOTS, LABEL)

read_kind = scalars.one_of({kind: kind for kind in _KINDS} | {"lake": "shallows"})

Places = tuple[tuple[float, float], ...]


class Feature(NamedTuple):
    """A piece of terrain. Which fields it has depends on its kind."""

    kind: str
    name: str | None = None
    points: Places = ()
    holes: tuple[Places, ...] = ()
    at: tuple[float, float] | None = None
    size: float | None = None
    angle: float = 0
    ragged: bool = True
    """Its outline is a sketch, to be smoothed and roughened."""
    framed: bool = True
    """If it is land near the cities, the board takes it in whole."""


_WIDEST_REGION = 70


def is_one_region(longitudes: Sequence[float]) -> bool:
    """Say whether places keep to one corner of a planet."""
    offsets = [(lon - longitudes[0] + 180) % 360 - 180 for lon in longitudes]
    return max(offsets) - min(offsets) < _WIDEST_REGION
