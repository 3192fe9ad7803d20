"""Route squares."""

import math

from generator.artwork.frames import cornered
from generator.artwork.pyramids import BASES
from generator.artwork.theme import FontRole, Theme
from generator.drawing.colours import WHITE, legible, mix
from generator.drawing.geometry import Box, Point
from generator.drawing.paths import polygon, rounded
from generator.drawing.scene import Group, Line, Paint, Path, Rect, Shape, Stroke, Tags, tagged
from generator.drawing.typesetting import centred
from generator.games.barrakesh.print.emblems import suit_colour, suit_sign
from generator.games.barrakesh.rules.content import Route
from generator.games.barrakesh.rules.switches import Switches
from generator.maps.layout.plan import PAIR_GAP, Link, Plan, grouped

# The bases of the three pyramids, rounded up.
_SIDES = tuple(math.ceil(round(base * 10, 6)) / 10 for base in BASES)
_MOST_PIPS_DRAWN = 6
_COUPLING = 7.0


def square_side(route: Route, rules: Switches) -> float:
    """Return the width of the largest pyramid that may stand on a route's square."""
    return _SIDES[min(route.pips, 3) - 1 if rules.exact_cover else -1]


def route_square(box: Box, route: Route, theme: Theme) -> list[Shape]:
    """Draw a route's square, tagged so that other tools can find it."""
    tags = tagged("route-square", route=route.name, index=route.index)
    return square(box, route.cost, route.suit, route.pips, theme, tags)


def couplings(plan: Plan, links: tuple[Link, ...], theme: Theme) -> list[Shape]:
    """Draw a bar between the squares of each pair, so that they are seen as one route doubled."""
    bars = []
    for group in grouped(links):
        first, second = (plan.squares[group[end]].grown(PAIR_GAP / 2 + 0.3) for end in (0, -1))
        if len(group) == 2 and first.meets(second):
            gap = first.within(second)
            size = sorted((_COUPLING, PAIR_GAP + 1), reverse=gap.width > gap.height)
            bars.append(rounded(Box.around(gap.centre, *size)))
    ink = mix(theme.colours.ink, WHITE, 0.6) if theme.low_ink else theme.colours.ink
    return [Path(bars, theme.sign_paint(ink))]


def square(box: Box, cost: int, suit: str, pips: int, theme: Theme, tags: Tags = ()) -> list[Shape]:
    """Draw a square with its cost, its suit and its pips."""
    colours, colour, side = theme.colours, suit_colour(suit, theme), box.width
    face = box.grown(-0.25 if theme.low_ink else -0.3 - side * 0.016)
    band = Box(face.x, face.bottom - side * 0.235, face.width, side * 0.235)
    corner = 0 if theme.low_ink else side * 0.05
    inside = [cornered(face, corner, theme)]
    ground, pip_paint = theme.tint(colour, 0.15), theme.sign_paint(colour)
    edge, halo = Paint(colour, mix(colour, colours.ink, 0.5), 0.15), list[Shape]()
    if theme.low_ink:
        edge = Paint(colour)
    elif theme.style.frames == "deco":
        ground, pip_paint = colour, Paint(theme.panel_paint(colour)[1])
        edge = Paint(colour, colours.card, 0.3)
    elif theme.style.frames == "chart":
        edge = Paint(mix(colours.card, colour, 0.32), colour, 0.4)
        halo.append(Rect(box.grown(0.7), Paint(mix(colours.land, colour, 0.2)), 1.4))
    divider = Line((band.x, band.y), (band.right, band.y), Paint(stroke=colour, width=0.15))
    pip_height = side * (0.105 if theme.low_ink else 0.125) + 0.25
    return [
        *halo,
        Rect(box, edge, 0.7, tags),
        Path(inside, Paint(colours.card)),
        Group([Rect(band, Paint(ground))], clip=inside),
        *([] if theme.low_ink else [divider]),
        *_price(cost, suit, (box.centre[0], (face.y + band.y) / 2 + 0.2), side, theme),
        *_pips(pips, band.centre, pip_height, pip_paint, ground, theme),
    ]


def _price(cost: int, suit: str, centre: Point, side: float, theme: Theme) -> list[Shape]:
    role: FontRole = "text" if theme.low_ink else "display"
    style = theme.text_style(role, side * 1.13, spacing=-0.02)
    sign, gap = side * 0.3, side * 0.04
    shrink = min(1, side * 0.8 / (style.width(str(cost)) + gap + sign))
    style, sign = theme.text_style(role, style.size * shrink, spacing=-0.02), sign * shrink
    width = style.width(str(cost)) + gap + sign
    left = centre[0] - width / 2
    return [
        centred(str(cost), (left, centre[1]), style, "left"),
        suit_sign(suit, (left + width - sign / 2, centre[1]), sign, theme),
    ]


def _pips(
    pips: int, centre: Point, height: float, paint: Paint, ground: str, theme: Theme
) -> list[Shape]:
    x, y = centre
    if pips > _MOST_PIPS_DRAWN:
        return [
            Path([pip((x - 4, y), height)], paint),
            centred(
                f"× {pips}",
                (x - 1.6, y),
                theme.text_style("bold", 11, legible(theme.colours.ink, ground)),
                "left",
            ),
        ]
    pitch = height * 1.08
    row = [pip((x + (n - (pips - 1) / 2) * pitch, y), height) for n in range(pips)]
    return [Path(row, paint)]


def pip(centre: Point, height: float) -> Stroke:
    """Return the outline of the triangle that stands for one pip."""
    x, y = centre
    half = height / 2
    return polygon([(x, y - half), (x + half * 0.8, y + half), (x - half * 0.8, y + half)])
