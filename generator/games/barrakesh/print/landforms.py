"""The outlines of a pack's terrain, in millimetres, with the raggedness of real ground."""

import math
from collections.abc import Sequence
from random import Random

from generator.drawing.geometry import Box, Point
from generator.drawing.pictures import Picture
from generator.drawing.scene import Image, Shape
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import Feature
from generator.layout.projection import Projection

_MOST_HALVINGS = 5
# An outline that encloses a pole is closed this far beyond the map, out of sight.
_BEYOND_POLE = 30.0


def chance_for(feature: Feature) -> Random:
    """Seed chance from the feature itself, so that editing one leaves the others as they were."""
    return Random(f"{feature.kind}{feature.points[:2]}{feature.at}")


def ragged(
    points: Sequence[Point], step: float, roughness: float, chance: Random, beyond: Sequence[Point]
) -> list[Point]:
    """Halve a line until its steps are short, smoothing each new point and then jogging it aside.

    `beyond` holds the points before the first and after the last, which set the end slopes.
    """
    line = list(points)
    for _ in range(_MOST_HALVINGS):
        padded = [beyond[0], *line, beyond[1]]
        finer = [line[0]]
        for before, a, b, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
            if (span := math.dist(a, b)) > step:
                jog = (chance.random() - 0.5) * roughness * min(1, 6 / span)
                # Far neighbours would make the four-point rule overshoot.
                pull = (
                    1
                    / 16
                    * min(1, 3.5 * span / (math.dist(before, a) + math.dist(b, after) + 1e-9))
                )
                x, y = (
                    (a[i] + b[i]) / 2 + pull * (a[i] + b[i] - before[i] - after[i]) for i in (0, 1)
                )
                finer.append((x + jog * (a[1] - b[1]), y + jog * (b[0] - a[0])))
            finer.append(b)
        line = finer
    return line


def outlines(
    feature: Feature, projection: Projection, step: float, roughness: float = 0.55
) -> list[list[Point]]:
    """Return an area's outline, once for each place that it shows on the map."""
    ring = projection.chain([*feature.points, feature.points[0]])
    turn = ring[-1][0] - ring[0][0]
    beyond = (ring[-2][0] - turn, ring[-2][1]), (ring[1][0] + turn, ring[1][1])
    ring = ragged(ring, step, roughness, chance_for(feature), beyond)[:-1]
    if abs(turn) < 1:
        return copies(ring, projection)
    area = projection.area
    shore = [(x + lap * turn, y) for lap in range(-2, 3) for x, y in ring]
    shore = [point for point in shore if abs(point[0] - area.centre[0]) < area.width * 0.7]
    northern = sum(lat for lat, _ in feature.points) > 0
    pole = area.y - _BEYOND_POLE if northern else area.bottom + _BEYOND_POLE
    return [[*shore, (shore[-1][0], pole), (shore[0][0], pole)]] if shore else []


def courses(feature: Feature, projection: Projection, roughness: float) -> list[list[Point]]:
    """Return a line feature's course, once for each place that it shows on the map."""
    line = projection.chain(feature.points)
    line = ragged(line, 1.4, roughness, chance_for(feature), (line[0], line[-1]))
    return copies(line, projection)


def spots(feature: Feature, projection: Projection) -> list[tuple[Point, float]]:
    """Return a round feature's centre and radius, once for each place that it shows on the map."""
    assert feature.at is not None and feature.size is not None
    radius = min(feature.size * sum(projection.scale) / 2, projection.area.height / 2)
    return [(c[0], radius) for c in copies([projection.point(feature.at)], projection, radius)]


def copies(points: list[Point], projection: Projection, reach: float = 5) -> list[list[Point]]:
    """Return the points once for each place that they show: on a map that wraps, perhaps twice."""
    area = projection.area
    shifts = (0, -area.width, area.width) if projection.wraps else (0,)
    extent = Box.holding(points).grown(reach)
    return [
        [(x + shift, y) for x, y in points]
        for shift in shifts
        if extent.moved(shift, 0).meets(area)
    ]


def backdrop(content: Content, picture: Picture | None, projection: Projection) -> list[Shape]:
    """Place the pack's background picture, once for each place that it shows on the map."""
    if picture is None or content.map.background is None:
        return []
    corners = content.map.background.corners
    if corners is None and projection.wraps:
        corners = (90, -180), (-90, 180)
    if corners is None:
        return [Image(picture.jpeg, projection.area)]
    (left, top), (right, bottom) = map(projection.point, corners)
    if projection.geographic:
        turn, span = 360 * projection.scale[0], (corners[1][1] - corners[0][1]) % 360 or 360
        right = left + span * projection.scale[0]
        left, right = (left - turn, right - turn) if left > projection.area.right else (left, right)
    boxes = map(Box.holding, copies([(left, top), (right, bottom)], projection, 0))
    return [Image(picture.jpeg, box) for box in boxes if box.width and box.height]
