"""Patterns for backs. Each repeats at a piece's edges, and is the same turned half round."""

from itertools import pairwise, product
from random import Random

from generator.artwork.chart_ornaments import sparkle
from generator.artwork.ornaments import diamond
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Box, Point, between, polar
from generator.drawing.paths import ellipse, polygon, polyline
from generator.drawing.scene import Paint, Path, Shape
from generator.press.imposition import BLEED

_RING, _SUNBURST = 6.4, 16.0


def pattern(box: Box, colour: str, theme: Theme) -> tuple[str, list[Shape]]:
    """Return a ground made from `colour`, and the theme's pattern over `box` and its bleed."""
    colours, kind = theme.colours, theme.style.backs
    if theme.low_ink:
        ground, thread = WHITE, mix(WHITE, colour, 0.4)
    elif kind == "stars":
        ground, thread = mix("#05062e", colour, 0.13), mix(colour, WHITE, 0.55)
    elif kind == "sunbursts":
        ground, thread = colour, colours.gold
    else:
        ground, thread = colour, mix(colour, colours.gold, 0.7)
    draw = {"rings": _rings, "sunbursts": _sunbursts, "stars": _stars}[kind]
    return ground, draw(box, ground, thread)


def _grid(box: Box, cell: float) -> tuple[list[Point], float, float]:
    """Return the corners and size of cells that fit `box` whole, so that neighbours match."""
    columns, rows = max(1, round(box.width / cell)), max(1, round(box.height / cell))
    across, down = box.width / columns, box.height / rows
    nodes = [
        (box.x + column * across, box.y + row * down)
        for column in range(-1, columns + 2)
        for row in range(-1, rows + 2)
    ]
    return nodes, across, down


def _rings(box: Box, ground: str, thread: str) -> list[Shape]:
    nodes, across, down = _grid(box, _RING)
    middles = [(x + across / 2, y + down / 2) for x, y in nodes]
    return [
        Path([diamond(at, across * 0.2, down * 0.2) for at in nodes], Paint(thread)),
        Path([diamond(at, across * 0.09, down * 0.09) for at in nodes], Paint(ground)),
        Path(
            [ellipse(at, across * 0.5, down * 0.5) for at in middles],
            Paint(stroke=mix(ground, thread, 0.45), width=0.14),
        ),
        Path(
            [ellipse(at, across * 0.707, down * 0.707) for at in nodes],
            Paint(stroke=thread, width=0.2),
        ),
    ]


def _sunbursts(box: Box, ground: str, thread: str) -> list[Shape]:
    nodes, across, down = _grid(box, _SUNBURST)
    middles = [(x + across / 2, y + down / 2) for x, y in nodes]
    beams = []
    for at in middles:
        corners = Box.around(at, across, down).corners
        for a, b in pairwise((*corners, corners[0])):
            beams += [
                polygon([at, between(a, b, n / 8), between(a, b, (n + 1) / 8)])
                for n in (0.5, 2.5, 4.5, 6.5)
            ]
    return [
        Path(beams, Paint(mix(ground, thread, 0.24))),
        Path([ellipse(at, 2.7) for at in middles], Paint(ground)),
        Path([ellipse(at, 1.9) for at in middles], Paint(thread)),
        Path([diamond(at, 2.4) for at in nodes], Paint(ground, thread, 0.3)),
    ]


def _stars(box: Box, ground: str, thread: str) -> list[Shape]:
    chance, (x, y), view = Random("stars"), box.centre, box.grown(BLEED + 12)

    def anywhere() -> Point:
        return (chance.random() - 0.5) * box.width, (chance.random() - 0.5) * box.height

    def copies(*figure: Point) -> list[list[Point]]:
        """Place a figure that is given about the middle, both ways up and on each neighbour."""
        placed = (
            [(x + way * dx + i * box.width, y + way * dy + j * box.height) for dx, dy in figure]
            for way, i, j in product((1, -1), (-1, 0, 1), (-1, 0, 1))
        )
        return [each for each in placed if any(map(view.holds, each))]

    figures = []
    # Round the edge, where the label leaves them in view.
    for across, down, heading in ((-0.3, -0.41, 0), (0.41, -0.36, 90), (0.4, 0.1, 90)):
        figure = [(across * box.width, down * box.height)]
        for turn in (-30, 35, -15, 40):
            figure.append(polar(figure[-1], 3.5 + 3 * chance.random(), heading + turn))
        figures += copies(*figure)
    dust = [at for _ in range(round(box.width * box.height / 34)) for (at,) in copies(anywhere())]
    bright = [at for _ in range(9) for (at,) in copies(anywhere())]
    return [
        Path([ellipse(at, 0.16) for at in dust], Paint(mix(ground, thread, 0.7))),
        Path(list(map(polyline, figures)), Paint(stroke=mix(ground, thread, 0.5), width=0.16)),
        Path([ellipse(at, 0.45) for figure in figures for at in figure], Paint(thread)),
        Path([sparkle(at, 1.4) for at in bright], Paint(thread)),
    ]
