"""What the layout is given, and what it gives back. Units are millimetres."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.drawing.geometry import Box, Point, between

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Cubic = tuple[Point, Point, Point, Point]
Curve = tuple[Cubic, ...]
"""Each cubic starts where the one before it ends."""
Size = tuple[float, float]

PAIR_GAP = 2.4
"""Between the squares of a double. A join between sheets can pass through it."""


class Link(NamedTuple):
    """A line to be drawn between two cities, with a square on it."""

    a: int
    b: int
    size: float
    """The side of its square."""
    laps: int = 0
    """1 if it leaves by the right edge on its way from `a`, and -1 if by the left."""
    tab: float = 0
    """The length of edge that its signposts need, if it leaves the map."""
    along: float | None = None
    """Where the pack pins its square, as a share of the way from `a`."""
    bend: float | None = None
    """How far the pack bows it to the left, as a share of its length."""

    @property
    def way(self) -> tuple[int, int, int]:
        """A key that is equal for the two links of a double, whichever end each starts from."""
        return min((self.a, self.b, self.laps), (self.b, self.a, -self.laps))


class TrueMap(NamedTuple):
    """A map before it is spread, with y downwards. A region's may be in any unit."""

    places: tuple[Point, ...]
    links: tuple[Link, ...]
    pinned: tuple[bool, ...]
    """Whether each city keeps its true place."""
    spots: tuple[Point | None, ...]
    """Where each city must stand instead, as shares of the map's width and height."""
    shore: tuple[Point, ...] = ()
    """The points of coast that the frame should take in."""
    faithfulness: float = 0
    """From 0, where the cities are evened out, to 1, where they move only to make room."""


class Station(NamedTuple):
    """A city to be placed. `home` is where the spread has put it."""

    home: Point
    radius: float
    name_size: Size
    pinned: bool = False
    side: int | None = None
    """Where the name must go, in eighths of a turn anticlockwise from the right."""


class LayoutInput(NamedTuple):
    """Everything that is to be placed, and the room that there is for it."""

    area: Box
    stations: tuple[Station, ...]
    links: tuple[Link, ...]
    bearings: tuple[float, ...]
    """Each link's true direction once the whole map is turned, in radians."""
    joins_x: tuple[float, ...] = ()
    joins_y: tuple[float, ...] = ()
    panels: tuple[Box, ...] = ()
    """Panels that nothing may touch."""
    landmarks: tuple[Box, ...] = ()
    """Scenery that is better left in view."""
    most_crowding: float = 0.45
    water: "BaseGeometry | None" = None
    """Seas and lakes that stay where they are, and that lines go round if they can."""
    board: Box | None = None
    """All of a board whose cities and panels may stand beyond the `area`."""

    def with_radii(self, radii: Iterable[float]) -> "LayoutInput":
        """Return the same, with cities of these sizes."""
        pairs = zip(self.stations, radii, strict=True)
        return self._replace(stations=tuple(each._replace(radius=size) for each, size in pairs))


class MapItem(NamedTuple):
    """One thing on the map, by its kind and its index among those of that kind."""

    kind: Literal["city", "name", "square", "line", "tab", "panel", "join", "edge"]
    number: int = 0


class Fault(NamedTuple):
    """Something that makes a board hard to read."""

    kind: Literal["collision", "tangle", "detour", "parted", "turned", "crowding"]
    items: tuple[MapItem, ...]
    amount: float = 0
    """How far it goes, in the unit of its measure."""

    def cities(self, links: tuple[Link, ...]) -> set[int]:
        """Gather the cities that it names, and those at the ends of its lines and squares."""
        lines = [links[n] for kind, n in self.items if kind in ("line", "square", "tab")]
        named = {n for kind, n in self.items if kind in ("city", "name")}
        return named | {end for link in lines for end in (link.a, link.b)}


class EdgeCrossing(NamedTuple):
    """Where a route, or a pair, leaves the map's side and returns at the other."""

    links: tuple[int, ...]
    y: float


class TrackShape(NamedTuple):
    """The variables that gave a link its line (see `LayoutState`), as seen from its `a`."""

    bows: tuple[float, float]
    along: float
    beside: Point

    def reversed(self) -> "TrackShape":
        """Return the same shape, as seen from the other end."""
        (first, second), (x, y) = self.bows, self.beside
        return TrackShape((0 - second, 0 - first), round(1 - self.along, 6), (0 - x, 0 - y))


class Plan(NamedTuple):
    """Where everything goes, in the order of the input."""

    cities: tuple[Point, ...]
    names: tuple[Box, ...]
    squares: tuple[Box, ...]
    lines: tuple[tuple[Curve, ...], ...]
    """Each link's curve from `a` to `b`, in two parts if it crosses the map's edge."""
    edge_crossings: tuple[EdgeCrossing, ...] = ()
    shapes: tuple[TrackShape, ...] = ()
    faults: tuple[Fault, ...] = ()
    crowding: float = 0
    """The most of any 100 × 100 mm that squares cover."""


def grouped(links: tuple[Link, ...]) -> list[list[int]]:
    """Group the links' indices by their cities: one for a single route, two for a double."""
    groups: dict[tuple[int, int, int], list[int]] = {}
    for number, link in enumerate(links):
        groups.setdefault(link.way, []).append(number)
    return list(groups.values())


def backwards(curve: Curve) -> Curve:
    """Return a curve from its other end."""
    return tuple((d, c, b, a) for a, b, c, d in reversed(curve))


def line_backwards(line: tuple[Curve, ...]) -> tuple[Curve, ...]:
    """Return a link's line from its other end."""
    return tuple(map(backwards, reversed(line)))


def point_on(cubic: Cubic, t: float) -> Point:
    """Return a cubic's point at `t`."""
    return split(cubic, t)[1][0]


def split(cubic: Cubic, t: float) -> tuple[Cubic, Cubic]:
    """Cut a cubic in two at `t`."""
    rows = [list(cubic)]
    while len(row := rows[-1]) > 1:
        rows.append([between(p, q, t) for p, q in pairwise(row)])
    a, b, c, d = rows
    return (a[0], b[0], c[0], d[0]), (d[0], c[1], b[2], a[3])
