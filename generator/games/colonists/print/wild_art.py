"""The sign and the picture of a wild resource: a star, in the colours of all the elements."""

from collections.abc import Sequence
from itertools import cycle

from generator.artwork.theme import Theme
from generator.drawing.geometry import Point, polar
from generator.drawing.paths import ellipse, polygon
from generator.drawing.scene import Circle, Group, Paint, Path, Shape, Stroke
from generator.games.colonists.print.card_engraving import Engraving

MOST_SHOWN = 8
"""Of a pack's elements. More could not be told apart."""
_RAYS, _BEYOND_THE_CARD = 5, 140.0


def _wedge(centre: Point, reach: float, start: float, end: float) -> list[Stroke]:
    return [
        polygon([centre, *(polar(centre, reach, start + (end - start) * n / 4) for n in range(5))])
    ]


def _sectors(colours: Sequence[str]) -> list[tuple[str, float, float]]:
    """Share a full turn among the colours, with the first at the top."""
    share = 360 / len(colours)
    return [(c, 270 + share * (n - 0.5), 270 + share * (n + 0.5)) for n, c in enumerate(colours)]


def _points(centre: Point, radius: float) -> list[Point]:
    reaches = zip(range(16), cycle((1, 0.36, 0.7, 0.36)), strict=False)
    return [polar(centre, radius * reach, 22.5 * n) for n, reach in reaches]


def wild_token(centre: Point, radius: float, colours: Sequence[str], theme: Theme) -> list[Shape]:
    """Draw the star on a disc, as an element's sign is."""
    ink, star = theme.colours.ink, [polygon(_points(centre, radius * 0.9))]
    if theme.low_ink:
        # The only dark disc, since an element's sign may be a star too.
        return [Circle(centre, radius, Paint(ink)), Path(star, Paint(theme.colours.card))]
    light = theme.on_white.colours
    wedges = [Path(_wedge(centre, radius * 1.5, a, b), Paint(c)) for c, a, b in _sectors(colours)]
    return [
        Group(wedges, clip=[ellipse(centre, radius)]),
        Path(star, Paint(light.card, light.ink, radius * 0.05, round=True)),
    ]


def rays(centre: Point, colours: Sequence[str], theme: Theme) -> list[Shape]:
    """Fill a card's picture with a sunburst, of which each element has a part."""
    shapes: list[Shape] = []
    for colour, start, end in _sectors(colours):
        plate, count = Engraving(colour, theme, "wild"), _RAYS if len(colours) > 3 else 3 * _RAYS
        for n in range(count):
            a, b = (start + (end - start) * (n + k) / count for k in (0, 1))
            ray, tone = _wedge(centre, _BEYOND_THE_CARD, a, b), 0.38 if n % 2 else 0.62
            plate.solid(ray, tone)
            if n % 2:
                plate.hatch(ray, tone + 0.25, (a + b) / 2)
        shapes += plate.shapes
    return shapes


def compass_star(centre: Point, radius: float, theme: Theme) -> list[Shape]:
    """Draw the star large, with one side of each point in shade."""
    colours, points = theme.colours, _points(centre, radius)
    shaded = [polygon([centre, *points[n : n + 2]]) for n in range(0, len(points), 2)]
    lit = Paint(colours.card if theme.low_ink else colours.gold, colours.ink, 0.2, round=True)
    return [Path([polygon(points)], lit), Path(shaded, Paint(colours.ink))]
