"""The board's border: degrees, signposts where lines leave, and marks for the joins."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.artwork.edition_marks import edition_mark
from generator.artwork.ornaments import diamond
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.paths import polygon, rounded
from generator.drawing.scene import Group, Line, Paint, Path, Rect, Shape, TextStyle, bounds, tagged
from generator.drawing.typesetting import centred, extent, fitted
from generator.games.barrakesh.print.board_map import BORDER
from generator.games.barrakesh.print.graticule import Graticule, MapEdge
from generator.maps.layout.plan import LayoutInput
from generator.wording.phrasebook import Phrasebook

_SCALE_BAR = 1.1
_POST_DEPTH = 6.0
_EDITION_ROOM = 32.0


class Signpost(NamedTuple):
    """A tab in the border that says where a line goes once it leaves the map."""

    at: Point
    """Where the line meets the map's edge."""
    destination: str
    colour: str


def _signpost_text(
    destination: str, job: PrintJob, ink: str | None = None
) -> tuple[str, TextStyle]:
    """Return a signpost's words as they are wrapped and set."""
    words, style = job.say("signpost", city=destination), job.theme.text_style("bold", 8.5, ink)
    room = 34.0
    while (setting := fitted(words, style, room, _POST_DEPTH - 0.3))[0].count("\n") > 1:
        room += 4
    return setting


def signpost_length(destination: str, job: PrintJob) -> float:
    """Measure how much of the border a signpost takes."""
    return extent(*_signpost_text(destination, job))[0] + 5


def border(
    graticule: Graticule, layout_input: LayoutInput, signposts: Sequence[Signpost], job: PrintJob
) -> list[Shape]:
    """Draw the border and everything in it."""
    # A picture's mount is within the border too.
    area = layout_input.board.grown(-BORDER) if layout_input.board else layout_input.area
    theme = job.theme.for_titles
    board = area.grown(BORDER)
    marks = [
        *(_signpost(post, area, job) for post in signposts),
        *_matching_marks(layout_input, board, theme),
    ]
    taken = [bounds(mark).grown(0.8) for mark in marks]
    # The room is the same for any name, so that the name alone changes nothing else.
    room = Box(board.right - _EDITION_ROOM - BORDER, area.bottom, _EDITION_ROOM, BORDER)
    taken += [room] if job.edition else []
    degrees = []
    for label in _degrees(graticule, job):
        if not any(map(bounds(label).meets, taken)):
            degrees.append(label)
            taken.append(bounds(label).grown(0.8))
    joins = [((x, 0.0), (x, board.bottom)) for x in layout_input.joins_x]
    joins += [((0.0, y), (board.right, y)) for y in layout_input.joins_y]
    return [
        *_neatline(graticule, area, theme),
        *degrees,
        *marks,
        *edition_mark((room.centre[0], area.bottom + 3.5), job, _EDITION_ROOM - 2),
        *(Line(start, end, Paint(), tagged("join")) for start, end in joins),
    ]


def _neatline(graticule: Graticule, area: Box, theme: Theme) -> Iterator[Shape]:
    colours, board, bar = theme.colours, area.grown(BORDER), area.grown(_SCALE_BAR)
    yield Path([rounded(board), rounded(area)], Paint(colours.paper))
    if theme.style.frames == "deco":
        yield Rect(
            board.grown(-0.15),
            Paint(stroke=colours.paper if theme.is_dark else colours.ink, width=0.25),
        )
        yield Rect(
            area.grown(0.4), Paint(stroke=colours.accent, width=0.25 if theme.low_ink else 0.8)
        )
    elif theme.style.frames == "chart":
        yield Rect(board.grown(-0.7), Paint(stroke=colours.gold, width=0.2))
        ticks = map(rounded, _scale_bars(graticule, graticule.step / 12))
        yield Path([rounded(area), *ticks], Paint(stroke=colours.shore, width=0.2))
    else:
        width = 0.25 if theme.low_ink else 0.8
        yield Rect(board.grown(-0.4), Paint(stroke=colours.ink, width=width))
        yield Rect(board.grown(-1.25), Paint(stroke=colours.ink, width=0.15))
        yield Path([rounded(bar), rounded(area)], Paint(colours.card, colours.ink, 0.2))
        if graticule.sides and not theme.low_ink:
            bars = _scale_bars(graticule, graticule.step / 6)
            yield Path([rounded(box) for box in bars], Paint(colours.ink))


def _scale_bars(graticule: Graticule, step: float) -> Iterator[Box]:
    """Give every other stretch of `step` degrees, round the map's edge."""
    area = graticule.projection.area
    outer = area.y - _SCALE_BAR, area.bottom, area.x - _SCALE_BAR, area.right
    for side, edge in zip(graticule.sides, outer, strict=False):
        for (first, start), (second, end) in pairwise(side.multiples(step)):
            if first != second and round(min(first, second) / step) % 2 == 0:
                across = Box(start, edge, end - start, _SCALE_BAR)
                yield Box(edge, start, _SCALE_BAR, end - start) if side.axis else across


def _degrees(graticule: Graticule, job: PrintJob) -> Iterator[Shape]:
    projection, theme = graticule.projection, job.theme.for_titles
    area, style = projection.area, theme.text_style("text", 7, theme.colours.sepia)
    row = area.grown((BORDER + _SCALE_BAR - 1.25) / 2)
    rows = (row.y, 0), (row.bottom, 0), (row.x, -90), (row.right, 90)
    for side, (edge, angle) in zip(graticule.sides, rows, strict=False):
        start, length = area[side.axis], area[side.axis + 2]
        for degrees, at in side.multiples(graticule.step):
            if not start + 3 < at < start + length - 3:
                continue
            if side.is_latitude and abs(degrees) > 90:
                continue
            words = _words(degrees, side, graticule.counts_east, job.say)
            if side.axis == 0:
                yield centred(words, (at, edge), style)
            else:
                yield Group([centred(words, (0, 0), style)], placed(edge, at, angle=angle))


def _words(degrees: float, side: MapEdge, counts_east: bool, say: Phrasebook) -> str:
    if side.is_latitude:
        return _bearing(-degrees, say("compass.north"), say("compass.south"))
    if counts_east:
        return f"{degrees % 360:g}°"
    return _bearing(round((degrees + 180) % 360 - 180, 4), say("compass.east"), say("compass.west"))


def _bearing(degrees: float, positive: str, negative: str) -> str:
    side = "" if degrees in (0, -180) else f" {positive if degrees > 0 else negative}"
    return f"{abs(degrees):g}°{side}"


def _signpost(post: Signpost, area: Box, job: PrintJob) -> Shape:
    """Draw a tab with the map below it, and then turn it to its side of the border."""
    theme = job.theme
    paint, ink = theme.panel_paint(post.colour)
    words, style = _signpost_text(post.destination, job, ink)
    half, depth = signpost_length(post.destination, job) / 2, _POST_DEPTH
    tab = [(-half, 0), (-half + 1.4, -depth), (half - 1.4, -depth), (half, 0)]
    shapes: list[Shape] = [
        Path([polygon(tab)], Paint(paint.fill, paint.stroke or theme.for_titles.colours.ink, 0.2)),
        centred(words, (0, -depth / 2 - 0.1), style, tags=tagged("signpost")),
    ]
    on_left = post.at[0] < area.centre[0]
    x = area.x if on_left else area.right
    return Group(shapes, placed(x, post.at[1], angle=-90 if on_left else 90))


def _matching_marks(layout_input: LayoutInput, board: Box, theme: Theme) -> Iterator[Shape]:
    """Draw diamonds astride each join, which are whole once the sheets are in line."""
    row = board.grown(-(BORDER - _SCALE_BAR + 1.25) / 2)
    centres = [(x, y) for x in layout_input.joins_x for y in (row.y, row.bottom)]
    centres += [(x, y) for y in layout_input.joins_y for x in (row.x, row.right)]
    for centre in centres:
        strokes = [diamond(centre, 2.1), diamond(centre, 1.4), diamond(centre, 0.8)]
        yield Path(strokes, Paint(theme.colours.accent), tagged("matching-mark"))
