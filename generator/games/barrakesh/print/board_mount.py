"""The mount beside a picture that is the board, on which the panels stand."""

from collections.abc import Sequence

from generator.artwork.theme import Theme
from generator.drawing.colours import mix
from generator.drawing.geometry import Box, Point
from generator.drawing.paths import polyline
from generator.drawing.scene import Circle, Paint, Path, Rect, Shape, tagged
from generator.games.barrakesh.print.emblems import suit_sign
from generator.games.barrakesh.rules.suits import SUITS

# The medallions on the mount: their radius, and the least and the most between their centres.
_RADIUS, _CLOSEST, _FURTHEST = 7.0, 19.0, 46.0


def mount(box: Box, panels: Sequence[Box], theme: Theme) -> list[Shape]:
    """Draw a dark band, with a line of track that runs by the four suits from panel to panel."""
    colours = theme.colours
    if theme.low_ink:
        return [Rect(box, Paint(stroke=colours.ink, width=0.15), tags=tagged("mount"))]
    dark = colours.paper if theme.is_dark else mix(colours.ink, colours.accent, 0.16)
    shapes: list[Shape] = [
        Rect(box, Paint(dark), tags=tagged("mount")),
        Rect(box.grown(-1.4), Paint(stroke=colours.gold, width=0.45)),
        Rect(box.grown(-2.3), Paint(stroke=colours.gold, width=0.15)),
    ]
    axis = 0 if box.width > box.height else 1
    start, end = box[axis] + 4, box[axis] + box[axis + 2] - 4
    for panel in (panel for panel in panels if box.holds(panel.centre)):
        if panel[axis] - start < end - panel[axis] - panel[axis + 2]:
            start = panel[axis] + panel[axis + 2]
        else:
            end = panel[axis]

    def at(along: float, aside: float = 0) -> Point:
        across = box.centre[1 - axis] + aside
        return (across, along) if axis else (along, across)

    count = int((end - start) / 3)
    ties = [start + (end - start) * (n + 0.5) / count for n in range(count)]
    faint = Paint(stroke=mix(colours.gold, dark, 0.5), width=0.7)
    rails = [polyline([at(start, aside), at(end, aside)]) for aside in (-1.3, 1.3)]
    shapes += [
        Path([polyline([at(tie, -2.3), at(tie, 2.3)]) for tie in ties], faint),
        Path(rails, Paint(stroke=colours.gold, width=0.4)),
    ]
    if (step := min(_FURTHEST, (end - start) / (len(SUITS) + 0.6))) >= _CLOSEST:
        for number, suit in enumerate(SUITS):
            centre = at((start + end) / 2 + step * (number - (len(SUITS) - 1) / 2))
            shapes += [
                Circle(centre, _RADIUS + 1.2, Paint(dark, colours.gold, 0.2)),
                Circle(centre, _RADIUS, Paint(colours.card, colours.gold, 0.6)),
                suit_sign(suit, centre, _RADIUS * 1.1, theme),
            ]
    return shapes
