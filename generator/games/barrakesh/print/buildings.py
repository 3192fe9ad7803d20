"""Drawing the buildings of templates/skylines/buildings.yaml, which are composed from parts."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from generator.drawing.geometry import Box, Point, Transform, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline, rounded, transformed
from generator.drawing.scene import Group, Paint, Path, Shape, Stroke
from generator.source.documents import read_template

_Side = list[Point]
"""The right side of a solid, from its foot upwards, with y up. The left side mirrors it."""
_ONION = ((0.7, 0), (0.93, 0.1), (1, 0.23), (0.92, 0.36), (0.68, 0.49), (0.3, 0.63), (0.1, 0.77))
_BELL = ((1, 0), (0.6, 0.15), (0.32, 0.38), (0.12, 0.68))
_LEAST_SHADED = 6


class Finish(NamedTuple):
    """The colours of a building. Without `shade` it is flat, and without `line` not outlined."""

    wall: str
    roof: str
    window: str | None = None
    shade: tuple[str, str] | None = None
    """Of the walls and of the roofs, on the side away from the sun."""
    line: str | None = None
    gold: str | None = None
    pale: str | None = None
    leaf: str | None = None


def silhouette(colour: str, window: str | None = None) -> Finish:
    """Return the finish of a building that is far off."""
    return Finish(colour, colour, window)


def _box(half: float, foot: float, top: float, top_half: float | None = None) -> _Side:
    return [(half, foot), (half if top_half is None else top_half, top)]


def _tiers(*sizes: float) -> _Side:
    """Stack boxes, each given by its half width and its top."""
    tiers = zip(sizes[::2], (0, *sizes[1::2]), sizes[1::2], strict=False)
    return [point for tier in tiers for point in _box(*tier)]


def _dome(half: float, foot: float, top: float, start: float = 0) -> _Side:
    """Return a dome, which bulges if it starts at an angle below its equator."""
    low = math.sin(math.radians(start))
    return [
        (half * math.cos(angle), foot + (top - foot) * (math.sin(angle) - low) / (1 - low))
        for angle in map(math.radians, range(int(start), 91, 15))
    ]


def _pointed(shares: Sequence[Point], half: float, foot: float, top: float) -> _Side:
    return [*((half * x, foot + (top - foot) * y) for x, y in shares), (0, top)]


def _eave(half: float, foot: float, top: float, ridge: float = 0) -> _Side:
    """Return a roof that sags, and turns up at its tips."""
    sag = [(ridge + (half - ridge) * x, foot + 3 + (top - foot - 3) * y) for x, y in _BELL[1:]]
    return [(half - 5, foot), (half, foot + 5), *sag, (ridge, top)]


def _teeth(half: float, foot: float, top: float) -> _Side:
    """Return battlements."""
    count, low = 2 * max(2, round(half / 6)) + 1, (foot + top) / 2
    edges = [half - 2 * half * n / count for n in range(count // 2 + 1)]
    notches = [(x, y) for n, x in enumerate(edges[1:]) for y in (top, low)[:: -1 if n % 2 else 1]]
    return [(half, foot), (half, top), *notches]


def _steps(half: float, foot: float, top: float) -> _Side:
    """Return a stepped gable."""
    rise = (top - foot) / 4
    widths = (0.85, 0.63, 0.41, 0.19)
    return [(half * x, foot + rise * (n + up)) for n, x in enumerate(widths) for up in (0, 1)]


def _gable(half: float, foot: float, top: float) -> _Side:
    """Return the edge of a roof that is seen from its end."""
    return [(0, top - 6), (half - 2, foot - 2), (half, foot + 1), (0, top)]


def _row(head: Callable[[float], _Side]) -> Callable[..., list[Stroke]]:
    """Make a shape that is a row of openings. `head` gives the side of one, down from its top."""

    def row(count: float, pitch: float, foot: float, top: float, half: float = 3) -> list[Stroke]:
        one = _mirrored([(half, foot), *((x, top - y) for x, y in head(half))])
        spots = ((n - (count - 1) / 2) * pitch for n in range(int(count)))
        return [stroke for x in spots for stroke in transformed([one], placed(x, 0))]

    return row


_panes = _row(lambda half: [(half, 0)])


def _grid(count: float, pitch: float, foot: float, top: float, rows: float) -> list[Stroke]:
    storey = (top - foot) / (rows - 0.4)
    feet = (foot + storey * n for n in range(int(rows)))
    return [pane for y in feet for pane in _panes(count, pitch, y, y + storey * 0.6, pitch / 4.4)]


def _timber(half: float, foot: float, top: float, bays: float) -> list[Stroke]:
    posts = [-half + 2 * half * n / bays for n in range(int(bays) + 1)]
    braces = polyline((x, -(top if n % 2 else foot)) for n, x in enumerate(posts))
    frame = rounded(Box(-half, -top, 2 * half, top - foot))
    return [frame, braces, *(polyline([(x, -foot), (x, -top)]) for x in posts[1:-1])]


def _lattice(half: float, foot: float, top: float, top_half: float) -> list[Stroke]:
    side = [(half + (top_half - half) * n / 4, foot + (top - foot) * n / 4) for n in range(5)]
    zigzags = ([(x * way * (-1) ** n, -y) for n, (x, y) in enumerate(side)] for way in (1, -1))
    return [_mirrored([side[0], side[-1]]), *map(polyline, zigzags)]


def _blades(height: float, shape: Sequence[Point], angles: Sequence[float]) -> list[Stroke]:
    """Set blades round a hub. The `shape` of one is in lengths, and degrees off its own angle."""
    return [polygon(polar((0, -height), r, a + off) for r, off in shape) for a in angles]


def _fronds(height: float, reach: float) -> list[Stroke]:
    leaf = (0, 0), (reach * 0.6, -17), (reach, 0), (reach * 0.6, 13)
    return _blades(height, leaf, (30, -12, -62, -118, -168, 150))


def _sails(height: float, reach: float) -> list[Stroke]:
    return _blades(height, ((2, 0), (reach, 0), (reach, 15), (reach / 4, 50)), range(38, 360, 90))


def _clock(height: float, radius: float) -> list[Stroke]:
    hub = 0, -height
    hands = [polyline([hub, polar(hub, radius * 0.65, angle)]) for angle in (-145, -35)]
    return [ellipse(hub, radius), *hands]


def _flag(foot: float, top: float) -> list[Stroke]:
    return [polyline([(0, -foot), (0, -top), (17, 5 - top), (0, 10 - top)])]


def _mirrored(side: _Side) -> Stroke:
    return polygon([*((x, -y) for x, y in side), *((-x, -y) for x, y in reversed(side) if x)])


# Each shape has its usual paint. Most take a half width, a foot and a top.
_SOLIDS: dict[str, tuple[str, Callable[..., _Side]]] = {
    "box": ("wall", _box),
    "tiers": ("wall", _tiers),
    "side": ("wall", lambda *numbers: list(zip(numbers[::2], numbers[1::2], strict=True))),
    "teeth": ("wall", _teeth),
    "steps": ("wall", _steps),
    "peak": ("roof", lambda half, foot, top, ridge=0: _box(half, foot, top, ridge)),
    "gable": ("roof", _gable),
    "dome": ("roof", _dome),
    "onion": ("roof", lambda *size: _pointed(_ONION, *size)),
    "bell": ("roof", lambda *size: _pointed(_BELL, *size)),
    "eave": ("roof", _eave),
}
_DETAILS: dict[str, tuple[str, Callable[..., list[Stroke]]]] = {
    "pane": ("dark", _panes),
    "arch": ("dark", _row(lambda h: [(h, h), (h * 0.87, h / 2), (h / 2, h * 0.13), (0, 0)])),
    "point": ("dark", _row(lambda h: [(h, h * 1.5), (h * 0.7, h * 0.7), (0, 0)])),
    "grid": ("dark", _grid),
    "band": ("dark", lambda half, *ys: [rounded(Box(-half, -y - 2, 2 * half, 4)) for y in ys]),
    "eye": ("dark", lambda y, radius: [ellipse((0, -y), radius)]),
    "clock": ("face", _clock),
    "sails": ("face", _sails),
    "flag": ("flag", _flag),
    "fronds": ("leaf", _fronds),
    "timber": ("beam", _timber),
    "lattice": ("beam", _lattice),
}
_PAINTS = ("wall", "roof", "dark", "gold", "pale", "leaf", "trunk")


class _Part(NamedTuple):
    paint: str
    strokes: list[Stroke]
    shaded: list[Stroke]
    is_solid: bool


@cache
def _parts(building: str) -> list[_Part]:
    text = str(read_template("skylines/buildings.yaml")[building])
    return [part for words in text.split(", ") for part in _read(words.split())]


def _read(words: list[str]) -> Iterator[_Part]:
    paint, spots = words.pop(0) if words[0] in _PAINTS else None, [0.0]
    if words[-2:-1] in (["at"], ["both"]):
        x = float(words.pop())
        spots = [x] if words.pop() == "at" else [-x, x]
    name, scale = " ".join(word for word in words if word.isalpha()), 1.0
    numbers = [float(word) for word in words if not word.isalpha()]
    if name in _SOLIDS:
        usual, side = _SOLIDS[name][0], _SOLIDS[name][1](*numbers)
        half = max(x for x, _ in side)
        # Battlements and gables are not one mass, so the shade would stray off them.
        is_shaded = half >= _LEAST_SHADED and name not in ("teeth", "gable")
        dim = [*((x, -y) for x, y in side), *((x * 0.45, -y) for x, y in reversed(side))]
        parts = [
            _Part(paint or usual, [_mirrored(side)], [polygon(dim)] if is_shaded else [], True)
        ]
    elif name in _DETAILS:
        parts = [_Part(paint or _DETAILS[name][0], _DETAILS[name][1](*numbers), [], False)]
    else:
        parts, scale = _parts(name), numbers[0] if numbers else 1
    for part in parts:
        strokes, shaded = (
            [stroke for x in spots for stroke in transformed(each, placed(x, 0, scale))]
            for each in (part.strokes, part.shaded)
        )
        yield part._replace(strokes=strokes, shaded=shaded)


def drawn(building: str, place: Transform, finish: Finish, pen: float) -> list[Shape]:
    """Draw a building in its place, with lines as wide as `pen`."""
    pen /= math.hypot(*place[:2])
    pale, dark = finish.pale or finish.wall, finish.window or finish.line or finish.roof
    fills = {
        **{"wall": finish.wall, "roof": finish.roof, "flag": finish.roof, "dark": finish.window},
        **{"gold": finish.gold or finish.roof, "leaf": finish.leaf or finish.roof},
        **{"pale": pale, "face": pale, "trunk": dark, "beam": None},
    }
    shades = dict(zip(("wall", "roof"), finish.shade or (), strict=False))
    shapes: list[Shape] = []
    for part in _parts(building):
        fill, line = fills[part.paint], finish.line if part.is_solid else None
        if part.paint in ("beam", "face", "flag"):
            shapes.append(Path(part.strokes, Paint(fill, dark, max(pen, 1.3), round=True)))
        elif fill:
            shapes.append(Path(part.strokes, Paint(fill, line, pen, round=True)))
        if part.shaded and part.paint in shades:
            shapes.append(Path(part.shaded, Paint(shades[part.paint])))
    return [Group(shapes, place)]
