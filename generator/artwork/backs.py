"""The backs of cards and other flat pieces.

A back looks the same upside down, and its pattern repeats at the edges, so that neither the way
up nor a crooked cut gives a piece away.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise, product
from random import Random

from generator.artwork.chart_ornaments import sparkle
from generator.artwork.frames import panel
from generator.artwork.ornaments import capitals, diamond
from generator.artwork.own_art import background_art, framed, ground_for
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, legible, mix
from generator.drawing.geometry import Box, Point, between, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline, rounded
from generator.drawing.scene import (
    Circle,
    Group,
    Paint,
    Path,
    Rect,
    Shape,
    Step,
    Stroke,
    Symbol,
    Use,
)
from generator.drawing.typesetting import in_box
from generator.press.imposition import BLEED, Side

_RING, _SUNBURST = 6.4, 16.0
_WAVE, _WAVES_APART, _CREST, _THREAD = 6.4, 1.6, 2.1, 0.3

Emblem = Callable[[Theme], Sequence[Shape]]
"""Draws what is in the middle of a back, in the inks that it is given."""


def patterned(
    box: Box, ground: str, label: Box | float | None, emblem: Emblem, theme: Theme
) -> Side:
    """Draw the theme's pattern all over, and an emblem on a `label`: a panel, or a disc's radius.

    The same back on white has waves too, fine and busy enough that the front cannot be read through
    it. They cross the label, which would otherwise be a window.
    """
    whole = box.grown(BLEED)

    def side(colour: str, under: list[Shape], over: Sequence[Shape]) -> Side:
        art = Use(Symbol([Group(under, clip=[rounded(whole)]), *over], whole))
        return Side([art], colour, "back", is_pattern=True)

    def plate(fill: str, line: str) -> list[Shape]:
        if isinstance(label, Box):
            return panel(label, fill, line, theme)
        return [Circle(box.centre, label, Paint(fill, line, 0.6))] if label else []

    def pattern(shade: float) -> list[Shape]:
        return _PATTERNS[theme.style.backs](box, WHITE, mix(WHITE, thread, shade))

    thread = legible(ground, WHITE, least=8)
    # Bleeds overlap, and a screen shows fine lines darker where they are drawn twice.
    blank = Rect(whole, Paint(WHITE))
    if theme.low_ink:
        pale = [*plate(WHITE, mix(WHITE, thread, 0.3)), *emblem(theme.faded())]
        return side(WHITE, [blank, *pattern(0.24)], pale)
    middle = [*plate(theme.colours.paper, theme.colours.gold), *emblem(theme)]
    full, waves = side(*_pattern(box, ground, theme), middle), _waves(box, mix(WHITE, thread, 0.44))
    under = [blank, waves, *pattern(0.62), *plate(WHITE, thread)]
    if isinstance(label, Box):
        under.append(Group([waves], clip=[rounded(label.grown(-2.2), 2.5)]))
    elif label:
        under.append(Group([waves], clip=[ellipse(box.centre, label - 0.6)]))
    return full._replace(on_white=side(WHITE, under, emblem(theme.on_white)))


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
    return patterned(box, ground, None, lambda _: middle, theme)


def titled_back(title: str, box: Box, ground: str, emblem: Emblem, theme: Theme) -> Side:
    """Draw an upright card's back: the title at each end of a label, with the emblem between."""
    label = Box.around(box.centre, box.width * 0.68, box.height * 0.62)
    room = Box(label.x + 3, label.y + 2.5, label.width - 6, label.height / 2 - 12)

    def titled(inks: Theme) -> list[Shape]:
        words = in_box(capitals(title, inks), room, inks.text_style("bold", 13, spacing=0.1))
        return [*emblem(inks), *two_way([words], box)]

    return patterned(box, ground, label, titled, theme)


def two_way(shapes: Sequence[Shape], box: Box) -> list[Shape]:
    """Return `shapes`, and the same turned half round about the middle of `box`."""
    return [*shapes, Group(shapes, placed(box.x + box.right, box.y + box.bottom, angle=180))]


def _pattern(box: Box, colour: str, theme: Theme) -> tuple[str, list[Shape]]:
    """Return a ground made from `colour`, and the theme's pattern over `box` and its bleed."""
    colours, kind = theme.colours, theme.style.backs
    if kind == "stars":
        ground, thread = mix("#05062e", colour, 0.13), mix(colour, WHITE, 0.55)
    elif kind == "sunbursts":
        ground, thread = colour, colours.gold
    else:
        ground, thread = colour, mix(colour, colours.gold, 0.7)
    return ground, _PATTERNS[kind](box, ground, thread)


def _waves(box: Box, colour: str) -> Shape:
    """Draw two sets of wavy lines that cross, with whole waves and lines to a piece.

    They are filled, since a screen widens a fine stroke to a pixel and shows a dark sheet.
    """
    halves, rows = 2 * max(1, round(box.width / _WAVE)), max(1, round(box.height / _WAVES_APART))
    half, apart = box.width / halves, box.height / rows
    beyond, above = 2 * math.ceil(BLEED / half / 2), math.ceil(BLEED / apart) + 2
    steps = range(-beyond, halves + beyond)

    def ribbon(way: int) -> Path:
        top, bottom = -_THREAD / 2, _THREAD / 2
        there: list[Step] = []
        back: list[Step] = []
        for step in steps:
            x, crest = box.x + step * half, way * (-1) ** step * _CREST
            near, far = x + half * 0.36, x + half * 0.64
            there.append((near, crest + top, far, crest + top, x + half, top))
            back.append((far, crest + bottom, near, crest + bottom, x, bottom))
        start, end = box.x + steps.start * half, box.x + steps.stop * half
        outline = Stroke((start, top), [*there, (end, bottom), *reversed(back)], closed=True)
        return Path([outline], Paint(colour))

    reach = Box(box.x + steps.start * half, -_CREST, len(steps) * half, 2 * _CREST)
    pair = Symbol([ribbon(1), ribbon(-1)], reach)
    lines = [Use(pair, placed(0, box.y + row * apart)) for row in range(-above, rows + above + 1)]
    return Use(Symbol(lines, box.grown(BLEED + 2 * _WAVE)))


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

    def rings(centres: list[Point], size: float, colour: str, width: float) -> list[Shape]:
        rx, ry = across * size, down * size
        if ground != WHITE:
            return [Path([ellipse(at, rx, ry) for at in centres], Paint(None, colour, width))]
        # Filled, as the waves are.
        xs, ys = (sorted(set(each)) for each in zip(*centres, strict=True))
        edges = (width / 2, -width / 2)
        row = [Path([ellipse((x, 0), rx + e, ry + e) for e in edges], Paint(colour)) for x in xs]
        symbol = Symbol(row, Box(xs[0], 0, xs[-1] - xs[0], 0).grown(max(across, down)))
        return [Use(symbol, placed(0, y)) for y in ys]

    return [
        Path([diamond(at, across * 0.2, down * 0.2) for at in nodes], Paint(thread)),
        Path([diamond(at, across * 0.09, down * 0.09) for at in nodes], Paint(ground)),
        *rings(middles, 0.5, mix(ground, thread, 0.45), 0.14),
        *rings(nodes, 0.707, thread, 0.2),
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
