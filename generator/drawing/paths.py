"""Ways to make the strokes of a path."""

import re
from collections.abc import Iterable, Sequence

from generator.drawing.geometry import Box, Point, Transform
from generator.drawing.scene import Step, Stroke

# How far along the tangents a cubic's controls lie to make a quarter circle.
_KAPPA = 0.5522847498


def polyline(points: Iterable[Point], closed: bool = False) -> Stroke:
    """Join points with straight lines."""
    start, *rest = points
    return Stroke(start, rest, closed)


def polygon(points: Iterable[Point]) -> Stroke:
    """Join points with straight lines, and close the shape."""
    return polyline(points, closed=True)


def smooth(points: Sequence[Point], closed: bool = False) -> Stroke:
    """Draw a Catmull-Rom curve through the points."""
    if closed:
        padded = [points[-1], *points, points[0], points[1]]
    else:
        padded = [points[0], *points, points[-1]]
    steps = [
        (
            a[0] + (b[0] - before[0]) / 6,
            a[1] + (b[1] - before[1]) / 6,
            b[0] - (after[0] - a[0]) / 6,
            b[1] - (after[1] - a[1]) / 6,
            *b,
        )
        for before, a, b, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
    return Stroke(points[0], steps, closed)


def rounded(box: Box, radius: float = 0, notched: bool = False) -> Stroke:
    """Outline a box with round corners, which if `notched` are bitten out as on a ticket."""
    if not radius:
        return polygon(box.corners)
    steps: list[Step] = []
    turns = (((0, 1), (1, 0)), ((-1, 0), (0, 1)), ((0, -1), (-1, 0)), ((1, 0), (0, -1)))
    for (x, y), (back, on) in zip(box.corners, turns, strict=True):
        start = x + back[0] * radius, y + back[1] * radius
        end = x + on[0] * radius, y + on[1] * radius
        pivot = (start[0] + end[0] - x, start[1] + end[1] - y) if notched else (x, y)
        controls = [p[i] + (pivot[i] - p[i]) * _KAPPA for p in (start, end) for i in (0, 1)]
        steps += [start, (*controls, *end)]
    return Stroke((steps[0][0], steps[0][1]), steps[1:], closed=True)


def ellipse(centre: Point, across: float, down: float | None = None) -> Stroke:
    """Outline an ellipse with these radii, or with one a circle."""
    (x, y), a, b = centre, across, across if down is None else down
    j, k = a * _KAPPA, b * _KAPPA
    steps = [
        (x + a, y + k, x + j, y + b, x, y + b),
        (x - j, y + b, x - a, y + k, x - a, y),
        (x - a, y - k, x - j, y - b, x, y - b),
        (x + j, y - b, x + a, y - k, x + a, y),
    ]
    return Stroke((x + a, y), steps, closed=True)


def from_svg_path(data: str) -> list[Stroke]:
    """Read SVG path data that uses only the absolute M, L, C and Z."""
    strokes = []
    for run in data.split("M")[1:]:
        start, *steps = (
            tuple(map(float, re.findall(r"-?[\d.]+", part))) for part in re.split("[LC]", run)
        )
        strokes.append(Stroke((start[0], start[1]), steps, "Z" in run))
    return strokes


def transformed(strokes: Iterable[Stroke], transform: Transform) -> list[Stroke]:
    """Return the strokes with every point transformed."""

    def moved(step: Step) -> Step:
        points = zip(step[::2], step[1::2], strict=True)
        return tuple(value for point in points for value in transform.apply(point))

    return [
        Stroke(transform.apply(stroke.start), [moved(step) for step in stroke.steps], stroke.closed)
        for stroke in strokes
    ]


def as_template(
    strokes: Iterable[Stroke], move: str, line: str, curve: str, close: str
) -> tuple[str, list[float]]:
    """Join the % format of each step's kind, and list the numbers, to be filled in at one go."""
    parts = []
    numbers: list[float] = []
    for start, steps, closed in strokes:
        parts.append(move)
        numbers += start
        for step in steps:
            parts.append(line if len(step) == 2 else curve)
            numbers += step
        if closed:
            parts.append(close)
    return "".join(parts), numbers
