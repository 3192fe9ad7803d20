"""A board's lines: track over land, and a ferry wherever one crosses open water."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely

from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point, Transform, placed
from generator.drawing.paths import ellipse, from_svg_path, polyline, rounded
from generator.drawing.scene import Group, Paint, Path, Shape, Stroke, tagged
from generator.games.barrakesh.print.board_layout import BoardLayout
from generator.games.barrakesh.print.emblems import suit_colour
from generator.games.barrakesh.print.ground import Geometry
from generator.games.barrakesh.print.track import ferry_course, strokes_of, track
from generator.games.barrakesh.rules.content import Content, Route
from generator.maps.layout.measures import line_shapes, occupied_boxes, outline
from generator.maps.layout.plan import Curve, line_backwards

# All in millimetres. A line is looked at in steps of _STEP.
_STEP = 0.5
# A crossing is at least this long, and somewhere this far from any shore. Track bridges the rest.
_SHORTEST_CROSSING, _OFFSHORE = 8.0, 3.0
# A ferry sails past an islet or a headland that would have less track than this.
_SHORTEST_TRACK = 9.0
_STEAMER_LENGTHS = (14.0, 11.0, 8.5)
# So much of its course shows before and behind a steamer.
_COURSE_SHOWN = 1.6

# The steamer is 100 long, and faces right with the middle of its waterline at (0, 0).
_STEAMER_BOX = Box(-50, -52, 100, 60)
_HULL = from_svg_path("M-48 -13 L18 -13 L24 -17 L50 -19 L39 3 L-40 3 C-45 0 -48 -6 -48 -13 Z")
_DECKS = from_svg_path("M-36 -12 L-36 -23 L-25 -23 L-25 -29 L10 -29 L10 -34 L22 -34 L25 -12 Z")
_FUNNELS = from_svg_path(
    "M-21 -28 L-24 -47 L-14 -47 L-11 -28 Z M-4 -28 L-7 -47 L3 -47 L6 -28 Z",
)
_RIGGING = from_svg_path("M35 -17 L33 -42 M-42 -13 L-44 -33 M-23 -43 L-14 -43 M-6 -43 L3 -43")
_WAKE = from_svg_path(
    "M-50 5 C-42 0 -38 9 -30 4 C-22 0 -18 9 -10 4 C-2 0 2 9 10 4 C18 0 22 9 30 4 C38 0 42 8 49 3"
)


class Stretch(NamedTuple):
    """A part of a line that is all track or all ferry."""

    is_ferry: bool
    points: list[Point]


def open_water(content: Content, layout: BoardLayout) -> Geometry:
    """Return the water of a board's terrain or picture. The seas of Mars are dry."""
    if layout.projection.picture:
        return layout.input.water or shapely.Polygon()
    ground = layout.ground
    if content.map.is_mars or ground.land.is_empty:
        return shapely.Polygon()
    return ground.water.difference(ground.left_as("ice"))


def route_lines(
    routes: Iterable[tuple[int, Route]], layout: BoardLayout, water: Geometry, theme: Theme
) -> list[Shape]:
    """Draw the lines of some routes, with ferries over the `water`, which is in millimetres.

    Each comes with its place in the layout. That is not its index if a faulty route was left out.
    """
    shore = shapely.Polygon() if water.is_empty else water.boundary
    shapely.prepare([water, shore])
    shapes: list[Shape] = []
    ferries: list[tuple[int, str, list[Stretch]]] = []
    # In the order of their squares, so that reordering a pack's routes moves no pier or steamer.
    for number, route in sorted(routes, key=lambda each: layout.plan.squares[each[0]]):
        line = layout.plan.lines[number]
        line = line_backwards(line) if route.index in layout.drawn_backwards else line
        tags = tagged("route", route=route.name, index=route.index)
        may_sail = theme.style.lines == "rails" and not water.is_empty
        curves = [stretches(curve, water, shore) for curve in line if may_sail]
        parts = [stretch for curve in curves for stretch in curve]
        if crossings := [each for each in parts if each.is_ferry]:
            ferries.append((number, route.suit, crossings))
            shapes += [
                Path(strokes_of(line), Paint(), tags),
                *ferry_course(_strokes(crossings), route.suit, theme),
                *track(_strokes(each for each in parts if not each.is_ferry), route.suit, theme),
                *(pier for curve in curves for pier in _piers(curve, theme)),
            ]
        else:
            shapes += track(strokes_of(line), route.suit, theme, tags)
    return [*shapes, *_steamers(ferries, layout, shore, theme)]


def stretches(curve: Curve, water: Geometry, shore: Geometry) -> list[Stretch]:
    """Cut a curve where it puts to sea and where it lands."""
    t = np.linspace(0, 1, 16)[:, None, None]
    a, b, c, d = np.array(curve).transpose(1, 0, 2)
    cubics = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
    course = shapely.LineString(cubics.transpose(1, 0, 2).reshape(-1, 2))
    spots = shapely.line_interpolate_point(
        course, np.linspace(0, course.length, 2 + int(course.length / _STEP))
    )
    points = shapely.get_coordinates(spots)
    wet = np.asarray(shapely.contains_xy(water, *points.T))
    offshore = wet.copy()
    offshore[wet] = ~shapely.dwithin(shore, spots[wet], _OFFSHORE)
    for is_wet, run in _runs(wet):
        if is_wet and (len(run) * _STEP < _SHORTEST_CROSSING or not offshore[run].any()):
            wet[run] = False
    if wet.any():
        for _, run in _runs(wet):
            wet[run] |= len(run) * _STEP < _SHORTEST_TRACK
    return [
        Stretch(is_wet, [(x, y) for x, y in points[max(0, run[0] - 1) : run.stop].tolist()])
        for is_wet, run in _runs(wet)
    ]


def _runs(flags: np.ndarray) -> Iterator[tuple[bool, range]]:
    start = 0
    for flag, run in groupby(flags.tolist()):
        stop = start + len(list(run))
        yield flag, range(start, stop)
        start = stop


def _strokes(parts: Iterable[Stretch]) -> list[Stroke]:
    lines = (shapely.LineString(each.points).simplify(0.02) for each in parts)
    return [polyline((x, y) for x, y in line.coords) for line in lines]


def _piers(curve: Sequence[Stretch], theme: Theme) -> Iterator[Shape]:
    """Draw a pier head across the track at each place where it meets the ferry."""
    paint = Paint(theme.tint(theme.colours.gold, 0.5), theme.colours.ink, 0.3)
    for stretch in curve[1:]:
        (x, y), (next_x, next_y) = stretch.points[:2]
        angle = math.degrees(math.atan2(next_y - y, next_x - x))
        head = Path([rounded(Box.around((0, 0), 1.3, 3.6), 0.3)], paint)
        yield Group([head], placed(x, y, angle=angle))


def _steamers(
    ferries: Sequence[tuple[int, str, list[Stretch]]],
    layout: BoardLayout,
    shore: Geometry,
    theme: Theme,
) -> Iterator[Shape]:
    """Put a steamer on each crossing that has room for one. A double has one between its lines."""
    if not ferries:
        return
    piers = [each.points[end] for *_, crossings in ferries for each in crossings for end in (0, -1)]
    taken = map(outline, occupied_boxes(layout.input, layout.plan).values())
    boxes = shapely.STRtree([*taken, *shapely.points(piers)])
    lines, links = shapely.STRtree(line_shapes(layout.plan)), layout.input.links
    afloat: dict[object, Box] = {}
    for number, suit, crossings in ferries:
        way = links[number].way
        spots = [point for each in crossings for point in each.points[::3]]
        room = boxes.query_nearest(shapely.points(spots), return_distance=True, all_matches=False)
        roomiest = [spot for _, spot in sorted(zip(-room[1], spots, strict=True))]
        for length, (x, y) in ((length, spot) for length in _STEAMER_LENGTHS for spot in roomiest):
            if way in afloat:
                break
            scale = length / _STEAMER_BOX.width
            box = Box.around((x, y), length, _STEAMER_BOX.height * scale)
            berth = outline(box.grown(_COURSE_SHOWN))
            if not (
                boxes.query(berth).size
                or shore.intersects(outline(box._replace(y=y, height=box.height / 2)))
                or any(links[other].way != way for other in lines.query(berth, "intersects"))
                or any(map(box.meets, afloat.values()))
            ):
                afloat[way] = box
                heading = 1 if crossings[0].points[0] < crossings[-1].points[-1] else -1
                place = Transform(heading * scale, 0, 0, scale, x, box.y - _STEAMER_BOX.y * scale)
                yield Group(_steamer(suit, theme), place, tags=tagged("ferry"))


def _steamer(suit: str, theme: Theme) -> list[Shape]:
    ink, card = theme.colours.ink, theme.colours.card
    hull = card if theme.low_ink else mix(ink, card, 0.7) if theme.is_dark else ink
    ports = [ellipse((x, -18), 1.7) for x in range(-29, 20, 8)]
    return [
        Path(_HULL, Paint(card, card, 6, round=True)),
        Path(_FUNNELS, Paint(suit_colour(suit, theme), ink, 1.6, round=True)),
        Path(_RIGGING, Paint(stroke=ink, width=1.8)),
        Path(_DECKS, Paint(card, ink, 1.6, round=True)),
        Path(ports, Paint(ink)),
        Path(_HULL, Paint(hull, ink, 1.6, round=True)),
        Path(_WAKE, Paint(stroke=ink if theme.low_ink else theme.colours.ice, width=3, round=True)),
    ]
