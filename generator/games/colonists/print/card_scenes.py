"""The small engraved scene behind each element on a resource card."""

import math
from random import Random

from generator.artwork.ornaments import diamond
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import ellipse, polygon, polyline, smooth, transformed
from generator.drawing.scene import Circle, Paint, Path, Rect, Shape, Stroke
from generator.games.colonists.print.card_patterns import PATTERNS, strewn
from generator.games.colonists.print.element_emblems import NEUTRAL_COLOURS, emblem_for
from generator.games.colonists.print.element_signs import SIGNS


def scene(element: str, box: Box, focus: Point, colour: str) -> list[Shape]:
    """Draw an element's scene. It covers `box`, and may run past it."""
    emblem = emblem_for(element)
    if emblem and emblem.scene == "strewn":
        return strewn(SIGNS[emblem.sign], box, colour)
    name = emblem.scene if emblem else NEUTRAL_COLOURS.get(colour, "rings")
    return _SCENES[name](box, focus, colour)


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


def _shoal(box: Box, focus: Point, colour: str) -> list[Shape]:
    spots = ((0.17, 0.09), (0.8, 0.12), (0.07, 0.62), (0.92, 0.66), (0.3, 0.75), (0.68, 0.76))
    return [
        *_waves(box, focus, colour),
        *(
            SIGNS["fish"].drawn((box.x + x * box.width, box.y + y * box.height), 3.8, WHITE, 12)
            for x, y in spots
        ),
    ]


def _hill(box: Box, share: float, rise: float, phase: float) -> list[Point]:
    return _wave(box.grown(4, 0), box.y + box.height * share, rise, 34, phase)


def _forest(box: Box, _focus: Point, colour: str) -> list[Shape]:
    chance, mist = Random("wood"), "#eef3d9"
    shapes: list[Shape] = [Rect(box, Paint(mist))]
    for row in range(5):
        y, size = box.y + box.height * (0.18 + 0.18 * row), 6 + 1.3 * row
        tint = mix(mist, colour, 0.24 + 0.17 * row)
        shapes.append(Rect(Box(box.x, y + size * 0.04, box.width, box.height), Paint(tint)))
        for n in range(int(box.width / size * 1.7) + 2):
            at = box.x + (n - row % 2 / 2) * size / 1.7, y - 1.8 * chance.random()
            shapes.append(
                Path(transformed(SIGNS["wood"].parts[0][:1], placed(*at, size / 100)), Paint(tint))
            )
    return shapes


def _pasture(box: Box, _focus: Point, colour: str) -> list[Shape]:
    shapes: list[Shape] = [Rect(box, Paint("#dcecf0"))]
    for x, y in ((0.14, 0.1), (0.84, 0.15)):
        x, y = box.x + x * box.width, box.y + y * box.height
        puffs = ((-1.7, 0.3, 1.1), (0, -0.2, 1.6), (1.8, 0.3, 1.1))
        shapes += [Circle((x + dx, y + dy), radius, Paint(WHITE)) for dx, dy, radius in puffs]
    for row in range(5):
        tint = mix("#f1f3c8", colour, 0.3 + 0.16 * row)
        line = smooth(_hill(box, 0.32 + 0.14 * row, 1.9, row * 2.4))
        shapes.append(Path([_below(line, box)], Paint(tint, mix(tint, WHITE, 0.5), 0.2)))
    for x, y in ((0.1, 0.66), (0.89, 0.71)):
        at = box.x + x * box.width, box.y + y * box.height
        shapes.append(SIGNS["wool"].drawn(at, 3.2, WHITE))
    return shapes


def _field(box: Box, _focus: Point, colour: str) -> list[Shape]:
    chance, sky = Random("wheat"), "#fdf4d7"
    shapes: list[Shape] = [Rect(box, Paint(sky))]
    for row in range(4):
        tint = mix(sky, colour, 0.3 + 0.2 * row)
        line = smooth(_hill(box, 0.14 + 0.17 * row, 1.2, row * 2.1))
        shapes.append(Path([_below(line, box)], Paint(tint, mix(tint, WHITE, 0.6), 0.2)))
    ripe = mix(colour, "#6b4410", 0.45)
    for share in (0.72, 0.92):
        for n in range(int(box.width / 3.6) + 2):
            at = box.x + 3.6 * n - 2 * share, box.y + box.height * share - 2 * chance.random()
            shapes.append(SIGNS["wheat"].drawn(at, 6, ripe, -10))
    return shapes


def _ridges(box: Box, colour: str, sky: str, light: str) -> list[Shape]:
    """Draw rows of peaks, each lit from the left."""
    chance = Random("peaks")
    shapes: list[Shape] = [Rect(box, Paint(sky))]
    for row in range(4):
        tint = mix(sky, colour, 0.35 + 0.2 * row)
        # From the right, so that each peak's shade lies over the next one's light.
        for n in reversed(range(int(box.width / 17) + 2)):
            x = box.x + 17 * n + 3 - 8 * (row % 2) + 3 * chance.random()
            y = box.y + box.height * (0.04 + 0.22 * row) + 4 * chance.random()
            foot = y + 24
            peak = polygon([(x, y), (x + 20, foot), (x - 20, foot)])
            face = polygon(
                [(x, y), (x - 0.9, y + 3), (x + 0.6, y + 5), (x - 2, y + 10), (x - 8.3, y + 10)]
            )
            shapes += [Path([peak], Paint(tint)), Path([face], Paint(mix(tint, light, 0.5)))]
    return shapes


def _crags(box: Box, _focus: Point, colour: str) -> list[Shape]:
    return _ridges(box, colour, "#efe6dc", "#efe6dc")


def _snow(box: Box, _focus: Point, colour: str) -> list[Shape]:
    chance = Random("snow")
    flakes = [
        Circle(
            (box.x + chance.random() * box.width, box.y + chance.random() * box.height),
            0.15 + 0.2 * chance.random(),
            Paint(WHITE),
        )
        for _ in range(60)
    ]
    return [*_ridges(box, mix(colour, WHITE, 0.35), mix(colour, "#1d4a73", 0.5), WHITE), *flakes]


def _forge(box: Box, focus: Point, colour: str) -> list[Shape]:
    chance, ember, hearth = Random("iron"), "#f08a2c", (box.centre[0], box.bottom + 4)
    glow = [
        Circle(hearth, 27 - 3.2 * n, Paint(mix(colour, ember, 0.1 + 0.13 * n))) for n in range(7)
    ]
    sparks = []
    for angle in range(0, 360, 10):
        start = 10.5 + 7 * chance.random()
        ends = start, start + 0.6 + 2.4 * chance.random()
        sparks.append(polyline(polar(focus, reach, angle) for reach in ends))
    return [
        Rect(box, Paint(colour)),
        *glow,
        Path(sparks, Paint(stroke="#ffd98a", width=0.25, round=True)),
    ]


_SCENES = {
    "winds": _winds,
    "strata": _strata,
    "stars": _stars,
    "blaze": _blaze,
    "waves": _waves,
    "shoal": _shoal,
    "forest": _forest,
    "pasture": _pasture,
    "field": _field,
    "crags": _crags,
    "snow": _snow,
    "forge": _forge,
    **PATTERNS,
}
