"""Mars's six kinds of ground, in flat colour or in contour lines."""

from collections.abc import Iterator, Sequence
from random import Random

from generator.artwork import contour_relief, flat_relief
from generator.artwork.chart_ornaments import glowing, sparkle
from generator.artwork.relief import crescent
from generator.artwork.theme import Palette
from generator.drawing.colours import mix
from generator.drawing.geometry import Point, polar
from generator.drawing.paths import polygon, polyline, smooth
from generator.drawing.scene import Paint, Path, Shape, Stroke


def _shore(centre: Point, radius: float, swell: Sequence[float]) -> list[Stroke]:
    return [smooth([polar(centre, radius * s, n * 45) for n, s in enumerate(swell)], closed=True)]


def flat_plot(
    number: int, plot: Point, ground: str, colours: Palette, chance: Random
) -> Iterator[Shape]:
    """Draw ice, dunes, an island, a crater, peaks or a volcano, in flat colour."""
    x, y = plot
    if number in (0, 2):
        swell = [0.75 + 0.3 * chance.random() for _ in range(8)]
        top = colours.land if number else colours.ice
        fills = mix(ground, colours.shallows, 0.45), colours.shallows, top
        for radius, fill in zip((11, 8.5, 6), fills, strict=True):
            yield Path(_shore(plot, radius, swell), Paint(fill))
    elif number == 1:
        spots = ((-5, -4), (5, -2), (-3, 4), (4, 9))
        dunes = [crescent((x + dx, y + dy), 4.4, 0.5, 270) for dx, dy in spots]
        yield Path(dunes, Paint(mix(ground, colours.sepia, 0.3)))
    elif number == 3:
        yield from flat_relief.crater(plot, 6 + 3 * chance.random(), colours)
    elif number == 4:
        yield from flat_relief.peaks(
            [(x - 5, y), (x + 1, y - 3), (x + 5, y + 3)], 8, colours, chance
        )
    else:
        yield from flat_relief.volcano(plot, 9.5, colours)


def contour_plot(
    number: int, plot: Point, ground: str, colours: Palette, chance: Random
) -> Iterator[Shape]:
    """Draw the same six in lit lines."""
    x, y = plot
    if number == 0:
        for radius, share in ((11, 0.25), (8, 0.45), (5, 0.7)):
            crystal = polygon(polar(plot, radius, 30 + 60 * n) for n in range(6))
            ink = mix(ground, colours.ink, share)
            yield Path([crystal], Paint(mix(ground, ink, 0.22), ink, 0.2))
        yield Path([sparkle(plot, 3)], Paint(colours.ink))
    elif number == 1:
        for row in range(-4, 5):
            reach = 5 - row * row // 7
            crest = [
                (x + 2.2 * n, y + row * 2.3 + (0, 0.9, 0, -0.9)[n % 4])
                for n in range(-reach, reach + 1)
            ]
            ink = mix(ground, colours.accent, 0.75 - 0.11 * abs(row))
            yield Path([smooth(crest)], Paint(stroke=ink, width=0.25, round=True))
    elif number == 2:
        swell = [0.72 + 0.35 * chance.random() for _ in range(8)]
        for radius, share in ((11, 0.3), (9, 0.5)):
            pen = Paint(stroke=mix(ground, colours.shore, share), width=0.18, dash=(1.2, 0.9))
            yield Path(_shore(plot, radius, swell), pen)
        yield Path(_shore(plot, 6.5, swell), Paint(colours.land))
        yield from glowing(_shore(plot, 6.5, swell), colours.shore, ground, 0.3, 1.8)
    elif number == 3:
        angle = 360 * chance.random()
        for away, turn, size in ((3, 0, 7), (8.5, 150, 2.8), (9, 215, 1.7)):
            at = polar(plot, away, angle + turn)
            yield from contour_relief.hollow(at, size, ground, colours.ink)
    elif number == 4:
        skyline = [(x + 3 * n, y + 2 - (3 + 6 * chance.random()) * (n % 2)) for n in range(-4, 5)]
        for row in range(4):
            line = [
                (across, y + (down - y) * (1 - row * 0.25) + row * 2.2) for across, down in skyline
            ]
            ink = mix(ground, colours.sepia, 1 - 0.22 * row)
            yield from glowing([polyline(line)], ink, ground, 0.25, 0.9)
    else:
        yield from contour_relief.summit(plot, 11.5, ground, colours.accent, chance)
