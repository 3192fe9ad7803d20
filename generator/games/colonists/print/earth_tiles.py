"""Earth's six kinds of country, in flat colour: one for each number of tile."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from generator.artwork.flat_relief import fir, peak, round_tree
from generator.artwork.theme import Palette
from generator.drawing.colours import BLACK, mix
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline, rounded, smooth
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape

_LEAF, _STRAW, _ROOF = "#24704a", "#f3c64e", "#cc4a2c"


def earth_ground(number: int, colours: Palette) -> str:
    """Return the colour under a tile's scenery."""
    return (
        mix(colours.ice, colours.shallows, 0.6),
        mix(colours.upland, _STRAW, 0.4),
        colours.sea,
        mix(colours.land, colours.ice, 0.2),
        mix(colours.land, _LEAF, 0.45),
        colours.highland,
    )[number]


def earth_scenery(number: int, plots: Sequence[Point], colours: Palette) -> list[Shape]:
    """Draw mountains, fields, a lake, meadows, forest or hills on each plot."""
    chance, ground = Random(number), earth_ground(number, colours)
    return [
        Group(
            list(_COUNTRY[number](index, ground, colours, chance)),
            placed(*plot),
            [rounded(Box.around((0, 0), 34.3, 34.3))],
        )
        for index, plot in enumerate(plots)
    ]


def _slope(y: float, rise: float, colour: str) -> Shape:
    line = smooth([(-20, y + rise), (-7, y - rise), (7, y + rise), (20, y - rise)])
    return Path(
        [line._replace(steps=[*line.steps, (20, 20), (-20, 20)], closed=True)], Paint(colour)
    )


def _house(foot: Point, colours: Palette) -> list[Shape]:
    x, y = foot
    return [
        Rect(Box(x - 2.6, y - 2.6, 5.2, 2.6), Paint(colours.ice)),
        Path(
            [polygon([(x - 3.1, y - 2.6), (x - 2, y - 4.6), (x + 2, y - 4.6), (x + 3.1, y - 2.6)])],
            Paint(_ROOF),
        ),
        Path(
            [rounded(Box(x + dx, y - 1.9, 0.9, tall)) for dx, tall in ((-1.7, 1.9), (0.6, 0.9))],
            Paint(colours.sepia),
        ),
    ]


def _mountains(index: int, ground: str, colours: Palette, chance: Random) -> Iterator[Shape]:
    rock, way = mix(colours.sepia, colours.sea, 0.45), 1 if index % 2 else -1
    yield from peak((-7 * way, 5), 11 + 2 * chance.random(), mix(rock, ground, 0.4), colours)
    yield from peak((3 * way, 8), 16 + 2 * chance.random(), rock, colours)
    yield _slope(7.6, way, colours.ice)
    for x, y in ((-9, 11), (-5.8, 12), (7, 11.6)):
        yield from fir((x * way, y), 5, _LEAF)


def _fields(index: int, ground: str, colours: Palette, chance: Random) -> Iterator[Shape]:
    way = 1 if index % 2 else -1
    yield _slope(-7, way * 1.5, mix(ground, colours.ice, 0.4))
    yield _slope(-1, 0, mix(ground, colours.highland, 0.75))
    furrows = [
        polygon([(n * 2.6, -1), (n * 2.6 + 1.3, -1), (n * 7 + 3.5, 18), (n * 7, 18)])
        for n in range(-7, 7)
    ]
    yield Path(furrows, Paint(ground))
    if index % 2 == 0:
        yield from _house((3 * way, -1), colours)
    for x in (-4, -8.5) if index % 2 == 0 else (-4, 1, 6):
        yield from round_tree((x * way, -1), 5 + 2 * chance.random(), mix(_LEAF, ground, 0.2))


def _lake(index: int, ground: str, colours: Palette, chance: Random) -> Iterator[Shape]:
    crests = [
        smooth([(x + n * 1.3, y + 0.35 * (-1) ** n) for n in range(6)])
        for x, y in ((-12, -10), (4, -11.5), (-11, 10.5), (5, 10))
    ]
    yield Path(crests, Paint(stroke=colours.shallows, width=0.45, round=True))
    if index % 2:
        yield Path([ellipse((0, 5), 9, 1.5)], Paint(mix(ground, colours.shallows, 0.45)))
        yield Path([polygon([(-6, 2.8), (6.5, 2.8), (4, 5), (-4.5, 5)])], Paint(_ROOF))
        sails = [[(0, -9), (0, 2), (-5.5, 2)], [(0.7, -7), (5.6, 2), (0.7, 2)]]
        yield Path(list(map(polygon, sails)), Paint(colours.ice))
        return
    swell = [0.8 + 0.25 * chance.random() for _ in range(8)]
    shores = (mix(ground, colours.shallows, 0.45), colours.shallows, colours.land)
    for radius, fill in zip((11, 9, 7), shores, strict=True):
        ring = [polar((0, 0), radius * share, n * 45) for n, share in enumerate(swell)]
        yield Path([smooth([(x, y * 0.72) for x, y in ring], closed=True)], Paint(fill))
    for at in ((-1.6, 0.6), (1.8, 1.8)):
        yield from fir(at, 6, _LEAF)


def _meadows(index: int, ground: str, colours: Palette, chance: Random) -> Iterator[Shape]:
    way = 1 if index % 2 else -1
    yield _slope(-5, 1.6 * way, mix(ground, _LEAF, 0.1))
    yield _slope(5, -1.6 * way, mix(ground, _LEAF, 0.22))
    yield from round_tree((4 * way, -3), 8, mix(_LEAF, ground, 0.2))
    for across, down in ((-6, -1), (-2, 7), (6, 4)):
        x, y = across * way + chance.random(), down + chance.random()
        legs = [polyline([(x + dx, y), (x + dx, y + 2)]) for dx in (-1, 1)]
        yield Path(legs, Paint(stroke=colours.sepia, width=0.4))
        yield Path([ellipse((x, y), 2.1, 1.35)], Paint(colours.ice))
        yield Path([ellipse((x + 2.1 * way, y - 0.5), 0.8, 0.6)], Paint(colours.sepia))


def _forest(index: int, ground: str, colours: Palette, chance: Random) -> Iterator[Shape]:
    for row in range(4):
        green = mix(mix(ground, _LEAF, 0.6 + 0.13 * row), BLACK, 0.04 * row)
        for column in range(4 - row % 2):
            x = -9 + 6 * column + 3 * (row % 2) + chance.random() - 0.5
            yield from fir((x, -4.5 + 5.4 * row + chance.random()), 7 + 2 * chance.random(), green)


def _hills(index: int, ground: str, colours: Palette, chance: Random) -> Iterator[Shape]:
    way = 1 if index % 2 else -1
    yield Rect(Box(-18, -18, 36, 21), Paint(mix(ground, _STRAW, 0.45)))
    yield Circle((5 * way, -6), 3.6, Paint(mix(_STRAW, colours.ice, 0.6)))
    for row in range(3):
        yield _slope(-3 + 5.5 * row, 2.6 * way * (-1) ** row, mix(ground, _ROOF, 0.12 + 0.2 * row))
    for n in range(3):
        tall = 2.4 + chance.random()
        at = (-9 + 2.6 * n) * way, 3.5 - tall + 0.3 * n
        yield Path([ellipse(at, 0.9, tall)], Paint(mix(_LEAF, BLACK, 0.15)))


_COUNTRY: tuple[Callable[[int, str, Palette, Random], Iterator[Shape]], ...] = (
    _mountains,
    _fields,
    _lake,
    _meadows,
    _forest,
    _hills,
)
