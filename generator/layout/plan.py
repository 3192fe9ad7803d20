"""What the layout is given, and what it gives back. Units are millimetres."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from generator.drawing.geometry import Box, Point, between

Cubic = tuple[Point, Point, Point, Point]


@dataclass(frozen=True)
class Station:
    """A city to be placed. `home` is where it truly lies."""

    home: Point
    radius: float
    name_size: tuple[float, float]
    pinned: bool = False
    side: int | None = None
    """Where the name must go, in eighths of a turn anticlockwise from the right."""


@dataclass(frozen=True)
class Link:
    """A line to be drawn between two stations, with a square on it."""

    a: int
    b: int
    size: float
    """The side of its square."""
    laps: int = 0
    """1 if it leaves by the right edge on its way from `a`, and -1 if by the left."""
    tab: float = 0
    """The length of edge that its signposts need, if it leaves the map."""
    along: float | None = None
    bend: float | None = None


@dataclass(frozen=True)
class LayoutInput:
    """Everything that is to be placed, and the room that there is for it."""

    area: Box
    stations: tuple[Station, ...]
    links: tuple[Link, ...]
    joins_x: tuple[float, ...] = ()
    joins_y: tuple[float, ...] = ()
    panels: tuple[Box, ...] = ()
    """Panels that nothing may touch."""
    landmarks: tuple[Box, ...] = ()
    """Scenery that is better left in view."""


class MapItem(NamedTuple):
    """One thing on the map, by its kind and its index among those of that kind."""

    kind: Literal["city", "name", "square", "line", "tab", "panel", "join", "edge"]
    number: int = 0


class Collision(NamedTuple):
    """Two things that overlap."""

    first: MapItem
    second: MapItem


@dataclass(frozen=True)
class Plan:
    """Where everything goes, in the order of the input."""

    cities: tuple[Point, ...]
    names: tuple[Box, ...]
    squares: tuple[Box, ...]
    lines: tuple[tuple[Cubic, ...], ...]
    """Each link's curve from `a` to `b`, in two parts if it crosses the map's edge."""
    collisions: tuple[Collision, ...] = ()


def point_on(curve: Cubic, t: float) -> Point:
    """Return a curve's point at `t`."""
    return split(curve, t)[1][0]


def split(curve: Cubic, t: float) -> tuple[Cubic, Cubic]:
    """Cut a curve in two at `t`."""
    rows = [list(curve)]
    while len(row := rows[-1]) > 1:
        rows.append([between(p, q, t) for p, q in pairwise(row)])
    a, b, c, d = rows
    return (a[0], b[0], c[0], d[0]), (d[0], c[1], b[2], a[3])
