"""The outline of each sign that an element can have. Each is about 100 high, about its centre."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.drawing.geometry import Box, Point, Transform, placed, polar
from generator.drawing.paths import ellipse, from_svg_path, polygon, rounded, transformed
from generator.drawing.scene import Group, Paint, Path, Shape, Stroke

_FLIP = Transform(-1, 0, 0, 1, 0, 0)


class Sign(NamedTuple):
    """Parts that are filled and may overlap, and lines that are drawn with a round pen."""

    parts: Sequence[Sequence[Stroke]]
    lines: Sequence[Stroke] = ()
    pen: float = 0.095
    """Its width, as a share of the sign's height."""

    def drawn(self, centre: Point, height: float, colour: str, angle: float = 0) -> Shape:
        """Draw the sign in one colour."""
        place = placed(*centre, height / 100, angle)
        shapes = [Path(transformed(part, place), Paint(colour)) for part in self.parts]
        if self.lines:
            pen = Paint(stroke=colour, width=height * self.pen, round=True)
            shapes.append(Path(transformed(self.lines, place), pen))
        return shapes[0] if len(shapes) == 1 else Group(shapes)


def _filled(*pieces: str | Iterable[Stroke]) -> Sign:
    """Make a sign of one part, in which a piece within another is a hole."""
    return Sign([_joined(*pieces)])


def _joined(*pieces: str | Iterable[Stroke]) -> list[Stroke]:
    return [
        s for piece in pieces for s in (from_svg_path(piece) if isinstance(piece, str) else piece)
    ]


def _symmetric(half: str) -> list[Stroke]:
    """Complete an outline from its right half, which starts and ends on the middle line."""
    (right,) = from_svg_path(half)
    (left,) = transformed([right], _FLIP)
    starts = [left.start, *(step[-2:] for step in left.steps)]
    back = [
        (*step[2:4], *step[:2], *start) if len(step) == 6 else start
        for step, start in zip(left.steps, starts, strict=False)
    ]
    return [Stroke(right.start, [*right.steps, *reversed(back)], closed=True)]


def _pair(*pieces: str | Iterable[Stroke]) -> list[Stroke]:
    right = _joined(*pieces)
    return [*right, *transformed(right, _FLIP)]


def _at(
    piece: str | Iterable[Stroke], x: float, y: float, scale: float = 1, angle: float = 0
) -> list[Stroke]:
    return transformed(_joined(piece), placed(x, y, scale, angle))


def _around(count: int, *pieces: str | Iterable[Stroke]) -> list[Stroke]:
    return [s for n in range(count) for s in _at(_joined(*pieces), 0, 0, 1, n * 360 / count)]


def _rosette(count: int, lobe: str) -> list[Stroke]:
    """Join turned copies of an open lobe into one outline."""
    lobes = _around(count, lobe)
    steps = [step for each in lobes for step in (each.start, *each.steps)]
    return [Stroke(lobes[0].start, steps[1:], closed=True)]


def _dot(x: float, y: float, across: float, down: float | None = None) -> list[Stroke]:
    return [ellipse((x, y), across, down)]


def _block(x: float, y: float, width: float, height: float, radius: float = 2) -> list[Stroke]:
    return [rounded(Box(x, y, width, height), radius)]


def _hexagon(x: float, y: float, radius: float) -> list[Stroke]:
    return [polygon(polar((x, y), radius, 30 + 60 * n) for n in range(6))]


def _star(points: int, inner: float, minor: float = 50) -> list[Stroke]:
    radii = (50, inner, minor, inner)
    return [polygon(polar((0, 0), radii[n % 4], n * 180 / points - 90) for n in range(2 * points))]


_GRAIN = "M0 0 C-11 -8 -10 -22 0 -34 C10 -22 11 -8 0 0 Z"
_COIN_EDGE = "M-36 0 C-28 14 28 14 36 0 L36 8 C36 26 -36 26 -36 8 Z"
_SCALE = "M0 -9 C8 -4 8 4 0 9 C3 3 3 -3 0 -9 Z"
_CHEVRON = "M0 -22 L42 8 L42 27 L0 -3 L-42 27 L-42 8 Z"
_EAR = _joined(
    "M0 -60 C9 -50 10 -40 0 -29 C-10 -40 -9 -50 0 -60 Z",
    _pair(*(_at("M2 0 C1 -16 10 -25 25 -27 C26 -11 17 -2 2 0 Z", 0, y) for y in (-15, 9, 33))),
)

SIGNS = {
    "air": Sign(
        [],
        from_svg_path(
            "M-44 -12 L8 -12 C28 -12 28 -40 10 -40 C2 -40 -2 -35 -3 -30"
            "M-48 6 L32 6 C52 6 52 -18 37 -18"
            "M-36 24 L12 24 C30 24 30 47 15 47 C9 47 5 43 4 40"
        ),
    ),
    "earth": _filled(
        "M-50 34 L-14 -42 L8 2 L22 -18 L50 34 Z M-14 -24 L-25 0 L-16 -5 L-11 3 L-5 -5 Z"
    ),
    "ether": _filled(_star(8, 15, 33), _dot(0, 0, 6)),
    "fire": _filled(
        "M-2 -52 C4 -30 34 -16 34 14 C34 36 18 48 0 48 C-20 48 -35 35 -35 15 C-35 0 -28 -10 -21 -19"
        "C-20 -11 -17 -6 -13 -3 C-15 -22 -11 -39 -2 -52 Z"
        "M1 4 C-4 13 -14 19 -14 28 C-14 36 -7 40 0 40 C8 40 14 35 14 28 C14 19 5 14 1 4 Z"
    ),
    "water": _filled(
        "M0 -50 C10 -28 33 -8 33 15 C33 35 18 48 0 48 C-18 48 -33 35 -33 15 C-33 -8 -10 -28 0 -50 Z"
        "M-23 12 C-24 28 -13 39 1 38 C-10 32 -17 25 -23 12 Z"
    ),
    "fish": _filled(
        "M-57 2 C-44 -18 -28 -25 -14 -25 C-8 -35 4 -40 17 -38 C13 -32 12 -26 13 -20"
        "C20 -16 26 -11 30 -7 C37 -18 45 -25 55 -27 C47 -10 47 10 55 27 C45 25 37 18 30 7"
        "C26 12 19 18 11 21 C11 26 12 30 14 35 C5 35 -3 31 -8 26 C-28 27 -44 20 -57 2 Z"
        "M-27 -17 C-14 -6 -14 9 -27 19 C-21 7 -21 -6 -27 -17 Z",
        _dot(-38, -3, 4.5),
        *(_at(_SCALE, x, y, 0.9) for x, y in ((-6, -8), (-6, 9), (8, 0))),
    ),
    "wood": _filled(
        _symmetric(
            "M0 -56 C5 -42 13 -30 23 -21 L11 -22 C16 -10 24 -1 34 6 L18 5 C24 17 33 26 44 32"
            "C32 35 18 35 7 33 L9 50 L0 50"
        ),
        "M-3 -27 C-6 -14 -10 -6 -16 -1 L-5 -4 Z M-4 4 C-8 15 -14 22 -22 27 L-7 23 Z",
    ),
    "stone": _filled(
        "M-34 -22 L-10 -40 L22 -35 L29 -19 L-5 -9 Z"
        "M-38 -17 L-7 -3 L-3 35 L-38 35 L-50 14 Z"
        "M-1 -4 L32 -14 L42 4 L24 7 L11 23 L12 35 L3 35 Z"
        "M27 13 L43 10 L52 23 L47 35 L18 35 L17 25 Z"
    ),
    "iron": _filled(
        "M-24 -32 L50 -32 L50 -19 C32 -16 23 -9 23 1 C23 11 29 17 40 21 L40 35 L20 35"
        "C16 26 0 26 -4 35 L-24 35 L-24 21 C-13 17 -7 11 -7 3 C-7 -4 -14 -7 -24 -8 Z"
        "M-29 -28 L-29 -8 C-42 -9 -52 -17 -58 -28 Z"
    ),
    "ore": _filled(
        _at(
            _joined(
                _symmetric("M0 -52 L9 -52 L9 -46 C30 -43 47 -31 56 -9 C40 -21 24 -26 0 -26"),
                _symmetric("M0 -22 L6 -22 L8 52 C8 59 3 59 0 59"),
            ),
            -1,
            1,
            1,
            40,
        )
    ),
    "wheat": Sign([_at(_EAR, 0, 0, 1, 24)], _at("M0 26 L0 57", 0, 0, 1, 24), 0.06),
    "wool": Sign(
        [
            _joined(
                "M-19 -24 C-15 -37 1 -38 6 -29 C14 -38 30 -34 31 -23 C44 -26 53 -14 47 -4"
                "C56 4 50 19 38 18 C35 29 20 30 15 23 C8 31 -5 30 -9 22 C-20 28 -33 20 -30 9"
                "C-23 5 -20 -2 -20 -9 C-10 -8 -7 -20 -19 -24 Z"
                "M-50 -27 C-50 -36 -40 -39 -36 -33 C-30 -37 -23 -32 -25 -25 "
                "C-19 -23 -15 -19 -15 -14"
                "C-19 -13 -23 -14 -26 -16 C-25 -4 -30 6 -38 6 C-46 6 -51 -4 -50 -16"
                "C-53 -14 -57 -13 -61 -14 C-60 -20 -56 -24 -50 -27 Z",
                _dot(-43, -14, 2.6),
                _dot(-33, -14, 2.6),
            )
        ],
        from_svg_path("M-14 20 L-15 40 M26 20 L27 40"),
    ),
    "brick": _filled(
        *(_block(x, -38, 42, 21) for x in (-45, 3)),
        _block(-45, -11, 18, 21),
        _block(-21, -11, 42, 21),
        _block(27, -11, 18, 21),
        *(_block(x, 16, 42, 21) for x in (-45, 3)),
    ),
    "gold": _filled(
        _dot(2, -30, 36, 17),
        _dot(2, -30, 25, 10),
        _dot(2, -30, 19, 6),
        *(_at(_COIN_EDGE, x, y) for x, y in ((2, -18), (-4, 0), (3, 18))),
    ),
    "gem": _filled(
        "M0 -34 L16 -14 L-16 -14 Z M-17 -8 L17 -8 L0 48 Z",
        _pair("M6 -36 L26 -36 L21 -17 Z M31 -34 L50 -14 L26 -14 Z M23 -8 L50 -8 L8 41 Z"),
    ),
    "leaf": _filled(
        _at(
            _joined(
                _symmetric("M0 -60 C12 -42 34 -28 34 2 C34 24 18 36 4 39 L4 60 L0 60"),
                _symmetric(
                    "M0 -38 L2 -14 L15 -24 L2 -6 L2.5 4 L23 -9 L3 12 L3 20 L21 11 L3 27 L0 33"
                ),
            ),
            0,
            0,
            1,
            35,
        )
    ),
    "ice": Sign([], _around(6, "M0 0 L0 -50 M-13 -41 L0 -28 L13 -41"), 0.08),
    "sun": _filled(
        _dot(0, 0, 25),
        _around(8, "M0 -57 L8 -31 C3 -32 -3 -32 -8 -31 Z"),
        _at(_around(8, "M0 -45 L3 -32 L-3 -32 Z"), 0, 0, 1, 22.5),
    ),
    "energy": _filled("M-6 -52 L26 -52 L8 -14 L33 -14 L-16 58 L-4 8 L-29 8 Z"),
    "gear": _filled(
        _rosette(8, "M-11 -36 L-7 -51 L7 -51 L11 -36 C14 -35 15 -34.5 17.7 -33.2"),
        _dot(0, 0, 21),
        _dot(0, 0, 10),
    ),
    "barrel": _filled(
        _symmetric("M0 -47 L27 -47 C30 -43 32 -38 34 -32 L0 -32"),
        _symmetric("M0 47 L27 47 C30 43 32 38 34 32 L0 32"),
        _symmetric("M0 -26 L10 -26 C12 -9 12 9 10 26 L0 26"),
        _pair("M15 -26 L36 -26 C41 -9 41 9 36 26 L15 26 C18 9 18 -9 15 -26 Z"),
        _dot(0, 0, 5),
    ),
    "moon": _filled(
        "M8 -48 C-24 -50 -47 -27 -47 0 C-47 27 -26 48 1 48 C20 48 36 38 44 22"
        "C34 28 24 29 15 27 C-5 22 -16 5 -14 -13 C-13 -28 -4 -41 8 -48 Z",
        _at(_star(4, 17), 22, -10, 0.4),
    ),
    "meat": _filled(
        _at(
            _joined(
                _symmetric("M0 -56 C20 -56 32 -41 32 -24 C32 -6 17 4 12 19 L0 19"),
                _symmetric("M0 24 L6 24 L6 39 C21 38 21 59 8 59 C4 59 1 57 0 54"),
                "M-22 -20 C-24 -36 -14 -47 -1 -47 C-11 -41 -18 -33 -22 -20 Z",
            ),
            0,
            0,
            1,
            45,
        )
    ),
    "fruit": _filled(
        _symmetric(
            "M0 -20 C16 -32 42 -26 42 4 C42 28 27 49 13 49 C7 49 5 46 0 46",
        ),
        "M-31 4 C-33 -10 -24 -19 -13 -17 C-22 -13 -28 -7 -31 4 Z"
        "M3 -30 C3 -46 14 -54 29 -53 C28 -39 18 -30 3 -30 Z"
        "M-2 -25 C-3 -34 -6 -42 -11 -48 L-17 -43 C-11 -38 -9 -33 -8 -27 Z",
    ),
    "wine": Sign(
        [
            _joined(
                *(_dot(x, -15, 12) for x in (-27, 0, 27)),
                *(_dot(x, 9, 12) for x in (-13.5, 13.5)),
                _dot(0, 33, 12),
                "M5 -34 C8 -50 24 -54 38 -46 C30 -33 18 -29 5 -34 Z",
            )
        ],
        from_svg_path("M0 -33 C0 -42 -5 -48 -14 -49"),
        0.07,
    ),
    "honey": _filled(
        _hexagon(-24, -17, 24),
        _hexagon(24, -17, 24),
        _hexagon(0, 25, 24),
        _hexagon(-24, -17, 14),
        _hexagon(24, -17, 14),
    ),
    "fur": _filled(
        _symmetric("M0 0 C14 0 18 12 26 20 C38 32 28 48 15 45 C9 44 5 42 0 42"),
        _pair(_at(_dot(0, 0, 11.5, 17), 15, -28, 1, 10), _at(_dot(0, 0, 10, 15), 39, -4, 1, 25)),
    ),
    "cloth": Sign(
        [
            _joined(
                _symmetric("M0 -46 L32 -46 L32 -39 L24 -33 L0 -33"),
                _symmetric("M0 46 L32 46 L32 39 L24 33 L0 33"),
                "M-23 -28 L23 -28 L-23 -17 Z M23 28 L-23 28 L23 17 Z",
                *(_at("M-23 0 L23 -11 L23 -1 L-23 10 Z", 0, y) for y in (-12, 2)),
                "M-23 16 L23 5 L23 12 L-23 23 Z",
            )
        ],
        from_svg_path("M23 -18 C46 -18 32 8 48 18"),
        0.05,
    ),
    "science": _filled(
        _symmetric("M0 -52 L18 -52 L18 -44 L13 -44 L13 -18 L40 28 C44 36 40 43 31 43 L0 43"),
        _symmetric("M0 -43 L6 -43 L6 -16 L18 5 L0 5"),
        _dot(-11, 27, 6),
        _dot(9, 18, 4),
    ),
    "sword": _filled(
        _at(
            _joined(
                _symmetric(
                    "M0 -64 L11 -48 L10 19 L25 19 L28 25 L25 30 L5 30 L5 46 C14 52 9 63 0 63"
                ),
                "M0 -44 L2.5 -36 L2 15 L-2 15 L-2.5 -36 Z",
            ),
            0,
            0,
            1,
            45,
        )
    ),
    "life": _filled(
        _symmetric("M0 -21 C8 -44 47 -44 47 -11 C47 14 18 28 0 48"),
        "M-37 -6 C-39 -22 -28 -30 -16 -27 C-26 -23 -33 -17 -37 -6 Z",
    ),
    "bone": _filled(
        _symmetric(
            "M0 -48 C25 -48 41 -32 41 -10 C41 2 37 8 37 17 C35 23 28 25 23 26 L22 45 L12 46 L11 34"
            "L6 34 L5 47 L0 47"
        ),
        _pair(_at(_dot(0, 0, 12, 11), 17, -3, 1, 20)),
        "M0 9 L7 23 L-7 23 Z",
    ),
    # The rest are from heraldry, and stand for nothing.
    "quatrefoil": _filled(
        _rosette(4, "M-19 -19 C-30 -40 -14 -52 0 -52 C14 -52 30 -40 19 -19"),
        _around(4, _at(_GRAIN, 0, -5, 0.8)),
    ),
    "lozenge": _filled(
        *(_at("M0 -56 L42 0 L0 56 L-42 0 Z", 0, 0, size) for size in (1, 0.62, 0.34))
    ),
    "cross": _filled(
        _rosette(
            4,
            "M-6 -6 L-6 -25 C-23 -18 -25 -43 -9 -40 C-14 -59 14 -59 9 -40 C25 -43 23 -18 6 -25",
        )
    ),
    "chevrons": _filled(_at(_CHEVRON, 0, -24), _at(_CHEVRON, 0, 10)),
    "knot": Sign(
        [],
        _rosette(4, "M-14 -14 L28 -14 C47 -14 47 -42 28 -42 C20 -42 14 -36 14 -28"),
    ),
    "lily": _filled(
        _symmetric("M0 -56 C9 -44 15 -34 15 -24 C15 -12 7 -4 6 10 L0 10"),
        _pair(
            "M11 10 C13 -8 22 -21 35 -21 C53 -21 55 6 37 11 C41 0 34 -5 29 -3 C24 -1 22 4 22 10 Z"
            "M10 27 L18 27 C19 33 24 35 30 33 C27 46 11 44 10 27 Z"
        ),
        _block(-23, 14, 46, 9, 3),
        _symmetric("M0 27 L5 27 C5 34 8 38 8 42 C8 47 3 51 0 56"),
    ),
    "triskele": Sign(
        [],
        _around(3, "M0 0 C-22 -10 -22 -46 4 -46 C24 -46 28 -22 12 -19 C6 -18 3 -23 4 -27"),
        0.1,
    ),
    "shield": _filled(
        _symmetric("M0 -48 C12 -42 26 -40 40 -41 C43 4 32 34 0 53"),
        "M0 -36 C-9 -33 -20 -31 -31 -31 C-31 -20 -31 -11 -29 -3 L0 -3 Z"
        "M0 -3 L29 -3 C26 17 17 31 0 42 Z",
    ),
    "rings": Sign([], _around(3, _dot(0, -21, 28)), 0.08),
    "crown": _filled(
        _symmetric("M0 -28 C4 -10 10 -3 17 -3 C25 -3 33 -10 41 -20 L33 22 L0 22"),
        _block(-34, 27, 68, 10),
        _dot(0, -38, 7),
        _pair(_dot(45, -28, 6)),
    ),
    "chequers": _filled(
        *(
            _block(x * 26 - 13, y * 26 - 13, 26, 26, 0)
            for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))
        )
    ),
    "whirl": _filled(_around(6, "M3 -9 C-12 -22 -8 -46 16 -51 C8 -36 22 -24 3 -9 Z")),
    "roundel": _filled(*(_dot(0, 0, radius) for radius in (48, 36, 20))),
    "cinquefoil": _filled(
        _around(5, _symmetric("M0 -54 C6 -46 19 -46 19 -34 C19 -26 10 -20 6 -14 L0 -15")),
        _dot(0, 0, 9),
    ),
    "saltire": _filled(
        _at(_rosette(4, "M-8 -8 L-8 -52 L8 -52"), 0, 0, 1, 45), _around(4, _dot(0, -38, 9))
    ),
    "star": _filled(_at(_star(5, 21), 0, 2, 1.1)),
}
