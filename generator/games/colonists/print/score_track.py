"""The score track, a road across the tiles' country, and a marker for each player."""

from collections.abc import Sequence

from generator.artwork.component import LoosePiece
from generator.artwork.frames import cornered, panel, title_panel
from generator.artwork.ornaments import capitals
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import PlayerColour, Theme
from generator.drawing.colours import WHITE
from generator.drawing.geometry import Box, Point, placed, polar
from generator.drawing.paths import polygon, polyline
from generator.drawing.scene import Group, Paint, Path, Rect, Shape, Symbol, Use, tagged
from generator.drawing.typesetting import centred, in_box
from generator.games.colonists.print.tile_land import SIDE
from generator.games.colonists.print.tiles import landscape
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.numbers import HIGHEST_SCORE
from generator.games.colonists.rules.switches import Switches
from generator.press.imposition import Side
from generator.press.marks import MARK_INK

WITH_MARKERS = Box(0, 0, 186, 126)
"""The track, and under it the strip of markers."""
_TRACK, _MARKER = Box(0, 0, 186, 106), Box(0, 0, 14.3, 14.3)
_SPACE, _IN_A_ROW = 21.0, 6
_QUICK_TARGET = 10
_COUNTRY = ((0, 4, 1), (2, 5, 3))


def track_piece(content: Content, job: PrintJob) -> LoosePiece:
    """Make the track, from no points to the most that is possible."""
    theme, colours = job.theme, job.theme.colours
    field = _TRACK.grown(-4.2)
    outline, scale = [cornered(field, 2.5, theme)], field.width / 3 / SIDE
    country = [
        Use(
            landscape(number, 0, content.rules.brick, theme),
            placed(field.x + n * SIDE * scale, field.centre[1] + (row - 1) * SIDE * scale, scale),
        )
        for row, numbers in enumerate(_COUNTRY)
        for n, number in enumerate(numbers)
        if f"tile {number}" not in theme.art and not theme.low_ink
    ]
    spots = [_spot(score) for score in range(HIGHEST_SCORE + 1)]
    road = [polyline(spots)]
    shapes: list[Shape] = [
        *panel(_TRACK.grown(-3.2), colours.land, colours.ink, theme),
        Group(country, clip=outline),
        Path(outline, Paint(stroke=colours.ink, width=0.2)),
        Path(road, Paint(stroke=colours.accent, width=0.5 if theme.low_ink else 2)),
    ]
    if theme.style.track == "chequered" and not theme.low_ink:
        shapes.append(Path(road, Paint(stroke=colours.card, width=1, dash=(1.6, 1.6))))
    for score, spot in enumerate(spots):
        shapes.append(_space(score, spot, content.rules, job))
    shapes += _title(Box.holding([_spot(HIGHEST_SCORE + 1), _spot(HIGHEST_SCORE + 2)]), job)
    side = Side([Use(Symbol(shapes, _TRACK))], colours.paper, "score track")
    return LoosePiece("score-track", _TRACK, side)


def _spot(score: int) -> Point:
    """Place a score. The road starts at the bottom left, and turns at the end of each row."""
    row, along = divmod(score, _IN_A_ROW)
    across = _IN_A_ROW - 1 - along if row % 2 else along
    return _TRACK.centre[0] + (across - 2.5) * 29, _TRACK.centre[1] + (1 - row) * 33


def _space(score: int, centre: Point, rules: Switches, job: PrintJob) -> Shape:
    theme, colours, box = job.theme, job.theme.colours, Box.around(centre, _SPACE, _SPACE)
    paint, ink, label = Paint(colours.card), colours.ink, ""
    if score == (target := rules.target):
        paint, ink = theme.panel_paint(colours.accent)
        label = job.say("house.finish-round.true.track" if rules.finish_round else "track.target")
    elif score == _QUICK_TARGET < target:
        (paint, ink), label = theme.panel_paint(colours.gold), job.say("track.quick")
    line = colours.sepia if score > target else colours.ink
    shapes = panel(
        box, paint.fill or WHITE, ink if label and not theme.low_ink else line, theme, 1.8
    )
    shapes.append(Path([cornered(box, 1.8, theme)], Paint(stroke=line, width=0.5)))
    (x, y), beyond = centre, score > target
    style = theme.text_style("display", 16 if beyond else 26, line if beyond else ink)
    shapes.append(centred(str(score), (x, y - 3 if label else y), style))
    if label:
        words = Box(box.x + 1.6, y + 2.2, _SPACE - 3.2, 6.4)
        shapes.append(in_box(label, words, theme.text_style("bold", 8, ink)))
    return Group(shapes, tags=tagged("score", points=score))


def _title(between: Box, job: PrintJob) -> list[Shape]:
    box, theme = between.grown(_SPACE / 2 + 1, _SPACE / 2), job.theme.for_titles
    name, what = (
        Box(box.x + 4, box.y + 2.5, box.width - 8, 9.5),
        Box(box.x + 4, box.y + 12, box.width - 8, 6),
    )
    return [
        *title_panel(box, job.theme),
        in_box(
            capitals(job.title, theme),
            name,
            theme.text_style("display", 12, theme.colours.accent, 0.06),
        ),
        in_box(job.say("track.title"), what, theme.text_style("italic", 11)),
    ]


def marker_piece(seat: int, colour: PlayerColour, theme: Theme) -> LoosePiece:
    """Make a player's marker. Every pyramid of theirs may be needed as a cap, so none can serve."""
    paint, ink = Paint(colour.colour), colour.ink
    if theme.low_ink:
        paint, ink = Paint(WHITE), theme.colours.ink
    star = polygon(polar(_MARKER.centre, 4.7 if n % 2 else 6, n * 15) for n in range(24))
    shapes: list[Shape] = [
        Rect(_MARKER, paint, tags=tagged("marker")),
        Path([star], Paint(stroke=colour.colour if theme.low_ink else ink, width=0.35, round=True)),
        centred(colour.letter, _MARKER.centre, theme.text_style("display", 14, ink)),
    ]
    return LoosePiece(f"score-marker-{seat}", _MARKER, Side(shapes, paint.fill, "score marker"))


def with_markers(track: LoosePiece, markers: Sequence[LoosePiece], theme: Theme) -> Side:
    """Put the markers in a strip under the track, each with bleed and a line to cut along."""
    cut, pitch = Paint(stroke=MARK_INK, width=0.15), _MARKER.width + 3
    strip = Box(0, _TRACK.bottom, _TRACK.width, WITH_MARKERS.height - _TRACK.height)
    shapes = [
        *track.front.shapes,
        Path(
            [polyline(strip.corners[:2])],
            Paint(stroke=theme.colours.sepia, width=0.15, dash=(1.5, 1)),
        ),
    ]
    for seat, marker in enumerate(markers):
        x = strip.centre[0] + (seat - (len(markers) - 1) / 2) * pitch
        box = Box.around((x, strip.centre[1]), _MARKER.width, _MARKER.height)
        shapes += [
            Rect(box.grown(1), Paint(marker.front.ground)),
            Group(marker.front.shapes, placed(box.x, box.y)),
            Rect(box, cut),
        ]
    return Side(shapes, theme.colours.paper, "score track")
