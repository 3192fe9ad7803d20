"""The outlines of a pack's terrain, in millimetres, with the raggedness of real ground."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, Point, between
from generator.games.barrakesh.rules.scenery import COASTED, OVERLAYS, WET, Feature, Places
from generator.maps.layout.projection import Projection

# A line of no more points than this is little work, however they lie.
FEW_POINTS = 200
# A sketch of more points than this is thinned if its usual step is under this share of a step.
_FINE_POINTS, _FINE = 40, 0.4
_MOST_HALVINGS = 5
# Lines are smoothed down to this many millimetres before they are warped, and roughened after.
_COARSE_STEP = 6.0
# An exact line may stray by this share of a step.
_FINEST = 0.05
# A line is moved by at most this share of its distance from a city, and so never passes one.
_TOWARDS_CITY = 0.3
# An outline that encloses a pole is closed this far beyond the map, out of sight.
_BEYOND_POLE = 30.0
# Simplifying a line can take quadratic time, so it is done on this many points at once.
_THINNED_AT_ONCE = 8000


def chance_for(feature: Feature) -> Random:
    """Seed chance from the feature itself, so that editing one leaves the others as they were."""
    return Random(f"{feature.kind}{feature.points[:2]}{feature.at}")


def is_at_sea(features: Sequence[Feature]) -> bool:
    """Say whether the background is water, which it is if the pack draws land before any water."""
    return next((f.kind for f in features if f.kind in (*WET, *COASTED)), None) in COASTED


def is_barren(features: Sequence[Feature], theme: Theme, on_mars: bool) -> bool:
    """Say whether nothing grows, so that the land is coloured by its heights.

    That is so on Mars, and for a mere sketch of heights in a theme whose world is a desert.
    """
    is_living = any(each.kind in OVERLAYS or not each.ragged for each in features)
    return on_mars or (theme.style.world == "desert" and not is_living)


def _ragged(
    line: list[Point],
    step: float,
    roughness: float,
    chance: Random,
    cities: Sequence[Point],
    view: Box | None,
) -> list[Point]:
    """Subdivide a line down to `step`, smoothing and randomly displacing each new midpoint.

    Every city stays on its own side of the line. Segments outside any `view` are left long.
    """
    extent = Box.holding(line)
    cities = [city for city in cities if extent.grown(max(extent[2:]) / 4).holds(city)]
    near = [cities] * (len(line) - 1)
    for _ in range(_MOST_HALVINGS):
        padded = [line[0], *line, line[-1]]
        finer, nearer = [line[0]], []
        for before, a, b, after, close in zip(
            padded, padded[1:], padded[2:], padded[3:], near, strict=False
        ):
            span = math.dist(a, b)
            if span > step and (not view or view.grown(span).holds(a)):
                jog = (chance.random() - 0.5) * roughness * min(1, 6 / span)
                # Far neighbours would make the four-point rule overshoot.
                pull = min(1, 3.5 * span / (math.dist(before, a) + math.dist(b, after) + 1e-9)) / 16
                dx = pull * (a[0] + b[0] - before[0] - after[0]) + jog * (a[1] - b[1])
                dy = pull * (a[1] + b[1] - before[1] - after[1]) + jog * (b[0] - a[0])
                x, y = middle = between(a, b, 0.5)
                if close := [city for city in close if math.dist(city, middle) < 1.2 * span]:
                    room = _TOWARDS_CITY * min(_distance(city, a, b) for city in close)
                    share = min(1, room / (math.hypot(dx, dy) + 1e-9))
                    dx, dy = dx * share, dy * share
                finer.append((x + dx, y + dy))
                nearer.append(close)
            finer.append(b)
            nearer.append(close)
        if len(finer) == len(line):
            break
        line, near = finer, nearer
    return line


def _distance(point: Point, a: Point, b: Point) -> float:
    along = (complex(*point) - complex(*a)) / (complex(*b) - complex(*a))
    return math.dist(point, between(a, b, min(1, max(0, along.real))))


def _thinned(line: list[Point], step: float) -> list[Point]:
    """Drop the detail that is far finer than `step`."""
    # Imported late, since the slips of a sketched map do without it.
    import shapely

    kept = line[:1]
    for start in range(0, len(line) - 1, _THINNED_AT_ONCE):
        piece = shapely.LineString(line[start : start + _THINNED_AT_ONCE + 1])
        piece = shapely.simplify(piece, step * _FINEST, preserve_topology=False)
        kept += ((x, y) for x, y in shapely.get_coordinates(piece)[1:].tolist())
    return kept


def _drawn(
    line: list[Point], feature: Feature, projection: Projection, step: float, roughness: float
) -> list[Point]:
    """Take a line from the plain map to the board, and roughen it if it is a sketch."""
    if not feature.ragged:
        return projection.follow(_thinned(line, step), max(step, _COARSE_STEP / 2))
    chance, coarse = chance_for(feature), max(step, _COARSE_STEP)
    is_long = len(feature.points) > FEW_POINTS
    view = projection.area.grown(2 * _BEYOND_POLE) if is_long else None
    cities = projection.drawn_round
    line = _ragged(line, coarse, roughness, chance, [plain for plain, _ in cities], view)
    line = projection.follow(line, coarse if step > _COARSE_STEP else _COARSE_STEP / 2)
    if step < coarse:
        line = _ragged(line, step, roughness, chance, [bent for _, bent in cities], view)
    usual_step = sum(map(math.dist, line, line[1:])) / len(line)
    is_fine = len(line) > _FINE_POINTS and usual_step < step * _FINE
    return _thinned(line, step) if is_long or is_fine else line


def outlines(feature: Feature, projection: Projection, step: float) -> list[list[Point]]:
    """Return an area's outline, once for each place that it shows on the map."""
    return _rings(feature.points, feature, projection, step)


def holes(feature: Feature, projection: Projection, step: float) -> list[list[Point]]:
    """Return the outlines of an area's holes in the same way."""
    return [ring for hole in feature.holes for ring in _rings(hole, feature, projection, step)]


def _rings(
    places: Places, feature: Feature, projection: Projection, step: float, roughness: float = 0.55
) -> list[list[Point]]:
    ring, area = projection.chain([*places, places[0]]), projection.area
    if projection.wraps and not feature.ragged:
        # An edge along a pole is no shore.
        beyond = {90.0: -_BEYOND_POLE, -90.0: _BEYOND_POLE}
        lats = (lat for lat, _ in [*places, places[0]])
        ring = [(x, y + beyond.get(lat, 0)) for (x, y), lat in zip(ring, lats, strict=True)]
    turn = ring[-1][0] - ring[0][0]
    if abs(turn) < 1 or not projection.wraps:
        if places is feature.points and _is_all_round(feature, projection):
            return [list(area.grown(_BEYOND_POLE).corners)]
        rings = copies(ring, projection)
        drawn = (_drawn(each, feature, projection, step, roughness)[:-1] for each in rings)
        return [each for each in drawn if len(each) > 2]
    laps = [(x + lap * turn, y) for lap in range(-2, 3) for x, y in ring[:-1]]
    view = area.grown(_BEYOND_POLE)
    seen = [n for n, pair in enumerate(pairwise(laps)) if _reaches(pair, view)]
    shore = _drawn(laps[seen[0] : seen[-1] + 2], feature, projection, step, roughness)
    northern = sum(lat for lat, _ in places) > 0
    pole = area.y - _BEYOND_POLE if northern else area.bottom + _BEYOND_POLE
    return [[*shore, (shore[-1][0], pole), (shore[0][0], pole)]]


def _reaches(pair: tuple[Point, Point], view: Box) -> bool:
    low, high = sorted(x for x, _ in pair)
    return low < view.right and high > view.x


def _is_all_round(feature: Feature, projection: Projection) -> bool:
    """Say whether a feature is a plain box of water round a region, and so means all the rest."""
    if projection.wraps or feature.kind not in WET:
        return False
    if len(corners := {projection.unrolled(at) for at in feature.points}) != 4:
        return False
    box, back = Box.holding(corners), projection.flat.inverse()
    is_box = len({x for x, _ in corners}) == len({y for _, y in corners}) == 2
    return is_box and all(box.holds(back.apply(city)) for city, _ in projection.drawn_round)


def courses(
    feature: Feature, projection: Projection, roughness: float, step: float
) -> list[list[Point]]:
    """Return a line feature's course, once for each place that it shows on the map."""
    lines = copies(projection.chain(feature.points), projection)
    return [_drawn(line, feature, projection, step, roughness) for line in lines]


def width_of(feature: Feature, projection: Projection, usual: float) -> float:
    """Return a line feature's width on the board."""
    return min(40, feature.size * sum(projection.scale) / 2) if feature.size else usual


def spots(feature: Feature, projection: Projection) -> list[tuple[Point, float]]:
    """Return a round feature's centre and radius, once for each place that it shows on the map."""
    assert feature.at is not None and feature.size is not None
    most, plain = projection.area.height / 2, projection.plain(feature.at)
    radius = min(feature.size * sum(projection.scale) / 2, most)
    return [
        (projection.carry(copy)[0], min(most, radius * projection.zoom_at(copy[0], radius)))
        for copy in copies([plain], projection, radius)
    ]


def copies(points: list[Point], projection: Projection, reach: float = 5) -> list[list[Point]]:
    """Return plain points once for each place that they may show: on a planet, perhaps twice."""
    area = projection.area
    if not projection.wraps:
        extent, near = Box.holding(points), area.grown(2 * max(area[2:]))
        # A continent may start on the far side of the Earth, and so arrive a lap out.
        laps = [(0.0, 0.0)]
        if projection.geographic:
            laps += [(way * projection.flat.a, way * projection.flat.b) for way in (360, -360)]
        shown = (lap for lap in laps if extent.moved(*lap).meets(near if lap == (0, 0) else area))
        return [[(x + dx, y + dy) for x, y in points] for dx, dy in shown]
    extent = Box.holding(points).grown(reach)
    return [
        [(x + shift, y) for x, y in points]
        for shift in (0, -area.width, area.width)
        if extent.moved(shift, 0).meets(area)
    ]
