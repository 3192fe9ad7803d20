"""Peaks, craters and whole scenes in the "contours" style: lit lines on a dark ground."""

from collections.abc import Sequence
from random import Random

from generator.drawing.colours import lightness, mix
from generator.drawing.geometry import Point, polar
from generator.drawing.paths import ellipse, polyline, smooth
from generator.drawing.scene import Circle, Group, Paint, Path, Rect, Shape


def summit(centre: Point, radius: float, ground: str, ink: str, chance: Random) -> list[Shape]:
    """Draw contours that close in on a peak, and brighten as they do."""
    swell = [0.16 * chance.random() for _ in range(9)]
    count = max(2, min(9, round(radius / 1.3)))
    shapes: list[Shape] = []
    for level in range(count):
        share = level / count
        ring = [polar(centre, radius * (1 - share) * (1 - s), n * 40) for n, s in enumerate(swell)]
        paint = Paint(
            mix(ground, ink, 0.03 + 0.2 * share), mix(ground, ink, 0.4 + 0.5 * share), 0.16
        )
        shapes.append(Path([smooth(ring, closed=True)], paint))
    return [*shapes, Circle(centre, min(0.4, radius / 8), Paint(ink))]


def hollow(centre: Point, radius: float, ground: str, ink: str) -> list[Shape]:
    """Draw a rim with ticks that point down into it."""
    ticks = [
        polyline(polar(centre, radius * share, angle) for share in (1, 0.76))
        for angle in range(0, 360, 20)
    ]
    pen = Paint(stroke=mix(ground, ink, 0.6), width=0.16)
    return [Path([ellipse(centre, radius), ellipse(centre, radius * 0.45), *ticks], pen)]


def in_lines(shapes: Sequence[Shape], ground: str, ink: str) -> list[Shape]:
    """Return the shapes outlined in `ink`, and only faintly filled with it."""

    def repainted(paint: Paint) -> Paint:
        if paint.fill is None:
            return paint._replace(stroke=mix(ground, ink, min(0.8, 0.3 + paint.width * 0.6)))
        fill = mix(ground, ink, 0.04 + 0.24 * (1 - lightness(paint.fill)))
        return Paint(fill, mix(ground, ink, 0.6), 0.15, round=True)

    redrawn: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group):
            redrawn.append(shape._replace(shapes=in_lines(shape.shapes, ground, ink)))
        elif isinstance(shape, Path | Rect | Circle):
            redrawn.append(shape._replace(paint=repainted(shape.paint)))
    return redrawn
