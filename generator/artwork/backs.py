"""The backs of cards and other flat pieces.

A back looks the same upside down, and its pattern repeats at the edges, so that neither the way
up nor a crooked cut gives a piece away.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from random import Random

from generator.artwork.chart_ornaments import sparkle
from generator.artwork.frames import panel
from generator.artwork.ornaments import capitals, diamond
from generator.artwork.own_art import background_art, framed, ground_for
from generator.artwork.theme import Theme
from generator.drawing.colours import LEAST, WHITE, contrast, mix
from generator.drawing.geometry import Box, Point, between, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline, rounded
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape, Stroke, Symbol, Use
from generator.drawing.typesetting import in_box
from generator.press.imposition import BLEED, Side

_RING, _SUNBURST = 6.4, 16.0
_WAVE, _WAVES_APART, _CREST = 6.4, 1.6, 2.1


def patterned(box: Box, ground: str, middle: Sequence[Shape], theme: Theme) -> Side:
    """Draw a back with the theme's pattern all over, and `middle` on top of it."""

    def side(colour: str, pattern: list[Shape]) -> Side:
        all_over = Group(pattern, clip=[rounded(box.grown(BLEED))])
        art = Use(Symbol([all_over, *middle], box.grown(BLEED)))
        return Side([art], colour, "back", is_pattern=True)

    full = side(*_pattern(box, ground, theme))
    if theme.low_ink:
        return full
    return replace(full, on_white=side(WHITE, _on_white(box, ground, theme)))


def own_back(slot: str, box: Box, ground: str, theme: Theme) -> Side | None:
    """Draw a back from the pack's picture, if it has one. A cut-out goes on the usual pattern."""
    if not (art := background_art(theme, slot, "back")):
        return None
    if art.opaque:
        return Side(framed(art, box), art.edge_colour, "back")
    label = box.grown(-min(box[2:]) * 0.16)
    middle = [
        *panel(label, ground_for(art, theme), theme.colours.gold, theme),
        art.fitted(label.grown(-3.5)),
    ]
    return patterned(box, ground, middle, theme)


def plain_back(box: Box, ground: str, emblem: Sequence[Shape], radius: float, theme: Theme) -> Side:
    """Draw a back with only an emblem on a disc."""
    halo = Circle(box.centre, radius + 2, Paint(theme.colours.paper, theme.colours.gold, 0.6))
    return patterned(box, ground, [halo, *emblem], theme)


def titled_back(title: str, box: Box, ground: str, emblem: Sequence[Shape], theme: Theme) -> Side:
    """Draw an upright card's back: the title at each end of a label, with the emblem between."""
    label = Box.around(box.centre, box.width * 0.68, box.height * 0.62)
    room = Box(label.x + 3, label.y + 2.5, label.width - 6, label.height / 2 - 12)
    words = in_box(capitals(title, theme), room, theme.text_style("bold", 13, spacing=0.1))
    middle = [
        *panel(label, theme.colours.paper, theme.colours.gold, theme),
        *emblem,
        *two_way([words], box),
    ]
    return patterned(box, ground, middle, theme)


def two_way(shapes: Sequence[Shape], box: Box) -> list[Shape]:
    """Return `shapes`, and the same turned half round about the middle of `box`."""
    return [*shapes, Group(shapes, placed(box.x + box.right, box.y + box.bottom, angle=180))]


def _pattern(box: Box, colour: str, theme: Theme) -> tuple[str, list[Shape]]:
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
    return ground, _PATTERNS[kind](box, ground, thread)


def _on_white(box: Box, colour: str, theme: Theme) -> list[Shape]:
    """Draw the theme's pattern over waves, too fine and busy for the front to be read through."""
    thread = mix(colour, "#000000", 0.35) if contrast(colour, WHITE) < LEAST else colour
    waves = Path(_waves(box), Paint(stroke=mix(WHITE, thread, 0.3), width=0.26))
    # Bleeds overlap, and a screen shows fine lines darker where they are drawn twice.
    blank = Rect(box.grown(BLEED), Paint(WHITE))
    return [blank, waves, *_PATTERNS[theme.style.backs](box, WHITE, mix(WHITE, thread, 0.55))]


def _waves(box: Box) -> list[Stroke]:
    """Make two sets of wavy lines that cross, with whole waves and lines to a piece."""
    halves, rows = 2 * max(1, round(box.width / _WAVE)), max(1, round(box.height / _WAVES_APART))
    half, apart = box.width / halves, box.height / rows
    beyond, above = 2 * math.ceil(BLEED / half / 2), math.ceil(BLEED / apart) + 2
    strokes = []
    for row, way in product(range(-above, rows + above + 1), (1, -1)):
        y, curves = box.y + row * apart, []
        for step in range(-beyond, halves + beyond):
            x, crest = box.x + step * half, y + way * (-1) ** step * _CREST
            curves.append((x + half * 0.36, crest, x + half * 0.64, crest, x + half, y))
        strokes.append(Stroke((box.x - beyond * half, y), curves))
    return strokes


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


_PATTERNS = {"rings": _rings, "sunbursts": _sunbursts, "stars": _stars}
