"""The board's border: graticule, degrees, signposts where lines leave, and marks for the joins."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.artwork.ornaments import diamond
from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.paths import polygon, polyline, rounded
from generator.drawing.scene import Group, Line, Paint, Path, Rect, Shape, TextStyle, bounds, tagged
from generator.drawing.typesetting import centred, extent, fitted
from generator.layout.plan import LayoutInput
from generator.layout.projection import Projection

BORDER = 7.0
_SCALE_BAR = 1.1
_POST_DEPTH = 6.0


class Signpost(NamedTuple):
    """A tab in the border that says where a line goes once it leaves the map."""

    at: Point
    """Where the line meets the map's edge."""
    destination: str
    colour: str


def signpost_text(destination: str, theme: Theme, ink: str | None = None) -> tuple[str, TextStyle]:
    """Return a signpost's words as they are wrapped and set."""
    words, style = f"to {destination}", theme.text_style("bold", 8.5, ink)
    room = 34.0
    while (setting := fitted(words, style, room, _POST_DEPTH - 0.3))[0].count("\n") > 1:
        room += 4
    return setting


def signpost_length(destination: str, theme: Theme) -> float:
    """Measure how much of the border a signpost takes."""
    return extent(*signpost_text(destination, theme))[0] + 5


def _spacing(projection: Projection) -> float:
    """Choose the degrees between lines of the graticule."""
    steps = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30)
    return next((step for step in steps if step * min(projection.scale) >= 28), 30)


def _multiples(projection: Projection, axis: int, step: float) -> list[tuple[float, float]]:
    """List each multiple of `step` degrees that the map shows along an axis, and where it falls."""
    low, size = projection.window[axis], projection.window[axis + 2]
    counts = range(math.ceil(low / step - 1e-9), math.floor((low + size) / step + 1e-9) + 1)
    start, scale = projection.area[axis], projection.scale[axis]
    return [(round(n * step, 4), start + (n * step - low) * scale) for n in counts[:2000]]


def graticule(projection: Projection, theme: Theme) -> list[Shape]:
    """Draw the lines of latitude and longitude, if the map has any."""
    if not projection.geographic:
        return []
    area, step = projection.area, _spacing(projection)
    lines = [[(x, area.y), (x, area.bottom)] for _, x in _multiples(projection, 0, step)]
    lines += [[(area.x, y), (area.right, y)] for _, y in _multiples(projection, 1, step)]
    ink = mix(theme.colours.sepia, theme.colours.land, 0.42)
    return [Path([polyline(line) for line in lines], Paint(stroke=ink, width=0.11))]


def frame(
    projection: Projection, layout_input: LayoutInput, signposts: Sequence[Signpost], theme: Theme
) -> list[Shape]:
    """Draw the border and everything in it."""
    area, colours = projection.area, theme.colours
    board, bar = area.grown(BORDER), area.grown(_SCALE_BAR)
    marks = [
        *(_signpost(post, area, theme) for post in signposts),
        *_matching_marks(layout_input, board, theme),
    ]
    taken = [bounds(mark).grown(0.8) for mark in marks]
    degrees = [s for s in _degrees(projection, theme) if not any(map(bounds(s).meets, taken))]
    joins = [((x, 0.0), (x, board.bottom)) for x in layout_input.joins_x]
    joins += [((0.0, y), (board.right, y)) for y in layout_input.joins_y]
    return [
        Path([rounded(board), rounded(area)], Paint(colours.paper)),
        Rect(board.grown(-0.4), Paint(stroke=colours.ink, width=0.25 if theme.low_ink else 0.8)),
        Rect(board.grown(-1.25), Paint(stroke=colours.ink, width=0.15)),
        Path([rounded(bar), rounded(area)], Paint(colours.card, colours.ink, 0.2)),
        *_scale_bars(projection, theme),
        *degrees,
        *marks,
        *(Line(start, end, Paint(), tagged("join")) for start, end in joins),
    ]


def _scale_bars(projection: Projection, theme: Theme) -> Iterator[Shape]:
    if theme.low_ink or not projection.geographic:
        return
    area, step = projection.area, _spacing(projection) / 6
    xs, ys = ([at for _, at in _multiples(projection, axis, step)] for axis in (0, 1))
    boxes = [
        Box(start, y, end - start, _SCALE_BAR)
        for start, end in zip(xs[::2], xs[1::2], strict=False)
        for y in (area.y - _SCALE_BAR, area.bottom)
    ]
    boxes += [
        Box(x, start, _SCALE_BAR, end - start)
        for start, end in zip(ys[::2], ys[1::2], strict=False)
        for x in (area.x - _SCALE_BAR, area.right)
    ]
    yield Path([rounded(box) for box in boxes], Paint(theme.colours.ink))


def _degrees(projection: Projection, theme: Theme) -> Iterator[Shape]:
    if not projection.geographic:
        return
    area, step = projection.area, _spacing(projection)
    style = theme.text_style("text", 7, theme.colours.sepia)
    row = area.grown((BORDER + _SCALE_BAR - 1.25) / 2)
    for lon, x in _multiples(projection, 0, step):
        signed = (lon + 180) % 360 - 180
        words = f"{lon % 360:g}°" if projection.wraps else _bearing(signed, "E", "W")
        if area.x + 3 < x < area.right - 3:
            yield from (centred(words, (x, y), style) for y in (row.y, row.bottom))
    for south, y in _multiples(projection, 1, step):
        label = [centred(_bearing(-south, "N", "S"), (0, 0), style)]
        if area.y + 3 < y < area.bottom - 3 and abs(south) <= 90:
            yield Group(label, placed(row.x, y, angle=-90))
            yield Group(label, placed(row.right, y, angle=90))


def _bearing(degrees: float, positive: str, negative: str) -> str:
    side = "" if degrees in (0, -180) else f" {positive if degrees > 0 else negative}"
    return f"{abs(degrees):g}°{side}"


def _signpost(post: Signpost, area: Box, theme: Theme) -> Shape:
    """Draw a tab with the map below it, and then turn it to its side of the border."""
    paint, ink = theme.panel_paint(post.colour)
    words, style = signpost_text(post.destination, theme, ink)
    half, depth = signpost_length(post.destination, theme) / 2, _POST_DEPTH
    tab = [(-half, 0), (-half + 1.4, -depth), (half - 1.4, -depth), (half, 0)]
    shapes: list[Shape] = [
        Path([polygon(tab)], Paint(paint.fill, paint.stroke or theme.colours.ink, 0.2)),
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
