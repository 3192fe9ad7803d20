"""Patterns for the backs of things, which must look alike either way up and across a cut."""

from collections.abc import Sequence

from generator.artwork.ornaments import capitals, diamond, plaque
from generator.artwork.own_art import background_art, framed
from generator.artwork.theme import Theme
from generator.drawing.colours import WHITE, mix
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import ellipse, rounded
from generator.drawing.scene import Circle, Group, Paint, Path, Shape, Symbol, Use
from generator.drawing.typesetting import in_box
from generator.press.imposition import BLEED, Side

_CELL = 6.4


def patterned(box: Box, ground: str, middle: Sequence[Shape], theme: Theme) -> Side:
    """Draw a back with rings all over, and `middle` on top of them."""
    ground, thread = (
        (WHITE, mix(WHITE, ground, 0.4))
        if theme.low_ink
        else (ground, mix(ground, theme.colours.gold, 0.7))
    )
    return Side(
        [Use(Symbol([*_lattice(box, ground, thread), *middle], box.grown(BLEED)))],
        ground,
        "back",
        is_pattern=True,
    )


def own_back(slot: str, box: Box, ground: str, theme: Theme) -> Side | None:
    """Draw a back from the pack's picture, if it has one. A cut-out goes on the usual pattern."""
    if not (art := background_art(theme, slot, "back")):
        return None
    if art.opaque:
        return Side(framed(art, box), art.edge_colour, "back")
    label = box.grown(-min(box[2:]) * 0.16)
    middle = [*plaque(label, theme.art_ground, theme.colours.gold), art.fitted(label.grown(-3.5))]
    return patterned(box, ground, middle, theme)


def plain_back(box: Box, ground: str, emblem: Sequence[Shape], radius: float, theme: Theme) -> Side:
    """Draw a back with only an emblem on a disc."""
    halo = Circle(box.centre, radius + 2, Paint(theme.colours.paper, theme.colours.gold, 0.6))
    return patterned(box, ground, [halo, *emblem], theme)


def titled_back(title: str, box: Box, ground: str, emblem: Sequence[Shape], theme: Theme) -> Side:
    """Draw an upright card's back: the title at each end of a label, with the emblem between."""
    label = Box.around(box.centre, box.width * 0.68, box.height * 0.62)
    room = Box(label.x + 3, label.y + 2.5, label.width - 6, label.height / 2 - 12)
    words = in_box(capitals(title, theme), room, theme.text_style("bold", 13, spacing=0.1))
    middle = [
        *plaque(label, theme.colours.paper, theme.colours.gold),
        *emblem,
        *two_way([words], box),
    ]
    return patterned(box, ground, middle, theme)


def _lattice(box: Box, ground: str, thread: str) -> list[Shape]:
    """Draw interlocking rings over `box` and its bleed. Whole cells fit it, so neighbours match."""
    columns, rows = round(box.width / _CELL), round(box.height / _CELL)
    across, down = box.width / columns, box.height / rows
    nodes = [
        (box.x + column * across, box.y + row * down)
        for column in range(-1, columns + 2)
        for row in range(-1, rows + 2)
    ]
    middles = [(x + across / 2, y + down / 2) for x, y in nodes]
    shapes: list[Shape] = [
        Path([diamond(at, across * 0.2, down * 0.2) for at in nodes], Paint(thread)),
        Path([diamond(at, across * 0.09, down * 0.09) for at in nodes], Paint(ground)),
        Path(
            [ellipse(at, across * 0.5, down * 0.5) for at in middles],
            Paint(stroke=mix(ground, thread, 0.45), width=0.14),
        ),
        Path(
            [ellipse(at, across * 0.707, down * 0.707) for at in nodes],
            Paint(stroke=thread, width=0.2),
        ),
    ]
    return [Group(shapes, clip=[rounded(box.grown(BLEED))])]


def two_way(shapes: Sequence[Shape], box: Box) -> list[Shape]:
    """Return `shapes`, and the same turned half round about the middle of `box`."""
    return [*shapes, Group(shapes, placed(box.x + box.right, box.y + box.bottom, angle=180))]
