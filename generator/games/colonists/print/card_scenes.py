"""The small engraved scene behind each element on a resource card."""

import math
from random import Random

from generator.artwork.ornaments import diamond
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Box, Point, polar
from generator.drawing.paths import ellipse, polygon, polyline, smooth
from generator.drawing.scene import Paint, Path, Rect, Shape, Stroke
from generator.source.names import fold_name


def scene(element: str, box: Box, focus: Point, colour: str) -> list[Shape]:
    """Draw an element's scene. It covers `box`, and may run past it."""
    draw = {"air": _winds, "earth": _strata, "ether": _stars, "fire": _blaze, "water": _waves}
    return draw.get(fold_name(element), _rings)(box, focus, colour)


def _wave(box: Box, y: float, rise: float, length: float, phase: float) -> list[Point]:
    xs = (box.x - 2 + n * length / 4 for n in range(int((box.width + 4) * 4 / length) + 2))
    return [(x, y + rise * math.sin(x / length * 2 * math.pi + phase)) for x in xs]


def _below(line: Stroke, box: Box) -> Stroke:
    return Stroke(
        line.start,
        [*line.steps, (box.right + 9, box.bottom + 2), (box.x - 2, box.bottom + 2)],
        True,
    )


def _winds(box: Box, _focus: Point, colour: str) -> list[Shape]:
    lines = [
        smooth(_wave(box, box.y + n * 1.5 - 3, 2.2, 30, n * 0.22))
        for n in range(int(box.height / 1.5) + 5)
    ]
    return [
        Rect(box, Paint(mix(WHITE, colour, 0.2))),
        Path(lines, Paint(stroke=mix(WHITE, colour, 0.48), width=0.16)),
        Path(lines[::4], Paint(stroke=WHITE, width=0.55, dash=(9, 3, 2, 4), round=True)),
    ]


def _strata(box: Box, _focus: Point, colour: str) -> list[Shape]:
    chance = Random("earth")
    shapes: list[Shape] = [Rect(box, Paint(mix("#fbf0d2", colour, 0.12)))]
    for layer in range(7):
        y, jag = box.y + box.height * (0.16 + 0.125 * layer), 4.5 / (1 + layer * 0.7)
        xs = range(-2, int(box.width) + 5, 3)
        line = polyline([(box.x + x, y + (chance.random() - 0.5) * jag) for x in xs])
        tint = mix("#fbf0d2", colour, 0.26 + 0.075 * layer + 0.07 * (layer % 2))
        shapes.append(Path([_below(line, box)], Paint(tint, mix(tint, colour, 0.7), 0.14)))
    return shapes


def _stars(box: Box, focus: Point, colour: str) -> list[Shape]:
    chance, night = Random("ether"), mix(colour, "#14102b", 0.35)
    spots = [
        (box.x + chance.random() * box.width, box.y + chance.random() * box.height)
        for _ in range(70)
    ]
    sparkles = [
        stroke for at in spots[:9] for stroke in (diamond(at, 1.1, 0.2), diamond(at, 0.2, 1.1))
    ]
    return [
        Rect(box, Paint(night)),
        Path(
            [ellipse(focus, radius) for radius in (11, 13.5, 17, 21.5)],
            Paint(stroke=mix(night, WHITE, 0.3), width=0.14),
        ),
        Path(
            [ellipse(at, 0.12 + 0.2 * chance.random()) for at in spots[9:]],
            Paint(mix(night, WHITE, 0.8)),
        ),
        *(Path([sparkle], Paint("#fdf3cf")) for sparkle in sparkles),
    ]


def _blaze(box: Box, focus: Point, colour: str) -> list[Shape]:
    glow = "#ffd873"
    rays = [
        polygon([focus, polar(focus, 40, a - 3.7), polar(focus, 40, a + 3.7)])
        for a in range(0, 360, 15)
    ]
    shapes: list[Shape] = [
        Rect(box, Paint(mix(glow, colour, 0.3))),
        Path(rays, Paint(mix(glow, colour, 0.08))),
    ]
    for row, share in enumerate((0.6, 0.85)):
        y, steps = box.bottom - 6 + row * 3, []
        for x in range(-6 + row * 2, int(box.width) + 6, 5):
            x0, tall = box.x + x, 6.5 + 2 * math.sin(x * 1.3)
            steps += [
                (x0 + 2, y, x0 + 3.2, y - tall / 2, x0 + 2, y - tall),
                (x0 + 5.5, y - tall * 0.6, x0 + 4, y, x0 + 5, y),
            ]
        shapes.append(
            Path([_below(Stroke((box.x - 8, y), steps), box)], Paint(mix(glow, colour, share)))
        )
    return shapes


def _waves(box: Box, _focus: Point, colour: str) -> list[Shape]:
    shapes: list[Shape] = [Rect(box, Paint(mix(WHITE, colour, 0.35)))]
    rows = int(box.height / 2.6) + 2
    for row in range(rows):
        y, start = box.y + row * 2.6, box.x - 6 - 3 * (row % 2)
        steps = [
            (x + 1, y + 2.4, x + 5, y + 2.4, x + 6, y)
            for x in (start + 6 * n for n in range(int(box.width / 6) + 3))
        ]
        tint = mix(WHITE, colour, 0.42 + 0.5 * row / rows)
        shapes.append(
            Path([_below(Stroke((start, y), steps), box)], Paint(tint, mix(tint, WHITE, 0.65), 0.2))
        )
    return shapes


def _rings(box: Box, focus: Point, colour: str) -> list[Shape]:
    rings = [ellipse(focus, 9 + 1.4 * n) for n in range(14)]
    return [
        Rect(box, Paint(mix(WHITE, colour, 0.3))),
        Path(rings, Paint(stroke=mix(WHITE, colour, 0.6), width=0.25)),
    ]
