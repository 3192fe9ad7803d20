"""Points, boxes and transforms. Units are millimetres, with y pointing down."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]

INCH = 25.4
PT = INCH / 72


class Box(NamedTuple):
    """An upright rectangle, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        """Make a box of this size about a centre."""
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def holding(cls, points: Iterable[Point]) -> "Box":
        """Make the smallest box that holds the points."""
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        return (
            (self.x, self.y),
            (self.right, self.y),
            (self.right, self.bottom),
            (self.x, self.bottom),
        )

    def grown(self, by: float, vertically: float | None = None) -> "Box":
        """Return the box with each side moved outwards, or inwards by a negative amount."""
        tall = by if vertically is None else vertically
        return Box(self.x - by, self.y - tall, self.width + 2 * by, self.height + 2 * tall)

    def moved(self, dx: float, dy: float) -> "Box":
        """Return the box shifted right and down."""
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def meets(self, other: "Box") -> bool:
        """Say whether two boxes overlap. Touching is not enough."""
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def holds(self, point: Point) -> bool:
        """Say whether a point is in the box or on its edge."""
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def within(self, other: "Box") -> "Box":
        """Return the part of this box that lies in `other`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)


class Transform(NamedTuple):
    """The six numbers of an affine matrix, in the order that PDF and SVG share."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def apply(self, point: Point) -> Point:
        """Return where a point ends up."""
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        """Return the smallest upright box that holds where a box ends up."""
        return Box.holding(map(self.apply, box.corners))

    def then(self, other: "Transform") -> "Transform":
        """Return the transform that does this and then `other`."""
        turn = other._replace(e=0, f=0)
        a, b, c, d, e, f = self
        return Transform(*turn.apply((a, b)), *turn.apply((c, d)), *other.apply((e, f)))

    def inverse(self) -> "Transform":
        """Return the transform that undoes this one."""
        a, b, c, d, e, f = self
        size = a * d - b * c
        back = Transform(d / size, -b / size, -c / size, a / size, 0, 0)
        return Transform(*back[:4], *back.apply((-e, -f)))


def placed(x: float, y: float, scale: float = 1, angle: float = 0) -> Transform:
    """Scale, turn clockwise by `angle` degrees, and put the origin at (x, y)."""
    cos, sin = _turn(angle)
    return Transform(cos * scale, sin * scale, -sin * scale, cos * scale, x, y)


@lru_cache(maxsize=64)
def _turn(angle: float) -> Point:
    return round(math.cos(math.radians(angle)), 12), round(math.sin(math.radians(angle + 0)), 12)


def polar(centre: Point, radius: float, angle: float) -> Point:
    """Return the point `radius` from `centre`, `angle` degrees clockwise from the right."""
    turn = math.radians(angle)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def between(a: Point, b: Point, share: float) -> Point:
    """Return the point that is a `share` of the way from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
