"""The format of an edition's layout.json. Every later release must read it as this one does.

It has the results of the layout and none of its seeds, in millimetres from the board's top left.
"""

from collections import Counter
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from generator.artwork.print_job import PrintJob
from generator.press.tiling import Tiling
from generator.source import limits
from generator.source.names import quoted
from generator.source.problems import InputError
from generator.source.wordings import Worded, joined

FORMAT: Literal[1] = 1
_MOST_ANCHORS, _MOST_WARPS, _MOST_CUBICS = 3000, 600, 50

_Mm = Annotated[float, Field(ge=-1e6, le=1e6)]
_Side = Annotated[float, Field(gt=0, le=1e3)]
_Point = tuple[_Mm, _Mm]
_Box = tuple[_Mm, _Mm, _Side, _Side]
_Length = Annotated[float, Field(gt=0, le=1e6)]
_Area = tuple[_Mm, _Mm, _Length, _Length]
_Place = tuple[float, float]
_UpTo2 = Annotated[int, Field(ge=0, le=2)]
_Count = Annotated[int, Field(ge=1, le=limits.BOARD_SHEETS)]
_Cities = Annotated[tuple[tuple[_Point, _Point], ...], Field(max_length=_MOST_ANCHORS)]
_Curve = Annotated[
    tuple[tuple[_Point, _Point, _Point, _Point], ...], Field(min_length=1, max_length=_MOST_CUBICS)
]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class FrameKeys(_Part):
    """The values of the pack that decide the whole frame."""

    sheets: tuple[int, int] | None
    turn: float | None
    edge: float | None
    wraps: bool
    spread: float
    geographic: bool


class KeptPicture(_Part):
    """A picture that is the board: what the pack said of it, and where it is."""

    corners: tuple[_Place, _Place]
    box: _Area
    area: _Area
    """The picture, and any cities that are off it."""
    mount: _Area | None = None
    edges: tuple[tuple[_Mm, ...], tuple[_Mm, ...]]
    """The sides of the sheets across the board and down it, from 0 to its size."""


class KeptFrame(_Part):
    """The board's size, and the plain map on it."""

    columns: _Count
    rows: _Count
    upright: bool
    poster: bool
    flat: tuple[float, float, float, float, float, float]
    west: float | None
    crowding: Annotated[int, Field(ge=1, le=100)]
    cramped: bool
    """Some fault comes of keeping an earlier edition's layout."""
    picture: KeptPicture | None = None

    @property
    def is_cut_well(self) -> bool:
        """Each sheet has a part of the board that fits it."""
        if not self.picture:
            return True
        whole = Tiling(self.columns, self.rows, self.upright)
        return all(
            len(edges) == len(whole.edges(axis))
            and edges[0] == 0
            and all(0 < end - start < whole.panel[axis] + 0.01 for start, end in pairwise(edges))
            for axis, edges in enumerate(self.picture.edges)
        )


class KeptWarp(_Part):
    """The points that a `Warp` is made from. Slips are bent only by those of the `spread`."""

    spread: bool
    starts: Annotated[tuple[_Point, ...], Field(min_length=3, max_length=_MOST_ANCHORS)]
    ends: tuple[_Point, ...]


class KeptCity(_Part):
    """A city. What the pack said of it comes first, so that an edit can be told."""

    at: _Place
    pin: bool = False
    spot: _Place | None = None
    side: Annotated[int, Field(ge=0, le=7)] | None = None
    on_slips: _Point
    centre: _Point
    least_radius: _Side
    radius: _Side
    name: _Box
    skyline: tuple[str, Annotated[int, Field(ge=0, le=3)], int]


class KeptRoute(_Part):
    """A route. Its price serves only to tell the halves of a double apart."""

    between: tuple[str, str]
    cost: int
    suit: str
    along: Annotated[float, Field(ge=0, le=1)] | None = None
    bend: Annotated[float, Field(ge=-10, le=10)] | None = None
    laps: Annotated[int, Field(ge=-1, le=1)] = 0
    signpost: Annotated[float, Field(ge=0, le=1e3)] = 0
    backwards: bool = False
    """Its dashes are counted from its second city."""
    square: _Point
    side: _Side
    shape: tuple[_Point, Annotated[float, Field(ge=0, le=1)], _Point]
    line: Annotated[tuple[_Curve, ...], Field(min_length=1, max_length=2)]


class KeptPanel(_Part):
    """The cartouche or the key."""

    pin: _Place | None = None
    box: _Box


class KeptLabel(_Part):
    """A name of the terrain. It has no `centre` if there was no room for it."""

    name: str
    at: _Place
    size: float | None = None
    angle: float = 0
    centre: _Point | None = None
    setting: _UpTo2 = 0
    """On one line, on two, or on two and smaller."""


class KeptRose(_Part):
    """The compass rose."""

    centre: _Point
    radius: _Side


class LayoutFile(_Part):
    """All that decides where things are on a board."""

    format: Literal[1]
    keys: FrameKeys
    frame: KeptFrame
    cities: dict[str, KeptCity]
    routes: Annotated[tuple[KeptRoute, ...], Field(min_length=1)]
    cartouche: KeptPanel
    key: KeptPanel
    terrain: str
    """A digest of the ground that the labels were fitted to."""
    labels: tuple[KeptLabel, ...]
    rose: KeptRose | None
    clearings: tuple[tuple[_Point, _Point, _Point, _Point], ...]
    """What was left bare when trees and craters were first strewn."""
    board_drawn_round: _Cities
    slips_drawn_round: _Cities
    """Each city's plain and warped place, when sketched coasts were first roughened round it."""
    warps: Annotated[tuple[KeptWarp, ...], Field(max_length=_MOST_WARPS)]

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        a, b, c, d, _, _ = self.frame.flat
        ways = Counter(frozenset(route.between) for route in self.routes)
        if not (
            1e-60 < (abs(a * d) if self.frame.picture else a * d - b * c) < 1e60
            and self.frame.is_cut_well
            and self.frame.columns * self.frame.rows <= limits.BOARD_SHEETS
            and self.keys.geographic == (self.frame.west is not None)
            and all(len(ends) == 2 and ends <= self.cities.keys() for ends in ways)
            and max(ways.values()) <= 2
            and all(len(route.line) == 1 + abs(route.laps) for route in self.routes)
            and all(len(warp.starts) == len(warp.ends) for warp in self.warps)
        ):
            raise ValueError("its parts do not fit together")
        return self


def read_layout(job: PrintJob) -> LayoutFile:
    """Read the layout that a job starts from. Raises InputError."""
    values = job.kept_layout
    version = values.get("format") if isinstance(values, dict) else None
    if isinstance(version, int) and version > FORMAT:
        message = f"this edition's layout is in format {version}; upgrade the program"
        raise InputError(job.kept_layout_place.error("pack.format", message))
    try:
        return LayoutFile.model_validate(values)
    except ValidationError as error:
        raise damaged(job, *map(str, error.errors()[0]["loc"][:3])) from None


def damaged(job: PrintJob, *path: str) -> InputError:
    """Make the error for a layout that cannot be used, with the keys that lead to the damage."""
    where = f" at {quoted(' > '.join(path))}" if path else ""
    message = joined(
        f"this edition's layout is damaged{where}; put the file back",
        Worded(", or lay the board out anew with --afresh", ", or lay the board out afresh"),
    )
    return InputError(job.kept_layout_place.error("edition.damaged", message))
