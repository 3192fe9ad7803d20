"""Patterns for the backs of things, which must look alike either way up and across a cut."""

from collections.abc import Sequence

from generator.artwork.back_patterns import pattern
from generator.artwork.frames import panel
from generator.artwork.ornaments import capitals
from generator.artwork.own_art import background_art, framed
from generator.artwork.theme import Theme
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import rounded
from generator.drawing.scene import Circle, Group, Paint, Shape, Symbol, Use
from generator.drawing.typesetting import in_box
from generator.press.imposition import BLEED, Side


def patterned(box: Box, ground: str, middle: Sequence[Shape], theme: Theme) -> Side:
    """Draw a back with the theme's pattern all over, and `middle` on top of it."""
    ground, shapes = pattern(box, ground, theme)
    all_over = Group(shapes, clip=[rounded(box.grown(BLEED))])
    return Side(
        [Use(Symbol([all_over, *middle], box.grown(BLEED)))],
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
    middle = [
        *panel(label, theme.art_ground, theme.colours.gold, theme),
        art.fitted(label.grown(-3.5)),
    ]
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
        *panel(label, theme.colours.paper, theme.colours.gold, theme),
        *emblem,
        *two_way([words], box),
    ]
    return patterned(box, ground, middle, theme)


def two_way(shapes: Sequence[Shape], box: Box) -> list[Shape]:
    """Return `shapes`, and the same turned half round about the middle of `box`."""
    return [*shapes, Group(shapes, placed(box.x + box.right, box.y + box.bottom, angle=180))]
