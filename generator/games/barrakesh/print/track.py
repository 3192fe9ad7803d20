"""The look of a route's line. Sleepers are dashes, so a line of any length is a few shapes."""

from collections.abc import Sequence

from generator.artwork.chart_ornaments import glowing
from generator.artwork.theme import Theme
from generator.drawing.colours import lightness, mix
from generator.drawing.scene import Paint, Path, Shape, Stroke, Tags
from generator.games.barrakesh.print.emblems import suit_colour
from generator.maps.layout.plan import Curve

# The lines of a double run this far apart, so none may be wider.
_BED = 2.7
_PITCH = 1.8
_SLEEPERS = (0.55, _PITCH - 0.55)
_Pen = tuple[str, float, tuple[float, ...]]
"""A colour, a width and a pattern of dashes."""


def strokes_of(line: tuple[Curve, ...]) -> list[Stroke]:
    """Turn a route's curves into the strokes of a path."""
    return [Stroke(curve[0][0], [(*b, *c, *d) for _, b, c, d in curve]) for curve in line]


def track(strokes: Sequence[Stroke], suit: str, theme: Theme, tags: Tags = ()) -> list[Shape]:
    """Draw dark rails with a tint of the suit between. Its full colour would be a player's."""
    colour = suit_colour(suit, theme)
    if theme.style.lines == "plain":
        return _plain(strokes, colour, theme, tags)
    return _drawn(strokes, _railway(colour, theme), tags)


def _railway(colour: str, theme: Theme) -> list[_Pen]:
    ink, card = theme.colours.ink, theme.colours.card
    if theme.low_ink:
        return [(mix(ink, card, 0.2), 1.25, ()), (card, 0.95, ()), (colour, 1.9, (0.4, 2.0))]
    if theme.style.track == "glowing":
        bed = mix(theme.colours.paper, colour, 0.18)
        rails: list[_Pen] = [(ink, 1.8, ()), (bed, 1.15, ()), (colour, 1.15, _SLEEPERS)]
        return [(bed, _BED, ()), (colour, _BED, _SLEEPERS), *rails]
    between = mix(card, _beside_ink(colour, theme), 0.5)
    if theme.style.track == "solid":
        return [(ink, 1.8, ()), (between, 1.05, ()), (ink, _BED, _SLEEPERS)]
    chequers = between, 1.05, (2 * _PITCH, _PITCH)
    return [(ink, 1.7, ()), chequers, (ink, _BED, (0.38, _PITCH - 0.38))]


def _beside_ink(colour: str, theme: Theme) -> str:
    """Return a suit's colour, made vivid if it is so dark that it would be lost beside the ink."""
    if theme.is_dark or lightness(colour) > 0.45:
        return colour
    gain = min(0.42 / max(lightness(colour), 0.05), 235 / max(*bytes.fromhex(colour[1:]), 1))
    return "#" + bytes(round(value * gain) for value in bytes.fromhex(colour[1:])).hex()


def _plain(strokes: Sequence[Stroke], colour: str, theme: Theme, tags: Tags) -> list[Shape]:
    """Draw a way that has no rails, such as a road or a canal."""
    ink, card = theme.colours.ink, theme.colours.card
    if theme.low_ink:
        return _drawn(strokes, [(theme.sign_paint(colour).stroke or colour, 0.55, ())], tags)
    if theme.style.track == "glowing":
        core = _drawn(strokes, [(mix(colour, ink, 0.7), 0.25, ())], tags)
        return [*glowing(strokes, colour, theme.colours.land, 0.8, 2.6), *core]
    pens: list[_Pen] = [(ink, 2.3, ()), (card, 1.8, ()), (colour, 0.9, ())]
    return _drawn(strokes, pens, tags)


def ferry_course(strokes: Sequence[Stroke], suit: str, theme: Theme) -> list[Shape]:
    """Draw a course over water, as a string of floats in the suit's colour."""
    colour, dash = suit_colour(suit, theme), (1.5, 2.3)
    rim = theme.sign_paint(colour).stroke or theme.colours.card
    pens = [(colour, 0.6)] if theme.low_ink else [(rim, 1.8), (colour, 1.15)]
    return [Path(strokes, Paint(None, each, width, dash, round=True)) for each, width in pens]


def claimed_track(strokes: Sequence[Stroke], colour: str, theme: Theme, tags: Tags) -> list[Shape]:
    """Draw a line that a player holds, as a broad band of their colour that hides the track."""
    pens: list[_Pen] = [(theme.colours.ink, 3.7, ()), (colour, 2.9, ())]
    return _drawn(strokes, pens, tags)


def _drawn(strokes: Sequence[Stroke], pens: Sequence[_Pen], tags: Tags) -> list[Shape]:
    """Go over a line with each pen in turn. The first stroke without dashes has the `tags`."""
    whole = next(pen for pen in pens if not pen[2])
    return [Path(strokes, Paint(None, *pen), tags if pen is whole else ()) for pen in pens]
